"""The GRU's sweep and its gradient in compiled loops, for training on a CPU. depths.py is the plain form.

Depth by depth, torch multiplies the states by the recurrent matrix and one loop does all the rest. So no
arc's input is ever stored, and autograd records one step where it would record hundreds.
"""

from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from slu_stream.arrays import Floats, Ints, vectorised
from slu_stream.intent.layers import ONE, TWO, add_scaled, copy, sigmoid
from slu_stream.intent.network.depths import state_depths


class Route(NamedTuple):
    """A batch in one direction, with its states numbered by depth."""

    origins: Ints
    ends: Ints
    words: Ints
    doubts: Floats  # one less the arc's posterior
    weights: Floats  # of the arc in its end
    order: Ints  # the arcs by the depth of their origins
    first_arcs: Ints  # of each depth, in `order`
    first_states: Ints

    @classmethod
    def of(cls, origins: Ints, ends: Ints, words: Ints, doubts: Floats, weights: Floats) -> Self:
        depths = state_depths(origins, ends)
        ranks = np.argsort(np.argsort(depths, kind="stable")).astype(np.int32)
        order = np.argsort(ranks[origins], kind="stable").astype(np.int32)
        firsts = (np.cumsum([0, *np.bincount(each)], dtype=np.int32) for each in (depths[origins], depths))
        return cls(ranks[origins], ranks[ends], words, doubts, weights, order, *firsts)

    def steps(self) -> list[tuple[slice, Ints]]:
        """The states of each depth, and the arcs that leave them."""
        bounds = zip(pairwise(self.first_states.tolist()), pairwise(self.first_arcs.tolist()), strict=False)
        return [(slice(*states), self.order[slice(*arcs)]) for states, arcs in bounds]


class GruSweep(torch.autograd.Function):
    """Each arc's state, from each word's input to the cell and the weights of one direction."""

    @classmethod
    def run(cls, *weights: Tensor, route: Route) -> Tensor:
        """`apply`, with types."""
        hidden: Tensor = cls.apply(*weights, route)  # type: ignore[no-untyped-call]
        return hidden

    @staticmethod
    def forward(
        ctx: Any, table: Tensor, by_doubt: Tensor, matrix: Tensor, bias: Tensor, route: Route
    ) -> Tensor:
        state_count, units = route.first_states[-1], matrix.shape[1]
        states, products = torch.zeros(state_count, units), torch.empty(state_count, 3 * units)
        hidden, gates = torch.empty(len(route.words), units), torch.empty(len(route.words), 3, units)
        arrays = [each.detach().numpy() for each in (table, by_doubt, states, products, gates, hidden)]
        for depth, arcs in route.steps():
            torch.addmm(bias, states[depth], matrix.T, out=products[depth])
            _advance(route, arcs, *arrays)
        ctx.route, ctx.word_count = route, len(table)
        ctx.save_for_backward(matrix, states, products, gates)
        return hidden

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor, None]:
        matrix, states, products, gates = ctx.saved_tensors
        d_states, d_products = torch.zeros_like(states), torch.zeros_like(products)
        d_table, d_doubt = torch.zeros(ctx.word_count, len(matrix)), torch.zeros(len(matrix))
        tensors = states, products, gates, slopes[0].contiguous(), d_states, d_products, d_table, d_doubt
        arrays = [each.numpy() for each in tensors]
        for depth, arcs in reversed(ctx.route.steps()):
            _retreat(ctx.route, arcs, *arrays)
            d_states[depth].addmm_(d_products[depth], matrix)
        return d_table, d_doubt, d_products.T @ states, d_products.sum(0), None


@vectorised
def _advance(
    route: Route,
    arcs: Ints,
    table: Floats,
    by_doubt: Floats,
    states: Floats,
    products: Floats,
    gates: Floats,
    hidden: Floats,
) -> None:
    """Computes the arcs' gates and states. Each loop writes to one array, so that it vectorises."""
    units = states.shape[1]
    for arc in arcs:
        state, product, out = states[route.origins[arc]], products[route.origins[arc]], hidden[arc]
        word, doubt, gate = table[route.words[arc]], route.doubts[arc], gates[arc].reshape(-1)
        if route.words[arc]:
            for unit in range(2 * units):
                gate[unit] = sigmoid(word[unit] + doubt * by_doubt[unit] + product[unit])
            for unit in range(units):
                third = np.uint64(2 * units + unit)  # unsigned: no wrap-around test
                total = word[third] + doubt * by_doubt[third] + gate[unit] * product[third]
                out[unit] = TWO * sigmoid(TWO * total) - ONE
            copy(out, gate[2 * units :])
            keep = gate[units:]
            for unit in range(units):
                out[unit] += keep[unit] * (state[unit] - out[unit])
        else:
            copy(state, out)
        add_scaled(states[route.ends[arc]], route.weights[arc], out)


@vectorised
def _retreat(
    route: Route,
    arcs: Ints,
    states: Floats,
    products: Floats,
    gates: Floats,
    d_hidden: Floats,
    d_states: Floats,
    d_products: Floats,
    d_table: Floats,
    d_doubt: Floats,
) -> None:
    """Adds the arcs' part to each gradient. `d_x` is the loss's derivative by `x`."""
    units = states.shape[1]
    d_out, d_input = np.empty(units, np.float32), np.empty(3 * units, np.float32)
    d_reset, d_keep, d_new = d_input[:units], d_input[units : 2 * units], d_input[2 * units :]
    for arc in arcs:
        origin, end, weight = route.origins[arc], route.ends[arc], route.weights[arc]
        for unit in range(units):
            d_out[unit] = d_hidden[arc, unit] + weight * d_states[end, unit]
        if not route.words[arc]:
            add_scaled(d_states[origin], ONE, d_out)
            continue
        reset, keep, new = gates[arc, 0], gates[arc, 1], gates[arc, 2]
        state, d_state = states[origin], d_states[origin]
        product, d_product = products[origin, 2 * units :], d_products[origin, 2 * units :]
        for unit in range(units):
            d_state[unit] += d_out[unit] * keep[unit]
        for unit in range(units):
            d_keep[unit] = d_out[unit] * (state[unit] - new[unit]) * keep[unit] * (ONE - keep[unit])
        for unit in range(units):
            d_new[unit] = d_out[unit] * (ONE - keep[unit]) * (ONE - new[unit] * new[unit])
        for unit in range(units):
            d_reset[unit] = d_new[unit] * product[unit] * reset[unit] * (ONE - reset[unit])
        for unit in range(units):
            d_product[unit] += d_new[unit] * reset[unit]
        add_scaled(d_products[origin, : 2 * units], ONE, d_input)
        add_scaled(d_table[route.words[arc]], ONE, d_input)
        add_scaled(d_doubt, route.doubts[arc], d_input)
