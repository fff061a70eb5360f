import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.lattice import best_paths, from_arcs, from_text
from slu_stream.qa.linking.hearing import hearings, paths_through_names
from tests.qa.graph.cases import linker_of

WORDS = ["", "the", "long", "tide", "bram", "whitlock", "harrogate"]


@st.composite
def lattices(draw):
    word, cost = st.sampled_from(WORDS), st.floats(0, 5)
    return from_arcs(
        [
            (state, min(state + step, 4), draw(word), draw(cost))
            for state in range(4)
            for step in [1, *draw(st.lists(st.integers(1, 2), min_size=1, max_size=3))]
        ]
    )


@given(lattices())
def test_names_in_a_lattice_are_those_on_its_paths(library, lattice):
    costs = dict(best_paths(lattice, 1000))
    expected = {}
    for words, cost in costs.items():
        for mention in linker_of(library).find(words):
            if mention.how != "part":
                expected.setdefault(" ".join(mention.name), cost)
    found = paths_through_names(lattice, linker_of(library))
    assert {name: cost for name, (cost, _) in found.items()} == pytest.approx(expected, abs=1e-9)
    assert all(costs[words] == pytest.approx(cost, abs=1e-9) for cost, words in found.values())


def test_a_name_far_down_the_list_is_heard(countries):
    rivals = [(1, 2, word, 0.0) for word in ("friends", "fronts", "trance", "chance")]
    lattice = from_arcs([(0, 1, "about", 0.0), *rivals, (1, 2, "france", math.log(100))])
    assert ("about", "france") not in dict(best_paths(lattice, 2))
    heard = {each.words: each for each in hearings(lattice, linker_of(countries), 2)}["about", "france"]
    assert (heard.cost, heard.distance) == (pytest.approx(math.log(401)), 0)


def test_a_name_that_is_not_in_the_lattice_is_put_in_by_sound(countries):
    plain, repaired, *_ = hearings(from_text("what is the capital of hungry"), linker_of(countries), 3)
    assert (plain.words[-1], plain.distance) == ("hungry", 0)
    assert repaired.words == (*plain.words[:-1], "hungary")
    assert repaired.distance > 0
