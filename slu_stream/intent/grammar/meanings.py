"""From readings to meanings: readings with one intent and one set of slots pool their probability."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from slu_stream.intent.decision import Decision, Situation
from slu_stream.intent.grammar.readings import Reading, Readings
from slu_stream.results import Slot, Value

Facts = frozenset[tuple[str, Value]]


@dataclass(slots=True)
class Meaning:
    reading: Reading  # the best that has it
    slots: list[Slot]
    missing: list[str]
    share: float

    @property
    def intent(self) -> str:
        return self.reading.intent

    @property
    def facts(self) -> Facts:
        return frozenset((slot.name, slot.value) for slot in self.slots)

    def is_also(self, decision: Decision) -> bool:
        theirs = frozenset((slot.name, slot.value) for slot in decision.slots)
        return not decision.objection and (decision.alternatives[0].intent, theirs) == (
            self.intent,
            self.facts,
        )


def pool(
    found: Readings,
    situation: Situation,
    required: Mapping[str, Sequence[str]],
    ask_network: Callable[[], Decision],
) -> list[Meaning]:
    """What is left of the shares is for speech that no allowed template explains."""
    costs = [*(reading.cost for reading in found.best), found.unexplained]
    masses = [math.exp(min(costs) - cost) for cost in costs]
    candidates = [
        _meaning(reading, mass / sum(masses), situation, required.get(reading.intent, []))
        for reading, mass in zip(found.best, masses, strict=False)
    ]

    # Where the very same words fit several templates, the doubt is the grammar's and not the ear's.
    heirs: dict[tuple[str, ...], Meaning] = {}
    exact = [each for each in candidates if each.reading.is_exact and each.reading.is_whole]
    for each in sorted(exact, key=lambda each: _precedence(each, situation, ask_network)):
        heirs.setdefault(tuple(each.reading.words), each)
    meanings: dict[tuple[str, Facts], Meaning] = {}
    for each in candidates:
        heir = heirs.get(tuple(each.reading.words), each)
        heir = heir if each.reading.is_exact or heir.reading.is_literal else each
        if heir.reading.is_whole and situation.allows(heir.intent):
            meanings.setdefault((heir.intent, heir.facts), replace(heir, share=0.0)).share += each.share
    return list(meanings.values())


def _meaning(reading: Reading, share: float, situation: Situation, required: Sequence[str]) -> Meaning:
    slots = [
        Slot(each.gap.slot, each.value, " ".join(each.words), 1.0)
        for each in reading.filled
        if each.gap.slot and each.value is not None
    ]
    spoken = {slot.name for slot in slots}
    fixed = {each.name: each.value for each in reading.fixed if each.name not in spoken}
    unspoken, missing = situation.unspoken(dict(sorted(fixed.items())))
    missing += [name for name in required if name not in spoken and name not in fixed]
    return Meaning(reading, slots + unspoken, missing, share)


def _precedence(
    meaning: Meaning, situation: Situation, ask_network: Callable[[], Decision]
) -> tuple[float, ...]:
    """The more that lists pin the words down, the better: the name "kitchen light" before the room."""
    reading = meaning.reading
    free = [" ".join(each.words) for each in reading.filled if each.is_free]
    named = [
        " ".join(each.words) for each in reading.filled if isinstance(each.value, str) and not each.is_free
    ]
    return (
        not situation.allows(reading.intent),
        sum(map(len, free)),
        len(meaning.missing),
        sum(each.value is None for each in reading.fixed),
        -max(map(len, named), default=0),
        -len(reading.filled),
        bool(free) and not meaning.is_also(ask_network()),  # a song, or an artist?
        reading.cost,
    )
