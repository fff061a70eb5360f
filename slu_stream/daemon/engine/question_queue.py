"""The question queue: one question at a time, in a process that is replaced when it dies or runs away."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from slu_stream.daemon.backoff import Backoff
from slu_stream.daemon.engine.frames import QuestionReply
from slu_stream.daemon.engine.jobs import MAX_WAITING_BYTES, Job, ServiceTime
from slu_stream.daemon.engine.question_process import ProcessEndedError, QuestionProcess, StoreDownError
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.errors import InputError
from slu_stream.home.home import Home
from slu_stream.pipeline import add_answer
from slu_stream.results import Answer, Result

log = logging.getLogger(__name__)

DECODING_SECONDS = 0.5
"""What a question may take beyond the store's deadline."""
_UNAVAILABLE = Answer("unavailable", [], "I can't look that up right now.", None)


@dataclass(slots=True, eq=False)
class _Waiting:
    job: Job
    result: Result
    since: float = field(default_factory=time.perf_counter)


class QuestionQueue:
    """A question is `unavailable` once it has waited out the deadline with no other answered meanwhile.

    So a burst waits its turn, while a stalled store fails everyone in time and not one after another.
    """

    def __init__(self, process: QuestionProcess, metrics: Metrics, *, deadline: float, size: int) -> None:
        self.process = process
        self.problem: str | None = "the grammar and graph are loading"
        self.store_problem: str | None = None
        """Why the endpoint last failed, until it answers. Commands flow, so the worker stays ready."""
        self.tried = asyncio.Event()
        """Set once the first attempt to load has ended, well or not."""
        self._metrics, self._patience, self._size = metrics, deadline + DECODING_SECONDS, size
        self._waiting: deque[_Waiting] = deque()  # the first may be with the process
        self._bytes = 0
        self._answered_at = 0.0
        self._service_time = ServiceTime()
        self._gave_up = False
        self._wake = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._successor: QuestionProcess | None = None
        self._home: Home | None = None
        metrics.question_depth.set_function(self._waiting.__len__)

    def submit(self, job: Job, result: Result) -> None:
        if len(self._waiting) >= self._size or self._bytes + job.size > MAX_WAITING_BYTES:
            job.done(job.failure("overloaded", "the worker's queue of questions is full"))
            return
        if job.on_slow:
            job.on_slow()
        self._waiting.append(_Waiting(job, result))
        self._bytes += job.size
        self._wake.set()
        if self._timer is None:
            self._give_up_overdue()

    def follow(self, home: Home | None) -> None:
        """Its graph is built now, so that no question need wait for that."""
        self._home = home
        self._wake.set()

    def give_up(self) -> None:
        """Every question, now and from now on, is `unavailable`: better than none when time is up."""
        self._gave_up = True
        self._give_up_overdue()

    async def replace(self, successor: QuestionProcess) -> None:
        """Go over to a started process, after the question in hand."""
        unused, self._successor = self._successor, successor
        self._wake.set()
        if unused:
            await unused.close()

    async def run(self, on_change: Callable[[], None]) -> None:
        """Calls `on_change` whenever another process takes over."""
        try:
            while True:
                await self._start()
                self.problem = None
                self.tried.set()
                on_change()
                await self._serve()
        finally:
            for process in (self.process, self._successor):
                if process:
                    await process.close()

    async def _start(self) -> None:
        backoff = Backoff(0.5, 15.0)
        while self._successor is None:
            try:
                await self.process.start()
                return
            except InputError as error:
                if not self.tried.is_set() and not isinstance(error, StoreDownError):
                    raise  # a bad file at the start is the operator's to mend
                if str(error) != self.problem:
                    log.error("questions are unavailable", extra={"reason": str(error)})
                self.problem = str(error)
                self.tried.set()
            await asyncio.sleep(backoff.pause())
        retired, self.process, self._successor = self.process, self._successor, None
        await retired.close()

    async def _serve(self) -> None:
        """Returns when the process has to be restarted or replaced."""
        ended = asyncio.ensure_future(self.process.ended())
        ended.add_done_callback(lambda _: self._wake.set())
        try:
            while self._successor is None:
                if ended.done():
                    raise ProcessEndedError("it ended while idle")
                if self.process.home is not self._home:
                    if fault := await self.process.follow(self._home):
                        log.error("could not build the home's graph", extra={"fault": fault})
                elif self._waiting:
                    await self._ask(self._waiting[0])
                else:
                    await self._wake.wait()
                    self._wake.clear()
        except (ProcessEndedError, TimeoutError) as error:
            self.problem = "the question process is restarting"
            self._metrics.question_restarts.inc()
            log.error(
                "restarting the question process", extra={"reason": str(error) or "a question ran away"}
            )
            await self.process.kill()
        finally:
            ended.cancel()

    async def _ask(self, question: _Waiting) -> None:
        if question.job.is_stale(self._service_time.margin if len(self._waiting) > 1 else 0.0):
            self._pop().job.expire()
            return
        began = time.perf_counter()
        question.result.timing_ms["question_queue"] = round((began - question.since) * 1000, 3)
        reply = QuestionReply(_UNAVAILABLE)
        try:
            # Twice the patience: a restart is dear, and the asker has had its reply by then.
            async with asyncio.timeout(2 * self._patience):
                reply = await self.process.ask(question.job.request.lattice)
            self._note_store(reply.store_problem)
            if reply.answer and reply.answer.status != "unavailable":
                self._answered_at = time.perf_counter()
                self._service_time.note(self._answered_at - began)
        finally:
            if self._waiting and self._waiting[0] is question:
                question.result.timing_ms["question"] = round((time.perf_counter() - began) * 1000, 3)
                self._conclude(self._pop(), reply)

    def _note_store(self, problem: str | None) -> None:
        """An outage is logged as it begins and as it ends, however its cause varies meanwhile."""
        if problem and not self.store_problem:
            log.error("the endpoint is failing", extra={"reason": problem})
        elif self.store_problem and not problem:
            log.info("the endpoint answers again")
        self.store_problem = problem

    def _give_up_overdue(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        while self._waiting:
            left = max(self._waiting[0].since, self._answered_at) + self._patience - time.perf_counter()
            if left > 0 and not self._gave_up:
                self._timer = asyncio.get_running_loop().call_later(left, self._give_up_overdue)
                return
            self._conclude(self._pop(), QuestionReply(_UNAVAILABLE))

    def _pop(self) -> _Waiting:
        self._bytes -= self._waiting[0].job.size
        return self._waiting.popleft()

    def _conclude(self, question: _Waiting, reply: QuestionReply) -> None:
        if reply.answer is None:
            log.error("answering failed", extra={"fault": reply.fault})
            question.job.done(question.job.failure("internal", "answering the question failed"))
            return
        result = question.result
        add_answer(result, question.job.request, reply.answer, reply.text)
        result.timing_ms.update(reply.timing_ms)
        question.job.done(result)
