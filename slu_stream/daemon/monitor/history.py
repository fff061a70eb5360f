"""A day of traffic in bounded memory: for each period on offer, a ring of steps of its own length."""

import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from slu_stream.arrays import Doubles
from slu_stream.daemon.monitor.histogram import Sample
from slu_stream.daemon.monitor.traffic import Event, Traffic

PERIODS = {60: 1, 900: 10, 3600: 30, 21_600: 300, 86_400: 900}
"""The length of each period's steps, in seconds."""

_SHARES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "max": 1.0}
_RESULTS = ("ok", "rejected", "error", "partial")
_RECENT_STEPS = 5
_LATENESS = 0.5  # of a tick, which must not cost a ring a whole step


def _since_boot() -> float:
    """Seconds that no one can set, and that go on while the machine sleeps."""
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class _Totals(NamedTuple):
    moment: float
    cells: dict[tuple[str, str], Doubles]
    events: dict[Event, int]


@dataclass
class _Step:
    began: float
    ended: float
    samples: dict[tuple[str, str], Sample]
    events: dict[Event, int]
    top_rate: float
    top_queue: int

    @cached_property
    def figures(self) -> dict[str, Any]:
        outcomes = Counter[str]()
        for (family, _), count in self.events.items():
            outcomes[family] += count
        batches = self.samples.get(("batch", "size"))
        return {
            "seconds": round(self.ended - self.began, 3),
            "served": self.summaries("served"),
            "outcomes": outcomes,
            "batch_size": round(batches.mean, 2) if batches else None,
            "top_rate": round(self.top_rate, 2),
            "top_queue": self.top_queue,
        }

    def summaries(self, wanted: str) -> dict[str, dict[str, float]]:
        return {
            name: {
                "count": round(sample.cells[0].sum(dtype=float)),
                **dict(zip(_SHARES, sample.quantiles(list(_SHARES.values())), strict=True)),
            }
            for (group, name), sample in self.samples.items()
            if group == wanted
        }


class _Ring:
    def __init__(self, period: int, step: int, totals: _Totals) -> None:
        self.step, self.steps = step, deque[_Step](maxlen=period // step)
        self.reopen(totals)

    def reopen(self, totals: _Totals) -> None:
        self.base, self.top_rate, self.top_queue = totals, 0.0, 0

    def open_step(self, totals: _Totals) -> _Step:
        """What has happened since the last step was closed."""
        base = self.base
        gains = {name: cells - base.cells.get(name, 0) for name, cells in totals.cells.items()}
        samples = {name: Sample.of(gain) for name, gain in gains.items() if gain[0].any()}
        names = totals.events.keys() | base.events.keys()
        events = {name: n for name in names if (n := totals.events.get(name, 0) - base.events.get(name, 0))}
        return _Step(base.moment, totals.moment, samples, events, self.top_rate, self.top_queue)


class Span(NamedTuple):
    period: int
    steps: list[_Step]
    to_unix: float  # to add to their times
    rate: float

    def report(self) -> dict[str, Any]:
        """As docs/monitoring.md describes. It takes milliseconds, and any thread may work it out."""
        whole, counts = _joined(self.steps), defaultdict[str, dict[str, int]](dict)
        for (family, name), count in Counter(whole.events).most_common():
            counts[family][name] = count
        return {
            "period": self.period,
            "step": PERIODS[self.period],
            "time": round(whole.began + self.to_unix, 3),
            **whole.figures,
            "stages": whole.summaries("stages"),
            "counts": counts,
            "rate": self.rate,
            "steps": [{"time": round(step.began + self.to_unix, 3), **step.figures} for step in self.steps],
        }


class History:
    """Call `tick` once a second, and everything on the thread that adds to the traffic."""

    def __init__(self, traffic: Traffic, clock: Callable[[], float] = _since_boot) -> None:
        self._traffic, self._clock = traffic, clock
        totals = self._totals()
        self._rings = {period: _Ring(period, step, totals) for period, step in PERIODS.items()}
        self._ticked, self._results = totals.moment, sum(traffic.statuses.values())

    def tick(self) -> None:
        traffic, totals = self._traffic, self._totals()
        results = sum(traffic.statuses.values())
        rate = (results - self._results) / max(totals.moment - self._ticked, _LATENESS)
        queue, traffic.deepest_queue = traffic.deepest_queue, 0
        self._ticked, self._results = totals.moment, results
        for ring in self._rings.values():
            ring.top_rate, ring.top_queue = max(ring.top_rate, rate), max(ring.top_queue, queue)
            if totals.moment - ring.base.moment > ring.step - _LATENESS:
                ring.steps.append(ring.open_step(totals))
                ring.reopen(totals)

    def retire(self, event: Event) -> None:
        """Take a total out of the traffic. The steps in which it grew still show that."""
        total = self._traffic.events.pop(event)
        for ring in self._rings.values():
            events = ring.base.events | {event: ring.base.events.get(event, 0) - total}
            ring.base = ring.base._replace(events=events)

    def rate(self) -> float:
        """Results a second, over the last few whole seconds."""
        steps = list(self._rings[min(PERIODS)].steps)[-_RECENT_STEPS:]
        results = sum(step.figures["outcomes"][family] for step in steps for family in _RESULTS)
        return round(results / (steps[-1].ended - steps[0].began), 2) if steps else 0.0

    def span(self, period: int) -> Span:
        """The steps that reach into one of PERIODS."""
        ring, totals = self._rings[period], self._totals()
        steps = [step for step in ring.steps if step.ended > totals.moment - period]
        return Span(period, [*steps, ring.open_step(totals)], time.time() - totals.moment, self.rate())

    def _totals(self) -> _Totals:
        cells = {name: each.read() for name, each in self._traffic.histograms().items()}
        return _Totals(self._clock(), cells, dict(self._traffic.events))


def _joined(steps: list[_Step]) -> _Step:
    parts, events = defaultdict(list), Counter[Event]()
    for step in steps:
        events.update(step.events)
        for name, sample in step.samples.items():
            parts[name].append(sample)
    samples = {name: Sample.joined(each) for name, each in parts.items()}
    tops = max(step.top_rate for step in steps), max(step.top_queue for step in steps)
    return _Step(steps[0].began, steps[-1].ended, samples, events, *tops)
