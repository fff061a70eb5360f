"""The training loop, and the finishing of a model: wordings, calibration and probes."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.metadata import version

import numpy as np
import torch

from slu_stream.errors import InputError
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.corpus import Corpus, Example
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.depthwise import pack_with_vectors
from slu_stream.intent.network.rnn import new_network
from slu_stream.intent.network.word_table import WordTable
from slu_stream.intent.roles.tagger import default_tensors
from slu_stream.intent.roles.tagging import open_tagger
from slu_stream.intent.schema import Speech
from slu_stream.intent.training.calibration import MIN_EXAMPLES, calibrate, intent_loss
from slu_stream.intent.training.defaults import default_config
from slu_stream.intent.training.frames import infer_schema, infer_wordings
from slu_stream.intent.training.lessons import Lesson, Lessons
from slu_stream.intent.training.losses import total_loss
from slu_stream.intent.training.optimisers import HalvingDescent, Muon, Optimiser
from slu_stream.intent.training.recipes import Recipe
from slu_stream.lattice import from_words
from slu_stream.words.vectors import WordVectors

Progress = Callable[[int, int], None]  # steps done, steps in all

_MAX_PROBES = 32


def train(
    corpus: Corpus,
    vectors: WordVectors,
    recipe: Recipe,
    *,
    dev: Sequence[Example] = (),
    paraphrases: Sequence[Example] = (),
    seed: int = 0,
    device: str = "cpu",
    progress: Progress = lambda done, total: None,
) -> Model:
    """`paraphrases` teach the network alone: no word of theirs enters a list, wording or probe."""
    if not any(example.words or example.lattice for example in corpus.examples):
        raise InputError("there are no examples to train on")
    rng = random.Random(seed)
    torch.manual_seed(seed)
    # The steps are small, and on a busy machine more threads spin and slow them down.
    torch.set_num_threads(1)
    is_paper = recipe.architecture.cell == "sigmoid"
    if is_paper and not dev:  # its learning-rate rule needs a dev set
        corpus, dev = _hold_out(corpus, rng)

    schema = infer_schema(corpus, recipe.slots)
    lessons = Lessons(
        replace(corpus, examples=[*corpus.examples, *paraphrases]), schema, recipe, vectors, rng
    )
    epochs = recipe.epochs_for(corpus.examples)
    network = new_network(recipe.architecture, schema, vectors.size, recipe.dropout).to(device)
    optimiser: Optimiser = (
        HalvingDescent(network, recipe) if is_paper else Muon(network, recipe, epochs * len(lessons))
    )
    table, noise = WordTable(vectors.embed, capacity=65_536), np.random.default_rng(seed % 2**32)
    facts = {
        "examples": len(corpus.examples),
        "epochs": epochs,
        "seed": seed,
        "release": version("slu-stream"),
    }

    def snapshot() -> Model:
        return Model(
            recipe.architecture, schema, vectors, network.export(), recipe.temperature, training=facts
        )

    def learn(taught: list[Lesson]) -> None:
        batch, rows = pack_with_vectors([lesson.lattice for lesson in taught], table)
        # A dropped word becomes a row of zeros. Speech to reject is spared: it may hang on a single "not".
        droppable = np.array([lesson.speech == Speech.COMMAND for lesson in taught])[batch.owners()]
        unlucky = noise.random(len(batch.words)) < recipe.word_dropout
        batch.words[droppable & unlucky & (batch.words != 0)] = len(rows)
        rows = torch.nn.functional.pad(rows, (0, 0, 0, 1)).to(device)
        network.zero_grad()
        torch.autograd.backward(total_loss(network, batch, rows, taught, schema, recipe))
        optimiser.step()

    for epoch in range(epochs):
        for step, taught in enumerate(lessons, 1):
            learn(taught)
            progress(epoch * len(lessons) + step, epochs * len(lessons))
        optimiser.end_epoch(lambda: intent_loss(snapshot(), dev))

    model = snapshot()
    if not all(np.isfinite(weight).all() for weight in model.weights.values()):
        raise InputError("training diverged; try another seed")
    tagger = default_tensors(corpus.language) if recipe.slots else {}
    wordings = infer_wordings(corpus, open_tagger(tagger, corpus.language), recipe.slots)
    model = replace(
        model, schema=replace(schema, wordings=wordings), config=default_config(schema), tagger=tagger
    )
    if len(dev) >= MIN_EXAMPLES:
        model = calibrate(model, dev)
    return replace(model, probes=_choose_probes(model, corpus.examples, rng))


def _hold_out(corpus: Corpus, rng: random.Random) -> tuple[Corpus, list[Example]]:
    """A tenth of the corpus. A corpus too small to spare it is its own dev set."""
    examples = rng.sample(corpus.examples, len(corpus.examples))
    count = len(examples) // 10
    if count < MIN_EXAMPLES:
        return corpus, examples
    return replace(corpus, examples=examples[count:]), examples[:count]


def _choose_probes(model: Model, examples: Sequence[Example], rng: random.Random) -> dict[str, str]:
    """A sentence for each of some intents that the model is sure of, for a loader to try."""
    written = [example for example in examples if example.words]
    sample = rng.sample(written, min(len(written), 8 * _MAX_PROBES))
    decisions = Classifier(model).classify([from_words(example.words) for example in sample])
    sure = {
        example.intent: " ".join(example.words)
        for example, decision in zip(sample, decisions, strict=True)
        if decision.alternatives[0].intent == example.intent and decision.confidence > 0.7
    }
    return {text: intent for intent, text in list(sure.items())[:_MAX_PROBES]}
