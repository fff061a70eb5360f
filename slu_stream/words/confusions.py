"""The words that a recogniser might take a stretch of sound for: near in sound, and common."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.words.phones import NOTHING, OTHER, differences
from slu_stream.words.sounds import pronounce

POOL = 24  # candidates kept for a stretch of sound
LONGEST_WORD = 11  # phonemes
SOUND_WEIGHT = 3.5  # nats for one whole phoneme of difference
FREQUENCY_WEIGHT = 0.62

_CODES = 256
_STEPS = 32  # to a nat

Steps = NDArray[np.int16]


class Candidates(NamedTuple):
    words: list[str]
    cumulative_weights: Sequence[float]


def _substitution_costs() -> Doubles:
    """Sounds outside ASCII are wholly unlike any other."""
    costs = 1 - np.eye(_CODES)
    costs[:128, :128] = differences()
    return costs


def _gap_costs() -> Doubles:
    gaps = differences()[NOTHING]
    return np.pad(gaps, (0, _CODES - len(gaps)), constant_values=gaps[OTHER])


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
        self._gaps = _in_steps(SOUND_WEIGHT * _gap_costs())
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
