"""The latent-variable averaged perceptron: the form is given, the derivation that reaches it is not."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from slu_stream.qa import forms
from slu_stream.qa.corpus import Example
from slu_stream.qa.doubt import unexplained
from slu_stream.qa.forms import Form, Relation, split, walk
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.induction.equivalence import essence
from slu_stream.qa.reader import Analysis, Reader, Reading
from slu_stream.qa.transducer.decoder import Beam, steps
from slu_stream.qa.transducer.features import Feature, Weights
from slu_stream.results import Value

MARGIN = 1.0
_GOLD_BEAM = Beam(size=24, margin=16.0)
_MOST_COMPARED = 8
_SAID_AS = {"minus": ("not", "no"), **dict.fromkeys(("gt", "lt", "ge", "le"), ("than",))}


class Exercise:
    """One example, ready to be decoded again and again."""

    def __init__(
        self, example: Example, reader: Reader, analyses: list[Analysis], *, by_answers: bool, general: bool
    ) -> None:
        """A `general` exercise teaches no feature that names a constant of its graph."""
        self.reader, self.general = reader, general
        self.question, self.is_reachable = " ".join(example.words), True
        self._example, self._analyses, self._by_answers = example, analyses, by_answers
        self._gold = essence(example.form, reader.graph.schema)
        self._symbols: set[object] = set()
        for part in walk(example.form):
            if isinstance(part, Relation):
                self._symbols |= {
                    part,
                    Relation(part.iri) if reader.graph.schema.is_symmetric(part) else part,
                }
            else:
                head = split(part)[0]
                self._symbols |= {part, head, *_SAID_AS.get(head, ())}

    def contest(self) -> tuple[bool, Reading | None, Reading | None]:
        """Whether the best reading is right; the best right one; and the best wrong one."""
        readings = self.reader.read(self._analyses)
        right = next(filter(self._has_gold_form, readings), None)
        if right is None:
            constrained = self.reader.read(self._analyses, _GOLD_BEAM, self._symbols.__contains__)
            right = next(filter(self._has_gold_form, constrained), None)
        if right is None or _dropped_names(right):
            # "Lima peru" may be the one city in the gold form, but to ignore a name is a bad habit.
            fewer = (r for r in readings if right is None or _dropped_names(r) < _dropped_names(right))
            right = next(filter(self._has_gold_answers, islice(fewer, _MOST_COMPARED)), right)
        self.is_reachable = right is not None
        if right is None:
            return False, None, None
        if self.general and unexplained(right, self.reader):
            # A user would be told "unknown". Guessing at words that are not known teaches only noise.
            return bool(readings) and readings[0].form == right.form, right, None
        if self._by_answers:
            right = next(self.reader.executed([right]))
        ranked = self.reader.executed(readings) if self._by_answers else readings
        for rank, reading in zip(range(_MOST_COMPARED), ranked, strict=False):
            if reading.score < right.score - MARGIN:
                return rank > 0, right, None
            # A reading that ignores a name has the right answers only by luck.
            is_lucky = _dropped_names(reading) > _dropped_names(right)
            if is_lucky or not (self._has_gold_form(reading) or self._has_gold_answers(reading)):
                return rank > 0, right, reading
            if reading.score > right.score:
                right = reading
        return bool(readings), right, None

    def _has_gold_form(self, reading: Reading) -> bool:
        return essence(reading.form, self.reader.graph.schema) == self._gold

    def _has_gold_answers(self, reading: Reading) -> bool:
        """None, zero, yes and no are too easily hit by chance to reward."""
        if not self._by_answers or self._answers in ([], [0]) or isinstance(self._example.form, forms.Exists):
            return False
        return same_answers(self.reader.graph.values(reading.form), self._answers)

    @cached_property
    def _answers(self) -> list[Value]:
        given: Form = self._example.form
        return self.reader.graph.values(given) if self._example.answers is None else self._example.answers


def _dropped_names(reading: Reading) -> int:
    return sum(feature == ("drop name",) for step in steps(reading.trace) for feature, _ in step.features)


class Perceptron:
    def __init__(self, weights: Weights, readers: Iterable[Reader], rate: float) -> None:
        self._weights, self._rate, self._time = weights, rate, 0
        self._scorers = [reader.scorer for reader in readers]
        self._late: Weights = defaultdict(float)  # each change times its time, from which the mean follows
        for scorer in self._scorers:
            scorer.weights = weights
            scorer.forget()

    def learn(self, exercise: Exercise) -> bool:
        """Moves towards the right reading unless it wins by the margin. Returns whether it won at all."""
        won, right, wrong = exercise.contest()
        if right and wrong:
            changes: dict[Feature, float] = defaultdict(float)
            for sign, reading in ((1, right), (-1, wrong)):
                for feature, value in (pair for step in steps(reading.trace) for pair in step.features):
                    changes[feature] += sign * value
            for feature, change in changes.items():
                if abs(change) > 1e-9 and not (exercise.general and feature[0].startswith("#")):
                    self._weights[feature] = self._weights.get(feature, 0.0) + self._rate * change
                    self._late[feature] += self._time * self._rate * change
            for scorer in self._scorers:
                scorer.forget()
        self._time += 1
        return won

    def averaged(self) -> Weights:
        return {
            name: weight - self._late[name] / max(self._time, 1) for name, weight in self._weights.items()
        }
