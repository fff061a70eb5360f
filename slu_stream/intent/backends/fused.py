"""The network on a CPU without torch: compiled loops over a table of each word's input to the cell."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from slu_stream.arrays import Floats
from slu_stream.intent.backends import kernels
from slu_stream.intent.backends.output import HostOutput, Taggers
from slu_stream.intent.batch import PEAK_SHARPNESS, pack, pooling_weights
from slu_stream.intent.model import Model
from slu_stream.intent.word_table import WordTable
from slu_stream.lattice import Lattice
from slu_stream.words.vectors import WordVectors


class FusedBackend:
    device = "cpu"

    def __init__(self, model: Model) -> None:
        weights = self._weights = model.weights
        self._pooling = model.architecture.pooling
        self._taggers = Taggers(model)
        self._is_gru = model.architecture.cell == "gru"
        layers = [("inputs.weight", "inputs.bias")]
        if self._is_gru:
            both = {
                name: np.stack([weights[name.replace(".", f".{way}.")] for way in range(2)])
                for name in ("inputs.weight", "inputs.bias", "recurrent.weight", "recurrent.bias")
            }
            weights = self._weights = weights | both
            layers.insert(0, ("narrow.weight", "narrow.bias"))
        # The kernels want a row for each input unit.
        self._recurrent = _aligned(weights["recurrent.weight"].swapaxes(-1, -2))
        self._classes = np.ascontiguousarray(weights["classes.weight"].T)
        affine = [
            (np.ascontiguousarray(weights[matrix].reshape(weights[bias].size, -1).T), weights[bias].ravel())
            for matrix, bias in layers
        ]
        self._table = WordTable(partial(_cell_inputs, model.vectors, affine), capacity=8_192)

    def run(self, lattices: Sequence[Lattice]) -> HostOutput:
        batch = pack(lattices, self._table.look_up(lattices))
        weights, shares = self._weights, pooling_weights(batch, self._pooling)
        if self._is_gru:
            arcs = kernels.sweep_gru(
                batch, shares, self._table.rows, weights["doubt"], self._recurrent, weights["recurrent.bias"]
            )
            attention, trust = weights["attention.weight"][0], weights["attention_trust"][0]
            summaries = kernels.summarise(batch, arcs, attention, trust, np.float32(PEAK_SHARPNESS))
        else:
            arcs, summaries = kernels.sweep_sigmoid(batch, shares[0], self._table.rows, self._recurrent)
        classes = kernels.affine(summaries, self._classes, weights["classes.bias"])
        return HostOutput(batch, classes, arcs, self._taggers)


def _aligned(matrix: Floats) -> Floats:
    """A copy that starts on a cache line, which makes a product with it a fifth faster."""
    room = np.empty(matrix.size + 16, np.float32)
    copy = room[-room.ctypes.data % 64 // 4 :][: matrix.size].reshape(matrix.shape)
    copy[...] = matrix
    return copy


def _cell_inputs(vectors: WordVectors, layers: list[tuple[Floats, Floats]], words: Sequence[str]) -> Floats:
    rows = vectors.embed(words)
    for layer in layers[:-1]:
        rows = kernels.affine(rows, *layer)
        rows *= 0.5 + 0.5 * np.tanh(0.5 * rows)  # SiLU
    return kernels.affine(rows, *layers[-1])
