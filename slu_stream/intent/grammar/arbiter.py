"""Weighs the templates' readings of a lattice against the network's own, and decides."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from slu_stream.arrays import Doubles
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.decision import (
    LOW_CONFIDENCE,
    MAX_ALTERNATIVES,
    Decision,
    Situation,
    doubtful_slot,
    missing_slots,
)
from slu_stream.intent.grammar.automaton import Automaton
from slu_stream.intent.grammar.decoder import GrammarDecoder
from slu_stream.intent.grammar.guards import Guards
from slu_stream.intent.grammar.meanings import Meaning, pool
from slu_stream.intent.schema import Schema, Speech
from slu_stream.lattice import Lattice
from slu_stream.results import Alternative, Slot

_NEGLIGIBLE = 0.02


class Arbiter:
    def __init__(self, schema: Schema, automaton: Automaton) -> None:
        self._schema = schema
        self._matcher, self._guards = (
            GrammarDecoder(schema, automaton, DecodingConfig()),
            Guards(schema, automaton),
        )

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
        on_topic = 1.001 - speech[Speech.OFF_TOPIC]
        found = self._matcher.read(
            lattice,
            intent_costs=np.minimum(DecodingConfig().network * odds_against, DecodingConfig().max_network),
            doubt=-DecodingConfig().off_topic * math.log(on_topic)
            - DecodingConfig().unsure * math.log(intents.max()),
        )
        ask_network = cache(ask_network)
        meanings = pool(found, situation, self._schema.required, ask_network)
        rest = 1 - sum(meaning.share for meaning in meanings)
        if rest > _NEGLIGIBLE:
            own = ask_network()
            own = replace(own, objection=own.objection or self._guards.against_paraphrase(own, found))
            if seconded := next((each for each in meanings if each.is_also(own)), None):
                seconded.share, rest = seconded.share + rest * own.confidence, rest * (1 - own.confidence)
            if all(meaning.share < rest for meaning in meanings):
                ranked = [
                    Alternative(each.intent, round(_tempered(each.confidence), 4))
                    for each in own.alternatives
                ]
                return replace(own, alternatives=ranked)

        shares = dict(zip(self._schema.intents, (max(rest, 0) * intents).tolist(), strict=True))
        for meaning in meanings:
            shares[meaning.intent] += meaning.share
        best = max(meanings, key=lambda meaning: meaning.share)
        return Decision(
            _alternatives(best, shares, situation),
            " ".join(best.reading.words),
            [_with_support(slot, meanings) for slot in best.slots],
            self._guards.against_reading(best, lattice, speech) or missing_slots(best.missing),
            _doubt(best, meanings),
            best.reading.is_literal,
        )


def _alternatives(best: Meaning, shares: dict[str, float], situation: Situation) -> list[Alternative]:
    """The winner's confidence is that its slots are right too, so that one threshold bounds wrong actions."""
    confidence = _tempered(best.share)
    if any(each.is_free and each.gap.slot for each in best.reading.filled):  # errors come in runs
        confidence *= math.exp(-DecodingConfig().loose_text * best.reading.edits)
    others = [name for name in shares if name != best.intent and situation.allows(name)]
    others.sort(key=shares.__getitem__, reverse=True)
    ranked = [(best.intent, confidence), *((name, min(shares[name], confidence)) for name in others)]
    return [Alternative(name, round(share, 4)) for name, share in ranked[:MAX_ALTERNATIVES]]


def _tempered(share: float) -> float:
    return share / (share + DecodingConfig().overconfidence * (1 - share))


def _with_support(slot: Slot, meanings: list[Meaning]) -> Slot:
    support = sum(each.share for each in meanings if (slot.name, slot.value) in each.facts)
    return replace(slot, confidence=round(support, 4)) if slot.raw else slot


def _doubt(best: Meaning, meanings: list[Meaning]) -> str:
    rival = max((each for each in meanings if each is not best), key=lambda each: each.share, default=None)
    if rival and rival.intent == best.intent and rival.share > _NEGLIGIBLE:
        return doubtful_slot(min(name for name, _ in best.facts ^ rival.facts))
    return LOW_CONFIDENCE
