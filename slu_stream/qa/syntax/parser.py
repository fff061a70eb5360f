"""Constituent parsing: the interface, and a probabilistic context-free grammar that fills it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, Protocol

import numpy as np

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.qa.english import FUNCTION_TAGS, likely_tags
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.treebank import NAME, NUMERAL, ROOT, Treebank, plain_label
from slu_stream.qa.syntax.trees import Tree, tagged

_GLUE = "X"  # joins any two phrases at a price, so that every string has a tree
_GLUE_SCORE = -9.0
_TRUSTED_COUNT = 3.0  # however often training saw a word with one tag, a graph may use it with another
_MARGIN = 12.0
_PHRASE_BONUS = 5.0
_LOSS = attrgetter("loss")


class Parse(NamedTuple):
    loss: float
    """How much less the parser likes the best tree that has this node than its favourite."""
    tree: Tree


class Forest(NamedTuple):
    """Trees packed by their words: a phrase may be built in several ways, and each of its parts too."""

    tree: Tree
    """The best: binary below a ROOT, with one word for each token."""
    ways: dict[tuple[str, ...], list[Parse]]

    @classmethod
    def of(cls, tree: Tree) -> "Forest":
        nodes = [node for path, node in tree.walk() if path and node.children]
        return cls(tree, {tuple(node.words()): [Parse(0.0, node)] for node in nodes})


class Parser(Protocol):
    def parse(
        self, tokens: Sequence[Token], breadth: float, phrases: Iterable[tuple[int, int]] = ()
    ) -> Forest:
        """About `breadth` times the nodes of one tree. `phrases` are spans that had best be constituents."""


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
        self._labels = [plain_label(symbol) for symbol in self._symbols]

        self._chains: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for key, uses in treebank.chains.items():
            phrase, tag = key.split()
            self._chains[tag].append((phrase, math.log(uses / totals[phrase])))
        self._roots = np.full(len(self._symbols), _GLUE_SCORE)
        for symbol, uses in treebank.roots.items():
            self._roots[self._ids[symbol]] = math.log(uses / sum(treebank.roots.values()))
        self._cell = lru_cache(2048)(self._word_cell)

    def parse(
        self, tokens: Sequence[Token], breadth: float, phrases: Iterable[tuple[int, int]] = ()
    ) -> Forest:
        size, glue = len(tokens), self._ids[_GLUE]
        cells = [self._cell(token.tag, "" if token.tag else token.text) for token in tokens]
        bonus = np.zeros((size, size + 1))
        for span in phrases:
            bonus[span] = _PHRASE_BONUS
        inside = _inside(np.array([scores for scores, _ in cells]), self._rules, self._scores, bonus, glue)
        losses, chosen = _max_marginals(inside, self._rules, self._scores, bonus, self._roots, glue)
        ranked = np.sort(losses[losses < _MARGIN])[: max(round(breadth * (size - 1)), 1)]
        spans: dict[tuple[int, int], list[Parse]] = defaultdict(list)

        def child(symbol: int, start: int, end: int, loss: float) -> Tree:
            if end > start + 1:
                best = spans[start, end][0].tree
                return best if symbol == glue else Tree(self._labels[symbol], best.children)
            scores, tags = cells[start]
            leaf = tagged(plain_label(tags.get(symbol) or tags[int(scores.argmax())]), tokens[start].text)
            ways = spans[start, end]
            if not any(way.tree == leaf and way.loss <= loss for way in ways):
                ways[:] = sorted([*(way for way in ways if way.tree != leaf), Parse(loss, leaf)], key=_LOSS)
            return leaf

        kept = np.argwhere(losses <= ranked[-1] + 1e-6).tolist() if size > 1 else []
        for start, end, split in sorted(kept, key=lambda at: (at[1] - at[0], losses[*at])):
            loss = float(losses[start, end, split])
            parent, left, right = self._rules[chosen[start, end, split]].tolist()
            children = child(left, start, split, loss), child(right, split, end, loss)
            spans[start, end].append(Parse(loss, Tree(self._labels[parent], children)))
        if size == 1:
            child(int((inside[0, 1] + self._roots).argmax()), 0, 1, 0.0)
        texts = tuple(token.text for token in tokens)
        worst_first = sorted(spans.items(), key=lambda item: -item[1][0].loss)
        ways = {texts[start:end]: found for (start, end), found in worst_first}
        return Forest(Tree(ROOT, (spans[0, size][0].tree,)), ways)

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


@compiled
def _inside(words: Doubles, rules: Ints, scores: Doubles, bonus: Doubles, glue: int) -> Doubles:
    """The score of the best tree for each span and symbol."""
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
                    score = left[rules[rule, 1]] + right[rules[rule, 2]] + scores[rule] + bonus[start, end]
                    cell[rules[rule, 0]] = max(cell[rules[rule, 0]], score)
            cell[glue] = cell.max()
    return chart


@compiled
def _max_marginals(
    inside: Doubles, rules: Ints, scores: Doubles, bonus: Doubles, roots: Doubles, glue: int
) -> tuple[Doubles, Ints]:
    """For each (start, end, split): the loss of the best tree that has it, and that tree's rule there."""
    size = len(inside)
    outside = np.full(inside.shape, -np.inf)
    outside[0, size] = roots
    best = (inside[0, size] + roots).max()
    losses = np.full((size, size + 1, size), np.inf)
    chosen = np.zeros((size, size + 1, size), np.int32)
    for width in range(size, 1, -1):
        for start in range(size - width + 1):
            end = start + width
            above = np.maximum(outside[start, end], outside[start, end, glue])
            for rule in range(len(rules)):
                parent, left, right = rules[rule, 0], rules[rule, 1], rules[rule, 2]
                if above[parent] + inside[start, end, parent] < best - _MARGIN:
                    continue
                around = above[parent] + scores[rule] + bonus[start, end]
                for split in range(start + 1, end):
                    first, second = inside[start, split, left], inside[split, end, right]
                    outside[start, split, left] = max(outside[start, split, left], around + second)
                    outside[split, end, right] = max(outside[split, end, right], around + first)
                    if best - around - first - second < losses[start, end, split]:
                        losses[start, end, split] = best - around - first - second
                        chosen[start, end, split] = rule
    return losses, chosen
