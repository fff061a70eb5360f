import os
import signal

from rigs.rig import until
from slu_stream.daemon.engine.question_process import QuestionProcess
from slu_stream.daemon.engine.question_queue import QuestionQueue
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.results import Result
from tests.daemon.parts import job, running
from tests.home.house import build_home


async def warmest(queue):
    results = []
    queue.submit(job(results, "1", "which room is the warmest"), Result(id="1", status="ok"))
    await until(lambda: results)
    return results[0][1].answer.values


async def test_the_question_process_follows_the_home_even_over_a_restart():
    queue, home = (
        QuestionQueue(QuestionProcess(Settings()), Metrics("0"), deadline=1000, size=4),
        build_home(),
    )
    queue.follow(home)
    async with running(queue.run(lambda: None)):
        assert await warmest(queue) == ["Master bedroom"]
        home.set_state("sensor.study", "31", home.entities["sensor.study"].attributes)
        assert await warmest(queue) == ["Study"]
        os.kill(killed := queue.process.pid, signal.SIGKILL)
        await until(lambda: queue.process.pid not in (killed, None))
        assert await warmest(queue) == ["Study"]
        queue.follow(None)
        assert await warmest(queue) == []
