"""One real worker process on one Mosquitto, seen from outside."""

import json
import subprocess
import time
from pathlib import Path

import pytest
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

from rigs.rig import Mosquitto, Sender, WorkerProcess, until
from slu_stream import starter
from slu_stream.messages import MAX_PAYLOAD_BYTES
from tests.daemon.parts import COMMAND, QUESTION
from tests.programs import need


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("system")
    with (
        Mosquitto(folder, program=need("mosquitto")) as broker,
        WorkerProcess(folder, broker=broker.url, device="cpu", store_deadline=20, max_age=200) as worker,
    ):
        yield broker, worker


@pytest.fixture
async def worker(system):
    return await system[1].ready()


@pytest.fixture
async def sender(system, worker):
    async with Sender(system[0].port, version_5=True) as sender:
        yield sender


def properties(**values):
    made = Properties(PacketTypes.PUBLISH)
    for name, value in values.items():
        setattr(made, name, value)
    return made


async def test_real_lattices_in_either_encoding(sender):
    rows = [json.loads(line) for line in starter.LATTICES.read_text().splitlines()]
    for row in rows:
        sender.send({**row, "id": "m" + row["id"], "context": {"n": 1}}, "hall")
        sender.send(json.dumps(row).encode(), "porch", qos=0)
    for row in rows:
        packed, plain = await sender.heard("m" + row["id"]), await sender.heard(row["id"])
        assert (packed.topic, plain.topic) == ("slu/result/hall", "slu/result/porch")
        assert (packed.packet.payload[:1] == b"{", plain.packet.payload[:1] == b"{") == (False, True)
        assert (packed.body["context"], packed.body["intent"]) == ({"n": 1}, plain.body["intent"])
        assert packed.body["status"] != "error"


async def test_a_question_is_answered_but_not_while_it_is_partial(sender):
    sender.send({"id": "early", "text": QUESTION, "final": False})
    early = await sender.heard("early")
    assert (early.topic, "answer" in early.body) == ("slu/partial/room", False)
    assert (await sender.ask(QUESTION))["answer"]["values"] == ["Paris"]


async def test_bad_messages_get_their_cause_and_harm_nobody(sender):
    cycle = {"arcs": [[0, 1, "a", 0], [1, 0, "b", 0]], "finals": [[1, 0]]}
    requests = {
        "bad_request": {"lattice": cycle},
        "too_large": {"text": "x" * MAX_PAYLOAD_BYTES},
        "expired": {"text": COMMAND, "sent_at": time.time() - 201},
    }
    sender.send(b"\xff\x00")
    for code, request in requests.items():
        sender.send({"id": code, **request})
    assert (await sender.ask(COMMAND))["status"] == "ok"
    assert [(await sender.heard(code)).body["error"]["code"] for code in requests] == list(requests)
    assert "cycle" in (await sender.heard("bad_request")).body["error"]["message"]
    assert (await sender.heard(None)).body["error"]["code"] == "bad_request"


async def test_response_topic_and_correlation_data(sender):
    for name, topic in {"good": "slu/reply/me", "loop": "slu/request/me"}.items():
        sender.send(
            {"id": name, "text": COMMAND}, properties=properties(ResponseTopic=topic, CorrelationData=b"\0c")
        )
    good, loop = await sender.heard("good"), await sender.heard("loop")
    assert (good.topic, good.body["status"], good.packet.properties.CorrelationData) == (
        "slu/reply/me",
        "ok",
        b"\0c",
    )
    assert (loop.topic, loop.body["error"]["code"]) == ("slu/result/room", "bad_request")


async def test_properties_that_the_client_library_cannot_read_do_not_end_the_connection(sender, worker):
    for qos in (0, 1):
        odd = properties(UserProperty=("room", "\ufeffhall" * 30))
        assert (await sender.ask(COMMAND, qos=qos, properties=odd))["status"] == "ok"
    assert worker.metric("slu_broker_connections_total") == 1


async def test_a_retained_request_gets_no_result_even_as_it_is_published(sender, worker):
    sender.send({"id": "retained", "text": COMMAND}, retain=True)
    await sender.ask(COMMAND)
    assert (sender.missing(), worker.metric("slu_unanswered_total", reason="retained")) == (["retained"], 1)


async def test_status_probes_and_logs(sender, worker):
    result = await sender.ask(COMMAND)
    status = await until(lambda: sender.latest.get("slu/status/worker"))
    assert (status["state"], status["model"]) == ("online", result["model"])
    assert status["grammar"]
    assert status["version"]
    assert [worker.get(path)[0] for path in ("/healthz", "/readyz?x", "/", "/../worker.py")] == [
        200,
        200,
        200,
        404,
    ]
    assert [event["mqtt"] for event in worker.events() if event["event"] == "serving"] == ["5"]
    assert "kitchen" not in worker.log_file.read_text()


async def test_metrics_count_before_publication_and_pass_promtool(sender, worker):
    before = worker.metric("slu_requests_total", status="ok")
    result = await sender.ask(COMMAND, site="secret-site")
    assert worker.metric("slu_requests_total", status="ok") == before + 1
    assert worker.metric("slu_request_seconds_count") == worker.metric("slu_requests_total")
    assert (
        worker.metric("slu_model_info", model=result["model"]) == worker.metric("slu_broker_connected") == 1
    )
    assert worker.metric("slu_intents_total", intent=result["intent"]) > 0
    text = worker.get("/metrics")[1]
    assert "secret-site" not in text
    check = subprocess.run([need("promtool"), "check", "metrics"], input=text, text=True, capture_output=True)  # noqa: ASYNC221
    assert (check.returncode, check.stderr) == (0, "")


async def test_the_command_process_loads_neither_torch_nor_a_graph_engine(sender, worker):
    await sender.ask(QUESTION)
    maps = Path(f"/proc/{worker.process.pid}/maps")
    if not maps.exists():  # noqa: ASYNC240
        pytest.skip("needs /proc")
    loaded = maps.read_text()  # noqa: ASYNC240
    assert ("llvmlite" in loaded, "libtorch" in loaded, "oxigraph" in loaded) == (True, False, False)
