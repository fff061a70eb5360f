"""What a target tree denotes, built up piece by piece and typed at each step.

Operators are conjuncts in a target tree, and take scope when their conjunction is closed by a join or
by the end of the question. So "largest (city in peru)" and "(largest city) in peru" mean the same, and
most of a parser's attachment errors do no harm. An operator may arrive apart from its measure (`by`)
and from what it compares with (`than`).
"""

from functools import lru_cache
from typing import NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, And, Form, Join, Relation, Text, build, members
from slu_stream.qa.graph.catalogue import Catalogue
from slu_stream.qa.graph.schema import DATE, NUMBER, Schema

EVERYTHING = -1
COMPARISONS = ("gt", "lt", "ge", "le")
_OVER_LINKS = ("most", "fewest", "no", "any")  # these apply to the join above them


class Operation(NamedTuple):
    operator: str
    relation: Relation | None = None
    operand: Form | None = None


class Meaning(NamedTuple):
    types: int = EVERYTHING
    parts: frozenset[Form] = frozenset()
    """Sets to intersect."""
    named: bool = False
    """Whether one of them is a name or a number."""
    without: frozenset[Operation] = frozenset()
    pick: Operation | None = None
    """argmax, argmin, most or fewest."""
    summary: Operation | None = None
    """count, sum, avg, min, max or exists."""
    operator: str | None = None
    by: Relation | None = None
    than: Form | None = None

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
        return bool(self.operator or self.by or self.than)


def named(form: Form, types: int) -> Meaning:
    return Meaning(types, frozenset([form]), named=True)


def marker(operator: str) -> Meaning:
    return Meaning(summary=Operation("count")) if operator == "count" else Meaning(operator=operator)


class Algebra:
    """Each method gives None for what is ill-formed or could denote nothing in this graph."""

    def __init__(self, schema: Schema, catalogue: Catalogue, cache_size: int) -> None:
        self._schema, self._catalogue = schema, catalogue
        self.close = lru_cache(cache_size)(self._close)
        self.join = lru_cache(cache_size)(self._join)
        self.intersect = lru_cache(cache_size)(self._intersect)

    def of_class(self, iri: str) -> Meaning:
        return Meaning(self._schema.members(iri), frozenset([members(iri)]))

    def by(self, relation: Relation) -> Meaning:
        return Meaning(self._schema.domain(relation), by=relation)

    def can_join(self, operand: Meaning) -> bool:
        if operand.operator in _OVER_LINKS:
            return not (operand.by or operand.than or operand.summary or operand.named)
        # Nothing is asked about by its value alone.
        is_an_amount = operand.types == NUMBER and not operand.named
        return operand.summary is None and not is_an_amount and self.close(operand) is not None

    def apply(self, operator: str, operand: Meaning) -> Meaning | None:
        """`than`, `not` or `exists`."""
        if operand.summary and (operator != "than" or operand.summary.operator == "exists"):
            return None
        if operator == "exists":
            is_bare = operand.named and len(operand.parts) == 1 and not operand.without
            return None if is_bare else operand._replace(summary=Operation("exists"))
        if (form := self.close(operand)) is None:
            return None
        if operator == "than":
            return Meaning(than=form)
        return Meaning(
            _wider(operand.types, self._schema), without=frozenset([Operation("minus", None, form)])
        )

    def unite(self, left: Meaning, right: Meaning) -> Meaning | None:
        """ "Peru or chile": only for names of one type."""
        one, other = self.close(left), self.close(right)
        if not (one and other and _is_name(one) and _is_name(other) and left.types & right.types):
            return None
        return Meaning(left.types | right.types, frozenset([forms.Or((one, other))]))

    def _intersect(self, left: Meaning, right: Meaning) -> Meaning | None:
        types = left.types & right.types
        if not types or (left.named and right.named):
            return None
        if types == NUMBER and left.parts and right.parts and not (left.named or right.named):
            return None  # two amounts have nothing in common but by chance
        slots = []
        for one, other in zip(left[4:], right[4:], strict=True):
            if one and other:
                return None
            slots.append(one or other)
        both = Meaning(
            types,
            left.parts | right.parts,
            left.named or right.named,
            left.without | right.without,
            *slots,  # type: ignore[arg-type]
        )
        return self._fused(both) if both.operator else both

    def _fused(self, meaning: Meaning) -> Meaning | None:
        """Puts an operator together with its arguments, once they have all arrived."""
        operator, by, than = meaning.operator, meaning.by, meaning.than
        if operator is None or by is None or (operator in COMPARISONS and than is None):
            return meaning
        rest = meaning._replace(operator=None, by=None)
        if than is not None and operator in COMPARISONS:
            comparison = build(operator, (by, than))
            fits = self._schema.types(comparison)
            return rest._replace(parts=rest.parts | {comparison}, than=None) if fits else None
        if operator in ("argmax", "argmin"):
            return None if rest.pick else rest._replace(pick=Operation(operator, by))
        return (
            None
            if rest.summary or operator in _OVER_LINKS
            else rest._replace(summary=Operation(operator, by))
        )

    def _join(self, relation: Relation, operand: Meaning) -> Meaning | None:
        types = self._schema.join(relation, operand.types)
        is_open = operand.operator in _OVER_LINKS
        form = self.close(operand._replace(operator=None) if is_open else operand)
        if not types or (form is None and (not is_open or operand.parts or operand.pick or operand.without)):
            return None
        if isinstance(form, Text) and relation not in self._catalogue.holders(form):
            return None
        if form is not None and not is_open:
            return Meaning(types, frozenset([Join(relation, form)]))
        if operand.operator == "any":
            return self._joined_to_anything(relation, types)
        if operand.operator == "no":
            return Meaning(
                _wider(types, self._schema), without=frozenset([Operation("minus", relation, form)])
            )
        if self._schema.range(relation) & (NUMBER | DATE):
            return None
        return Meaning(types, pick=Operation(operand.operator or "", relation, form))

    def _joined_to_anything(self, relation: Relation, types: int) -> Meaning | None:
        """ "The capitals" are those of any country."""
        reached = self._schema.range(relation)
        classes = [members(iri) for iri in self._schema.classes_of(reached)]
        if not classes or types & (NUMBER | DATE):
            return None
        return Meaning(
            types, frozenset([Join(relation, self._class_of(reached) or forms.Or(tuple(classes)))])
        )

    def _close(self, meaning: Meaning) -> Form | None:
        if meaning.pick and not meaning.parts and (implied := self._class_of(meaning.types)):
            meaning = meaning._replace(parts=frozenset([implied]))  # "which is the cheapest"
        if meaning.is_waiting or not meaning.parts:
            return None
        summary = meaning.summary
        # "Is peru the largest country" asks about the largest of all, so the name stays outside.
        outside = (
            frozenset(filter(_is_name, meaning.parts)) if meaning.pick and meaning.named else frozenset()
        )
        if outside and (summary is None or summary.operator != "exists" or outside == meaning.parts):
            return None
        form = _all_of(meaning.parts - outside)
        for _, relation, dropped in sorted(meaning.without, key=hash):
            if relation is not None:
                dropped = Join(relation, dropped or self._linked(relation, form))
            form = forms.Minus(form, dropped or form)
        if meaning.pick and (relation := meaning.pick.relation):
            operator, _, counted = meaning.pick
            counting = (counted or self._linked(relation, form),) if operator in _OVER_LINKS else ()
            form = build(operator, (form, relation, *counting))
        form = _all_of(outside | {form})
        return self._summarised(form, summary, meaning) if summary else form

    def _summarised(self, form: Form, summary: Operation, meaning: Meaning) -> Form | None:
        operator, relation, _ = summary
        if relation is None:
            is_pointless = operator == "count" and (
                meaning.types == NUMBER or (meaning.parts == {form} and meaning.named)
            )
            return None if is_pointless else build(operator, (form,))
        if operator in ("min", "max"):
            return build(operator, (Join(relation.inverse(), form),))
        return build(operator, (form, relation))

    def _linked(self, relation: Relation, subjects: Form) -> Form:
        """Whatever the relation leads to, for "the most neighbours" and "no neighbours"."""
        return self._class_of(self._schema.range(relation)) or Join(relation.inverse(), subjects)

    def _class_of(self, types: int) -> Form | None:
        """The members of the smallest class that has all these types."""
        classes = [iri for iri in self._schema.classes_of(types) if not types & ~self._schema.members(iri)]
        return members(min(classes, key=self._schema.sizes.__getitem__)) if classes else None


def _is_name(form: Form) -> bool:
    return isinstance(form, forms.Entity | Text | forms.Number)


def _all_of(parts: frozenset[Form]) -> Form:
    return And(tuple(sorted(parts, key=hash))) if len(parts) > 1 else next(iter(parts))


def _wider(types: int, schema: Schema) -> int:
    """What lacks a link may be of a kind that never has it, though of the same class."""
    for iri in schema.classes_of(types):
        types |= schema.members(iri)
    return types
