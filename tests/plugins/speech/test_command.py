"""From synthetic speech to an answer, through Mosquitto and a worker."""

import asyncio
import json
import os
import pty
import signal
import subprocess
import sys

import numpy as np
import pytest

from rigs.rig import Mosquitto, Sender, WorkerProcess, free_port, until
from slu_speech import installed_choice
from tests.programs import need
from tests.sounds import record

PAUSE = bytes(48_000)
LISTEN = [sys.executable, "-m", "slu_stream", "listen", "--recogniser", "pocketsphinx"]


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("listen")
    with (
        Mosquitto(folder, program=need("mosquitto")) as broker,
        WorkerProcess(folder, broker=broker.url) as worker,
    ):
        asyncio.run(worker.ready())
        yield broker


@pytest.fixture
def nowhere():
    return f"mqtt://127.0.0.1:{free_port()}"


def listen(*arguments, **options):
    return subprocess.run([*LISTEN, *arguments], capture_output=True, check=False, **options)


def test_files_are_answered_in_turn_and_silence_is_rejected(broker, speech, tmp_path):
    files = [record(tmp_path / "q.wav", speech["question"]), record(tmp_path / "s.wav", np.zeros(16_000))]
    run = listen(*files, "--broker", broker.url, "--timeout", "60", text=True)
    assert (run.returncode, run.stderr) == (0, "")
    question, silence = (
        dict(line.split(maxsplit=1) for line in block.splitlines())
        for block in run.stdout.strip().split("\n\n")
    )
    assert (question["file"], question["heard"]) == (str(files[0]), "what is the capital of france")
    assert "Paris" in question["answer"]
    assert (silence["file"], silence["rejected"]) == (str(files[1]), "nothing was said")


async def test_a_live_stream_has_partials_then_results_until_it_is_interrupted(broker, speech):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    options = ["--broker", broker.url, "--site", "hall", "--json", "--timeout", "60"]
    async with Sender(broker.port) as bus:
        process = await asyncio.create_subprocess_exec(*LISTEN, *options, **pipes)
        try:
            process.stdin.write(speech["command"].tobytes())
            await until(lambda: "slu/partial/hall" in bus.latest, 60)
            assert "slu/result/hall" not in bus.latest
            process.stdin.write(PAUSE)
            command = json.loads(await process.stdout.readline())
            process.stdin.write(speech["question"].tobytes() + PAUSE)
            question = json.loads(await process.stdout.readline())
            await until(lambda: bus.latest.get("slu/result/hall") == question, 60)  # printed as published
            process.send_signal(signal.SIGINT)
            assert (await asyncio.wait_for(process.wait(), 60), await process.stderr.read()) == (130, b"")
        finally:
            process.stdin.close()
    assert (command["intent"], command["slots"][0]["value"]) == ("lights_on", "kitchen")
    assert question["answer"]["values"] == ["Paris"]
    assert question["context"]["start"] == pytest.approx(len(speech["command"]) / 16_000 + 1.5, abs=0.3)
    *partials, final = bus.results[command["id"]]
    assert {heard.topic for heard in partials} == {"slu/partial/hall"}
    assert final.topic == "slu/result/hall"


def test_a_stream_outlasts_an_absent_worker_and_ends_in_failure(nowhere, speech):
    run = listen("--broker", nowhere, input=(speech["command"][:16_000].tobytes() + PAUSE) * 2)
    assert (run.returncode, run.stdout) == (1, b"")
    assert [line.startswith(b"slu-stream: cannot reach") for line in run.stderr.splitlines()] == [True, True]


def test_files_stop_at_an_absent_worker(nowhere, tmp_path):
    silence = record(tmp_path / "s.wav", np.zeros(100))
    run = listen(silence, silence, "--broker", nowhere, text=True)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert "cannot reach" in run.stderr
    assert "--model starter" in run.stderr


def test_with_a_model_no_worker_is_needed(speech, tmp_path):
    said = record(tmp_path / "on.wav", speech["command"])
    run = listen(said, "-", "--model", "starter", "--json", input=speech["command"].tobytes())
    assert (run.returncode, run.stderr) == (0, b"")
    results = [json.loads(line) for line in run.stdout.splitlines()]
    assert [(each["intent"], each["context"]["source"]) for each in results] == [
        ("lights_on", str(said)),
        ("lights_on", "-"),
    ]
    assert "final" not in results[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["absent.wav"], "absent.wav: No such file"),
        (["--model", "absent.model"], "absent.model"),
        (["--model", "starter", "--site", "hall"], "--site"),
    ],
)
def test_bad_usage_is_one_line(options, cause):
    run = listen(*options, input="", text=True)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert cause in run.stderr


def test_a_keyboard_is_not_taken_for_a_microphone(nowhere):
    ends = pty.openpty()
    run = listen("--broker", nowhere, stdin=ends[1], text=True)
    for end in ends:
        os.close(end)
    assert run.returncode == 2
    assert "arecord" in run.stderr


def test_a_missing_extra_is_named(nowhere):
    program = "import sys; sys.modules['av'] = None; from slu_stream.cli.main import main; main()"
    command = [sys.executable, "-c", program, "listen", "said.wav", "--broker", nowhere]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 2
    assert "slu-stream[whisper]" in run.stderr
    assert "slu-stream[pocketsphinx]" in run.stderr


def test_without_whispers_extra_the_default_is_pocketsphinx(monkeypatch):
    assert installed_choice(None) == "whisper"
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    assert installed_choice(None) == "pocketsphinx"
