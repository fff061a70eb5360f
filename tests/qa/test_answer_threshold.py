"""The threshold reaches the answerer from each place where it can be set, and confidence comes back."""

import msgspec
import pytest
from typer.testing import CliRunner

from slu_stream import Answer, Engine, InputError, Result
from slu_stream.cli.main import app
from slu_stream.daemon.engine import answering
from slu_stream.daemon.engine.question_process import QuestionProcess
from slu_stream.daemon.settings import load_settings
from slu_stream.messages import encode
from slu_stream.qa.answerer import Answerer
from tests.qa.conftest import GAMES


@pytest.fixture
def stopped(monkeypatch):
    """Loading fails at once, with the threshold that it was given."""

    def refuse(*_arguments, threshold, **_options):
        raise InputError(f"given {threshold}")

    monkeypatch.setattr(Answerer, "__init__", refuse)


@pytest.mark.parametrize("command", ["predict", "qa answer", "qa eval"])
def test_the_flag(stopped, command):
    arguments = [*command.split(), "-", "--kb", str(GAMES), "--answer-threshold", "0.25"]
    with pytest.raises(InputError, match=r"given 0\.25"):
        CliRunner().invoke(app, arguments, catch_exceptions=False)


async def test_the_setting(stopped, tmp_path, monkeypatch):
    monkeypatch.setattr(answering.gc, "disable", lambda: None)
    process = QuestionProcess(load_settings(environment={"SLU_ANSWER_THRESHOLD": "0.25"}))
    with (tmp_path / "replies").open("wb") as replies:
        answering._serve(process._prepare(), replies)
    await process.close()
    assert b"given 0.25" in (tmp_path / "replies").read_bytes()


@pytest.mark.parametrize("taker", [Engine, load_settings])
def test_it_lies_between_0_and_1(taker):
    with pytest.raises(InputError, match=r"answer.threshold"):
        taker(answer_threshold=50)


@pytest.mark.parametrize("codec", ["json", "msgpack"])
def test_confidence_crosses_the_wire_and_an_older_worker_may_leave_it_out(codec):
    result = Result(id="a", status="ok", answer=Answer("unknown", [], "Sorry.", None, 0.25, "pinched"))
    fields = getattr(msgspec, codec).decode(encode(result, codec))
    assert msgspec.convert(fields, Result) == result
    del fields["answer"]["confidence"], fields["answer"]["unknown_word"]
    assert msgspec.convert(fields, Result).answer == Answer("unknown", [], "Sorry.", None)
