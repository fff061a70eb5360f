"""A generated home of 1,000 exposed entities in 50 rooms, with plain commands and questions for it."""

from itertools import product
from random import Random

from benchmarks.homes.files import Case, Home

WINGS = ("North", "South", "East", "West", "Garden")
ROOMS = ("kitchen", "lounge", "bedroom", "bathroom", "office", "hall", "library", "studio", "gym", "nursery")
_IN_EVERY_ROOM = {
    "Ceiling light": ("light", {"state": "off"}),
    "Wall light": ("light", {"state": "off"}),
    "Blind": ("cover", {"state": "closed", "device_class": "blind"}),
    "Thermostat": ("climate", {"state": "heat", "temperature": 19, "current": 18}),
    "Speaker": ("media_player", {"state": "playing", "device_class": "speaker"}),
    "Window": ("binary_sensor", {"state": "off", "device_class": "window"}),
    "Humidity": ("sensor", {"state": 47, "device_class": "humidity", "unit": "%"}),
    "Door": ("lock", {"state": "unlocked"}),
}
_NAMED_IN_A_ROOM = 12
_LOOKS = """amber antique bamboo brass ceramic cherry chrome copper crystal dragon glass granite ivory jade
linen maple marble oak paper pearl pine rattan rustic silver slate steel stone tulip velvet walnut"""
_KINDS = {
    "light": "lamp lantern chandelier sconce spotlight pendant uplighter nightlight",
    "switch": "kettle heater fountain charger printer toaster pump diffuser grill projector",
    "fan": "fan ventilator",
}


def mansion(sentences):
    rng, entities, cases = Random(0), {}, []
    floors = {f"{wing} wing": [f"{wing} {room}" for room in ROOMS] for wing in WINGS}
    areas = [area for floor in floors.values() for area in floor]
    kinds = [(domain, kind) for domain, words in _KINDS.items() for kind in words.split()]
    named = rng.sample(list(product(_LOOKS.split(), kinds)), _NAMED_IN_A_ROOM * len(areas))

    def add(domain, name, area, plan):
        entity_id = f"{domain}.device_{len(entities)}"
        entities[entity_id] = {"name": name, "area": area, **plan}
        return entity_id

    for number, area in enumerate(areas):
        ids = {name: add(domain, name, area, plan) for name, (domain, plan) in _IN_EVERY_ROOM.items()}
        cases += _about_the_room(area, ids, rng)
        for look, (domain, kind) in named[number :: len(areas)]:
            entity_id = add(domain, f"{look.title()} {kind}", area, {"state": "on"})
            cases.append(Case((f"turn off the {look} {kind}",), rng.choice(areas), ({entity_id: "off"},)))
    plan = {"floors": floors, "satellites": areas, "entities": entities}
    return Home("mansion", plan, rng.sample(cases, sentences))


def _about_the_room(area, ids, rng):
    level, place = rng.randrange(10, 70), f"in the {area.lower()}"
    wishes = {
        "turn on the ceiling light": {ids["Ceiling light"]: "on"},
        f"set the wall light {place} to {level} percent": {ids["Wall light"]: {"brightness": level}},
        f"open the blinds {place}": {ids["Blind"]: "open"},
        f"set the temperature {place} to 22 degrees": {ids["Thermostat"]: {"temperature": 22}},
        f"pause the music {place}": {ids["Speaker"]: "paused"},
        f"lock the door {place}": {ids["Door"]: "locked"},
    }
    question = Case((f"what is the temperature {place}",), area, answer=r"\b18\b")
    return [question, *(Case((text,), area, (wish,)) for text, wish in wishes.items())]
