import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.lattice import best_paths, from_arcs, posteriors, prune
from slu_stream.lattice.weights import forward_backward
from tests.enumeration import all_paths, spell
from tests.lattices import lattices


def best_shares(lattice):
    best = {}
    for arcs, share in all_paths(lattice):
        best[spell(lattice, arcs)] = max(share, best.get(spell(lattice, arcs), 0))
    return best


@given(lattices())
def test_posteriors_sum_the_paths_through_each_arc(lattice):
    paths = all_paths(lattice)
    expected = np.array([sum(share for arcs, share in paths if arc in arcs) for arc in range(len(lattice))])
    assert posteriors(lattice) == pytest.approx(expected)
    _, entering, leaving = forward_backward(lattice.sources, lattice.targets, lattice.costs)
    for local, ends in ((entering, lattice.targets), (leaving, lattice.sources)):
        assert np.exp(local) == pytest.approx(expected / np.bincount(ends, expected)[ends])


@pytest.mark.parametrize("offset", [-50_000.0, 50_000.0])
def test_posteriors_survive_costs_of_thousands_of_nats(offset):
    lattice = from_arcs([(0, 1, "a", offset), (0, 1, "b", offset + math.log(3)), (1, 2, "c", offset)])
    assert posteriors(lattice) == pytest.approx([0.75, 0.25, 1])


@given(lattices(), st.integers(1, 6))
def test_best_paths_are_the_heaviest_distinct_sentences(lattice, n):
    expected = best_shares(lattice)
    found = best_paths(lattice, n)
    assert len({path.words for path in found}) == len(found)
    assert [math.exp(-path.cost) for path in found] == pytest.approx(sorted(expected.values())[::-1][:n])
    assert [math.exp(-path.cost) for path in found] == pytest.approx([expected[path.words] for path in found])


def test_best_paths_do_not_enumerate_ties():
    sausage = from_arcs([(state, state + 1, word, 0) for state in range(300) for word in ("a", "b", "")])
    assert len(best_paths(sausage, 10)) == 10


@given(lattices(), st.floats(0, 5))
def test_a_beam_keeps_just_the_arcs_of_paths_within_it(lattice, beam):
    paths = all_paths(lattice)
    top = max(share for _, share in paths)

    def arcs_within(width):
        return {arc for arcs, share in paths if math.log(top / share) <= width for arc in arcs}

    kept = sorted((word, cost) for *_, word, cost in prune(lattice, 1000, beam).arcs())
    if arcs_within(beam - 1e-9) == arcs_within(beam + 1e-9):
        assert kept == sorted(lattice.arcs()[arc][2:] for arc in arcs_within(beam))


@given(lattices(), st.integers(1, 8))
def test_a_budget_is_met_and_a_best_path_stays(lattice, budget):
    pruned = prune(lattice, budget)
    assert len(pruned) <= budget or len(all_paths(pruned)) == 1
    assert set(best_shares(pruned)) <= set(best_shares(lattice))

    def cheapest(some):
        return min(some.costs[list(arcs)].sum() for arcs, _ in all_paths(some))

    assert cheapest(pruned) == pytest.approx(cheapest(lattice))
