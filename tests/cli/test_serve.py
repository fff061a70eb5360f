"""`serve` and `ask` as a newcomer runs them, but on free ports."""

import json
import signal
import socket
import subprocess
import sys

import pytest

from rigs.rig import Mosquitto, WorkerProcess, free_port
from slu_stream import starter
from tests.programs import need


def run(*arguments):
    command = [sys.executable, "-m", "slu_stream", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=240)


def complaint(done, status):
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, "", 1), done.stderr
    return done.stderr


@pytest.fixture
def taken():
    """The address of a socket of ours that is bound, and refuses connections."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{bound.getsockname()[1]}"


async def test_ask_talks_to_serve_through_the_embedded_broker(tmp_path):
    address = f"127.0.0.1:{free_port()}"
    ask = "ask", "--broker", f"mqtt://{address}", "--timeout", 120
    row = json.loads(starter.LATTICES.read_text().splitlines()[0])
    with WorkerProcess(tmp_path, embedded_broker=address, store_deadline=20) as worker:
        await worker.ready()
        shown = run(*ask, "--explain", "What is the capital", "of France?").stdout
        assert all(part in shown for part in ("Paris", "SELECT", "lattice of 6 arcs", "readings", "words"))

        results = []
        for document in (row, row["lattice"]):
            (file := tmp_path / "spoken.json").write_text(
                json.dumps(document, indent=1), encoding="utf-8-sig"
            )
            results.append(json.loads(run(*ask, "--lattice", file, "--json").stdout))
        assert (results[0]["id"], results[0]["alternatives"]) == (row["id"], results[1]["alternatives"])

        file.write_text('{"arcs": [[0, 1, "a"]]}')
        assert "spoken.json:1: " in complaint(run(*ask, "--lattice", file), 2)
        assert worker.stop(signal.SIGINT) == 0
        assert [event["event"] for event in worker.events()] == ["loaded", "serving", "stopping"]


def test_ask_says_whether_the_broker_or_the_worker_is_missing(tmp_path, taken):
    assert "cannot reach the broker" in complaint(run("ask", "hello", "--broker", taken), 1)
    with Mosquitto(tmp_path, program=need("mosquitto")) as broker:
        assert "no worker answered" in complaint(
            run("ask", "hello", "--broker", broker.url, "--timeout", 0.1), 1
        )


@pytest.mark.parametrize("group", [[], ["qa"], ["model"]])
def test_no_summary_in_the_help_is_cut_short(group):
    summaries = run(*group, "--help").stdout.partition("Commands:")[2]
    assert summaries
    assert "..." not in summaries


def test_ask_notices_a_file_given_as_text(taken):
    assert "put --lattice before it" in run("ask", starter.LATTICES, "--broker", taken).stderr
    assert "cannot reach" in complaint(run("ask", "word " * 99 + "end.now", "--broker", taken), 1)


@pytest.mark.parametrize("flag", ["--model", "--kb"])
def test_a_bad_file_stops_serve_with_one_line(tmp_path, taken, flag):
    (file := tmp_path / "broken.ttl").write_text("junk")
    assert str(file) in complaint(run("serve", "--broker", taken, "--http", "127.0.0.1:0", flag, file), 2)


def test_a_port_in_use_stops_serve_with_the_remedy(tmp_path, taken):
    (config := tmp_path / "s.toml").write_text(f'embedded_broker = "{taken}"\nhttp = "127.0.0.1:0"')
    assert f"pass --broker mqtt://{taken}" in complaint(run("serve", "--config", config), 2)
    assert "--http: cannot listen" in complaint(run("serve", "--config", config, "--http", taken), 2)
