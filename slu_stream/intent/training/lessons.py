"""The batches of one epoch: each example as written, as recognised and as it might be misheard."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from slu_stream.arrays import Ints
from slu_stream.intent.data.corpus import Corpus, Example
from slu_stream.intent.schema import Schema, Speech
from slu_stream.intent.training.alignment import tag_arcs
from slu_stream.intent.training.asr_errors import AsrErrorSimulator
from slu_stream.intent.training.frames import frame_key
from slu_stream.intent.training.negatives import Negatives
from slu_stream.intent.training.recipes import Recipe
from slu_stream.intent.training.rewording import Reworder
from slu_stream.lattice import Lattice, from_words, prune
from slu_stream.words.vectors import WordVectors

NO_FRAME = -1
_NEGATIVES_PER_EXAMPLE = 0.4
_MIN_NEGATIVES = 16


class Lesson(NamedTuple):
    lattice: Lattice
    speech: Speech
    frame: int = NO_FRAME
    example: int = 0  # equal, within a batch, for the views of one example
    tags: Ints | None = None  # numbered within the frame


class Lessons:
    def __init__(
        self, corpus: Corpus, schema: Schema, recipe: Recipe, vectors: WordVectors, rng: random.Random
    ) -> None:
        self._schema, self._recipe, self._rng = schema, recipe, rng
        self._frames = {
            key: number for number, key in enumerate(sorted(set(map(frame_key, corpus.examples))))
        }
        self._examples = [
            replace(example, lattice=self._prune(example.lattice)) if example.lattice else example
            for example in corpus.examples
        ]
        if recipe.augment:
            vocabulary = [word for example in corpus.examples for word in example.words]
            self._mishearer = AsrErrorSimulator(corpus.language, vocabulary)
            self._negatives = Negatives(corpus, vectors, rng)
            self._reworder = Reworder(corpus, self._negatives.stray_words, rng)

    def __len__(self) -> int:
        return -(-len(self._examples) // self._recipe.batch_size)

    def __iter__(self) -> Iterator[list[Lesson]]:
        # Sentences of like length go together, because a batch takes as many steps as its deepest lattice.
        order = sorted(self._examples, key=lambda example: len(example.words) + 8 * self._rng.random())
        size = self._recipe.batch_size
        for first in self._rng.sample(range(0, len(order), size), len(self)):
            examples = order[first : first + size]
            lessons = [
                view for number, example in enumerate(examples) for view in self._views(example, number)
            ]
            if self._recipe.augment:
                count = max(_MIN_NEGATIVES, round(_NEGATIVES_PER_EXAMPLE * len(examples)))
                lessons += [self._negative() for _ in range(count)]
            yield lessons

    def _views(self, example: Example, number: int) -> Iterator[Lesson]:
        if example.lattice:
            noise = [self._rng.gauss(0, self._recipe.cost_noise) for _ in example.lattice.words]
            yield self._lesson(replace(example.lattice, costs=example.lattice.costs + noise), example, number)
        if not example.words or (example.lattice and not self._recipe.transcripts):
            return
        if self._recipe.augment:
            example = self._reworder.reword(example)
            yield self._lesson(self._mishear(example.words), example, number)
        yield self._lesson(from_words(example.words), example, number)

    def _lesson(self, lattice: Lattice, example: Example, number: int) -> Lesson:
        frame, tags = self._frames[frame_key(example)], None
        if self._recipe.slots and example.words:
            slots = self._schema.frames[frame].slots
            spans = [(slots.index(span.name), span.start, span.end) for span in example.spans]
            tags = tag_arcs(lattice, example.words, spans)
        return Lesson(lattice, Speech.COMMAND, frame, number, tags)

    def _negative(self) -> Lesson:
        words, speech = self._negatives.draw()
        words = self._reworder.reword(Example("", words)).words
        return Lesson(self._mishear(words) if self._rng.random() < 0.5 else from_words(words), speech)

    def _mishear(self, words: tuple[str, ...]) -> Lattice:
        return self._prune(self._mishearer.mishear(words, self._rng))

    def _prune(self, lattice: Lattice) -> Lattice:
        architecture = self._recipe.architecture
        return prune(lattice, *self._recipe.pruning or (architecture.max_arcs, architecture.beam))
