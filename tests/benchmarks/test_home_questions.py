import pytest

from benchmarks.homes.questions import judge, read_questions
from slu_stream.results import Answer, Result
from tests.home.house import build_home


@pytest.mark.parametrize(
    ("expect", "values", "verdict"),
    [
        ("{number: 20.75}", [20.8], "right"),
        ("{number: 1}", [True], "wrong"),
        ("{number: 3}", [4], "wrong"),
        ("{yes: false}", [False], "right"),
        ("{yes: true}", [1], "wrong"),
        ("{names: [ceiling light]}", ["Kitchen ceiling light"], "right"),
        ("{names: [Hall]}", ["Hall", "Study"], "wrong"),
        ("{names: []}", [], "right"),
        ("{says: [off, rinsing]}", [], "right"),
        ("{unknown: true}", [], "wrong"),
        ("{unknown: true}", None, "right"),
        ("{number: 3}", None, "unanswered"),
    ],
)
def test_verdicts(tmp_path, expect, values, verdict):
    (path := tmp_path / "questions.yaml").write_text(f"- {{question: x, expect: {expect}}}")
    [case], _ = read_questions(path)
    answer = Answer("unknown" if values is None else "answered", values or [], "It is off.", None)
    assert (
        judge(case["expect"], Result(id="", status="ok", intent="question", answer=answer), build_home())
        == verdict
    )


def test_any_action_is_wrong():
    assert judge({"unknown": True}, Result(id="", status="ok", intent="HassTurnOn"), build_home()) == "wrong"
