from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.util import color

from .base import OnOff, reading

NEUTRAL_KELVIN = 3500  # between the "warm white" and the "cool white" of Home Assistant's sentences


class Light(OnOff, LightEntity):
    """`color` holds every CSS name of the colour that was set, and is empty for a shade of white."""

    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2000, 6500
    color_temp_kelvin = reading("kelvin")

    def prepare(self, state):
        can = self.plan.get("can", ["dim"])
        modes = {"color": ColorMode.RGB, "white": ColorMode.COLOR_TEMP}
        plain = ColorMode.BRIGHTNESS if "dim" in can else ColorMode.ONOFF
        self._attr_supported_color_modes = {modes[each] for each in can if each in modes} or {plain}
        return {"brightness": self.plan.get("brightness", 80), "color": [], "kelvin": NEUTRAL_KELVIN}

    @property
    def color_mode(self):
        modes = self.supported_color_modes
        if len(modes) == 1:
            return next(iter(modes))
        return ColorMode.RGB if self.now["color"] else ColorMode.COLOR_TEMP

    @property
    def brightness(self):
        return round(self.now["brightness"] * 255 / 100)

    @property
    def rgb_color(self):
        if names := self.now["color"]:
            return tuple(color.COLORS[names[0]])
        return tuple(map(round, color.color_temperature_to_rgb(self.now["kelvin"])))

    async def async_turn_on(self, brightness=None, rgb_color=None, color_temp_kelvin=None, **_):
        values = {"state": "on"}
        if brightness is not None:
            values["brightness"] = round(brightness * 100 / 255)
        if color_temp_kelvin:
            values |= {"color": [], "kelvin": color_temp_kelvin}
        if rgb_color:
            values["color"] = [name for name, rgb in color.COLORS.items() if rgb == tuple(rgb_color)]
            if not values["color"]:  # Home Assistant mixes a white for a light that has only colours
                values["kelvin"] = color.color_xy_to_temperature(*color.color_RGB_to_xy(*rgb_color))
        self.become(**values)
