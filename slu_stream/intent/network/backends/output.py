"""What a backend makes of a batch."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

import numpy as np

from slu_stream.arrays import Doubles, Floats
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.kernels import score_tags
from slu_stream.intent.network.batch import Batch


class Output(Protocol):
    @property
    def classes(self) -> Floats:
        """A row of scores for each lattice."""

    def tag_scores(self, wanted: Sequence[tuple[int, int]]) -> list[Doubles]:
        """For each row and frame, a new array with a log weight for each arc and each of the frame's tags."""


class Taggers:
    """The tagger's weights as a small layer for each frame, one after another."""

    def __init__(self, model: Model) -> None:
        weights, frame_tags = model.weights, model.schema.frame_tags
        self.counts = list(map(len, frame_tags))
        tags, frames = np.concatenate(frame_tags), np.repeat(np.arange(len(frame_tags)), self.counts)
        self.layers = (
            np.array([0, *accumulate(self.counts)], np.int32),
            weights["tagger.tags"][tags] + weights["tagger.paths"][frames],
            weights["tagger.biases"][frames, tags],
            weights["tagger.trust"][0],
        )


class HostOutput(NamedTuple):
    """An output with every arc's state in main memory, so that tags are scored only when asked for."""

    batch: Batch
    classes: Floats
    arcs: Floats
    taggers: Taggers

    def tag_scores(self, wanted: Sequence[tuple[int, int]]) -> list[Doubles]:
        batch, first_arc, end = self.batch, self.batch.first_arc.tolist(), 0
        cells = score_tags(
            np.array(wanted), batch.first_arc, self.arcs, batch.log_leaving, *self.taggers.layers
        )
        shapes = [(first_arc[row + 1] - first_arc[row], self.taggers.counts[frame]) for row, frame in wanted]
        return [cells[end : (end := end + arcs * tags)].reshape(arcs, tags) for arcs, tags in shapes]
