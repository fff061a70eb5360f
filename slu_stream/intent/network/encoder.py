"""The first step: the LatticeRNN's reading of each lattice, on which both decoders draw."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Floats
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.choice import open_backend
from slu_stream.intent.network.backends.output import Output
from slu_stream.intent.network.probabilities import probabilities
from slu_stream.intent.schema import Schema
from slu_stream.lattice import Lattice, prune

MAX_BATCH = 256  # bounds the memory for arc states
_SHORTLIST = 6  # a result's alternatives, and one more


class Encoding(NamedTuple):
    lattice: Lattice  # as pruned for the network
    situation: Situation
    intents: Doubles  # the probability of each
    speech: list[float]  # of each kind of Speech
    favourite: int  # the likeliest intent
    shortlist: list[int]  # the likeliest intents, allowed ones first
    frame: int  # the likeliest frame of the first of those
    tags: Doubles  # a log weight for each arc and each of that frame's tags


class Encoder:
    def __init__(self, model: Model, device: str = "cpu") -> None:
        self._model = model
        self.backend = open_backend(model, device)

    def encode(self, lattices: Sequence[Lattice], situations: Sequence[Situation]) -> list[Encoding]:
        """At most MAX_BATCH."""
        pruned, schema = self._prune(lattices), self._model.schema
        output = self.backend.run(pruned)
        intents, speech = probabilities(output.classes, schema, self._model.temperature)
        return read_output(schema, pruned, situations, output, intents, speech)

    def class_scores(self, lattices: Sequence[Lattice]) -> Floats:
        """The network's raw scores, for `probabilities`."""
        batches = (lattices[first : first + MAX_BATCH] for first in range(0, len(lattices), MAX_BATCH))
        return np.concatenate([self.backend.run(self._prune(batch)).classes for batch in batches])

    def _prune(self, lattices: Sequence[Lattice]) -> list[Lattice]:
        architecture = self._model.architecture
        return [prune(lattice, architecture.max_arcs, architecture.beam) for lattice in lattices]


def read_output(
    schema: Schema,
    lattices: Sequence[Lattice],
    situations: Sequence[Situation],
    output: Output,
    intents: Doubles,
    speech: Doubles,
) -> list[Encoding]:
    """Chooses each lattice's frame. Where no intent is allowed, it is of the likeliest of all."""
    unlikeliness = -intents
    for row, situation in enumerate(situations):
        if situation.intents:
            allowed = set(situation.intents)
            unlikeliness[row] -= [2 * (name in allowed) for name in schema.intents]
    ranked = unlikeliness.argsort(1, kind="stable")[:, :_SHORTLIST]
    is_own = schema.frame_intents == ranked[:, :1]
    frames = np.where(is_own, output.classes[:, : len(schema.frames)], -np.inf).argmax(1).tolist()
    tags, favourites = output.tag_scores(list(enumerate(frames))), intents.argmax(1).tolist()
    rows = zip(
        lattices, situations, intents, speech.tolist(), favourites, ranked.tolist(), frames, tags, strict=True
    )
    return list(map(Encoding._make, rows))
