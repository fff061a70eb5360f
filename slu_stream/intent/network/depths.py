"""A recurrence over many lattices at once in torch, taking all the arcs of one depth together."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from slu_stream.arrays import Ints, compiled

# From an arc's input, its source state's recurrent product, and that state, to the arc's own state.
Cell = Callable[[Tensor, Tensor, Tensor], Tensor]


def sweep(
    cell: Cell,
    recurrent: torch.nn.Module,
    inputs: Tensor,
    spoken: Tensor,
    weights: Tensor,
    origins: Ints,
    ends: Ints,
) -> Tensor:
    """The hidden state of each arc. A lattice state is the weighted sum of the arcs that end in it.

    Arcs run from `origins` to `ends`; swap the two for a backward sweep. An arc that is not
    `spoken` passes its origin's state on.
    """
    depths = state_depths(origins, ends)
    state_counts = np.bincount(depths).tolist()
    first_states = np.cumsum([0, *state_counts])
    ranks = np.argsort(np.argsort(depths, kind="stable"))
    order = np.argsort(depths[origins], kind="stable")
    arc_depths = depths[origins[order]]

    # One copy to the device: the arcs by depth, with their ends counted from that depth and the next.
    local_origins = ranks[origins[order]] - first_states[arc_depths]
    local_ends = ranks[ends[order]] - first_states[arc_depths + 1]
    plan = torch.from_numpy(np.stack([order, np.argsort(order), local_origins, local_ends])).to(inputs.device)
    columns = [column.index_select(0, plan[0]) for column in (inputs, spoken[:, None], weights[:, None])]
    by_depth = [torch.split(column, np.bincount(arc_depths).tolist()) for column in (*columns, *plan[2:])]

    # `deeper` gathers the states not yet reached. It shrinks at each step, so old states are never copied.
    deeper = inputs.new_zeros(len(depths), recurrent.get_parameter("weight").shape[1])
    hidden = []
    for count, step in zip(state_counts, zip(*by_depth, strict=True), strict=False):
        arc_inputs, is_spoken, arc_weights, origin, end = step
        states, deeper = torch.split(deeper, [count, len(deeper) - count])
        previous = states.index_select(0, origin)
        updated = cell(arc_inputs, recurrent(states).index_select(0, origin), previous)
        hidden.append(torch.where(is_spoken, updated, previous))
        add = deeper.index_add if torch.is_grad_enabled() else deeper.index_add_
        deeper = add(0, end, hidden[-1] * arc_weights)
    return torch.cat(hidden).index_select(0, plan[1])


@compiled
def state_depths(origins: Ints, ends: Ints) -> Ints:
    """The most arcs on any way to each state."""
    depths = np.zeros(max(origins.max(), ends.max()) + 1, np.int32)
    forward = origins[0] < ends[0]
    for step in range(len(origins)):
        arc = step if forward else len(origins) - 1 - step
        depths[ends[arc]] = max(depths[ends[arc]], depths[origins[arc]] + 1)
    return depths
