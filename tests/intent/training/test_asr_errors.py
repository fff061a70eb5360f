import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from slu_stream.intent.training.asr_errors import AsrErrorSimulator
from slu_stream.lattice import best_paths, posteriors

SENTENCES = [
    "turn on the light in the kitchen",
    "what is the weather like tomorrow",
    "play something by the beatles",
    "set a timer for twenty minutes",
    "add zucchini to my shopping list",
]


@pytest.fixture(scope="module")
def english():
    return AsrErrorSimulator("en")


@pytest.fixture(scope="module")
def heard(english):
    rng = random.Random(0)
    return [(words, english.mishear(words, rng)) for words in map(str.split, SENTENCES * 80)]


def test_errors_are_as_common_as_a_recognisers_and_mostly_recoverable(heard):
    spoken = sum(len(words) for words, _ in heard)
    errors = [
        [Levenshtein.distance(words, path.words) for path in best_paths(lattice, 30)]
        for words, lattice in heard
    ]
    assert 0.15 < sum(each[0] for each in errors) / spoken < 0.3
    assert 0.02 < sum(map(min, errors)) / spoken < 0.12


def test_every_kind_of_error_occurs(heard):
    assert any("" in lattice.words for _, lattice in heard)
    assert any(not set(words) <= set(lattice.words) for words, lattice in heard)
    paths = [f" {path.text} " for _, lattice in heard for path in best_paths(lattice, 30)]
    for stretch in (" the like ", " whether ", " thing by "):
        assert any(stretch in path for path in paths), stretch
    growth = {len(best_paths(lattice, 1)[0].words) - len(words) for words, lattice in heard}
    assert {-1, 0, 1} <= growth


def test_the_seed_decides():
    arcs = [
        AsrErrorSimulator().mishear(SENTENCES[0].split(), random.Random(seed)).arcs() for seed in (1, 1, 2)
    ]
    assert arcs[0] == arcs[1] != arcs[2]


@given(
    st.lists(st.sampled_from(["a", "light", "21.5", "%", "кухня", "x" * 150, "'"]), max_size=6), st.integers()
)
def test_any_words_give_a_sound_lattice(english, words, seed):
    lattice = english.mishear(words, random.Random(seed))
    assert posteriors(lattice)[lattice.sources == 0].sum() == pytest.approx(1)
    assert all(lattice.sources < lattice.targets)


@pytest.mark.parametrize("vocabulary", [[], ["licht", "nicht", "küche"]])
def test_other_languages_are_misspelled(vocabulary):
    mishearer, rng = AsrErrorSimulator("de", vocabulary), random.Random(0)
    words = {word for _ in range(60) for word in mishearer.mishear(["licht", "an"], rng).words}
    assert {"licht", "lich", *vocabulary[:2]} <= words
    assert "the" not in words
