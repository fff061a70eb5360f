"""Micro-batches: whatever is waiting goes to the model as soon as the model is free."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from slu_stream.daemon.engine.jobs import Job, JobQueue, ServiceTime
from slu_stream.daemon.engine.question_queue import QuestionQueue
from slu_stream.daemon.engine.shadow import Shadow
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.explanation.explain import add_explanation
from slu_stream.home.home import Home
from slu_stream.pipeline import Interpreter
from slu_stream.results import Result

log = logging.getLogger(__name__)

_BRIEF_SECONDS = 0.002
"""A lone request that should take less runs on the event loop: the thread's hand-overs would show."""
_PACES = 5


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
        self.watch: Callable[[Job], None] | None = None
        """If set, it is shown each job as that arrives."""
        self._question_queue, self._metrics, self._max_batch = question_queue, metrics, max_batch
        self._queue = JobQueue(queue_size)
        self._service_time = ServiceTime()
        self._paces: deque[float] = deque(maxlen=_PACES)  # seconds for each arc, of the last batches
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
        if self.watch:
            self.watch(job)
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
                await asyncio.sleep(0)  # in which the loop reads on, so that a backlog shows as one
                self._work.clear()
                is_idle = True
                while batch := self._queue.take(self._max_batch, self._service_time.margin):
                    await self._serve(batch, None if is_idle and self._is_brief(batch) else thread)
                    is_idle = False
        finally:
            thread.shutdown(wait=False)

    def _is_brief(self, batch: list[Job]) -> bool:
        """Whether it is one request, which at the median pace of late would soon be done."""
        job, paces = batch[0], self._paces
        if len(batch) > 1 or self._queue or job.quarantine or job.request.explain or len(paces) < _PACES:
            return False
        return sorted(paces)[_PACES // 2] * len(job.request.lattice) < _BRIEF_SECONDS

    async def _serve(self, batch: list[Job], thread: ThreadPoolExecutor | None) -> None:
        interpreter = self.interpreter
        began = self._busy_since = time.perf_counter()
        self._metrics.batch(len(batch), len(self._queue))
        if thread:
            results = await asyncio.get_running_loop().run_in_executor(thread, _interpret, interpreter, batch)
        else:
            results = _interpret(interpreter, batch)
        seconds, self._busy_since = time.perf_counter() - began, None
        self._service_time.note(seconds)
        self._paces.append(seconds / sum(len(job.request.lattice) for job in batch))
        if self.shadow and not batch[0].quarantine and not any(job.request.explain for job in batch):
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
            results = interpreter.interpret([job.request for job in batch])
            for job, result in zip(batch, results, strict=True):
                if job.request.explain:
                    add_explanation(interpreter, job.request, result)
            return results
    except Exception as error:
        if len(batch) == 1:
            log.exception("inference failed")
            return [batch[0].failure("internal", f"inference failed ({type(error).__name__})")]
    middle = len(batch) // 2
    return _interpret(interpreter, batch[:middle]) + _interpret(interpreter, batch[middle:])
