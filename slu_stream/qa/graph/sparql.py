"""Logical forms as SPARQL 1.1.

Only the fixed shapes here and in patterns.py are ever written, and every term is checked or escaped, so no
form can produce SERVICE, FROM or an update.
"""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from slu_stream.errors import InputError
from slu_stream.qa import forms
from slu_stream.qa.forms import Form, Number, Relation
from slu_stream.qa.graph.patterns import SetWriter
from slu_stream.qa.graph.schema import DATE, NUMBER, Schema
from slu_stream.qa.graph.terms import iri_term
from slu_stream.qa.store.paging import Select

YEAR_SHIFT = 2 * 10**12
"""Added to a year, this gives thirteen digits or fewer in order, back to before the universe."""

_COMPARISONS = {"gt": (">", "MIN"), "ge": (">=", "MIN"), "lt": ("<", "MAX"), "le": ("<=", "MAX")}
_TALLIES: dict[str, tuple[str, Callable[[float, float], bool], Any]] = {
    "morethan": (">", operator.gt, "atmost"),
    "atleast": (">=", operator.ge, "fewerthan"),
    "fewerthan": ("<", operator.lt, "atleast"),
    "atmost": ("<=", operator.le, "morethan"),
    "exactly": ("=", operator.eq, "morethan"),
}
"""Each one's sign, its test, and the tally that the other members pass when 0 passes this one."""
_GREATEST = ("max", "argmax", "most", "top", "nthmax")


def to_select(form: Form, schema: Schema, prefixes: Mapping[str, str], for_virtuoso: bool) -> Select:
    """The members of the form as ?x; for `exists` and `about`, those of the operand."""
    writer = _Writer(schema, prefixes, for_virtuoso)
    pattern = writer.pattern(form.operand if isinstance(form, forms.About | forms.Exists) else form, "?x")
    prologue = "".join(f"PREFIX {name}: {iri_term(prefixes[name])} " for name in sorted(writer.used))
    return Select("?x", pattern, prologue)


class _Writer(SetWriter):
    def computed(self, form: Form, x: str) -> str:
        match form:
            case forms.Count() | forms.Total():
                return self.aggregate(form, x)
            case forms.Extreme():
                return self.extreme(form, x)
            case forms.Best() | forms.Most():
                return self.superlative(form, x)
            case forms.Rank():
                return self.rank(form, x)
            case forms.Tally():
                return self.tally(form, x)
            case forms.Compare():
                return self.comparison(form, x)
        raise InputError("'exists' or 'about' must be the outermost operator")

    def moment(self, date: str) -> str:
        """Text that sorts as the date does. Engines differ on comparing dates of different types."""
        if not self.schema.has_far_years:
            return f"STR({date})"
        return f'CONCAT(STR({YEAR_SHIFT} + {self.year(date)}), REPLACE(STR({date}), "^[+-]?[0-9]+", ""))'

    def measure(self, x: str, relation: Relation) -> tuple[str, str]:
        """An expression that orders `x` by the relation, and the pattern that it needs."""
        value = self.fresh()
        pattern = self.triple(x, relation, value)
        if self.is_dated(relation):
            return self.moment(value), pattern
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

    def aggregate(self, form: forms.Count | forms.Total, x: str) -> str:
        a = self.fresh()
        if isinstance(form, forms.Count):
            counted = f"COUNT(DISTINCT {self.identity(a, form.operand)})"
            return f"{{ SELECT ({counted} AS {x}) WHERE {{ {self.pattern(form.operand, a)} }} }}"
        # Two walks along a path may end in equal numbers, and both count.
        *steps, last = form.relation.steps()
        holder, value = self.fresh() if steps else a, self.fresh()
        walk = f"{self.triple(a, forms.path(*steps), holder)} " if steps else ""
        pattern = f"{self.pattern(form.operand, a)} {walk}{self.triple(holder, last, value)}"
        columns = " ".join(dict.fromkeys((a, holder, value)))
        distinct = f"{{ SELECT DISTINCT {columns} WHERE {{ {pattern} FILTER(isNumeric({value})) }} }}"
        # Some servers take the mean of integers in integers.
        return self.member(form.op.upper(), f"{value} * 1e0" if form.op == "avg" else value, distinct, x)

    def extreme(self, form: forms.Extreme, x: str) -> str:
        a, types = self.fresh(), self.value_types(form.operand)
        pattern = self.pattern(form.operand, a)
        if types != DATE:
            numbers = pattern if types == NUMBER else f"{pattern} FILTER(isNumeric({a}))"
            return self.member(form.op.upper(), a, numbers, x)
        bound = self.fresh()
        best = self.summary(form.op.upper(), self.moment(a), pattern, bound)
        pattern = f"{best} {self.pattern(form.operand, x)} FILTER({self.moment(x)} = {bound})"
        return f"{{ SELECT DISTINCT {x} WHERE {{ {pattern} }} }}"

    def scored(self, form: forms.Best | forms.Most | forms.Tally, x: str) -> tuple[str, str]:
        """An expression for each member's measure or number of links, and the pattern that it needs."""
        if isinstance(form, forms.Best):
            return self.measured(form.operand, x, form.relation)
        a, links = self.fresh(), self.fresh()
        start = self.fresh() if self.has_values(form.operand) else x
        parts = [
            self.once(form.operand, x) if start == x else self.distinct(form.operand, x),
            self.triple(start, form.relation, a),
            self.among(a, form.counted) if self.has_values(form.counted) else self.once(form.counted, a),
        ]
        pattern = " ".join(parts if self.size(form.operand) <= self.size(form.counted) else parts[::-1])
        if start != x:
            pattern += f" FILTER({self.same(start, x, form.operand)})"
        counted = f"COUNT(DISTINCT {self.identity(a, form.counted)})"
        return links, f"{{ SELECT {x} ({counted} AS {links}) WHERE {{ {pattern} }} GROUP BY {x} }}"

    def superlative(self, form: forms.Best | forms.Most, x: str) -> str:
        extreme = self.fresh()
        best = self.summary(
            "MAX" if form.op in _GREATEST else "MIN", *self.scored(form, self.fresh()), extreme
        )
        score, pattern = self.scored(form, x)
        return f"{{ SELECT DISTINCT {x} WHERE {{ {best} {pattern} FILTER({score} = {extreme}) }} }}"

    def placed(self, form: forms.Rank, x: str) -> tuple[str, str]:
        """A variable for each member's best measure, so that a member with several takes one place."""
        best, (value, pattern) = self.fresh(), self.measured(form.operand, x, form.relation)
        value += "" if self.is_dated(form.relation) else " * 1e0"
        function = "MAX" if form.op in _GREATEST else "MIN"
        return best, f"{{ SELECT {x} ({function}({value}) AS {best}) WHERE {{ {pattern} }} GROUP BY {x} }}"

    def rank(self, form: forms.Rank, x: str) -> str:
        n, descending = int(form.n.value), form.op in _GREATEST
        if n < 1:
            return self.difference(form.operand, form.operand, x)
        other, bound = self.fresh(), self.fresh()
        value, places = self.placed(form, other)
        order = f"ORDER BY {'DESC' if descending else 'ASC'}({value})"
        if form.op in ("top", "bottom"):
            first = f"{{ SELECT {other} {value} WHERE {{ {places} }} {order} LIMIT {n} }}"
            sign = ">=" if descending else "<="
        else:
            first = f"{{ SELECT DISTINCT {value} WHERE {{ {places} }} {order} LIMIT 1 OFFSET {n - 1} }}"
            sign = "="
        last = self.summary("MIN" if descending else "MAX", value, first, bound)
        score, pattern = self.placed(form, x)
        return f"{{ SELECT DISTINCT {x} WHERE {{ {last} {pattern} FILTER({score} {sign} {bound}) }} }}"

    def tally(self, form: forms.Tally, x: str) -> str:
        sign, test, opposite = _TALLIES[form.op]
        if test(0, form.n.value):  # those with no link have no row to count, so take the others away
            others = forms.Tally(opposite, form.operand, form.relation, form.counted, form.n)
            return self.difference(form.operand, others, x)
        links, pattern = self.scored(form, x)
        return (
            f"{{ SELECT DISTINCT {x} WHERE {{ {pattern} FILTER({links} {sign} {self.constant(form.n)}) }} }}"
        )

    def comparison(self, form: forms.Compare, x: str) -> str:
        sign, weakest = _COMPARISONS[form.op]
        types = self.value_types(form.operand)
        if types == NUMBER and self.is_dated(form.relation):
            date = self.fresh()
            value, pattern = self.year(date), self.triple(x, form.relation, date)
        else:
            value, pattern = self.measure(x, form.relation)
        if isinstance(form.operand, Number):
            return f"{pattern} FILTER({value} {sign} {self.constant(form.operand)})"
        a, bound = self.fresh(), self.fresh()
        if types in (NUMBER, DATE):
            other = self.moment(a) if types == DATE else a, self.pattern(form.operand, a)
        else:
            other = self.measured(form.operand, a, form.relation)
        return f"{self.summary(weakest, *other, bound)} {pattern} FILTER({value} {sign} {bound})"
