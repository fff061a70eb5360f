"""Which nodes of a graph are its ontology and which are its things.

Classes, properties and shapes are ontology, and so is what hangs from them alone: blank nodes, and tags.
One that a fact points at is a thing as well.
"""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int64]
Edges: TypeAlias = Mapping[str, Numbers]
"""For each predicate, its (subject, object) rows. A literal object is negative."""

MAX_DEPTH = 8
"""How many links away from a class the ontology is followed."""


class Ontology:
    def __init__(self, edges: Edges, sorts: Numbers, blank: Mask, measured: Mask) -> None:
        """`sorts` numbers each node's set of classes, or is -1; `measured` nodes have a number or a date."""
        self._sorts, self._blank, self._measured = sorts, blank, measured
        rows = np.concatenate([np.zeros((0, 2), np.int64), *edges.values()])
        predicates = np.repeat(np.arange(len(edges)), [len(pairs) for pairs in edges.values()])
        self._subjects, self._objects, self._predicates = rows[:, 0], rows[:, 1], predicates
        self._links = self._objects >= 0
        self._names = list(edges)

    def separate(self, terms: Mask, own_members: set[tuple[int, int]]) -> tuple[Mask, dict[str, Numbers]]:
        """The nodes that are only ontology, and the edges that are facts.

        `own_members` are (class, sort) pairs: a class's own member is its example, not its tag.
        """
        facts = np.ones(len(self._subjects), bool)
        if terms[self._subjects].any():
            terms = self._with_attachments(terms, own_members)
            facts = self._facts(terms)
        hidden = terms & ~self._among(self._objects[facts & self._links])
        rows = np.stack([self._subjects[facts], self._objects[facts]], axis=1)
        ends = np.searchsorted(self._predicates[facts], np.arange(1, len(self._names)))
        parts = zip(self._names, np.split(rows, ends), strict=False)
        return hidden, {name: pairs for name, pairs in parts if len(pairs)}

    def _with_attachments(self, terms: Mask, own_members: set[tuple[int, int]]) -> Mask:
        declared, pointers = terms & ~self._blank, self._links.copy()
        for row in np.flatnonzero(pointers & terms[self._subjects]).tolist():
            pointers[row] = (self._subjects[row], self._sorts[self._objects[row]]) not in own_members
        for _ in range(MAX_DEPTH):
            attached = self._among(self._objects[pointers & terms[self._subjects]])
            has_facts = self._among(self._subjects[~self._describing(terms)])
            grown = terms | attached & (self._blank | (self._sorts < 0) & ~has_facts)
            grown |= self._tags(grown, attached, declared)
            if np.array_equal(grown, terms):
                break
            terms = grown
        return terms

    def _tags(self, terms: Mask, attached: Mask, declared: Mask) -> Mask:
        """Members of classes mostly in or hanging from the ontology, with no measure or link to a thing."""
        typed = (self._sorts >= 0) & ~terms
        sources, targets = self._subjects[self._links], self._objects[self._links]
        outward = self._among(sources[typed[targets] & (self._sorts[sources] != self._sorts[targets])])

        def members(mask: Mask) -> Numbers:
            return np.bincount(self._sorts[mask & (self._sorts >= 0)], minlength=self._sorts.max() + 1)

        is_tag = 2 * members(typed & attached | declared) > members(typed | declared)
        is_tag &= members(typed & (outward | self._measured)) == 0
        return typed & np.isin(self._sorts, np.flatnonzero(is_tag))

    def _facts(self, terms: Mask) -> Mask:
        """Edges from things; and from a term that a fact points at, unless by the ontology's predicates."""
        facts: Mask = ~terms[self._subjects]
        for _ in range(MAX_DEPTH):
            values = terms & self._among(self._objects[facts & self._links])
            grown = facts | values[self._subjects] & ~self._describing(terms & ~values)
            if np.array_equal(grown, facts):
                break
            facts = grown
        return facts

    def _describing(self, terms: Mask) -> Mask:
        """The edges whose predicate is mostly said of these nodes."""
        of_terms = np.bincount(self._predicates, terms[self._subjects], len(self._names))
        mostly: Mask = 2 * of_terms > np.bincount(self._predicates, minlength=len(self._names))
        return mostly[self._predicates]

    def _among(self, nodes: Numbers) -> Mask:
        mask = np.zeros(len(self._sorts), bool)
        mask[nodes] = True
        return mask
