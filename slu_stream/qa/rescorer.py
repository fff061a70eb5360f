"""Choosing among the paths of a lattice and their readings together."""

import dataclasses
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from slu_stream.lattice import Lattice, best_paths, prune, without_signs
from slu_stream.lattice.paths import Hypothesis
from slu_stream.qa.abstain.judge import Judge, Verdict
from slu_stream.qa.english import FUNCTION_TAGS, likely_tags
from slu_stream.qa.linking.hearing import MAX_ARCS, Hearing, hearings, paths_through_names
from slu_stream.qa.linking.lexicon import GOOD, Lexicon
from slu_stream.qa.semantic_parser import MAX_WORDS, SemanticParser
from slu_stream.qa.syntax.tokens import Token, expanded
from slu_stream.words.numbers import read_number

PATHS = 15
MAX_DECODED = 5

# Costs, in the lattice's own unit of -ln probability.
UNEXPECTED = 3.0  # a word with no use in questions to this graph
REPAIR, SOUND = 4.0, 25.0  # to replace words by a name, and times how unlike it they sound
PHRASING = 0.5  # times the surprise of the word pairs
DOUBT = 3.0  # times -ln of the confidence in the answer

TEXT_DISTANCE = 0.15
"""Text that has no alternatives is repaired only by a name that sounds all but the same."""
_LEAST_CONFIDENCE = 0.03  # so that doubt alone cannot bend what was clearly heard

WordPairs = dict[str, dict[str, float]]


class Understanding(NamedTuple):
    words: tuple[str, ...]
    verdict: Verdict


def _symbols(tokens: Sequence[Token], lexicon: Lexicon) -> list[str]:
    """Words of the graph's vocabulary go by their tags, so that the pairs carry to any graph."""
    symbols = ["<s>"]
    for word, tag, *_ in tokens:
        if tag or word in FUNCTION_TAGS:
            symbols.append(tag or word)
        elif lexicon.strength(word) >= GOOD:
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
            following[second] = following.get(second, 0.0) + 1
    return counts


def _acoustic_cost(hearing: Hearing) -> float:
    return hearing.cost + (REPAIR + SOUND * hearing.distance if hearing.distance else 0.0)


class Rescorer:
    def __init__(
        self, parser: SemanticParser, judge: Judge, word_pairs: Mapping[str, Mapping[str, float]]
    ) -> None:
        self._parser, self._judge, self._pairs = parser, judge, word_pairs
        self._totals = {first: sum(following.values()) for first, following in word_pairs.items()}
        self._everything = sum(self._totals.values()) + 1

    def hear(self, lattice: Lattice) -> list[tuple[float, Hearing]]:
        """The word sequences worth decoding, with their costs by sound and phrasing, cheapest first."""
        lattice = without_signs(lattice)
        best = best_paths(lattice, 2)
        if not 0 < len(best[0].words) <= MAX_WORDS:
            return [(0.0, Hearing(best[0].words, 0.0))]
        if not best[1:]:
            heard = [h for h in hearings(lattice, self._parser.linker, PATHS) if h.distance <= TEXT_DISTANCE]
        else:
            heard = self._in_vocabulary(prune(lattice, MAX_ARCS), best[0])
        usable = [hearing for hearing in heard if 0 < len(hearing.words) <= MAX_WORDS]
        if not usable[1:]:
            return [(0.0, hearing) for hearing in usable or heard]
        # Phrasing only adds to a cost, so a hearing that is already too dear need not be tokenised.
        best_heard: list[tuple[float, Hearing]] = []
        for hearing in sorted(usable, key=_acoustic_cost):
            if len(best_heard) == MAX_DECODED and _acoustic_cost(hearing) > best_heard[-1][0]:
                break
            phrasing = min(map(self._surprise, self._parser.tokenise(hearing.words)))
            best_heard = sorted([*best_heard, (_acoustic_cost(hearing) + PHRASING * phrasing, hearing)])[
                :MAX_DECODED
            ]
        return best_heard

    def _in_vocabulary(self, lattice: Lattice, best: Hypothesis) -> list[Hearing]:
        """A general recogniser's best paths differ mostly in words that no question has, so look further."""
        names, lexicon = self._parser.linker, self._parser.lexicon
        in_names = {word for name in paths_through_names(lattice, names) for word in name.split()}
        known = {
            "",
            *in_names,
            *(word for word in set(lattice.words) if all(map(lexicon.is_expected, expanded([word])))),
        }
        penalties = np.array(
            [UNEXPECTED * (word not in known and read_number([word]) is None) for word in lattice.words]
        )
        return hearings(dataclasses.replace(lattice, costs=lattice.costs + penalties), names, PATHS)

    def understand(self, heard: Sequence[tuple[float, Hearing]]) -> Understanding:
        found: list[tuple[float, int, Understanding]] = []
        for cost, hearing in heard:
            if found and cost > min(found)[0]:
                break
            understanding = self.read(hearing.words)
            doubt = -math.log(max(understanding.verdict.confidence, _LEAST_CONFIDENCE))
            found.append((cost + DOUBT * doubt, len(found), understanding))
        return min(found)[2]

    def read(self, words: tuple[str, ...]) -> Understanding:
        parser = self._parser
        analyses = parser.analyse(words) if len(words) <= MAX_WORDS else []
        verdict = self._judge.judge(parser.read(analyses))
        if verdict.reading is None and analyses:
            strange = (word for word in analyses[0].question.content if not parser.lexicon.is_expected(word))
            verdict = Verdict(None, unknown_word=next(strange, None))
        return Understanding(words, verdict)

    def _surprise(self, tokens: Sequence[Token]) -> float:
        """-ln of the question's probability by Witten-Bell bigrams."""
        total = 0.0
        for first, second in pairwise(_symbols(tokens, self._parser.lexicon)):
            following = self._pairs.get(first, {})
            alone = (self._totals.get("<s>" if second == "</s>" else second, 0) + 10) / self._everything
            kinds = len(following) + 1
            total -= math.log(
                (following.get(second, 0) + kinds * alone) / (self._totals.get(first, 0) + kinds)
            )
        return total
