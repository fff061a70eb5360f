import os
import shutil
import signal

from rigs.rig import until
from slu_stream import starter
from slu_stream.daemon.engine.jobs import ServiceTime
from slu_stream.daemon.engine.question_process import QuestionProcess
from slu_stream.daemon.engine.question_queue import QuestionQueue
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.results import Result
from tests.daemon.parts import QUESTION, job, running, value


async def ask(queue, count=1, **more):
    results = []
    for number in range(count):
        queue.submit(job(results, str(number), QUESTION, **more), Result(id=str(number), status="ok"))
    await until(lambda: len(results) == count)
    return [
        result.answer.values or result.answer.status if result.answer else result.error.code
        for _, result in results
    ]


async def test_when_time_is_up_every_question_gets_a_reply_at_once():
    queue, results = (
        QuestionQueue(process := QuestionProcess(Settings()), Metrics("0"), deadline=1000, size=40),
        [],
    )
    queue.submit(job(results, "waiting"), Result(id="waiting", status="ok"))
    queue.give_up()
    queue.submit(job(results, "late"), Result(id="late", status="ok"))
    assert [result.answer.status for _, result in results] == ["unavailable"] * 2
    await process.close()


async def test_the_queue_recovers_from_a_runaway_and_a_death_with_the_files_that_it_accepted(tmp_path):
    graph = shutil.copy(starter.GRAPH, tmp_path / "graph.ttl")
    metrics = Metrics("0")
    queue = QuestionQueue(QuestionProcess(Settings(kb=str(graph))), metrics, deadline=1, size=40)
    async with running(queue.run(lambda: None)):
        await until(lambda: queue.problem is None)
        graph.write_text("not Turtle any more")
        assert await ask(queue, lifetime=-1) == ["expired"]

        os.kill(queue.process.pid, signal.SIGSTOP)  # as deaf as one inside an endless query
        assert await ask(queue, 41) == ["overloaded"] + ["unavailable"] * 40
        await until(lambda: value(metrics, "slu_question_restarts_total") == 1 and queue.problem is None)

        os.kill(pid := queue.process.pid, signal.SIGKILL)
        await until(lambda: queue.process.pid not in (pid, None) and queue.problem is None)
        assert await ask(queue, 40) == [["Paris"]] * 40


async def test_a_question_about_to_expire_gives_way_unless_it_is_the_last(monkeypatch):
    monkeypatch.setattr(
        ServiceTime, "margin", property(lambda service_time: 500 * (min(service_time._turns) > 0))
    )
    queue = QuestionQueue(QuestionProcess(Settings()), Metrics("0"), deadline=100, size=40)
    async with running(queue.run(lambda: None)):
        await until(lambda: queue.problem is None)
        assert await ask(queue, 4, lifetime=400) == [["Paris"], ["Paris"], "expired", ["Paris"]]
