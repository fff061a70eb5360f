"""Requests for the daemon's benchmarks, sending them at a fixed rate, and summing up what came back."""

import argparse
import asyncio
import gc
import itertools
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from rigs.rig import Mosquitto
from slu_stream.daemon.load import start_of
from slu_stream.files import read_rows


def read_requests(path):
    """A corpus's lattices, as requests without ids."""
    return [{"lattice": row["lattice"]} for _, row in read_rows(path, dict)]


def numbered(requests, label):
    """The requests round and round, each under a new id."""
    for number, request in enumerate(itertools.cycle(requests)):
        yield {**request, "id": f"{label}-{number}"}


async def send_at(sender, requests, rate, site_of=lambda request: "room"):
    """Latency counts from when a request was due, so a stalled sender hides nothing."""
    began = time.perf_counter()
    for number, request in enumerate(requests):
        due = began + number / rate
        await asyncio.sleep(max(0, due - time.perf_counter()))
        sender.send(request, site_of(request))
        sender.sent_at[request["id"]] = start_of(due, sender.sent_at[request["id"]])


def outcome(result):
    return result["error"]["code"] if "error" in result else result["status"]


def tally(sender):
    """For a sender made with `keep=outcome`."""
    firsts = (sender.results[name][0].body if name in sender.results else "lost" for name in sender.sent_at)
    repeats = sum(len(heard) - 1 for heard in sender.results.values())
    return {"sent": len(sender.sent_at), "outcomes": dict(Counter(firsts)), "repeats": repeats}


def latency(sender, names):
    times = [1000 * (sender.results[n][0].at - sender.sent_at[n]) for n in names if n in sender.results]
    return {f"p{share} ms": round(float(np.percentile(times, share)), 2) for share in (50, 99)}


def run(measure, description, split="dev", **defaults):
    """Give `measure` a scratch folder, a Mosquitto and the hwu64 lattices, and print its report."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder that holds hwu64/")
    for name, default in {"split": split, **defaults}.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    options = vars(parser.parse_args())
    requests = read_requests(options.pop("data") / f"hwu64/{options.pop('split')}.jsonl.gz")
    gc.freeze()  # or the sender's collections of the corpus would be the p99
    with tempfile.TemporaryDirectory() as folder, Mosquitto(Path(folder)) as broker:
        report = asyncio.run(measure(Path(folder), broker, requests, **options))
        for name, figure in {"mosquitto": broker.version, **report}.items():
            print(f"{name}: {figure}")
