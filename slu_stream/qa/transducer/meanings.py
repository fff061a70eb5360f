"""What a target tree denotes while it is being built: a bundle of conjuncts, operators and loose ends.

Operators are conjuncts in a target tree, and take scope when their conjunction is closed by a join or
by the end of the question. So "largest (city in peru)" and "(largest city) in peru" mean the same, and
most of a parser's attachment errors do no harm. An operator may arrive apart from its measure (`by`)
and from what it compares with (`than`). A value that is asked for waits likewise, so "(the ages of
singers) from peru" restricts the singers.
"""

from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from slu_stream.qa.forms import (
    TYPE,
    And,
    Compare,
    Entity,
    Extreme,
    Form,
    Join,
    Number,
    Or,
    Relation,
    Text,
    Total,
    build,
)
from slu_stream.qa.graph.schema import NUMBER, TEXT

EVERYTHING = -1
TALLIES = {"gt": "morethan", "lt": "fewerthan", "ge": "atleast", "le": "atmost", None: "exactly"}
COMPARISONS = ("gt", "lt", "ge", "le")
OVER_LINKS = ("most", "fewest", "no", "any")  # these apply to the join above them
BOUNDS = "bounds"
"""The operator of several comparisons that share one measure, as in "over 5 and under 9"."""
MEASURE = Relation("")
"""Stands in such comparisons for the measure that is still to come."""
AVERAGE = Total("avg", Text(""), MEASURE)
"""What "above average" compares with, once the measure is known."""
_FAMILIES = {
    **dict.fromkeys((*COMPARISONS, BOUNDS), "compare"),
    **dict.fromkeys(("argmax", "argmin"), "best"),
    **dict.fromkeys(("sum", "avg", "min", "max"), "total"),
    "fewest": "most",
}


class Operation(NamedTuple):
    operator: str
    relation: Relation | None = None
    operand: Form | None = None
    n: Number | None = None


class Meaning(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    types: int = EVERYTHING
    """Of the things that the conjuncts describe."""
    parts: frozenset[Form] = frozenset()
    """Sets to intersect."""
    named: bool = False
    """Whether one of them is a name or a number."""
    filters: frozenset[Operation] = frozenset()
    """minus, and tallies."""
    pick: Operation | None = None
    """argmax, argmin, most or fewest."""
    summary: Operation | None = None
    """count, sum, avg, min, max or exists."""
    operator: str | None = None
    by: Relation | None = None
    than: Form | None = None
    place: int | None = None
    """2 for "second"."""
    asked: Relation | None = None
    """Leads from the values that are wanted to the things."""

    @property
    def bare(self) -> str:
        """ "join" or "class", if it is made of nothing else."""
        if self.named or self.pick or self.operator or not all(isinstance(part, Join) for part in self.parts):
            return ""
        are_classes = {isinstance(part, Join) and part.relation == TYPE for part in self.parts}
        return "" if len(are_classes) != 1 else "class" if True in are_classes else "join"

    @property
    def is_waiting(self) -> bool:
        """For an operator, a measure or something to compare with."""
        return bool(self.operator or self.by or ((self.than or self.place) and not self.pick))

    @property
    def tally(self) -> str | None:
        """The operator, if a number here may count links, as in "at least two rivers"."""
        is_whole = isinstance(self.than, Number) and self.than.value == int(self.than.value) >= 0
        return TALLIES.get(self.operator) if is_whole and not (self.by or self.pick) else None


@lru_cache(2048)
def state(meaning: Meaning) -> str:
    """Which of its places are filled, in a word."""
    operator, summary = meaning.operator, meaning.summary
    is_value = meaning.named and meaning.types in (NUMBER, TEXT)
    places = (
        meaning.parts
        and (f"value{meaning.types}" if is_value else "name" if meaning.named else meaning.bare or "set"),
        meaning.filters and "filter",
        meaning.pick and "pick",
        summary and ("total" if summary.relation else summary.operator),
        operator and _FAMILIES.get(operator, operator),
        meaning.by and "by",
        meaning.than and "than",
        meaning.asked and "asked",
    )
    return " ".join(place for place in places if isinstance(place, str))


def named(form: Form, types: int) -> Meaning:
    return Meaning(types, frozenset([form]), named=True)


def marker(operator: str) -> Meaning:
    return Meaning(summary=Operation("count")) if operator == "count" else Meaning(operator=operator)


def between(low: Number, high: Number) -> Meaning:
    return Meaning(operator=BOUNDS, than=And((Compare("ge", MEASURE, low), Compare("le", MEASURE, high))))


def is_name(form: Form) -> bool:
    return isinstance(form, Entity | Text | Number)


def all_of(parts: frozenset[Form]) -> Form:
    return And(tuple(sorted(parts, key=hash))) if len(parts) > 1 else next(iter(parts))


def denied_by(meaning: Meaning) -> Form | None:
    """What it excludes, if it says nothing else."""
    if len(meaning.filters) != 1 or meaning != Meaning(meaning.types, filters=meaning.filters):
        return None
    ((_, relation, form, _),) = meaning.filters
    return None if relation else form


def listed_with(first: Meaning, rest: Meaning) -> Meaning | None:
    """Speech has no commas, so in "spain poland or italy" the first name joins the list."""
    match (*first.parts, *rest.parts):
        case (name, And(names) | Or(names) as kind) if is_name(name) and all(map(is_name, names)):
            is_plain = not (first.asked or first.is_waiting or first.pick or first.summary or first.filters)
            return replace(rest, parts=frozenset([type(kind)((name, *names))])) if is_plain else None
    return None


def bound_of(meaning: Meaning) -> Form | None:
    """A comparison that lacks only its measure."""
    if meaning.operator not in COMPARISONS or meaning.than is None:
        return None
    return build(meaning.operator, (MEASURE, meaning.than))


def joined_bounds(left: Meaning, right: Meaning, kind: type[And] | type[Or]) -> Meaning | None:
    one, other = bound_of(left), bound_of(right)
    if not (one and other) or right != Meaning(operator=right.operator, than=right.than):
        return None
    return replace(left, operator=BOUNDS, than=kind((one, other)))


def measure_of(meaning: Meaning) -> Relation | None:
    """A measure that it has already used."""
    match meaning.than:
        case Total(_, _, relation) if relation != MEASURE:
            return relation
        case Extreme(_, Join(relation, _)):
            return relation.inverse()
    measures = [part.relation for part in meaning.parts if isinstance(part, Compare)]
    return measures[0] if len(measures) == 1 else None
