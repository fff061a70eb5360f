"""Homes to ask about: the benchmark's development homes, with more sensors and random states."""

from pathlib import Path

import yaml

from slu_stream.home.home import Home

FOLDER = Path(__file__).parents[2] / "benchmarks" / "homes" / "dev"
NAMES = ("duplex", "loft", "terrace", "villa")

STATES = {
    **dict.fromkeys(("light", "switch", "fan", "input_boolean", "humidifier", "binary_sensor"), "on off"),
    **dict.fromkeys(("cover", "valve"), "open closed"),
    "lock": "locked unlocked",
    "climate": "heat heat cool off",
    "media_player": "playing playing paused off",
    "vacuum": "docked cleaning",
    "lawn_mower": "docked mowing",
    "person": "home not_home",
}
# Each attribute's range.
LEVELS = {
    "light": {"brightness": (10, 255)},
    "fan": {"percentage": (10, 100)},
    "cover": {"current_position": (10, 100)},
    "climate": {"temperature": (16, 24), "current_temperature": (15, 26)},
    "weather": {"temperature": (2, 30), "humidity": (40, 95)},
}
# What a room may gain: a name, a domain and a device class, a unit, a range, and the chance of it.
EXTRAS = (
    ("temperature", "sensor.temperature", "°C", (14, 27), 0.6),
    ("humidity", "sensor.humidity", "%", (35, 80), 0.45),
    ("remote battery", "sensor.battery", "%", (3, 100), 0.3),
    ("plug power", "sensor.power", "W", (0, 1500), 0.3),
    ("CO2", "sensor.carbon_dioxide", "ppm", (420, 1600), 0.25),
    ("window", "binary_sensor.window", None, None, 0.55),
    ("door", "binary_sensor.door", None, None, 0.25),
    ("motion", "binary_sensor.motion", None, None, 0.45),
    ("thermostat", "climate.", None, None, 0.2),
    ("fan", "fan.", None, None, 0.15),
    ("speaker", "media_player.speaker", None, None, 0.2),
    ("blind", "cover.blind", None, None, 0.25),
)


def read_homes(shuffler):
    return [_home(yaml.safe_load((FOLDER / f"{name}.yaml").read_text("utf-8")), shuffler) for name in NAMES]


def _home(plan, shuffler):
    floors = {area: floor for floor, areas in plan["floors"].items() for area in areas}
    plans = {key: own for key, own in plan["entities"].items() if own.get("exposed", True)}
    for name, kind, unit, span, chance in EXTRAS:
        domain, device_class = kind.split(".")
        for area in shuffler.sample(list(floors), max(2, round(chance * len(floors)))):
            own = {"name": f"{area} {name}", "area": area, "device_class": device_class, "unit": unit}
            if all(other["name"].casefold() != own["name"].casefold() for other in plans.values()):
                plans[f"{domain}.extra_{len(plans)}"] = own | {"state": span and shuffler.randint(*span)}
    plans |= {f"person.{name.lower()}": {"name": name} for name in shuffler.sample(("Maya", "Leo", "Sam"), 2)}
    aliases = plan.get("area_aliases", {})
    return Home.from_mapping(
        {
            "floors": [{"id": name, "name": name, "level": at} for at, name in enumerate(plan["floors"])],
            "areas": [
                {"id": name, "name": name, "aliases": aliases.get(name, []), "floor": floors.get(name)}
                for name in (*floors, *plan["areas"])
            ],
            "entities": [_entity(entity_id, own, shuffler) for entity_id, own in plans.items()],
        }
    )


def _entity(entity_id, plan, shuffler):
    domain = entity_id.partition(".")[0]
    state = shuffler.choice(STATES[domain].split()) if domain in STATES else str(plan.get("state", "unknown"))
    attributes = {name: shuffler.randint(*span) for name, span in LEVELS.get(domain, {}).items()}
    attributes |= {"device_class": plan.get("device_class"), "unit_of_measurement": plan.get("unit")}
    if domain == "media_player":
        attributes |= {
            "volume_level": shuffler.randint(1, 18) / 20,
            "is_volume_muted": shuffler.random() < 0.2,
        }
    if state == "closed":
        attributes["current_position"] = 0
    return {
        "id": entity_id,
        "name": plan["name"],
        "aliases": plan.get("aliases", []),
        "area": plan.get("area"),
        "state": "unavailable" if domain != "person" and shuffler.random() < 0.04 else state,
        "attributes": attributes,
    }
