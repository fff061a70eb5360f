import math
import random
from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.qa.syntax.parser import ChartParser
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.treebank import Treebank
from slu_stream.qa.syntax.trees import Tree, tagged

# Function words have one tag each, so a tree's score differs from another's only by its rules.
TAGS = {"the": "DT", "a": "DT", "of": "OF", "is": "BE", "was": "BE"}
PHRASES = ["A", "B"]
SYMBOLS = [*PHRASES, *sorted(set(TAGS.values()))]
RULES = [f"{a} {b} {c}" for a in PHRASES for b in SYMBOLS for c in SYMBOLS]


def every_parse(words, branches):
    totals = defaultdict(float)
    for rule, count in branches.items():
        totals[rule.split()[0]] += count

    @cache
    def trees(start, end):
        if end == start + 1:
            return [(0.0, tagged(TAGS[words[start]], words[start]))]
        return [
            (one + two + math.log(branches[rule] / totals[parent]), Tree(parent, (left, right)))
            for split in range(start + 1, end)
            for one, left in trees(start, split)
            for two, right in trees(split, end)
            for parent in PHRASES
            if (rule := f"{parent} {left.label} {right.label}") in branches
        ]

    return {tree: score for score, tree in trees(0, len(words))}


def nodes_of(tree):
    """Each binary node, as the words of its two children."""
    return {halves(node) for _, node in tree.walk() if node.children[1:]}


def halves(node):
    return tuple(tuple(child.words()) for child in node.children)


@settings(max_examples=40)
@given(
    words=st.lists(st.sampled_from(sorted(TAGS)), min_size=2, max_size=5, unique=True),
    seed=st.integers(0, 999),
    breadth=st.sampled_from([1.0, 1.7, 100.0]),
)
def test_the_forest_has_the_best_tree_and_the_best_nodes_of_brute_force(words, seed, breadth):
    draw = random.Random(seed)
    branches = {rule: draw.uniform(5, 10) for rule in RULES}
    forest = ChartParser(Treebank(branches, roots={"A": 1, "B": 1})).parse([*map(Token, words)], breadth)
    scores = every_parse(words, branches)
    best, losses = max(scores.values()), {}
    for tree, score in sorted(scores.items(), key=lambda item: item[1]):
        losses |= dict.fromkeys(nodes_of(tree), best - score)

    assert scores[forest.tree.children[0]] == pytest.approx(best)
    kept = {halves(tree): loss for span, ways in forest.ways.items() if span[1:] for loss, tree in ways}
    limit = sorted(losses.values())[: round(breadth * (len(words) - 1))][-1]
    assert kept == pytest.approx({node: loss for node, loss in losses.items() if loss <= limit + 1e-6})
    assert all(half in forest.ways for node in kept for half in node)


@pytest.fixture(scope="module")
def parsers(starter_grammar):
    return ChartParser(starter_grammar.treebank), ChartParser(Treebank())


@given(
    st.lists(st.sampled_from(["of", "the", "zorp", "than", "not", "largest", "'s"]), min_size=1, max_size=12)
)
@settings(max_examples=30)
def test_any_words_get_a_forest_with_no_loose_ends(parsers, words):
    for parser in parsers:
        forest = parser.parse([Token(word) for word in words], 1.7)
        assert forest.tree.words() == words
        nodes = [way.tree for ways in forest.ways.values() for way in ways]
        assert all(half in forest.ways for node in nodes for half in halves(node))


def test_words_that_training_never_saw_are_tagged_by_their_form(starter_grammar):
    tokens = [Token("which"), Token("otters"), Token("chased"), Token("old mill", "NNP")]
    tree = ChartParser(starter_grammar.treebank).parse(tokens, 1).tree
    assert str(tree) == "(ROOT (SBARQ (WHNP (WP which) (NN otters)) (VP (VBN chased) (NNP old_mill))))"
