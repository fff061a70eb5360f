"""Nothing is lost, and nothing stale fires, when the worker, the broker or the link between them fails."""

import asyncio
import signal

import psutil
import pytest

from benchmarks.faults import send_across_faults
from benchmarks.group import restart_in_turn
from rigs.rig import Mosquitto, Sender, WorkerProcess, until
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import COMMAND, QUESTION
from tests.programs import need

CRASH_ON_POISON = """
import os, slu_stream.pipeline as pipeline
real = pipeline.Interpreter.interpret
def interpret(self, requests):
    if any(request.id == "poison" for request in requests):
        os._exit(139)
    return real(self, requests)
pipeline.Interpreter.interpret = interpret
"""

SLOW = """
import time, slu_stream.pipeline as pipeline
real = pipeline.Interpreter.interpret
pipeline.Interpreter.interpret = lambda self, requests: time.sleep(0.1) or real(self, requests)
"""


def outcome(heard):
    return heard.body["error"]["code"] if "error" in heard.body else heard.body["status"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "protocol", "seed", "spare"),
    [
        ("mosquitto", "5", 1, ""),
        ("mosquitto", "3.1.1", 2, "worker killed"),
        ("rabbitmq", "5", 3, "broker restarted,broker killed"),
    ],
)
async def test_across_random_faults_none_is_lost_or_fires_late(
    tmp_path, request, kind, protocol, seed, spare
):
    """The faults that are spared take long to recover from."""
    requests = [{"id": str(number), "text": COMMAND} for number in range(500)]
    schedule = {"seed": seed, "rate": 25, "calm": 3, "spare": spare}
    broker = request.getfixturevalue(kind)
    report = await send_across_faults(tmp_path, broker, requests, max_age=2, protocol=protocol, **schedule)
    assert (report["lost"], report["fired late"]) == (0, 0), report
    assert {"ok", "expired"} <= report["outcomes"].keys() <= {"ok", "expired", "lost"}


async def test_sighup_does_not_end_a_worker_that_is_still_importing(tmp_path):
    hang_up = (
        "import os, sys; sys.addaudithook(lambda _, args: args[:1] == ('typer',) and os.kill(os.getpid(), 1))"
    )
    with WorkerProcess(tmp_path, prelude=hang_up, broker="no://such") as worker:
        assert await asyncio.to_thread(worker.process.wait, 240) == 2


@pytest.mark.slow
async def test_a_group_spreads_the_load_and_a_rolling_restart_loses_nothing(tmp_path, mosquitto):
    report = await restart_in_turn(tmp_path, mosquitto, [{"text": COMMAND}], members=2, rate=100, max_age=280)
    assert report["spread"] == [300, 300]
    assert (report["outcomes"], report["repeats"]) == ({"ok": report["sent"]}, 0)
    assert report["lost with a dead member"] == 0


async def test_sigterm_finishes_the_work_in_hand_and_kill_leaves_a_will_but_no_orphan(tmp_path, mosquitto):
    settings = {"broker": mosquitto.url, "max_batch": 4, "store_deadline": 20, "max_age": 280}
    async with Sender(mosquitto.port) as sender:
        with WorkerProcess(tmp_path, prelude=SLOW, **settings) as worker:
            await worker.ready()
            for number in range(40):
                sender.send({"id": str(number), "text": QUESTION if number == 39 else COMMAND})
            await until(lambda: worker.metric("slu_stage_seconds_count", stage="decode") == 40)
            assert worker.stop() == 0
            await until(lambda: sender.latest["slu/status/worker"]["state"] == "offline")
            assert sender.missing() == []
            assert sender.results["39"][0].body["answer"]["values"] == ["Paris"]

            await worker.start().ready()
            await until(lambda: sender.latest["slu/status/worker"]["state"] == "online")
            assert worker.metric("slu_requests_total") == 0  # all had been acknowledged
            (child,) = worker.children()
            worker.stop(signal.SIGKILL)
            await until(lambda: sender.latest["slu/status/worker"]["state"] == "offline")
            await until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)
            assert not list(tmp_path.glob("slu-stream-*"))


@pytest.mark.slow
async def test_a_request_that_kills_the_process_cannot_keep_it_down(tmp_path, mosquitto):
    async with Sender(mosquitto.port) as sender:
        with WorkerProcess(tmp_path, prelude=CRASH_ON_POISON, broker=mosquitto.url, max_age=280) as worker:
            await worker.ready()
            for request_id in ("before", "poison", "after"):
                sender.send({"id": request_id, "text": COMMAND})
            for _ in range(3):
                assert await asyncio.to_thread(worker.process.wait, 240) == 139
                worker.start()
            await worker.ready()
            await until(lambda: not sender.missing())
            assert [outcome(sender.results[name][0]) for name in sender.sent_at] == ["ok", "internal", "ok"]


async def test_a_flood_is_held_back_by_the_broker_or_answered_overloaded(tmp_path):
    with Mosquitto(tmp_path, program=need("mosquitto")) as broker:
        settings = Settings(broker=broker.url, queue_size=8, max_batch=1, max_age=280)
        async with local_worker(settings), Sender(broker.port) as sender:
            outcomes = {}
            for qos in (0, 1):
                names = [f"{qos}-{number}" for number in range(1000)]
                for name in names:
                    sender.send({"id": name, "text": COMMAND}, qos=qos)
                await until(lambda: not sender.missing())
                outcomes[qos] = {outcome(sender.results[name][0]) for name in names}
        assert outcomes[0] == {"ok", "overloaded"}
        holds_its_window = tuple(map(int, broker.version.split("."))) >= (2, 0, 13)
        assert outcomes[1] <= ({"ok"} if holds_its_window else {"ok", "overloaded"})
