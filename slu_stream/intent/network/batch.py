"""Many lattices as one set of arrays: what every form of the network reads."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slu_stream.arrays import Doubles, Floats, Ints, compiled, joined
from slu_stream.lattice import Lattice
from slu_stream.lattice.weights import forward_backward

Pooling = Literal["weighted", "mean"]

PEAK_SHARPNESS = 4.0  # of the soft maximum over arcs in the GRU's read-out
_FLOOR = -30.0  # a log share below this is as good as zero, and would underflow in single precision


class Batch(NamedTuple):
    """Lattice `i` owns arcs `first_arc[i]:first_arc[i + 1]`. States are numbered across the batch."""

    first_arc: Ints
    sources: Ints
    targets: Ints
    words: Ints  # rows of a word table, whose row 0 is epsilon
    log_posteriors: Floats
    log_entering: Floats  # the arc's share of its target's paths: its weight in a forward sweep
    log_leaving: Floats  # its share of its source's paths: its weight in a backward sweep

    def owners(self) -> NDArray[np.int64]:
        """The number of each arc's lattice."""
        return np.repeat(np.arange(len(self.first_arc) - 1), np.diff(self.first_arc))


def pooling_weights(batch: Batch, pooling: Pooling) -> Floats:
    """Each arc's weight in the state that it leads to, in a row for each direction of sweep."""
    if pooling == "weighted":
        weights = np.array([batch.log_entering, batch.log_leaving])
        np.exp(weights, out=weights)
        return weights
    return np.array([1 / np.bincount(ends)[ends] for ends in (batch.targets, batch.sources)], np.float32)


def pack(lattices: Sequence[Lattice], words: Ints) -> Batch:
    """`words` has the table row of every arc of every lattice, in order."""
    first_arc = np.array([0, *accumulate(map(len, lattices))], np.int32)
    sources = joined([lattice.sources for lattice in lattices])
    targets = joined([lattice.targets for lattice in lattices])
    costs = joined([lattice.costs for lattice in lattices])
    shares = _weigh_and_renumber(first_arc, sources, targets, costs)
    return Batch(first_arc, sources, targets, words, shares[0], shares[1], shares[2])


@compiled
def _weigh_and_renumber(first_arc: Ints, sources: Ints, targets: Ints, costs: Doubles) -> Floats:
    shares = np.empty((3, len(costs)), np.float32)
    first_state = 0
    for lattice in range(len(first_arc) - 1):
        begin, end = first_arc[lattice], first_arc[lattice + 1]
        overall, entering, leaving = forward_backward(
            sources[begin:end], targets[begin:end], costs[begin:end]
        )
        for arc in range(begin, end):
            shares[0, arc] = max(overall[arc - begin], _FLOOR)
            shares[1, arc] = max(entering[arc - begin], _FLOOR)
            shares[2, arc] = max(leaving[arc - begin], _FLOOR)
            sources[arc] += first_state
            targets[arc] += first_state
        first_state = targets[end - 1] + 1
    return shares
