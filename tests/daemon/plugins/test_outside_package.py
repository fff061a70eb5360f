"""The example in docs/plugins.md, installed by pip and run by the real command."""

import os
import re
import subprocess
import sys
from pathlib import Path

import aiomqtt

from rigs.rig import WorkerProcess
from tests.daemon.parts import COMMAND, QUESTION

PAGE = (Path(__file__).parents[3] / "docs/plugins.md").read_text()


def run(*arguments):
    return subprocess.run(
        [sys.executable, "-m", *arguments], capture_output=True, text=True, check=True
    ).stdout


async def test_the_documented_example_installs_and_serves(tmp_path, mosquitto, monkeypatch):
    source, site = tmp_path / "source", tmp_path / "site"
    source.mkdir()
    for name, text in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE):
        (source / name).write_text(text)
    run("pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--target", site, source)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")])))

    with WorkerProcess(tmp_path, broker=mosquitto.url, plugins="plain", plugin_plain_topic="mine") as worker:
        await worker.ready()
        async with aiomqtt.Client("127.0.0.1", mosquitto.port) as peer:
            await peer.subscribe("mine/out")
            for text in (COMMAND, QUESTION):
                await peer.publish("mine/in", text)
            assert (await anext(peer.messages)).payload == b"lights_on"
            assert b"Paris" in (await anext(peer.messages)).payload
        assert worker.metric("slu_requests_total", status="ok") == 2
        assert worker.status()["plugins"] == {"plain": {"state": "running", "failures": 0, "reason": None}}
        assert run("slu_stream", "intent-of", COMMAND, "--broker", mosquitto.url) == "lights_on\n"
        assert worker.stop() == 0
        assert not [event for event in worker.events() if event["level"] != "info"]
