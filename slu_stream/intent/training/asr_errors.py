"""Simulated recogniser lattices, so that a model trained on sentences alone has met recognition errors.

Each spoken word gets a margin: the log odds by which it beats its best rival. Rare words, the ends of the
sentence and a bad recording lower it. Further rivals follow at random distances until the beam is reached.
"""

import math
import random
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np

from slu_stream.lattice import Lattice, from_words
from slu_stream.lattice.structure import EPSILON, connect_and_sort
from slu_stream.words.confusions import Candidates, Confusions
from slu_stream.words.languages import Words, base_language
from slu_stream.words.sounds import common_words, log_frequency, pronounce

# Set so that errors and posteriors resemble those of PocketSphinx (about 22% of words wrong).
BEAM = 7.0
LOST_BELOW = -3.0  # a word whose margin is lower is missing from the lattice
FIRST_GAP, LAST_GAP = 2.0, 0.6  # mean cost from one rival to the next: they crowd towards the beam's edge
WORD_SPREAD = 4.2
RECORDING_SPREAD = 2.0
CARRY_OVER = 0.3  # trouble with one word spills into the next
EDGE_PENALTY = 1.0
MARGIN_BY_LOG_FREQUENCY = ((-15.0, -12.5, -11.0, -8.0, -5.0), (-3.5, 1.2, 4.3, 4.8, 5.9))
VOCABULARY_FLOOR = -12.3  # about the 9,000 commonest words

JOINT_SHARE, MERGE_SHARE = 0.3, 0.3  # of close rivals, those that span two words; of these, the merged
SPLIT_SHARE, DROP_SHARE, INSERT_SHARE = 0.27, 0.03, 0.03  # of the rivals of one word
CLOSE = 2.5
STOCK, RESTOCK_SHARE = 64, 0.1

_NOISES = ("@", "D@", "t@", "@n", "it", "I", "R")  # what a breath or a click is taken for
_CACHED = 100_000
_LONGEST_SOUND = 40


class AsrErrorSimulator:
    """Turns sentences into lattices with sound-alike, split, merged, dropped and inserted words.

    English rivals are common English words. In other languages they are misspellings and words of
    `vocabulary`, which is all the words of the training sentences, repeats included.
    """

    def __init__(self, language: str = "en", vocabulary: Iterable[str] = ()) -> None:
        self._language = base_language(language)
        if self._language == "en":
            frequencies = {word: log_frequency(word) for word in common_words(VOCABULARY_FLOOR)}
        else:
            frequencies = {word: math.log(count) for word, count in Counter(vocabulary).items()}
        self._confusions = Confusions(frequencies, self._language)
        self._candidates = lru_cache(_CACHED)(self._find_candidates)
        self._margin = lru_cache(_CACHED)(self._usual_margin)
        self._stock: Callable[[str], list[Words]] = lru_cache(_CACHED)(lambda _: [])

    def mishear(self, words: Sequence[str], rng: random.Random) -> Lattice:
        """What a recogniser might make of the normalised words."""
        if not words:
            return from_words(words)
        arcs = _Arcs(len(words))
        last = len(words) - 1
        recording, trouble = rng.gauss(0, RECORDING_SPREAD), 0.0
        for place, word in enumerate(words):
            trouble = CARRY_OVER * trouble + rng.gauss(0, WORD_SPREAD)
            margin = self._margin(word) + recording + trouble - EDGE_PENALTY * (place in (0, last))
            has_rival = False
            cost, best, gap = margin, min(margin, 0), FIRST_GAP
            while cost < best + BEAM:
                # Hearing two words anew is dear, so it is kept for rivals that matter.
                if last and cost < best + CLOSE and rng.random() < JOINT_SHARE:
                    left = min(max(place - (rng.random() < 0.5), 0), last - 1)
                    arcs.add(left, left + 2, self._joint_rival(words[left], words[left + 1], rng), cost)
                elif (heard := self._rival(word, rng)) and (last or heard[0]):
                    arcs.add(place, place + 1, heard, cost)
                    has_rival = True
                cost, gap = cost + gap * rng.expovariate(1), max(0.7 * gap, LAST_GAP)
            if margin > LOST_BELOW or not has_rival:
                arcs.add(place, place + 1, (word,), 0.0)
        return arcs.finish()

    def _rival(self, word: str, rng: random.Random) -> Words:
        """Once a word has a stock of rivals, most are taken from it."""
        stock = self._stock(word)
        number = int(rng.random() * STOCK)
        if number >= len(stock):
            stock.append(self._new_rival(word, rng))
            return stock[-1]
        if rng.random() < RESTOCK_SHARE:
            stock[number] = self._new_rival(word, rng)
        return stock[number]

    def _new_rival(self, word: str, rng: random.Random) -> Words:
        sounds, kind = self._sounds(word), rng.random()
        if kind < DROP_SHARE and len(sounds) <= 3:
            return (EPSILON,)
        if DROP_SHARE <= kind < DROP_SHARE + INSERT_SHARE:
            noise = self._hear([rng.choice(_NOISES if self._language == "en" else "aeo")], rng)
            return (*noise, word) if rng.random() < 0.5 else (word, *noise)
        # A long word has few neighbours of its own size.
        if (kind > 1 - SPLIT_SHARE and len(sounds) > 2) or len(sounds) * rng.random() > 5:
            return self._hear(_cut(sounds, rng), rng)
        return self._hear([sounds], rng, word)

    def _joint_rival(self, first: str, second: str, rng: random.Random) -> Words:
        """Two words heard as one, or with the gap between them in another place."""
        both, cut = self._sounds(first) + self._sounds(second), len(self._sounds(first))
        if len(both) <= 9 and rng.random() < MERGE_SHARE:
            return self._hear([both], rng)
        cut += 1 if cut < 2 or rng.random() < 0.5 else -1
        return self._hear([both[:cut], both[cut:]], rng)

    def _hear(self, pieces: list[str], rng: random.Random, excluded: str = "") -> Words:
        """A word for each piece of sound."""
        pools = [self._candidates(sounds, excluded) for sounds in pieces if sounds]
        return tuple(words[bisect(weights, rng.random() * weights[-1])] for words, weights in pools if words)

    def _sounds(self, word: str) -> str:
        return pronounce([word], self._language)[:_LONGEST_SOUND]

    def _usual_margin(self, word: str) -> float:
        known = self._language == "en" and word[:1].isalpha()
        return float(np.interp(log_frequency(word) if known else -8.0, *MARGIN_BY_LOG_FREQUENCY))

    def _find_candidates(self, sounds: str, excluded: str) -> Candidates:
        if self._language == "en":
            return self._confusions.candidates(sounds, excluded)
        # A small vocabulary has no close word for most sounds, so misspellings fill the pool.
        near = self._confusions.candidates(sounds, excluded).words[:3]
        words = [word for word in near if abs(len(word) - len(sounds)) <= 2] + _misspellings(sounds)
        words = [word for word in dict.fromkeys(words) if word and word != excluded]
        return Candidates(words, [float(rank) for rank in range(1, len(words) + 1)])


def _cut(sounds: str, rng: random.Random) -> list[str]:
    """Two pieces, or three of a long word, cut near the middle. A sound at a cut may go to both sides."""
    if len(sounds) >= 8 and rng.random() < 0.5:
        third = len(sounds) // 3
        return [sounds[:third], sounds[third:-third], sounds[-third:]]
    middle = len(sounds) // 2 + (rng.random() < 0.5)
    return [sounds[:middle], sounds[middle - (len(sounds) <= 4) :]]


_LOOKALIKES = str.maketrans("aeiouybpdtgkfvszmnlr", "oieuoipbtdkgvfzsnmrl")


def _misspellings(letters: str) -> list[str]:
    swaps = [letters[:n] + letters[n].translate(_LOOKALIKES) + letters[n + 1 :] for n in range(len(letters))]
    return [letters, letters[:-1], letters[1:], *(letters + ending for ending in "ens"), *swaps]


class _Arcs:
    """A lattice under construction. State n lies before spoken word n; further states follow them."""

    def __init__(self, word_count: int) -> None:
        self._final = self._last_state = word_count
        self._rows: list[tuple[int, int, str, float]] = []
        self._added: set[tuple[int, int, Words]] = set()

    def add(self, start: int, end: int, heard: Words, cost: float) -> None:
        key = (start, end, heard)
        if not heard or key in self._added:
            return
        self._added.add(key)
        for word in heard[:-1]:
            self._last_state += 1
            self._rows.append((start, self._last_state, word, cost))
            start, cost = self._last_state, 0.0
        self._rows.append((start, end, heard[-1], cost))

    def finish(self) -> Lattice:
        sources, targets, words, costs = zip(*self._rows, strict=True)
        ends = np.array(sources, np.int32), np.array(targets, np.int32)
        return connect_and_sort(*ends, list(words), np.array(costs), 0, self._final)
