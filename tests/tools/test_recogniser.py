import math

import pytest
from hypothesis import given

from slu_stream.lattice import best_paths, from_arcs
from tests.enumeration import all_paths, spell
from tests.lattices import lattices
from tests.programs import need
from tools.recogniser import Recogniser, _determinise, _merge_endings


@given(lattices())
def test_each_word_sequence_is_left_with_one_path_at_its_best_cost(lattice):
    best = {}
    for arcs, share in all_paths(lattice):
        best[spell(lattice, arcs)] = max(share, best.get(spell(lattice, arcs), 0))
    wire = _merge_endings(_determinise(lattice))
    compact = from_arcs(wire["arcs"], wire["finals"])
    paths = all_paths(compact)
    assert sorted(spell(compact, arcs) for arcs, _ in paths) == sorted(best)
    for arcs, share in paths:
        expected = best[spell(compact, arcs)] / sum(best.values())
        assert math.log(share) == pytest.approx(math.log(expected), abs=0.2)


def test_a_clear_sentence_is_heard():
    need("flite")
    wire = Recogniser().hear("turn on the kitchen lights", "slt")
    assert best_paths(from_arcs(wire["arcs"], wire["finals"]), 1)[0].text == "turn on the kitchen lights"
