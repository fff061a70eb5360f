from pathlib import Path

import pytest

from slu_stream.errors import InputError
from slu_stream.lattice import from_text
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.linking.user_words import read_user_words
from tests.qa.conftest import GAMES
from tests.qa.graph.cases import linker_of

VERSION_1 = Path(__file__).parents[2] / "formats" / "lexicon-1.yaml"


def test_a_lexicon_adds_words_for_predicates_and_things(games, ask):
    worded = Answerer(kb=str(GAMES), lexicon=VERSION_1)
    for question, values in [
        ("who pinched lantern bay", ["Noor Lindqvist"]),
        ("what is the damage for the rodent one", [30]),
    ]:
        assert (ask(games, question), ask(worded, question)) == ("unknown", values)
    idle = from_text("what is the blooming price of lantern bay")
    assert games.answer(idle).answer.confidence < worded.answer(idle).answer.confidence


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffWords:\r\n\r\n  Price: Damage, no\r\n",
        "words:\n  price:\n    - damage\n  :price: no\n",
        "words:\n  http://example.org/games/price: damage; no\nignore:\n",
        "version:\nwords:\n\xa0 price:\xa0[damage, no]\n",
    ],
)
def test_a_lexicon_may_be_typed_in_several_ways(games, tmp_path, text):
    (path := tmp_path / "words.yaml").write_bytes(text.encode())
    assert read_user_words(path, games.graph, linker_of(games.graph)).terms == {
        "http://example.org/games/price": [("damage",), ("no",)]
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "words:\n  colour: [hue]",
            "words.yaml:2: the graph has no class, predicate or thing called 'colour'",
        ),
        ("price: [damage]", "words.yaml:1: expected `version`, `words`, .*found 'price'"),
        ("later: 1\nversion: 3", "only lexicons up to version 2"),
        ("words:\n  price: {a: b}", "words.yaml:2: expected a list"),
        ("words: [a", "words.yaml:1"),
        ("- price", "words.yaml:1: expected"),
    ],
)
def test_a_fault_is_named_with_its_line(games, tmp_path, text, message):
    (path := tmp_path / "words.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_user_words(path, games.graph, linker_of(games.graph))
