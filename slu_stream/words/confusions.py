"""The words that a recogniser might take a stretch of sound for: near in sound, and common."""

import math
from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.words.sounds import pronounce

POOL = 24  # candidates kept for a stretch of sound
LONGEST_WORD = 11  # phonemes
SOUND_WEIGHT = 3.5  # nats for one whole phoneme of difference
FREQUENCY_WEIGHT = 0.62

# Consonants by manner, each from the lips to the throat, the voiceless before the voiced.
_MANNERS = ("pb td kg", "fv TD sz SZ h", "Cj", "m n N", "w l r y")
# Vowels by where they start in the mouth: (front to back, high to low).
_VOWELS = {
    "Y": (0, 0), "i": (0.5, 0.7), "E": (0, 1), "e": (0.5, 1.8), "A": (0.5, 2.7), "@": (1.3, 1.5),
    "R": (1.5, 1.2), "I": (1.2, 2.7), "W": (1.6, 2.7), "a": (2, 2.7), "o": (2.5, 2.2), "Q": (2.5, 1.8),
    "O": (2.5, 1.3), "U": (2, 0.7), "u": (2.2, 0),
}  # fmt: skip
_AKIN = ("Rr", "Yy", "uw", "Ol", "CS", "jZ", "Ct", "jd", "Dd", "vb", "Tt", "fp")
_EASILY_LOST = "@itdhDnlrszpk"
_CODES = 256
_STEPS = 32  # to a nat

Steps = NDArray[np.int16]


class Candidates(NamedTuple):
    words: list[str]
    cumulative_weights: Sequence[float]


def _substitution_costs() -> Doubles:
    costs = np.ones((_CODES, _CODES))
    for manner in _MANNERS:
        places = {sound: place for place, sounds in enumerate(manner.split()) for sound in sounds}
        for a, here in places.items():
            for b, there in places.items():
                costs[ord(a), ord(b)] = 0.35 if here == there else 0.55
    for a, point in _VOWELS.items():
        for b, other in _VOWELS.items():
            costs[ord(a), ord(b)] = 0.2 + 0.2 * math.dist(point, other)
    for a, b in map(tuple, _AKIN):
        costs[ord(a), ord(b)] = costs[ord(b), ord(a)] = 0.5
    np.fill_diagonal(costs, 0)
    return costs


def _encode(sounds: str) -> Ints:
    return np.array([code if code < 128 else 128 + code % 128 for code in map(ord, sounds)], np.int32)


class Confusions:
    """Ranks a vocabulary against stretches of sound, by a weighted edit distance and by frequency.

    All words are aligned at once, a word to a column, in small integers that suit vector instructions.
    """

    def __init__(self, log_frequencies: Mapping[str, float], language: str) -> None:
        spoken = {word: pronounce([word], language) for word in sorted(log_frequencies)}
        self._words = [word for word, sounds in spoken.items() if 0 < len(sounds) <= LONGEST_WORD]
        priors = [-FREQUENCY_WEIGHT * log_frequencies[word] for word in self._words]
        self._priors = _in_steps(np.array(priors))
        self._lengths = np.array([len(spoken[word]) for word in self._words], np.int32)
        padded = "".join(spoken[word].ljust(LONGEST_WORD) for word in self._words)
        self._sounds = np.ascontiguousarray(_encode(padded).reshape(-1, LONGEST_WORD).T)
        self._substitutions = _in_steps(SOUND_WEIGHT * _substitution_costs())
        gaps = np.full(_CODES, 0.85)
        gaps[_encode(_EASILY_LOST)] = 0.6
        self._gaps = _in_steps(SOUND_WEIGHT * gaps)
        self._skips = self._gaps[self._sounds]
        self._unheard = np.pad(self._skips, ((1, 0), (0, 0))).cumsum(axis=0, dtype=np.int16)
        self._swaps: dict[int, Steps] = {}

    def candidates(self, sounds: str, excluded: str = "") -> Candidates:
        """The likeliest words for `sounds`, best first."""
        table = self._unheard
        for code in _encode(sounds[: 2 * LONGEST_WORD]).tolist():
            if code not in self._swaps:
                self._swaps[code] = self._substitutions[code][self._sounds]
            table = _advance(table, self._swaps[code], self._skips, self._gaps[code])
        found, costs = _cheapest(table, self._lengths, self._priors)
        words, weights = [self._words[word] for word in found.tolist()], np.exp(costs / -_STEPS).tolist()
        if excluded in words:
            del weights[words.index(excluded)]
            words.remove(excluded)
        return Candidates(words, array("d", accumulate(weights)))


def _in_steps(nats: Doubles) -> Steps:
    return np.rint(nats * _STEPS).astype(np.int16)


@compiled
def _advance(old: Steps, swaps: Steps, skips: Steps, gap: np.int16) -> Steps:
    """Takes in one more heard sound. Entry `[n, word]` is the distance to the word's first n sounds."""
    new = np.empty_like(old)
    for word in range(old.shape[1]):
        new[0, word] = old[0, word] + gap
    for n in range(len(swaps)):
        _fill_row(new[n + 1], old[n + 1], gap, old[n], swaps[n], new[n], skips[n])
    return new


@compiled
def _fill_row(
    row: Steps, left: Steps, gap: np.int16, corner: Steps, swap: Steps, up: Steps, skip: Steps
) -> None:
    """Apart from `_advance`, because the compiler does not vectorise it as an inner loop."""
    for n in range(len(row)):
        row[n] = min(np.int16(left[n] + gap), np.int16(corner[n] + swap[n]), np.int16(up[n] + skip[n]))


@compiled
def _cheapest(table: Steps, lengths: Ints, priors: Steps) -> tuple[Ints, Doubles]:
    found = np.full(POOL, -1, np.int32)
    costs = np.full(POOL, np.inf)
    for word in range(len(priors)):
        cost = table[lengths[word], word] + priors[word]
        if cost < costs[-1]:
            rank = POOL - 1
            while rank and costs[rank - 1] > cost:
                found[rank], costs[rank] = found[rank - 1], costs[rank - 1]
                rank -= 1
            found[rank], costs[rank] = word, cost
    return found[found >= 0], costs[found >= 0]
