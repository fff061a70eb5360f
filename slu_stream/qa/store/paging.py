"""All the rows of a query, from a server that may cap a reply with or without saying so."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from slu_stream.qa.store.base import Literal, Node, Row, RowCapError, StoreUnavailableError

if TYPE_CHECKING:
    from slu_stream.qa.store.remote import RemoteStore

PAGE_ROWS = 50_000
_SHRINK = 3
"""What a page is divided by when the server says that it capped one."""


class Select(NamedTuple):
    """The distinct rows of a pattern."""

    variables: str
    pattern: str
    prologue: str = ""

    def body(self) -> str:
        return f"SELECT DISTINCT {self.variables} WHERE {{ {self.pattern} }}"

    def first(self, limit: int) -> str:
        return f"{self.prologue}{self.body()} LIMIT {limit}"

    def ask(self) -> str:
        return f"{self.prologue}ASK {{ {self.pattern} }}"


class Pager:
    def __init__(self, store: "RemoteStore", query: Callable[[str], list[Row]]) -> None:
        self._store, self._name, self._query = store, store.name, query
        self._page_rows = PAGE_ROWS
        self._longest = 1
        """The most rows that one reply has had, so a shorter reply was not capped."""

    def count(self, pattern: str, prologue: str = "") -> int:
        match self._query(f"{prologue}SELECT (COUNT(*) AS ?n) WHERE {{ {pattern} }}"):
            case [(Literal(text),)] if text.isdecimal():
                return int(text)
        raise StoreUnavailableError(f"{self._name}: the server did not return a count")

    def rows(self, select: Select, limit: int) -> list[Row]:
        """Up to `limit` rows. They are counted only where the reply could have been capped."""
        try:
            rows = self._fetch(select.first(limit))
        except RowCapError:
            rows = None
        if rows is not None and (len(rows) < max(self._longest, 2) or len(rows) == limit):
            return rows
        total = min(self._total(select), limit)
        return rows if rows and len(rows) >= total else list(self._pages(select, total))

    def every(
        self, select: Select, order: str = "", group: Callable[[Row], Node | None] | None = None
    ) -> Iterator[Row]:
        """All the rows, always counted. Those of one `group`, which `order` sorts by, come in one reply."""
        total = self._total(select)
        if 0 < total <= self._page_rows:
            try:
                rows = self._fetch(select.first(self._page_rows))
                if len(rows) >= total:
                    return iter(rows)
            except RowCapError:
                pass
        return self._pages(select, total, order, group)

    def _total(self, select: Select) -> int:
        return self.count(f"{{ {select.body()} }}", select.prologue)

    def _fetch(self, sparql: str) -> list[Row]:
        rows = self._query(sparql)
        self._longest = max(self._longest, len(rows))
        return rows

    def _pages(
        self, select: Select, total: int, order: str = "", group: Callable[[Row], Node | None] | None = None
    ) -> Iterator[Row]:
        offset, seen = 0, set[Row]()
        while offset < total:
            rows = self._page(select, f"{order} {select.variables}".strip(), offset, total - offset)
            if not rows or any(len(row) != select.variables.count("?") for row in rows):
                raise StoreUnavailableError(f"{self._name}: sent {offset:,} of {total:,} rows")
            # Pages that overlap have also left rows out.
            if not seen.isdisjoint(rows):
                raise StoreUnavailableError(f"{self._name}: its pages overlap; it changed, or does not sort")
            if group and offset + len(rows) < total:
                rows = [row for row in rows if group(row) != group(rows[-1])] or rows
            seen.update(row for row in rows if None not in row)
            offset += len(rows)
            yield from rows

    def _page(self, select: Select, order: str, offset: int, wanted: int) -> list[Row]:
        while True:
            body, size = f"{select.body()} ORDER BY {order}", min(self._page_rows, wanted)
            if self._store.is_virtuoso:
                # It sorts deep into a result only in a subquery, whose order other servers need not keep.
                body = f"SELECT {select.variables} WHERE {{ {{ {body} }} }}"
            try:
                return self._fetch(f"{select.prologue}{body} LIMIT {size} OFFSET {offset}")
            except RowCapError:
                if size == 1:
                    raise
                self._page_rows = max(size // _SHRINK, 1)
