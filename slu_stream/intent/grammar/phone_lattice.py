"""A lattice as the search takes it in: sounds, and costs that are nothing along the best path."""

import math
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Ints, Records, brief
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.beam_search import HEARD_ARC
from slu_stream.lattice import Lattice
from slu_stream.lattice.paths import cheapest_to_final
from slu_stream.lattice.weights import forward_backward
from slu_stream.words.normalise import SYMBOLS, UNKNOWN, has_digit
from slu_stream.words.numbers import is_amount_word
from slu_stream.words.readings import readings
from slu_stream.words.sounds import pronounce

MAX_SOUNDS = 2000  # longer speech is no command, and is left to the network

_UNKNOWN_SOUNDS = "?????"  # as many as a common word has, and none that a template can match

# A spelling is a run of 32-bit numbers: these, and then the word's sounds.
LENGTH, WORD, IS_AMOUNT, IS_WRITTEN, HEAD = range(5)


class PhoneLattice(NamedTuple):
    arcs: Records  # of HEARD_ARC
    sounds: Ints  # the spellings, into which the arcs point
    words: list[str]  # of the arcs


class Hearing(NamedTuple):
    heard: PhoneLattice
    certainty: float  # the best path's share of the weight
    unexplained: float  # the cost of taking every word as free text
    written: list[int]  # the arcs whose words may be said in other ways: digits, signs and apostrophes


def hear(lattice: Lattice, language: str, config: DecodingConfig) -> Hearing | None:
    if len(lattice) > MAX_SOUNDS or sum(map(len, lattice.words)) > 2 * MAX_SOUNDS:
        return None
    sounds = np.frombuffer(bytearray().join(map(speller(language), lattice.words)), np.int32)
    if len(sounds) - HEAD * len(lattice) > MAX_SOUNDS:
        return None
    weights = config.recogniser, config.near, config.far, config.in_free_text
    arcs, best, unexplained, written = _weigh(
        lattice.sources, lattice.targets, lattice.costs, sounds, *weights, config.free_sound, config.shortfall
    )
    return Hearing(PhoneLattice(arcs, sounds, lattice.words), math.exp(-best), unexplained, written)


@cache
def speller(language: str) -> Callable[[str], bytes]:
    @lru_cache(maxsize=16_384)
    def spell(word: str) -> bytes:
        sounds = _UNKNOWN_SOUNDS if word == UNKNOWN else word and (pronounce([word], language) or "?")
        is_amount = word not in ("", UNKNOWN) and is_amount_word(word, language)
        is_written = has_digit(word) or word in SYMBOLS or bool(readings(word, language))
        number = zlib.crc32(word.encode(errors="replace")) >> 1
        return np.array([len(sounds), number, is_amount, is_written, *map(ord, sounds)], np.int32).tobytes()

    return spell


@brief
def _weigh(
    sources: Ints,
    targets: Ints,
    costs: Doubles,
    sounds: Ints,
    recogniser: float,
    near: float,
    far: float,
    in_free_text: float,
    free_sound: float,
    shortfall: float,
) -> tuple[Records, float, float, list[int]]:
    arcs, written, at = np.empty(len(costs), HEARD_ARC), [0][:0], 0
    for number in range(len(arcs)):
        arc = arcs[number]
        arc.source, arc.target, arc.first_sound = sources[number], targets[number], at + HEAD
        arc.length, arc.word, arc.is_amount = sounds[at + LENGTH], sounds[at + WORD], sounds[at + IS_AMOUNT]
        if sounds[at + IS_WRITTEN]:
            written.append(number)
        at += HEAD + arc.length

    _, entering, leaving = forward_backward(sources, targets, costs)
    remaining, times = cheapest_to_final(sources, targets, -leaving), _times(arcs, entering)
    for number in range(len(arcs)):
        arc = arcs[number]
        detour = remaining[arc.target] - leaving[number] - remaining[arc.source]
        arc.cost = recogniser * detour + far * max(detour - near, 0.0)
        arc.free_cost = free_sound * (times[arc.target] - times[arc.source])
        arc.text_cost = in_free_text * detour
        arc.shortfall = shortfall * max(arc.free_cost - free_sound * arc.length, 0.0)
    return arcs, remaining[0], free_sound * times[-1], written


@brief
def _times(arcs: Records, log_shares: Doubles) -> Doubles:
    """The mean count of sounds before each state. Charged by it, free text favours no short word."""
    times, earliest = np.zeros(arcs[-1].target + 1), np.zeros(arcs[-1].target + 1)
    for number in range(len(arcs)):
        source, target = arcs[number].source, arcs[number].target
        times[source] = max(times[source], earliest[source])
        times[target] += math.exp(log_shares[number]) * (times[source] + arcs[number].length)
        earliest[target] = max(earliest[target], times[source])
    times[-1] = max(times[-1], earliest[-1])
    return times
