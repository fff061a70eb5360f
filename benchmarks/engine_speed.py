"""The engine in one process and on one thread, on HWU64's test lattices.

python -m benchmarks.engine_speed DATA_FOLDER [--model FILE] [--pruning]
"""

import argparse
import gc
import time
import tracemalloc
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch

from slu_stream.files import read_rows
from slu_stream.intent import sharing
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.reading import read_held_out
from slu_stream.intent.evaluation import evaluate
from slu_stream.intent.network.backends.depthwise import DepthwiseBackend
from slu_stream.intent.network.backends.gpu.plan import Plan
from slu_stream.intent.network.batch import pack, pooling_weights
from slu_stream.intent.network.word_table import WordTable
from slu_stream.lattice import prune
from slu_stream.messages import decode, encode
from slu_stream.payloads import dumps
from slu_stream.pipeline import Interpreter


def microseconds(work, items, count=None):
    """This thread's CPU time for each of `count` things, in the better of two passes. The first warms up."""
    passes = []
    for _ in range(2):
        began = time.thread_time()
        for item in items:
            work(item)
        passes.append(time.thread_time() - began)
    return 1e6 * min(passes) / (count or len(items))


def batches(items, size):
    return [items[first : first + size] for first in range(0, len(items), size)]


def chained(lattices):
    """One request whose lattice is these, end to end."""
    arcs, first = [], 0
    for lattice in lattices:
        arcs += [(first + source, first + target, *rest) for source, target, *rest in lattice.arcs()]
        first += lattice.state_count - 1
    return dumps({"id": "", "lattice": {"arcs": arcs}})


def peak_bytes(work, items):
    peaks = []
    for item in items:
        tracemalloc.start()
        work(item)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    return sum(peaks) / len(peaks)


def stages(interpreter, payloads, size):
    """Microseconds a request in each stage, and in all. Stages are timed in place, as they share caches."""
    spent, classifier = Counter(), interpreter.classifier

    def timed(name, work):
        def run(*arguments):
            began = time.thread_time()
            try:
                return work(*arguments)
            finally:
                spent[name] += time.thread_time() - began

        return run

    def serve(batch):
        requests = timed("decoding", lambda: [decode(payload)[0] for payload in batch])()
        results = interpreter.interpret(requests)
        timed("encoding", lambda: [encode(result, "msgpack") for result in results])()

    parts = {
        "network": (classifier.encoder.backend, "run"),
        "slots": (classifier._network, "decode"),
        "grammar": (classifier._grammar, "decode"),
        "roles": (classifier.tagger, "tag"),
    }
    with ExitStack() as stack:
        for name, (owner, method) in parts.items():
            if owner:
                stack.enter_context(patch.object(owner, method, timed(name, getattr(owner, method))))
        for _ in range(2):  # the first pass meets the words
            spent.clear()
            for batch in batches(payloads, size):
                timed("all", serve)(batch)
    whole = spent.pop("all")
    spent.update({"the rest": whole - spent.total(), "all": whole})
    return {name: round(1e6 * seconds / len(payloads)) for name, seconds in spent.items()}


def card_preparation(model, lattices):
    """What the host does for a card: the words' numbers, and the plan that the kernels read."""
    table, cells = WordTable(lambda words: np.empty((len(words), 0)), 32_768), np.empty(2**20, np.int32)

    def prepare(part):
        batch = pack(part, table.look_up(part))
        Plan.of(batch).write(batch, pooling_weights(batch, model.architecture.pooling), cells)

    return microseconds(prepare, batches(lattices, 128), len(lattices))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--pruning", action="store_true", help="dev errors at other sizes, for HWU64's model")
    options = parser.parse_args()
    torch.set_num_threads(1)
    cores, sharing.THREADS = sharing.THREADS, 1
    interpreter = Interpreter(options.model, device="cpu")
    model, fused = interpreter.classifier.model, interpreter.classifier.encoder.backend
    rows = [row for _, row in read_rows(options.data / "hwu64" / "test.jsonl.gz", dict)]
    payloads = [dumps({"id": row["id"], "lattice": row["lattice"]}) for row in rows]
    requests = [decode(payload)[0] for payload in payloads]
    limits = model.architecture.max_arcs, model.architecture.beam
    pruned = [prune(request.lattice, *limits) for request in requests]
    gc.freeze()

    for size in (1, 256):
        print(f"us a request, batch of {size}: {stages(interpreter, payloads, size)}", flush=True)
    print(f"preparing for a card: {card_preparation(model, pruned):.0f} us")
    for sharing.THREADS in (1, cores):
        began = time.perf_counter()
        for batch in batches(requests, 64):
            interpreter.interpret(batch)
        print(f"threads {sharing.THREADS}: {len(requests) / (time.perf_counter() - began):.0f} a second")

    for size in (1, 64):
        work = batches(pruned[:640], size)
        ours, theirs = (microseconds(each.run, work, 640) for each in (fused, DepthwiseBackend(model, "cpu")))
        print(f"network, batch of {size}: {ours:.0f} us; depth-by-depth torch: {theirs:.0f} us")

    def serve(payload):
        return encode(interpreter.interpret([decode(payload)[0]])[0], "msgpack")

    for length in (1, 10, 100):
        work = [chained(group) for group in batches([request.lattice for request in requests[:1000]], length)]
        spent, peak = microseconds(serve, work), peak_bytes(serve, work[:100])
        print(f"{length} lattices end to end: {spent:.0f} us, {peak / 1024:.0f} KiB")

    if options.pruning:
        dev = read_held_out(options.data / "hwu64" / "dev.jsonl.gz")
        for arcs, beam in ((48, limits[1]), (96, limits[1]), limits, (10_000, 100.0)):
            other = replace(model, architecture=replace(model.architecture, max_arcs=arcs, beam=beam))
            print(f"dev intent errors at {arcs} arcs: {evaluate(Classifier(other), dev).error_rate:.1%}")


if __name__ == "__main__":
    main()
