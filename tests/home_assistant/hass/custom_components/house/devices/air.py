"""Fans, thermostats and humidifiers."""

from homeassistant.components.climate import ClimateEntity, ClimateEntityFeature, HVACMode
from homeassistant.components.fan import FanEntity, FanEntityFeature
from homeassistant.components.humidifier import HumidifierEntity

from .base import OnOff, Pretend, reading


class Fan(OnOff, FanEntity):
    def prepare(self, state):
        switching = FanEntityFeature.TURN_ON | FanEntityFeature.TURN_OFF
        self._attr_supported_features = switching | self.features({"speed": FanEntityFeature.SET_SPEED})
        return {"speed": self.plan.get("speed") or 50}

    @property
    def percentage(self):
        return self.now["speed"] if self.is_on else 0

    async def async_set_percentage(self, percentage):
        self.become(state="on" if percentage else "off", speed=percentage or self.now["speed"])

    async def async_turn_on(self, percentage=None, preset_mode=None, **_):
        await self.async_set_percentage(self.now["speed"] if percentage is None else percentage)


class Climate(Pretend, ClimateEntity):
    """One that heats or cools at first can do only that. One that is off can do both."""

    usual_state = "heat"
    native_target_temperature = reading("temperature")
    _attr_supported_features = (
        ClimateEntityFeature.TARGET_TEMPERATURE | ClimateEntityFeature.TURN_ON | ClimateEntityFeature.TURN_OFF
    )

    def prepare(self, state):
        modes = [state] if state in ("heat", "cool") else ["heat", "cool"]
        self._attr_hvac_modes = [HVACMode(mode) for mode in ("off", *modes)]
        self._attr_native_temperature_unit = f"°{self.plan['home_unit']}"
        target = self.plan.get("temperature", 68 if self.plan["home_unit"] == "F" else 20)
        self._attr_native_current_temperature = self.plan.get("current", target)
        return {"temperature": target}

    @property
    def hvac_mode(self):
        return HVACMode(self.now["state"]) if self.available else None

    async def async_set_temperature(self, temperature, **_):
        self.become(temperature=temperature)

    async def async_set_hvac_mode(self, hvac_mode):
        self.become(state=str(hvac_mode))

    async def async_turn_on(self):
        if self.hvac_mode == HVACMode.OFF:
            await self.async_set_hvac_mode(self.hvac_modes[1])


class Humidifier(OnOff, HumidifierEntity):
    target_humidity = reading("humidity")

    def prepare(self, state):
        return {"humidity": self.plan.get("humidity", 50)}

    async def async_set_humidity(self, humidity):
        self.become(humidity=humidity)
