"""`slu-stream convert`."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from slu_stream.cli import options
from slu_stream.cli.inputs import MAX_FILE_BYTES, Converter, as_requests
from slu_stream.errors import InputError
from slu_stream.files import read_bytes

_NAMED_FAULTS = 10


def convert(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="What recognisers wrote; - is standard input.")
    ],
    format_name: options.FormatOption = None,
    words: options.WordsOption = None,
    acoustic_scale: options.AcousticScaleOption = None,
) -> None:
    """Turn a recogniser's output into requests, as JSON Lines. A faulty lattice loses none of the others."""
    converter = Converter(format_name, words, acoustic_scale)
    converter.load()  # so that a bad flag is reported once, not for each file
    complete = [_convert_file(converter, file) for file in files]
    if not all(complete):
        raise typer.Exit(2)


def _convert_file(converter: Converter, file: Path) -> bool:
    """Whether all of it could be read. If not, one line says what could not."""
    faults, skipped = [], []
    try:
        for name, utterance in converter.utterances(file, read_bytes(file, MAX_FILE_BYTES)):
            try:
                requests = as_requests(file, name, utterance)
            except InputError as error:
                faults.append(str(error))
                skipped.append(name)
            else:
                sys.stdout.buffer.writelines(msgspec.json.encode(request) + b"\n" for request in requests)
    except InputError as error:
        faults.insert(0, str(error))
    sys.stdout.buffer.flush()
    if faults:
        names = ", ".join(skipped[:_NAMED_FAULTS]) + ", ..." * (len(skipped) > _NAMED_FAULTS)
        tally = f" ({len(skipped):,} left out: {names})" if len(faults) > 1 else ""
        print("slu-stream:", *f"{faults[0]}{tally}".split(), file=sys.stderr)
    return not faults
