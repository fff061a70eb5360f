"""Recent results of queries, bounded by their rows in all and by age."""

import time
from collections import OrderedDict

from slu_stream.qa.store.base import Literal, Row


class RowCache:
    QUERY_WEIGHT = 10
    """A query's own text takes about as much memory as ten rows."""

    def __init__(self, capacity: int, lifetime: float) -> None:
        self._room, self._lifetime = capacity, lifetime
        self._entries: OrderedDict[str, tuple[float, int, list[Row]]] = OrderedDict()

    def get(self, sparql: str) -> list[Row] | None:
        if sparql not in self._entries:
            return None
        stored_at, _, rows = self._entries[sparql]
        if time.monotonic() - stored_at >= self._lifetime:
            self._room += self._entries.pop(sparql)[1]
            return None
        self._entries.move_to_end(sparql)
        return rows

    def put(self, sparql: str, rows: list[Row]) -> None:
        """For a query that `get` has just missed."""
        long_texts = sum(len(node.text) // 200 for row in rows for node in row if isinstance(node, Literal))
        weight = self.QUERY_WEIGHT + len(rows) + long_texts
        self._entries[sparql] = (time.monotonic(), weight, rows)
        self._room -= weight
        while self._room < 0:
            self._room += self._entries.popitem(last=False)[1][1]
