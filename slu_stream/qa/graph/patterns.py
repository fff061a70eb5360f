"""Graph patterns for the forms that only combine sets: constants, joins, and, or, minus.

Things are the same when their terms are. Literals are the same by value: 5 is 5.0, and "red"@en is "red".
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import reduce
from itertools import count
from operator import and_, or_

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, And, Entity, Form, Join, Number, Relation, Text
from slu_stream.qa.graph.schema import DATE, NUMBER, TEXT, Schema
from slu_stream.qa.graph.terms import iri_term, string_term
from slu_stream.qa.notation import shorten
from slu_stream.qa.store.vocabulary import XSD

MAX_PATTERNS = 500
"""A superlative writes its operand twice, so nested ones double a query each time."""

_ONE_VALUE = (Number, Text, forms.Count, forms.Total, forms.Extreme)


class SetWriter(ABC):
    def __init__(self, schema: Schema, prefixes: Mapping[str, str], for_virtuoso: bool) -> None:
        self.schema, self.prefixes, self.for_virtuoso = schema, prefixes, for_virtuoso
        self.used: set[str] = set()
        self.variables = (f"?v{number}" for number in count(1))
        self.patterns = 0

    def pattern(self, form: Form, x: str) -> str:
        """A graph pattern that binds `x` to each member of the form, perhaps more than once."""
        self.patterns += 1
        if self.patterns > MAX_PATTERNS:
            raise TooLargeError(f"the query would have more than {MAX_PATTERNS} patterns")
        match form:
            case Entity() | Number() | Text():
                return f"VALUES {x} {{ {self.constant(form)} }}"
            case Join(relation, operand):
                return self.join(relation, operand, x)
            case And(operands):
                return self.intersection(operands, x)
            case forms.Or(operands):
                return self.union(operands, x)
            case forms.Minus(kept, dropped):
                return self.difference(kept, dropped, x)
        return self.computed(form, x)

    @abstractmethod
    def computed(self, form: Form, x: str) -> str:
        """The pattern of a form that counts, adds up, ranks or compares."""

    def fresh(self) -> str:
        return next(self.variables)

    def iri(self, iri: str) -> str:
        full, short = iri_term(iri), shorten(iri, self.prefixes)
        if short != full:
            self.used.add(short.partition(":")[0])
        return short

    def triple(self, x: str, relation: Relation, a: str) -> str:
        if relation.then:
            between = self.fresh()
            return f"{self.triple(x, relation.steps()[0], between)} {self.triple(between, relation.then, a)}"
        subject, value = (a, x) if relation.reverse else (x, a)
        predicates = self.schema.type_predicates if relation.iri == TYPE.iri else [relation.iri]
        return f"{subject} {'|'.join(map(self.iri, predicates))} {value} ."

    def constant(self, form: forms.Leaf) -> str:
        if isinstance(form, Number):
            if not math.isfinite(form.value):
                raise InputError(f"{form.value} is not a number that a query can hold")
            return repr(form.value)
        return self.iri(form.iri) if isinstance(form, Entity) else string_term(form.value)

    def distinct(self, form: Form, x: str) -> str:
        return f"{{ SELECT DISTINCT {x} WHERE {{ {self.pattern(form, x)} }} }}"

    def once(self, form: Form, x: str) -> str:
        """A pattern that binds each member once."""
        return self.distinct(form, x) if _repeats(form) else self.pattern(form, x)

    def operand(self, form: Form) -> tuple[str, str]:
        """A term that stands for the form's members, and the pattern, if any, that binds it."""
        if isinstance(form, Entity):
            return self.iri(form.iri), ""
        a = self.fresh()
        # Repeats would multiply along a chain of joins.
        return a, self.once(form, a) + " "

    def join(self, relation: Relation, operand: Form, x: str) -> str:
        if relation == TYPE and isinstance(operand, Entity):
            if operand.iri in self.schema.flags:
                return self.triple(x, Relation(operand.iri), "true")
            return self.any_of(x, TYPE, [self.iri(each) for each in self.schema.subclasses(operand.iri)])
        if isinstance(operand, Text) and not relation.reverse:
            text = string_term(operand.value)
            spelt = [
                text + (f"@{language}" if language else f"^^{self.iri(datatype)}" if datatype else "")
                for datatype, language in self.schema.spellings(relation)
            ]
            return self.any_of(x, relation, spelt)
        if self.joins_by_value(relation, operand):
            value = self.fresh()
            is_year = self.is_dated(relation) and self.value_types(operand) == NUMBER
            test = self.among(self.year(value) if is_year else value, operand)
            return f"{self.triple(x, relation, value)} {test}"
        a, pattern = self.operand(operand)
        return pattern + self.triple(x, relation, a)

    def joins_by_value(self, relation: Relation, operand: Form) -> bool:
        if isinstance(operand, Join) and operand.relation.reverse and self.value_types(operand) == TEXT:
            # Strings that are all spelt one way are the same terms, which an engine's index finds.
            spellings = {*self.schema.spellings(relation), *self.schema.spellings(operand.relation)}
            return len(spellings) > 1
        return self.has_values(operand)

    def any_of(self, x: str, relation: Relation, terms: list[str]) -> str:
        if len(terms) == 1:
            return self.triple(x, relation, terms[0])
        a = self.fresh()
        return f"VALUES {a} {{ {' '.join(terms)} }} {self.triple(x, relation, a)}"

    def among(self, expression: str, form: Form) -> str:
        """Keeps the rows in which the expression has the value of some member of the form."""
        if test := self.listed(expression, form):
            return f"FILTER({test})"
        a = self.fresh()
        pattern = self.pattern(form, a) if isinstance(form, _ONE_VALUE) else self.distinct(form, a)
        return f"{pattern} FILTER({self.same(expression, a, form)})"

    def listed(self, expression: str, form: Form) -> str | None:
        """The same as a bare test, where the form only lists constants."""
        if isinstance(form, Text):
            return f"isLiteral({expression}) && STR({expression}) = {self.constant(form)}"
        if isinstance(form, Number):
            return f"{expression} = {self.constant(form)}"
        if isinstance(form, forms.Or):
            tests = [self.listed(expression, each) for each in form.operands]
            return " || ".join(f"({test})" for test in tests) if all(tests) else None
        return None

    def same(self, x: str, a: str, form: Form) -> str:
        """A test that `x` has the value of `a`, a member of the form."""
        types = self.value_types(form)
        if self.for_virtuoso and types == NUMBER:
            # It takes a bare `=` for a join, and then groups 2 apart from 2.0.
            return f"{x} * 1e0 = {a} * 1e0"
        as_text = f"isLiteral({x}) && isLiteral({a}) && STR({x}) = STR({a})"
        return as_text if types == TEXT else f"({as_text}) || {x} = {a}" if types & TEXT else f"{x} = {a}"

    def identity(self, x: str, form: Form) -> str:
        """An expression that gives one term for all the members of the form that have one value."""
        types = self.value_types(form)
        if types & TEXT:
            other = f"IF(isLiteral({x}), STR({x}), {x})"
            return f"STR({x})" if types == TEXT else f"IF(isNumeric({x}), {x} * 1e0, {other})"
        if types & NUMBER:
            return f"{x} * 1e0" if types == NUMBER else f"IF(isNumeric({x}), {x} * 1e0, {x})"
        return x

    def intersection(self, operands: tuple[Form, ...], x: str) -> str:
        # Engines without statistics follow the written order, so the smallest set goes first.
        flat = forms.intersect(*operands)
        first, *others = sorted(
            flat.operands if isinstance(flat, And) else [flat],
            key=lambda form: (isinstance(form, _ONE_VALUE), self.size(form)),
        )
        patterns, is_repeated = [self.pattern(first, x)], _repeats(first)
        for form in others:
            # Each conjunct that repeats a member would multiply the repeats of those before it.
            if is_repeated and _repeats(form):
                patterns = [f"{{ SELECT DISTINCT {x} WHERE {{ {' '.join(patterns)} }} }}"]
            is_repeated = is_repeated or _repeats(form)
            if self.has_values(form):
                patterns.append(self.among(x, form))
            elif isinstance(form, Join) and not (
                isinstance(form.operand, Entity) or self.has_values(form.operand)
            ):
                # Outwards from x, or the operand would first be paired with every x.
                a, operand = self.operand(form.operand)
                patterns.append(f"{self.triple(x, form.relation, a)} {operand.rstrip()}")
            else:
                patterns.append(self.pattern(form, x))
        return " ".join(patterns)

    def union(self, operands: tuple[Form, ...], x: str) -> str:
        # Virtuoso loses a VALUES that stands alone in a branch.
        branches = (f"{{ {{ SELECT {x} WHERE {{ {self.pattern(each, x)} }} }} }}" for each in operands)
        return f"{{ {' UNION '.join(branches)} }}"

    def difference(self, kept: Form, dropped: Form, x: str) -> str:
        if isinstance(dropped, forms.Or):
            return self.pattern(reduce(forms.Minus, dropped.operands, kept), x)
        if isinstance(dropped, Entity):
            return f"{self.pattern(kept, x)} FILTER({x} != {self.constant(dropped)})"
        if test := self.listed(x, dropped):
            is_number = f"isNumeric({x}) && " * isinstance(dropped, Number)
            return f"{self.pattern(kept, x)} FILTER(!({is_number}{test}))"
        by_value = self.has_values(dropped)
        if self.for_virtuoso and (by_value or not _is_plain(dropped)):
            # It gets aggregates and VALUES inside MINUS wrong. Other engines get only MINUS right.
            keep, y = self.distinct(kept, x), self.fresh()
            drop = f"{self.distinct(dropped, y)} FILTER({self.same(y, x, dropped)})"
            return f"{{ {keep} FILTER NOT EXISTS {{ {drop} }} }}"
        # MINUS compares terms, so the values to drop are first found among those that are kept.
        keep = self.pattern(kept, x)
        drop = f"{self.pattern(kept, x)} {self.among(x, dropped)}" if by_value else self.pattern(dropped, x)
        return f"{{ {keep} MINUS {{ {drop} }} }}"

    def size(self, form: Form) -> float:
        """A guess at the number of members."""
        match form:
            case Join(relation, Entity(iri)) if relation == TYPE:
                return self.schema.sizes[iri]
            case Join(relation, operand):
                return self.size(operand) * self.schema.fan_out(relation)
            case And(operands):
                return min(map(self.size, operands))
            case forms.Or(operands):
                return sum(map(self.size, operands))
            case forms.Minus(kept, _) | forms.Tally(_, kept):
                return self.size(kept)
            case forms.Compare():
                return math.inf
        return 1

    def value_types(self, form: Form) -> int:
        """What a form's members are by its outermost operators, whether or not it is well typed inside."""
        match form:
            case Join(relation, Entity(iri)) if relation == TYPE:
                return self.schema.members(iri)
            case Join(relation) | forms.Compare(_, relation):
                return self.schema.domain(relation)
            case And(operands):
                types = list(map(self.value_types, operands))
                return reduce(and_, types) or reduce(or_, types)
            case forms.Or(operands):
                return reduce(or_, map(self.value_types, operands))
            case (
                forms.Minus(of)
                | forms.Best(_, of)
                | forms.Most(_, of)
                | forms.Rank(_, of)
                | forms.Tally(_, of)
            ):
                return self.value_types(of)
            case forms.Extreme(_, of):
                return DATE if self.value_types(of) == DATE else NUMBER
        return NUMBER if isinstance(form, forms.Count | forms.Total) else self.schema.types(form)

    def has_values(self, form: Form) -> bool:
        """Whether the members are literals. A set that may hold things too is joined by term, for speed."""
        types = self.value_types(form)
        return isinstance(form, _ONE_VALUE) or bool(
            types & (NUMBER | TEXT) and not types & self.schema.things
        )

    def is_dated(self, relation: Relation) -> bool:
        return self.schema.range(relation) & (DATE | NUMBER) == DATE

    def year(self, date: str) -> str:
        digits = f"SUBSTR(STR({date}), 1, 4)"
        if self.schema.has_far_years:
            digits = f'REPLACE(STR({date}), "^[+]?(-?[0-9]+).*$", "$1")'
        return f"{self.iri(XSD + 'integer')}({digits})"


def _repeats(form: Form) -> bool:
    """Whether the form's pattern can bind its variable to one member many times."""
    if isinstance(form, And | forms.Or):
        return any(map(_repeats, form.operands))
    if isinstance(form, forms.Minus):
        return _repeats(form.kept)
    return isinstance(form, Join) and not isinstance(form.operand, forms.Leaf)


def _is_plain(form: Form) -> bool:
    """Whether the form's pattern is little more than triples."""
    if isinstance(form, Join | forms.Compare) and isinstance(form.operand, forms.Leaf):
        return isinstance(form, Join) or isinstance(form.operand, Number)
    if isinstance(form, And):
        return all(map(_is_plain, form.operands))
    return isinstance(form, Join) and _is_plain(form.operand)
