"""Micro-batches: whatever is waiting goes to the model as soon as the model is free."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from slu_stream.daemon.engine.jobs import Job, JobQueue, ServiceTime
from slu_stream.daemon.engine.question_queue import QuestionQueue
from slu_stream.daemon.engine.shadow import Shadow
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.home.home import Home
from slu_stream.pipeline import Interpreter
from slu_stream.results import Result

log = logging.getLogger(__name__)


class Batcher:
    """The way in for every request. Assign `interpreter` to swap it: each batch reads it once."""

    def __init__(
        self,
        interpreter: Interpreter,
        question_queue: QuestionQueue,
        metrics: Metrics,
        *,
        queue_size: int,
        max_batch: int,
    ) -> None:
        self.interpreter = interpreter
        self.shadow: Shadow | None = None
        self._question_queue, self._metrics, self._max_batch = question_queue, metrics, max_batch
        self._queue = JobQueue(queue_size)
        self._service_time = ServiceTime()
        self._work = asyncio.Event()
        self._busy_since: float | None = None
        metrics.queue_depth.set_function(self._queue.__len__)

    @property
    def model_id(self) -> str:
        return self.interpreter.model_id

    def busy_for(self) -> float:
        """Seconds that the current batch has taken."""
        since = self._busy_since
        return 0.0 if since is None else time.perf_counter() - since

    def follow_home(self, home: Home | None) -> None:
        self._question_queue.follow(home)

    def submit(self, job: Job) -> None:
        if job.is_stale():
            job.expire()
        else:
            self._queue.put(job)
            self._work.set()

    async def run(self) -> None:
        thread = ThreadPoolExecutor(1, "inference")
        try:
            while True:
                await self._work.wait()
                self._work.clear()
                while batch := self._queue.take(self._max_batch, self._service_time.margin):
                    await self._serve(batch, thread)
        finally:
            thread.shutdown(wait=False)

    async def _serve(self, batch: list[Job], thread: ThreadPoolExecutor) -> None:
        interpreter = self.interpreter
        began = self._busy_since = time.perf_counter()
        self._metrics.batch_size.observe(len(batch))
        results = await asyncio.get_running_loop().run_in_executor(thread, _interpret, interpreter, batch)
        seconds, self._busy_since = time.perf_counter() - began, None
        self._service_time.note(seconds)
        if self.shadow and not batch[0].quarantine:
            self.shadow.offer([job.request for job in batch], results, seconds)
        for job, result in zip(batch, results, strict=True):
            result.timing_ms["queue"] = round((began - job.queued) * 1000, 3)
            if job.request.final and interpreter.needs_answer(job.request, result):
                self._question_queue.submit(job, result)
            else:
                job.done(result)


def _interpret(interpreter: Interpreter, batch: list[Job]) -> list[Result]:
    """If the batch fails, each half is tried by itself, until the request at fault stands alone."""
    try:
        with (batch[0].quarantine or nullcontext)():
            return interpreter.interpret([job.request for job in batch])
    except Exception as error:
        if len(batch) == 1:
            log.exception("inference failed")
            return [batch[0].failure("internal", f"inference failed ({type(error).__name__})")]
    middle = len(batch) // 2
    return _interpret(interpreter, batch[:middle]) + _interpret(interpreter, batch[middle:])
