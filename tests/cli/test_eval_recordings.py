"""`eval` on rows with `audio`, which PocketSphinx hears."""

import json

import numpy as np
import pytest

from tests.cli.test_intent_commands import run
from tests.programs import need
from tests.sounds import record
from tools.recogniser import say

LIGHTS = {"audio": "clips/on.wav", "intent": "lights_on"}


@pytest.fixture
def evaluate(tmp_path):
    need("flite")
    (tmp_path / "clips").mkdir()
    record(tmp_path / "clips/on.wav", np.frombuffer(say("turn on the kitchen lights", "rms"), "<i2"))
    record(tmp_path / "clips/quiet.wav", np.zeros(8000))

    def evaluate(rows, *options):
        (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return run("eval", tmp_path / "rows.jsonl", "--recogniser", "pocketsphinx", *options)

    return evaluate


def test_a_command_is_right_with_every_slot_and_no_other(evaluate):
    located = [{"name": "room", "start": 3, "end": 4}]
    right = [
        LIGHTS,
        LIGHTS | {"slots": {"room": "Kitchen"}},
        LIGHTS | {"transcript": "turn on the kitchen lights", "slots": located},
    ]
    wrong = [
        LIGHTS | {"slots": {}},
        LIGHTS | {"slots": [{"name": "room", "value": "hall"}]},
        LIGHTS | {"slots": {"room": "kitchen", "color": "red"}},
        LIGHTS | {"intent": "lights_off"},
    ]
    rows = [*right, *wrong, LIGHTS | {"audio": "clips/quiet.wav"}, {"text": "pause", "intent": "pause_media"}]
    scores = json.loads(evaluate(rows, "--json").stdout)
    commands = scores["commands"]
    assert (scores["examples"], commands["recordings"]) == (9, 8)
    assert [commands[name] for name in ("right", "wrong", "rejected")] == [3 / 8, 4 / 8, 1 / 8]
    assert [miss["outcome"] for miss in commands["misses"][-2:]] == [
        "wrong: lights_on, room = kitchen",
        "rejected: nothing was said",
    ]


def test_a_missing_recording_is_named_unless_its_transcript_can_stand_in(evaluate):
    absent = LIGHTS | {"audio": "absent.wav"}
    done = evaluate([LIGHTS, absent])
    assert done.returncode == 2
    assert "rows.jsonl:2" in done.stderr
    assert "absent.wav: no such file" in done.stderr
    done = evaluate(
        [LIGHTS, absent | {"text": "lights on"}, absent | {"audio": {"rate": 1}, "text": "lights on"}]
    )
    assert "100.0% right, 0.0% wrong and 0.0% rejected, of 1 recording" in done.stdout
    assert "absent.wav is missing, so the transcript is used" in done.stderr


def test_training_says_that_it_does_not_listen(tmp_path):
    (tmp_path / "rows.jsonl").write_text(json.dumps(LIGHTS))
    done = run("train", tmp_path / "rows.jsonl", "--out", tmp_path / "out.model")
    assert done.returncode == 2
    assert "only `eval` reads" in done.stderr
