"""The lexicon's `define:` and `me:`."""

from pathlib import Path

import pytest

from slu_stream.errors import InputError
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.lexicon_file import open_lexicon
from slu_stream.qa.notation import read_form
from tests.qa.conftest import GAMES

VERSION_2 = Path(__file__).parents[2] / "formats" / "lexicon-2.yaml"


@pytest.fixture(scope="module")
def worded():
    return Answerer(kb=str(GAMES), lexicon=VERSION_2)


@pytest.fixture
def opened(games, starter_grammar, vectors, tmp_path):
    def lexicon(text):
        (path := tmp_path / "words.yaml").write_text(text, encoding="utf-8")
        return open_lexicon(path, starter_grammar, games.graph, games.parser.linker, vectors)

    return lexicon


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("which games are bargains", ["Lantern Bay"]),
        ("who designed the steal", ["Tomas Okoro"]),
        ("what is the price of the epic game", [20]),
        ("how many diggers are there", [2]),
        ("which games did i borrow", ["Lantern Bay"]),
        ("which games are borrowed by me", ["Lantern Bay"]),
        ("tell me the price of marmot rally", [30]),
    ],
)
def test_a_version_2_lexicon_still_answers(worded, ask, question, values):
    assert ask(worded, question) == values


def test_my_and_i_name_the_speaker_but_tell_me_does_not(opened):
    words = opened("me: Ilse Varga").with_speaker
    assert " ".join(words(["tell", "me", "my", "games"])) == "tell me myself's games"
    assert " ".join(words(["i", "wonder", "what", "we", "own"])) == "i wonder what we own"
    assert opened("").with_speaker(["my", "games"]) == ["my", "games"]


@pytest.mark.parametrize(
    ("meaning", "values"),
    [
        ("price < 20", ["Lantern Bay"]),
        ("price<=20", ["Deeper Seams", "Lantern Bay"]),
        ("price ≥ 30", ["Marmot Rally", "Quarry Kings"]),
        ("price > 29.5", ["Marmot Rally", "Quarry Kings"]),
        ("price = 30", ["Marmot Rally"]),
        ("price > 15 and price < 45", ["Deeper Seams", "Marmot Rally"]),
        ("games designed by Tomas Okoro", ["Lantern Bay", "Marmot Rally"]),
        ("(and (:designer :ilse) (lt :minutes 60))", ["Marmot Rally"]),
    ],
)
def test_a_definition_may_be_words_signs_or_a_form(games, opened, meaning, values):
    (text,) = opened(f"define:\n  nifty: {meaning}").definitions["nifty"]
    assert games.graph.values(read_form(text, {})) == values


def test_a_sign_of_inequality_is_never_read_as_equality(games, opened):
    try:
        (text,) = opened("define:\n  nifty: price != 30").definitions["nifty"]
    except InputError:
        return
    assert games.graph.values(read_form(text, {})) == ["Deeper Seams", "Lantern Bay", "Quarry Kings"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("define:\n  bargain: price < 20\n  nifty: zorpiness > 3", "3: this meaning was not understood"),
        ("define:\n  nifty: purple games", "2: this meaning was not understood"),
        ("define:\n  nifty: (:colour 3)", "2: the graph has no predicate :colour"),
        ("define:\n  nifty: (lt :price 20", "2: the logical form lacks a closing"),
        ("define:\n  nifty: (count (rdf:type :Game))", "2: a definition must pick out things"),
        ("define:\n  nifty:", "2: expected some words after the colon"),
        ("define: [nifty]", "1: expected `word: what it means`"),
        ("version: 2\nme: Nobody Known", "2: the graph has no .* 'Nobody Known'"),
        ("me: [Ilse Varga]", "1: expected some words"),
        ("me: price", "1: "),
    ],
)
def test_a_fault_is_named_with_its_line(opened, text, message):
    with pytest.raises(InputError, match=f"words.yaml:{message}"):
        opened(text)


def test_a_defined_adjective_still_has_its_superlative(tmp_path, ask):
    (path := tmp_path / "words.yaml").write_text("define:\n  cheap: price under 35\n")
    worded = Answerer(kb=str(GAMES), lexicon=path)
    assert len(ask(worded, "which games are cheap")) == 3
    assert ask(worded, "what is the cheapest game") == ["Lantern Bay"]
