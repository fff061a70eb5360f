"""The house of house.yaml as the worker would be given it, without a Home Assistant."""

from pathlib import Path

from benchmarks.homes.files import read_home
from slu_stream.home.home import Home
from slu_stream.home.planning.orders import Can
from slu_stream.messages import decode
from slu_stream.payloads import pack

HOUSE = read_home(Path(__file__).with_name("house.yaml"))

_MODES = {"dim": "brightness", "color": "rgb", "white": "color_temp"}


def build_home(**changes):
    """`changes` replace or add entities, with `__` for the dot of an id."""
    plan = HOUSE.plan
    entities = plan["entities"] | {name.replace("__", "."): each for name, each in changes.items()}
    floors = [*plan["floors"].items(), (None, plan["areas"])]
    return Home.from_mapping(
        {
            "floors": [{"id": name, "name": name} for name in plan["floors"]],
            "areas": [{"id": name, "name": name, "floor": floor} for floor, own in floors for name in own],
            "entities": [_entity(*each) for each in entities.items() if each[1].get("exposed", True)],
        }
    )


def _entity(entity_id, plan):
    domain = entity_id.partition(".")[0]
    attributes = {
        "supported_features": ~Can.CLEAN_AREA if domain == "vacuum" else -1,
        "supported_color_modes": [_MODES[each] for each in plan.get("can", ["dim"])] or ["onoff"],
        "brightness": plan.get("brightness", 80) * 2.55,
        "volume_level": 0.4 if domain == "media_player" else None,
    }
    names = {"position": "current_position", "current": "current_temperature", "speed": "percentage"}
    names |= {"unit": "unit_of_measurement", "title": "media_title"}
    attributes |= {names.get(key, key): value for key, value in plan.items() if key != "brightness"}
    state = str(plan.get("state", "unknown"))
    return {
        "id": entity_id,
        "name": plan["name"],
        "area": plan.get("area"),
        "state": state,
        "attributes": attributes,
    }


def request(said, room=None, **fields):
    """`said` is a text or an n-best list."""
    utterance = {"text" if isinstance(said, str) else "nbest": said}
    usual = {"implied": {"area": room}, "supports": ["commands", "delay"], "memory": {}}
    return decode(pack(utterance | usual | fields))[0]


def talk(reader, *turns, room=None):
    """The result of the last turn."""
    memory = {}
    for said in turns:
        result = reader.read(request(said, room, memory=memory))
        memory = result.memory
    return result


def targets(result, home):
    """The ids of the entities that Home Assistant would act on."""
    found = set()
    for command in result.commands or ():
        slots = {slot.name: slot.value for slot in command.slots}
        for entity in home.entities.values():
            floor = home.floor_of(entity)
            own = {
                "name": entity.id,
                "domain": entity.domain,
                "area": entity.area,
                "floor": floor and floor.id,
            }
            if (keys := own.keys() & slots.keys()) and all(own[key] == slots[key] for key in keys):
                found.add(entity.id)
    return found
