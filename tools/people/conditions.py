"""The conditions of a WHERE as sets of rows."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sqlglot import exp

from slu_stream.qa.forms import (
    Compare,
    Entity,
    Form,
    Join,
    Minus,
    Number,
    Or,
    Text,
    intersect,
    join,
    members,
)
from slu_stream.results import Value
from tools.people.scope import Column, Node, Scope, UnfitError, between, project
from tools.people.tables import LABEL

_COMPARISONS = {exp.GT: "gt", exp.GTE: "ge", exp.LT: "lt", exp.LTE: "le"}
_TRUE = ("1", "t", "true", "y", "yes")


class Selected(NamedTuple):
    """What a query gives: a column of some rows, or with no column, the form's own values."""

    form: Form
    column: Column | None = None

    def values(self) -> Form:
        return project(self.form, self.column and self.column.relation)


class Condition(NamedTuple):
    node: Node
    form: Form
    negated: bool = False


def union(*forms: Form) -> Form:
    flat = dict.fromkeys(
        part for form in forms for part in (form.operands if isinstance(form, Or) else (form,))
    )
    return Or(tuple(flat)) if len(flat) > 1 else next(iter(flat))


def constant(expression: exp.Expression) -> str:
    """SQLite takes a name in double quotes for a string."""
    if isinstance(expression, exp.Neg):
        return "-" + constant(expression.this)
    if isinstance(expression, exp.Literal) or (isinstance(expression, exp.Column) and expression.this.quoted):
        return expression.name
    raise UnfitError("not a constant")


def number(text: str) -> Number | None:
    if not re.fullmatch(r"-?\d*\.?\d+", text):
        return None
    return Number(int(float(text)) if float(text).is_integer() else float(text))


def _equals(value: Value, text: str) -> bool:
    if isinstance(value, str):
        return value.strip().casefold() in (text.strip().casefold(), text.replace(" ", "t"))
    return Number(value) == number(text)


class Conditions:
    def __init__(self, scope: Scope, query: Callable[[exp.Expression], Selected]) -> None:
        self.scope, self.tables, self.query = scope, scope.tables, query

    def apply(self, where: exp.Expression) -> None:
        where = where.unnest()
        for part in where.flatten() if isinstance(where, exp.And) else [where]:
            node, form, negated = self.read(part)
            (node.dropped if negated else node.kept).append(form)

    def read(self, test: exp.Expression) -> Condition:
        test = test.unnest()
        if isinstance(test, exp.Not):
            inner = self.read(test.this)
            return inner._replace(negated=not inner.negated)
        if isinstance(test, exp.And | exp.Or):
            parts = [self.read(part) for part in test.flatten()]
            # Across tables, it matters whose rows are tested.
            node = self.scope.choices.pick(list(dict.fromkeys(part.node for part in parts)))
            forms = [self._seen_from(node, part) for part in parts]
            return Condition(node, (union if isinstance(test, exp.Or) else intersect)(*forms))
        if not isinstance(test, exp.Predicate):
            raise UnfitError("an unknown condition")
        found = self._on_column(self.scope.column(test.this), test)
        is_negated = isinstance(test, exp.NEQ) or bool(test.args.get("negate"))
        return found._replace(negated=found.negated != is_negated)

    def _on_column(self, column: Column, test: exp.Expression) -> Condition:
        if isinstance(test, exp.Between):
            ends = (
                self._compare("ge", column, test.args["low"]),
                self._compare("le", column, test.args["high"]),
            )
            return Condition(column.node, intersect(*ends))
        if type(test) in _COMPARISONS:
            return Condition(column.node, self._compare(_COMPARISONS[type(test)], column, test.expression))
        if isinstance(test, exp.Like):
            return Condition(column.node, self._like(column, constant(test.expression)))
        if not isinstance(test, exp.EQ | exp.NEQ | exp.In):
            raise UnfitError("an unknown condition")
        other = test.args.get("query") or test.expression
        if isinstance(other, exp.Subquery):
            return self._among(column, self.query(other))
        parts = [self._equal(column, constant(each)) for each in test.expressions or [other]]
        return Condition(column.node, union(*(part.form for part in parts)), parts[0].negated)

    def _seen_from(self, node: Node, condition: Condition) -> Form:
        form = Minus(members(condition.node.kind), condition.form) if condition.negated else condition.form
        relation = between(node, condition.node)
        return join(relation, form) if relation else form

    def _among(self, column: Column, inner: Selected) -> Condition:
        if inner.column:
            column, other = self.scope.aligned(column, inner.column)
            if column.relation == other.relation and self._is_key(column) and self._is_key(other):
                return Condition(column.node, inner.form)
            inner = Selected(inner.form, other)
        return Condition(
            column.node, join(column.relation, inner.values()) if column.relation else inner.values()
        )

    def _is_key(self, column: Column) -> bool:
        return column.relation in self.tables.keys(column.node.kind)[:1] and all(
            column.relation.iri not in cells
            for kind, cells in self.tables.cells.items()
            if kind != column.node.kind
        )

    def _compare(self, op: str, column: Column, other: exp.Expression) -> Form:
        relation = self.scope.as_values(column).relation
        if isinstance(other, exp.Subquery):
            inner = self.query(other)
            # Things are compared by their own measure.
            same = inner.column and inner.column.relation == relation
            return Compare(op, relation, inner.form if same else inner.values())
        text = constant(other)
        return Compare(op, relation, number(text) or Text(re.sub(r"(?<=-\d\d) (?=\d\d:)", "T", text)))

    def _cells(self, column: Column) -> list[tuple[str, Value]]:
        return self.tables.cells[column.node.kind].get((column.relation or LABEL).iri, [])

    def _equal(self, column: Column, text: str) -> Condition:
        node, relation = column
        if kind := self.scope.target(column):
            things = self._things(kind, text)
            return Condition(node, join(relation, things) if relation else things)
        values = [value for _, value in self._cells(column)]
        if values and all(isinstance(value, bool) for value in values):
            return Condition(node, members(relation.iri), text.lower() not in _TRUE)
        found = [value for value in dict.fromkeys(values) if _equals(value, text)]
        if not found and not number(text):
            raise UnfitError("a value that the column lacks")
        leaves = [Text(value) if isinstance(value, str) else Number(value) for value in found] or [
            number(text)
        ]
        return Condition(node, union(*(Join(relation, leaf) for leaf in leaves)))

    def _things(self, kind: str, text: str) -> Form:
        """By their label, or else by their key."""
        for key in (LABEL, *self.tables.keys(kind)):
            found = [(row, value) for row, value in self.tables.cells[kind][key.iri] if _equals(value, text)]
            if len(found) == 1 and key == LABEL:
                return Entity(found[0][0])
            if found:
                value = found[0][1]
                return intersect(
                    members(kind), Join(key, Text(value) if isinstance(value, str) else Number(value))
                )
        raise UnfitError("a thing that the graph lacks")

    def _like(self, column: Column, pattern: str) -> Form:
        """Forms cannot match part of a text, so the pattern's text must be a whole value."""
        return self._equal(column, pattern.strip("%")).form
