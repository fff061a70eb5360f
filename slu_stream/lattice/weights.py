"""Forward-backward in the log domain: how much of a lattice's weight lies on each arc."""

import numpy as np

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.lattice.structure import Lattice


def posteriors(lattice: Lattice) -> Doubles:
    """For each arc, the share of the total weight on the paths that use it."""
    return np.exp(log_shares(lattice.sources, lattice.targets, lattice.costs)[0])


def pushed_costs(lattice: Lattice) -> Doubles:
    """Equivalent costs that sum along each path to -ln of that path's share."""
    return -log_shares(lattice.sources, lattice.targets, lattice.costs)[2]


@compiled
def log_shares(sources: Ints, targets: Ints, costs: Doubles) -> tuple[Doubles, Doubles, Doubles]:
    """Each arc's log share of all paths, of those through its target, and of those through its source.

    Weights are normalised state by state, so no share exceeds one however large the costs are.
    """
    state_count = targets[-1] + 1
    onward = np.full(state_count, -np.inf)
    onward[-1] = 0.0
    leaving = np.empty(len(costs))
    for arc in range(len(costs) - 1, -1, -1):
        leaving[arc] = onward[targets[arc]] - costs[arc]
        onward[sources[arc]] = np.logaddexp(onward[sources[arc]], leaving[arc])

    visited = np.full(state_count, -np.inf)
    visited[0] = 0.0
    overall = np.empty(len(costs))
    for arc in range(len(costs)):
        leaving[arc] -= onward[sources[arc]]
        overall[arc] = min(visited[sources[arc]] + leaving[arc], 0.0)
        visited[targets[arc]] = np.logaddexp(visited[targets[arc]], overall[arc])

    entering = np.empty(len(costs))
    for arc in range(len(costs)):
        entering[arc] = overall[arc] - visited[targets[arc]]
    return overall, entering, leaving
