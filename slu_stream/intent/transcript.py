"""A lattice seen from its best path: how sure each word is, and new lattices made of its stretches."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import compress

from rapidfuzz.distance import Levenshtein

from slu_stream.lattice import Lattice, best_paths, from_nbest, posteriors
from slu_stream.words.languages import Words

_RIVAL_PATHS = 8

Piece = int | str  # a place on the best path, or a word to put in


class Transcript:
    def __init__(self, lattice: Lattice) -> None:
        self._lattice = lattice
        self.words, self.cost = best_paths(lattice, 1)[0]  # the cost is -ln of the path's share
        self.certainty = math.exp(-self.cost)

    def posterior(self, word: str) -> float:
        """How likely it is that the word was said, at any place."""
        if not self.cost:
            return float(word in self.words)
        return min(sum(compress(self._posteriors, map(word.__eq__, self._lattice.words))), 1.0)

    def variants(self, pieces: Iterable[Piece]) -> list[tuple[Words, float]]:
        """The pieces as each of the best paths has them, with that path's log share."""
        pieces = list(pieces)
        return [
            (
                tuple(word for each in pieces for word in ((each,) if isinstance(each, str) else own[each])),
                -cost,
            )
            for own, cost in self._aligned
        ]

    def splice(self, pieces: Iterable[Piece]) -> Lattice:
        return from_nbest([(" ".join(words), score) for words, score in self.variants(pieces)])

    @cached_property
    def _posteriors(self) -> list[float]:
        return list(posteriors(self._lattice).tolist())

    @cached_property
    def _aligned(self) -> list[tuple[list[list[str]], float]]:
        """For each good path, its words at each place of the best one. An extra word joins the next."""
        aligned = []
        for words, cost in best_paths(self._lattice, _RIVAL_PATHS):
            places: list[list[str]] = [[] for _ in self.words]
            for block in Levenshtein.opcodes(self.words, words):
                for offset, word in enumerate(words[block.dest_start : block.dest_end]):
                    place = block.src_start + offset * (block.tag != "insert")
                    places[min(place, len(places) - 1)].append(word)
            aligned.append((places, cost))
        return aligned
