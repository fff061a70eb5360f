"""Unspoken steps: the short walks through a graph's schema from one type to another."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import TypeAlias

from slu_stream.qa.forms import Relation, path
from slu_stream.qa.graph.schema import Schema

MAX_STEPS = 3
MAX_DIRECT = 16
MAX_LONGER = 6
_BRANCHES = 16  # of a type's links, only the commonest are walked
_MAX_WALKS = 60

_Walk: TypeAlias = tuple[tuple[Relation, ...], int]  # its steps, and the types that it has reached


class Bridges:
    def __init__(self, schema: Schema, cache_size: int) -> None:
        self._schema = schema
        self.between = lru_cache(cache_size)(self._between)
        self._onward = lru_cache(cache_size)(self._steps_from)

    def _between(self, x_types: int, a_types: int) -> tuple[Relation, ...]:
        """Direct links, then the shortest paths. Beside a direct link, a path may only cross a junction."""
        schema = self._schema
        direct = [each for each in schema.between(x_types, a_types) if self._is_own_way(each)][:MAX_DIRECT]
        if x_types < 0 or a_types < 0:
            return tuple(direct)
        longer: list[Relation] = []
        lasts = [(last, schema.join(last, a_types)) for last in schema.between(schema.things, a_types)]
        walks: list[_Walk] = [((step,), reached) for step, reached in self._onward(x_types)]
        for length in range(2, MAX_STEPS + 1):
            if direct:
                walks = [(steps, reached) for steps, reached in walks if not reached & ~schema.unnamed]
            longer += [
                path(*steps, last)
                for steps, reached in walks
                for last, start in lasts
                if start & reached
                and self._is_own_way(last)
                and (last != steps[-1].inverse() or x_types & a_types)
            ]
            if longer or direct or length == MAX_STEPS:
                break
            walks = list(islice(self._extended(walks), _MAX_WALKS))
        return (*direct, *longer[:MAX_LONGER])

    def _extended(self, walks: list[_Walk]) -> Iterator[_Walk]:
        for steps, reached in walks:
            for step, further in self._onward(reached):
                if step not in steps and step.inverse() not in steps:
                    yield (*steps, step), further

    def _steps_from(self, types: int) -> list[tuple[Relation, int]]:
        schema = self._schema
        steps = filter(self._is_own_way, schema.between(types, schema.things)[:_BRANCHES])
        return [(step, schema.join(step.inverse(), types) & schema.things) for step in steps]

    def _is_own_way(self, relation: Relation) -> bool:
        """A symmetric predicate is only ever read forwards."""
        return not (relation.reverse and self._schema.is_symmetric(relation))
