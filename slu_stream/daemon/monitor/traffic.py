"""Running totals of what has been served. The metrics and the history are both read from them."""

from collections import defaultdict
from functools import partial
from typing import Literal

from slu_stream.daemon.monitor.histogram import Histogram
from slu_stream.results import Result

KINDS = ("command", "question", "partial", "speech")
"""What is served. `speech` is a plugin's transcription, whose words then come as a request of their own."""

SECONDS = (
    *(0.0001, 0.0002, 0.0003, 0.0005, 0.00075, 0.001, 0.0015, 0.002, 0.003, 0.005, 0.0075, 0.01),
    *(0.015, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 15),
)
"""The buckets that Prometheus gets."""
_FINE_SECONDS = (*SECONDS, *(1e-5 * 1.04**step for step in range(412)))  # 4% apart, from 10 µs to 100 s

Family = Literal["ok", "rejected", "error", "partial", "answer", "unanswered"]
Event = tuple[Family, str]


class Traffic:
    """Only the event loop adds to it. That takes no lock, and is on the path of every request."""

    def __init__(self) -> None:
        timer = partial(Histogram, _FINE_SECONDS)
        self.served = {kind: timer() for kind in KINDS}
        self.failed = timer()
        self.stages: dict[str, Histogram] = defaultdict(timer)
        self.confidence = Histogram(tenth / 10 for tenth in range(1, 11))
        self.batch_size = Histogram(2**power for power in range(10))
        self.events: dict[Event, int] = defaultdict(int)
        """Final results by intent, reason or code; partials and answers by status; the rest by reason."""
        self.partial_intents: dict[str, int] = defaultdict(int)
        self.statuses = {"ok": 0, "rejected": 0, "error": 0}
        self.deepest_queue = 0
        """Since the history last looked."""

    def count(self, result: Result, seconds: float) -> None:
        events, stages = self.events, self.stages
        self.statuses[result.status] += 1
        for stage, milliseconds in result.timing_ms.items():
            stages[stage].observe(milliseconds / 1000)
        if result.error:
            events["error", result.error.code] += 1
            self.failed.observe(seconds)
            return
        self.confidence.observe(result.confidence)
        kind = "command"
        if result.answer:
            kind = "question"
            events["answer", result.answer.status] += 1
        if not result.final:  # most are half a sentence, which would drown the true reasons
            kind = "partial"
            events["partial", result.status] += 1
            if result.intent:
                self.partial_intents[result.intent] += 1
        elif result.intent:
            events["ok", result.intent] += 1
        else:
            events["rejected", (result.reason or "").partition(":")[0]] += 1
        self.served[kind].observe(seconds)

    def histograms(self) -> dict[tuple[str, str], Histogram]:
        """Those that have a history, by group and name."""
        groups = {"served": self.served, "stages": self.stages, "batch": {"size": self.batch_size}}
        return {(group, name): each for group, members in groups.items() for name, each in members.items()}
