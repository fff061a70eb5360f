"""Accuracy and coverage on questions whose answers are known."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa.answerer import Answerer, Reply
from slu_stream.qa.corpus import Case
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.semantic_parser import MAX_WORDS
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.results import Value

COVERED_READINGS = 20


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
    readings = answerer.parser.read(answerer.parser.analyse(reply.understanding.words))
    for reading in readings[:COVERED_READINGS]:
        with suppress(StoreUnavailableError, TooLargeError):
            if same_answers(answerer.graph.values(reading.form), expected):
                return True
    return False
