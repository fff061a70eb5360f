"""A delayed command as timers. Each holds a sentence that Home Assistant's own agent will be given.

So each sentence is first tried on that agent, without running it, and must reach just the entities meant.
"""

from collections import Counter
from typing import Any, NamedTuple

import msgspec

from slu_wyoming.combinations import Slots
from slu_wyoming.commands.orders import Order, RefusalError, Speaker, clock
from slu_wyoming.link.connection import Connection, LinkError
from slu_wyoming.link.house import Entity, House, is_called

MAX_TIMERS = 24  # for one command
_MAX_NAMES = 3  # that are tried for one entity

CANNOT_WAIT = "Sorry, I can't do that one later, only right now."
_TARGET_SLOTS = ("name", "area", "floor", "domain", "device_class")
_VERBS = {  # on and off, by domain
    "cover": ("open", "close"),
    "valve": ("open", "close"),
    "lock": ("lock", "unlock"),
    "scene": ("activate", None),
    "script": ("run", None),
    "button": ("press", None),
    "input_button": ("press", None),
}
_FRAMES = {  # by intent and the slot that has its value
    ("HassLightSet", "brightness"): "set {target} brightness to {value} percent",
    ("HassLightSet", "color"): "set {target} color to {value}",
    ("HassLightSet", "temperature"): "set {target} color temperature to {value} kelvin",
    ("HassSetPosition", "position"): "set {target} position to {value} percent",
    ("HassClimateSetTemperature", "temperature"): "set {target} temperature to {value} degrees",
    ("HassFanSetSpeed", "percentage"): "set {target} speed to {value} percent",
    ("HassMediaPause", None): "pause {target}",
    ("HassVacuumStart", None): "start {target}",
    ("HassVacuumReturnToBase", None): "return {target} to base",
    ("HassVacuumCleanArea", "area"): "clean the {value} with {target}",
}
_DOMAINS = {
    "HassLightSet": "light",
    "HassClimateSetTemperature": "climate",
    "HassFanSetSpeed": "fan",
    "HassMediaPause": "media_player",
    **dict.fromkeys(("HassVacuumStart", "HassVacuumReturnToBase", "HassVacuumCleanArea"), "vacuum"),
}


class _Action(NamedTuple):
    """What one sentence can ask for: an intent, with one value at most."""

    intent: str
    slot: str | None = None
    value: object = None

    def sentence(self, target: str, domain: str) -> str | None:
        if self.intent in ("HassTurnOn", "HassTurnOff") and self.slot is None:
            verb = _VERBS.get(domain, ("turn on", "turn off"))[self.intent == "HassTurnOff"]
            return verb and f"{verb} {target}"
        frame = _FRAMES.get((self.intent, self.slot))
        value = f"{self.value:g}" if isinstance(self.value, float) else self.value
        return frame and frame.format(target=target, value=value)


class _Reading(msgspec.Struct):
    match: bool = False
    intent: dict[str, Any] = {}
    details: dict[str, dict[str, Any]] = {}
    targets: dict[str, Any] = {}


class _Readings(msgspec.Struct):
    results: list[_Reading | None]


class Delays:
    def __init__(self, house: House, connection: Connection | None, speaker: Speaker) -> None:
        self._house, self._connection, self._speaker = house, connection, speaker

    async def timers(self, order: Order) -> list[Order]:
        """Raises RefusalError if some entity cannot be put into words."""
        narrowing, values = self._split(order)
        entities = self._house.targets(narrowing) if narrowing else []
        if not entities:
            raise RefusalError(CANNOT_WAIT)
        sentences = []
        for action in [_Action(order.intent, *each) for each in values.items()] or [_Action(order.intent)]:
            as_one = self._connection and "name" not in narrowing
            together = self._for_group(action, narrowing, entities[0].domain) if as_one else []
            if sentence := await self._first_exact(together, action, entities):
                sentences.append(sentence)
            else:
                sentences += await self._one_by_one(action, entities)
        duration = clock(max(order.delay or 0, 1))
        return [Order("HassStartTimer", {**duration, "conversation_command": each}) for each in sentences]

    def _split(self, order: Order) -> tuple[Slots, Slots]:
        """The slots that say what to act on, and those that say how."""
        values = dict(order.slots)
        narrowing = {key: values.pop(key) for key in _TARGET_SLOTS if key in values}
        if order.intent == "HassVacuumCleanArea" and "area" in narrowing:
            said = narrowing.pop("area")
            values["area"] = next((each.name for each in self._house.areas if is_called(each, said)), said)
        if order.intent in _DOMAINS:
            narrowing["domain"] = _DOMAINS[order.intent]
        return narrowing, values

    async def _one_by_one(self, action: _Action, entities: list[Entity]) -> list[str]:
        if len(entities) > MAX_TIMERS:
            raise RefusalError("Sorry, those are too many devices to do later.")
        sentences = []
        for entity in entities:
            if not (sentence := await self._first_exact(self._for_entity(action, entity), action, [entity])):
                raise RefusalError(CANNOT_WAIT)
            sentences.append(sentence)
        return sentences

    def _for_group(self, action: _Action, narrowing: Slots, domain: str) -> list[str | None]:
        places = [each.name for each in self._house.areas if is_called(each, narrowing.get("area"))]
        places += [each.name for each in self._house.floors if is_called(each, narrowing.get("floor"))]
        if action.slot and domain == "light":
            return [action.sentence(f"the {place}", domain) for place in places]
        kind = narrowing.get("device_class", domain)
        targets = [f"the {kind}s in the {place}" for place in places] or [f"all the {kind}s everywhere"]
        return [action.sentence(target, domain) for target in targets]

    def _for_entity(self, action: _Action, entity: Entity) -> list[str | None]:
        """A name of its own first, as a shared one also depends on where the satellite is by then."""
        counts = Counter(
            name.casefold() for each in self._house.entities for name in (each.name, *each.aliases)
        )
        names = [entity.name, *entity.aliases]
        own = [name for name in names if counts[name.casefold()] == 1][:_MAX_NAMES]
        shared = (
            [name for name in names if counts[name.casefold()] > 1][:_MAX_NAMES] if self._connection else []
        )
        area = self._house.area(entity.area)
        targets = [*own, *(f"{name} in the {area.name}" for name in shared if area), *shared]
        sentences = [action.sentence(f"the {target}", entity.domain) for target in targets]
        if area and self._connection:  # it may be the only one of its kind there
            sentences += self._for_group(action, {"area": area.id}, entity.domain)
        return sentences

    async def _first_exact(
        self, sentences: list[str | None], action: _Action, entities: list[Entity]
    ) -> str | None:
        """While the link is down, only sentences that are unlikely to be misread are offered, and trusted."""
        for sentence in filter(None, sentences):
            if not self._connection:
                return sentence
            try:
                reading = await dry_run(sentence, self._speaker, self._connection)
            except LinkError as error:
                raise RefusalError("Sorry, I couldn't set that up for later.", "handle_error") from error
            if reading and _is_exact(reading, action, entities):
                return sentence
        return None


async def dry_run(sentence: str, speaker: Speaker, connection: Connection) -> _Reading | None:
    """What Home Assistant's own agent would do with the sentence; None if nothing. Raises LinkError."""
    fields: dict[str, Any] = speaker._replace(satellite_id=None).fields
    readings = await connection.call(
        "conversation/agent/homeassistant/debug", _Readings, sentences=[sentence], **fields
    )
    return next((reading for reading in readings.results if reading and reading.match), None)


def _is_exact(reading: _Reading, action: _Action, entities: list[Entity]) -> bool:
    if reading.intent.get("name") != action.intent:
        return False
    slots = {name: detail.get("value") for name, detail in reading.details.items()}
    if action.slot and slots.get(action.slot) != action.value:
        return False
    if action.intent == "HassVacuumCleanArea":  # its area is no target, but is reported as if it were
        return is_called(entities[0], slots.get("name"))
    return reading.targets.keys() == {entity.id for entity in entities}
