"""The settings of each preset. The default's were chosen on the hwu64 development set."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from slu_stream.intent.data.corpus import Example
from slu_stream.intent.model import Architecture


@dataclass(frozen=True)
class Recipe:
    architecture: Architecture
    epochs: int
    batch_size: int  # examples a step, each in up to three views
    learning_rate: float
    template_epochs: int | None = None  # where most examples come from templates, which are soon learned
    min_steps: int = 0  # so that a few sentences are learned too
    pruning: tuple[int, float] | None = None  # arcs and beam, where training prunes harder than serving
    dropout: float = 0.0
    word_dropout: float = 0.0
    cost_noise: float = 0.0  # standard deviation, added afresh to each arc of a real lattice
    smoothing: float = 0.0
    agreement: float = 0.0  # weight of the loss that ties the views of one example together
    temperature: float = 1.0  # where there is no dev set to fit one on
    transcripts: bool = False  # also train on the transcript of an example that has a lattice
    augment: bool = False  # simulated recognition errors, rewordings, and speech to reject
    slots: bool = False

    def epochs_for(self, examples: Sequence[Example]) -> int:
        mostly_sampled = 2 * sum(example.sampled for example in examples) > len(examples)
        epochs = self.template_epochs if mostly_sampled and self.template_epochs else self.epochs
        return max(epochs, math.ceil(self.min_steps / math.ceil(len(examples) / self.batch_size)))


PAPER = Recipe(
    Architecture(cell="sigmoid", units=100, pooling="weighted", max_arcs=512, beam=30.0),
    epochs=12,
    batch_size=64,
    learning_rate=0.05,
    min_steps=200,
)

DEFAULT = Recipe(
    Architecture(cell="gru", units=96, pooling="weighted", max_arcs=512, beam=12.0),
    epochs=12,
    batch_size=64,
    learning_rate=4e-3,
    template_epochs=5,
    min_steps=150,
    pruning=(96, 7.0),
    dropout=0.25,
    word_dropout=0.1,
    cost_noise=1.0,
    smoothing=0.1,
    agreement=2.0,
    temperature=0.75,
    transcripts=True,
    augment=True,
    slots=True,
)

LARGE = replace(DEFAULT, architecture=replace(DEFAULT.architecture, units=192), epochs=16, dropout=0.3)

PRESETS = {"default": DEFAULT, "large": LARGE, "paper": PAPER}
