"""The worker's Prometheus metrics, and its history. No label takes its value from a message."""

from collections.abc import Callable, Iterable
from functools import partial

import prometheus_client as prometheus
from prometheus_client.registry import Collector

from slu_stream.daemon.monitor.exposition import TrafficCollector
from slu_stream.daemon.monitor.history import History
from slu_stream.daemon.monitor.traffic import SECONDS, Traffic

_LOAD = ("queue_depth", "resident_memory_bytes")


class Metrics:
    """Each worker has a registry of its own, so that several can live in one process.

    What every request touches is in `traffic`, because the library's locks and bucket scans cost far more.
    """

    def __init__(self, version: str) -> None:
        prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = prometheus.CollectorRegistry()
        gauge = partial(prometheus.Gauge, registry=self.registry)
        histogram = partial(prometheus.Histogram, registry=self.registry, buckets=SECONDS)
        counter = self._counter

        self.traffic = Traffic()
        self.history = History(self.traffic)
        self.count = self.traffic.count
        self._collector = TrafficCollector(self.traffic)
        self.registry.register(self._collector)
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
        self.problems = gauge("slu_problems", "Standing problems, which /status lists")
        self._model = gauge("slu_model_info", "The model that is serving", ["model"])
        self._grammar = gauge("slu_grammar_info", "The grammar that is serving", ["grammar"])
        gauge("slu_build_info", "The program", ["version"]).labels(version).set(1)
        self._processes = [prometheus.ProcessCollector(registry=self.registry)]

    def stage(self, name: str, seconds: float) -> None:
        self.traffic.stages[name].observe(seconds)

    def batch(self, size: int, waiting: int) -> None:
        """`waiting` were left in the queue."""
        traffic = self.traffic
        traffic.batch_size.observe(size)
        traffic.deepest_queue = max(traffic.deepest_queue, size + waiting)

    def transcribed(self, seconds: float) -> None:
        self.traffic.served["speech"].observe(seconds)

    def unanswered(self, reason: str) -> None:
        self.traffic.events["unanswered", reason] += 1

    def serving(self, model_id: str, intents: Iterable[str], grammar_id: str | None) -> None:
        """The series of what served before go, or months of swaps would pile them up."""
        for family, name in ((self._model, model_id), (self._grammar, grammar_id)):
            family.clear()
            if name:
                family.labels(name).set(1)
        self._collector.intents = intents = list(intents)
        counted = {name for family, name in self.traffic.events if family == "ok"}
        for name in counted.difference(intents):
            self.history.retire(("ok", name))
        for name in self.traffic.partial_intents.keys() - intents:
            del self.traffic.partial_intents[name]

    def follow_question_process(self, pid: Callable[[], int | None]) -> None:
        process = prometheus.ProcessCollector("slu_question", lambda: pid() or "none", registry=self.registry)
        self._processes.append(process)

    def load(self) -> dict[str, float]:
        """The queues' depths and the processes' memory, by their metrics' names."""
        collectors: list[Collector] = [self.queue_depth, self.question_depth, *self._processes]
        samples = (each for one in collectors for family in one.collect() for each in family.samples)
        return {each.name: each.value for each in samples if each.name.endswith(_LOAD)}

    def exposition(self) -> bytes:
        return prometheus.generate_latest(self.registry)

    def _counter(self, name: str, meaning: str, **label: Iterable[str]) -> prometheus.Counter:
        """Each known series starts at 0, or `increase` would miss its first event."""
        counter = prometheus.Counter(name, meaning, list(label), registry=self.registry)
        for values in label.values():
            for value in values:
                counter.labels(value)
        return counter
