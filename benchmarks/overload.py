"""Five times a worker's capacity, at QoS 1 and QoS 0: what becomes of each request, and of memory."""

import asyncio
import itertools
import time

import msgspec

from benchmarks.traffic import numbered, outcome, run, tally
from rigs.rig import Sender, WorkerProcess

GAUGE = 1000  # few enough to be served before they expire


async def flood(sender, requests, label, count, rate, qos):
    """Encoded beforehand and sent in spurts, so that the sender can outrun the worker. Returns its rate."""
    encoded = [
        (r["id"], msgspec.msgpack.encode(r)) for r in itertools.islice(numbered(requests, label), count)
    ]
    began = time.perf_counter()
    for number, (name, payload) in enumerate(encoded):
        sender.sent_at[name] = time.perf_counter()
        last = sender.send(payload, qos=qos)
        if number % 100 == 0:
            await asyncio.sleep(max(0, began + number / rate - time.perf_counter()))
    await asyncio.to_thread(last.wait_for_publish)
    return count / (time.perf_counter() - began)


async def measure(folder, broker, requests, seconds):
    with WorkerProcess(folder, broker=broker.url, question_intents="none") as worker:
        await worker.ready()
        async with Sender(broker.port, keep=outcome) as sender:
            await flood(sender, requests, "gauge", GAUGE, 1e9, 1)
            await sender.settle()
        capacity = GAUGE / (
            max(heard[0].at for heard in sender.results.values()) - min(sender.sent_at.values())
        )
        report = {"capacity a second": round(capacity), "memory before": f"{worker.megabytes():.0f} MB"}
        memory = []

        async def sample():
            while True:
                memory.append(worker.megabytes())
                await asyncio.sleep(0.1)

        sampling = asyncio.create_task(sample())
        for qos in (1, 0):
            memory.clear()
            # One client sends and another listens, so that results do not slow the sending.
            async with (
                Sender(broker.port, keep=outcome) as listener,
                Sender(broker.port, topics=["none"]) as sender,
            ):
                listener.sent_at = sender.sent_at
                rate = await flood(
                    sender, requests, f"q{qos}", int(5 * capacity * seconds), 5 * capacity, qos
                )
                await listener.settle()
            report[f"QoS {qos}"] = {
                "times capacity": round(rate / capacity, 1),
                **tally(listener),
                "peak MB": round(max(memory)),
            }
        sampling.cancel()
        return report


if __name__ == "__main__":
    run(measure, __doc__, seconds=20)
