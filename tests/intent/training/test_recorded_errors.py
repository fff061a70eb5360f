import random

import pytest

from slu_stream.intent.data.corpus import Example
from slu_stream.intent.training.recorded_errors import RecordedErrors, stretches
from slu_stream.lattice import best_paths, from_arcs, from_text

SAID = ("my", "schedule", "today")
HEARD = from_arcs(
    [(0, 1, "my", 0), (1, 2, "shared", 0), (2, 3, "tool", 0), (1, 3, "schedule", 2), (3, 4, "today", 0)]
)


def texts(lattice):
    return [path.text for path in best_paths(lattice, 9)]


def cut(lattice, said):
    return [(" ".join(words), texts(heard)) for words, heard in stretches(lattice, said)]


def test_a_lattice_is_cut_where_its_paths_meet():
    assert cut(HEARD, SAID) == [
        ("my", ["my"]),
        ("schedule", ["shared tool", "schedule"]),
        ("today", ["today"]),
    ]


@pytest.mark.parametrize("heard", ["", "my", "today", "oh my schedule er today now", "a b c d e"])
def test_every_word_said_or_heard_is_in_one_stretch(heard):
    parts = cut(from_text(heard), SAID)
    assert " ".join(said for said, _ in parts) == " ".join(SAID)
    assert " ".join(text for _, (text,) in parts).split() == heard.split()


def test_wrong_words_in_a_row_stay_together():
    assert cut(from_text("my shared tool"), SAID) == [("my", ["my"]), ("schedule today", ["shared tool"])]


def test_a_mistake_moves_to_another_sentence_with_its_odds_and_unheard_words_stay():
    errors = RecordedErrors([Example("query", SAID, HEARD), Example("typed", ("clear",))])
    best, second = best_paths(errors.mishear(("clear", "schedule"), random.Random(0)), 9)
    assert (best.text, second.text) == ("clear shared tool", "clear schedule")
    assert second.cost - best.cost == pytest.approx(2)
