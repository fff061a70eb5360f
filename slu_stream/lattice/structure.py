"""The lattice type, and the ordering of states on which every algorithm relies."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from slu_stream.arrays import Doubles, Ints, brief
from slu_stream.errors import InputError

EPSILON = ""

Arc = tuple[int, int, str, float]


@dataclass(frozen=True, slots=True, eq=False)
class Lattice:
    """A weighted acyclic word graph, held as parallel arrays with an entry for each arc.

    States are numbered in topological order: 0 is the start and the last is the only final.
    Every state lies on a path between them. Arcs are sorted by source. A cost is -ln of a weight.
    """

    sources: Ints
    targets: Ints
    words: list[str]
    costs: Doubles
    state_count: int
    written: Sequence[Arc] = ()  # what it was built from, with the labels as they came; a text is one arc

    def __len__(self) -> int:
        return len(self.words)

    def arcs(self) -> list[Arc]:
        """Source, target, word and cost of each arc."""
        columns = self.sources.tolist(), self.targets.tolist(), self.words, self.costs.tolist()
        return list(zip(*columns, strict=True))


def connect_and_sort(
    sources: Ints,
    targets: Ints,
    words: list[str],
    costs: Doubles,
    start: int,
    final: int,
    written: Sequence[Arc] = (),
) -> Lattice:
    """The useful part of a graph with densely numbered states. An arc of infinite cost is of no use."""
    order, acyclic, new_sources, new_targets = _order_arcs(sources, targets, costs, start, final)
    if not acyclic:
        raise InputError("the lattice has a cycle")
    if not len(order):
        raise InputError("the lattice has no path from the start to a final state")
    kept_words = [words[arc] for arc in order.tolist()]
    return Lattice(new_sources, new_targets, kept_words, costs.take(order), new_targets.item(-1) + 1, written)


@brief
def _order_arcs(
    sources: Ints, targets: Ints, costs: Doubles, start: int, final: int
) -> tuple[Ints, bool, Ints, Ints]:
    """The arcs on start-to-final paths in topological order, "no cycle", and those arcs' new ends."""
    state_count = max(start, final) + 1
    for arc in range(len(sources)):
        state_count = max(state_count, sources[arc] + 1, targets[arc] + 1)
    order = _sort_topologically(sources, targets, state_count)

    reached = np.zeros(state_count, np.bool_)
    finishes = np.zeros(state_count, np.bool_)
    reached[start] = finishes[final] = True
    for arc in order:
        reached[targets[arc]] |= reached[sources[arc]] and costs[arc] < np.inf
    for arc in order[::-1]:
        finishes[sources[arc]] |= finishes[targets[arc]] and costs[arc] < np.inf

    ranks = np.full(state_count, -1, np.int32)
    kept = ranked = 0
    for arc in order:
        if reached[sources[arc]] and finishes[targets[arc]] and costs[arc] < np.inf:
            order[kept] = arc
            kept += 1
            if ranks[sources[arc]] < 0:
                ranks[sources[arc]] = ranked
                ranked += 1
    ranks[final] = ranked
    ends = np.empty((2, kept), np.int32)
    for place in range(kept):
        ends[0, place], ends[1, place] = ranks[sources[order[place]]], ranks[targets[order[place]]]
    return order[:kept], len(order) == len(sources), ends[0], ends[1]


@brief
def link_arcs(origins: Ints, ends: Ints, state_count: int) -> tuple[Ints, Ints, Ints, Ints, int]:
    """What Kahn's algorithm starts from.

    Each state's first arc out and each arc's next sibling (-1 for none), how many arcs each state waits
    for, and an array with room for all states that begins with those that wait for none, and their count.
    """
    waiting = np.zeros(state_count, np.int32)
    first_out = np.full(state_count, -1, np.int32)
    next_out = np.empty(len(origins), np.int32)
    for arc in range(len(origins) - 1, -1, -1):
        waiting[ends[arc]] += 1
        next_out[arc] = first_out[origins[arc]]
        first_out[origins[arc]] = arc
    ready, found = np.empty(state_count, np.int32), 0
    for state in range(state_count):
        if waiting[state] == 0:
            ready[found], found = state, found + 1
    return first_out, next_out, waiting, ready, found


@brief
def _sort_topologically(sources: Ints, targets: Ints, state_count: int) -> Ints:
    """Arcs grouped by source, each after all that lead to it. Those on or behind a cycle are left out."""
    first_out, next_out, waiting, ready, found = link_arcs(sources, targets, state_count)
    order = np.empty(len(sources), np.int32)
    placed = visited = 0
    while visited < found:
        arc = first_out[ready[visited]]
        visited += 1
        while arc >= 0:
            order[placed] = arc
            placed += 1
            waiting[targets[arc]] -= 1
            if waiting[targets[arc]] == 0:
                ready[found], found = targets[arc], found + 1
            arc = next_out[arc]
    return order[:placed]
