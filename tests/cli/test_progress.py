import pytest

from slu_stream.cli.progress import progress_bar, tracked


@pytest.fixture(autouse=True)
def no_terminal(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


def test_a_log_gets_a_line_for_each_tenth(capsys):
    with progress_bar("Training") as advance:
        for done in range(1, 201):
            advance(done, 200)
    assert capsys.readouterr().err.splitlines() == [f"Training: {share}%" for share in range(10, 101, 10)]


def test_a_log_gets_one_line_for_a_stage(capsys):
    assert list(tracked("abc", "Epoch 1")) == ["a", "b", "c"]
    assert capsys.readouterr().err == "Epoch 1: 100%\n"
