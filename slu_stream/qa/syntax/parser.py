"""Constituent parsing: the interface, and a probabilistic context-free grammar that fills it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple, Protocol

import numpy as np

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.qa.lexicon.english import FUNCTION_TAGS, likely_tags
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.treebank import NAME, NUMERAL, ROOT, Treebank, simplified
from slu_stream.qa.syntax.trees import Tree, tagged

_GLUE = "X"  # joins any two phrases at a price, so that every string has a tree
_GLUE_SCORE = -9.0
_TRUSTED_COUNT = 3.0  # however often training saw a word with one tag, a graph may use it with another
_TRIES_PER_TREE = 4
_MARGIN = 7.0


class Parse(NamedTuple):
    score: float  # a log probability, up to a constant
    tree: Tree


class Parser(Protocol):
    def parse(self, tokens: Sequence[Token], count: int) -> list[Parse]:
        """Up to `count` trees, best first: binary below a ROOT, with one word for each token."""


class ChartParser:
    """CKY over the relative frequencies of a treebank."""

    def __init__(self, treebank: Treebank) -> None:
        self._words = treebank.words
        totals: dict[str, float] = defaultdict(float)
        for key, uses in (*treebank.branches.items(), *treebank.chains.items()):
            totals[key.split()[0]] += uses
        self._tag_uses: dict[str, float] = defaultdict(float)
        for tags in treebank.words.values():
            for tag, uses in tags.items():
                self._tag_uses[tag] += uses
        self._symbols = sorted(
            {*totals, *self._tag_uses, *FUNCTION_TAGS.values(), NAME, NUMERAL, "NN", _GLUE}
        )
        self._ids = {symbol: index for index, symbol in enumerate(self._symbols)}

        scored = {key: math.log(uses / totals[key.split()[0]]) for key, uses in treebank.branches.items()}
        scored[f"{_GLUE} {_GLUE} {_GLUE}"] = _GLUE_SCORE
        rules = sorted(
            ([self._ids[symbol] for symbol in key.split()], score) for key, score in scored.items()
        )
        self._rules = np.array([symbols for symbols, _ in rules], np.int32)
        self._scores = np.array([score for _, score in rules])
        self._first_rule = np.searchsorted(self._rules[:, 0], np.arange(len(self._symbols) + 1)).tolist()

        self._chains: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for key, uses in treebank.chains.items():
            phrase, tag = key.split()
            self._chains[tag].append((phrase, math.log(uses / totals[phrase])))
        self._roots = np.full(len(self._symbols), _GLUE_SCORE)
        for symbol, uses in treebank.roots.items():
            self._roots[self._ids[symbol]] = math.log(uses / sum(treebank.roots.values()))
        self._cell = lru_cache(2048)(self._word_cell)

    def parse(self, tokens: Sequence[Token], count: int) -> list[Parse]:
        cells = [self._cell(token.tag, "" if token.tag else token.text) for token in tokens]
        words = np.array([scores for scores, _ in cells])
        chart = _fill_chart(words, self._rules, self._scores, self._ids[_GLUE])
        leaves = [
            {symbol: tagged(tag, token.text) for symbol, tag in tags.items()}
            for token, (_, tags) in zip(tokens, cells, strict=True)
        ]
        found: dict[Tree, float] = {}
        for _, (score, tree) in zip(
            range(_TRIES_PER_TREE * count), self._best_first(chart, leaves), strict=False
        ):
            found.setdefault(Tree(ROOT, (simplified(tree),)), score)
            if len(found) == count:
                break
        return [Parse(score, tree) for tree, score in found.items()]

    def _word_cell(self, fixed_tag: str, word: str) -> tuple[Doubles, dict[int, str]]:
        """Each symbol's score over one token, and the tag beneath it."""
        scores, tags = np.full(len(self._symbols), -np.inf), {}
        everything = sum(self._tag_uses.values()) + 1
        for tag, share in ({fixed_tag: 1.0} if fixed_tag else self._tag_shares(word)).items():
            emission = math.log(share * everything / (self._tag_uses.get(tag, 0) + 0.01 * everything))
            for symbol, score in ((tag, 0.0), *self._chains.get(tag, ())):
                if emission + score > scores[self._ids[symbol]]:
                    scores[self._ids[symbol]], tags[self._ids[symbol]] = emission + score, tag
        return scores, tags

    def _tag_shares(self, word: str) -> dict[str, float]:
        shares = defaultdict(float, likely_tags(word))
        if word not in FUNCTION_TAGS:
            seen = self._words.get(word, {})
            for tag, uses in seen.items():
                shares[tag] += uses * min(1.0, _TRUSTED_COUNT / sum(seen.values()))
            shares["NN"] += 0.02
        return {tag: share / sum(shares.values()) for tag, share in shares.items() if tag in self._ids}

    def _best_first(self, chart: Doubles, leaves: list[dict[int, Tree]]) -> Iterator[tuple[float, Tree]]:
        """Every tree within a margin of the best, in order. The chart is A*'s exact estimate."""
        size, order = len(leaves), count()
        tops = chart[0, size] + self._roots
        floor = tops.max() - _MARGIN
        # An entry is (-score, tie, spans still to expand, expansions so far in prefix order).
        frontier: list[tuple[float, int, tuple[tuple[int, int, int], ...], tuple[int | Tree, ...]]] = [
            (-float(tops[symbol]), next(order), ((symbol, 0, size),), ())
            for symbol in np.flatnonzero(tops >= floor).tolist()
        ]
        heapq.heapify(frontier)
        expansions = lru_cache(None)(lambda *span: self._expansions(chart, *span))
        while frontier:
            cost, _, waiting, done = heapq.heappop(frontier)
            while waiting:
                (symbol, start, end), waiting = waiting[0], waiting[1:]
                (_, parts), *others = expansions(symbol, start, end)
                step = () if len(parts) == 1 else (symbol if parts else leaves[start][symbol],)
                for loss, other in others:
                    if -cost - loss >= floor:
                        taken = done if len(other) == 1 else (*done, symbol)
                        heapq.heappush(frontier, (cost + loss, next(order), other + waiting, taken))
                waiting, done = parts + waiting, done + step
            yield -cost, self._assembled(iter(done))

    def _expansions(
        self, chart: Doubles, symbol: int, start: int, end: int
    ) -> list[tuple[float, tuple[tuple[int, int, int], ...]]]:
        """The ways to build a symbol over a span, each with its loss against the best."""
        found: list[tuple[float, tuple[tuple[int, int, int], ...]]] = []
        best, glue = chart[start, end, symbol], self._ids[_GLUE]
        if symbol == glue:
            other = int(
                np.argmax(np.where(np.arange(len(self._symbols)) == glue, -np.inf, chart[start, end]))
            )
            if chart[start, end, other] > -np.inf:
                found.append((best - chart[start, end, other], ((other, start, end),)))
        elif end == start + 1:
            return [(0.0, ())]
        first, last = self._first_rule[symbol : symbol + 2]
        for loss, split, left, right in _ways(
            chart, self._rules[first:last], self._scores[first:last], start, end
        ):
            found.append((loss, ((left, start, split), (right, split, end))))
        return sorted(found)

    def _assembled(self, steps: Iterator[int | Tree]) -> Tree:
        step = next(steps)
        if isinstance(step, Tree):
            return step
        return Tree(self._symbols[step], (self._assembled(steps), self._assembled(steps)))


@compiled
def _fill_chart(words: Doubles, rules: Ints, scores: Doubles, glue: int) -> Doubles:
    size = len(words)
    chart = np.full((size, size + 1, words.shape[1]), -np.inf)
    for width in range(1, size + 1):
        for start in range(size - width + 1):
            end = start + width
            cell = chart[start, end]
            if width == 1:
                cell[:] = words[start]
            for split in range(start + 1, end):
                left, right = chart[start, split], chart[split, end]
                for rule in range(len(rules)):
                    score = left[rules[rule, 1]] + right[rules[rule, 2]] + scores[rule]
                    cell[rules[rule, 0]] = max(cell[rules[rule, 0]], score)
            cell[glue] = cell.max()
    return chart


@compiled
def _ways(
    chart: Doubles, rules: Ints, scores: Doubles, start: int, end: int
) -> list[tuple[float, int, int, int]]:
    found = []
    for split in range(start + 1, end):
        for rule in range(len(rules)):
            parent, left, right = rules[rule, 0], rules[rule, 1], rules[rule, 2]
            loss = chart[start, end, parent] - (
                chart[start, split, left] + chart[split, end, right] + scores[rule]
            )
            if loss <= _MARGIN:
                found.append((loss, split, left, right))
    return found
