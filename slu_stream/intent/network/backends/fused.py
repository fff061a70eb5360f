"""The network on a CPU without torch: compiled loops over a table of each word's input to the cell."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Lock

import numpy as np

from slu_stream.arrays import Floats
from slu_stream.intent.layers import affine, aligned
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends import kernels
from slu_stream.intent.network.backends.output import HostOutput, Taggers
from slu_stream.intent.network.batch import PEAK_SHARPNESS, pack, pooling_weights
from slu_stream.intent.network.word_table import WordTable
from slu_stream.lattice import Lattice
from slu_stream.words.vectors import WordVectors


class FusedBackend:
    """Several threads may run batches at once."""

    device = "cpu"

    def __init__(self, model: Model) -> None:
        weights = self._weights = model.weights
        self._pooling = model.architecture.pooling
        self._taggers = Taggers(model)
        self._is_gru = model.architecture.cell == "gru"
        ways = ("recurrent.0", "recurrent.1") if self._is_gru else ("recurrent",)
        # The kernels want a row for each input unit.
        self._recurrent = aligned(np.stack([weights[f"{way}.weight"].T for way in ways]))
        self._biases = (
            np.stack([weights[f"{way}.bias"] for way in ways]) if self._is_gru else np.empty(0, np.float32)
        )
        self._classes = aligned(weights["classes.weight"].T)
        self._table = WordTable(cell_inputs(model), capacity=8_192)
        self._table_lock = Lock()

    def run(self, lattices: Sequence[Lattice]) -> HostOutput:
        with self._table_lock:
            words, table = self._table.look_up(lattices), self._table.rows
        batch = pack(lattices, words)
        weights, shares = self._weights, pooling_weights(batch, self._pooling)
        if self._is_gru:
            arcs = kernels.sweep_gru(batch, shares, table, weights["doubt"], self._recurrent, self._biases)
            attention, trust = weights["attention.weight"][0], weights["attention_trust"][0]
            summaries = kernels.summarise(batch, arcs, attention, trust, np.float32(PEAK_SHARPNESS))
        else:
            arcs, summaries = kernels.sweep_sigmoid(batch, shares[0], table, self._recurrent[0])
        classes = affine(summaries, self._classes, weights["classes.bias"])
        return HostOutput(batch, classes, arcs, self._taggers)


def cell_inputs(model: Model) -> Callable[[Sequence[str]], Floats]:
    """From words to their input to the cell. For a GRU, the forward part comes first."""
    stages = [("narrow",), ("inputs.0", "inputs.1")] if model.architecture.cell == "gru" else [("inputs",)]
    layers = [
        (
            aligned(np.concatenate([model.weights[f"{name}.weight"] for name in names]).T),
            np.concatenate([model.weights[f"{name}.bias"] for name in names]),
        )
        for names in stages
    ]
    return partial(_apply_layers, model.vectors, layers)


def _apply_layers(vectors: WordVectors, layers: list[tuple[Floats, Floats]], words: Sequence[str]) -> Floats:
    rows = vectors.embed(words)
    for layer in layers[:-1]:
        rows = affine(rows, *layer)
        rows *= 0.5 + 0.5 * np.tanh(0.5 * rows)  # SiLU
    return affine(rows, *layers[-1])
