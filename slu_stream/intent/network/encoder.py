"""The first step: the LatticeRNN's reading of each lattice, on which both decoders draw."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Flags, Floats, Ints, brief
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
    allowed = np.zeros(intents.shape, np.bool_)
    for row, situation in enumerate(situations):
        if names := set(situation.intents or ()):
            allowed[row] = [name in names for name in schema.intents]
    choices = _choose(intents, allowed, output.classes, schema.frame_intents).tolist()
    tags = output.tag_scores([(row, choice[0]) for row, choice in enumerate(choices)])
    rows = zip(lattices, situations, intents, speech.tolist(), choices, tags, strict=True)
    return [
        Encoding(lattice, situation, odds, kinds, favourite, shortlist, frame, own)
        for lattice, situation, odds, kinds, (frame, favourite, *shortlist), own in rows
    ]


@brief
def _choose(intents: Doubles, allowed: Flags, classes: Floats, frame_intents: Ints) -> Ints:
    """For each lattice: the frame, the favourite and the shortlist."""
    choices = np.empty((len(intents), 2 + min(_SHORTLIST, intents.shape[1])), np.int32)
    for row in range(len(intents)):
        choices[row, 1], odds, best = intents[row].argmax(), intents[row].copy(), -1
        for intent in range(len(odds)):
            odds[intent] += 2 * allowed[row, intent]
        for place in range(2, choices.shape[1]):
            choices[row, place] = odds.argmax()
            odds[choices[row, place]] = -1
        for frame in range(len(frame_intents)):
            if frame_intents[frame] == choices[row, 2] and (
                best < 0 or classes[row, frame] > classes[row, best]
            ):
                best = frame
        choices[row, 0] = best
    return choices
