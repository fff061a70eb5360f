import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.intent.transcript import Transcript
from slu_stream.lattice import best_paths, from_nbest
from tests.enumeration import all_paths, spell
from tests.lattices import lattices


@given(lattices(), st.integers(0, 6))
def test_the_two_sides_of_a_cut_give_each_path_back(lattice, cut):
    transcript = Transcript(lattice)
    if transcript.words:
        places = range(len(transcript.words))
        sides = zip(transcript.variants(places[:cut]), transcript.variants(places[cut:]), strict=True)
        assert [(left + right, -score) for (left, score), (right, _) in sides] == best_paths(lattice, 8)


@given(lattices())
def test_a_words_posterior_is_its_expected_count(lattice):
    transcript = Transcript(lattice)
    for word in filter(None, set(lattice.words)):
        count = sum(share * list(spell(lattice, arcs)).count(word) for arcs, share in all_paths(lattice))
        assert transcript.posterior(word) == pytest.approx(min(count, 1), abs=1e-9)


def test_a_splice_keeps_the_rivals_of_its_stretch():
    transcript = Transcript(
        from_nbest([("the hall and the den", math.log(3)), ("the ball and the pen", 0.0)])
    )
    paths = best_paths(transcript.splice(["light", 3, 4]), 2)
    assert [(path.text, round(math.exp(-path.cost), 2)) for path in paths] == [
        ("light the den", 0.75),
        ("light the pen", 0.25),
    ]
