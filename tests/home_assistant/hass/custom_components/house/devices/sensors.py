"""What is only read."""

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.components.sensor import SensorEntity
from homeassistant.components.weather import WeatherEntity
from homeassistant.helpers.entity import Entity

from .base import Pretend, reading, state_is


class Sensor(Pretend, SensorEntity):
    def prepare(self, state):
        unit = self.plan.get("unit")
        if self._attr_device_class == "temperature":
            unit = f"°{(unit or self.plan['home_unit'])[-1]}"
        # Suggested too, or Home Assistant would convert it to the home's system of units.
        self._attr_native_unit_of_measurement = self._attr_suggested_unit_of_measurement = unit
        return {}

    @property
    def native_value(self):
        return self.now["state"] if self.available else None


class BinarySensor(Pretend, BinarySensorEntity):
    usual_state = "off"
    is_on = state_is("on")


class Weather(Pretend, WeatherEntity):
    usual_state = "sunny"
    condition = reading("state")

    def prepare(self, state):
        self._attr_native_temperature = self.plan.get("temperature", 15)
        self._attr_native_temperature_unit = f"°{self.plan['home_unit']}"
        return {}


class Person(Pretend, Entity):
    usual_state = "home"
    has_device = False
    state = reading("state")
