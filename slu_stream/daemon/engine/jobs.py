"""A request on its way through the engine, and the bounded queue that it waits in."""

import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from slu_stream.messages import Request
from slu_stream.results import ErrorCode, Result

MAX_WAITING_BYTES = 64 * 1024 * 1024
EXPIRED = "the request is too old to act on"


@dataclass(slots=True, eq=False)
class Job:
    request: Request
    site: str
    size: int
    """Bytes on the wire, which stand for the memory that it holds."""
    deadline: float
    """The Unix time at which it expires."""
    done: Callable[[Result | None], None]
    """Called once, on the event loop. None: a newer partial took its place."""
    on_slow: Callable[[], None] | None = None
    """Called when it turns out to be a question."""
    quarantine: Callable[[], AbstractContextManager[None]] | None = None
    """When set, it is interpreted alone and inside this."""
    queued: float = field(default_factory=time.perf_counter)

    def failure(self, code: ErrorCode, message: str) -> Result:
        return Result.failure(code, message, id=self.request.id, context=self.request.context)

    def is_stale(self, margin: float = 0.0) -> bool:
        return time.time() + margin > self.deadline

    def expire(self) -> None:
        self.done(self.failure("expired", EXPIRED))


class ServiceTime:
    """How much time a job must have left to be worth starting while others wait.

    Under lasting overload the oldest fresh jobs are about to expire, and each in turn would do so while it
    is served. Going by the quicker of the last two turns keeps one stall from emptying a queue.
    """

    def __init__(self) -> None:
        self._turns = deque([0.0], maxlen=2)

    def note(self, seconds: float) -> None:
        self._turns.append(seconds)

    @property
    def margin(self) -> float:
        return 2 * min(self._turns)


class JobQueue:
    """First in, first out, but a partial takes the place of an older partial of its utterance."""

    def __init__(self, max_jobs: int, max_bytes: int = MAX_WAITING_BYTES) -> None:
        self._max_jobs, self._max_bytes = max_jobs, max_bytes
        self._jobs: OrderedDict[Hashable, Job] = OrderedDict()
        self._bytes = 0

    def __len__(self) -> int:
        return len(self._jobs)

    def put(self, job: Job) -> None:
        """A job that does not fit is answered `overloaded`."""
        key = job if job.request.final else (job.site, job.request.id)
        older = self._jobs.get(key)
        growth = job.size - (older.size if older else 0)
        if self._bytes + growth > self._max_bytes or (not older and len(self._jobs) >= self._max_jobs):
            job.done(job.failure("overloaded", "the worker's queue is full"))
            return
        self._jobs[key] = job
        self._bytes += growth
        if older:
            older.done(None)

    def take(self, most: int, margin: float = 0.0) -> list[Job]:
        """The next batch: up to `most` jobs that are still fresh, or one in quarantine.

        A job with under `margin` seconds left gives way while others wait that can fill the batch.
        """
        batch: list[Job] = []
        while self._jobs and len(batch) < most:
            if batch and (batch[0].quarantine or next(iter(self._jobs.values())).quarantine):
                break
            _, job = self._jobs.popitem(last=False)
            self._bytes -= job.size
            crowded = len(batch) + len(self._jobs) >= most
            if job.is_stale(margin if crowded else 0.0):
                job.expire()
            else:
                batch.append(job)
        return batch
