"""The traffic's totals as Prometheus metrics."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import get_args

import numpy as np
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from slu_stream.daemon.monitor.histogram import Histogram
from slu_stream.daemon.monitor.traffic import SECONDS, Family, Traffic
from slu_stream.explanation.reasons import REASONS
from slu_stream.intent.network.backends.gpu.routing import FALLBACKS
from slu_stream.results import ErrorCode

_ANSWERS = ("answered", "unknown", "unavailable")
_UNANSWERED = ("retained", "foreign_topic", "superseded", "result_refused", "broker_behind")


class TrafficCollector(Collector):
    """For a scrape's thread. Each known series starts at 0, or `increase` would miss its first event."""

    def __init__(self, traffic: Traffic) -> None:
        self.intents: Sequence[str] = ()
        """Those of the model that is serving."""
        self._traffic = traffic

    def collect(self) -> Iterator[Metric]:
        yield from self._counters()
        yield from self._histograms()

    def _counters(self) -> Iterator[Metric]:
        traffic = self._traffic
        events, partial_intents = traffic.events.copy(), traffic.partial_intents.copy()

        def counts(wanted: Family, known: Iterable[str]) -> dict[str, int]:
            found = {name: count for (family, name), count in events.items() if family == wanted}
            return dict.fromkeys(known, 0) | found

        errors, rejections = counts("error", get_args(ErrorCode)), counts("rejected", REASONS)
        intents = {name: events.get(("ok", name), 0) + partial_intents.get(name, 0) for name in self.intents}
        yield _counter("slu_requests", "Results, by status", "status", traffic.statuses)
        yield _counter("slu_errors", "Error results, by code", "code", errors)
        yield _counter("slu_rejections", "Rejected final requests, by reason", "reason", rejections)
        yield _counter("slu_intents", "Results with status ok, by intent", "intent", intents)
        yield _counter("slu_questions", "Answers, by status", "status", counts("answer", _ANSWERS))
        unanswered = counts("unanswered", _UNANSWERED)
        yield _counter("slu_unanswered", "Messages that got no result", "reason", unanswered)
        yield _counter("slu_gpu_fallbacks", "GPU backends given up, by reason", "reason", FALLBACKS)

    def _histograms(self) -> Iterator[Metric]:
        traffic = self._traffic
        results = [traffic.failed, *(each for kind, each in traffic.served.items() if kind != "speech")]
        yield _histogram("slu_request_seconds", "From arrival to publication", results, SECONDS)
        yield _labelled("slu_served_seconds", "The same without errors, by kind", "kind", traffic.served)
        yield _labelled("slu_stage_seconds", "Time that a request spends in a stage", "stage", traffic.stages)
        for name, meaning, own in (
            ("slu_confidence", "Confidence in the best intent", traffic.confidence),
            ("slu_batch_size", "Requests in a batch", traffic.batch_size),
        ):
            yield _histogram(name, meaning, [own], own.bounds)


def _counter(name: str, meaning: str, label: str, counts: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(name, meaning, labels=[label])
    for value, count in counts.items():
        family.add_metric([value], count)
    return family


def _histogram(name: str, meaning: str, parts: Sequence[Histogram], bounds: Sequence[float]) -> Metric:
    return HistogramMetricFamily(name, meaning, *_coarse(parts, bounds))


def _labelled(name: str, meaning: str, label: str, members: dict[str, Histogram]) -> Metric:
    family = HistogramMetricFamily(name, meaning, labels=[label])
    for value, histogram in members.copy().items():
        family.add_metric([value], *_coarse([histogram], SECONDS))
    return family


def _coarse(parts: Sequence[Histogram], bounds: Sequence[float]) -> tuple[list[tuple[str, float]], float]:
    """The parts' cumulative counts at some of their bounds, and their sum."""
    counts, sums = np.sum([part.read() for part in parts], axis=0)
    bounds = [*bounds, np.inf]
    within = counts.cumsum()[np.searchsorted(parts[0].bounds, bounds)].tolist()
    return list(zip(map(floatToGoString, bounds), within, strict=True)), float(sums.sum())
