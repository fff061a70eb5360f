"""`slu-stream train`."""

import random
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from slu_stream import starter
from slu_stream.cli import options
from slu_stream.cli.progress import progress_bar
from slu_stream.cli.training_needs import need_torch
from slu_stream.errors import InputError
from slu_stream.files import check_writable


class Preset(StrEnum):
    DEFAULT = "default"
    LARGE = "large"
    PAPER = "paper"


class Pooling(StrEnum):
    WEIGHTED = "weighted"
    MEAN = "mean"


def train(
    out: Annotated[Path, typer.Option(metavar="MODEL", help="The model file to write.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="JSON Lines, hassil or Rasa YAML, Rhasspy ini, CSV, or a folder."),
    ] = None,
    home_assistant: Annotated[
        Path | None,
        typer.Option(metavar="HOME", help="Add Home Assistant's intents, for the names and areas in HOME."),
    ] = None,
    questions: Annotated[
        bool, typer.Option("--questions", help="Add the starter's `question` intent (English only).")
    ] = False,
    dev: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Held-out examples, to calibrate on.")
    ] = None,
    preset: Annotated[
        Preset,
        typer.Option(help="large: twice as wide, for a GPU. paper: the network as published, without slots."),
    ] = Preset.DEFAULT,
    pooling: Annotated[Pooling, typer.Option(help="How arcs into a state are combined.")] = Pooling.WEIGHTED,
    vectors: Annotated[
        str | None,
        typer.Option(
            metavar="SOURCE", help="A hub name, a folder, a GloVe file or a .model. Default: English."
        ),
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="For numbers and sounds. Default: the files', else en.")
    ] = None,
    samples: Annotated[
        int, typer.Option(min=1, help="Sentences to draw from each intent's templates.")
    ] = 300,
    epochs: Annotated[int | None, typer.Option(min=1, help="Default: the preset's.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)] = 0,
    device: options.DeviceOption = options.Device.AUTO,
) -> None:
    """Train an intent model from corpora or sentence files."""
    from slu_stream.intent.data.reading import read_corpus, read_held_out
    from slu_stream.intent.network.backends.choice import choose_device
    from slu_stream.words.languages import base_language

    if not files and not home_assistant:
        raise InputError("give the files to train on, or --home-assistant")
    check_writable(out, inputs=[*(files or []), *filter(None, [dev, home_assistant])])
    need_torch()
    rng, chosen_device = random.Random(seed), choose_device(device)
    corpus = read_corpus(
        files or [],
        rng=rng,
        samples_per_intent=samples,
        language=language,
        home=home_assistant,
        questions=questions or bool(home_assistant),
    )
    held_out = read_held_out(dev, corpus.language) if dev else []
    intents = {example.intent for example in corpus.examples}
    if dev and intents.isdisjoint(example.intent for example in held_out):
        raise InputError(f"{dev}: has none of the intents that are being trained")
    if vectors is None and base_language(corpus.language) != "en":
        typer.echo(
            f"The built-in vectors are English; --vectors would suit {corpus.language!r} better.", err=True
        )

    from slu_stream.intent.classifier import Classifier
    from slu_stream.intent.evaluation import evaluate
    from slu_stream.intent.model import save_model
    from slu_stream.intent.training import trainer
    from slu_stream.intent.training.recipes import PRESETS
    from slu_stream.intent.training.vector_sources import read_vectors

    word_vectors = read_vectors(vectors or str(starter.MODEL))
    recipe = PRESETS[preset]
    recipe = replace(recipe, architecture=replace(recipe.architecture, pooling=pooling.value))
    if epochs:
        recipe = replace(recipe, epochs=epochs, template_epochs=None, min_steps=0)
    with progress_bar(f"{len(corpus.examples):,} examples, {len(intents)} intents") as progress:
        model = trainer.train(
            corpus, word_vectors, recipe, dev=held_out, seed=seed, device=chosen_device, progress=progress
        )
    typer.echo(f"Wrote {out} (model {save_model(model, out)}).", err=True)
    if held_out:
        scores = evaluate(Classifier(model), held_out)
        typer.echo(f"Intent errors on {dev}: {scores.error_rate:.1%} of {scores.examples:,}.", err=True)
