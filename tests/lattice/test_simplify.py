import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.lattice import best_paths, from_arcs
from slu_stream.lattice.simplify import determinise, drop_epsilons, split
from slu_stream.lattice.wire import WireLattice, spell_out
from tests.enumeration import all_paths, spell, walk
from tests.lattice.formats.samples import shares
from tests.lattices import lattices

mostly_silent = lattices(words=["", "", "on", "off"])


def totals(lattice):
    paths = walk(lattice.arcs(), [(lattice.state_count - 1, 0.0)], 0)
    found = sorted((spell(lattice, arcs), cost) for arcs, cost in paths)
    return [words for words, _ in found], [cost for _, cost in found]


@given(mostly_silent)
def test_dropping_epsilons_keeps_every_path_and_its_cost(lattice):
    smaller = drop_epsilons(lattice)
    assert totals(smaller)[0] == totals(lattice)[0]
    assert totals(smaller)[1] == pytest.approx(totals(lattice)[1], abs=1e-9)
    assert len(smaller) <= len(lattice)


@given(mostly_silent)
def test_merging_leaves_one_path_for_each_sentence_with_its_whole_share(lattice):
    merged = determinise(lattice, 0, 1e9, 10**6)
    assert shares(merged) == pytest.approx(shares(lattice))
    assert len(all_paths(merged)) == len(shares(lattice))


def test_merging_drops_slight_arcs_and_gives_up_past_its_effort():
    lattice = from_arcs([(0, 1, "a", 0), (0, 1, "b", 20), (1, 2, "c", 0)])
    assert shares(determinise(lattice, 1e-4, 2, 3)) == {"a c": 1}
    assert determinise(lattice, 1e-4, 2, 2) is None


@given(lattices(max_states=9), st.integers(1, 12))
def test_parts_fit_and_their_best_paths_join_up(lattice, max_arcs):
    parts = list(split(lattice, max_arcs))
    assert all(len(part) <= max_arcs for part in parts)

    def cheapest(each):
        return min(totals(each)[1])

    assert sum(map(cheapest, parts)) == pytest.approx(cheapest(lattice))
    assert tuple(word for part in parts for word in best_paths(part, 1)[0].words) in totals(lattice)[0]


@settings(max_examples=50)
@given(mostly_silent)
def test_a_lattice_survives_being_spelt_out(lattice):
    assert shares(WireLattice(**spell_out(lattice)).build()) == pytest.approx(shares(lattice), abs=1e-5)
