"""Accuracy and coverage on questions whose answers are known."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from slu_stream.errors import InputError, TooLargeError
from slu_stream.files import blamed_on, read_rows
from slu_stream.lattice import Lattice, from_text
from slu_stream.lattice.wire import WireLattice, WireNbest, build_nbest
from slu_stream.qa.answerer import Answerer, Reply
from slu_stream.qa.corpus import read_known_form
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.store import StoreUnavailableError
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.reader import MAX_WORDS
from slu_stream.results import Value

COVERED_READINGS = 20


class Case(NamedTuple):
    lattice: Lattice
    answers: list[Value]


class _Row(msgspec.Struct):
    question: str | None = None
    text: str | None = None
    lattice: WireLattice | None = None
    nbest: WireNbest | None = None
    answers: list[Value] | None = None
    ldcs: str | None = None


@dataclass(frozen=True)
class Evaluation:
    questions: int
    accuracy: float
    coverage: float
    """The share for which one of the best readings has the right answers."""
    wrong: float
    unknown: float
    unavailable: float
    median_ms: float
    p99_ms: float


def read_cases(path: Path, graph: Graph) -> Iterator[Case]:
    """A row that has a lattice is asked by its lattice alone."""
    for place, row in read_rows(path, _Row):
        with blamed_on(place):
            case = Case(_utterance(row), _expected(row, graph))
        yield case


def evaluate(answerer: Answerer, cases: Iterable[Case]) -> Evaluation:
    outcomes, covered, times = [], 0, []
    for lattice, expected in cases:
        started = time.perf_counter()
        reply = answerer.answer(lattice)
        times.append(1000 * (time.perf_counter() - started))
        is_right = reply.answer.status == "answered" and same_answers(reply.answer.values, expected)
        outcomes.append("right" if is_right else reply.answer.status)
        covered += is_right or _is_covered(reply, expected, answerer)
    if not outcomes:
        raise InputError("there are no questions")
    right, wrong, unknown, unavailable = (
        outcomes.count(kind) / len(outcomes) for kind in ("right", "answered", "unknown", "unavailable")
    )
    median, slow = np.percentile(times, [50, 99]).round(1).tolist()
    return Evaluation(
        len(outcomes), right, covered / len(outcomes), wrong, unknown, unavailable, median, slow
    )


def _is_covered(reply: Reply, expected: list[Value], answerer: Answerer) -> bool:
    if reply.understanding is None or len(reply.understanding.words) > MAX_WORDS:
        return False
    readings = answerer.reader.read(answerer.reader.analyse(reply.understanding.words))
    for reading in readings[:COVERED_READINGS]:
        with suppress(StoreUnavailableError, TooLargeError):
            if same_answers(answerer.graph.values(reading.form), expected):
                return True
    return False


def _utterance(row: _Row) -> Lattice:
    if row.lattice is not None:
        return row.lattice.build()
    if row.nbest is not None:
        return build_nbest(row.nbest)
    if (text := row.question or row.text) is None:
        raise InputError("a row needs a `question`, a `lattice` or an `nbest`")
    return from_text(text)


def _expected(row: _Row, graph: Graph) -> list[Value]:
    if row.answers is not None:
        return row.answers
    if row.ldcs is None:
        raise InputError("a row needs `answers` or `ldcs`")
    return graph.values(read_known_form(row.ldcs, graph))
