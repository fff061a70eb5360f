"""Runs the search over a lattice, and retraces each alignment into a reading."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from slu_stream.arrays import Doubles
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.automaton import Automaton, Fixed, Gap
from slu_stream.intent.grammar.beam_search import (
    FREE_WORD,
    NONE,
    UNKNOWN_WORD,
    Limits,
    PhoneLattice,
    beam_search,
)
from slu_stream.intent.grammar.graph import DecodingGraph, Intent, Listed, Unlisted
from slu_stream.intent.grammar.phone_lattice import hear
from slu_stream.intent.grammar.readings import Filled, Reading, Readings
from slu_stream.intent.schema import Schema
from slu_stream.intent.slots import read_amount
from slu_stream.lattice import Lattice, prune
from slu_stream.words.numbers import find_numbers
from slu_stream.words.sound_costs import sound_costs

_RIVAL_MARGIN = 6.0  # a reading that is this much dearer than the best is of no account
_SCOUT = Limits(math.inf, beam=7.0, width=24, rivals=1)
_FULL = Limits(math.inf, beam=12.0, width=150, rivals=5)
_PRUNING = 128, 10.0  # arcs and beam
_LITERAL_LEAD = 8.0
_FORBIDDING = 1e6


class GrammarDecoder:
    def __init__(self, schema: Schema, automaton: Automaton, config: DecodingConfig) -> None:
        self._schema, self._config = schema, config
        self._sounds = DecodingGraph(schema, automaton, config)
        self._values_for = lru_cache(None)(lambda gap: schema.lists[gap.list_name].values_for(gap))

    def read(self, lattice: Lattice, intent_costs: Doubles, doubt: float) -> Readings:
        """`doubt`, that the speech is a command at all, makes it cheaper to leave unexplained."""
        lattice = prune(lattice, *_PRUNING)
        hearing = hear(lattice, self._schema.language, self._config)
        if hearing is None:
            return Readings([], 0.0)
        heard, certainty, unexplained = hearing
        mark_costs = np.concatenate([[0.0], intent_costs])
        if certainty == 1:  # a template's own sentence needs no second opinion
            exact = self._search(
                lattice, heard, _FORBIDDING, mark_costs * 1e-3, _FULL._replace(bound=_FORBIDDING / 4)
            )
            if any(reading.is_literal for reading in exact):
                whole = [reading for reading in exact if reading.is_whole]
                return Readings(whole, whole[0].cost + _LITERAL_LEAD)

        certainty **= self._config.certainty_power
        scale = self._config.edits + self._config.certain_edits * certainty
        unexplained -= doubt
        scout = _SCOUT._replace(bound=unexplained + _RIVAL_MARGIN / 2)
        scouted = beam_search(self._sounds.graph, heard, sound_costs() * scale, mark_costs, scout)[0]
        bound = min(scout.bound, scouted.min(initial=math.inf) + _RIVAL_MARGIN)
        best = self._search(lattice, heard, scale, mark_costs, _FULL._replace(bound=bound))

        # The speech may also be a template's sentence with some words of its own in it.
        own_words = self._config.own_words - self._config.certain_own_words * certainty - doubt
        priors = dict(zip(self._schema.intents, intent_costs.tolist(), strict=True))
        partly = [each.cost - priors[each.intent] - each.strain + own_words for each in best if each.strain]
        return Readings(best, min([unexplained, *partly]))

    def _search(
        self, lattice: Lattice, heard: PhoneLattice, scale: float, mark_costs: Doubles, limits: Limits
    ) -> list[Reading]:
        costs, ends, steps, edits = beam_search(
            self._sounds.graph, heard, sound_costs() * scale, mark_costs, limits
        )
        backwards = list(zip(*steps.T.tolist(), edits.tolist(), strict=True))
        readings = (
            self._retrace(cost, lattice, heard, backwards[begin:end][::-1])
            for cost, begin, end in zip(costs.tolist(), [0, *ends], ends, strict=False)
        )
        return sorted(filter(None, readings), key=lambda reading: reading.cost)

    def _retrace(
        self, cost: float, lattice: Lattice, heard: PhoneLattice, steps: list[tuple[int, int, float]]
    ) -> Reading | None:
        """A word belongs to the gap, if any, that took most of its sounds."""
        graph, marks = self._sounds.graph, self._sounds.marks
        reading = Reading(cost, sum(edit for _, _, edit in steps), _strain(steps, heard))
        takers: dict[int, list[int]] = {}
        gaps: list[Gap] = []
        endings: list[Listed | Unlisted] = []
        for own, taken, edit in steps:
            mark = None if own == NONE else marks[graph.olabels[own]]
            if isinstance(mark, Gap):
                gaps.append(mark)
            if taken != NONE:
                votes = takers.setdefault(taken, [])
                if edit or graph.ilabels[own] == FREE_WORD:
                    reading.loose.add(lattice.words[taken])
                if own != NONE:
                    votes.append(len(endings) if len(gaps) > len(endings) else NONE)
            if isinstance(mark, Listed | Unlisted):
                endings.append(mark)
            elif isinstance(mark, Fixed):
                reading.fixed.append(mark)
            elif isinstance(mark, Intent):
                reading.intent = mark.name
        reading.words = [lattice.words[arc] for arc in takers]
        owners = [_majority(votes) for votes in takers.values()]
        for number, (gap, ending) in enumerate(zip(gaps, endings, strict=True)):
            places = [place for place, owner in enumerate(owners) if owner == number]
            words = tuple(reading.words[places[0] : places[-1] + 1]) if places else ()
            if (filled := self._fill(gap, ending, words)) is None:
                return None
            reading.filled.append(filled)
            if filled.is_free or filled.value is None:
                reading.cost -= self._familiarity(filled)
        return reading

    def _familiarity(self, filled: Filled) -> float:
        """Words taken as they are weigh more if their list has them: as an example, or for other contexts."""
        phrase = " ".join(filled.words)
        if filled.is_free:
            return self._config.listed_text * (phrase in self._values_for(filled.gap))
        is_listed = phrase in self._schema.lists[filled.gap.list_name].values
        return self._config.misfit * (is_listed and phrase not in self._values_for(filled.gap))

    def _fill(self, gap: Gap, ending: Listed | Unlisted, words: tuple[str, ...]) -> Filled | None:
        """None if words that were taken for an amount are not one."""
        values, phrase = self._schema.lists[gap.list_name], " ".join(words)
        value = self._values_for(gap).get(phrase)
        if isinstance(ending, Listed):
            if value not in ending.values:
                fits = (
                    words and len(ending.values) == 1 and not self._names_another_number(gap, ending, words)
                )
                value = ending.values[0] if fits else None
            return Filled(gap, value, words, is_free=False)
        if ending.kind == FREE_WORD:
            return Filled(gap, phrase if value is None else value, words, is_free=True)
        if ending.kind == UNKNOWN_WORD:
            return Filled(gap, None, words, is_free=False)
        amount = read_amount(values, words, self._schema.language)
        return None if amount is None else Filled(gap, values.value_of(amount), words, is_free=False)

    def _names_another_number(self, gap: Gap, ending: Listed, words: Sequence[str]) -> bool:
        """ "lamp sixty" sounds much like "lamp sixteen", and is another lamp."""

        def numbers(phrase: Sequence[str]) -> list[float]:
            return [number for _, _, number in find_numbers(phrase, self._schema.language)]

        if not (said := numbers(words)):
            return False
        listed = [
            numbers(phrase.split())
            for phrase, value in self._values_for(gap).items()
            if value in ending.values
        ]
        return any(listed) and said not in listed


def _strain(steps: list[tuple[int, int, float]], heard: PhoneLattice) -> float:
    """A long match elsewhere must not pay for making "fan" into "lamp"."""
    worst = run = 0.0
    word = NONE
    for _, taken, edit in steps:
        if taken not in (NONE, word):
            worst, word = max(worst, run), taken
            run = max(run, 0.0) - heard.free_costs.item(taken) + heard.costs.item(taken)
        run += edit
    return max(worst, run)


def _majority(votes: list[int]) -> int:
    return max(votes, key=lambda vote: (votes.count(vote), vote), default=NONE)
