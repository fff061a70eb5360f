"""Examples decoded round after round: first for the transducer's weights, then for the confidence."""

import gc
import multiprocessing
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol, TypeVar

from slu_stream.errors import TooLargeError
from slu_stream.qa.abstain.judge import Judge
from slu_stream.qa.abstain.network import Confidence
from slu_stream.qa.corpus import Example
from slu_stream.qa.english import FUNCTION_TAGS
from slu_stream.qa.induction.alignment import Pair
from slu_stream.qa.induction.calibration import Trial, fit_confidence, spoiled
from slu_stream.qa.induction.course import SAME_MEANING, WRONG, Course, Marker
from slu_stream.qa.induction.first_weights import FIRST_WEIGHTS
from slu_stream.qa.induction.ranking import Lists, Rows, rows_of
from slu_stream.qa.induction.search import SEARCH_BEAM
from slu_stream.qa.semantic_parser import Analysis, SemanticParser, as_weights
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.transducer.decoder import Beam
from slu_stream.qa.transducer.features import Weights

Item = TypeVar("Item")

FOLDS = 4
_KEPT = 30  # readings of one example in one round
_GOLD_BEAM, _GOLD_BREADTH, _GOLD_KEPT = Beam(size=12, margin=14.0), 3.5, 8
_TRIVIAL = 0.3  # the weight of an example whose answer many wrong readings have too
_SPOILED = 0.2  # the share of examples that are also asked with a word that the graph lacks
_MISSED, _KEPT_RIVALS = 4, 10  # one question in so many is also judged by its best wrong readings alone
_SMALLEST_WEIGHT = 0.005
_CHUNK = 16

_task: list[Callable[[int], Any]] = []  # what is being done for each number; forked processes inherit it


class Tracker(Protocol):
    def __call__(self, items: Sequence[Item], title: str, /) -> Iterable[Item]:
        """The items, showing progress as they are taken."""


def untracked(items: Sequence[Item], _title: str) -> Iterable[Item]:
    return items


class Exercise(NamedTuple):
    example: Example
    pair: Pair
    number: int
    """Of its course."""
    course: Course
    parser: SemanticParser


class Exercises:
    def __init__(self, exercises: list[Exercise], shuffler: random.Random, jobs: int, track: Tracker) -> None:
        self._exercises, self._shuffler, self._jobs, self._track = exercises, shuffler, jobs, track
        self._markers = [Marker(each.example, each.course) for each in exercises]
        self._shares = {
            at: each.course.weight * (_TRIVIAL if each.example.form is None and marker.is_trivial else 1.0)
            for at, (each, marker) in enumerate(zip(exercises, self._markers, strict=True))
        }
        # An illustration is held out as a whole graph; the user's own graph, a question at a time.
        self._folds = [
            (each.number if each.course.general else at) % FOLDS for at, each in enumerate(exercises)
        ]
        self._lists = Lists()
        self._prior: Weights = {}
        self._weights: Weights = {}
        self.accuracy: list[float] = []

    def weights(self, base: Mapping[str, float], rounds: int, penalty: float) -> dict[str, float]:
        self._prior = as_weights(base or FIRST_WEIGHTS)
        self._weights = self._weights or self._prior
        for number in range(1, rounds + 1):
            weighted = lru_cache(1)(lambda parser: parser.with_weights(self._weights))
            decoded = self._each(partial(self._decoded, weighted), len(self._exercises), f"Round {number}")
            won = 0
            for at, rows in enumerate(decoded):
                self._lists.add(at, rows)
                won += rows.marks[:1] not in ([], [WRONG])
            self.accuracy.append(won / len(self._exercises))
            self._weights = self._lists.fit(self._shares, self._prior, self._weights, penalty)
        kept = {
            name: round(weight, 3)
            for name, weight in self._weights.items()
            if abs(weight) >= _SMALLEST_WEIGHT
        }
        return {"\t".join(name): weight for name, weight in kept.items()}

    def unreachable(self) -> list[str]:
        lost = (at for at in self._shares if max(self._lists.marks(at).values(), default=WRONG) == WRONG)
        return [" ".join(self._exercises[at].example.words) for at in lost]

    def confidence(self, base: Confidence, penalty: float) -> Confidence:
        return fit_confidence(self.trials(penalty), base, self._shuffler.randrange(1 << 30))

    def trials(self, penalty: float) -> list[Trial]:
        """Each example is read with weights that were fitted without its fold."""
        weights = [
            self._lists.fit(
                {at: share for at, share in self._shares.items() if self._folds[at] != fold},
                self._prior,
                self._weights,
                penalty,
            )
            for fold in range(FOLDS)
        ]
        weighted = lru_cache(FOLDS)(lambda parser, fold: parser.with_weights(weights[fold]))
        questions = sorted(self._questions(), key=lambda question: question[0])

        def tried(number: int) -> list[Trial]:
            at, words, has_answer = questions[number]
            exercise, marker = self._exercises[at], self._markers[at]
            parser = weighted(exercise.parser, self._folds[at])
            judge, readings, found = Judge(parser, Confidence()), parser.read(parser.analyse(words)), []
            weight = exercise.course.weight
            with suppress(StoreUnavailableError, TooLargeError):
                for is_repeated in (number % _MISSED == 0, False):
                    candidates = judge.candidates(readings)
                    right = [has_answer and marker.is_right(each.reading, each.values) for each in candidates]
                    found.append(Trial([each.evidence() for each in candidates], right, weight))
                    if not (is_repeated and any(right)):
                        break
                    # Then as if the search had missed the right readings, which it does on harder questions.
                    values = parser.graph.values
                    readings = [
                        each
                        for each in readings[:_KEPT_RIVALS]
                        if not marker.is_right(each, values(each.form))
                    ]
            return found

        return [trial for trials in self._each(tried, len(questions), "Calibrating") for trial in trials]

    def _questions(self) -> Iterator[tuple[int, tuple[str, ...], bool]]:
        """(the exercise whose parser reads it, the words, whether the graph has an answer)"""
        said = {token.text for each in self._exercises for token in each.pair.tokens if not token.tag}
        known = self._exercises[0].parser.lexicon.wording.terms.values()
        strangers = sorted(said.union(*known) - FUNCTION_TAGS.keys())
        firsts = {each.number: at for at, each in reversed(list(enumerate(self._exercises)))}
        for at, each in enumerate(self._exercises):
            yield at, each.example.words, True
            is_spoiled = self._shuffler.random() < _SPOILED
            if is_spoiled and (words := spoiled(each.pair, each.parser.lexicon, strangers, self._shuffler)):
                yield at, words, False
            if at == firsts[each.number]:
                yield from ((at, words, False) for words in each.course.unanswerable)

    def _decoded(self, weighted: Callable[[SemanticParser], SemanticParser], at: int) -> Rows:
        exercise, marker, known = self._exercises[at], self._markers[at], self._lists.marks(at)
        parser = weighted(exercise.parser)
        analyses = parser.analyse(exercise.example.words)
        marked = [
            (reading, known[key] if (key := hash(reading.form)) in known else marker.mark(reading))
            for reading in parser.read(analyses)[:_KEPT]
        ]
        best = max((mark for _, mark in marked), default=WRONG)
        further = []
        if exercise.example.form and best != SAME_MEANING:
            wider = [
                Analysis(question, parser.forest(question.tokens, _GOLD_BREADTH), rank)
                for question, _, rank in analyses
                if question.tokens == exercise.pair.tokens
            ]
            further = parser.read(wider or analyses, _GOLD_BEAM, marker.symbols().__contains__)
        elif best == WRONG and exercise.pair.pieces:
            further = parser.read(analyses, SEARCH_BEAM)
        forms = {reading.form for reading, _ in marked}
        more = [
            (reading, marker.mark(reading)) for reading in further[: 2 * _KEPT] if reading.form not in forms
        ]
        marked += [each for rank, each in enumerate(more) if rank < _GOLD_KEPT or each[1] != WRONG]
        return rows_of(marked, exercise.course.general)

    def _each(self, task: Callable[[int], Item], count: int, title: str) -> Iterator[Item]:
        """The task's results in order. Forked processes share the graphs, so they suit only files."""
        numbers, _task[:] = self._track(range(count), title), [task]
        if self._jobs == 1:
            yield from map(_run_task, numbers)
        else:
            with multiprocessing.get_context("fork").Pool(self._jobs) as pool:
                results = pool.imap(_run_task, range(count), _CHUNK)
                yield from (result for _, result in zip(numbers, results, strict=True))


def _run_task(number: int) -> Any:
    result = _task[0](number)
    gc.collect(0)  # the collector is paused, and each decoder leaves cycles
    return result
