"""Models, lattices and stand-ins for the GPU tests."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import torch

from slu_stream.intent.model import Architecture, Model
from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.rnn import new_network
from slu_stream.intent.schema import Frame, Schema
from slu_stream.lattice import from_arcs
from slu_stream.words.vectors import WordVectors

ROOT = Path(__file__).parents[2]
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
ON_A_CARD = [pytest.mark.gpu, pytest.mark.skipif(DEVICE != "cuda", reason="no CUDA card")]
WORDS = ["on", "off", "light", "night", "kitchen", "play", "music", "timer"]

# More frames and more tags than the kernels take at once, and a frame with no slot.
SLOTS = [f"slot{number}" for number in range(9)]
SCHEMA = Schema([Frame(f"intent{n}", slots=slots) for n, slots in enumerate([[], *[SLOTS[2:4]] * 3, SLOTS])])


@cache
def small_model(units=6, pooling="weighted", cell="gru", favourite=None):
    torch.manual_seed(0)
    vectors = WordVectors.from_table(torch.randn(len(WORDS), 6).numpy(), json.dumps(WORDS))
    architecture = Architecture(cell, units, pooling, max_arcs=100, beam=100.0)
    network = new_network(architecture, SCHEMA, vectors.size)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=1.5 / parameter.shape[-1] ** 0.5)
    weights = network.export()
    if favourite is not None:
        weights["classes.bias"][favourite] += 20
        weights["classes.bias"][-1] += 40  # a kind of speech, which is no frame
    return Model(architecture, SCHEMA, vectors, weights)


def kernel_backend(model, **options):
    from slu_stream.intent.network.backends.gpu.backend import TritonBackend

    return TritonBackend(model, DEVICE, FusedBackend(model), **options)


def random_lattice(rng, max_states=5):
    """With arcs that skip states, parallel arcs and epsilons."""
    count = rng.randint(2, max_states)
    ends = [(state, state + 1) for state in range(count - 1)]
    ends += [sorted(rng.sample(range(count), 2)) for _ in range(rng.randint(0, 2 * count))]
    return from_arcs([(*pair, rng.choice(["", *WORDS]), rng.uniform(-2, 4)) for pair in ends])


def best_frame(model, output, row):
    return int(output.classes[row, : len(model.schema.frames)].argmax())


def scores(model, output):
    """All that a classifier usually reads, in one vector."""
    tags = [
        output.tag_scores([(row, best_frame(model, output, row))])[0] for row in range(len(output.classes))
    ]
    return np.concatenate([each.ravel() for each in (output.classes, *tags)])


class StandIn:
    """A card that computes on the CPU. `fault` may raise, or spoil the output."""

    device = "cuda"

    def __init__(self, model, fault=None):
        self._backend, self.fault, self.batches = FusedBackend(model), fault, []

    def run(self, lattices):
        self.batches.append(len(lattices))
        output = self._backend.run(lattices)
        return self.fault(output) if self.fault else output


def cuda_error(*_, **__):
    raise RuntimeError("CUDA error: an illegal memory access was encountered")
