"""The worker's Prometheus metrics. No label takes its value from a message."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Generic, TypeVar, get_args

import prometheus_client as prometheus
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from slu_stream.intent.network.backends.gpu.routing import FALLBACKS
from slu_stream.results import ErrorCode, Result

SECONDS = (
    *(0.0001, 0.0002, 0.0003, 0.0005, 0.00075, 0.001, 0.0015, 0.002, 0.003, 0.005, 0.0075, 0.01),
    *(0.015, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.25, 0.5, 1, 2, 5, 15),
)
_UNANSWERED = ("retained", "foreign_topic", "superseded", "result_refused", "broker_behind")

Family = TypeVar("Family", prometheus.Counter, prometheus.Gauge)


class _Current(Generic[Family]):
    """Series named after what is being served. The others go, or months of swaps would pile them up."""

    def __init__(self, family: Family) -> None:
        self._family: Family = family
        self.series: dict[str, Family] = {}

    def keep(self, names: Iterable[str]) -> dict[str, Family]:
        older, self.series = self.series, {name: self._family.labels(name) for name in names}
        for name in older.keys() - self.series.keys():
            self._family.remove(name)
        return self.series


class _GpuFallbacks(Collector):
    def collect(self) -> Iterable[CounterMetricFamily]:
        family = CounterMetricFamily(
            "slu_gpu_fallbacks", "GPU backends given up, by reason", labels=["reason"]
        )
        for reason, count in FALLBACKS.items():
            family.add_metric([reason], count)
        return [family]


class Metrics:
    """Each worker has a registry of its own, so that several can live in one process."""

    def __init__(self, version: str) -> None:
        prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = prometheus.CollectorRegistry()
        gauge = partial(prometheus.Gauge, registry=self.registry)
        histogram = partial(prometheus.Histogram, registry=self.registry, buckets=SECONDS)
        counter = self._counter

        requests = counter("slu_requests", "Results, by status", status=("ok", "rejected", "error"))
        errors = counter("slu_errors", "Error results, by code", code=get_args(ErrorCode))
        answers = counter(
            "slu_questions", "Answers, by status", status=("answered", "unknown", "unavailable")
        )
        self._unanswered = counter("slu_unanswered", "Messages that got no result", reason=_UNANSWERED)
        self._intents = _Current(counter("slu_intents", "Results with status ok, by intent", intent=()))
        self._request_seconds = histogram("slu_request_seconds", "From arrival to publication")
        stages = histogram("slu_stage_seconds", "Time that a request spends in a stage", ["stage"])
        self._confidence = histogram(
            "slu_confidence", "Confidence in the best intent", buckets=[n / 10 for n in range(1, 11)]
        )
        self.batch_size = histogram(
            "slu_batch_size", "Requests in a batch", buckets=[2**n for n in range(10)]
        )
        self.queue_depth = gauge("slu_queue_depth", "Requests waiting for the model")
        self.question_depth = gauge("slu_question_queue_depth", "Questions waiting for an answer")
        self.question_restarts = counter("slu_question_restarts", "Restarts of the question process")
        self.early_acks = counter("slu_early_acks", "Questions acknowledged before their result")
        self.connected = gauge("slu_broker_connected", "1 while connected to the broker")
        self.connections = counter("slu_broker_connections", "Connections made to the broker")
        self.ready = gauge("slu_ready", "1 while /readyz succeeds")
        self.swaps = counter("slu_swaps", "Changed files, by outcome", outcome=("swapped", "refused"))
        self.shadow_requests = counter(
            "slu_shadow_requests",
            "Requests offered to the shadow model, by outcome",
            outcome=("agreed", "differed", "failed", "skipped"),
        )
        self.shadow_seconds = histogram("slu_shadow_seconds", "The same batches on either model", ["role"])
        self.retrainings = counter(
            "slu_retrainings", "Retrainings for plugins, by outcome", outcome=("swapped", "failed")
        )
        self.plugin_up = gauge("slu_plugin_up", "1 while the plugin is running", ["plugin"])
        self.plugin_failures = counter("slu_plugin_failures", "Times that the plugin raised", plugin=())
        self.plugin_dropped = counter("slu_plugin_dropped", "Messages that it was too slow for", plugin=())
        self._models = _Current(gauge("slu_model_info", "The model that is serving", ["model"]))
        self._grammars = _Current(gauge("slu_grammar_info", "The grammar that is serving", ["grammar"]))
        gauge("slu_build_info", "The program", ["version"]).labels(version).set(1)
        prometheus.ProcessCollector(registry=self.registry)
        self.registry.register(_GpuFallbacks())

        # Finding a labelled series costs several times more than adding to it.
        self._requests, self._errors = cache(requests.labels), cache(errors.labels)
        self._answers, self._stages = cache(answers.labels), cache(stages.labels)

    def count(self, result: Result, seconds: float) -> None:
        self._requests(result.status).inc()
        self._request_seconds.observe(seconds)
        for stage, milliseconds in result.timing_ms.items():
            self.stage(stage, milliseconds / 1000)
        if result.error:
            self._errors(result.error.code).inc()
            return
        self._confidence.observe(result.confidence)
        if intent := self._intents.series.get(result.intent or ""):
            intent.inc()
        if result.answer:
            self._answers(result.answer.status).inc()

    def stage(self, name: str, seconds: float) -> None:
        self._stages(name).observe(seconds)

    def unanswered(self, reason: str) -> None:
        self._unanswered.labels(reason).inc()

    def serving(self, model_id: str, intents: Iterable[str], grammar_id: str | None) -> None:
        self._models.keep([model_id])[model_id].set(1)
        for grammar in self._grammars.keep([grammar_id] if grammar_id else []).values():
            grammar.set(1)
        self._intents.keep(intents)

    def follow_question_process(self, pid: Callable[[], int | None]) -> None:
        prometheus.ProcessCollector("slu_question", lambda: pid() or "none", registry=self.registry)

    def exposition(self) -> bytes:
        return prometheus.generate_latest(self.registry)

    def _counter(self, name: str, meaning: str, **label: Iterable[str]) -> prometheus.Counter:
        """Each known series starts at 0, or `increase` would miss its first event."""
        counter = prometheus.Counter(name, meaning, list(label), registry=self.registry)
        for values in label.values():
            for value in values:
                counter.labels(value)
        return counter
