"""From a voice, through a real Home Assistant and a worker with the default Whisper, to a changed device."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from rigs.rig import WorkerProcess, free_port, until
from tests.programs import need
from tests.sounds import hiss, music, pcm
from tools.recogniser import say

pytestmark = pytest.mark.slow

KITCHEN_LIT = {"light.worktop_light": "on", "light.pantry_light": "on"}
# Notes how each of the plugin's requests came, in the worker's folder.
SPY = """
import os
from slu_stream.daemon.plugins.hosting import WorkerHost
understand = WorkerHost.understand
def spy(host, request):
    with open(os.environ["TMPDIR"] + "/kinds", "a") as file:
        print("lattice" if "lattice" in request else "text", file=file)
    return understand(host, request)
WorkerHost.understand = spy
"""


@pytest.fixture(scope="module", autouse=True)
def worker(home_assistant, tmp_path_factory):
    need("flite")
    port = free_port()
    with WorkerProcess(
        tmp_path_factory.mktemp("worker"),
        prelude=SPY,
        embedded_broker=f"127.0.0.1:{free_port()}",
        plugins="wyoming",
        plugin_wyoming_port=port,
        plugin_wyoming_recogniser="whisper",
        plugin_wyoming_rooms=",".join(f"{device}={area}" for device, area in home_assistant.rooms.items()),
    ) as worker:
        asyncio.run(until(lambda: "speech-to-text is ready" in worker.log_file.read_text(), 280))
        home_assistant.add_wyoming(port)
        yield worker


def kinds(worker):
    return (worker.log_file.parent / "kinds").read_text().split()


def voice(text, name="rms"):
    return pcm(hiss(0.5), np.frombuffer(say(text, name, snr_db=20), "<i2"), hiss(2))


def test_a_spoken_command_changes_its_devices_by_way_of_its_lattice(home, worker):
    turn = home.say(audio=voice("turn on the kitchen lights"), room="Bedroom", realtime=True)
    assert "kitchen" in turn.heard
    assert (turn.type, home.changes()) == ("action_done", KITCHEN_LIT)
    assert kinds(worker)[-1] == "lattice"
    assert "kitchen" not in worker.log_file.read_text().lower()


def test_a_spoken_number_arrives(home):
    home.say(audio=voice("set the living room lights to forty percent", "slt"))
    assert home.attributes("light.reading_lamp")["brightness"] == 0.4 * 255


def test_two_satellites_may_say_the_same_at_once(home, worker):
    audio = voice("turn on the lights")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda room: home.say(audio=audio, room=room), ["Kitchen", "Bedroom"]))
    assert home.changes() == KITCHEN_LIT | {"light.bedside_lamp": "on"}
    assert kinds(worker)[-2:] == ["lattice", "lattice"]


def test_a_spoken_question_is_answered(home):
    assert "Lisbon" in home.say(audio=voice("what is the capital of portugal"), room="Kitchen").speech


def test_a_spoken_refusal_changes_nothing(home):
    turn = home.say(audio=voice("do not turn on the kitchen lights"), room="Kitchen")
    assert (turn.error, home.changes()) == ("no_intent_match", {})


def test_music_is_no_command(home):
    turn = home.say(audio=pcm(music(3), hiss(1)), room="Kitchen", vad=False)
    assert (turn.error, home.changes()) == ("stt-no-text-recognized", {})
