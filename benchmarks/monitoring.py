"""What monitoring costs: CPU time for a result, a tick and a report, and the memory of a full history."""

import random
import time
import tracemalloc

from slu_stream.daemon.monitor.history import History
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.monitor.traffic import KINDS
from slu_stream.results import Result

STAGES = ("decode", "queue", "model", "question_queue", "question", "hear", "transduce", "store")


def microseconds(work, times):
    """The least of five rounds."""
    rounds = []
    for _ in range(5):
        began = time.thread_time()
        for _ in range(times):
            work()
        rounds.append((time.thread_time() - began) / times * 1e6)
    return min(rounds)


def request_cost():
    metrics, chance = Metrics("0"), random.Random(0)
    result = Result(id="", status="ok", intent="on", confidence=0.9, timing_ms={"model": 0.4, "queue": 0.03})
    metrics.serving("model", ["on"], None)

    def record():
        metrics.stage("decode", 1e-4 * chance.random())
        metrics.batch(1, 0)
        metrics.count(result, 1e-3 * chance.random())

    return microseconds(record, 20_000)


def full_history():
    """Every step of every period has values in every bucket of every kind and stage."""
    metrics, now = Metrics("0"), [0.0]
    history = History(metrics.traffic, lambda: now[0])
    histograms = [*map(metrics.traffic.served.get, KINDS), *(metrics.traffic.stages[name] for name in STAGES)]
    tracemalloc.start()
    for _ in range(120):
        for histogram in histograms:
            for bound in histogram.bounds:
                histogram.observe(bound)
        now[0] += 900
        history.tick()
    for period in (60, 900, 3600, 21_600, 86_400):
        history.span(period).report()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size, microseconds(lambda: history.span(86_400).report(), 20), microseconds(history.tick, 100)


if __name__ == "__main__":
    size, report, tick = full_history()
    print(f"recording a request  {request_cost():.1f} µs")
    print(f"a tick               {tick:.0f} µs")
    print(f"a full day's report  {report / 1000:.1f} ms")
    print(f"a full history       {size / 2**20:.0f} MB")
