"""`slu-stream show`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from slu_stream.cli import options
from slu_stream.errors import InputError
from slu_stream.files import check_writable, read_text, write_atomically
from slu_stream.results import Result

if TYPE_CHECKING:
    from slu_stream.messages import Request

Fields = dict[str, msgspec.Raw]


def show(
    file: Annotated[Path, typer.Argument(help="A lattice or a request in JSON, or JSON Lines of them.")],
    out: Annotated[Path, typer.Option(metavar="PICTURE.svg", help="Where to write the picture.")],
    wanted: Annotated[str | None, typer.Option("--id", help="Which request. Default: the first.")] = None,
    model: options.ModelOption = None,
    values: options.ValuesOption = None,
) -> None:
    """Draw a lattice with its posteriors, the recogniser's best path and the path that the model chose."""
    from slu_stream.lattice import best_paths, from_words
    from slu_stream.lattice.picture import Reading, draw
    from slu_stream.pipeline import Interpreter

    if out.suffix.lower() != ".svg":
        raise InputError(f"{out}: the picture is SVG, so its name must end in .svg")
    check_writable(out, [file])
    request = _read_request(file, wanted)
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


def _read_request(file: Path, wanted: str | None) -> "Request":
    from slu_stream.messages import decode

    for place, fields in _objects(file):
        if "arcs" in fields or "data" in fields:
            fields = {"lattice": msgspec.Raw(msgspec.json.encode(fields))}
        if wanted is None or ("id" in fields and str(msgspec.json.decode(fields["id"])) == wanted):
            request, _ = decode(msgspec.json.encode({"id": file.name} | fields))
            if isinstance(request, Result):
                raise InputError(f"{place}: {request.error and request.error.message}")
            return request
    raise InputError(f"{file}: no request" + ("" if wanted is None else f" has the id {wanted}"))


def _objects(file: Path) -> Iterator[tuple[str, Fields]]:
    text = read_text(file)
    lines = [(f"{file}:{number}", line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    one_a_line = all(line.startswith("{") for _, line in lines[:2])
    for place, content in lines if one_a_line else [(str(file), text)]:
        try:
            yield place, msgspec.json.decode(content, type=Fields)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(f"{place}: {error}") from error
