"""`slu-stream eval`."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slu_stream.cli import options
from slu_stream.cli.inputs import warn
from slu_stream.cli.progress import tracked
from slu_stream.errors import InputError
from slu_stream.extensions import SPEECH, installed
from slu_stream.files import blamed_on
from slu_stream.results import Vocabulary

if TYPE_CHECKING:
    from slu_stream.intent.data.corpus import Example
    from slu_stream.intent.evaluation import Evaluation

_MISSES_SHOWN = 10


class View(StrEnum):
    LATTICE = "lattice"
    BEST = "1-best"
    TRANSCRIPT = "transcript"


def evaluate(
    file: Annotated[Path, typer.Argument(help="Labelled examples, in any format that train reads.")],
    model: options.ModelOption = None,
    values: options.ValuesOption = None,
    on: Annotated[
        View, typer.Option(help="What the model is given, where a row has a lattice or audio.")
    ] = View.LATTICE,
    recogniser: Annotated[
        str | None, typer.Option(metavar="NAME", help="For rows with `audio`. As for `listen`.")
    ] = None,
    device: options.DeviceOption = options.Device.AUTO,
    as_json: options.JsonOption = False,
) -> None:
    """Measure a model. Gives errors by intent, confusions, slot F1, and errors against the share accepted."""
    from slu_stream.intent import evaluation
    from slu_stream.intent.data.reading import read_held_out
    from slu_stream.lattice import best_paths, from_words
    from slu_stream.pipeline import Interpreter

    interpreter = Interpreter(model, values=values, device=device)
    classifier = interpreter.classifier
    examples = read_held_out(file, classifier.model.schema.language, recordings=True)
    if on != View.TRANSCRIPT:
        examples = _recognised(examples, recogniser, interpreter.vocabulary, device)
    if on == View.BEST:
        examples = [
            replace(each, lattice=from_words(best_paths(each.lattice, 1)[0].words)) if each.lattice else each
            for each in examples
        ]
    elif on == View.TRANSCRIPT:
        examples = [replace(each, lattice=None, audio=None) for each in examples if each.words]
    if not examples:
        raise InputError(f"{file}: has no examples to evaluate on")
    scores = evaluation.evaluate(classifier, examples)
    if as_json:
        print(json.dumps(asdict(scores), indent=2, ensure_ascii=False))
    else:
        _print_report(scores)


def _recognised(
    examples: list["Example"], recogniser: str | None, vocabulary: Vocabulary, device: str
) -> list["Example"]:
    """With the lattice of each recording. A row whose file is missing falls back on its transcript."""
    from slu_stream.lattice import from_arcs

    examples, recorded = list(examples), []
    for row, example in enumerate(examples):
        if (audio := example.audio) is None:
            continue
        if audio.path.exists():
            recorded.append((row, audio))
        elif example.words:
            warn(f"{audio.place}: {audio.path} is missing, so the transcript is used")
            examples[row] = replace(example, audio=None)
        else:
            raise InputError(f"{audio.place}: {audio.path}: no such file")
    if recorded:
        hear = installed(SPEECH)["files"].load()(recogniser, vocabulary, str(device), warn)
        for row, audio in tracked(recorded, "recognising"):
            with blamed_on(audio.place):
                examples[row] = replace(examples[row], lattice=from_arcs(**hear(audio.path)))
    return examples


def _print_report(scores: "Evaluation") -> None:
    by_rate = sorted(scores.by_intent.items(), key=lambda item: -item[1].error_rate)
    _print_table(
        ("Intent", "Examples", "Errors", "Rate"),
        ((name, str(each.examples), str(each.errors), f"{each.error_rate:.1%}") for name, each in by_rate),
    )
    if scores.confusions:
        print("Worst confusions")
        for confusion in scores.confusions:
            print(f"  {confusion.expected} taken for {confusion.predicted}: {confusion.count}")
            for case in confusion.examples:
                heard = "" if case["said"] in ("", case["text"]) else f' (heard as "{case["text"]}")'
                print(f'    "{case["said"] or case["text"]}"{heard}')
        print()
    _print_table(
        ("Threshold", "Accepted", "Errors among them"),
        (
            (f"{each.threshold:.2f}", f"{each.accepted:.1%}", f"{each.error_rate:.1%}")
            for each in scores.thresholds
        ),
    )
    if commands := scores.commands:
        for miss in commands.misses[:_MISSES_SHOWN]:
            print(f'{miss["audio"]}\n  heard "{miss["text"]}"\n  {miss["outcome"]}\n')
        print(
            f"Whole commands     {commands.right:.1%} right, {commands.wrong:.1%} wrong and"
            f" {commands.rejected:.1%} rejected, of {commands.recordings:,} recordings"
        )
    print(f"Intent errors      {scores.error_rate:.1%} of {scores.examples:,}")
    print(f"Calibration error  {scores.calibration_error:.3f}")
    if slots := scores.slots:
        print(
            f"Slot F1            {slots.f1:.3f} (precision {slots.precision:.3f}, recall {slots.recall:.3f})"
        )


def _print_table(header: Sequence[str], body: Iterable[Sequence[str]]) -> None:
    rows = [header, *body]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        print(name.ljust(first), *map(str.rjust, cells, widths), sep="  ")
    print()
