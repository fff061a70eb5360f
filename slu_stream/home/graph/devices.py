"""What an entity is, which states it is in, and what it measures."""

import math
from typing import TypeAlias

from slu_stream.home.home import Entity
from slu_stream.home.linking.terms import IMPLIED, phrases_in, related, terms_in, thesaurus
from slu_stream.home.planning.states import has_state, holds

Facts: TypeAlias = dict[str, bool | float | None]
"""By predicate. None is a fact that a thing can have, but has not just now."""

_CLASSES = {
    "light": "Light", "switch": "Switch", "fan": "Fan", "climate": "Thermostat", "humidifier": "Humidifier",
    "water_heater": "WaterHeater", "cover": "Cover", "lock": "Lock", "valve": "Valve", "camera": "Camera",
    "media_player": "Player", "vacuum": "Vacuum", "lawn_mower": "Mower", "siren": "Device",
    "remote": "Device", "alarm_control_panel": "Device", "sensor": "Sensor", "binary_sensor": "Sensor",
    "person": "Person", "scene": "Scene", "script": "Script", "automation": "Automation", "todo": "List",
    "input_boolean": "Mode",
    "cover.blind": "Blind", "cover.shade": "Blind", "cover.shutter": "Blind", "cover.curtain": "Curtain",
    "cover.awning": "Awning", "cover.window": "Window", "cover.door": "Door", "cover.gate": "Gate",
    "cover.garage": "GarageDoor", "media_player.tv": "Television", "media_player.speaker": "Speaker",
    "media_player.receiver": "Speaker", "sensor.temperature": "Thermometer", "sensor.humidity": "Hygrometer",
    "sensor.battery": "Battery", "binary_sensor.window": "Window", "binary_sensor.door": "Door",
    "binary_sensor.garage_door": "GarageDoor", "binary_sensor.motion": "MotionSensor",
    "binary_sensor.occupancy": "MotionSensor", "binary_sensor.presence": "MotionSensor",
    "binary_sensor.moisture": "LeakSensor", "binary_sensor.smoke": "SmokeAlarm",
}  # fmt: skip
# What a word in its name makes of an entity that has no telling device class.
_OPENINGS = {"blind": "Blind", "curtain": "Curtain", "window": "Window", "door": "Door", "gate": "Gate"}
_NAMED = {
    "light": {"lamp": "Lamp"},
    "climate": {"ac": "AirConditioner"},
    "media_player": {"tv": "Television", "speaker": "Speaker"},
    "cover": _OPENINGS,
    "lock": {"door": "Door", "gate": "Gate"},
}
_LAST_WORDS = {"light": "Light", "lamp": "Lamp", "fan": "Fan"}  # of a switch; a "Light schedule" is no light

_STATES = {
    **dict.fromkeys(("light", "switch", "fan", "climate", "humidifier", "input_boolean", "siren"), "on off"),
    **dict.fromkeys(("cover", "valve"), "open closed"),
    **{f"binary_sensor.{each}": "open closed" for each in ("door", "window", "garage_door", "opening")},
    **{f"binary_sensor.{each}": "occupied empty" for each in ("motion", "occupancy", "presence")},
    "binary_sensor.moisture": "wet",
    "binary_sensor.running": "on off",
    "binary_sensor.": "on off",
    "lock": "locked unlocked",
    "media_player": "on off playing paused muted",
    "vacuum": "on off cleaning docked",
    "lawn_mower": "on off mowing docked",
    "person": "home away",
}
# Each measure's attribute, and the factor that gives its unit.
_ATTRIBUTES: dict[str, dict[str, tuple[str, float]]] = {
    "light": {"brightness": ("brightness", 1 / 2.55)},
    "fan": {"speed": ("percentage", 1)},
    "cover": {"position": ("current_position", 1)},
    "valve": {"position": ("current_position", 1)},
    "media_player": {"volume": ("volume_level", 100)},
    "climate": {
        "temperature": ("current_temperature", 1),
        "target": ("temperature", 1),
        "humidity": ("current_humidity", 1),
    },
    "water_heater": {"temperature": ("current_temperature", 1), "target": ("temperature", 1)},
    "humidifier": {"humidity": ("current_humidity", 1)},
    "vacuum": {"battery": ("battery_level", 1)},
    "weather": {"temperature": ("temperature", 1), "humidity": ("humidity", 1)},
}
_LEVELS = ("brightness", "speed", "volume")  # whole numbers, and no fact while a thing is off
_SENSED = {"carbon_dioxide": "co2"} | {
    name: name
    for name in ("temperature", "humidity", "battery", "power", "energy", "illuminance", "moisture")
}
_FACTORS = {"mW": 1e-3, "kW": 1e3, "MW": 1e6, "Wh": 1e-3, "MWh": 1e3}
_UNITS = {"power": ("", "W", "mW", "kW", "MW"), "energy": ("", "kWh", "Wh", "MWh")}
_LARGEST = 1e12  # well within what a store's decimals hold

USED_ATTRIBUTES = frozenset(
    {"device_class", "unit_of_measurement", "temperature_unit", "is_volume_muted"}
    | {attribute for measures in _ATTRIBUTES.values() for attribute, _ in measures.values()}
)


def classes_of(entity: Entity) -> list[str]:
    general = _CLASSES.get(entity.domain)
    special = _CLASSES.get(f"{entity.domain}.{entity.device_class}")
    if not special and entity.domain == "switch":
        *others, last = [term.text for term in terms_in(entity.name)] or [""]
        is_setting = entity.device_class != "outlet" and not thesaurus().devices.isdisjoint(others)
        special = None if is_setting else _LAST_WORDS.get(last)  # a "Camera status light" is a setting
    elif not special and (words := _NAMED.get(entity.domain)):
        # The last such word says what it is: a "Door curtain" is a curtain.
        keys = [key for _, _, key in phrases_in(terms_in(entity.name))][::-1]
        fits = (name for key in keys for word, name in words.items() if related(key).get(word, 0) >= IMPLIED)
        special = next(fits, None)
    return [name for name in (general, special) if name]


def facts_of(entity: Entity, temperature_unit: str) -> Facts:
    if not has_state(entity):
        return {}
    domain, is_lost = entity.domain, entity.state == "unavailable"
    is_known = not is_lost and entity.state != "unknown"
    facts: Facts = {} if domain == "person" else {"unavailable": is_lost, "available": not is_lost}
    for word in (_STATES.get(domain) or _STATES.get(f"{domain}.{entity.device_class}", "")).split():
        facts[word] = bool(holds(word, entity)) if is_known else None
    if domain == "person" and is_known:  # any other state is the name of a zone
        facts["away"] = entity.state != "home"
    measures = _sensed(entity) if domain == "sensor" else _attributes(entity)
    own_unit = entity.attributes.get("unit_of_measurement") or entity.attributes.get("temperature_unit")
    for name, value in measures.items():
        if value is None or not is_known or not abs(value) < _LARGEST:
            facts[name] = None
        else:
            facts[name] = round(
                _degrees(value, own_unit, temperature_unit) if name == "temperature" else value, 2
            )
    return facts


def _attributes(entity: Entity) -> dict[str, float | None]:
    measures: dict[str, float | None] = {}
    for name, (attribute, factor) in _ATTRIBUTES.get(entity.domain, {}).items():
        value = entity.number(attribute)
        if name in _LEVELS:
            has_level = value is not None and math.isfinite(value) and entity.state != "off"
            measures[name] = round((value or 0) * factor) if has_level else None
        elif attribute in entity.attributes:
            measures[name] = value
    return measures


def _sensed(sensor: Entity) -> dict[str, float | None]:
    unit = str(sensor.attributes.get("unit_of_measurement") or "")
    name = _SENSED.get(sensor.device_class) or ("temperature" if unit in ("°C", "°F") else "reading")
    name = name if unit in _UNITS.get(name, (unit,)) else "reading"
    try:
        return {name: float(sensor.state) * (_FACTORS.get(unit, 1) if name in _UNITS else 1)}
    except ValueError:
        return {name: None} if unit or name != "reading" else {}


def _degrees(value: float, unit: object, wanted: str) -> float:
    if unit == wanted or unit not in ("°C", "°F", "K"):
        return value
    celsius = (value - 32) / 1.8 if unit == "°F" else value - 273.15 if unit == "K" else value
    return celsius * 1.8 + 32 if wanted == "°F" else celsius
