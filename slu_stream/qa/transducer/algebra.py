"""How meanings combine, and how one is closed into a logical form. Types prune at each step."""

from functools import lru_cache

from msgspec.structs import replace

from slu_stream.qa import forms
from slu_stream.qa.forms import And, Compare, Form, Join, Number, Or, Relation, Text, build, members, path
from slu_stream.qa.graph.catalogue import Catalogue
from slu_stream.qa.graph.schema import DATE, NUMBER, Schema
from slu_stream.qa.transducer.meanings import (
    AVERAGE,
    BOUNDS,
    COMPARISONS,
    MEASURE,
    OVER_LINKS,
    Meaning,
    Operation,
    all_of,
    bound_of,
    denied_by,
    is_name,
    joined_bounds,
    listed_with,
    measure_of,
)

MAX_RANK = 1000
_MAX_UNITED = 4  # classes
_OPPOSITES = {"gt": "le", "lt": "ge", "ge": "lt", "le": "gt"}
_SUMMARIES = ("sum", "avg", "min", "max")
_RANKS = {"argmax": ("top", "nthmax"), "argmin": ("bottom", "nthmin")}


class Algebra:
    """Each method gives None for what is ill-formed or could denote nothing in this graph."""

    def __init__(self, schema: Schema, catalogue: Catalogue, cache_size: int) -> None:
        self._schema, self._catalogue = schema, catalogue
        self.close = lru_cache(cache_size)(self._close)
        self.join = lru_cache(cache_size)(self._join)
        self.intersect = lru_cache(cache_size)(self._intersect)
        self.can_join = lru_cache(cache_size)(self._can_join)
        self._wider = lru_cache(cache_size)(self._widened)
        self._class_of = lru_cache(cache_size)(self._smallest_class)

    def of_class(self, iri: str) -> Meaning:
        return Meaning(self._schema.members(iri), frozenset([members(iri)]))

    def by(self, relation: Relation) -> Meaning:
        return Meaning(self._schema.domain(relation), by=relation)

    def yields(self, meaning: Meaning) -> int:
        """The types of its form's members, any summary aside."""
        return self._schema.join(meaning.asked, meaning.types) if meaning.asked else meaning.types

    def apply(self, operator: str, operand: Meaning) -> Meaning | None:
        """`than`, `not` or `exists`."""
        if operand.summary and (operator != "than" or operand.summary.operator == "exists"):
            return None
        if operator == "exists":
            is_bare = operand.named and len(operand.parts) == 1 and not operand.filters
            return None if is_bare or operand.asked else replace(operand, summary=Operation("exists"))
        if operator == "than" and operand == Meaning(operator="avg"):
            return Meaning(than=AVERAGE)
        if operator == "not" and operand.operator in _OPPOSITES:
            return replace(operand, operator=_OPPOSITES[operand.operator])
        if (form := self.close(operand)) is None:
            return None
        if operator == "than":
            return Meaning(than=form)
        dropped = frozenset([Operation("minus", None, form)])
        return None if operand.asked else Meaning(self._wider(operand.types), filters=dropped)

    def unite(self, head: str, left: Meaning, right: Meaning) -> Meaning | None:
        """`or` of two sets or two bounds, or `each` of two names: "peru and chile"."""
        if (bounds := joined_bounds(left, right, Or)) is not None:
            return bounds if head == "or" else None
        if bound_of(right) and not right.parts and (measure := measure_of(left)):
            right = self.intersect(right, self.by(measure)) or right
        if left.summary or right.summary or right.asked or left.pick or right.pick:
            return None
        one, other = self.close(replace(left, asked=None)), self.close(right)
        if not (one and other and left.types & right.types) or one == other or is_name(one) != is_name(other):
            return None
        if head == "each" and not is_name(one):
            return None
        both = (Or if head == "or" else And)((one, other))
        return Meaning(left.types | right.types, frozenset([both]), asked=left.asked)

    def bridge(self, left: Meaning, link: Relation, right: Meaning) -> Meaning | None:
        """`left`, restricted by an unspoken link to `right`. A bare measure is measured along the link."""
        types = self._schema.join(link, right.types)
        joined: Meaning | None
        if not right.parts and not right.filters and right.pick and right.pick.operator in _RANKS:
            measure = right.pick.relation and path(link, right.pick.relation)
            joined = replace(right, types=types, pick=right.pick._replace(relation=measure))
        else:
            joined = self.join(link, right)
        return joined and self.intersect(left, joined)

    def _can_join(self, operand: Meaning) -> bool:
        if operand.summary:
            return False
        if not operand.asked and (operand.operator in OVER_LINKS or operand.tally):
            return not (operand.by or operand.named or operand.place or (operand.than and not operand.tally))
        return denied_by(operand) is not None or self.close(operand) is not None

    def _intersect(self, left: Meaning, right: Meaning) -> Meaning | None:
        types = left.types & right.types
        if not types or (left.named and right.named):
            return None
        if left.named and left.types != NUMBER and (longer := listed_with(left, right)):
            return longer
        if (left.asked or right.asked) and any(
            each and each.relation for each in (left.summary, right.summary)
        ):
            return None
        if left.operator and right.operator:
            return joined_bounds(left, right, And)
        if (
            (left.pick and right.pick)
            or (left.summary and right.summary)
            or (left.by and right.by)
            or (left.than and right.than)
            or (left.place and right.place)
            or (left.asked and right.asked and left.asked != right.asked)
        ):
            return None
        both = Meaning(
            types,
            left.parts | right.parts,
            left.named or right.named,
            left.filters | right.filters,
            left.pick or right.pick,
            left.summary or right.summary,
            left.operator or right.operator,
            left.by or right.by,
            left.than or right.than,
            left.place or right.place,
            left.asked or right.asked,
        )
        return self._fused(both) if both.operator else both

    def _fused(self, meaning: Meaning) -> Meaning | None:
        """Puts an operator together with its arguments, once they have all arrived."""
        operator, by, than = meaning.operator or "", meaning.by, meaning.than
        if by is None and operator in _SUMMARIES and meaning.asked and self.yields(meaning) & (NUMBER | DATE):
            by, meaning = meaning.asked.inverse(), replace(meaning, asked=None)
        if by is None or (operator in COMPARISONS and than is None):
            return meaning
        rest = replace(meaning, operator=None, by=None)
        if than is not None and operator in (*COMPARISONS, BOUNDS):
            comparison = self._measured(than if operator == BOUNDS else build(operator, (MEASURE, than)), by)
            fits = than == AVERAGE or self._schema.types(comparison)
            return replace(rest, parts=rest.parts | {comparison}, than=None) if fits else None
        if operator in _RANKS:
            return None if rest.pick else replace(rest, pick=Operation(operator, by))
        is_taken = rest.summary or rest.asked or operator in OVER_LINKS
        return None if is_taken else replace(rest, summary=Operation(operator, by))

    def _measured(self, form: Form, by: Relation) -> Form:
        """The comparisons with their measure filled in."""
        if isinstance(form, And | Or):
            return type(form)(tuple(self._measured(operand, by) for operand in form.operands))
        assert isinstance(form, Compare)
        return Compare(form.op, by, form.operand)

    def _averaged(self, form: Form, types: int) -> Form | None:
        """ "Above average" is above that of the things described."""
        if not (isinstance(form, Compare) and form.operand == AVERAGE):
            return None if isinstance(form, And | Or) and AVERAGE in forms.walk(form) else form
        everything = self._anything(types)
        return everything and Compare(form.op, form.relation, forms.Total("avg", everything, form.relation))

    def _join(self, relation: Relation, operand: Meaning) -> Meaning | None:
        schema = self._schema
        if not (types := schema.join(relation, self.yields(operand))):
            return None
        if operand.asked and relation != operand.asked.inverse():
            return None  # values of different predicates are the same only by chance
        if not types & schema.things:
            return self._asking(relation, operand)
        if not operand.asked and (operand.operator in OVER_LINKS or operand.tally):
            return self._counting(relation, operand, types)
        denied = denied_by(operand)
        form = denied or self.close(operand)
        if form is None or not self._can_hold(relation.steps()[-1], form):
            return None
        if denied:  # "whose colour is not red", "that have not had pets"
            return Meaning(self._wider(types), filters=frozenset([Operation("minus", relation, denied)]))
        return Meaning(types, frozenset([forms.join(relation, form)]))

    def _asking(self, relation: Relation, operand: Meaning) -> Meaning | None:
        if operand.operator in ("no", "any"):
            operand = replace(operand, operator=None)
        return self.intersect(Meaning(self._schema.range(relation), asked=relation), operand)

    def _counting(self, relation: Relation, operand: Meaning, types: int) -> Meaning | None:
        """A join that says how many links there are, and not where they lead."""
        counted = self.close(replace(operand, operator=None, than=None))
        if counted is None and (operand.parts or operand.pick or operand.filters):
            return None
        if operand.operator == "no":
            return Meaning(self._wider(types), filters=frozenset([Operation("minus", relation, counted)]))
        reached = self._schema.range(relation)
        if operand.operator == "any":  # "the capitals" are those of any country
            anything = self._anything(reached)
            return Meaning(types, frozenset([forms.join(relation, anything)])) if anything else None
        if reached & (NUMBER | DATE):
            return None
        if (tally := operand.tally) and isinstance(operand.than, Number):
            return Meaning(types, filters=frozenset([Operation(tally, relation, counted, operand.than)]))
        return Meaning(types, pick=Operation(operand.operator or "", relation, counted))

    def _can_hold(self, relation: Relation, form: Form) -> bool:
        texts = form.operands if isinstance(form, And | Or) else (form,)
        return all(relation in self._catalogue.holders(text) for text in texts if isinstance(text, Text))

    def _close(self, meaning: Meaning) -> Form | None:
        if meaning.is_waiting:
            return self._close_waiting(meaning)
        if not meaning.parts:  # "which is the cheapest"
            linking = any(each and each.relation for each in (meaning.summary, *meaning.filters))
            is_about_all = meaning.pick or meaning.asked or linking
            if not is_about_all or not (implied := self._anything(meaning.types)):
                return None
            meaning = replace(meaning, parts=frozenset([implied]))
        summary = meaning.summary
        # "Is peru the largest country" asks about the largest of all, so the name stays outside.
        outside = frozenset(filter(is_name, meaning.parts)) if meaning.pick and meaning.named else frozenset()
        if outside and (summary is None or summary.operator != "exists" or outside == meaning.parts):
            return None
        parts = [self._averaged(part, meaning.types) for part in meaning.parts - outside]
        if not all(parts):
            return None
        form: Form | None = self._filtered(all_of(frozenset(filter(None, parts))), meaning.filters)
        if form and meaning.pick:
            form = self._picked(form, meaning)
        if form is None:
            return None
        form = all_of(outside | {form})
        form = forms.join(meaning.asked, form) if meaning.asked else form
        return self._summarised(form, summary, meaning) if summary else form

    def _close_waiting(self, meaning: Meaning) -> Form | None:
        """An operator whose measure was never said takes the one at hand."""
        operator, asked = meaning.operator, meaning.asked
        if meaning.by or meaning.place or operator is None:
            return None
        if meaning.than and (measure := measure_of(meaning)):  # "above the average age"
            filled = self.intersect(meaning, self.by(measure))
            return self.close(filled) if filled else None
        if asked is None:
            return None
        if operator in _RANKS and not meaning.than:  # "the highest price"
            filled = self._fused(replace(meaning, operator=operator.removeprefix("arg")))
            return None if filled is None or filled.is_waiting else self.close(filled)
        is_extreme = operator in ("most", "fewest") and not meaning.than
        if (
            not (is_extreme or meaning.tally)
            or meaning.named
            or (meaning.summary and meaning.summary.relation)
        ):
            return None
        values = self.close(replace(meaning, operator=None, than=None, summary=None))
        if not isinstance(values, Join) or asked.then:
            return None
        # "The most common colour", "colours with more than two cars"
        limit = (meaning.than,) if meaning.than else ()
        form = build(meaning.tally or operator, (values, asked, values.operand, *limit))
        return self._summarised(form, meaning.summary, meaning) if meaning.summary else form

    def _filtered(self, form: Form, filters: frozenset[Operation]) -> Form:
        for operator, relation, operand, n in sorted(filters, key=hash):
            if relation is None:
                form = forms.Minus(form, operand or form)
            elif n is None:
                form = forms.Minus(form, forms.join(relation, operand or self._linked(relation, form)))
            else:
                form = build(operator, (form, relation, operand or self._linked(relation, form), n))
        return form

    def _picked(self, form: Form, meaning: Meaning) -> Form | None:
        assert meaning.pick
        operator, relation, counted, _ = meaning.pick
        assert relation
        n = Number(meaning.place) if meaning.place else meaning.than
        if operator in OVER_LINKS:
            return None if n else build(operator, (form, relation, counted or self._linked(relation, form)))
        if n is None or n == Number(1):
            return build(operator, (form, relation))
        if not isinstance(n, Number) or n.value not in range(2, MAX_RANK) or (meaning.place and meaning.than):
            return None
        return build(_RANKS[operator][bool(meaning.place)], (form, relation, n))

    def _summarised(self, form: Form, summary: Operation, meaning: Meaning) -> Form | None:
        operator, relation, _, _ = summary
        if relation is None:
            is_pointless = operator == "count" and (
                meaning.types == NUMBER or (meaning.parts == {form} and meaning.named)
            )
            return None if is_pointless else build(operator, (form,))
        if operator in ("min", "max"):
            return build(operator, (forms.join(relation.inverse(), form),))
        return build(operator, (form, relation)) if self._schema.range(relation) & NUMBER else None

    def _linked(self, relation: Relation, subjects: Form) -> Form:
        """Whatever the relation leads to, for "the most neighbours" and "no neighbours"."""
        return self._class_of(self._schema.range(relation)) or forms.join(relation.inverse(), subjects)

    def _anything(self, types: int) -> Form | None:
        """Everything of these types."""
        if types < 0 or (one := self._class_of(types)):
            return None if types < 0 else one
        classes = tuple(
            members(iri) for iri in self._schema.classes_of(types) if iri not in self._schema.flags
        )
        return Or(classes) if 1 < len(classes) <= _MAX_UNITED else None

    def _smallest_class(self, types: int) -> Form | None:
        schema = self._schema
        classes = [iri for iri in schema.classes_of(types) if not types & ~schema.members(iri)]
        classes = [iri for iri in classes if iri not in schema.flags]
        return members(min(classes, key=schema.sizes.__getitem__)) if classes else None

    def _widened(self, types: int) -> int:
        """What lacks a link may be of a kind that never has it, though of the same class."""
        for iri in self._schema.classes_of(types):
            types |= self._schema.members(iri)
        return types
