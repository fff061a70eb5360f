import json
from pathlib import Path

import pytest

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.grammar import describe_grammar, load_grammar, save_grammar
from tests.qa.conftest import GAMES

VERSION_1 = Path(__file__).parents[1] / "formats" / "questions-1.grammar"
VERSION_2 = VERSION_1.with_name("questions-2.grammar")


def test_a_version_1_grammar_still_answers(ask):
    assert describe_grammar(VERSION_1)["probes"] > 0
    assert ask(Answerer(VERSION_1, str(GAMES)), "what is the price of lantern bay") == [15]


def test_a_version_2_grammar_still_answers(ask):
    described = describe_grammar(VERSION_2)
    assert (described["format_version"], described["probes"] > 0) == (2, True)
    answerer = Answerer(VERSION_2, str(GAMES))
    assert ask(answerer, "what is the price of lantern bay") == [15]
    assert ask(answerer, "who is the designer of lantern bay") == ["Tomas Okoro"]


def test_saving_again_gives_the_same_file(tmp_path):
    grammar, name = load_grammar(starter.GRAMMAR)
    save_grammar(grammar, tmp_path / "copy.grammar")
    assert load_grammar(tmp_path / "copy.grammar")[1] == name


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3, "rules": 7}, "format 3 is newer"),
        ({"format": "other"}, "not a grammar"),
        ({"weights": []}, "damaged"),
        ({"rules": ["(A ?0:B) -> ?4"]}, "not a rule"),
        ({"rules": []}, "fails its self-test"),
        ({"treebank": {"branches": {"A B": 1}}}, "damaged"),
        ({"treebank": {"branches": {"A B C": 0}}}, "damaged"),
        ({"confidence": {"rows": {"bias": [1.0]}, "output": [1.0]}}, "damaged"),
        ({"wording": {"definitions": {"cheap": ["(lt"]}}}, ""),
    ],
)
def test_a_faulty_grammar_is_refused_by_name(tmp_path, change, message):
    (path := tmp_path / "faulty.grammar").write_text(json.dumps(json.loads(VERSION_2.read_text()) | change))
    with pytest.raises(InputError, match=f"faulty.grammar: .*{message}"):
        Answerer(path, str(GAMES))


def test_a_file_that_is_cut_short_is_refused(tmp_path):
    (path := tmp_path / "half.grammar").write_bytes(VERSION_2.read_bytes()[:500])
    with pytest.raises(InputError, match="only part of one"):
        load_grammar(path)
