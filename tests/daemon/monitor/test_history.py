import random

import numpy as np
import prometheus_client as prometheus
import pytest

from slu_stream.daemon.monitor.history import PERIODS, History
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.monitor.traffic import SECONDS
from slu_stream.results import Answer, Result
from tests.daemon.parts import value

COMMAND = Result(id="", status="ok", intent="on", confidence=0.9, timing_ms={"model": 1.0})
QUESTION = Result(id="", status="ok", intent="question", answer=Answer("answered", [], "", None))
MALFORMED = Result.failure("bad_request", "")


def rejected(reason, final=True):
    return Result(id="", status="rejected", reason=reason, final=final)


class Timed(Metrics):
    """With a history on a clock of the test's own."""

    def __init__(self):
        super().__init__("0")
        self.now = 0.0
        self.history = History(self.traffic, lambda: self.now)

    def run(self, seconds, each_second=(), tick=1):
        for _ in range(seconds // tick):
            for result, taken in each_second:
                self.count(result, taken)
            self.now += tick
            self.history.tick()


@pytest.fixture
def metrics():
    return Timed()


def test_a_rate_is_true_while_it_lasts_and_then_zero(metrics):
    metrics.run(30)
    metrics.run(20, [(COMMAND, 0.001)] * 10)
    assert metrics.history.rate() == 10
    metrics.run(5)
    for _ in range(100):
        assert metrics.history.rate() == 0
        metrics.run(1)
    report = metrics.history.span(900).report()
    assert [step["outcomes"]["ok"] for step in report["steps"][2:7]] == [0, 100, 100, 0, 0]
    assert (report["outcomes"], report["top_rate"], report["seconds"]) == ({"ok": 200}, 10, 155)
    assert metrics.history.span(60).report()["outcomes"] == {}


def test_a_slow_burst_is_found_later_with_its_time(metrics):
    metrics.run(100, [(COMMAND, 0.001)])
    metrics.run(3, [(COMMAND, 0.274)])
    metrics.run(300)
    report = metrics.history.span(900).report()
    slowest = max(report["steps"], key=lambda step: step["served"].get("command", {}).get("max", 0))
    assert slowest["served"]["command"] == {"count": 3, **dict.fromkeys(("p50", "p90", "p99", "max"), 0.274)}
    assert slowest["time"] - report["time"] == pytest.approx(100, abs=0.01)


def test_kinds_are_apart_and_errors_are_in_none(metrics):
    metrics.transcribed(1.5)
    metrics.run(21, [(QUESTION, 0.089), (COMMAND, 0.002), (rejected("incomplete", final=False), 0.004)])
    metrics.run(1, [(MALFORMED, 0.00017)] * 40)
    served = metrics.history.span(60).report()["served"]
    medians = {kind: (each["count"], each["p50"]) for kind, each in served.items()}
    assert medians == {
        "command": (21, 0.002),
        "question": (21, 0.089),
        "partial": (21, 0.004),
        "speech": (1, 1.5),
    }
    assert value(metrics, "slu_served_seconds_count", kind="question") == 21
    assert value(metrics, "slu_request_seconds_count") == value(metrics, "slu_requests_total") == 103


@pytest.mark.parametrize("seed", range(5))
def test_percentiles_are_within_four_percent_of_the_exact_ones(metrics, seed):
    chance = random.Random(seed)
    taken = [chance.lognormvariate(-5, 1.5) for _ in range(chance.choice([3, 50, 700]))]
    for each in taken:
        metrics.run(1, [(COMMAND, each)])
    exact = np.quantile(taken, [0.5, 0.9, 0.99, 1], method="inverted_cdf")
    for period in (900, 86_400):
        _, *figures = metrics.history.span(period).report()["served"]["command"].values()
        assert figures == pytest.approx(exact, rel=0.04)


def test_the_metrics_buckets_equal_those_of_the_prometheus_library(metrics):
    chance, registry = random.Random(0), prometheus.CollectorRegistry()
    reference = prometheus.Histogram("slu_request_seconds", "", registry=registry, buckets=SECONDS)
    for taken in [0, *SECONDS, 1000, *(chance.lognormvariate(-5, 3) for _ in range(500))]:
        metrics.count(chance.choice([COMMAND, QUESTION, MALFORMED]), taken)
        reference.observe(taken)
    ours = next(each for each in metrics.registry.collect() if each.name == "slu_request_seconds")
    expected = {(name, str(labels)): count for name, labels, count, *_ in next(registry.collect()).samples}
    assert {(name, str(labels)): count for name, labels, count, *_ in ours.samples} == pytest.approx(expected)


def test_rejections_are_counted_by_reason_without_slots_or_partials(metrics):
    assert 'slu_rejections_total{reason="negated"} 0.0' in metrics.exposition().decode()
    reasons = ["missing slot: room", "missing slot: item, list", "off topic"]
    metrics.run(1, [(each, 0.001) for each in (*map(rejected, reasons), rejected("off topic", final=False))])
    assert metrics.history.span(60).report()["counts"]["rejected"] == {"missing slot": 2, "off topic": 1}
    assert value(metrics, "slu_rejections_total", reason="missing slot") == 2
    assert value(metrics, "slu_requests_total", status="rejected") == 4


def test_intents_outlive_their_model_in_the_history_but_not_in_the_totals(metrics):
    metrics.serving("first", ["on"], None)
    metrics.run(15, [(COMMAND, 0.001)])
    metrics.count(COMMAND, 0.001)
    metrics.serving("second", ["other"], None)
    assert ("ok", "on") not in metrics.traffic.events
    assert '"on"' not in metrics.exposition().decode()
    metrics.serving("first", ["on"], None)
    metrics.run(20, [(COMMAND, 0.001)])
    assert [metrics.history.span(period).report()["counts"] for period in PERIODS] == [{"ok": {"on": 36}}] * 5
    assert value(metrics, "slu_intents_total", intent="on") == 20


def test_days_of_traffic_keep_a_day_in_a_fixed_number_of_steps(metrics):
    metrics.run(2 * 86_400, [(COMMAND, 0.001)], tick=300)
    day = metrics.history.span(86_400).report()
    assert (day["seconds"], day["outcomes"], len(day["steps"])) == (86_400, {"ok": 288}, 97)
    assert sum(len(ring.steps) for ring in metrics.history._rings.values()) == 438


def test_a_stall_makes_one_long_step_and_no_false_peak(metrics):
    metrics.run(40, [(COMMAND, 0.001)] * 80, tick=40)
    report = metrics.history.span(60).report()
    assert (report["steps"][0]["seconds"], report["top_rate"]) == (40, 2)
