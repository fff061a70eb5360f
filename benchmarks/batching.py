"""Latency against load with micro-batching, with no batching, and with a fixed wait of 10 ms."""

import math
from pathlib import Path

from benchmarks.traffic import run
from rigs.rig import WorkerProcess
from slu_stream import starter
from slu_stream.daemon.client import open_client
from slu_stream.daemon.load import apply_load
from slu_stream.daemon.settings import Settings

RATES = (25, 50, 100, 150, 200, 250, 300, 400, 600, 800, 1000, 1200, 1600, 2400, 3200)
CEILING_MS = 300

# The usual rule of other servers: a batch leaves when it is full, or 10 ms after its first request came.
FIXED_WAIT = """
import asyncio, time
from slu_stream.daemon.engine.batcher import Batcher
serve = Batcher._serve
async def wait_and_serve(self, batch, *rest):
    while len(batch) < self._max_batch and (left := batch[0].queued + 0.01 - time.perf_counter()) > 0:
        await asyncio.sleep(min(left, 0.001))
        batch += self._queue.take(self._max_batch - len(batch))
    await serve(self, batch, *rest)
Batcher._serve = wait_and_serve
"""
POLICIES = {
    "micro-batching": {},
    "no batching": {"max_batch": 1},
    "fixed 10 ms wait": {"prelude": FIXED_WAIT},
}
COLOURS = ("#2467d6", "#b9770b", "#cf3747")


async def measure(folder, broker, requests, model, picture):
    curves = {name: {} for name in POLICIES}
    for name, policy in POLICIES.items():
        settings = {"model": model, "question_intents": "none", "session_expiry": 0, **policy}
        with WorkerProcess(folder, broker=broker.url, **settings) as worker:
            await worker.ready()
            async with open_client(Settings(broker=broker.url, protocol="3.1.1")) as client:
                await apply_load(client, requests, rate=150, seconds=6)  # to see common words
                for rate in RATES:
                    load = await apply_load(client, requests, rate=rate, seconds=3)
                    times = load.latency_ms()["commands"]
                    curves[name][rate] = times["p50"], times["p99"]
                    if times["p50"] > CEILING_MS:
                        break
    picture.write_text(draw(curves))
    return {f"{name}, p50 and p99 ms by rate": curve for name, curve in curves.items()}


def draw(curves):
    top = max(rate for curve in curves.values() for rate in curve)

    def x(rate):
        return round(60 + 630 * rate / top)

    def y(milliseconds):
        return round(330 - 270 * math.log(milliseconds / 0.5) / math.log(CEILING_MS / 0.5))

    parts = [
        '<rect width="720" height="380" fill="#fff"/><clipPath id="c"><path d="M0 60H720V380H0"/></clipPath>'
    ]
    for tick in (1, 3, 10, 30, 100, 300):
        parts.append(f'<path d="M60 {y(tick)}H690" stroke="#e2e5ea"/>')
        parts.append(f'<text x="54" y="{y(tick) + 4}" text-anchor="end">{tick} ms</text>')
    parts += [
        f'<text x="{x(rate)}" y="348" text-anchor="middle">{rate}</text>'
        for rate in range(0, top + 1, 50 if top <= 600 else 400)
    ]
    parts.append('<path d="M60 330H690" stroke="#616b79"/>')
    parts.append('<text x="375" y="370" text-anchor="middle">requests a second</text>')
    parts.append('<text x="60" y="22" font-weight="bold">Round trip: median (solid) and p99 (dashed)</text>')
    for index, ((name, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=True)):
        parts.append(f'<text x="{60 + 140 * index}" y="44" fill="{colour}" font-weight="bold">{name}</text>')
        for column, style in enumerate(('stroke-width="2.5"', 'stroke-dasharray="4 4"')):
            points = " ".join(f"{x(rate)},{y(times[column])}" for rate, times in curve.items())
            parts.append(
                f'<polyline points="{points}" fill="none" stroke="{colour}" {style} clip-path="url(#c)"/>'
            )
    frame = 'viewBox="0 0 720 380" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *parts, "</svg>\n"])


if __name__ == "__main__":
    run(measure, __doc__, "test", model=Path(starter.MODEL), picture=Path("docs/latency-load.svg"))
