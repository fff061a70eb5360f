"""Model swaps under a steady load: requests lost or failed, latency, time to serve, and memory."""

import asyncio
import shutil
import time

import numpy as np

from benchmarks.traffic import latency, numbered, outcome, run, send_at, tally
from rigs.models import retagged
from rigs.rig import Sender, WorkerProcess, until
from slu_stream import starter

SWAPS_A_SPELL = 5


async def measure(folder, broker, requests, swaps, rate, **settings):
    """Steady and swapping spells alternate, so that other work on the machine weighs on both alike."""
    model, spare = shutil.copy(starter.MODEL, folder / "intent.model"), folder / "spare"
    versions = [folder / "a", folder / "b"]
    for version in versions:
        retagged(starter.MODEL, version, version.name)
    with WorkerProcess(folder, broker=broker.url, model=model, question_intents="none", **settings) as worker:
        await worker.ready()
        async with Sender(broker.port, keep=outcome) as sender:
            load = asyncio.create_task(send_at(sender, numbered(requests, "r"), rate))
            await asyncio.sleep(6)
            memory, names, delays = worker.megabytes(), {"steady": [], "swapping": []}, []
            for _ in range(swaps // SWAPS_A_SPELL):
                first = len(sender.sent_at)
                await asyncio.sleep(2)
                middle = len(sender.sent_at)
                for _ in range(SWAPS_A_SPELL):
                    serving, began = sender.latest["slu/status/worker"]["model"], time.perf_counter()
                    spare.hardlink_to(versions[len(delays) % 2])
                    spare.replace(model)
                    await until(lambda old=serving: sender.latest["slu/status/worker"]["model"] != old)
                    delays.append(time.perf_counter() - began)
                await asyncio.sleep(0.2)
                sent = list(sender.sent_at)
                names["steady"] += sent[first:middle]
                names["swapping"] += sent[middle:]
            await asyncio.sleep(3)
            load.cancel()
            await sender.settle()
        return {
            **tally(sender),
            "swapped": int(worker.metric("slu_swaps_total", outcome="swapped")),
            **{spell: latency(sender, members) for spell, members in names.items()},
            "seconds until a new model serves": f"median {np.median(delays):.2f}, most {max(delays):.2f}",
            "memory": f"{memory:.0f} MB before, {worker.megabytes():.0f} MB after",
            "worker CPU seconds": round(worker.cpu_seconds()),
        }


if __name__ == "__main__":
    run(measure, __doc__, swaps=100, rate=25)
