"""Requests from the files that commands are given."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from slu_stream.errors import InputError
from slu_stream.files import as_text, blamed_on, read_bytes
from slu_stream.results import Result

if TYPE_CHECKING:
    from slu_stream.lattice.formats.parsing import Options, Utterance

MAX_FILE_BYTES = 256 * 1024 * 1024

Request = dict[str, Any]

_UTTERANCE_KEYS = {"lattice", "nbest", "text"}
_REQUEST_KEYS = {"arcs", "data", "lattice", "nbest", "intents", "context", "implied", "sent_at"}
_REQUEST_KEYS |= {"supports", "previous"}
# A row of NeMo's may have any other keys, an `id` or a `context` among them.
_MANIFEST_KEYS = {"audio_filepath", "pred_text"}


class Converter:
    """Reads recognisers' files as the flags say."""

    def __init__(self, format_name: str | None, words: Path | None, acoustic_scale: float | None) -> None:
        self._format, self._words, self._acoustic_scale = format_name, words, acoustic_scale
        self._options: Options | None = None

    def load(self) -> "Options":
        """Checks the flags and reads the word table, once."""
        from slu_stream.lattice.formats.labels import read_word_table
        from slu_stream.lattice.formats.parsing import Options

        if self._options is None:
            table = None
            if self._words:
                data = read_bytes(self._words, MAX_FILE_BYTES)
                with blamed_on(self._words):
                    table = read_word_table(as_text(data))
            self._options = Options(True, self._format, table, self._acoustic_scale)
        return self._options

    def utterances(self, file: Path, data: bytes) -> Iterator[tuple[str, "Utterance"]]:
        """Each with its id: the recogniser's key, or else the file's name and, among several, a number."""
        from slu_stream.lattice.formats.reading import decoded, utterances

        options = replace(self.load(), warn=cache(lambda message: warn(f"{file}: {message}")))
        name = "stdin" if str(file) == "-" else Path(file.name.removesuffix(".gz")).stem
        with blamed_on(file):
            if not data.strip() and not self._format:
                raise InputError("the file is empty")
            found = utterances(decoded(data, options.warn), options)
            first = list(islice(found, 2))
            for number, utterance in enumerate(chain(first, found), 1):
                yield utterance.key or (f"{name}-{number}" if len(first) > 1 else name), utterance

    def one_request(self, file: Path, wanted: str | None) -> tuple[str, Request]:
        """The request with that id, or the first, and its place. The file may hold requests already."""
        data = read_bytes(file, MAX_FILE_BYTES)
        found = _own_requests(file, data) if _holds_requests(data) else self._converted(file, data, wanted)
        for place, request in found:
            if wanted in (None, str(request.get("id"))):
                bare = "arcs" in request or ("data" in request and _UTTERANCE_KEYS.isdisjoint(request))
                return place, {"lattice": request} if bare else request
        raise InputError(f"{file}: no request" + ("" if wanted is None else f" has the id {wanted}"))

    def _converted(self, file: Path, data: bytes, wanted: str | None) -> Iterator[tuple[str, Request]]:
        """Only the utterance that is wanted is parsed. If it was split, its parts add to its id."""
        found = self.utterances(file, data)
        for name, utterance in found:
            if wanted is None or name in (wanted, wanted.rpartition(".")[0]):
                requests = as_requests(file, name, utterance)
                if wanted is None and (requests[1:] or next(found, None)):
                    warn(f"{file}: using {requests[0]['id']}, the first of several; --id picks another")
                if not utterance.final:
                    warn(f"{file}:{utterance.line}: an interim result, so the request has `final: false`")
                yield from ((f"{file}:{utterance.line}", request) for request in requests)


def as_requests(file: Path, name: str, utterance: "Utterance") -> list[Request]:
    """One request, unless the lattice is past a request's limits."""
    from slu_stream.lattice.simplify import within_limits
    from slu_stream.lattice.wire import spell_out
    from slu_stream.messages import MAX_ID_CHARACTERS

    with blamed_on(file, utterance.line):
        lattices = within_limits(whole := utterance.build())
    if lattices[0] is not whole:
        fate = f"split into {len(lattices)}" if len(lattices) > 1 else "pruned"
        warn(f"{file}:{utterance.line}: too large for one request, so it was {fate}")
    name = name[: MAX_ID_CHARACTERS - 8]
    names = [f"{name}.{part}" for part in range(1, len(lattices) + 1)] if len(lattices) > 1 else [name]
    marks = {} if utterance.final else {"final": False}
    return [
        {"id": each, "lattice": spell_out(part), **marks} for each, part in zip(names, lattices, strict=True)
    ]


def name_line(result: Result, place: str, line: bytes) -> Result:
    """An error says where its request stands, since it may have no id to be found by."""
    if result.error is None:
        return result
    message = f"{place}: {result.error.message}"
    if not (line.startswith(b"{") and line.endswith(b"}")):
        message += "; write one JSON request a line, as `slu-stream convert` does from a recogniser's output"
    return replace(result, error=replace(result.error, message=message))


def warn(message: str) -> None:
    print("slu-stream: warning:", message, file=sys.stderr)


def _holds_requests(data: bytes) -> bool:
    """Told without the parsers, which a client of the bus is spared from importing."""
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    for document in (data.partition(b"\n")[0], data):
        try:
            fields = msgspec.json.decode(document, type=dict[str, msgspec.Raw])
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            continue
        named = bytes(fields.get("id", b"")).startswith(b'"')
        typed = "text" in fields and (named or "final" in fields)  # any other `text` is a recogniser's
        is_row = not _MANIFEST_KEYS.isdisjoint(fields) and {"lattice", "nbest"}.isdisjoint(fields)
        return not is_row and (typed or not _REQUEST_KEYS.isdisjoint(fields))
    return False


def _own_requests(file: Path, data: bytes) -> Iterator[tuple[str, Request]]:
    """From one JSON object, or from JSON Lines."""
    with blamed_on(file):
        text = as_text(data)
    lines = [(f"{file}:{number}", line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    one_a_line = all(line.startswith("{") for _, line in lines[:2])
    for place, content in lines if one_a_line else [(str(file), text)]:
        try:
            yield place, msgspec.json.decode(content, type=Request)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(f"{place}: {error}") from error
