"""Choosing among the paths of a lattice and their readings together."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from slu_stream.lattice import Lattice
from slu_stream.qa.corpus import MAX_WORDS
from slu_stream.qa.doubt import unexplained
from slu_stream.qa.graph.hearing import Hearing, hearings
from slu_stream.qa.lexicon.english import FUNCTION_TAGS, likely_tags
from slu_stream.qa.lexicon.links import Lexicon
from slu_stream.qa.reader import Reader, Reading
from slu_stream.qa.syntax.tokens import Token

PATHS = 12
MAX_DECODED = 4
SOUND = 20.0  # what a wholly unlike sound costs, in the lattice's units
PHRASING = 1.0
DOUBT = 6.0  # for each word that the reading leaves unexplained
READING = 0.3
MARGIN = 4.0
SECOND_THOUGHTS = 1.0
"""How much worse a reading may score and still be preferred for explaining every word."""

WordPairs = dict[str, dict[str, float]]


class Understanding(NamedTuple):
    words: tuple[str, ...]
    reading: Reading | None
    doubts: list[str]
    """Words that the reading leaves unexplained. With any, or with no reading, the answer is unknown."""


def _symbols(tokens: Sequence[Token], lexicon: Lexicon) -> list[str]:
    """Words of the graph's vocabulary go by their tags, so that the pairs carry to any graph."""
    symbols = ["<s>"]
    for word, tag, _, _ in tokens:
        if tag or word in FUNCTION_TAGS:
            symbols.append(tag or word)
        elif lexicon.strength(word) >= 0.5:
            tags = likely_tags(word)
            symbols.append(max(tags, key=tags.__getitem__))
        else:
            symbols.append(word if lexicon.is_filler(word) or lexicon.operators(word) else "<unknown>")
    return [*symbols, "</s>"]


def counted_pairs(counts: WordPairs, questions: Iterable[Sequence[Token]], lexicon: Lexicon) -> WordPairs:
    counts = {first: dict(following) for first, following in counts.items()}
    for tokens in questions:
        for first, second in pairwise(_symbols(tokens, lexicon)):
            following = counts.setdefault(first, {})
            following[second] = following.get(second, 0) + 1
    return counts


class Listener:
    def __init__(self, reader: Reader, word_pairs: Mapping[str, Mapping[str, float]]) -> None:
        self._reader, self._pairs = reader, word_pairs
        self._totals = {first: sum(following.values()) for first, following in word_pairs.items()}
        self._everything = sum(self._totals.values()) + 1

    def hear(self, lattice: Lattice) -> list[tuple[float, Hearing]]:
        """The word sequences worth decoding, with their costs by sound and phrasing, cheapest first."""
        heard = hearings(lattice, self._reader.graph.names, PATHS)
        if not heard[1:] or not 0 < len(heard[0].words) <= MAX_WORDS:
            return [(0.0, heard[0])]
        return sorted((self._cost(h), h) for h in heard if 0 < len(h.words) <= MAX_WORDS)[:MAX_DECODED]

    def understand(self, heard: Sequence[tuple[float, Hearing]]) -> Understanding:
        found: list[tuple[float, int, Understanding]] = []
        for cost, hearing in heard:
            if found and cost > min(found)[0]:
                break
            understanding = self.read(hearing.words)
            doubts = len(understanding.doubts) if understanding.reading else 2
            found.append((cost + DOUBT * doubts, len(found), understanding))
        return min(found)[2]

    def read(self, words: tuple[str, ...]) -> Understanding:
        readings = self._reader.read(self._reader.analyse(words)) if len(words) <= MAX_WORDS else []
        first = None
        for reading in self._reader.executed(readings):
            if first and first.reading and reading.score < first.reading.score - SECOND_THOUGHTS:
                break
            understanding = Understanding(words, reading, unexplained(reading, self._reader))
            if not understanding.doubts:
                return understanding
            first = first or understanding
        return first or Understanding(words, None, [])

    def _cost(self, hearing: Hearing) -> float:
        phrasing = min(map(self._surprise, self._reader.tokenise(hearing.words)))
        return hearing.cost + SOUND * hearing.distance + PHRASING * phrasing

    def _surprise(self, tokens: Sequence[Token]) -> float:
        """-ln of the question's probability by Witten-Bell bigrams."""
        total = 0.0
        for first, second in pairwise(_symbols(tokens, self._reader.lexicon)):
            following = self._pairs.get(first, {})
            alone = (self._totals.get("<s>" if second == "</s>" else second, 0) + 10) / self._everything
            kinds = len(following) + 1
            total -= math.log(
                (following.get(second, 0) + kinds * alone) / (self._totals.get(first, 0) + kinds)
            )
        return total
