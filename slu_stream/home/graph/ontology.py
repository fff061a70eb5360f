"""The classes and predicates of every home's graph, and what people call them. The label comes first."""

from urllib.parse import quote

from slu_stream.home.home import Area, Entity, Floor

NAMESPACE = "urn:slu-stream:home:"
PREFIXES = {"home": NAMESPACE}
HOUSE, OUTSIDE, IN, LOCATION = (NAMESPACE + name for name in ("house", "outside", "in", "location"))

# Each class's parent and names.
CLASSES = {
    "Floor": ("", "floor, storey, story"),
    "Area": ("", "area"),
    "Room": ("Area", "room"),
    "Bedroom": ("Room", "bedroom"),
    "Bathroom": ("Room", "bathroom"),
    "Person": ("", "person, people, resident"),
    "Scene": ("", "scene"),
    "Script": ("", "script, routine"),
    "Automation": ("", "automation"),
    "Mode": ("", "mode"),
    "List": ("", "list"),
    "Device": ("", "device, appliance, gadget, thing"),
    "Light": ("Device", "light, bulb"),
    "Lamp": ("Light", "lamp"),
    "Switch": ("Device", "switch, plug, socket, outlet, smart plug"),
    "Fan": ("Device", "fan"),
    "Thermostat": ("Device", "thermostat, heating, heater, radiator"),
    "AirConditioner": ("Thermostat", "air conditioner, ac, aircon, air conditioning"),
    "Humidifier": ("Device", "humidifier, dehumidifier"),
    "WaterHeater": ("Device", "water heater, boiler"),
    "Cover": ("Device", "cover"),
    "Blind": ("Device", "blind, shade, shutter"),
    "Curtain": ("Device", "curtain, drape"),
    "Awning": ("Device", "awning"),
    "Window": ("Device", "window"),
    "Door": ("Device", "door"),
    "GarageDoor": ("Door", "garage door"),
    "Gate": ("Device", "gate"),
    "Lock": ("Device", "lock"),
    "Valve": ("Device", "valve, tap"),
    "Player": ("Device", "media player, player"),
    "Television": ("Player", "TV, television, telly"),
    "Speaker": ("Player", "speaker"),
    "Vacuum": ("Device", "vacuum, vacuum cleaner, hoover, robot vacuum"),
    "Mower": ("Device", "mower, lawn mower"),
    "Camera": ("Device", "camera"),
    "Sensor": ("Device", "sensor, detector"),
    "Thermometer": ("Sensor", "temperature sensor, thermometer"),
    "Hygrometer": ("Sensor", "humidity sensor"),
    "MotionSensor": ("Sensor", "motion sensor, motion detector, presence sensor"),
    "LeakSensor": ("Sensor", "leak sensor, leak detector"),
    "SmokeAlarm": ("Sensor", "smoke alarm, smoke detector"),
    "Battery": ("Sensor", "battery"),
}
# Where a home has none of the first class, its names are said of the second.
STAND_INS = {"Lamp": "Light", "Curtain": "Blind", "Blind": "Curtain"}

# True or false, so each is also a class.
STATES = {
    "on": "on, switched on, turned on, running",
    "off": "off, switched off, turned off",
    "open": "open",
    "closed": "closed, shut, drawn",
    "locked": "locked",
    "unlocked": "unlocked",
    "playing": "playing",
    "paused": "paused",
    "muted": "muted, on mute",
    "cleaning": "cleaning, vacuuming",
    "mowing": "mowing",
    "docked": "docked",
    "home": "home, at home",
    "away": "away, out",
    "occupied": "occupied, detecting motion",
    "empty": "empty, unoccupied, vacant",
    "wet": "wet, leaking",
    "unavailable": "unavailable, offline, unreachable",
    "available": "available, online",
}
MEASURES = {
    "temperature": "temperature (degrees), temp, warmth, warm, hot",
    "target": "target temperature (degrees), set temperature, setpoint, setting, target, set to",
    "humidity": "humidity (percent), humid, damp",
    "brightness": "brightness (percent), bright",
    "position": "position (percent)",
    "volume": "volume (percent), loudness, loud",
    "speed": "speed (percent), fan speed, fast",
    "battery": "battery level (percent), battery, charge",
    "power": "power (watts), power use, consumption, electricity, watts",
    "energy": "energy (kilowatt hours), energy use",
    "co2": "carbon dioxide level (parts per million), carbon dioxide, co2, stuffy",
    "illuminance": "light level (lux), illuminance",
    "moisture": "moisture (percent), soil moisture",
    "reading": "reading, value",
}
# `in` leads to every place that holds a thing, and `location` only to the smallest.
LINKS = {"in": "located in, in, inside, on", "location": "location, whereabouts"}
HOUSE_NAMES = "house, the house, whole house, my home, our home, flat, apartment, indoors"
OUTSIDE_NAMES = "outside, outdoors"


def iri_of(thing: Entity | Area | Floor) -> str:
    return f"{NAMESPACE}{type(thing).__name__.lower()}-{quote(thing.id, safe='', errors='replace')}"
