"""A home's file as the worker would be given it, without a Home Assistant."""

from slu_stream.home.home import Home
from slu_stream.home.planning.orders import Can

_MODES = {"dim": "brightness", "color": "rgb", "white": "color_temp"}
_ATTRIBUTES = {"position": "current_position", "current": "current_temperature", "speed": "percentage"}
_ATTRIBUTES |= {"unit": "unit_of_measurement", "title": "media_title"}


def home_of(plan):
    """`plan` is in the format of README.md. Devices have every feature but cleaning by area."""
    floors, aliases = [*plan["floors"].items(), (None, plan.get("areas", []))], plan.get("area_aliases", {})
    return Home.from_mapping(
        {
            "temperature_unit": f"°{plan.get('unit', 'C')}",
            "floors": [{"id": name, "name": name} for name in plan["floors"]],
            "areas": [
                {"id": name, "name": name, "aliases": aliases.get(name, []), "floor": floor}
                for floor, own in floors
                for name in own
            ],
            "entities": [_entity(*each) for each in plan["entities"].items() if each[1].get("exposed", True)],
        }
    )


def _entity(entity_id, plan):
    domain = entity_id.partition(".")[0]
    attributes = {
        "supported_features": ~Can.CLEAN_AREA if domain == "vacuum" else -1,
        "supported_color_modes": [_MODES[each] for each in plan.get("can", ["dim"]) if each in _MODES]
        or ["onoff"],
        "brightness": plan.get("brightness", 80) * 2.55,
        "volume_level": 0.4 if domain == "media_player" else None,
    }
    attributes |= {_ATTRIBUTES.get(key, key): value for key, value in plan.items() if key != "brightness"}
    return {
        "id": entity_id,
        "name": plan["name"],
        "aliases": plan.get("aliases", []),
        "area": plan.get("area"),
        "state": str(plan.get("state", "unknown")),
        "attributes": attributes,
    }
