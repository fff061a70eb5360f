"""The GPU tests, then the Triton kernels against depth-by-depth torch on the same card.

    python -m benchmarks.gpu [DATA_FOLDER] [--model FILE]

It needs torch, triton, numpy, numba, safetensors, tokenizers and pytest, and no installed slu-stream.
Without a data folder the lattices are made up. Without a card it is a rehearsal that prints no timing.
"""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import torch

from slu_stream import starter
from slu_stream.intent.model import load_model
from slu_stream.intent.network.backends.depthwise import DepthwiseBackend
from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.backends.gpu import pinned
from slu_stream.intent.network.backends.gpu.probes import compare, made_up_lattices
from slu_stream.intent.network.backends.gpu.routing import measure_crossing
from slu_stream.lattice import from_arcs, from_text, prune

ROOT = Path(__file__).parents[1]
SIZES = (1, 4, 16, 64, 256)
ROUNDS = 40


def read_lattices(folder, architecture):
    if folder:
        with gzip.open(folder / "test.jsonl.gz") as file:
            rows = [json.loads(line)["lattice"] for line in file]
        lattices = [from_arcs(row["arcs"], row.get("finals"), row.get("start", 0)) for row in rows]
    else:
        rows = [json.loads(line)["lattice"] for line in starter.LATTICES.read_text().splitlines()]
        lattices = made_up_lattices(1024, sorted({arc[2] for row in rows for arc in row["arcs"]}))
    return [prune(lattice, architecture.max_arcs, architecture.beam) for lattice in lattices]


def milliseconds(jobs, lattices, size, rounds):
    """Each job's median. They take turns on the same batches, after a pass that fills the word tables."""
    batches = [lattices[at : at + size] for at in range(0, len(lattices) - size + 1, size)][:rounds]
    times = {name: [] for name in jobs}
    for batch in [*batches, *(batches * rounds)[:rounds]]:
        for name, job in jobs.items():
            began = time.perf_counter()
            job(batch)  # ends with its results in main memory, so the card is idle again
            times[name].append(1000 * (time.perf_counter() - began))
    return {name: statistics.median(each[len(batches) :]) for name, each in times.items()}


def with_tags(backend, frames, batch):
    output = backend.run(batch)
    output.tag_scores(list(enumerate(output.classes[:, :frames].argmax(1).tolist())))


def measure(model, lattices, device, sizes, rounds):
    """Lines of the report."""
    from slu_stream.intent.network.backends.gpu.backend import TritonBackend

    host, baseline, frames = FusedBackend(model), DepthwiseBackend(model, device), len(model.schema.frames)
    fused, full = TritonBackend(model, device, host), lattices[: sizes[-1]]
    found, expected = fused.run(full), baseline.run(full)
    for row in range(len(full)):
        compare(found, row, expected, row, frames)
    yield f"Class scores differ from torch's by at most {np.abs(found.classes - expected.classes).max():.1e}."

    yield "\n| Batch | CPU, ms | torch on the card, ms | Triton, ms | torch / Triton |\n|---|---|---|---|---|"
    for size in sizes:
        ms = milliseconds(
            {"cpu": host.run, "torch": baseline.run, "fused": fused.run}, lattices, size, rounds
        )
        ratio = ms["torch"] / ms["fused"]
        yield f"| {size} | {ms['cpu']:.2f} | {ms['torch']:.2f} | {ms['fused']:.2f} | {ratio:.1f} |"
    yield f"\nWith a batch of {size}:"

    jobs = {
        "torch, and every lattice's tag scores read": partial(with_tags, baseline, frames),
        "Triton, and every lattice's tag scores read": partial(with_tags, fused, frames),
        "Triton in one part, so with no overlap": TritonBackend(model, device, host, part_arcs=1 << 20).run,
        "Triton's preparation on the host alone": lambda batch: pinned.give_back(
            fused._prepare(batch).buffer
        ),
    }
    yield from (f"  {name}: {ms:.2f} ms" for name, ms in milliseconds(jobs, lattices, size, rounds).items())
    if device == "cuda":
        yield f"--device auto would use the card from {measure_crossing(host, fused)} arcs in a batch."


def whole_requests(path, lattices, devices, size, rounds):
    """From lattices to results. This needs the whole package's libraries."""
    try:
        from slu_stream.messages import Request
        from slu_stream.pipeline import Interpreter
    except ImportError as error:
        return f"Whole requests were not timed: {error}."
    jobs = {device: Interpreter(path, device=device).interpret for device in devices}
    ms = milliseconds(jobs, [Request("", lattice) for lattice in lattices], size, rounds)
    return f"Whole requests, batch of {size}: " + ", ".join(
        f"{name} {each:.1f} ms" for name, each in ms.items()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", nargs="?", type=Path, help="a folder with test.jsonl.gz")
    parser.add_argument("--model", type=Path, default=starter.MODEL)
    options = parser.parse_args()
    model, model_id = load_model(options.model)
    if model.architecture.cell != "gru":
        parser.error("the Triton kernels do not serve the paper preset")
    if not torch.cuda.is_available():
        os.environ["TRITON_INTERPRET"] = "1"
    import triton

    status = subprocess.run([sys.executable, "-m", "pytest", "-q", "-rs", "tests/gpu"], cwd=ROOT).returncode
    torch.set_num_threads(1)
    lattices = read_lattices(options.data, model.architecture)
    print(f"\nModel {model_id}; torch {torch.__version__}; Triton {triton.__version__}.")
    print(
        f"{len(lattices)} lattices ({options.data or 'made up'}) with a mean of"
        f" {np.mean([len(each) for each in lattices]):.0f} arcs"
        f" and {np.mean([each.state_count for each in lattices]):.0f} states."
    )
    if torch.cuda.is_available():
        print(torch.cuda.get_device_name())
        for line in measure(model, lattices, "cuda", SIZES, ROUNDS):
            print(line, flush=True)
        print(whole_requests(options.model, lattices, ("cpu", "cuda"), SIZES[-1], ROUNDS // 4))
    else:
        agreement, *_ = measure(model, [from_text("stop")], "cpu", [1], 1)
        print(f"{agreement}\nNo CUDA card: this was Triton's interpreter, and NO SPEED WAS MEASURED.")
    sys.exit("Some GPU tests FAILED; see above." if status else 0)


if __name__ == "__main__":
    main()
