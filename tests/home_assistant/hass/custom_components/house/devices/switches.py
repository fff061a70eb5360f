"""What is only switched or set off."""

from homeassistant.components import button, scene, switch
from homeassistant.helpers.entity import ToggleEntity

from .base import OnOff, Pretend


class Switch(OnOff, switch.SwitchEntity):
    pass


class Helper(OnOff, ToggleEntity):
    has_device = False


class Script(Helper):
    async def async_turn_on(self, **_):
        self.note("activated")


class Scene(Pretend, scene.Scene):
    has_device = False

    async def async_activate(self, **_):
        self.note("activated")


class Button(Pretend, button.ButtonEntity):
    async def async_press(self):
        self.note("activated")
