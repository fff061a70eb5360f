"""Weighs the templates' readings of a lattice against each other and against the network's own."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from slu_stream.arrays import Doubles
from slu_stream.intent.automaton import Automaton
from slu_stream.intent.cues import KINDS, cues_in, outside_slots
from slu_stream.intent.decision import (
    LOW_CONFIDENCE,
    MAX_ALTERNATIVES,
    NOT_A_COMMAND,
    Decision,
    Situation,
    doubtful_slot,
    missing_slots,
)
from slu_stream.intent.matching import weights
from slu_stream.intent.matching.guards import Guards
from slu_stream.intent.matching.matcher import Matcher, Reading
from slu_stream.intent.phrases import phrases_for
from slu_stream.intent.schema import Schema, Speech
from slu_stream.lattice import Lattice, best_paths
from slu_stream.results import Alternative, Slot, Value

Facts = frozenset[tuple[str, Value]]  # slots and their values

_NEGLIGIBLE = 0.02


@dataclass(slots=True)
class _Meaning:
    reading: Reading  # the best that has it
    slots: list[Slot]
    missing: list[str]
    share: float

    @property
    def facts(self) -> Facts:
        return _facts(self.slots)


class Arbiter:
    def __init__(self, schema: Schema, automaton: Automaton) -> None:
        self._schema = schema
        self._matcher, self._guards = Matcher(schema, automaton), Guards(schema, automaton)
        phrases = phrases_for(schema.language)
        self._signs = {Speech.NEGATED: phrases.negators, Speech.COMPOUND: phrases.conjunctions}
        self._cues = {(frame.intent, cue) for frame in schema.frames for cue in frame.cues}

    def decide(
        self,
        lattice: Lattice,
        intents: Doubles,
        speech: Doubles,
        situation: Situation,
        ask_network: Callable[[], Decision],
    ) -> Decision:
        """`intents` and `speech` are the network's probabilities."""
        odds_against = np.log(intents.max() / (intents + 1e-30))
        doubt = -weights.OFF_TOPIC * math.log(1.001 - speech[Speech.OFF_TOPIC])
        readings, unexplained = self._matcher.read(
            lattice,
            np.minimum(weights.NETWORK * odds_against, weights.MAX_NETWORK),
            doubt,
        )
        meanings = self._weigh(readings, unexplained, doubt, situation)
        rest = 1 - sum(meaning.share for meaning in meanings)
        if rest > _NEGLIGIBLE:
            own = self._guarded(ask_network())
            for meaning in meanings:
                if not own.objection and (own.alternatives[0].intent, _facts(own.slots)) == (
                    meaning.reading.intent,
                    meaning.facts,
                ):
                    gain = weights.SECOND * rest * own.confidence
                    meaning.share, rest = meaning.share + gain, rest - gain
            if not meanings or rest > max(meaning.share for meaning in meanings):
                return own
        return self._decision(lattice, meanings, rest * intents, speech, situation)

    def _weigh(
        self, readings: list[Reading], unexplained: float, doubt: float, situation: Situation
    ) -> list[_Meaning]:
        """What is left of the shares is for speech that no allowed template explains."""
        # The speech may also be a template's sentence with some words of its own in it.
        unexplained = min(
            [
                unexplained,
                *(
                    each.cost - each.strain + weights.OWN_WORDS - weights.LOCAL_DOUBT * doubt
                    for each in readings
                    if each.strain
                ),
            ]
        )
        least = min([unexplained, *(reading.cost for reading in readings)])
        masses = [math.exp((least - reading.cost) / weights.TEMPERATURE) for reading in readings]
        total = sum(masses) + math.exp((least - unexplained) / weights.TEMPERATURE)
        candidates = [
            self._meaning(reading, mass / total, situation)
            for reading, mass in zip(readings, masses, strict=True)
        ]

        # Where the very same words fit several templates, the doubt is the grammar's and not the ear's.
        heirs: dict[tuple[str, ...], _Meaning] = {}
        for each in sorted(candidates, key=lambda each: _precedence(each, situation)):
            if each.reading.is_exact and each.reading.is_whole:
                heirs.setdefault(tuple(each.reading.words), each)
        meanings: dict[tuple[str, Facts], _Meaning] = {}
        for each in candidates:
            heir = heirs.get(tuple(each.reading.words), each)
            heir = heir if each.reading.is_exact or heir.reading.is_literal else each
            if heir.reading.is_whole and situation.allows(heir.reading.intent):
                meanings.setdefault(
                    (heir.reading.intent, heir.facts), replace(heir, share=0.0)
                ).share += each.share
        return list(meanings.values())

    def _meaning(self, reading: Reading, share: float, situation: Situation) -> _Meaning:
        slots = [
            Slot(each.gap.slot, each.value, " ".join(each.words), 1.0)
            for each in reading.filled
            if each.gap.slot and each.value is not None
        ]
        spoken = {slot.name for slot in slots}
        unspoken, missing = situation.unspoken(
            {each.name: each.value for each in reading.fixed if each.name not in spoken}
        )
        slots += sorted(unspoken, key=lambda slot: slot.name)
        named = {*missing, *(slot.name for slot in slots)}
        missing += [name for name in self._schema.required.get(reading.intent, []) if name not in named]
        return _Meaning(reading, slots, missing, share)

    def _decision(
        self, lattice: Lattice, meanings: list[_Meaning], rest: Doubles, speech: Doubles, situation: Situation
    ) -> Decision:
        shares = defaultdict(float, zip(self._schema.intents, rest.tolist(), strict=True))
        for meaning in meanings:
            shares[meaning.reading.intent] += meaning.share
        best = max(meanings, key=lambda meaning: (shares[meaning.reading.intent], meaning.share))
        intent, text = best.reading.intent, " ".join(best.reading.words)
        others = sorted(
            (name for name in shares if name != intent and situation.allows(name)),
            key=lambda name: -shares[name],
        )
        alternatives = [
            Alternative(name, round(min(shares[name], shares[intent], 1.0), 4))
            for name in (intent, *others[: MAX_ALTERNATIVES - 1])
        ]

        def support(slot: Slot) -> float:
            return round(
                min(sum(each.share for each in meanings if (slot.name, slot.value) in each.facts), 1.0), 4
            )

        slots = [replace(slot, confidence=support(slot)) if slot.raw else slot for slot in best.slots]
        objection = (
            self._not_a_command(best, text, lattice, speech)
            or missing_slots(best.missing)
            or _doubt(best, slots, meanings)
        )
        return Decision(alternatives, text, slots, objection, LOW_CONFIDENCE, best.reading.is_literal)

    def _not_a_command(self, meaning: _Meaning, text: str, lattice: Lattice, speech: Doubles) -> str | None:
        """Edits and free text can swallow a "not", an "except" or a second command."""
        if meaning.reading.is_literal:
            return None
        kind = Speech(int(speech.argmax()))
        if kind in self._signs:
            passed_over = set(best_paths(lattice, 1)[0].words) - set(meaning.reading.words)
            if not self._signs[kind].isdisjoint(meaning.reading.loose | passed_over):
                return NOT_A_COMMAND[kind]
        cues = cues_in(outside_slots(text, (slot.raw for slot in meaning.slots)), self._schema.language)
        new = [cue for cue in cues if (meaning.reading.intent, cue) not in self._cues]
        return NOT_A_COMMAND[KINDS[new[0]]] if new and not meaning.reading.is_exact else None

    def _guarded(self, decision: Decision) -> Decision:
        if decision.objection:
            return decision
        carrier = set(outside_slots(decision.text, (slot.raw for slot in decision.slots)).split())
        misfit = self._guards.misfit(decision.alternatives[0].intent, decision.slots, carrier)
        return replace(decision, objection=doubtful_slot(misfit)) if misfit else decision


def _facts(slots: Iterable[Slot]) -> Facts:
    return frozenset((slot.name, slot.value) for slot in slots)


def _precedence(meaning: _Meaning, situation: Situation) -> tuple[float, ...]:
    """The more that the words are pinned down by lists, the better: "kitchen light" before "kitchen"."""
    reading = meaning.reading
    free = [len(" ".join(each.words)) for each in reading.filled if each.is_free]
    listed = [
        len(" ".join(each.words))
        for each in reading.filled
        if isinstance(each.value, str) and not each.is_free
    ]
    return (
        not situation.allows(reading.intent),
        sum(free),
        len(meaning.missing),
        sum(each.value is None for each in reading.fixed),
        -max(listed, default=0),
        -len(reading.filled),
        reading.cost,
    )


def _doubt(best: _Meaning, slots: list[Slot], meanings: list[_Meaning]) -> str | None:
    has_text = any(each.is_free for each in best.reading.filled)
    if best.share >= (weights.SURE_TEXT if has_text else weights.SURE_MEANING):
        return None
    rivals = [each for each in meanings if each is not best and each.reading.intent == best.reading.intent]
    if rivals and (differing := best.facts ^ max(rivals, key=lambda each: each.share).facts):
        return doubtful_slot(min(name for name, _ in differing))
    return LOW_CONFIDENCE
