"""Tables of text and intent, as spreadsheets save them."""

from pathlib import Path
from typing import NamedTuple

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_text
from slu_stream.intent.data.markup import read_markup
from slu_stream.intent.data.material import Material
from slu_stream.tables import SEPARATORS, first_rows, rows_under
from slu_stream.words.normalise import normalise

TEXT_HEADINGS = ("text", "transcript", "sentence", "utterance", "example", "phrase", "query")
INTENT_HEADINGS = ("intent", "label", "category", "class")


class _Layout(NamedTuple):
    separator: str
    text: int
    intent: int
    header: list[str]  # empty if there is none
    width: int


def add_table(path: Path, material: Material) -> None:
    text = read_text(path)
    layout = _with_header(text) or _without_header(text)
    if layout is None:
        raise InputError(f"{path}:1: expected a header row with the columns `text` and `intent`")
    for place, cells in rows_under(layout.header, text, layout.separator, path):
        _add_row(cells, layout, place, material)


def _add_row(cells: list[str], layout: _Layout, place: str, material: Material) -> None:
    with blamed_on(place):
        if len(cells) > layout.width:
            raise InputError(
                f"too many cells; put quotes round a sentence that has {layout.separator!r} in it"
            )
        sentence, intent = (cells[n] if n < len(cells) else "" for n in (layout.text, layout.intent))
        if "\n" in intent or (layout.separator in sentence and "\n" in sentence):
            raise InputError("a cell runs over several rows; is a closing quote missing?")
        if not sentence or not intent:
            raise InputError(f"the row has no {'intent' if sentence else 'text'}")
        pieces = read_markup(sentence)
    material.add_sentence(place, intent, pieces)


def _with_header(text: str) -> _Layout | None:
    for separator in SEPARATORS:
        for cells in first_rows(text, separator):
            names = [" ".join(normalise(cell)).removesuffix(" name").removesuffix("s") for cell in cells]
            columns = [
                next((names.index(h.removesuffix("s")) for h in headings if h.removesuffix("s") in names), -1)
                for headings in (TEXT_HEADINGS, INTENT_HEADINGS)
            ]
            if min(columns) >= 0:
                return _Layout(separator, columns[0], columns[1], cells, len(cells))
    return None


def _without_header(text: str) -> _Layout | None:
    """Two columns, of which only one has spaces in it: that is the text."""
    for separator in SEPARATORS:
        rows = first_rows(text, separator)
        if rows and all(len(cells) == 2 for cells in rows):
            spaced = [any(" " in cells[column] for cells in rows) for column in (0, 1)]
            # A first row of single words could be a header in other words.
            if spaced[0] != spaced[1] and " " in rows[0][spaced.index(True)]:
                return _Layout(separator, spaced.index(True), spaced.index(False), [], 2)
    return None
