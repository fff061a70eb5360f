"""The two LatticeRNNs in torch. This is the form that trains, and that serves on a GPU.

Ladhak et al. (2016), "LatticeRNN: Recurrent Neural Networks over Lattices".
"""

from abc import ABC, abstractmethod

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import silu

from slu_stream.arrays import Floats
from slu_stream.intent.model import Architecture
from slu_stream.intent.network.batch import PEAK_SHARPNESS, Batch, pooling_weights
from slu_stream.intent.network.depths import sweep
from slu_stream.intent.network.gru_gradient import GruSweep, Route
from slu_stream.intent.schema import Schema, Speech

_MEMORY = 4.0  # the inverse of the sigmoid's steepest slope


class Tagger(nn.Module):
    """Log weights for the field in crf.py. Untrained, it prefers the recogniser's best path."""

    def __init__(self, width: int, schema: Schema) -> None:
        super().__init__()
        frames, tags = len(schema.frames), 2 * len(schema.slots) + 1
        self.tags = nn.Parameter(torch.zeros(tags, width))
        self.paths = nn.Parameter(torch.zeros(frames, width))  # which words suit each frame
        self.biases = nn.Parameter(torch.zeros(frames, tags))
        self.trust = nn.Parameter(torch.ones(1))  # in the recogniser's scores

    def forward(self, arcs: Tensor, frames: Tensor, log_leaving: Tensor) -> Tensor:
        fit = (arcs * self.paths.index_select(0, frames)).sum(1) + self.trust * log_leaving
        return arcs @ self.tags.T + self.biases.index_select(0, frames) + fit[:, None]


class Network(nn.Module, ABC):
    tagger: Tagger

    @abstractmethod
    def forward(self, batch: Batch, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """Each lattice's class scores and each arc's state. `batch.words` are rows of `vectors`."""

    def export(self) -> dict[str, Floats]:
        return {name: weight.cpu().numpy().copy() for name, weight in self.state_dict().items()}


class SigmoidNetwork(Network):
    """The paper's Algorithm 1. Its classes are the frames."""

    def __init__(self, architecture: Architecture, schema: Schema, vector_size: int) -> None:
        super().__init__()
        self.pooling = architecture.pooling
        self.inputs = nn.Linear(vector_size, architecture.units)
        self.recurrent = nn.Linear(architecture.units, architecture.units, bias=False)
        self.classes = nn.Linear(architecture.units, len(schema.frames))
        self.tagger = Tagger(architecture.units, schema)
        # Each unit starts out holding on to its state. From small random weights a sigmoid forgets at once.
        with torch.no_grad():
            self.recurrent.weight.copy_(_MEMORY * torch.eye(architecture.units))
            self.inputs.bias.fill_(-_MEMORY / 2)

    def forward(self, batch: Batch, vectors: Tensor) -> tuple[Tensor, Tensor]:
        words, weights, owners, last = (
            torch.from_numpy(array).to(vectors.device)
            for array in (
                batch.words,
                pooling_weights(batch, self.pooling)[0],
                batch.owners(),
                _is_last(batch),
            )
        )
        inputs = self.inputs(vectors).index_select(0, words)
        arcs = sweep(_sigmoid_cell, self.recurrent, inputs, words != 0, weights, batch.sources, batch.targets)
        return self.classes(_sum_by(owners, arcs * (weights * last)[:, None], batch)), arcs


class GruNetwork(Network):
    """A GRU swept both ways, read out over all arcs. Its classes are the frames, then the kinds of Speech."""

    def __init__(self, architecture: Architecture, schema: Schema, vector_size: int, drop: float) -> None:
        super().__init__()
        units, narrow = architecture.units, 2 * architecture.units
        self.pooling, self.drop = architecture.pooling, drop
        self.narrow = nn.Linear(vector_size, narrow)
        self.inputs = nn.ModuleList(nn.Linear(narrow, 3 * units) for _ in range(2))
        self.recurrent = nn.ModuleList(nn.Linear(units, 3 * units) for _ in range(2))
        self.doubt = nn.Parameter(torch.zeros(2, 3 * units))  # what an arc's unlikeliness adds to its input
        self.attention = nn.Linear(2 * units, 1, bias=False)
        self.attention_trust = nn.Parameter(torch.full((1,), 0.7))  # the power of the posterior
        self.classes = nn.Linear(4 * units, len(schema.frames) + len(Speech))
        self.tagger = Tagger(2 * units, schema)

    def forward(self, batch: Batch, vectors: Tensor) -> tuple[Tensor, Tensor]:
        spoken, log_posteriors, owners = (
            torch.from_numpy(array).to(vectors.device)
            for array in (batch.words != 0, batch.log_posteriors, batch.owners())
        )
        narrow = self._drop(silu(self.narrow(self._drop(vectors, self.drop / 2))), self.drop)
        weights = pooling_weights(batch, self.pooling)
        arcs = torch.cat([self._sweep(batch, narrow, weights[way], way) for way in range(2)], 1)

        # Two summaries, weighted by posterior: attention over the words, and each unit's soft maximum.
        salience = self.attention(arcs)[:, 0] + self.attention_trust * log_posteriors
        attention = (salience.clamp(-60, 60).exp() * spoken)[:, None]
        attended = _sum_by(owners, arcs * attention, batch) / (_sum_by(owners, attention, batch) + 1e-30)
        peaks = _sum_by(owners, torch.add(log_posteriors[:, None], arcs, alpha=PEAK_SHARPNESS).exp(), batch)
        summary = torch.cat([attended, peaks.log() / PEAK_SHARPNESS - 0.5], 1)
        return self.classes(self._drop(summary, self.drop)), arcs

    def _sweep(self, batch: Batch, narrow: Tensor, weights: Floats, way: int) -> Tensor:
        """Each arc's state in the forward (0) or backward (1) direction."""
        table, recurrent = self.inputs[way](narrow), self.recurrent[way]
        origins, ends = (batch.targets, batch.sources) if way else (batch.sources, batch.targets)
        doubts = 1 - np.exp(batch.log_posteriors)
        if self.training and table.is_cpu:
            route = Route.of(origins, ends, batch.words, doubts, weights)
            return GruSweep.run(table, self.doubt[way], *recurrent.parameters(), route=route)
        words, doubt, weight = (
            torch.from_numpy(each).to(table.device) for each in (batch.words, doubts, weights)
        )
        inputs = torch.addr(table.index_select(0, words), doubt, self.doubt[way])
        return sweep(_gru_cell, recurrent, inputs, words != 0, weight, origins, ends)

    def _drop(self, rows: Tensor, share: float) -> Tensor:
        """Dropout. On a CPU torch's own takes several times as long to draw its mask."""
        return rows * torch.rand_like(rows).ge_(share).div_(1 - share) if self.training and share else rows


def new_network(architecture: Architecture, schema: Schema, vector_size: int, drop: float = 0.0) -> Network:
    if architecture.cell == "sigmoid":
        return SigmoidNetwork(architecture, schema, vector_size)
    return GruNetwork(architecture, schema, vector_size, drop)


def _sigmoid_cell(inputs: Tensor, recurrent: Tensor, _: Tensor) -> Tensor:
    return torch.sigmoid(inputs + recurrent)


def _gru_cell(inputs: Tensor, recurrent: Tensor, previous: Tensor) -> Tensor:
    sizes = [2 * previous.shape[1], previous.shape[1]]
    gate_inputs, new_inputs = torch.split(inputs, sizes, 1)
    gate_recurrent, new_recurrent = torch.split(recurrent, sizes, 1)
    reset, keep = torch.sigmoid(gate_inputs + gate_recurrent).chunk(2, 1)
    return torch.lerp(torch.tanh(torch.addcmul(new_inputs, reset, new_recurrent)), previous, keep)


def _sum_by(owners: Tensor, rows: Tensor, batch: Batch) -> Tensor:
    return rows.new_zeros(len(batch.first_arc) - 1, rows.shape[1]).index_add(0, owners, rows)


def _is_last(batch: Batch) -> Floats:
    """One for each arc that ends in its lattice's final state."""
    return np.isin(batch.targets, batch.targets[batch.first_arc[1:] - 1]).astype(np.float32)
