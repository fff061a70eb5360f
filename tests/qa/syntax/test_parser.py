import math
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
TAGS = {"the": "DT", "of": "OF", "is": "BE"}
PHRASES = ["A", "B"]
RULES = [
    f"{a} {b} {c}" for a in PHRASES for b in (*PHRASES, *TAGS.values()) for c in (*PHRASES, *TAGS.values())
]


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


@settings(max_examples=40)
@given(
    words=st.lists(st.sampled_from(sorted(TAGS)), min_size=2, max_size=4),
    counts=st.lists(st.integers(5, 10), min_size=len(RULES), max_size=len(RULES)),
)
def test_the_best_trees_are_those_of_brute_force(words, counts):
    branches = dict(zip(RULES, map(float, counts), strict=True))
    parses = ChartParser(Treebank(branches, roots={"A": 1, "B": 1})).parse([Token(word) for word in words], 2)
    expected = every_parse(words, branches)
    best = sorted(expected.values(), reverse=True)[:2]
    assert [expected[parse.tree.children[0]] for parse in parses] == pytest.approx(best)
    assert parses[0].score - parses[1].score == pytest.approx(best[0] - best[1])


@given(
    st.lists(st.sampled_from(["of", "the", "zorp", "than", "not", "largest", "'s"]), min_size=1, max_size=12)
)
@settings(max_examples=30)
def test_any_words_get_a_tree(starter_grammar, words):
    for treebank in (starter_grammar.treebank, Treebank()):
        parses = ChartParser(treebank).parse([Token(word) for word in words], 1)
        assert parses[0].tree.words() == words


def test_words_that_training_never_saw_are_tagged_by_their_form(starter_grammar):
    tokens = [Token("which"), Token("otters"), Token("chased"), Token("old mill", "NNP")]
    tree = ChartParser(starter_grammar.treebank).parse(tokens, 1)[0].tree
    assert str(tree) == "(ROOT (SBARQ (WHNP (WP which) (NN otters)) (VP (VBN chased) (NNP old_mill))))"
