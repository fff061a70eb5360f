"""What a backend makes of a batch."""

from typing import NamedTuple, Protocol

from slu_stream.arrays import Doubles, Floats
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.kernels import score_tags
from slu_stream.intent.network.batch import Batch


class Output(Protocol):
    @property
    def classes(self) -> Floats:
        """A row of scores for each lattice."""

    def tag_scores(self, row: int, frame: int) -> Doubles:
        """A new array with a log weight for each arc of one lattice and each of one frame's tags."""


class Taggers:
    """The tagger's weights, cut into a small layer for each frame."""

    def __init__(self, model: Model) -> None:
        weights = model.weights
        self.trust = weights["tagger.trust"][0]
        self.layers = [
            (
                weights["tagger.tags"][tags] + weights["tagger.paths"][frame],
                weights["tagger.biases"][frame, tags],
            )
            for frame, tags in enumerate(model.schema.frame_tags)
        ]


class HostOutput(NamedTuple):
    """An output with every arc's state in main memory, so that tags are scored only when asked for."""

    batch: Batch
    classes: Floats
    arcs: Floats
    taggers: Taggers

    def tag_scores(self, row: int, frame: int) -> Doubles:
        arcs = slice(self.batch.first_arc[row], self.batch.first_arc[row + 1])
        layer, trust = self.taggers.layers[frame], self.taggers.trust
        return score_tags(self.arcs[arcs], *layer, trust, self.batch.log_leaving[arcs])
