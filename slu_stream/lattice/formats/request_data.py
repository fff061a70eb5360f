"""A recogniser's output as the `data` of a request: one utterance, within tighter limits than a file's."""

from itertools import islice
from typing import Any

import msgspec

from slu_stream.errors import InputError
from slu_stream.files import blamed_on
from slu_stream.lattice.build import MAX_STATES, Limits, check_length, check_limit, from_words
from slu_stream.lattice.formats.labels import read_word_table
from slu_stream.lattice.formats.parsing import Options
from slu_stream.lattice.formats.reading import decoded, utterances
from slu_stream.lattice.structure import Lattice

# Set so that the worst data costs a worker about as much as the worst list of arcs.
MAX_DATA_BYTES = 1024 * 1024
MAX_DATA_ITEMS = 20_000
_MARKS = [("\n", MAX_DATA_ITEMS, "lines"), ("(", MAX_DATA_ITEMS, "tuples"), ("{", 5_000, "JSON objects")]


def read_data(data: object, format_name: object, words: object, scale: object) -> tuple[Lattice, bool]:
    """The lattice, and False if the recogniser marks it as an interim result."""
    with blamed_on("lattice.words"):
        table = None if words is None else read_word_table(_text(words))
    options = Options(
        format=_typed(format_name, str, "format"),
        words=table,
        acoustic_scale=_typed(scale, float, "acoustic_scale"),
        limits=Limits(arcs=MAX_DATA_ITEMS, states=MAX_STATES),
    )
    with blamed_on("lattice.data"):
        text = _text(data)
        found = list(islice(utterances(text, options), 2)) if text.strip() else []
    if not found:
        return from_words([]), True
    with blamed_on("lattice.data", found[0].line):
        lattice = found[0].build()
        check_length(lattice)
    for other in found[1:]:
        with blamed_on("lattice.data", other.line):
            other.build()  # if it is only a stray line, that is the better message
            raise InputError("a second utterance or channel; send each in a request of its own")
    return lattice, found[0].final


def _typed(value: object, kind: Any, name: str) -> Any:
    try:
        return msgspec.convert(value, kind | None)
    except msgspec.ValidationError as error:
        raise InputError(f"`lattice.{name}`: {error}") from error


def _text(value: object) -> str:
    """From a file's content, as a string or as bytes, or from a vendor's JSON in place."""
    match value:
        case bytes():
            content = value
        case str():
            content = value.encode()
        case dict() | list() | tuple():
            try:
                content = msgspec.json.encode(value)
            except (TypeError, msgspec.EncodeError) as error:
                raise InputError(f"not JSON: {error}") from error
        case _:
            raise InputError("expected the content of a file")
    check_limit(len(content), MAX_DATA_BYTES, "bytes")
    text = decoded(content)
    for mark, limit, things in _MARKS:
        check_limit(text.count(mark), limit, things)
    return text
