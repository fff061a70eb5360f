"""The torch network as a backend: depth by depth, on any device."""

from collections.abc import Sequence

import numpy as np
import torch

from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.output import HostOutput, Taggers
from slu_stream.intent.network.batch import Batch, pack
from slu_stream.intent.network.rnn import new_network
from slu_stream.intent.network.word_table import WordTable
from slu_stream.lattice import Lattice


def pack_with_vectors(lattices: Sequence[Lattice], table: WordTable) -> tuple[Batch, torch.Tensor]:
    """A batch, and the vectors of just the words that it uses. Epsilon stays row 0."""
    used, words = np.unique(np.append(table.look_up(lattices), 0), return_inverse=True)
    return pack(lattices, words[:-1].astype(np.int32)), torch.from_numpy(table.rows[used])


class DepthwiseBackend:
    def __init__(self, model: Model, device: str) -> None:
        self.device = device
        self._table = WordTable(model.vectors.embed, capacity=16_384)
        self._taggers = Taggers(model)
        self._network = new_network(model.architecture, model.schema, model.vectors.size)
        self._network.load_state_dict({name: torch.tensor(weight) for name, weight in model.weights.items()})
        self._network.to(device).eval()

    def run(self, lattices: Sequence[Lattice]) -> HostOutput:
        batch, vectors = pack_with_vectors(lattices, self._table)
        with torch.inference_mode():
            classes, arcs = self._network(batch, vectors.to(self.device))
        return HostOutput(batch, classes.cpu().numpy(), arcs.cpu().numpy(), self._taggers)
