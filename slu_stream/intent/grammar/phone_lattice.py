"""A lattice as the search takes it in: sounds, and costs that are nothing along the best path."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.beam_search import PhoneLattice
from slu_stream.lattice import Lattice
from slu_stream.lattice.weights import forward_backward
from slu_stream.words.numbers import is_amount_word
from slu_stream.words.sounds import pronounce

MAX_SOUNDS = 2000  # longer speech is no command, and is left to the network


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
    lengths = np.array([0, *(len(sounds) for sounds, _ in spoken)], np.int32)
    _, entering, leaving = forward_backward(lattice.sources, lattice.targets, lattice.costs)
    detours, best = _push_weights(lattice.sources, lattice.targets, -leaving)
    times = config.free_sound * _times(lattice.sources, lattice.targets, np.exp(entering), lengths[1:])
    free_costs = times[lattice.targets] - times[lattice.sources]
    numbers: dict[str, int] = {}
    heard = PhoneLattice(
        lattice.sources,
        lattice.targets,
        config.recogniser * detours + config.far * np.maximum(detours - config.near, 0),
        np.array([numbers.setdefault(word, len(numbers)) for word in lattice.words], np.int32),
        np.array([is_amount for _, is_amount in spoken]),
        free_costs,
        config.in_free_text * detours,
        config.shortfall * np.maximum(free_costs - config.free_sound * lengths[1:], 0),
        lengths.cumsum(dtype=np.int32),
        np.array([ord(sound) for sounds, _ in spoken for sound in sounds], np.int32),
    )
    return Hearing(heard, math.exp(-best), times.item(-1))


@lru_cache(maxsize=4096)
def _spoken(word: str, language: str) -> tuple[str, bool]:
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
