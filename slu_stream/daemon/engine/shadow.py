"""A candidate model that hears live traffic and publishes nothing."""

import asyncio
import logging
import time
from collections import Counter

from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.messages import Request
from slu_stream.pipeline import Interpreter
from slu_stream.results import Result

log = logging.getLogger(__name__)

_MOST_WAITING = 4


def _decision(result: Result) -> object:
    """What a host would act on."""
    return result.status, result.intent, sorted((slot.name, str(slot.value)) for slot in result.slots)


class Shadow:
    """Runs one batch at a time beside the live model, and skips batches when it falls behind."""

    def __init__(self, candidate: Interpreter, metrics: Metrics) -> None:
        self._candidate, self._metrics = candidate, metrics
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self.reset()

    def reset(self) -> None:
        self._outcomes = Counter[str]()
        self._seconds = {"live": 0.0, "candidate": 0.0}
        self._changes = Counter[tuple[str, str]]()

    def offer(self, requests: list[Request], live: list[Result], live_seconds: float) -> None:
        if len(self._tasks) >= _MOST_WAITING:
            self._count("skipped", len(requests))
            return
        task = asyncio.create_task(self._compare(requests, live, live_seconds))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def report(self) -> dict[str, object]:
        """Since this candidate, or the live model, was loaded."""
        compared = self._outcomes["agreed"] + self._outcomes["differed"]
        return {
            "model": self._candidate.model_id,
            **{outcome: self._outcomes[outcome] for outcome in ("agreed", "differed", "failed", "skipped")},
            **{
                f"{role}_ms": round(1000 * total / max(compared, 1), 3)
                for role, total in self._seconds.items()
            },
            "changes": [
                {"live": live, "candidate": candidate, "count": count}
                for (live, candidate), count in self._changes.most_common(10)
            ],
        }

    async def _compare(self, requests: list[Request], live: list[Result], live_seconds: float) -> None:
        async with self._turn:
            began = time.perf_counter()
            try:
                results = await asyncio.to_thread(self._candidate.interpret, requests)
            except Exception:
                log.exception("the shadow model failed")
                self._count("failed", len(requests))
                return
            taken = {"live": live_seconds, "candidate": time.perf_counter() - began}
        for role, seconds in taken.items():
            self._seconds[role] += seconds
            self._metrics.shadow_seconds.labels(role).observe(seconds)
        for served, tried in zip(live, results, strict=True):
            agreed = _decision(served) == _decision(tried)
            self._count("agreed" if agreed else "differed", 1)
            if not agreed:
                self._changes[served.intent or f"({served.status})", tried.intent or f"({tried.status})"] += 1

    def _count(self, outcome: str, requests: int) -> None:
        self._outcomes[outcome] += requests
        self._metrics.shadow_requests.labels(outcome).inc(requests)
