"""Forward-backward in the log domain: how much of a lattice's weight lies on each arc."""

import math

import numpy as np

from slu_stream.arrays import Doubles, Ints, brief
from slu_stream.lattice.structure import Lattice


def posteriors(lattice: Lattice) -> Doubles:
    """For each arc, the share of the total weight on the paths that use it."""
    return np.exp(forward_backward(lattice.sources, lattice.targets, lattice.costs)[0])


def pushed_costs(lattice: Lattice) -> Doubles:
    """Equivalent costs that sum along each path to -ln of that path's share."""
    return -forward_backward(lattice.sources, lattice.targets, lattice.costs)[2]


@brief
def forward_backward(sources: Ints, targets: Ints, costs: Doubles) -> tuple[Doubles, Doubles, Doubles]:
    """Each arc's log share of all paths, of those through its target, and of those through its source.

    Weights are normalised state by state, so no share exceeds one however large the costs are.
    """
    state_count = targets[-1] + 1
    onward = np.zeros(state_count)
    leaving = np.empty(len(costs))
    end = len(costs)
    for state in range(state_count - 2, -1, -1):
        begin, top, total = end, -math.inf, 0.0
        while begin and sources[begin - 1] == state:
            begin -= 1
            leaving[begin] = onward[targets[begin]] - costs[begin]
            top = max(top, leaving[begin])
        for arc in range(begin, end):
            leaving[arc] -= top
            total += math.exp(leaving[arc]) if leaving[arc] else 1.0
        total = math.log(total) if end - begin > 1 else 0.0
        for arc in range(begin, end):
            leaving[arc] -= total
        onward[state], end = top + total, begin

    # A state's log share is `visited` plus the log of `rest`, which is taken once, when its last arc is in.
    visited, rest = np.full(state_count, -np.inf), np.zeros(state_count)
    visited[0], rest[0] = 0.0, 1.0
    overall, entering = np.empty(len(costs)), np.empty(len(costs))
    for arc in range(len(costs)):
        source, target = sources[arc], targets[arc]
        if rest[source] != 1.0:
            visited[source], rest[source] = visited[source] + math.log(rest[source]), 1.0
        share = overall[arc] = min(visited[source] + leaving[arc], 0.0)
        if share > visited[target]:
            rest[target] = 1.0 + (rest[target] and rest[target] * math.exp(visited[target] - share))
            visited[target] = share
        else:
            rest[target] += math.exp(share - visited[target])
    visited[-1] += math.log(rest[-1])
    for arc in range(len(costs)):
        entering[arc] = overall[arc] - visited[targets[arc]]
    return overall, entering, leaving
