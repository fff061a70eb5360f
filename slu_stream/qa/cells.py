"""From the text of an answer's cell to the values that the graph would answer with."""

import json
import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from typing import NamedTuple

from slu_stream.errors import InputError
from slu_stream.qa.cell_values import Amount, read_amount, read_dates
from slu_stream.qa.english import singulars
from slu_stream.qa.graph.catalogue import split_remark
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.linking.entities import fold
from slu_stream.qa.store.vocabulary import XSD
from slu_stream.results import Value
from slu_stream.words.normalise import plain_words

log = logging.getLogger(__name__)

_SEPARATORS = ("\n", r"\|", ";", r"(?<!\d),|,(?!\d)", ",", " and ")
"""Patterns, the surest first. A comma between digits is more often part of a number."""
_MAX_PIECES = 8  # of one name that has separators in it
_DAY_ZERO = datetime(1899, 12, 30)
_WRAPPING = "\"'\u201c\u201d[]. "
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_EMPTY = ("none", "(none)", "nothing", "nobody", "no one", "[]")
_OPENS_YES_OR_NO = frozenset(["is", "are", "was", "were", "do", "does", "did", "has", "have", "can", "will"])
_COMPUTED = frozenset(
    ["many", "count", "number", "total", "sum", "average", "mean", "altogether", "combined"]
)
"""A question with one of these may have for its answer a number that the graph does not state."""
_SHAPES = {
    **dict.fromkeys(("integer", "int", "long", "nonNegativeInteger", "positiveInteger"), r"-?\d+"),
    **dict.fromkeys(("double", "float"), r"-?\d+(\.\d+)?(e[-+]\d+)?"),
    "decimal": r"-?\d+(\.\d+)?",
    "gYear": r"\d{4}",
    "gYearMonth": r"\d{4}-\d\d",
    "dateTime": r"\d{4}-\d\d-\d\dT[-+:.\dZ]+",
    "anyURI": r"\w+://\S+",
}
"""The texts that each datatype can have. Some endpoints refuse a query with any other."""


class Cell(NamedTuple):
    text: str
    place: str
    question: Sequence[str]


class CellReader:
    def __init__(self, graph: Graph, *, decimal_comma: bool) -> None:
        """`decimal_comma` says that the file may come from a spreadsheet that writes 12,5."""
        self._graph, self._decimal_comma = graph, decimal_comma
        catalogue = graph.catalogue
        terms = [*catalogue.classes.values(), *catalogue.predicates.values()]
        self._units = {word for term in terms for word in plain_words(f"{term.label} {term.unit}")}
        named = [names for _, names in catalogue.nameable(graph.schema.things) if names]
        named += map(catalogue.names, catalogue.classes)
        self._exact = {names[0] for names in named}
        self._labels: dict[str, str] = {}
        self._aliases: dict[str, list[str]] = {}
        for names in named:
            self._labels.setdefault(_key(names[0]), names[0])
            for alias in {_short_key(split_remark(names[0])[0]), *map(_short_key, names)}:
                self._aliases.setdefault(alias, []).append(names[0])

    def values(self, cell: Cell) -> list[Value]:
        key = _key(cell.text).rstrip(".")
        if key in _EMPTY and key not in self._labels:
            return []
        if key in _EMPTY:
            log.warning("%s: %r is a value in the graph; write [] for an empty answer", cell.place, cell.text)
        if key in _TRUTHS and (key not in self._labels or _OPENS_YES_OR_NO.intersection(cell.question[:1])):
            return [_TRUTHS[key]]
        if not any(map(str.isalnum, key)) and key not in self._labels:
            raise InputError(f"{cell.text!r} is no answer; write `none` for an empty one")
        values = list(self._split(cell, _SEPARATORS))
        if any(isinstance(value, str) for value in values):  # among titles, 1984 is a title too
            return [str(value) if str(value) in self._exact else value for value in values]
        return values

    def _split(self, cell: Cell, separators: Sequence[str]) -> Iterator[Value]:
        if (value := self._one(cell)) is not None:
            yield value
            return
        separators = [separator for separator in separators if re.search(separator, cell.text)]
        if not separators:
            log.warning("%s: the graph does not have the answer %r", cell.place, cell.text)
            yield cell.text
            return
        pieces, start = re.split(separators[0], cell.text), 0
        mark = re.findall(separators[0], cell.text)[0]
        while start < len(pieces):
            # The longest run of pieces that is one name: "Paris, Texas, Lima" has two answers.
            ends = range(min(start + _MAX_PIECES, len(pieces)), start + 1, -1)
            runs = ((end, mark.join(pieces[start:end])) for end in ends)
            end, text = next((run for run in runs if self._is_whole(run[1])), (start + 1, pieces[start]))
            if text := text.strip().removeprefix("and "):
                yield from self._split(cell._replace(text=text), separators[1:])
            start = end

    def _is_whole(self, text: str) -> bool:
        return _short_key(text) in self._aliases or bool(read_dates(_plain(text)))

    def _one(self, cell: Cell) -> Value | None:
        """The value of the text as a whole."""
        for text in dict.fromkeys([cell.text, cell.text.strip(_WRAPPING)]):
            amount = None if "\n" in text else read_amount(_plain(text))
            if (name := self._name(cell._replace(text=text))) is not None:
                # A film called 300, or a postcode: a number only if the question or the graph has one too.
                is_digits = amount is not None and re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", text)
                number = amount.with_point if amount and is_digits else None
                return number if number is not None and self._may_answer(number, cell) else name
            if dates := read_dates(_plain(text)):
                return self._date(dates, cell)
            if amount and (day := self._serial_date(text, cell)):
                return day
            if amount and (number := self._number(amount, cell)) is not None:
                return number
            if stated := self._stated(self._literals(text)):
                return stated[0]
        return None

    def _literals(self, text: str) -> list[str]:
        """What the catalogue leaves out: long texts, addresses, months, and times with a zone."""
        quoted = json.dumps(text, ensure_ascii=False)
        return [quoted, f"{quoted}@{self._graph.language}", *_typed(text)]

    def _name(self, cell: Cell) -> str | None:
        if cell.text in self._exact:
            return cell.text
        if label := self._labels.get(_key(cell.text)):
            return label
        labels = list(dict.fromkeys(self._aliases.get(_short_key(cell.text), ())))
        if len(labels) > 1:
            log.warning("%s: %r is taken as %r, though it also names %r", cell.place, cell.text, *labels[:2])
        return labels[0] if labels else None

    def _number(self, amount: Amount, cell: Cell) -> int | float | None:
        readings = [number for number in dict.fromkeys(amount[:2]) if number is not None]
        if amount.with_point is not None and not self._decimal_comma:
            readings = [amount.with_point]
        if amount.unit == "%" and not any(map(self._has_number, readings)):
            readings = [share for n in readings if self._has_number(share := round(n / 100, 12))] or readings
        stated = list(filter(self._has_number, readings))
        if not self._is_unit(amount.unit, cell) and (not stated or " " in amount.unit):
            return None
        is_decimal = amount.with_point is None and re.fullmatch(r"\d+,\d+", cell.text)
        if is_decimal and not stated:
            parts = cell.text.split(",")
            # 2011,2014 is two years. 12,5 is a decimal where spreadsheets write it so.
            if (not self._decimal_comma or len(parts[1]) > 2) and all(map(self._has_number, map(int, parts))):
                return None
            if not self._decimal_comma:
                raise InputError(f"{cell.text!r} may be one number or two; write {'.'.join(parts)} or use ;")
        if len(stated or readings) > 1:
            first, second = readings
            raise InputError(f"{cell.text!r} may be {first} or {second}; write it with no thousands mark")
        number = (stated or readings)[0]
        if not self._may_answer(number, cell):
            log.warning("%s: the graph does not have the answer %r", cell.place, cell.text)
        return number

    def _is_unit(self, unit: str, cell: Cell) -> bool:
        """A sign, or words of the graph or the question. Else "12 Angry Men" would be a number."""
        known = self._units.union(cell.question)
        return all(
            not known.isdisjoint([word, f"{word}s", *singulars(word)]) for word in plain_words(unit)
        ) or (len(unit) <= 3)

    def _may_answer(self, number: int | float, cell: Cell) -> bool:
        return not _COMPUTED.isdisjoint(cell.question) or self._has_number(number)

    def _has_number(self, number: int | float) -> bool:
        return bool(self._stated(_typed(str(number))))

    def _date(self, dates: list[datetime], cell: Cell) -> Value:
        stated = [found[0] for date in dates if (found := self._spellings(date))]
        written = [date.isoformat().removesuffix("T00:00:00") for date in dates]
        if len(stated or dates) > 1:
            first, second, *_ = stated or written
            raise InputError(f"{cell.text!r} may be {first} or {second}; write the date in that way")
        if not stated:
            log.warning("%s: the graph does not have the answer %r", cell.place, cell.text)
        return stated[0] if stated else written[0]

    def _serial_date(self, text: str, cell: Cell) -> Value | None:
        """A date whose cell was formatted as a number is saved as a count of days."""
        if not re.fullmatch(r"\d{5}", text) or self._may_answer(int(text), cell):
            return None
        return next(iter(self._spellings(_DAY_ZERO + timedelta(int(text)))), None)

    def _spellings(self, date: datetime) -> list[Value]:
        """How the graph writes this date, if it has it."""
        kinds = [(date.isoformat(), "dateTime"), (date.isoformat(" "), "string")]
        kinds += [(date.date().isoformat(), "date")] * (date.time() == time.min)
        literals = [f'"{text}{zone}"^^<{XSD}{kind}>' for text, kind in kinds for zone in ("", "Z")]
        return self._stated([*literals, *(f'"{text}"' for text, _ in kinds)])

    def _stated(self, literals: Iterable[str]) -> list[Value]:
        """One of these literals, if the graph has any. A store finds them by its index."""
        return self._graph.query_values(
            f"SELECT ?o {{ VALUES ?o {{ {' '.join(literals)} }} ?s ?p ?o }} LIMIT 1"
        )


def _typed(text: str) -> list[str]:
    return [
        f"{json.dumps(text)}^^<{XSD}{kind}>" for kind, shape in _SHAPES.items() if re.fullmatch(shape, text)
    ]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'").split())


def _key(text: str) -> str:
    """One spelling whatever the letter case, accents and spacing."""
    return " ".join(map(fold, _plain(text).replace(",", ", ").split()))


def _short_key(text: str) -> str:
    return _key(text).removeprefix("the ")
