"""Pretend devices that do at once what they are told. `reset` gives each its first state."""

from homeassistant.components.assist_satellite import AssistSatelliteConfiguration, AssistSatelliteEntity
from homeassistant.components.cover import CoverDeviceClass, CoverEntity, CoverEntityFeature
from homeassistant.components.fan import FanEntity, FanEntityFeature
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.lock import LockEntity
from homeassistant.components.switch import SwitchEntity
from homeassistant.util import slugify


class Pretend:
    domain: str
    _attr_should_poll = False
    _attr_has_entity_name = True
    _attr_name = None  # so it takes its device's name

    def __init__(self, name, *, on=False):
        self.entity_id = self._attr_unique_id = f"{self.domain}.{slugify(name)}"
        self._attr_device_info = {"identifiers": {("house", self.entity_id)}, "name": name}
        self._starts_on = on

    def reset(self):
        self.become(is_on=self._starts_on)

    def become(self, **attributes):
        for name, value in attributes.items():
            setattr(self, f"_attr_{name}", value)
        self.async_write_ha_state()

    async def async_added_to_hass(self):
        self.reset()


class Switch(Pretend, SwitchEntity):
    domain = "switch"

    async def async_turn_on(self, **_):
        self.become(is_on=True)

    async def async_turn_off(self, **_):
        self.become(is_on=False)


class Light(Pretend, LightEntity):
    domain = "light"
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = frozenset({ColorMode.BRIGHTNESS})

    def reset(self):
        self.become(is_on=self._starts_on, brightness=255)

    async def async_turn_on(self, brightness=None, **_):
        self.become(is_on=True, brightness=brightness or self.brightness)

    async def async_turn_off(self, **_):
        self.become(is_on=False)


class Fan(Pretend, FanEntity):
    domain = "fan"
    _attr_supported_features = (
        FanEntityFeature.TURN_ON | FanEntityFeature.TURN_OFF | FanEntityFeature.SET_SPEED
    )

    def reset(self):
        self.become(percentage=100 if self._starts_on else 0)

    async def async_set_percentage(self, percentage):
        self.become(percentage=percentage)

    async def async_turn_on(self, percentage=None, preset_mode=None, **_):
        self.become(percentage=percentage or 100)

    async def async_turn_off(self, **_):
        self.become(percentage=0)


class Blind(Pretend, CoverEntity):
    """On is open."""

    domain = "cover"
    _attr_device_class = CoverDeviceClass.BLIND
    _attr_supported_features = (
        CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE | CoverEntityFeature.SET_POSITION
    )

    def reset(self):
        self._move(100 if self._starts_on else 0)

    async def async_set_cover_position(self, position, **_):
        self._move(position)

    async def async_open_cover(self, **_):
        self._move(100)

    async def async_close_cover(self, **_):
        self._move(0)

    def _move(self, position):
        self.become(current_cover_position=position, is_closed=position == 0)


class Lock(Pretend, LockEntity):
    """On is locked, as in Home Assistant's intents."""

    domain = "lock"

    def reset(self):
        self.become(is_locked=self._starts_on)

    async def async_lock(self, **_):
        self.become(is_locked=True)

    async def async_unlock(self, **_):
        self.become(is_locked=False)


class Satellite(Pretend, AssistSatelliteEntity):
    """It only stands in a room: the tests run the pipeline in its device's name."""

    domain = "assist_satellite"

    def async_get_configuration(self):
        return AssistSatelliteConfiguration([], [], max_active_wake_words=0)

    async def async_set_configuration(self, config):
        pass

    def on_pipeline_event(self, event):
        pass
