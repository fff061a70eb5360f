"""Reading and writing users' files."""

import gzip
import hashlib
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import BinaryIO, TypeVar

from slu_stream.errors import InputError, TooLargeError

Row = TypeVar("Row")


class LineError(InputError):
    """A fault at a line of a text whose name is not known here. `blamed_on` adds the name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@contextmanager
def blamed_on(place: object, line: int | None = None) -> Iterator[None]:
    """Put a file's name, or a place in it, before any InputError raised inside."""
    try:
        yield
    except LineError as error:
        raise InputError(f"{place}:{error.line}: {error}") from error
    except InputError as error:
        raise type(error)(f"{place}:{line}: {error}" if line else f"{place}: {error}") from error


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO | BufferedIOBase]:
    try:
        if str(path) == "-":
            yield sys.stdin.buffer
        else:
            with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
                yield file
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def format_suffix(path: Path) -> str:
    """The suffix that tells the format, in lower case: that of `a.CSV.gz` is `.csv`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    """A file's content; `-` is standard input and `.gz` is unpacked."""
    with _opened(path) as file:
        data = file.read(-1 if limit is None else limit + 1)
    if limit is not None and len(data) > limit:
        raise TooLargeError(f"{path}: more than the limit of {limit:,} bytes; split the file")
    return data


def read_lines(path: Path) -> Iterator[tuple[str, bytes]]:
    """Each line that is not blank with its place, as soon as it arrives."""
    with _opened(path) as file:
        for number, line in enumerate(file, 1):
            if content := line.removeprefix(b"\xef\xbb\xbf").strip():
                yield f"{path}:{number}", content


def as_text(data: bytes, errors: str = "strict") -> str:
    """UTF-8 decoded, with `\\n` for every line end."""
    try:
        return data.decode("utf-8-sig", errors).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise LineError(line, "not UTF-8 text; save the file as UTF-8") from error


def read_text(path: Path) -> str:
    data = read_bytes(path)
    with blamed_on(path):
        return as_text(data)


def read_rows(path: Path, row_type: type[Row]) -> Iterator[tuple[str, Row]]:
    """The rows of a JSON Lines file, checked against `row_type`, each with its place."""
    import msgspec  # here, so that loading a model needs only the numerical libraries

    decoder = msgspec.json.Decoder(row_type)
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                yield f"{path}:{number}", decoder.decode(line)
            except (msgspec.DecodeError, RecursionError) as error:
                whole = line.lstrip().startswith("{") and line.rstrip().endswith("}")
                hint = "" if whole else "; write one JSON object a line"
                raise InputError(f"{path}:{number}: {error}{hint}") from error


def check_writable(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Fail before a long job, not after it, if its result could not be saved or would replace an input."""
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file to write")
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise InputError(f"{path}: is also an input; name another file to write")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"{path}: cannot write in {folder}")


def write_atomically(path: Path, data: bytes) -> None:
    """Write so that a reader sees the old content or the new, never a part."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(gzip.compress(data, mtime=0) if path.suffix.lower() == ".gz" else data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        if partial.exists():
            partial.unlink()
        raise InputError(f"{path}: cannot write: {error.strerror}") from error


def content_id(data: bytes) -> str:
    """A short name that changes whenever the content does."""
    return hashlib.sha256(data).hexdigest()[:12]
