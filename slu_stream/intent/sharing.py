"""Shares a batch among the cores. The compiled loops leave the GIL free, so threads are enough."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from typing import TypeVar

Item = TypeVar("Item")

# What is done in Python is a quarter of the work or more, so that further threads would only wait.
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
THREADS = min(_CORES, 4)


def parts(sizes: Sequence[int], least: int, most: int) -> Iterator[slice]:
    """Runs of about equal size, one for each thread, but none under `least` in size or over `most` items."""
    share = sum(sizes) / max(min(THREADS, sum(sizes) // least), 1)
    begin, size = 0, 0
    for end, own in enumerate(sizes, 1):
        size += own
        if size >= share or end - begin == most or end == len(sizes):
            yield slice(begin, end)
            begin, size = end, 0


def together(jobs: Iterable[Callable[[], list[Item]]]) -> list[Item]:
    """What the jobs give, in order. Each starts as soon as it is made, and all end before this does."""
    started = []
    try:
        for job in jobs:
            started.append(_pool(os.getpid()).submit(job))
    finally:
        wait(started)
    return [item for each in started for item in each.result()]


@cache
def _pool(_process: int) -> ThreadPoolExecutor:
    """One for all models. A forked process has none of its parent's threads."""
    return ThreadPoolExecutor(THREADS, "batch")
