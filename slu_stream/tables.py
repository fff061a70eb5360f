"""The rows of a table as a spreadsheet saves it, with any separator and any title above its header."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from slu_stream.errors import InputError

SEPARATORS = "\t;,|"
_ROWS_SEARCHED = 30  # for the header, which may lie under a title


def first_rows(text: str, separator: str) -> list[list[str]]:
    """The rows among which to look for a header."""
    reader = csv.reader(
        io.StringIO(text[: csv.field_size_limit()]), delimiter=separator, skipinitialspace=True
    )
    return list(islice(filter(None, map(_trimmed, reader)), _ROWS_SEARCHED))


def rows_under(header: list[str], text: str, separator: str, path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each row's place and cells, less empty rows and comments. With an empty header, from the top."""
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=False)
    started, line = not header, 1
    try:
        for row in reader:
            cells, written = _trimmed(row), lines[line - 1 : reader.line_num]
            if len(written) > 1 and "".join(written).count('"') % 2:
                raise InputError(f"{path}:{line}: a cell runs over several rows; is a closing quote missing?")
            if cells == header:  # also where two tables were joined
                started = True
            elif started and cells and not (len(cells) == 1 and cells[0].startswith("#")):
                yield f"{path}:{line}", cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: {error}") from error


def _trimmed(row: list[str]) -> list[str]:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells
