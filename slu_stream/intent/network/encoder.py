"""The first step: the LatticeRNN's reading of each lattice, on which both decoders draw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Floats
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.choice import open_backend
from slu_stream.intent.network.backends.output import Output
from slu_stream.intent.network.probabilities import probabilities
from slu_stream.lattice import Lattice, prune

_MAX_BATCH = 256  # bounds the memory for arc states


class Encoding(NamedTuple):
    lattice: Lattice  # as pruned for the network
    intents: Doubles  # the probability of each
    speech: Doubles  # of each kind of Speech
    output: Output  # of the whole batch
    row: int


class Encoder:
    def __init__(self, model: Model, device: str = "cpu") -> None:
        self._model = model
        self.backend = open_backend(model, device)

    def encode(self, lattices: Sequence[Lattice]) -> Iterator[Encoding]:
        for pruned, output in self._run(lattices):
            intents, speech = probabilities(output.classes, self._model.schema, self._model.temperature)
            for row, lattice in enumerate(pruned):
                yield Encoding(lattice, intents[row], speech[row], output, row)

    def class_scores(self, lattices: Sequence[Lattice]) -> Floats:
        """The network's raw scores, for `probabilities`."""
        return np.concatenate([output.classes for _, output in self._run(lattices)])

    def _run(self, lattices: Sequence[Lattice]) -> Iterator[tuple[list[Lattice], Output]]:
        limits = self._model.architecture.max_arcs, self._model.architecture.beam
        for first in range(0, len(lattices), _MAX_BATCH):
            pruned = [prune(lattice, *limits) for lattice in lattices[first : first + _MAX_BATCH]]
            yield pruned, self.backend.run(pruned)
