"""Pretend devices on Home Assistant's entity classes. They do at once what they are told."""

from . import air, lights, lists, media, openings, robots, sensors, switches

BY_DOMAIN = {
    "assist_satellite": media.Satellite,
    "binary_sensor": sensors.BinarySensor,
    "button": switches.Button,
    "climate": air.Climate,
    "cover": openings.Cover,
    "fan": air.Fan,
    "humidifier": air.Humidifier,
    "input_boolean": switches.Helper,
    "lawn_mower": robots.Mower,
    "light": lights.Light,
    "lock": openings.Lock,
    "media_player": media.Player,
    "person": sensors.Person,
    "scene": switches.Scene,
    "script": switches.Script,
    "sensor": sensors.Sensor,
    "switch": switches.Switch,
    "todo": lists.TodoList,
    "vacuum": robots.Vacuum,
    "valve": openings.Valve,
    "weather": sensors.Weather,
}
