"""A batch as the kernels read it: three tables in one array of 32-bit cells, which crosses in one copy.

The first table has each lattice's first state. The second has a row for each state, and the third one for
each arc. Arcs are listed twice, by source (list 0) and by target (list 1); a state's row says where its
arcs begin in either list. So a sweep in either direction can gather a state from the arcs that end in it,
and no two threads ever add to one address.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Floats, Ints, compiled
from slu_stream.intent.network.batch import Batch
from slu_stream.lattice import Lattice

STATE_CELLS = 2

# An arc's row. LISTED and WEIGHT begin pairs: one cell for each list, and for each direction.
LISTED, WORD, WEIGHT, LOG_POSTERIOR, LOG_LEAVING, ARC_CELLS = 0, 2, 3, 5, 6, 7


class Plan(NamedTuple):
    """Where the second and third tables begin, and where the third ends."""

    states_at: int
    arcs_at: int
    size: int

    @classmethod
    def of(cls, batch: Batch) -> "Plan":
        states_at, state_count = len(batch.first_arc), int(batch.targets[-1]) + 1
        arcs_at = states_at + STATE_CELLS * (state_count + 1)
        return cls(states_at, arcs_at, arcs_at + ARC_CELLS * len(batch.words))

    def write(self, batch: Batch, weights: Floats, cells: Ints) -> None:
        states = cells[self.states_at : self.arcs_at].reshape(-1, STATE_CELLS)
        arcs = cells[self.arcs_at : self.size].reshape(-1, ARC_CELLS)
        _write(batch, weights, cells[: self.states_at], states, arcs, arcs.view(np.float32))


def parts(lattices: Sequence[Lattice], part_arcs: int) -> Iterator[Sequence[Lattice]]:
    """Runs of about equal work. None exceeds `part_arcs` by more than one lattice."""
    ends = np.cumsum([len(lattice.words) for lattice in lattices])
    count = -(-ends[-1] // part_arcs)
    cuts = np.searchsorted(ends, np.arange(1, count) * ends[-1] // count, "right").tolist()
    return (lattices[begin:end] for begin, end in pairwise([0, *cuts, len(lattices)]) if begin < end)


@compiled
def _write(batch: Batch, weights: Floats, lattices: Ints, states: Ints, arcs: Ints, reals: Floats) -> None:
    states[:] = 0
    lattices[0], states[-1, 0] = 0, len(arcs)
    for lattice in range(1, len(lattices)):
        end = batch.first_arc[lattice]
        final = batch.targets[end - 1]
        lattices[lattice], states[final, 0] = final + 1, end

    # A counting sort by target. A state first holds the end of its arcs, then counts down to their beginning.
    for arc in range(len(arcs)):
        states[batch.targets[arc], 1] += 1
    for state in range(1, len(states)):
        states[state, 1] += states[state - 1, 1]
    for arc in range(len(arcs) - 1, -1, -1):
        source, target = batch.sources[arc], batch.targets[arc]
        place = states[target, 1] - 1
        states[source, 0], states[target, 1] = arc, place
        arcs[arc, LISTED], arcs[place, LISTED + 1] = arc, arc
        arcs[arc, WORD] = batch.words[arc]
        reals[arc, WEIGHT], reals[arc, WEIGHT + 1] = weights[0, arc], weights[1, arc]
        reals[arc, LOG_POSTERIOR] = batch.log_posteriors[arc]
        reals[arc, LOG_LEAVING] = batch.log_leaving[arc]
