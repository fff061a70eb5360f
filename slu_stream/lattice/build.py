"""Lattices from what callers send: arcs, n-best lists and text. All checking happens here."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from slu_stream.errors import InputError, TooLargeError
from slu_stream.lattice.structure import EPSILON, Lattice, arrange
from slu_stream.words.normalise import normalise

MAX_ARCS = 50_000
MAX_STATES = 20_000
MAX_HYPOTHESES = 1_000
MAX_TEXT_WORDS = 2_000
MAX_WORD_CHARACTERS = 200
MAX_TEXT_CHARACTERS = 40_000
MAX_COST = 1e100  # far above any recogniser's "log of zero", and no sum of such costs overflows

Arc = tuple[int, int, str, float]


def _check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise TooLargeError(f"{count:,} {things}; the limit is {limit:,}")


def _is_possible(cost: float, place: str, index: int) -> bool:
    """False for a weight of zero; an error for a cost that stands for no weight at all."""
    if cost != math.inf and not -MAX_COST <= cost <= MAX_COST:
        kind = "NaN" if math.isnan(cost) else "out of range"
        raise InputError(f"the score of {place} {index} is {kind}")
    return cost != math.inf


@lru_cache(maxsize=32_768)
def _label_words(label: str) -> tuple[str, ...]:
    _check_limit(len(label), MAX_WORD_CHARACTERS, "characters in a word")
    return tuple(normalise(label)) or (EPSILON,)


def _text_words(text: str) -> list[str]:
    _check_limit(len(text), MAX_TEXT_CHARACTERS, "characters of text")
    words = normalise(text)
    _check_limit(len(words), MAX_TEXT_WORDS, "words of text")
    _check_limit(max(map(len, words), default=0), MAX_WORD_CHARACTERS, "characters in a word")
    return words


class _Draft:
    """Arcs between densely numbered states, in any order."""

    def __init__(self, state_count: int) -> None:
        self.state_count = state_count
        self.arcs: list[Arc] = []

    def add_state(self) -> int:
        self.state_count += 1
        return self.state_count - 1

    def add_words(self, source: int, target: int, words: Sequence[str], cost: float) -> None:
        for word in words[:-1]:
            between = self.add_state()
            self.arcs.append((source, between, word, cost))
            source, cost = between, 0.0
        self.arcs.append((source, target, words[-1], cost))
        if len(self.arcs) > MAX_ARCS + MAX_STATES:  # the margin is for arcs that join finals
            raise TooLargeError(f"too many words; the limit is {MAX_ARCS:,}")

    def finish(self, start: int, final: int) -> Lattice:
        sources, targets, words, costs = zip(*self.arcs, strict=True) if self.arcs else ((), (), (), ())
        ends = np.array(sources, np.int32), np.array(targets, np.int32)
        return arrange(*ends, list(words), np.array(costs, np.float64), start, final)[0]


def from_arcs(
    arcs: Sequence[Arc], finals: Sequence[tuple[int, float]] | None = None, start: int = 0
) -> Lattice:
    """A lattice from `(source, target, word, cost)` arcs whose states are any integers.

    `finals` are `(state, cost)` pairs, by default the states that no arc leaves.
    """
    _check_limit(len(arcs), MAX_ARCS, "arcs")
    left = dict.fromkeys(arc[0] for arc in arcs)
    states = left | dict.fromkeys(arc[1] for arc in arcs) or {start: None}
    _check_limit(len(states), MAX_STATES, "states")
    if start not in states:
        raise InputError(f"the lattice has no path to a final state: no arc leaves the start, state {start}")
    if finals is None or not (arcs or finals):
        finals = [(state, 0.0) for state in states if state not in left]
    _check_limit(len(finals), MAX_STATES, "final states")

    numbers = {state: number for number, state in enumerate(states)}
    draft = _Draft(len(numbers))
    for index, (source, target, label, cost) in enumerate(arcs):
        if _is_possible(cost, "arc", index):
            draft.add_words(numbers[source], numbers[target], _label_words(label), cost)
    ends = [
        (numbers[state], cost)
        for state, cost in finals
        if _is_possible(cost, "final state", state) and state in numbers
    ]
    if len(ends) == 1 and ends[0][0] != numbers[start]:
        final = ends[0][0]  # its cost is on every path alike, so it changes no posterior
    else:
        final = draft.add_state()
        for state, cost in ends:
            draft.add_words(state, final, (EPSILON,), cost)
    return draft.finish(numbers[start], final)


def from_nbest(hypotheses: Sequence[tuple[str, float]]) -> Lattice:
    """Parallel paths from `(text, log score)` pairs. Texts that normalise alike add their weights."""
    _check_limit(len(hypotheses), MAX_HYPOTHESES, "hypotheses")
    _check_limit(sum(len(text) for text, _ in hypotheses), 10 * MAX_TEXT_CHARACTERS, "characters of text")
    scores: dict[tuple[str, ...], float] = {}
    for index, (text, score) in enumerate(hypotheses or [("", 0.0)]):
        if _is_possible(-score, "hypothesis", index):
            words = tuple(_text_words(text)) or (EPSILON,)
            scores[words] = float(np.logaddexp(scores.get(words, -math.inf), score))
    draft = _Draft(2)
    for words, score in scores.items():
        draft.add_words(0, 1, words, -score)
    return draft.finish(0, 1)


def from_text(text: str) -> Lattice:
    """The one path that spells `text`."""
    return from_words(_text_words(text))


def from_words(words: Sequence[str]) -> Lattice:
    """The one path through words that are already normalised."""
    labels = list(words) or [EPSILON]
    sources = np.arange(len(labels), dtype=np.int32)
    return Lattice(sources, sources + np.int32(1), labels, np.zeros(len(labels)), len(labels) + 1)
