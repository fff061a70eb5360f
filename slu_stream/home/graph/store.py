"""A store in memory whose triples can be changed."""

from collections.abc import Iterable, Set
from typing import Any

import pyoxigraph as ox

from slu_stream.qa.store.base import Literal, Node, Row, StoreUnavailableError, Triple, ask_result
from slu_stream.qa.store.vocabulary import STRINGS


class ChangingStore:
    def __init__(self, triples: Iterable[Triple]) -> None:
        self._fill(map(_quad, triples))

    def change(self, removed: Set[Triple], added: Set[Triple]) -> None:
        for triple in removed:
            self._store.remove(_quad(triple))
        self._store.extend(map(_quad, added))
        self._removals_left -= len(removed)
        if self._removals_left < 0:  # Oxigraph keeps what is removed, and steps over it in each query
            self._fill(list(self._store))

    def query(self, sparql: str, timeout: float) -> list[Row]:
        try:
            result = self._store.query(sparql)
            if isinstance(result, ox.QuerySolutions):
                return [tuple(map(_node, solution)) for solution in result]
            return ask_result(bool(result))
        except (OSError, RuntimeError) as error:
            raise StoreUnavailableError(f"the query engine failed: {type(error).__name__}") from error

    def close(self) -> None:
        """Memory is all that it holds."""

    def _fill(self, quads: Iterable[ox.Quad]) -> None:
        self._store = ox.Store()
        self._store.extend(quads)
        self._removals_left = 2 * len(self._store)


def _quad(triple: Triple) -> ox.Quad:
    subject, predicate, value = triple
    term: ox.NamedNode | ox.Literal
    if isinstance(value, Literal):
        term = ox.Literal(value.text, datatype=ox.NamedNode(value.datatype) if value.datatype else None)
    else:
        term = ox.NamedNode(value)
    return ox.Quad(ox.NamedNode(subject), ox.NamedNode(predicate), term)


def _node(term: Any) -> Node | None:
    if isinstance(term, ox.Literal):
        return Literal(term.value, "" if term.datatype.value in STRINGS else term.datatype.value)
    return None if term is None else str(term.value)
