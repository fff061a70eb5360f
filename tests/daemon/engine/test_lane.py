import os
import shutil
import signal

from benchmarks.rig import until
from slu_stream import starter
from slu_stream.daemon.engine.child import Child
from slu_stream.daemon.engine.jobs import Pace
from slu_stream.daemon.engine.lane import Lane
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.results import Result
from tests.daemon.parts import QUESTION, job, running, value


async def ask(lane, count=1, **more):
    results = []
    for number in range(count):
        lane.submit(job(results, str(number), QUESTION, **more), Result(id=str(number), status="ok"))
    await until(lambda: len(results) == count)
    return [
        result.answer.values or result.answer.status if result.answer else result.error.code
        for _, result in results
    ]


async def test_when_time_is_up_every_question_gets_a_reply_at_once():
    lane, results = Lane(child := Child(Settings()), Metrics("0"), deadline=1000, size=40), []
    lane.submit(job(results, "waiting"), Result(id="waiting", status="ok"))
    lane.give_up()
    lane.submit(job(results, "late"), Result(id="late", status="ok"))
    assert [result.answer.status for _, result in results] == ["unavailable"] * 2
    await child.close()


async def test_the_lane_recovers_from_a_runaway_and_a_death_with_the_files_that_it_accepted(tmp_path):
    graph = shutil.copy(starter.GRAPH, tmp_path / "graph.ttl")
    metrics = Metrics("0")
    lane = Lane(Child(Settings(kb=str(graph))), metrics, deadline=1, size=40)
    async with running(lane.run(lambda: None)):
        await until(lambda: lane.problem is None)
        graph.write_text("not Turtle any more")
        assert await ask(lane, lifetime=-1) == ["expired"]

        os.kill(lane.child.pid, signal.SIGSTOP)  # as deaf as one inside an endless query
        assert await ask(lane, 41) == ["overloaded"] + ["unavailable"] * 40
        await until(lambda: value(metrics, "slu_question_restarts_total") == 1 and lane.problem is None)

        os.kill(pid := lane.child.pid, signal.SIGKILL)
        await until(lambda: lane.child.pid not in (pid, None) and lane.problem is None)
        assert await ask(lane, 40) == [["Paris"]] * 40


async def test_a_question_about_to_expire_gives_way_unless_it_is_the_last(monkeypatch):
    monkeypatch.setattr(Pace, "margin", property(lambda pace: 500 * (min(pace._turns) > 0)))
    lane = Lane(Child(Settings()), Metrics("0"), deadline=100, size=40)
    async with running(lane.run(lambda: None)):
        await until(lambda: lane.problem is None)
        assert await ask(lane, 4, lifetime=400) == [["Paris"], ["Paris"], "expired", ["Paris"]]
