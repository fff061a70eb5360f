"""`slu-stream show`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from slu_stream.cli import options
from slu_stream.cli.inputs import Converter
from slu_stream.errors import InputError
from slu_stream.files import check_writable, write_atomically
from slu_stream.results import Result


def show(
    file: Annotated[Path, typer.Argument(help="A recogniser's output, or lattices or requests in JSON.")],
    out: Annotated[Path, typer.Option(metavar="PICTURE.svg", help="Where to write the picture.")],
    wanted: options.IdOption = None,
    model: options.ModelOption = None,
    values: options.ValuesOption = None,
    format_name: options.FormatOption = None,
    words: options.WordsOption = None,
    acoustic_scale: options.AcousticScaleOption = None,
) -> None:
    """Draw a lattice. It shows the posteriors, the recogniser's best path and the model's choice."""
    from slu_stream.lattice import best_paths, from_words
    from slu_stream.lattice.picture import Reading, draw
    from slu_stream.messages import decode
    from slu_stream.pipeline import Interpreter

    if out.suffix.lower() != ".svg":
        raise InputError(f"{out}: the picture is SVG, so its name must end in .svg")
    check_writable(out, [file])
    place, fields = Converter(format_name, words, acoustic_scale).one_request(file, wanted)
    request, _ = decode(msgspec.json.encode({"id": file.name} | fields))
    if isinstance(request, Result):
        raise InputError(f"{place}: {request.error and request.error.message}")
    guess = best_paths(request.lattice, 1)[0].words
    guessed = replace(request, lattice=from_words(guess))
    whole, alone = Interpreter(model, values=values, device="cpu").interpret([request, guessed])
    said = (request.context or {}).get("said")
    title = f"Said: \u201c{said}\u201d" if isinstance(said, str) else request.id
    readings = Reading(guess, _meaning(alone)), Reading(whole.text.split(), _meaning(whole))
    write_atomically(out, draw(request.lattice, title, *readings).encode())


def _meaning(result: Result) -> str:
    if result.intent is None:
        return f"rejected: {result.reason}"
    slots = "".join(f", {slot.name} = {slot.value}" for slot in result.slots)
    return f"{result.intent}{slots} ({result.confidence:.2f})"
