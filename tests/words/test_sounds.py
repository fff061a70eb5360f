import gzip
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from slu_stream.words.g2p import guess_sounds, without_doubles
from slu_stream.words.sounds import TABLE, SoundIndex, common_words, log_frequency, pronounce, similarity


@pytest.fixture(scope="module")
def rows():
    return [line.split() for line in gzip.decompress(TABLE.read_bytes()).decode().splitlines()]


def test_every_stretch_of_the_table_is_found(rows):
    for word, sounds, rarity in [*rows[:300], *rows[::97], *rows[-300:]]:
        assert (pronounce([word]), log_frequency(word)) == (without_doubles(sounds), -int(rarity) / 10)


def test_guessed_pronunciations_are_mostly_right(rows):
    pairs = [(guess_sounds(word), sounds) for word, sounds, _ in rows[::50] if word.isalpha()]
    assert sum(Levenshtein.distance(*pair) for pair in pairs) < 0.25 * sum(len(real) for _, real in pairs)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("night", "knight"),
        ("bed room", "bedroom"),
        ("lamp 2", "lamp too"),
        ("room21", "room twenty one"),
        ("50 %", "fifty per cent"),
        ("café", "cafe"),
        ("bbq", "b b q"),
    ],
)
def test_spellings_of_one_sound(a, b):
    assert similarity(a.split(), b.split()) > 0.92


def test_near_sounds_score_above_far_ones():
    scores = [similarity(["kitchen"], [other]) for other in ("kitchens", "chicken", "garage")]
    assert 1 > scores[0] > scores[1] > 0.5 > scores[2]


def test_other_languages_go_by_spelling():
    assert similarity(["küche"], ["kuche"], "de") == 1
    assert similarity(["кухня"], ["кухни"], "ru") > 0.7 > similarity(["кухня"], ["спальня"], "ru")


@given(st.lists(st.text(max_size=8), max_size=3), st.lists(st.text(max_size=8), max_size=3))
def test_similarity_is_symmetric_and_bounded(a, b):
    assert 0 <= similarity(a, b) == similarity(b, a) <= 1


def random_phrases(count):
    rng, words = random.Random(1), common_words(-13)
    return sorted({" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(count)})


@pytest.mark.parametrize("floor", [0, 0.5, 0.75, 1])
def test_a_small_index_agrees_with_brute_force(floor):
    phrases = random_phrases(300)
    index = SoundIndex(phrases)
    for query in [phrase.split()[:2] for phrase in phrases[::20]]:
        scores = sorted((similarity(query, phrase.split()) for phrase in phrases), reverse=True)
        expected = [score for score in scores[:4] if score >= floor]
        assert [score for _, score in index.nearest(query, 4, floor)] == pytest.approx(expected)


def test_a_large_index_finds_misheard_names():
    names = {"burkina faso": "burkina fossil", "kuala lumpur": "koala lump or", "tanzania": "tens any a"}
    index = SoundIndex([*random_phrases(20_000), *names])
    for name, heard in names.items():
        assert name in dict(index.nearest(heard.split(), 5, 0.6))


def test_nothing_to_find():
    assert SoundIndex([]).nearest(["light"]) == SoundIndex(["light"]).nearest([]) == []
