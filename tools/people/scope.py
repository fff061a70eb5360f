"""The tables of one SELECT as a tree of linked sets, and the choices made in reading its names."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from sqlglot import exp

from slu_stream.qa.forms import Entity, Form, Join, Minus, Or, Relation, Text, intersect, join, members, path
from tools.people.tables import LABEL, Tables, likeness

T = TypeVar("T")


class UnfitError(Exception):
    """This reading of the query has no logical form."""


class Choices:
    """Takes the given options in turn and then always the first, so that a caller can try the others."""

    def __init__(self, given: tuple[int, ...]) -> None:
        self.given = given
        self.widths: list[int] = []
        self.settled: dict[object, object] = {}

    def pick(self, options: Sequence[T], key: object = None) -> T:
        """Picks with the same key agree."""
        if not options:
            raise UnfitError("no reading")
        at = self.settled.get(key) if key else None
        if not isinstance(at, int):
            at = self.given[len(self.widths)] if len(self.widths) < len(self.given) else 0
            self.widths.append(len(options))
            self.settled[key] = at
        return options[min(at, len(options) - 1)]


@dataclass(eq=False)
class Node:
    """The rows of one table."""

    kind: str
    kept: list[Form] = field(default_factory=list)
    dropped: list[Form] = field(default_factory=list)
    edges: "dict[Node, Relation]" = field(default_factory=dict)


class Column(NamedTuple):
    node: Node
    relation: Relation | None
    """None for the thing itself."""


def chain(*relations: Relation | None) -> Relation | None:
    steps = [relation for relation in relations if relation]
    return path(*steps) if steps else None


def project(form: Form, relation: Relation | None) -> Form:
    return join(relation.inverse(), form) if relation else form


def route(start: Node, end: Node, came_from: Node | None = None) -> list[Node]:
    """The nodes from one to the other, or none."""
    if start is end:
        return [end]
    onward = (route(node, end, start) for node in start.edges if node is not came_from)
    return next(([start, *rest] for rest in onward if rest), [])


def between(start: Node, end: Node) -> Relation | None:
    nodes = route(start, end)
    if not nodes:
        raise UnfitError("tables that are not joined")
    return chain(*(nodes[at].edges[node] for at, node in enumerate(nodes[1:])))


def connect(start: Node, relation: Relation, end: Node) -> None:
    if not route(start, end):
        start.edges[end], end.edges[start] = relation, relation.inverse()


class Scope:
    def __init__(self, tables: Tables, choices: Choices, select: exp.Select) -> None:
        self.tables, self.choices = tables, choices
        self.aliases: dict[str, list[Node]] = {}
        """One node for a table, or the two ends of the link that it became."""
        joins = select.args.get("joins") or []
        for table in [select.find(exp.From).this, *(each.this for each in joins)]:
            self._add(table)
        for equality in (found for each in joins for found in each.find_all(exp.EQ)):
            self._join(equality.this, equality.expression)

    @property
    def nodes(self) -> list[Node]:
        return list(dict.fromkeys(node for nodes in self.aliases.values() for node in nodes))

    def _add(self, table: exp.Expression) -> None:
        if not isinstance(table, exp.Table):
            raise UnfitError("a query as a table")
        reading = self.choices.pick(self.tables.table(table.name), table.name.lower())
        if isinstance(reading, str):
            nodes = [Node(reading)]
        else:
            nodes = [Node(reading[0]), Node(self.tables.links[reading])]
            connect(nodes[0], Relation(reading[1]), nodes[1])
        self.aliases[table.alias_or_name.lower()] = nodes

    def _join(self, left: exp.Expression, right: exp.Expression) -> None:
        if not all(
            isinstance(side, exp.Column) and side.table.lower() in self.aliases for side in (left, right)
        ):
            raise UnfitError("a join on something else than two tables' columns")
        ones, others = self.aliases[left.table.lower()], self.aliases[right.table.lower()]
        if len(ones) == len(others) == 1:
            # The graph's own links are surer than the columns' names.
            links = [
                (likeness(name, iri), start, Relation(iri), end)
                for start, name, end in ((ones[0], left.name, others[0]), (others[0], right.name, ones[0]))
                for (kind, iri), target in self.tables.links.items()
                if (kind, target) == (start.kind, end.kind)
            ]
            links.sort(key=lambda link: -link[0])
            if links and (link := self.choices.pick([*links, None])):
                return connect(*link[1:])
        elif len(ones) != len(others):
            (only,), ends = sorted((ones, others), key=len)
            if alike := [end for end in ends if end.kind == only.kind]:
                return self._merge(only, self.choices.pick(alike))
        one, other = self.aligned(self.column(left), self.column(right))
        if relation := chain(one.relation, other.relation and other.relation.inverse()):
            return connect(one.node, relation, other.node)
        return self._merge(one.node, other.node)

    def _merge(self, kept: Node, gone: Node) -> None:
        if route(kept, gone):
            return
        for node, relation in gone.edges.items():
            del node.edges[gone]
            connect(kept, relation, node)
        for nodes in self.aliases.values():
            nodes[:] = [kept if node is gone else node for node in nodes]

    def column(self, column: exp.Expression) -> Column:
        column = column.unnest()
        if not isinstance(column, exp.Column) or column.is_star:
            raise UnfitError("not a column")
        alias, name = column.table.lower(), column.name.lower()
        scored = []
        for nodes in (nodes for each, nodes in self.aliases.items() if alias in ("", each)):
            for node in nodes:
                readings = self.tables.column(node.kind, name)
                if len(nodes) == 1:
                    scored += [(score, Column(node, relation)) for score, relation in readings]
                else:
                    keys = [likeness(name, key.iri) for key in self.tables.keys(node.kind)]
                    scored.append((0.9 * max([likeness(name, node.kind), *keys]), Column(node, None)))
        scored.sort(key=lambda pair: -pair[0])
        # A near miss could give the gold by chance, so a sure reading has no rivals.
        near = [found for score, found in scored[:4] if score >= scored[0][0] - (scored[0][0] < 0.96) * 0.35]
        return self.choices.pick(near, (name, *(found.node.kind for found in near)))

    def target(self, column: Column) -> str | None:
        """The class of a column's things; None if it holds values."""
        node, relation = column
        return self.tables.links.get((node.kind, relation.iri)) if relation else node.kind

    def aligned(self, one: Column, other: Column) -> tuple[Column, Column]:
        """Two columns that SQL compares, both as things or both as values."""
        kinds = self.target(one), self.target(other)
        if kinds[0] == kinds[1]:
            return one, other
        if kinds[0] == other.node.kind:
            return one, Column(other.node, None)
        if kinds[1] == one.node.kind:
            return Column(one.node, None), other
        return self.as_values(one), self.as_values(other)

    def as_values(self, column: Column) -> Column:
        if not (kind := self.target(column)):
            return column
        return Column(
            column.node, chain(column.relation, self.choices.pick([*self.tables.keys(kind), LABEL]))
        )

    def rows(self, node: Node, without: Node | None = None) -> Form:
        """A node's set, with all that hangs off it but one branch."""
        kept = self._with_full_name(node)
        named = any(isinstance(form.operands[0] if isinstance(form, Or) else form, Entity) for form in kept)
        joined = [
            join(step, self.rows(other, node)) for other, step in node.edges.items() if other is not without
        ]
        form = intersect(*([] if named else [members(node.kind)]), *kept, *joined)
        for dropped in node.dropped:
            form = Minus(form, dropped)
        return form

    def _with_full_name(self, node: Node) -> list[Form]:
        """A first name and a last name together name one thing."""
        parts = [form for form in node.kept if isinstance(form, Join) and isinstance(form.operand, Text)]
        words = [part.operand.value for part in parts]
        names = (" ".join(words), " ".join(words[::-1])) if len(words) == 2 else ()
        found = [row for row, label in self.tables.cells[node.kind][LABEL.iri] if label in names]
        if len(found) != 1:
            return node.kept
        return [Entity(found[0]), *(form for form in node.kept if form not in parts)]
