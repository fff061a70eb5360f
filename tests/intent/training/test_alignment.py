import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from slu_stream.intent.training.alignment import closest_path, tag_arcs
from slu_stream.lattice import from_arcs, from_text
from tests.enumeration import WORDS, all_paths, spell
from tests.lattices import lattices


@given(lattices(), st.lists(st.sampled_from([*WORDS[1:], "lamp"]), max_size=5))
def test_the_closest_path_has_the_fewest_word_errors(lattice, words):
    steps = closest_path(lattice, words)
    paths = [arcs for arcs, _ in all_paths(lattice)]
    assert tuple(arc for arc, _ in steps if arc >= 0) in paths
    assert [position for _, position in steps if position >= 0] == list(range(len(words)))
    errors = sum(
        (lattice.words[arc] if arc >= 0 else "") != (words[at] if at >= 0 else "") for arc, at in steps
    )
    assert errors == min(Levenshtein.distance(spell(lattice, arcs), words) for arcs in paths)


@pytest.mark.parametrize(
    ("heard", "tags"),
    [
        ("dim the living room light", [0, 0, 1, 2, 0]),
        ("dim the leaving room light", [0, 0, 1, 2, 0]),
        ("dim the room light", [0, 0, 1, 0]),
        ("dim the live in room light", [0, 0, 1, 2, 2, 0]),
        ("dim the living a room light", [0, 0, 1, 2, 2, 0]),
        ("dim the living room a light", [0, 0, 1, 2, 0, 0]),
    ],
)
def test_misheard_words_keep_the_tag_of_what_was_said(heard, tags):
    assert tag_arcs(from_text(heard), ["dim", "the", "living", "room", "light"], [(0, 2, 4)]).tolist() == tags


def test_the_true_word_is_tagged_although_it_lost():
    lattice = from_arcs([(0, 1, "read", 0), (0, 1, "red", 5), (1, 2, "", 0)])
    assert tag_arcs(lattice, ["red"], [(1, 0, 1)]).tolist() == [-1, 3, 0]
