"""The lattice of Whisper's hypotheses, against the enumeration of its paths."""

import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_speech.whisper.alternatives import SCALE, combine
from slu_stream.lattice import best_paths, from_arcs, from_text
from tests.enumeration import walk


def sentences(hypotheses, language="en"):
    """Each with its probability before scaling."""
    lattice, found = combine(hypotheses, language).lattice, Counter()
    for arcs, cost in walk(lattice["arcs"], lattice["finals"], 0):
        found[" ".join(lattice["arcs"][arc][2] for arc in arcs)] += math.exp(-cost / SCALE)
    return found


texts = st.lists(st.sampled_from(["on", "off", "the", "light"]), max_size=6).map(" ".join)


@given(st.lists(st.tuples(texts, st.floats(-9, 0)), min_size=1, max_size=6))
def test_every_hypothesis_is_a_path_and_every_word_keeps_its_expected_count(hypotheses):
    found, total = sentences(hypotheses), sum(math.exp(score) for _, score in hypotheses)
    assert found.keys() >= {text for text, _ in hypotheses}
    assert found.total() == pytest.approx(1, abs=1e-3)
    for word in ("on", "off", "the", "light"):
        expected = sum(text.split().count(word) * math.exp(score) / total for text, score in hypotheses)
        assert sum(text.split().count(word) * share for text, share in found.items()) == pytest.approx(
            expected, abs=2e-3
        )
    assert best_paths(from_arcs(**combine(hypotheses, "en").lattice), 1)  # a request accepts it


def test_good_parts_of_different_hypotheses_combine():
    hypotheses = [("dim a kitten light", math.log(2)), ("dim a kitchen light", 0), ("trim a kitten light", 0)]
    assert sentences(hypotheses)["trim a kitchen light"] == pytest.approx(1 / 16, abs=1e-4)


def test_spellings_are_summed_and_may_then_outweigh_the_best():
    spellings = [" Set it to 21.", " set it to twenty-one", " Set it, to twenty one!"]
    hypotheses = [(" Set it to 29.", math.log(2)), *((text, 0.0) for text in spellings)]
    assert sentences(hypotheses) == pytest.approx({"Set it to 21": 0.6, "Set it to 29": 0.4}, abs=1e-4)
    assert combine(hypotheses, "en").text == "Set it to 21."
    assert len(sentences([("Zwölf Grad", 0), ("12 Grad.", 0)], "de")) == 1


@pytest.mark.parametrize(
    "text",
    [
        " Set it to -5.5°C, at 7:30 p.m.",
        " Add 1,000 M&M's, 50 % of 1/2 a 12-ounce bag - and .5 more...",
        " ¿Qué hora es? «Küche» auf 18,5",
        " Call 007 on my to-do list",
    ],
)
def test_the_lattice_has_the_words_that_the_text_would_have(text):
    [path] = best_paths(from_arcs(**combine([(text, -1.0)], "en").lattice), 2)
    assert list(path.words) == from_text(text).words


@pytest.mark.parametrize(
    "sound", [" [Music]", " (dog barks)", " *sigh*", " ♪ turn on the light ♪", " (speaking in", " ..."]
)
def test_a_description_of_a_sound_is_no_words(sound):
    assert combine([(sound, -1.0)], "en") == ("", {"arcs": [], "finals": [[0, 0.0]]})


def test_words_beside_a_sound_stay():
    assert combine([(" (door slams) Lights on. [BLANK_AUDIO]", -1.0)], "en").text == "Lights on."
