import math
import random
from functools import cache
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.qa.induction.costs import CostEnsemble
from slu_stream.qa.induction.mapping import Limits, Nodes, cheapest_mapping
from slu_stream.qa.induction.targets import Target
from slu_stream.qa.syntax.trees import Tree, read_tree

trees = st.recursive(
    st.just(Tree("w")),
    lambda inner: st.lists(inner, min_size=1, max_size=2).map(lambda c: Tree("n", tuple(c))),
    max_leaves=3,
).filter(lambda tree: len(list(tree.walk())) <= 6)
bounds = st.sampled_from([None, 1, 2])


class RandomCost:
    def __init__(self, seed):
        self.seed = seed

    def __call__(self, source, source_nodes, target, target_nodes):
        size = source_nodes.bit_count() ** 2 + target_nodes.bit_count() ** 2
        return size * random.Random(hash((self.seed, source, source_nodes, target, target_nodes))).random()

    def estimate(self, source_nodes):
        return 0.0


def exhaustive(source, target, cost, limits):
    """Equation 7 as written: every set of variables on each side, in every order."""

    def variable_sets(nodes, root, with_root):
        below = [
            at
            for at, path in enumerate(nodes.paths)
            if nodes.below[root] >> at & 1
            and (at != root or with_root)
            and len(path) - len(nodes.paths[root]) <= (limits.depth or math.inf)
        ]
        for size in range(min(len(below), limits.variables or 3) + 1):
            for chosen in combinations(below, size):
                if not any(nodes.below[one] & nodes.below[other] for one, other in combinations(chosen, 2)):
                    yield chosen

    @cache
    def best(s, t):
        totals = []
        for left in variable_sets(source, s, with_root=False):
            for right in (r for r in variable_sets(target, t, with_root=True) if len(r) == len(left)):
                kept = (
                    nodes.below[root] - sum(nodes.below[v] for v in side)
                    for nodes, root, side in ((source, s, left), (target, t, right))
                )
                rule = cost(s, next(kept), t, next(kept))
                totals += [rule + sum(map(best, left, order)) for order in permutations(right)]
        return min(totals)

    return best(0, 0)


@settings(max_examples=60)
@given(trees, trees, st.integers(0, 99), bounds, bounds)
def test_an_unlimited_beam_is_exhaustive_search(source, target, seed, depth, variables):
    problem = Nodes(source), Nodes(target), RandomCost(seed)
    limits = Limits(depth, variables, beam=None)
    total, mapping = cheapest_mapping(*problem, limits)
    assert total == pytest.approx(exhaustive(*problem, limits))
    assert cheapest_mapping(*problem, limits._replace(beam=1))[0] >= total - 1e-9
    for pair in mapping:
        assert len(pair.variables) <= (variables or math.inf)
        for below, image in pair.variables:
            assert max(len(below) - len(pair.source), len(image) - len(pair.target)) <= (depth or math.inf)


@pytest.mark.parametrize("limits", [Limits(), Limits(depth=1), Limits(depth=2), Limits(variables=2)])
@pytest.mark.parametrize(
    ("source", "target", "anchors"),
    [
        ("(NP (NN capital) (PP (OF of) (NNP peru)))", "(join predicate name)", [{}, {0: 1.0}, {2: 1.0}]),
        (
            "(NP (NNP peru) (NN cities))",
            "(and class (join predicate name))",
            [{}, {1: 1.0}, {}, {}, {0: 1.0}],
        ),
        (
            "(NP (JJS largest) (NN city))",
            "(and (and argmax (by predicate)) class)",
            [{}, {}, {0: 0.9}, {}, {0: 0.5}, {1: 1.0}],
        ),
    ],
)
def test_the_default_beam_finds_the_cheapest_mapping_under_the_real_costs(source, target, anchors, limits):
    sources, targets = Nodes(read_tree(source)), Nodes(read_tree(target))
    costs = CostEnsemble(sources, targets, Target(targets.tree, anchors))
    assert cheapest_mapping(sources, targets, costs, limits)[0] == pytest.approx(
        exhaustive(sources, targets, costs, limits)
    )
