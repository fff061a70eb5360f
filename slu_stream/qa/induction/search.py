"""Logical forms for questions that come with only their answers, and terms that such questions define."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.abstain.evidence import Account
from slu_stream.qa.english import FUNCTION_TAGS, is_graded
from slu_stream.qa.forms import Compare, Form, Number, Relation, build, intersect
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import NUMBER
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.induction.course import WRONG, Marker, dropped_names
from slu_stream.qa.induction.equivalence import signature
from slu_stream.qa.notation import write_form
from slu_stream.qa.readings import Reading
from slu_stream.qa.semantic_parser import SemanticParser
from slu_stream.qa.transducer.decoder import Beam
from slu_stream.results import Value

SEARCH_BEAM = Beam(size=16, margin=12.0)
_MOST_RUN, _RIVALS = 100, 15  # readings run in all, and after the first that is right
_MOST_LUCK = 0.5  # the share of all readings that may have the answers, for them to single one out
_LEAST_SUPPORT, _LEAST_SHARE = 3, 0.5  # of the questions that leave a word unexplained, for its definition
_WIDER, _NARROWED = 30, 2  # of so many readings, so many that include the answers are tried with a threshold


class Found(NamedTuple):
    pattern: tuple[str, ...]
    """The question without its names."""
    readings: list[Reading]
    """Those with the right answers, best first."""
    bounds: list[tuple[str, str, Relation, float, float]]
    """Failing any: (word, comparison, measure, from, to), where such a threshold would give the answers."""


def search(words: Sequence[str], marker: Marker, parser: SemanticParser) -> Found:
    if marker.is_trivial:
        return Found((), [], [])
    readings = parser.read(parser.analyse(words), SEARCH_BEAM)[:_MOST_RUN]
    marks: list[int] = []
    while len(marks) < len(readings) and not any(marks[:-_RIVALS]):
        marks.append(marker.mark(readings[len(marks)]))
    readings = readings[: len(marks)]
    best = max(marks, default=WRONG)
    right = [reading for reading, mark in zip(readings, marks, strict=True) if mark == best != WRONG]
    if not right:
        wider = islice(
            (each for each in readings[:_WIDER] if _includes(each, marker.answers, parser)), _NARROWED
        )
        bounds = {bound for each in wider for bound in _bounds(each, marker.answers, parser)}
        return Found((), [], list(bounds))
    is_luck = len(right) > _MOST_LUCK * len(readings) and right[0] is not readings[0]
    pattern = tuple(token.tag or token.text for token in right[0].question.tokens)
    return Found(pattern, [] if is_luck else right, [])


def chosen(found: Sequence[Found]) -> list[Form | None]:
    """Questions that differ only in their names mean alike, so a form that fits only one is chance."""
    votes = Counter(
        (each.pattern, shape)
        for each in found
        for shape in {_shape(reading.form) for reading in each.readings}
    )
    return [
        max((r.form for r in each.readings), key=lambda form: votes[each.pattern, _shape(form)], default=None)
        for each in found
    ]


def defined(found: Iterable[Found]) -> dict[str, list[str]]:
    """The words for which one threshold on one measure explains most of the questions that have them."""
    ranges: dict[tuple[str, str, Relation], list[tuple[float, float]]] = defaultdict(list)
    uses: Counter[str] = Counter()
    for each in found:
        uses.update({bound[0] for bound in each.bounds})
        for word, op, measure, low, high in each.bounds:
            ranges[word, op, measure].append((low, high))
    options = []
    for (word, op, measure), spans in ranges.items():
        sharing = max(([span for span in spans if span[0] <= low < span[1]] for low, _ in spans), key=len)
        if len(sharing) >= max(_LEAST_SUPPORT, _LEAST_SHARE * uses[word]):
            limit = _roundest(max(low for low, _ in sharing), min(high for _, high in sharing))
            form = build(op, (measure, Number(limit if op == "gt" else -limit)))
            options.append((len(sharing), word, write_form(form, {})))
    # Of the words that stand beside one threshold, the commonest is the one that means it.
    words = {text: word for _, word, text in sorted(options)}
    return {word: [text] for text, word in words.items()}


def _shape(form: Form) -> frozenset[object]:
    return frozenset(part for part in signature(form) if isinstance(part, Relation | str))


def _includes(reading: Reading, answers: list[Value], parser: SemanticParser) -> bool:
    if parser.outliner.outline(reading.form).kind != "thing" or dropped_names(reading):
        return False
    found = {str(value).casefold() for value in parser.graph.values(reading.form)}
    return found.issuperset(str(answer).casefold() for answer in answers)


def _bounds(
    reading: Reading, answers: list[Value], parser: SemanticParser
) -> Iterator[tuple[str, str, Relation, float, float]]:
    graph, tokens = parser.graph, reading.question.tokens
    loose = [tokens[at] for at in Account(reading, parser).of_words]
    words = [each.text for each in loose if not each.tag and each.text not in FUNCTION_TAGS]
    words = [word for word in words if not is_graded(word) and not parser.lexicon.is_filler(word)]
    for measure in graph.schema.between(graph.schema.types(reading.form), NUMBER) if words else ():
        for op in ("gt", "lt"):
            if span := _thresholds(reading.form, op, measure, answers, graph):
                yield from ((word, op, measure, *span) for word in words)


def _thresholds(
    form: Form, op: str, measure: Relation, answers: list[Value], graph: Graph
) -> tuple[float, float] | None:
    """The t, from the first up to the second, for which sign * measure > t leaves just the answers."""
    sign = 1 if op == "gt" else -1
    values = graph.values(forms.Join(measure.inverse(), form))
    cuts = sorted(sign * value for value in values if not isinstance(value, str))

    def beyond(cut: float) -> list[Value]:
        return graph.values(intersect(form, Compare("gt" if sign > 0 else "lt", measure, Number(sign * cut))))

    first = bisect_left(cuts, True, key=lambda cut: len(beyond(cut)) <= len(answers))
    if first >= len(cuts) or not same_answers(beyond(cuts[first]), answers):
        return None
    return cuts[first], cuts[bisect_left(cuts, True, key=lambda cut: len(beyond(cut)) < len(answers))]


def _roundest(low: float, high: float) -> int | float:
    """The number from `low` up to `high` that has fewest digits."""
    for power in range(15, -7, -1):
        for step in (10.0**power, 10.0**power / 2):
            if (number := round(math.ceil(round(low / step, 9)) * step, 9)) < high and number >= low:
                return int(number) if number == int(number) else number
    return low
