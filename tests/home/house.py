"""The house of house.yaml as the worker would be given it, without a Home Assistant."""

from pathlib import Path

from benchmarks.homes.files import read_home
from benchmarks.homes.offline import home_of
from slu_stream.messages import decode
from slu_stream.payloads import pack

HOUSE = read_home(Path(__file__).with_name("house.yaml"))


def build_home(**changes):
    """`changes` replace or add entities, with `__` for the dot of an id."""
    entities = HOUSE.plan["entities"] | {name.replace("__", "."): each for name, each in changes.items()}
    return home_of(HOUSE.plan | {"entities": entities})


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
