"""What training is given, and how a reading is marked against an example."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from slu_stream.errors import TooLargeError
from slu_stream.qa import forms
from slu_stream.qa.corpus import Example
from slu_stream.qa.forms import Form, Relation, split, walk
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import DATE, NUMBER
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.induction.equivalence import essence, signature
from slu_stream.qa.linking.user_words import UserWords
from slu_stream.qa.readings import Reading
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.transducer.decoder import steps
from slu_stream.qa.transducer.meanings import TALLIES
from slu_stream.results import Value

WRONG, SAME_ANSWERS, SAME_MEANING = range(3)
_NAMESAKES = 5  # several members may give one label
_COMPARISONS = {tally: comparison for comparison, tally in TALLIES.items() if comparison}
_SAID_AS = {
    "minus": ("not", "no"),
    "and": ("each",),
    "or": ("each",),
    "exactly": ("than",),
    **dict.fromkeys(_COMPARISONS.values(), ("than", "not", *_COMPARISONS.values())),
    **{tally: ("than", "not", *_COMPARISONS.values()) for tally in _COMPARISONS},
    **dict.fromkeys(("top", "nthmax", "max"), ("argmax", "than")),
    **dict.fromkeys(("bottom", "nthmin", "min"), ("argmin", "than")),
}


class Course(NamedTuple):
    """The examples for one graph."""

    graph: Graph
    examples: Sequence[Example]
    by_answers: bool = True
    """Whether a reading is rewarded for the right answers, or only for the right logical form."""
    general: bool = False
    """Whether the graph is only an illustration, to be learnt from as if it were new."""
    weight: float = 1.0
    unanswerable: Sequence[tuple[str, ...]] = ()
    """Questions about what the graph lacks."""
    user_words: UserWords | None = None


class Marker:
    """Marks the readings of one example."""

    def __init__(self, example: Example, course: Course) -> None:
        self._example, self._graph, self._by_answers = example, course.graph, course.by_answers
        self._essence = example.form and essence(example.form, course.graph.schema)
        self._signature = self._essence and signature(self._essence)

    @cached_property
    def answers(self) -> list[Value]:
        given, form = self._example.answers, self._example.form
        return given if given is not None or form is None else self._graph.values(form)  # type: ignore[return-value]

    @property
    def is_trivial(self) -> bool:
        """None, zero, yes and no are too easily hit by chance to show that a reading is right."""
        return self.answers in ([], [0]) or isinstance(self.answers[0], bool)

    def mark(self, reading: Reading) -> int:
        core = essence(reading.form, self._graph.schema)
        if core == self._essence:
            return SAME_MEANING
        is_alike = signature(core) == self._signature or self._has_the_terms(reading.form)
        if not (self._by_answers or is_alike):
            return WRONG
        if (self._essence and self.is_trivial) or isinstance(reading.form, forms.About):
            return WRONG
        if not self.gives_the_answers(reading.form):
            return WRONG
        # A reading that ignores a name has the right answers only by luck.
        return SAME_MEANING if is_alike else WRONG if dropped_names(reading) else SAME_ANSWERS

    def is_right(self, reading: Reading, values: list[Value]) -> bool:
        """As a user would judge it."""
        if essence(reading.form, self._graph.schema) == self._essence:
            return True
        if self.is_trivial and self._essence:
            return False
        is_about = (isinstance(form, forms.About) for form in (reading.form, self._essence))
        return same_answers(values, self.answers) and len(set(is_about)) == 1

    def gives_the_answers(self, form: Form) -> bool:
        types, first = self._graph.schema.types(form), next(iter(self.answers), None)
        is_number = isinstance(first, int | float) and not isinstance(first, bool)
        if (is_number and types and not types & (NUMBER | DATE)) or (
            isinstance(first, str) and types == NUMBER
        ):
            return False
        with suppress(TooLargeError, StoreUnavailableError):
            values = self._graph.few_values(form, _NAMESAKES * (len(self.answers) + _NAMESAKES))
            return values is not None and same_answers(values, self.answers)
        return False

    def symbols(self) -> set[object]:
        """All that a derivation of the example's form may need."""
        found: set[object] = set()
        for part in walk(self._example.form) if self._example.form else ():
            if isinstance(part, Relation):
                found |= {part, part.inverse()}
            else:
                head = split(part)[0]
                found |= {part, head, *_SAID_AS.get(head, ())}
        return found

    def _has_the_terms(self, form: Form) -> bool:
        """The predicates and things of the example's SPARQL, and no others."""
        classes = self._graph.catalogue.classes.keys()
        mentioned = {part.iri for part in walk(form) if isinstance(part, Relation | forms.Entity)}
        known = self._example.terms - classes
        return bool(self._example.terms) and known == mentioned - classes - {forms.TYPE.iri}


def dropped_names(reading: Reading) -> int:
    return sum(feature == ("drop name",) for step in steps(reading.trace) for feature, _ in step.features)
