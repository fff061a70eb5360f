"""Lattices from what callers send: arcs, n-best lists and text. All checking happens here."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, brief
from slu_stream.errors import InputError, TooLargeError
from slu_stream.lattice.paths import best_paths
from slu_stream.lattice.structure import EPSILON, Lattice, connect_and_sort
from slu_stream.lattice.structure import Arc as Arc
from slu_stream.words.normalise import MAY_BE_MEANT, is_meant, normalise, unsigned

MAX_ARCS = 50_000
MAX_STATES = 20_000
MAX_HYPOTHESES = 1_000
MAX_TEXT_WORDS = 2_000
MAX_WORD_CHARACTERS = 200
MAX_TEXT_CHARACTERS = 40_000
MAX_VOCABULARY = 100_000  # characters
MAX_COST = 1e100  # far above any recogniser's "log of zero", and no sum of such costs overflows


class Limits(NamedTuple):
    arcs: int
    states: int
    characters: int = MAX_VOCABULARY  # of different labels, each of which is normalised


REQUEST_LIMITS = Limits(MAX_ARCS, MAX_STATES)


def check_limit(found: int, limit: int, things: str) -> None:
    if found > limit:
        raise TooLargeError(f"{found:,} {things}; the limit is {limit:,}")


def is_short(lattice: Lattice) -> bool:
    """Whether its best path would pass as a text."""
    try:
        check_length(lattice)
    except TooLargeError:
        return False
    return True


def check_length(lattice: Lattice) -> None:
    """Pruning keeps the best path whole, so the limits of a text hold for it."""
    if lattice.state_count * (MAX_WORD_CHARACTERS + 1) > MAX_TEXT_CHARACTERS:
        best = best_paths(lattice, 1)[0]
        check_limit(len(best.words), MAX_TEXT_WORDS, "words on the best path")
        check_limit(sum(map(len, best.words)), MAX_TEXT_CHARACTERS, "characters on the best path")


def _checked_costs(costs: Sequence[float], place: str, numbers: Sequence[int] | None = None) -> Doubles:
    """Infinity is a weight of zero. NaN and minus infinity are no weight at all."""
    array = np.array(costs, np.float64)
    if (index := _first_bad_cost(array)) >= 0:
        kind = "NaN" if math.isnan(array[index]) else "out of range"
        raise InputError(f"the score of {place} {numbers[index] if numbers else index} is {kind}")
    return array


@brief
def _first_bad_cost(costs: Doubles) -> int:
    for index in range(len(costs)):
        if not (abs(costs[index]) <= MAX_COST or costs[index] == np.inf):
            return index
    return -1


@lru_cache(maxsize=8192)
def _normal_label(label: str) -> str:
    check_limit(len(label), MAX_WORD_CHARACTERS, "characters in a word")
    return " ".join(normalise(label))


def _normal_labels(labels: Sequence[str], limits: Limits) -> list[str]:
    if len(labels) * MAX_WORD_CHARACTERS <= limits.characters:
        return list(map(_normal_label, labels))
    distinct = dict.fromkeys(labels)  # there may be more than the cache holds
    check_limit(sum(map(len, distinct)), limits.characters, "characters of different words")
    return list(map({label: _normal_label(label) for label in distinct}.__getitem__, labels))


def _text_words(text: str) -> list[str]:
    check_limit(len(text), MAX_TEXT_CHARACTERS, "characters of text")
    words = normalise(text)
    check_limit(len(words), MAX_TEXT_WORDS, "words of text")
    check_limit(max(map(len, words), default=0), MAX_WORD_CHARACTERS, "characters in a word")
    return words


def _assemble(
    sources: list[int],
    targets: list[int],
    labels: list[str],
    costs: Doubles,
    final: int,
    limits: Limits,
    written: Sequence[Arc],
) -> Lattice:
    """From arcs between densely numbered states, the start being 0. A label may hold several words."""
    if spaces := "".join(labels).count(" "):
        check_limit(
            len(labels) + spaces, limits.arcs + limits.states, "words"
        )  # the margin is for joining finals
        costs = np.append(costs, np.zeros(spaces))
        spare = count(max(*sources, *targets, final) + 1)
        for arc in range(len(labels)):
            labels[arc], *rest = labels[arc].split(" ")
            if rest:
                between = list(islice(spare, len(rest)))
                labels += rest
                sources += between
                targets += [*between[1:], targets[arc]]
                targets[arc] = between[0]
    return connect_and_sort(
        np.array(sources, np.int32), np.array(targets, np.int32), labels, costs, 0, final, written
    )


def _restore_meant(sources: list[int], targets: list[int], labels: Sequence[str], words: list[str]) -> None:
    """Puts back each hesitation that an arc beside it shows to be a word."""
    neighbours = {word for before, after in MAY_BE_MEANT.values() for word in before | after}
    entering = {target: word for target, word in zip(targets, words, strict=True) if word in neighbours}
    leaving = {source: word for source, word in zip(sources, words, strict=True) if word in neighbours}
    for arc, label in enumerate(labels):
        if is_meant(entering.get(sources[arc], ""), label, leaving.get(targets[arc], "")):
            words[arc] = label


def from_arcs(
    arcs: Sequence[Arc],
    finals: Sequence[tuple[int, float]] | None = None,
    start: int = 0,
    limits: Limits = REQUEST_LIMITS,
) -> Lattice:
    """A lattice from `(source, target, word, cost)` arcs whose states are any integers.

    `finals` are `(state, cost)` pairs, by default the states that no arc leaves.
    """
    if not arcs:
        return from_words([])
    check_limit(len(arcs), limits.arcs, "arcs")
    # zip(*arcs) would make an iterator for each arc, and so set off the collector many times.
    origins, ends, labels, arc_costs = (list(map(itemgetter(column), arcs)) for column in range(4))
    numbers = dict(zip(dict.fromkeys((start, *origins, *ends)), count()))
    check_limit(len(numbers), limits.states, "states")
    if start not in origins and start not in ends:
        raise InputError(f"the lattice has no path to a final state: no arc leaves the start, state {start}")
    if finals is None:
        finals = [(state, 0.0) for state in sorted(numbers.keys() - set(origins))]
    check_limit(len(finals), limits.states, "final states")
    sources, targets = list(map(numbers.__getitem__, origins)), list(map(numbers.__getitem__, ends))
    words, costs = _normal_labels(labels, limits), _checked_costs(arc_costs, "arc")
    if EPSILON in words and not MAY_BE_MEANT.keys().isdisjoint(labels):
        _restore_meant(sources, targets, labels, words)

    if len(finals) == 1 and numbers.get(finals[0][0]) and abs(finals[0][1]) <= MAX_COST:
        # A lone final's cost is on every path alike, so it changes no posterior.
        return _assemble(sources, targets, words, costs, numbers[finals[0][0]], limits, arcs)
    finals = [(state, cost) for state, cost in finals if state in numbers]
    states = [state for state, _ in finals]
    costs = np.append(costs, _checked_costs([cost for _, cost in finals], "final state", states))
    sources += [numbers[state] for state in states]
    targets += [len(numbers)] * len(states)
    return _assemble(sources, targets, words + [EPSILON] * len(states), costs, len(numbers), limits, arcs)


def from_nbest(hypotheses: Sequence[tuple[str, float]]) -> Lattice:
    """Parallel paths from `(text, log score)` pairs. Texts that normalise alike add their weights."""
    if not hypotheses:
        return from_words([])
    check_limit(len(hypotheses), MAX_HYPOTHESES, "hypotheses")
    check_limit(sum(len(text) for text, _ in hypotheses), 10 * MAX_TEXT_CHARACTERS, "characters of text")
    costs = _checked_costs([-score for _, score in hypotheses], "hypothesis").tolist()
    merged: dict[str, float] = {}
    for (text, _), cost in zip(hypotheses, costs, strict=True):
        label = " ".join(_text_words(text))
        merged[label] = -np.logaddexp(-merged[label], -cost) if label in merged else cost
    merged_costs = np.array(list(merged.values()))
    written = [(0, 1, text, -score) for text, score in hypotheses]
    return _assemble(
        [0] * len(merged), [1] * len(merged), list(merged), merged_costs, 1, REQUEST_LIMITS, written
    )


def from_text(text: str) -> Lattice:
    """The one path that spells `text`."""
    return from_words(_text_words(text), [(0, 1, text, 0.0)])


def from_words(words: Sequence[str], written: Sequence[Arc] = ()) -> Lattice:
    """The one path through words that are already normalised."""
    labels = list(words) or [EPSILON]
    sources = np.arange(len(labels), dtype=np.int32)
    return Lattice(sources, sources + np.int32(1), labels, np.zeros(len(labels)), len(labels) + 1, written)


def without_signs(lattice: Lattice) -> Lattice:
    """With the words that `plain_words` would give."""
    words = list(map(unsigned, lattice.words))
    return lattice if words == lattice.words else replace(lattice, words=words)
