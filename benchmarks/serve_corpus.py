"""A worker serves the hwu64 test lattices through Mosquitto: how many are lost, and how many wrong."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from rigs.rig import Mosquitto, Sender, WorkerProcess
from slu_stream.files import read_rows


async def measure(folder, rows, model):
    # The corpus's qa_* intents are about no graph of ours, so none is taken as a question.
    settings = {"model": model, "device": "cpu", "question_intents": "question", "max_age": 600}
    with Mosquitto(folder) as broker, WorkerProcess(folder, broker=broker.url, **settings) as worker:
        await worker.ready()
        async with Sender(broker.port) as sender:
            began, cpu = time.perf_counter(), worker.cpu_seconds()
            for row in rows:
                sender.send({"id": row["id"], "lattice": row["lattice"]})
            await sender.settle()
        results = {name: heard[0].body for name, heard in sender.results.items()}
        best = {
            name: result["alternatives"][0]["intent"]
            for name, result in results.items()
            if result["alternatives"]
        }
        wrong = sum(best.get(row["id"]) != row["intent"] for row in rows)
        seconds = max(heard[0].at for heard in sender.results.values()) - began
        print(f"sent {len(rows)}, lost {len(sender.missing())}, through Mosquitto {broker.version}")
        print(f"error results: {sum(result['status'] == 'error' for result in results.values())}")
        print(f"intent errors, by the top alternative: {wrong} ({wrong / len(rows):.1%})")
        print(f"{seconds:.1f} s, of which the worker's CPU {worker.cpu_seconds() - cpu:.1f} s")
        print(
            f"mean batch: {worker.metric('slu_batch_size_sum') / worker.metric('slu_batch_size_count'):.1f}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds hwu64/")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--split", default="test")
    options = parser.parse_args()
    rows = [row for _, row in read_rows(options.data / f"hwu64/{options.split}.jsonl.gz", dict)]
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), rows, options.model))


if __name__ == "__main__":
    main()
