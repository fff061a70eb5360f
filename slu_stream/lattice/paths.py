"""The best paths of a lattice, and pruning to the arcs that lie on good ones."""

import heapq
import math
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Ints, brief
from slu_stream.lattice.structure import Lattice, connect_and_sort
from slu_stream.lattice.weights import forward_backward, pushed_costs


class Hypothesis(NamedTuple):
    words: tuple[str, ...]
    cost: float  # -ln of the share of the best path that spells these words

    @property
    def text(self) -> str:
        return " ".join(self.words)


def best_paths(lattice: Lattice, n: int) -> list[Hypothesis]:
    """The `n` cheapest distinct word sequences, best first."""
    if lattice.state_count == len(lattice) + 1:
        return [Hypothesis(tuple(filter(None, lattice.words)), 0.0)][:n]
    if n == 1:
        arcs, cost = _best_path(lattice.sources, lattice.targets, lattice.costs)
        return [Hypothesis(tuple([word for arc in arcs if (word := lattice.words[arc])]), cost)]
    costs = pushed_costs(lattice)
    remaining = cheapest_to_final(lattice.sources, lattice.targets, costs).tolist()
    first_arc = np.searchsorted(lattice.sources, np.arange(lattice.state_count + 1)).tolist()
    targets, arc_costs = lattice.targets.tolist(), costs.tolist()

    # A* with an exact estimate. A word sequence is a number, so that extending one copies nothing.
    extensions: dict[tuple[int, str], int] = {}
    expanded: list[set[int]] = [set() for _ in range(lattice.state_count)]
    frontier = [(remaining[0], 0, 0, 0.0)]
    found: list[tuple[int, float]] = []
    while frontier and len(found) < n:
        _, state, prefix, cost = heapq.heappop(frontier)
        if prefix in expanded[state] or len(expanded[state]) == n:
            continue
        expanded[state].add(prefix)
        if state == lattice.state_count - 1:
            found.append((prefix, cost))
        for arc in range(first_arc[state], first_arc[state + 1]):
            word, target, total = lattice.words[arc], targets[arc], cost + arc_costs[arc]
            longer = extensions.setdefault((prefix, word), len(extensions) + 1) if word else prefix
            heapq.heappush(frontier, (total + remaining[target], target, longer, total))

    steps = list(extensions)
    return [Hypothesis(_spell(prefix, steps), cost) for prefix, cost in found]


def _spell(prefix: int, steps: list[tuple[int, str]]) -> tuple[str, ...]:
    words = []
    while prefix:
        prefix, word = steps[prefix - 1]
        words.append(word)
    return tuple(reversed(words))


def prune(lattice: Lattice, max_arcs: int, beam: float = math.inf) -> Lattice:
    """Keep at most `max_arcs` arcs, each on a path within `beam` of the best. The best path always stays."""
    if lattice.state_count == len(lattice) + 1:
        return lattice
    costs, is_whole = _pruned_costs(lattice.sources, lattice.targets, lattice.costs, max_arcs, float(beam))
    if is_whole:
        return lattice
    return connect_and_sort(
        lattice.sources, lattice.targets, lattice.words, costs, 0, lattice.state_count - 1, lattice.written
    )


@brief
def _best_path(sources: Ints, targets: Ints, costs: Doubles) -> tuple[list[int], float]:
    pushed = -forward_backward(sources, targets, costs)[2]
    remaining, arcs, state = cheapest_to_final(sources, targets, pushed), [0][:0], 0
    for arc in range(len(costs)):
        if sources[arc] == state and pushed[arc] + remaining[targets[arc]] == remaining[state]:
            arcs.append(arc)
            state = targets[arc]
    return arcs, remaining[0]


@brief
def _pruned_costs(
    sources: Ints, targets: Ints, costs: Doubles, max_arcs: int, beam: float
) -> tuple[Doubles, bool]:
    """Infinite for the arcs that go, and whether all stay."""
    excess, pruned, kept = _excess_costs(sources, targets, costs), costs.copy(), 0
    order = excess.argsort(kind="mergesort") if len(costs) > max_arcs else np.arange(len(costs))
    for arc in order:
        if excess[arc] < 0 or (excess[arc] <= beam and kept < max_arcs):
            kept += 1
        else:
            pruned[arc] = np.inf
    return pruned, kept == len(costs)


@brief
def cheapest_to_final(sources: Ints, targets: Ints, costs: Doubles) -> Doubles:
    cheapest = np.full(targets[-1] + 1, np.inf)
    cheapest[-1] = 0.0
    for arc in range(len(costs) - 1, -1, -1):
        cheapest[sources[arc]] = min(cheapest[sources[arc]], costs[arc] + cheapest[targets[arc]])
    return cheapest


@brief
def _excess_costs(sources: Ints, targets: Ints, costs: Doubles) -> Doubles:
    """How much dearer than the best path the best one through each arc is; -1 along one best path."""
    remaining = cheapest_to_final(sources, targets, costs)
    arriving = np.full(len(remaining), np.inf)
    arriving[0] = 0.0
    excess = np.empty(len(costs))
    on_best = 0
    for arc in range(len(costs)):
        source, target = sources[arc], targets[arc]
        detour = costs[arc] + remaining[target] - remaining[source]
        excess[arc] = arriving[source] + detour
        arriving[target] = min(arriving[target], excess[arc])
        if source == on_best and detour == 0.0:
            excess[arc], on_best = -1.0, target
    return excess
