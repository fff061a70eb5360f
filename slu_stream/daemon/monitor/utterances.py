"""The last utterances and their results, in memory only, for a worker that is told to keep them."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count

from slu_stream.daemon.engine.jobs import Job
from slu_stream.messages import Request
from slu_stream.results import Result

MAX_BYTES = 8 * 1024 * 1024
"""Of payload, in all."""


@dataclass(frozen=True, slots=True)
class Utterance:
    number: int
    time: float
    site: str
    size: int
    request: Request
    result: Result

    @property
    def is_miss(self) -> bool:
        answer = self.result.answer
        return self.result.status != "ok" or bool(answer and answer.status != "answered")


class UtteranceLog:
    """For the event loop. It keeps no `context`, which may hold anything of the host's."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._kept: deque[Utterance] = deque()
        self._bytes, self._numbers = 0, count(time.time_ns() // 1000)  # no number comes back after a restart

    def watch(self, job: Job) -> None:
        """Keep the job once it has been understood or rejected. An operator's own tries are left out."""
        if job.request.final and not job.request.explain:
            job.done = self._recording(job.request, job.site, job.size, job.done)

    def latest(self) -> list[Utterance]:
        """Newest first."""
        self.prune()
        return list(reversed(self._kept))

    def prune(self) -> None:
        kept, now = self._kept, time.time()
        # An age far below zero is the clock's doing, and says nothing of the true one.
        while kept and (
            len(kept) > self._most or self._bytes > MAX_BYTES or abs(now - kept[0].time) > self._seconds
        ):
            self._bytes -= kept.popleft().size

    def clear(self) -> None:
        self._kept.clear()
        self._bytes = 0

    def _recording(
        self, request: Request, site: str, size: int, done: Callable[[Result | None], None]
    ) -> Callable[[Result | None], None]:
        def record(result: Result | None) -> None:
            done(result)
            if result and not result.error:
                bare = replace(request, context=None), replace(result, context=None)
                self._kept.append(Utterance(next(self._numbers), time.time(), site, size, *bare))
                self._bytes += size
                self.prune()

        return record
