"""A lattice as the search takes it in: sounds, and costs that are nothing along the best path."""

import math
from collections.abc import Iterator
from functools import lru_cache
from operator import add
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.beam_search import PhoneLattice
from slu_stream.lattice import Lattice
from slu_stream.lattice.structure import EPSILON
from slu_stream.lattice.weights import forward_backward
from slu_stream.words.languages import Words
from slu_stream.words.normalise import SYMBOLS, UNKNOWN, has_digit
from slu_stream.words.numbers import is_amount_word
from slu_stream.words.readings import readings, readings_of_pair
from slu_stream.words.sounds import pronounce

MAX_SOUNDS = 2000  # longer speech is no command, and is left to the network

_UNKNOWN_SOUNDS = "?????"  # as many as a common word has, and none that a template can match
_OTHER_FORM = 0.05  # nats for reading a written form another way; enough to break ties
_UNSAID = 5.0  # for leaving a sign unsaid
_IN_FREE_TEXT = 10.0  # for another form in free text, which is to stay as it was written


class _Step(NamedTuple):
    """An arc of a phone lattice. A state is one of the lattice's, or the nth within a reading of an arc."""

    source: tuple[int, int]
    target: tuple[int, int]
    word: str
    cost: float
    free_cost: float
    text_cost: float
    shortfall: float
    is_written: bool = False


class Hearing(NamedTuple):
    heard: PhoneLattice
    certainty: float  # the best path's share of the weight
    unexplained: float  # the cost of taking every word as free text


def hear(lattice: Lattice, language: str, config: DecodingConfig) -> Hearing | None:
    spoken, count = [], 0
    for word in lattice.words:
        spoken.append(_spoken(word, language))
        if (count := count + max(len(spoken[-1][0]), 1)) > MAX_SOUNDS:
            return None
    lengths = np.array([len(sounds) for sounds, _ in spoken], np.int32)
    _, entering, leaving = forward_backward(lattice.sources, lattice.targets, lattice.costs)
    detours, best = _push_weights(lattice.sources, lattice.targets, -leaving)
    times = config.free_sound * _times(lattice.sources, lattice.targets, np.exp(entering), lengths)
    free_costs = times[lattice.targets] - times[lattice.sources]
    heard = _phone_lattice(
        lattice.sources,
        lattice.targets,
        lattice.words,
        spoken,
        config.recogniser * detours + config.far * np.maximum(detours - config.near, 0),
        free_costs,
        config.in_free_text * detours,
        config.shortfall * np.maximum(free_costs - config.free_sound * lengths, 0),
    )
    return Hearing(heard, math.exp(-best), times.item(-1))


def add_spoken_forms(lattice: Lattice, heard: PhoneLattice, language: str) -> tuple[Lattice, PhoneLattice]:
    """Both again, with a path beside each written form for each way to read it: "6 45" beside "6:45".

    They are no rivals of it, so they come after `hear` has weighed the lattice, and take their arc's costs.
    The lattice that is returned only names the words of the arcs that the search takes.
    """
    arcs = lattice.arcs()
    numbered = {target for _, target, word, _ in arcs if has_digit(word)}
    others = [readings(word, language, after_number=source in numbered) for source, _, word, _ in arcs]
    added = sum(len(_spoken(word, language)[0]) for forms in others for form in forms for word in form)
    if not any(others) or added > MAX_SOUNDS:
        return lattice, heard
    rows = np.transpose([heard.costs, heard.free_costs, heard.text_costs, heard.shortfalls]).tolist()
    own = [_Step((arc[0], 0), (arc[1], 0), arc[2], *row) for arc, row in zip(arcs, rows, strict=True)]
    steps = [_among(step, forms, language) for step, forms in zip(own, others, strict=True)]
    for step, forms in [*zip(own, others, strict=True), *_pairs(own, language)]:
        for form in forms:
            steps += _beside(step, form or (EPSILON,), len(steps))
    steps.sort(key=lambda step: step.source)
    states = {state: number for number, state in enumerate(sorted({step.source for step in steps}))}
    sources = np.array([states[step.source] for step in steps], np.int32)
    targets = np.array([states.get(step.target, len(states)) for step in steps], np.int32)
    words = [step.word for step in steps]
    weights = np.array([step[3:7] for step in steps]).T.copy()
    # Amounts are read from the written words. Spelt-out ones would only crowd the beam with the same values.
    sounds = [
        (phones, is_amount and (step.is_written or has_digit(step.word)))
        for step in steps
        for phones, is_amount in [_spoken(step.word, language)]
    ]
    spoken = _phone_lattice(sources, targets, words, sounds, *weights)
    return Lattice(sources, targets, words, weights[0], len(states) + 1, lattice.written), spoken


def _among(step: _Step, forms: tuple[Words, ...], language: str) -> _Step:
    """A written word's own step, as it stands among its readings."""
    # In free text a sign costs nothing, so that leaving it out is never the cheaper way.
    free_cost = 0.0 if step.word in SYMBOLS else step.free_cost
    # The search keeps one of two paths with the same sounds. Only "6 45" can fill two slots, and not "6:45".
    parted = (form for form in forms if form[1:] and all(map(str.isdecimal, form)))
    is_behind = any(pronounce(form, language) == _spoken(step.word, language)[0] for form in parted)
    return step._replace(cost=step.cost + 2 * _OTHER_FORM * is_behind, free_cost=free_cost, is_written=True)


def _pairs(steps: list[_Step], language: str) -> Iterator[tuple[_Step, tuple[Words, ...]]]:
    """Two steps as one, where their words have readings together."""
    for first in (step for step in steps if has_digit(step.word)):
        for second in steps:
            if second.source == first.target and (
                forms := readings_of_pair(first.word, second.word, language)
            ):
                yield (
                    _Step(first.source, second.target, first.word, *map(add, first[3:7], second[3:7])),
                    forms,
                )


def _beside(own: _Step, words: Words, serial: int) -> Iterator[_Step]:
    """A path beside a step, which bears that step's costs. `serial` sets its states apart from all others."""
    states = [own.source, *((own.source[0], serial + place) for place in range(1, len(words))), own.target]
    # Free text may end or begin inside a word, at its apostrophe, but may not hold another form of it.
    marked = 1 if own.word.endswith(f"'{words[-1]}") and len(words[-1]) < len(words[0]) else 0
    cost, shortfall = own.cost + (_OTHER_FORM if words[0] else _UNSAID), own.shortfall
    for place, word in enumerate(words):
        text_cost = own.text_cost / len(words) + _IN_FREE_TEXT * (place == marked)
        yield _Step(
            states[place], states[place + 1], word, cost, own.free_cost / len(words), text_cost, shortfall
        )
        cost = shortfall = 0.0


def _phone_lattice(
    sources: Ints,
    targets: Ints,
    words: list[str],
    spoken: list[tuple[str, bool]],
    costs: Doubles,
    free_costs: Doubles,
    text_costs: Doubles,
    shortfalls: Doubles,
) -> PhoneLattice:
    numbers: dict[str, int] = {}
    return PhoneLattice(
        sources,
        targets,
        costs,
        np.array([numbers.setdefault(word, len(numbers)) for word in words], np.int32),
        np.array([is_amount for _, is_amount in spoken]),
        free_costs,
        text_costs,
        shortfalls,
        np.array([0, *(len(sounds) for sounds, _ in spoken)], np.int32).cumsum(dtype=np.int32),
        np.array([ord(sound) for sounds, _ in spoken for sound in sounds], np.int32),
    )


@lru_cache(maxsize=4096)
def _spoken(word: str, language: str) -> tuple[str, bool]:
    if word == UNKNOWN:
        return _UNKNOWN_SOUNDS, False
    return (pronounce([word], language) or "?", is_amount_word(word, language)) if word else ("", False)


@compiled
def _push_weights(sources: Ints, targets: Ints, costs: Doubles) -> tuple[Doubles, float]:
    """What each arc adds to the cheapest way on from its source, and the cost of the best path."""
    remaining = np.full(targets[-1] + 1, np.inf)
    remaining[-1] = 0.0
    for arc in range(len(costs) - 1, -1, -1):
        remaining[sources[arc]] = min(remaining[sources[arc]], costs[arc] + remaining[targets[arc]])
    return costs + remaining[targets] - remaining[sources], remaining[0]


@compiled
def _times(sources: Ints, targets: Ints, shares: Doubles, lengths: Ints) -> Doubles:
    """The mean count of sounds before each state. Charged by it, free text favours no short word."""
    times, earliest = np.zeros(targets[-1] + 1), np.zeros(targets[-1] + 1)
    for arc in range(len(sources)):
        source, target = sources[arc], targets[arc]
        times[source] = max(times[source], earliest[source])
        times[target] += shares[arc] * (times[source] + lengths[arc])
        earliest[target] = max(earliest[target], times[source])
    times[-1] = max(times[-1], earliest[-1])
    return times
