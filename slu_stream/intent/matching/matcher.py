"""From a lattice to its readings: template sentences with their slots, each at a cost."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from slu_stream.arrays import Doubles
from slu_stream.intent.automaton import Automaton, Fixed, Gap
from slu_stream.intent.matching import search, weights
from slu_stream.intent.matching.hearing import hear
from slu_stream.intent.matching.search import NONE, Heard, Limits, align
from slu_stream.intent.matching.sound_graph import Intent, Listed, SoundGraph, Unlisted
from slu_stream.intent.schema import Schema
from slu_stream.intent.values import read_amount
from slu_stream.lattice import Lattice, prune
from slu_stream.results import Value
from slu_stream.words.numbers import find_numbers
from slu_stream.words.sound_costs import sound_costs

_RIVAL_MARGIN = 6.0  # a reading that is this much dearer than the best is of no account
_SCOUT = Limits(math.inf, beam=7.0, width=24, rivals=1)
_FULL = Limits(math.inf, beam=12.0, width=150, rivals=5)
_PRUNING = 128, 10.0  # arcs and beam
_FORBIDDING = 1e6


@dataclass(frozen=True, slots=True)
class Filled:
    gap: Gap
    value: Value | None  # None if the words are none of the gap's values
    words: tuple[str, ...]
    is_free: bool


@dataclass(slots=True)
class Reading:
    cost: float
    is_exact: bool  # the path has the very sounds of the sentence
    strain: float = 0.0  # how much cheaper its worst run of words would be as free text
    intent: str = ""
    words: list[str] = field(default_factory=list)
    filled: list[Filled] = field(default_factory=list)
    fixed: list[Fixed] = field(default_factory=list)
    loose: set[str] = field(default_factory=set)  # words that are free text, or not quite the template's

    @property
    def is_whole(self) -> bool:
        return all(each.value is not None for each in self.filled)

    @property
    def is_literal(self) -> bool:
        """Whether every word is the template's own or a listed value."""
        return self.is_exact and self.is_whole and not any(each.is_free for each in self.filled)


class Matcher:
    def __init__(self, schema: Schema, automaton: Automaton) -> None:
        self._schema = schema
        self._sounds = SoundGraph(schema, automaton)
        self._values_for = lru_cache(None)(lambda gap: schema.lists[gap.list_name].values_for(gap))

    def read(self, lattice: Lattice, intent_costs: Doubles, doubt: float) -> tuple[list[Reading], float]:
        """The best readings, and the cost of taking the speech for none of them, which `doubt` lowers."""
        lattice = prune(lattice, *_PRUNING)
        hearing = hear(lattice, self._schema.language)
        if hearing is None:
            return [], 0.0
        heard, certainty, unexplained = hearing
        mark_costs = np.concatenate([[0.0], intent_costs])
        if certainty == 1:
            exact = self._search(
                lattice, heard, _FORBIDDING, mark_costs * 1e-3, _FULL._replace(bound=_FORBIDDING / 2)
            )
            if any(reading.is_literal for reading in exact):
                return [reading for reading in exact if reading.is_whole], math.inf

        unexplained += weights.NO_TEMPLATE - doubt
        scale, bound = 1 + weights.CERTAIN_EDITS * certainty, unexplained + _RIVAL_MARGIN / 2
        scouted = align(
            self._sounds.graph, heard, sound_costs() * scale, mark_costs, _SCOUT._replace(bound=bound)
        )[0]
        bound = min(bound, scouted.min(initial=math.inf) + _RIVAL_MARGIN)
        return self._search(lattice, heard, scale, mark_costs, _FULL._replace(bound=bound)), unexplained

    def _search(
        self, lattice: Lattice, heard: Heard, scale: float, mark_costs: Doubles, limits: Limits
    ) -> list[Reading]:
        costs, ends, steps, edits = align(
            self._sounds.graph, heard, sound_costs() * scale, mark_costs, limits
        )
        backwards = list(zip(*steps.T.tolist(), edits.tolist(), strict=True))
        readings = (
            self._retrace(cost, lattice, heard, backwards[begin:end][::-1])
            for cost, begin, end in zip(costs.tolist(), [0, *ends], ends, strict=False)
        )
        return [reading for reading in readings if reading]

    def _retrace(
        self, cost: float, lattice: Lattice, heard: Heard, steps: list[tuple[int, int, float]]
    ) -> Reading | None:
        """A word belongs to the gap, if any, that took most of its sounds."""
        graph, marks = self._sounds.graph, self._sounds.marks
        reading = Reading(cost, not any(edit for _, _, edit in steps))
        takers: dict[int, list[int]] = {}
        gaps: list[Gap] = []
        endings: list[Listed | Unlisted] = []
        for own, taken, edit in steps:
            mark = None if own == NONE else marks[graph.marks[own]]
            if isinstance(mark, Gap):
                gaps.append(mark)
            if taken != NONE:
                votes = takers.setdefault(taken, [])
                if edit or graph.takes[own] == search.FREE_WORD:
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
        reading.strain = _strain(steps, heard)
        owners = [_majority(votes) for votes in takers.values()]
        for number, (gap, ending) in enumerate(zip(gaps, endings, strict=True)):
            places = [place for place, owner in enumerate(owners) if owner == number]
            words = tuple(reading.words[places[0] : places[-1] + 1]) if places else ()
            if (filled := self._fill(gap, ending, words)) is None:
                return None
            reading.filled.append(filled)
        return reading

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
        if ending.kind == search.FREE_WORD:
            return Filled(gap, phrase if value is None else value, words, is_free=True)
        if ending.kind == search.UNKNOWN_WORD:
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


def _strain(steps: list[tuple[int, int, float]], heard: Heard) -> float:
    """A long match elsewhere must not pay for making "fan" into "lamp"."""
    worst = run = 0.0
    word = NONE
    for _, taken, edit in steps:
        if taken not in (NONE, word):
            worst, word = max(worst, run), taken
            run = max(run, 0.0) - weights.STRAIN_SOUND * heard.free_costs.item(taken)
        run += edit
    return max(worst, run)


def _majority(votes: list[int]) -> int:
    return max(votes, key=lambda vote: (votes.count(vote), vote), default=NONE)
