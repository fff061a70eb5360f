"""Weighs the templates' readings of a lattice against the network's own, and decides."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from slu_stream.arrays import Doubles
from slu_stream.intent.automaton import Automaton
from slu_stream.intent.decision import (
    LOW_CONFIDENCE,
    MAX_ALTERNATIVES,
    Decision,
    Situation,
    doubtful_slot,
    missing_slots,
)
from slu_stream.intent.matching import weights
from slu_stream.intent.matching.guards import Guards
from slu_stream.intent.matching.matcher import Matcher
from slu_stream.intent.matching.meanings import Meaning, facts_of, pool
from slu_stream.intent.schema import Schema, Speech
from slu_stream.lattice import Lattice
from slu_stream.results import Alternative, Slot

_NEGLIGIBLE = 0.02


class Arbiter:
    def __init__(self, schema: Schema, automaton: Automaton) -> None:
        self._schema = schema
        self._matcher, self._guards = Matcher(schema, automaton), Guards(schema, automaton)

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
        found = self._matcher.read(
            lattice,
            intent_costs=np.minimum(weights.NETWORK * odds_against, weights.MAX_NETWORK),
            doubt=-weights.OFF_TOPIC * math.log(1.001 - speech[Speech.OFF_TOPIC]),
        )
        meanings = pool(found, situation, self._schema.required)
        rest = 1 - sum(meaning.share for meaning in meanings)
        if rest > _NEGLIGIBLE:
            own = ask_network()
            own = replace(own, objection=own.objection or self._guards.against_paraphrase(own, found))
            if seconded := _seconded(meanings, own):
                seconded.share, rest = seconded.share + rest * own.confidence, rest * (1 - own.confidence)
            if all(meaning.share < rest for meaning in meanings):
                return own

        shares = dict(zip(self._schema.intents, (max(rest, 0) * intents).tolist(), strict=True))
        for meaning in meanings:
            shares[meaning.intent] += meaning.share
        best = max(meanings, key=lambda meaning: (shares[meaning.intent], meaning.share))
        objection = (
            self._guards.against_reading(best, lattice, speech)
            or missing_slots(best.missing)
            or _doubt(best, meanings, found.certainty)
        )
        return Decision(
            _alternatives(best.intent, shares, situation),
            " ".join(best.reading.words),
            [_with_support(slot, meanings) for slot in best.slots],
            objection,
            LOW_CONFIDENCE,
            best.reading.is_literal,
        )


def _seconded(meanings: list[Meaning], own: Decision) -> Meaning | None:
    """The meaning, if any, that the network came to as well."""
    if own.objection:
        return None
    theirs = own.alternatives[0].intent, facts_of(own.slots)
    return next((each for each in meanings if (each.intent, each.facts) == theirs), None)


def _alternatives(winner: str, shares: dict[str, float], situation: Situation) -> list[Alternative]:
    others = sorted(
        (name for name in shares if name != winner and situation.allows(name)),
        key=shares.__getitem__,
        reverse=True,
    )
    ranked = [winner, *others][:MAX_ALTERNATIVES]
    return [Alternative(name, round(min(shares[name], shares[winner]), 4)) for name in ranked]


def _with_support(slot: Slot, meanings: list[Meaning]) -> Slot:
    support = sum(each.share for each in meanings if (slot.name, slot.value) in each.facts)
    return replace(slot, confidence=round(support, 4)) if slot.raw else slot


def _doubt(best: Meaning, meanings: list[Meaning], certainty: float) -> str | None:
    if best.share >= (weights.SURE_TEXT if best.reading.has_free_text else weights.SURE_MEANING):
        return None
    rivals = [each for each in meanings if each is not best and each.intent == best.intent]
    if rivals:
        return doubtful_slot(
            min(name for name, _ in best.facts ^ max(rivals, key=lambda each: each.share).facts)
        )
    return LOW_CONFIDENCE
