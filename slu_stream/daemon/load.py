"""Load at a fixed arrival rate. The sender never waits for a result, so a stall counts against everyone."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec
import numpy as np

from slu_stream.daemon.client import AsyncClient, ResultFields

_TIMER_SLACK = 0.002
_SHARES = {"p50": 50, "p90": 90, "p99": 99, "p99.9": 99.9, "max": 100}


@dataclass
class Load:
    """What became of the requests."""

    outcomes: Counter[str] = field(default_factory=Counter)
    milliseconds: dict[str, list[float]] = field(default_factory=lambda: {"commands": [], "questions": []})
    """Of those that were served; an error result is quick and would flatter."""
    sent_a_second: float = 0.0
    served_a_second: float = 0.0

    def latency_ms(self) -> dict[str, dict[str, float]]:
        return {kind: percentiles(times) for kind, times in self.milliseconds.items() if times}


def percentiles(values: Sequence[float]) -> dict[str, float]:
    return {name: round(float(np.percentile(values, share)), 2) for name, share in _SHARES.items()}


def start_of(due: float, sent: float) -> float:
    """Latency counts from when a request was due, unless it is only the loop's coarse timer that was late."""
    return sent if sent - due < _TIMER_SLACK else due


async def apply_load(
    client: AsyncClient,
    requests: Sequence[Mapping[str, Any]],
    *,
    rate: float,
    seconds: float,
    qos: int = 1,
    patience: float = 10.0,
) -> Load:
    """Send the requests round and round. Any still unanswered after `patience` quiet seconds are lost."""
    # Encoded beforehand, or the sender would be the slowest part.
    bodies = [
        {key: msgspec.Raw(msgspec.msgpack.encode(value)) for key, value in request.items()}
        for request in requests
    ]
    load, label, count = Load(), secrets.token_hex(4), max(1, round(rate * seconds))
    awaited: set[asyncio.Future[ResultFields]] = set()
    began = last_result = time.perf_counter()

    def note(start: float, done: asyncio.Future[ResultFields]) -> None:
        nonlocal last_result
        awaited.discard(done)
        if done.cancelled() or done.exception():
            load.outcomes["lost"] += 1
            return
        result, last_result = done.result(), time.perf_counter()
        load.outcomes[result["error"]["code"] if "error" in result else result["status"]] += 1
        if "error" not in result:
            load.milliseconds["questions" if "answer" in result else "commands"].append(
                1000 * (last_result - start)
            )

    for number in range(count):
        due = began + number / rate
        if (wait := due - time.perf_counter()) > 0 or number % 16 == 0:
            await asyncio.sleep(wait)
        start = start_of(due, time.perf_counter())
        awaited.add(
            result := client.send({**bodies[number % len(bodies)], "id": f"{label}-{number}"}, qos=qos)
        )
        result.add_done_callback(partial(note, start))
    load.sent_a_second = count / max(time.perf_counter() - began, count / rate)

    while awaited and (await asyncio.wait(awaited, timeout=patience))[0]:
        pass
    for result in awaited:
        result.cancel()
    await asyncio.sleep(0)  # for `note`
    served = sum(map(len, load.milliseconds.values()))
    load.served_a_second = served / max(last_result - began, count / rate)
    return load
