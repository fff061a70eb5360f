"""`train`, `eval`, `predict` and `demo`, run as a user runs them."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs" / "guide-model.md"


def run(*arguments, given=None, folder=None):
    command = [sys.executable, "-m", "slu_stream", *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, text=True, cwd=folder, check=False)


def predict(model, *texts):
    lines = "".join(json.dumps({"id": text, "text": text}) + "\n" for text in texts)
    return [
        json.loads(line) for line in run("predict", "-", "--model", model, given=lines).stdout.splitlines()
    ]


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    """The folder of someone who has typed the guide's sentences and its `train` command."""
    folder, page = tmp_path_factory.mktemp("guide"), GUIDE.read_text()
    (folder / "garden.csv").write_text(re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1])
    done = run(*shlex.split(re.search(r"^slu-stream (train .*)", page, re.MULTILINE)[1]), folder=folder)
    assert (done.returncode, done.stdout) == (0, "")
    assert "100%" in done.stderr
    return folder


def test_ten_sentences_give_a_model_that_generalises_and_rejects(guide):
    texts = (
        "could you water the lawn please",
        "shut the gate for me",
        "do not water the roses",
        "i like trains",
    )
    results = predict(guide / "garden.model", *texts)
    assert [result["intent"] or result["reason"] for result in results] == [
        "water",
        "close_gate",
        "negated",
        "off topic",
    ]
    assert [(slot["name"], slot["value"]) for slot in results[0]["slots"]] == [("bed", "lawn")]


def test_eval_reports_as_json_and_as_text(guide):
    (guide / "test.csv").write_text("text,intent\nwater the [roses](bed),water\nclose the gate,water\n")
    arguments = "eval", guide / "test.csv", "--model", guide / "garden.model"
    scores = json.loads(run(*arguments, "--json").stdout)
    assert (scores["examples"], scores["error_rate"], scores["slots"]["f1"]) == (2, 0.5, 1)
    report = run(*arguments).stdout
    assert 'water taken for close_gate: 1\n    "close the gate"' in report
    assert "50.0% of 2" in report


def test_the_paper_preset_trains_on_glove_vectors(tmp_path):
    (tmp_path / "glove.txt").write_text("lights 1 0 0\non 0 1 0\noff 0 0 1\n")
    (tmp_path / "corpus.jsonl").write_text(
        '{"intent": "on", "text": "lights on"}\n{"intent": "off", "nbest": ["lights off"]}\n'
    )
    run(*shlex.split("train corpus.jsonl --preset paper --vectors glove.txt --out p.model"), folder=tmp_path)
    assert [result["intent"] for result in predict(tmp_path / "p.model", "Lights off!", "lights on")] == [
        "off",
        "on",
    ]


def test_predict_answers_every_line_in_order(tmp_path):
    lines = [
        '\ufeff{"id": "a", "text": "lights on"}',
        "",
        "nonsense",
        '{"id": "c"}',
        '{"id": "d", "text": ""}',
    ]
    (tmp_path / "in.jsonl").write_bytes("\r\n".join(lines).encode())
    done = run("predict", tmp_path / "in.jsonl")
    results = [(result["id"], result["status"]) for result in map(json.loads, done.stdout.splitlines())]
    assert (done.returncode, results) == (
        0,
        [("a", "ok"), (None, "error"), ("c", "error"), ("d", "rejected")],
    )


@pytest.mark.parametrize("command", ["predict", "qa answer"])
def test_an_error_result_names_its_line(tmp_path, command):
    (tmp_path / "in").write_text('{"text": "a"}\n\n0 1 stop 2.5,310,\n')
    lines = run(*command.split(), "in", folder=tmp_path).stdout.splitlines()
    first, second = (json.loads(line)["error"]["message"] for line in lines)
    assert first == "in:1: Object missing required field `id`"
    assert re.fullmatch("in:3: .*one JSON request a line.*convert.*", second)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train bad.jsonl --out m.model", "bad.jsonl:2: the lattice has a cycle"),
        ("train bad.jsonl --out bad.jsonl", "bad.jsonl: is also an input"),
        ("train bad.jsonl", "--out"),
        ("eval absent.jsonl", "absent.jsonl: No such file"),
        ("predict bad.jsonl --model bad.jsonl", "bad.jsonl: not a slu-stream model"),
    ],
)
def test_bad_input_exits_2_with_one_line(tmp_path, arguments, cause):
    cycle = {"intent": "a", "lattice": {"arcs": [[0, 0, "a", 0]]}}
    (tmp_path / "bad.jsonl").write_text('{"intent": "a", "text": "a"}\n' + json.dumps(cycle))
    done = run(*arguments.split(), folder=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_the_demo_shows_a_rescue_and_an_answer():
    done = run("demo")
    assert done.returncode == 0, done.stderr
    assert "  alone " in done.stdout
    assert re.search(r'understood question -> "[A-Z]', done.stdout)
    assert "understood rejected" not in done.stdout


def test_qa_commands_read_the_store_settings(monkeypatch):
    monkeypatch.setenv("SLU_STORE_ENGINE", "abacus")
    done = run("qa", "answer", "-", given="")
    assert done.returncode == 2
    assert "SLU_STORE_ENGINE" in done.stderr
