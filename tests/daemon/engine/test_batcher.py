import threading
from types import SimpleNamespace

import pytest

from rigs.rig import until
from slu_stream.daemon.engine import batcher
from slu_stream.daemon.engine.batcher import Batcher
from slu_stream.daemon.engine.jobs import ServiceTime
from slu_stream.daemon.engine.shadow import Shadow
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.daemon.swap.loader import load_interpreter
from tests.daemon.parts import QUESTION, job, running, value


class Watched:
    """The starter model, which notes its batches, can be held, and fails on the id `poison`."""

    def __init__(self, real):
        self._real, self.batches, self.free = real, [], threading.Event()
        self.free.set()

    def __getattr__(self, name):
        return getattr(self._real, name)

    def interpret(self, requests):
        self.batches.append([request.id for request in requests])
        self.thread = threading.current_thread()
        self.free.wait(120)
        if "poison" in self.batches[-1]:
            raise KeyError("a secret word")
        return self._real.interpret(requests)


@pytest.fixture(scope="module")
def interpreter():
    return load_interpreter(Settings(device="cpu"), None)


@pytest.fixture
async def engine(interpreter):
    questions, metrics, model = [], Metrics("0"), Watched(interpreter)
    question_queue = SimpleNamespace(submit=lambda job, _: questions.append(job.request.id))
    subject = Batcher(model, question_queue, metrics, queue_size=100, max_batch=4)
    async with running(subject.run()):
        yield SimpleNamespace(batcher=subject, model=model, questions=questions, metrics=metrics, results=[])


async def test_a_lone_request_goes_at_once_and_batches_form_while_the_model_is_busy(engine):
    engine.model.free.clear()
    engine.batcher.submit(job(engine.results, "0"))
    await until(lambda: engine.model.batches)  # so the loop runs while the model does
    for request_id in "123456":
        engine.batcher.submit(job(engine.results, request_id))
    assert value(engine.metrics, "slu_queue_depth") == 6
    assert engine.batcher.busy_for() > 0
    engine.model.free.set()
    await until(lambda: len(engine.results) == 7)
    assert engine.model.batches == [["0"], list("1234"), list("56")]
    assert [result.id for _, result in engine.results] == list("0123456")


async def test_only_a_lone_request_that_should_be_brief_runs_on_the_event_loop(engine, monkeypatch):
    async def on_loop(*names):
        count = len(engine.results) + len(names)
        for name in names:
            engine.batcher.submit(job(engine.results, name))
        await until(lambda: len(engine.results) == count)
        return engine.model.thread is threading.current_thread()

    monkeypatch.setattr(batcher, "_BRIEF_SECONDS", 1000)
    assert [await on_loop(name) for name in "abcdef"] == [False] * 5 + [True]  # its pace is known by then
    assert not await on_loop("g", "h")
    monkeypatch.setattr(batcher, "_BRIEF_SECONDS", 0)
    assert not await on_loop("i")


async def test_a_request_that_fails_inference_harms_nobody_else(engine):
    for request_id in ("a", "b", "poison", "c"):
        engine.batcher.submit(job(engine.results, request_id))
    await until(lambda: len(engine.results) == 4)
    assert [result.status for _, result in engine.results] == ["ok", "ok", "error", "ok"]
    failed = engine.results[2][1]
    assert (failed.id, failed.error.code) == ("poison", "internal")
    assert "secret" not in failed.error.message


async def test_only_a_final_question_goes_to_the_question_queue(engine):
    engine.batcher.submit(job(engine.results, "final", QUESTION))
    engine.batcher.submit(job(engine.results, "partial", QUESTION, final=False))
    ((_, partial),) = await until(lambda: engine.results)
    assert (engine.questions, partial.intent, partial.answer) == (["final"], "question", None)


async def test_a_stalled_shadow_is_skipped_and_holds_up_nothing(engine, interpreter):
    candidate = Watched(interpreter)
    candidate.free.clear()
    shadow = engine.batcher.shadow = Shadow(candidate, engine.metrics)
    for count in range(1, 7):
        engine.batcher.submit(job(engine.results, str(count)))
        await until(lambda: len(engine.results) == count)  # noqa: B023
    candidate.free.set()
    await until(lambda: shadow.report()["agreed"] == 4)
    assert (shadow.report()["skipped"], shadow.report()["differed"], len(engine.results)) == (2, 0, 6)


async def test_a_shadow_reports_where_it_differs(engine):
    doubter = load_interpreter(Settings(device="cpu", threshold=1.0), None)
    shadow = engine.batcher.shadow = Shadow(doubter, engine.metrics)
    engine.batcher.submit(job(engine.results, "a", "lights on please"))
    changes = await until(lambda: shadow.report()["changes"])
    assert changes == [{"live": engine.results[0][1].intent, "candidate": "(rejected)", "count": 1}]
    assert value(engine.metrics, "slu_shadow_requests_total", outcome="differed") == 1


async def test_a_backlog_skips_requests_that_would_expire_in_the_model(engine, monkeypatch):
    monkeypatch.setattr(
        ServiceTime, "margin", property(lambda service_time: 500 * (min(service_time._turns) > 0))
    )
    for request_id, lifetime in zip("abcdefghijklm", [400] * 9 + [1000] * 4, strict=True):
        engine.batcher.submit(job(engine.results, request_id, lifetime=lifetime))
    await until(lambda: len(engine.results) == 13)
    assert engine.model.batches == [list("abcd"), list("efgh"), list("jklm")]
    assert dict(engine.results)["i"].error.code == "expired"
