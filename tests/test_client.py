import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import msgspec
import numpy as np
import paho.mqtt.client as paho
import pytest

from rigs.rig import Mosquitto, WorkerProcess, until
from slu_stream import BusError, Client, Engine, InputError, Result, Slot
from slu_stream.messages import encode
from tests.programs import need


@pytest.fixture
def broker(tmp_path):
    with Mosquitto(tmp_path, program=need("mosquitto")) as broker:
        yield broker


@contextmanager
def parrot(broker):
    """In place of a worker. Before each final result it sends a late partial one."""

    def reply(client, _, message):
        request, site = msgspec.msgpack.decode(message.payload), message.topic.rpartition("/")[2]
        for kind in ["partial", "result"] if request.get("final", True) else ["partial"]:
            slots = [Slot("n", request.get("n", 0), "", 1.0)]
            result = Result(id=request["id"], status="ok", intent=kind, text=request["text"], slots=slots)
            client.publish(f"slu/{kind}/{site}", encode(result, "msgpack"))

    client = paho.Client(paho.CallbackAPIVersion.VERSION2)
    client.on_message = reply
    client.connect("127.0.0.1", broker.port)
    client.loop_start()
    client.subscribe("slu/request/+")

    def announce(state, name="w"):
        client.publish(f"slu/status/{name}", json.dumps({"state": state}), 1, True).wait_for_publish(60)

    announce("online")
    yield announce
    client.disconnect()
    client.loop_stop()


def test_threads_share_a_client_and_partials_are_kept_apart_from_finals(broker):
    with parrot(broker), Client(broker=broker.url, timeout=60) as client, ThreadPoolExecutor(8) as threads:
        texts = [str(number) for number in range(40)]
        assert list(threads.map(lambda text: client.understand({"text": text}).text, texts)) == texts
        assert client.understand({"id": "u", "text": "a", "final": False}).intent == "partial"
        final = client.understand({"id": "u", "text": "a", "n": np.int64(5)})
        assert (final.intent, final.slots) == ("result", [Slot("n", 5, "", 1.0)])
        assert {client.understand(bad).error.code for bad in ({"id": 1}, {"text": object()})} == {
            "bad_request"
        }


def test_it_outlives_a_broker_that_is_down_or_restarts(broker):
    with Client(broker=broker.url, timeout=60) as client:
        for _ in range(2):
            broker.stop()
            with pytest.raises(BusError, match="the broker"):
                client.understand({"text": "a"})
            broker.start()
            with pytest.raises(BusError, match=r"no reply from .* in 0\.1 s"):
                client.understand({"text": "a"}, timeout=0.1)
            with parrot(broker):
                assert client.understand({"text": "a"}).status == "ok"
                client.close()
                assert client.understand({"text": "a"}).status == "ok"


def test_it_fails_at_once_when_every_worker_is_offline(broker):
    with parrot(broker) as announce, Client(broker=broker.url, timeout=60) as client:
        announce("offline", "retired")
        assert client.understand({"text": "a"}).status == "ok"
        client.close()
        announce("offline")
        with pytest.raises(BusError, match="offline; start `slu-stream serve`"):
            client.understand({"text": "a"})


def test_a_silent_broker_costs_only_the_timeout():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        client = Client(broker=f"127.0.0.1:{silent.getsockname()[1]}", timeout=0.1)
        with client, pytest.raises(BusError, match="no reply from the broker"):
            client.understand({"text": "a"})


async def test_it_works_where_an_event_loop_is_running(broker):
    with parrot(broker), Client(broker=broker.url, timeout=60) as client:
        assert client.understand({"text": "a"}).status == "ok"


@pytest.mark.parametrize("wrong", [{"brokr": "x"}, {"broker": "http://x"}, {"site": "a/b"}, {"prefix": "#"}])
def test_a_bad_setting_is_refused_at_once(wrong):
    with pytest.raises(InputError):
        Client(**wrong)


def test_making_one_imports_nothing_heavy_and_starts_no_thread():
    code = (
        "import slu_stream, sys, threading as t; slu_stream.Client(); print(t.active_count(), *sys.modules)"
    )
    threads, *modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert (threads, {"numpy", "numba", "torch", "rdflib", "typer"} & {*modules}) == ("1", set())


async def test_the_vocabulary_follows_a_swap(broker, tmp_path):
    values = tmp_path / "values.yaml"
    values.write_text("lists: {room: {values: [Orangery]}}")
    with Client(broker=broker.url) as client:
        assert client.vocabulary() is None
        with WorkerProcess(tmp_path, broker=broker.url, values=values) as worker:
            await worker.ready()
            assert "Orangery" in (await until(client.vocabulary)).phrases
            values.write_text("lists: {room: {values: [Boot room]}}")
            await until(lambda: "Boot room" in client.vocabulary().phrases)
            assert client.vocabulary() == Engine(values=values).vocabulary
