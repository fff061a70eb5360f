"""Questions and their answers as a spreadsheet saves them."""

import logging
import re
from pathlib import Path
from typing import NamedTuple

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_text
from slu_stream.qa.cells import Cell, CellReader
from slu_stream.qa.graph.graph import Graph
from slu_stream.results import Value
from slu_stream.tables import SEPARATORS, first_rows, rows_under
from slu_stream.words.normalise import plain_words

log = logging.getLogger(__name__)

SUFFIXES = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_HEADING = re.compile(
    r"(?:(?:expected|correct|right) )?(question|answer|sparql|ldcs)(?: ?s| query)?(?: ?\d+)?"
)


class SheetRow(NamedTuple):
    place: str
    question: str
    answers: list[Value] | None
    sparql: str | None
    ldcs: str | None


class _Layout(NamedTuple):
    separator: str
    header: list[str]
    roles: list[str]
    """For each column: question, answer, sparql, ldcs, or empty for one that is not read."""


def read_sheet(path: Path, graph: Graph) -> list[SheetRow]:
    """Rows that repeat a question add to its answers. Those with a blank answer are counted and left out."""
    text = read_text(path)
    layout = _layout(text)
    if layout is None:
        raise InputError(f"{path}:1: expected a header row with `question`, and `answer`, `sparql` or `ldcs`")
    reader = CellReader(graph, decimal_comma=layout.separator == ";")
    rows: dict[object, SheetRow] = {}
    blank = []
    for place, cells in rows_under(layout.header, text, layout.separator, path):
        with blamed_on(place):
            row = _row(place, _by_role(cells, layout), reader)
            if row.answers is None and not row.sparql and not row.ldcs:
                blank.append(place)
                continue
            key = tuple(plain_words(row.question)), row.sparql, row.ldcs
            rows[key] = _merged(rows[key], row) if key in rows else row
    if blank:
        log.warning(
            "%s: the answer is blank; rows left out for that: %d. Write `none` for an empty answer",
            blank[0],
            len(blank),
        )
    return list(rows.values())


def _layout(text: str) -> _Layout | None:
    for separator in SEPARATORS:
        for cells in first_rows(text, separator):
            roles: list[str] = []
            for cell in cells:
                heading = _HEADING.fullmatch(" ".join(plain_words(cell)))
                continues = not cell and roles[-1:] == ["answer"]
                roles.append(heading[1] if heading else "answer" * continues)
            if "question" in roles and set(roles) - {"question", ""}:
                return _Layout(separator, cells, roles)
    return None


def _by_role(cells: list[str], layout: _Layout) -> dict[str, list[str]]:
    last = len(layout.roles) - 1
    if beyond := cells[last + 1 :]:
        if layout.roles[last] != "answer":
            raise InputError(f"too many cells; put quotes round a cell that has {layout.separator!r} in it")
        if layout.separator == "," and re.match(r"\D?\d{1,3},\d{3}\b", number := ",".join(cells[last:])):
            raise InputError(f"{number} may be one number; put quotes round it, or head each column `answer`")
        # More answers, or one name whose comma was not quoted.
        cells = [*cells[:last], f"{layout.separator} ".join(filter(None, [cells[last], *beyond]))]
    found: dict[str, list[str]] = {}
    for role, cell in zip(layout.roles, cells, strict=False):
        if role and cell:
            found.setdefault(role, []).append(cell)
    if repeated := [role for role, texts in found.items() if role != "answer" and len(texts) > 1]:
        raise InputError(f"the row has more than one `{repeated[0]}`")
    return found


def _row(place: str, cells: dict[str, list[str]], reader: CellReader) -> SheetRow:
    question, sparql, ldcs = (cells.get(role, [""])[0] for role in ("question", "sparql", "ldcs"))
    if cells and not question:
        raise InputError("the row has no question")
    words = plain_words(question)
    answers = [reader.values(Cell(text, place, words)) for text in cells.get("answer", ())]
    return SheetRow(place, question, _together(answers) if answers else None, sparql or None, ldcs or None)


def _merged(first: SheetRow, again: SheetRow) -> SheetRow:
    given = [row.answers for row in (first, again) if row.answers is not None]
    with blamed_on(f"it repeats the question of {first.place}"):
        return first._replace(answers=_together(given) if given else None)


def _together(answers: list[list[Value]]) -> list[Value]:
    values = list(dict.fromkeys(value for part in answers for value in part))
    has_truth = any(isinstance(value, bool) for part in answers for value in part)
    if (values and not all(answers)) or (has_truth and len(values) > 1):
        raise InputError("`yes`, `no` and `none` cannot stand beside another answer")
    return values
