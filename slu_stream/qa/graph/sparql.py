"""Logical forms as SPARQL 1.1.

Only the fixed shapes below are ever written, and every term is checked or escaped, so no form can
produce SERVICE, FROM or an update.
"""

import json
import math
import re
from collections.abc import Mapping
from functools import reduce
from itertools import count

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, And, Entity, Form, Join, Number, Relation, Text
from slu_stream.qa.graph.schema import DATE, NUMBER, Schema
from slu_stream.qa.graph.vocabulary import XSD
from slu_stream.qa.notation import is_iri, shorten

MAX_PATTERNS = 500
"""A superlative writes its operand twice, so nested ones double a query each time."""

_COMPARISONS = {"gt": (">", "MIN"), "ge": (">=", "MIN"), "lt": ("<", "MAX"), "le": ("<=", "MAX")}
_GREATEST = ("max", "argmax", "most")
_VALUES = (Number, Text, forms.Count, forms.Total, forms.Extreme)
"""Forms whose members are compared by value: 5 and 5.0 are different RDF terms."""


def to_sparql(form: Form, schema: Schema, prefixes: Mapping[str, str], limit: int, for_endpoint: bool) -> str:
    writer = _Writer(schema, prefixes, for_endpoint)
    if isinstance(form, forms.Exists):
        body = f"ASK {{ {writer.pattern(form.operand, '?x')} }}"
    else:
        body = f"SELECT DISTINCT ?x WHERE {{ {writer.pattern(form, '?x')} }} LIMIT {limit}"
    return "".join(f"PREFIX {name}: {iri_term(prefixes[name])} " for name in sorted(writer.used)) + body


def iri_term(iri: str) -> str:
    if not is_iri(iri):
        raise InputError(f"{iri!r} is not a valid absolute IRI")
    return f"<{iri}>"


def string_term(text: str) -> str:
    # SPARQL expands \uXXXX before it parses, even after an escaped backslash, so that "u" is escaped too.
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub(r"\\\\([uU])?", lambda m: "\\\\" + (f"\\U{ord(m[1]):08X}" if m[1] else ""), quoted)


class _Writer:
    def __init__(self, schema: Schema, prefixes: Mapping[str, str], for_endpoint: bool) -> None:
        self.schema, self.prefixes, self.for_endpoint = schema, prefixes, for_endpoint
        self.used: set[str] = set()
        self.variables = (f"?v{number}" for number in count(1))
        self.patterns = 0

    def fresh(self) -> str:
        return next(self.variables)

    def iri(self, iri: str) -> str:
        full, short = iri_term(iri), shorten(iri, self.prefixes)
        if short != full:
            self.used.add(short.partition(":")[0])
        return short

    def triple(self, x: str, relation: Relation, a: str) -> str:
        subject, value = (a, x) if relation.reverse else (x, a)
        return f"{subject} {self.iri(relation.iri)} {value} ."

    def constant(self, form: forms.Leaf) -> str:
        if isinstance(form, Number):
            if not math.isfinite(form.value):
                raise InputError(f"{form.value} is not a number that a query can hold")
            return repr(form.value)
        return self.iri(form.iri) if isinstance(form, Entity) else string_term(form.value)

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
            case forms.Count() | forms.Total() | forms.Extreme():
                return self.aggregate(form, x)
            case forms.Best() | forms.Most():
                return self.superlative(form, x)
            case forms.Compare():
                return self.comparison(form, x)
        raise InputError("'exists' must be the outermost operator")

    def operand(self, form: Form) -> tuple[str, str]:
        """A term that stands for the form's members, and the pattern, if any, that binds it."""
        if isinstance(form, Entity):
            return self.iri(form.iri), ""
        a = self.fresh()
        pattern = self.pattern(form, a)
        # Repeats would multiply along a chain of joins.
        return a, (f"{{ SELECT DISTINCT {a} WHERE {{ {pattern} }} }} " if _repeats(form) else pattern + " ")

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
        if isinstance(operand, _VALUES):
            value = self.fresh()
            is_year = self.is_dated(relation) and self.value_types(operand) == NUMBER
            test = self.equal(self.year(value) if is_year else value, operand)
            return f"{self.triple(x, relation, value)} {test}"
        a, pattern = self.operand(operand)
        return pattern + self.triple(x, relation, a)

    def any_of(self, x: str, relation: Relation, terms: list[str]) -> str:
        if len(terms) == 1:
            return self.triple(x, relation, terms[0])
        a = self.fresh()
        return f"VALUES {a} {{ {' '.join(terms)} }} {self.triple(x, relation, a)}"

    def equal(self, expression: str, form: Form) -> str:
        if isinstance(form, Text):
            return f"FILTER(isLiteral({expression}) && STR({expression}) = {self.constant(form)})"
        if isinstance(form, Number):
            return f"FILTER({expression} = {self.constant(form)})"
        a = self.fresh()
        return f"{self.pattern(form, a)} FILTER({expression} = {a})"

    def intersection(self, operands: tuple[Form, ...], x: str) -> str:
        # Engines without statistics follow the written order, so the smallest set goes first.
        flat = forms.intersect(*operands)
        first, *others = sorted(
            flat.operands if isinstance(flat, And) else [flat],
            key=lambda form: (isinstance(form, _VALUES), self.size(form)),
        )
        patterns = [self.pattern(first, x)]
        for form in others:
            if isinstance(form, _VALUES):
                patterns.append(self.equal(x, form))
            elif isinstance(form, Join) and not isinstance(form.operand, (Entity, *_VALUES)):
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
        keep = self.pattern(kept, x)
        if not self.for_endpoint or _is_plain(dropped):
            return f"{{ {keep} MINUS {{ {self.pattern(dropped, x)} }} }}"
        # Virtuoso gets aggregates and VALUES inside MINUS wrong; rdflib gets this way of saying it wrong.
        y = self.fresh()
        drop = f"{{ SELECT DISTINCT {y} WHERE {{ {self.pattern(dropped, y)} }} }}"
        return f"{{ {keep} OPTIONAL {{ {drop} FILTER({y} = {x}) }} FILTER(!BOUND({y})) }}"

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
            case forms.Minus(kept, _):
                return self.size(kept)
            case forms.Compare():
                return math.inf
        return 1

    def value_types(self, form: Form) -> int:
        """What a form's members are by its outermost operator, whether or not it is well typed inside."""
        if isinstance(form, Join):
            return self.schema.domain(form.relation)
        if isinstance(form, forms.Extreme):
            return DATE if self.value_types(form.operand) == DATE else NUMBER
        return NUMBER if isinstance(form, forms.Count | forms.Total) else self.schema.types(form)

    def is_dated(self, relation: Relation) -> bool:
        return self.schema.range(relation) & (DATE | NUMBER) == DATE

    def year(self, date: str) -> str:
        return f"{self.iri(XSD + 'integer')}(SUBSTR(STR({date}), 1, 4))"

    def measure(self, x: str, relation: Relation) -> tuple[str, str]:
        """An expression that orders `x` by the relation, and the pattern that it needs."""
        value = self.fresh()
        pattern = self.triple(x, relation, value)
        if self.is_dated(relation):
            return f"STR({value})", pattern  # ISO dates sort as text, and engines differ on the rest.
        mixed = self.schema.range(relation) != NUMBER
        return value, pattern + (f" FILTER(isNumeric({value}))" if mixed else "")

    def measured(self, form: Form, x: str, relation: Relation) -> tuple[str, str]:
        members = self.pattern(form, x)
        value, pattern = self.measure(x, relation)
        return value, f"{members} {pattern}"

    def summary(self, function: str, value: str, pattern: str, x: str) -> str:
        """One aggregate. Over nothing it leaves `x` unbound, which no comparison passes."""
        # Without DISTINCT, rdflib works it out again for each row that it is joined to.
        return f"{{ SELECT DISTINCT ({function}({value}) AS {x}) WHERE {{ {pattern} }} }}"

    def member(self, function: str, value: str, pattern: str, x: str) -> str:
        """An aggregate as a set, which is empty when it is over nothing. Virtuoso refuses HAVING here."""
        rows = self.fresh()
        select = f"SELECT ({function}({value}) AS {x}) (COUNT(*) AS {rows}) WHERE {{ {pattern} }}"
        return f"{{ {{ {select} }} FILTER({rows} > 0) }}"

    def aggregate(self, form: forms.Count | forms.Total | forms.Extreme, x: str) -> str:
        a = self.fresh()
        if isinstance(form, forms.Count):
            return f"{{ SELECT (COUNT(DISTINCT {a}) AS {x}) WHERE {{ {self.pattern(form.operand, a)} }} }}"
        if isinstance(form, forms.Extreme):
            pattern = self.pattern(form.operand, a)
            if self.value_types(form.operand) not in (NUMBER, DATE):
                pattern += f" FILTER(isNumeric({a}))"
            return self.member(form.op.upper(), a, pattern, x)
        value = self.fresh()
        pattern = f"{self.pattern(form.operand, a)} {self.triple(a, form.relation, value)}"
        distinct = f"{{ SELECT DISTINCT {a} {value} WHERE {{ {pattern} FILTER(isNumeric({value})) }} }}"
        # Some servers take the mean of integers in integers.
        return self.member(form.op.upper(), f"{value} * 1e0" if form.op == "avg" else value, distinct, x)

    def scored(self, form: forms.Best | forms.Most, x: str) -> tuple[str, str]:
        if isinstance(form, forms.Best):
            return self.measured(form.operand, x, form.relation)
        a, links = self.fresh(), self.fresh()
        parts = [
            self.pattern(form.operand, x),
            self.triple(x, form.relation, a),
            self.pattern(form.counted, a),
        ]
        pattern = " ".join(parts if self.size(form.operand) <= self.size(form.counted) else parts[::-1])
        return links, f"{{ SELECT {x} (COUNT(DISTINCT {a}) AS {links}) WHERE {{ {pattern} }} GROUP BY {x} }}"

    def superlative(self, form: forms.Best | forms.Most, x: str) -> str:
        extreme = self.fresh()
        best = self.summary(
            "MAX" if form.op in _GREATEST else "MIN", *self.scored(form, self.fresh()), extreme
        )
        score, pattern = self.scored(form, x)
        return f"{{ SELECT DISTINCT {x} WHERE {{ {best} {pattern} FILTER({score} = {extreme}) }} }}"

    def comparison(self, form: forms.Compare, x: str) -> str:
        sign, weakest = _COMPARISONS[form.op]
        types = self.value_types(form.operand)
        value, pattern = self.measure(x, form.relation)
        if types == NUMBER and self.is_dated(form.relation):
            value = self.year(value)
        if isinstance(form.operand, Number):
            return f"{pattern} FILTER({value} {sign} {self.constant(form.operand)})"
        a, bound = self.fresh(), self.fresh()
        if types in (NUMBER, DATE):
            other = f"STR({a})" if types == DATE else a, self.pattern(form.operand, a)
        else:
            other = self.measured(form.operand, a, form.relation)
        return f"{self.summary(weakest, *other, bound)} {pattern} FILTER({value} {sign} {bound})"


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
