"""Finds what is amiss in the content of a home's file."""

import re
from typing import NamedTuple


class Domain(NamedTuple):
    """Each field is a list of words."""

    states: str = ""  # "*" for any
    keys: str = ""
    abilities: str = ""
    ends: str = ""  # what a case may expect as one word
    settings: str = ""  # and as a map; "a:b" needs the ability b


DOMAINS = {
    "light": Domain("on off", "brightness", "dim color white", "on off", "brightness color:color white"),
    "switch": Domain("on off", ends="on off"),
    "input_boolean": Domain("on off", ends="on off"),
    "fan": Domain("on off", "speed", "speed", "on off", "speed:speed"),
    "cover": Domain(
        "open closed opening closing", "position", "position stop", "open closed stopped", "position:position"
    ),
    "valve": Domain("open closed", ends="open closed"),
    "lock": Domain("locked unlocked", ends="locked unlocked"),
    "climate": Domain("heat cool off", "temperature current", "", "on off heat cool", "temperature"),
    "humidifier": Domain("on off", "humidity", "", "on off", "humidity"),
    "media_player": Domain(
        "playing paused idle off",
        "volume muted title",
        "power pause skip volume search",
        "on off playing paused stopped next previous",
        "volume:volume muted:volume media:search",
    ),
    "vacuum": Domain("docked cleaning", ends="docked cleaning stopped"),
    "lawn_mower": Domain("docked mowing", ends="docked mowing stopped"),
    "scene": Domain(ends="activated"),
    "script": Domain(ends="activated"),
    "button": Domain(ends="activated"),
    "sensor": Domain("*", "unit"),
    "binary_sensor": Domain("on off"),
    "todo": Domain(keys="items", settings="added removed"),
    "weather": Domain("*", "temperature"),
    "person": Domain("*"),
}
_HOME_KEYS = "about unit floors areas area_aliases satellites entities cases"
_ENTITY_KEYS = "name area aliases exposed state device_class can"
_CASE_KEYS = "room say expect either may after answer kind"


def faults(plan):
    if not isinstance(plan, dict) or not isinstance(plan.get("entities"), dict):
        yield "a home is a map, with a map under `entities`"
        return
    yield from _outside("key", plan, _HOME_KEYS.split())
    yield from _outside("unit", [plan.get("unit", "C")], ["C", "F"])
    areas = [*plan.get("areas", []), *(area for floor in plan.get("floors", {}).values() for area in floor)]
    yield from _outside("area", [*plan.get("area_aliases", {}), *plan.get("satellites", [])], areas)
    for entity_id, entity in plan["entities"].items():
        yield from (f"{entity_id}: {fault}" for fault in _entity_faults(entity_id, entity, areas))
    for number, case in enumerate(plan.get("cases", []), 1):
        yield from (f"case {number}: {fault}" for fault in _case_faults(case, plan))


def _entity_faults(entity_id, entity, areas):
    if not (domain := _domain(entity_id)) or not re.fullmatch(r"\w+\.[a-z0-9]+(_[a-z0-9]+)*", entity_id):
        yield f"an id is one of {', '.join(DOMAINS)}, then a dot and a name such as desk_lamp"
        return
    if not isinstance(entity, dict) or not isinstance(entity.get("name"), str):
        yield "it needs a `name`, as text"
        return
    yield from _outside("key", entity, f"{_ENTITY_KEYS} {domain.keys}".split())
    yield from _outside("area", [entity.get("area")], [*areas, None])
    yield from _outside("ability", entity.get("can", []), domain.abilities.split())
    if "state" in entity and (domain.states != "*" or isinstance(entity["state"], bool)):
        yield from _outside("state", [entity["state"]], [*domain.states.split(), "unavailable"])
    for key in ("aliases", "items"):
        if not _are_texts(entity.get(key, [])):
            yield f"`{key}` is a list of texts"


def _case_faults(case, plan):
    if not isinstance(case, dict):
        yield "a case is a map"
        return
    yield from _outside("key", case, _CASE_KEYS.split())
    yield from _outside("room", [case.get("room")], [*plan.get("satellites", []), None])
    yield from _outside("device", case.get("may", []), [*plan["entities"], "timer"])
    if not case.get("say") or not (isinstance(case["say"], str) or _are_texts(case["say"])):
        yield "`say` is a text, or a list of texts"
    if not case.keys() & {"expect", "either", "answer"} or case.keys() >= {"expect", "either"}:
        yield "it needs `expect`, `either` or `answer`, and not both of the first two"
    if not isinstance(case.get("after", 0), int):
        yield "`after` is a whole number of seconds"
    if "answer" in case:
        yield from _regex_faults(case["answer"])
    for outcome in case.get("either", [case.get("expect", {})]):
        yield from _outcome_faults(outcome, case, plan["entities"])


def _outcome_faults(outcome, case, entities):
    if not isinstance(outcome, dict):
        yield "`expect` is a map, and `either` a list of maps"
        return
    for name, wanted in outcome.items():
        if name == "timer":
            if type(wanted) is not int and wanted not in ("none", "paused"):
                yield "`timer` is a number of seconds, none or paused"
            if not case.get("room") and wanted != "none":
                yield "a timer needs a `room`"
        elif not isinstance(entities.get(name), dict) or not _domain(name):
            yield f"there is no device {name}"
        elif not entities[name].get("exposed", True) or entities[name].get("state") == "unavailable":
            yield f"{name} is hidden or unavailable, so nothing can be expected of it"
        else:
            yield from (f"{name}: {fault}" for fault in _wish_faults(wanted, name, entities[name]))


def _wish_faults(wanted, entity_id, entity):
    domain = _domain(entity_id)
    if not isinstance(wanted, dict):
        yield from _outside("value", [wanted], domain.ends.split())
        return
    can = entity.get("can", ["dim"] if entity_id.startswith("light.") else domain.abilities.split())
    needs = (setting.partition(":") for setting in domain.settings.split())
    possible = [key for key, _, ability in needs if not ability or ability in can]
    yield from _outside("setting", wanted, [] if entity_id.startswith("light.") and not can else possible)
    for key, value in wanted.items():
        if key in ("media", "added", "removed"):
            yield from _regex_faults(value)
        elif choices := {"white": ["warm", "cool"], "muted": [True, False]}.get(key):
            yield from _outside(key, [value], choices)
        elif key != "color" and type(value) not in (int, float) and value not in ("up", "down"):
            yield f"`{key}` is a number, up or down"


def _regex_faults(pattern):
    try:
        re.compile(pattern)
    except (re.error, TypeError) as error:
        yield f"a regex is broken: {error}"
    else:
        if "\b" in pattern:
            yield r"a regex holds a backspace; within double quotes, write \\b"


def _outside(what, values, allowed):
    for value in values:
        if value not in list(allowed):
            hint = (
                'quote "on" and "off"'
                if isinstance(value, bool)
                else f"allowed: {', '.join(map(str, allowed))}"
            )
            yield f"{what} {value!r} is not possible here ({hint})"


def _are_texts(values):
    return isinstance(values, list) and all(isinstance(value, str) for value in values)


def _domain(entity_id):
    return DOMAINS.get(str(entity_id).partition(".")[0])
