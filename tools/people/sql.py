"""An SQL query of one column as logical forms, the likeliest and most natural reading first."""

import heapq
from collections.abc import Iterator
from contextlib import suppress

import sqlglot
from sqlglot import exp

from slu_stream.qa.forms import (
    Best,
    Count,
    Extreme,
    Form,
    Minus,
    Most,
    Number,
    Rank,
    Relation,
    Tally,
    Total,
    intersect,
)
from tools.people.conditions import Conditions, Selected, constant, number, union
from tools.people.scope import (
    Choices,
    Column,
    Node,
    Scope,
    UnfitError,
    between,
    chain,
    connect,
    project,
    route,
)
from tools.people.tables import LABEL, Tables

MAX_READINGS = 150
_TALLIES = {exp.GT: "morethan", exp.GTE: "atleast", exp.LT: "fewerthan", exp.LTE: "atmost", exp.EQ: "exactly"}


def readings(sql: str, tables: Tables) -> Iterator[Form]:
    """Those that depart least from the first choices come first."""
    try:
        tree = sqlglot.parse_one(sql, read="sqlite")
    except sqlglot.errors.SqlglotError:
        return
    waiting: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for _ in range(MAX_READINGS):
        if not waiting:
            return
        cost, given = heapq.heappop(waiting)
        choices = Choices(given)
        with suppress(UnfitError):
            yield _Reader(tables, choices).answer(tree)
        for at, width in list(enumerate(choices.widths))[len(given) :]:
            for option in range(1, width):
                heapq.heappush(waiting, (cost + option, (*given, *[0] * (at - len(given)), option)))


class _Reader:
    def __init__(self, tables: Tables, choices: Choices) -> None:
        self.tables, self.choices, self.pick = tables, choices, choices.pick
        self.scope: Scope

    def answer(self, tree: exp.Expression) -> Form:
        selected = self.query(tree)
        if selected.column and (kind := self.scope.target(selected.column)):
            # The gold of a foreign key may be the linked things' ids.
            return project(selected.values(), self.pick([None, *self.tables.keys(kind)]))
        return selected.values()

    def query(self, tree: exp.Expression) -> Selected:
        tree = tree.unnest()
        if isinstance(tree, exp.SetOperation):
            return self._combined(tree)
        if not isinstance(tree, exp.Select) or len(tree.expressions) != 1 or not tree.find(exp.From):
            raise UnfitError("not a SELECT of one column")
        source, wanted = tree.find(exp.From).this, tree.expressions[0].unalias().unnest()
        if isinstance(source, exp.Subquery) and isinstance(wanted, exp.Count) and not tree.args.get("where"):
            inner = self.query(source)
            return Selected(Count(self.pick([inner.form, inner.values()])))
        self.scope = scope = Scope(self.tables, self.choices, tree)
        if where := tree.args.get("where"):
            Conditions(scope, self.query).apply(where.this)
        if any(not route(scope.nodes[0], node) for node in scope.nodes):
            raise UnfitError("tables that are not joined")
        if tree.args.get("group") and (tree.args.get("having") or tree.args.get("limit")):
            return self._grouped(scope, tree, wanted)
        if tree.args.get("limit"):
            return self._ranked(scope, tree, scope.column(wanted))
        if isinstance(wanted, exp.AggFunc):
            if tree.args.get("group"):
                raise UnfitError("a figure for each group")
            return Selected(self._aggregate(scope, wanted))
        column = scope.column(wanted)
        return Selected(scope.rows(column.node), column)

    def _combined(self, tree: exp.SetOperation) -> Selected:
        combine = {exp.Union: union, exp.Intersect: intersect, exp.Except: Minus}[type(tree)]
        left, right = self.query(tree.this), self.query(tree.expression)
        if not left.column or not right.column:
            return Selected(combine(left.values(), right.values()))
        one, other = self.scope.aligned(left.column, right.column)
        if (one.node.kind, one.relation) == (other.node.kind, other.relation) and self.pick([True, False]):
            return Selected(combine(left.form, right.form), left.column)
        form = combine(project(left.form, one.relation), project(right.form, other.relation))
        if one.relation is None:
            return Selected(form, left.column)
        kind = self.scope.target(one)
        return Selected(form, Column(Node(kind), None) if kind else None)

    def _many(self, scope: Scope) -> list[Node]:
        """The nodes, first those that nothing links to: a join has one row for each of theirs."""
        return sorted(scope.nodes, key=lambda node: sum(step.reverse for step in node.edges.values()))

    def _aggregate(self, scope: Scope, wanted: exp.AggFunc) -> Form:
        argument = wanted.this
        distinct = isinstance(argument, exp.Distinct)
        if isinstance(argument, exp.Star) or argument is None:
            return Count(scope.rows(self.pick(self._many(scope))))
        node, relation = scope.column(argument.expressions[0] if distinct else argument)
        rows = scope.rows(node)
        if isinstance(wanted, exp.Count):
            if distinct:
                return Count(project(rows, relation or self.pick([None, LABEL])))
            return Count(self.pick([rows, *(scope.rows(each) for each in scope.nodes if each is not node)]))
        if relation is None or not isinstance(wanted, exp.Min | exp.Max | exp.Sum | exp.Avg):
            raise UnfitError("not a measure")
        if isinstance(wanted, exp.Min | exp.Max):
            return Extreme(wanted.key, project(rows, relation))
        # A join repeats a value for each row of the other table.
        over = self.pick(list(dict.fromkeys([node, self._many(scope)[0]])))
        return Total(wanted.key, scope.rows(over), chain(between(over, node), relation))

    def _order(self, tree: exp.Select) -> tuple[exp.Expression, bool, Number]:
        order = tree.args.get("order")
        if not order or len(order.expressions) != 1:
            raise UnfitError("a limit without one order")
        first = order.expressions[0]
        return (
            first.this.unnest(),
            bool(first.args.get("desc")),
            Number(int(tree.args["limit"].expression.name)),
        )

    def _ranked(self, scope: Scope, tree: exp.Select, column: Column) -> Selected:
        by, descending, n = self._order(tree)
        node, relation = scope.as_values(scope.column(by))
        # A path would forget the conditions on the tables along it.
        is_free = not any(each.kept or each.dropped for each in route(column.node, node)[1:])
        root = self.pick([column.node, node]) if is_free and node is not column.node else node
        measure = chain(between(root, node), relation)
        rows = scope.rows(root)
        if root is not node and len(scope.nodes) == len(route(root, node)):
            rows = scope.rows(root, route(root, node)[1])  # the measure already says that they are linked
        if n.value == 1:
            best: Form = Best("argmax" if descending else "argmin", rows, measure)
        else:
            best = Rank("top" if descending else "bottom", rows, measure, n)
        return Selected(project(best, between(root, column.node)), column)

    def _grouped(self, scope: Scope, tree: exp.Select, wanted: exp.Expression) -> Selected:
        keys = tree.args["group"].expressions
        if len(keys) != 1:
            raise UnfitError("groups by several columns")
        key, column = scope.column(keys[0]), scope.column(wanted)
        counts = [
            found
            for part in ("having", "order")
            if tree.args.get(part)
            for found in tree.args[part].find_all(exp.Count)
        ]
        if not counts:
            raise UnfitError("groups that are not counted")
        node = self._group_node(scope, key)
        counted = self._counted(scope, counts[0], node)
        if node is None:
            if column != key:
                raise UnfitError("a column that its group does not settle")
            link = chain(between(counted.node, key.node), key.relation or LABEL)
            rows = scope.rows(counted.node)
            groups, relation = project(rows, link), link.inverse()
        else:
            way = route(node, counted.node)
            rows, relation = scope.rows(counted.node, way[-2]), between(node, counted.node)
            if any(each.kept or each.dropped or len(each.edges) > 2 for each in way[1:-1]):
                raise UnfitError("conditions along a path")
            # SQL has no group for a thing with no rows.
            groups = scope.rows(node, self.pick([way[1], None]))
        relation, rows = chain(relation, counted.relation), project(rows, counted.relation)
        groups = self._by_count(tree, groups, relation, rows)
        if node is None:
            return Selected(groups)
        if scope.target(column) == node.kind and column.node.edges.get(node) == column.relation:
            column = Column(node, None)
        return Selected(project(groups, between(node, column.node)), column)

    def _group_node(self, scope: Scope, key: Column) -> Node | None:
        """The things that the groups stand for; None if they are plain values."""
        for other, step in key.node.edges.items():
            if key.relation and step.steps()[0] == key.relation:
                return other
        kind = scope.target(key)
        if key.relation and kind:
            connect(key.node, key.relation, node := Node(kind))
            return node
        if len(scope.nodes) == 1:
            return None
        is_key = key.relation is None or self.tables.is_unique(key.node.kind, key.relation.iri)
        return self.pick([key.node, None] if is_key else [None, key.node])

    def _counted(self, scope: Scope, count: exp.Count, group: Node | None) -> Column:
        if isinstance(count.this, exp.Distinct):
            column = scope.column(count.this.expressions[0])
            if column.node is group:
                raise UnfitError("a group that counts itself")
            return column
        return Column(self.pick([node for node in self._many(scope) if node is not group]), None)

    def _by_count(self, tree: exp.Select, groups: Form, relation: Relation, rows: Form) -> Form:
        if having := tree.args.get("having"):
            test = having.this.unnest()
            if isinstance(test, exp.Between):
                bounds = [("atleast", test.args["low"]), ("atmost", test.args["high"])]
            else:
                bounds = [(_TALLIES.get(type(test)), test.expression)]
            for op, bound in bounds:
                if not op or not isinstance(test.this, exp.Count) or not (n := number(constant(bound))):
                    raise UnfitError("HAVING something else than a count")
                groups = Tally(op, groups, relation, rows, n)
        if tree.args.get("limit"):
            by, descending, n = self._order(tree)
            if not isinstance(by, exp.Count) or n.value != 1:
                raise UnfitError("groups ranked by something else than the extreme count")
            groups = Most("most" if descending else "fewest", groups, relation, rows)
        return groups
