"""The compiled loops of the CPU backend. rnn.py is the definition that they follow.

A state's recurrent product is computed once, however many arcs leave it. What remains for each arc
is element-wise.
"""

import numpy as np

from slu_stream.arrays import Doubles, Floats, Ints, vectorised
from slu_stream.intent.layers import ONE, TWO, Single, add_scaled, copy, exp, multiply, multiply_two, sigmoid
from slu_stream.intent.network.batch import Batch
from slu_stream.lattice.structure import link_arcs


@vectorised
def _gru_cell(
    word: Floats, doubt: Single, by_doubt: Floats, product: Floats, state: Floats, out: Floats
) -> None:
    units = len(state)
    for unit in range(units):
        second, third = np.uint64(units + unit), np.uint64(2 * units + unit)  # unsigned: no wrap-around test
        reset = sigmoid(word[unit] + doubt * by_doubt[unit] + product[unit])
        keep = sigmoid(word[second] + doubt * by_doubt[second] + product[second])
        new = TWO * sigmoid(TWO * (word[third] + doubt * by_doubt[third] + reset * product[third])) - ONE
        out[unit] = new + keep * (state[unit] - new)


@vectorised
def sweep_gru(
    batch: Batch, shares: Floats, table: Floats, by_doubt: Floats, recurrent: Floats, biases: Floats
) -> Floats:
    """Each arc's forward state, followed by its backward state."""
    units, state_count = recurrent.shape[1], batch.targets[-1] + 1
    arcs = np.empty((len(batch.words), 2 * units), np.float32)
    products = np.empty((2, 3 * units), np.float32)
    for way in range(2):
        origins, ends = (batch.targets, batch.sources) if way else (batch.sources, batch.targets)
        first_out, next_out, waiting, ready, top = link_arcs(origins, ends, state_count)
        states = np.zeros((state_count, units), np.float32)
        while top:  # any two states whose arcs are all in can go together, of one lattice or of two
            pair, taken = (ready[top - 1], ready[max(top - 2, 0)]), min(top, 2)
            top -= taken
            if taken == 2:
                multiply_two(states[pair[0]], states[pair[1]], recurrent[way], biases[way], products)
            else:
                multiply(states[pair[0]], recurrent[way], biases[way], products[0])
            for side in range(taken):
                state, arc = states[pair[side]], first_out[pair[side]]
                while arc >= 0:
                    out, end = arcs[arc, way * units : (way + 1) * units], ends[arc]
                    if batch.words[arc]:
                        word = table[batch.words[arc], way * 3 * units : (way + 1) * 3 * units]
                        doubt = ONE - np.exp(batch.log_posteriors[arc])
                        _gru_cell(word, doubt, by_doubt[way], products[side], state, out)
                    else:
                        copy(state, out)
                    add_scaled(states[end], shares[way, arc], out)
                    waiting[end] -= 1
                    if waiting[end] == 0 and first_out[end] >= 0:
                        ready[top], top = end, top + 1
                    arc = next_out[arc]
    return arcs


@vectorised
def summarise(batch: Batch, arcs: Floats, attention: Floats, trust: Single, sharpness: Single) -> Floats:
    """For each lattice, the attended mean of its arcs, followed by their soft maximum."""
    width = arcs.shape[1]
    summaries = np.zeros((len(batch.first_arc) - 1, 2 * width), np.float32)
    for lattice in range(len(summaries)):
        attended, peaks = summaries[lattice, :width], summaries[lattice, width:]
        total = Single(1e-30)
        for arc in range(batch.first_arc[lattice], batch.first_arc[lattice + 1]):
            posterior, salience = np.exp(batch.log_posteriors[arc]), trust * batch.log_posteriors[arc]
            for unit in range(width):
                salience += attention[unit] * arcs[arc, unit]
                peaks[unit] += posterior * exp(sharpness * arcs[arc, unit])
            if batch.words[arc]:
                weight = np.exp(min(max(salience, Single(-60)), Single(60)))
                total += weight
                add_scaled(attended, weight, arcs[arc])
        for unit in range(width):
            attended[unit] /= total
            peaks[unit] = np.log(peaks[unit]) / sharpness - Single(0.5)
    return summaries


@vectorised
def score_tags(
    wanted: Ints,
    first_arc: Ints,
    arcs: Floats,
    log_leaving: Floats,
    first_tag: Ints,
    tags: Floats,
    biases: Floats,
    trust: Single,
) -> Doubles:
    """For each wanted lattice and frame in turn, each arc's score for each tag."""
    cells = 0
    for row, frame in wanted:
        cells += (first_arc[row + 1] - first_arc[row]) * (first_tag[frame + 1] - first_tag[frame])
    scores, cell = np.empty(cells), 0
    for row, frame in wanted:
        for arc in range(first_arc[row], first_arc[row + 1]):
            for tag in range(first_tag[frame], first_tag[frame + 1]):
                score = biases[tag] + trust * log_leaving[arc]
                for unit in range(arcs.shape[1]):
                    score += arcs[arc, unit] * tags[tag, unit]
                scores[cell], cell = score, cell + 1
    return scores


@vectorised
def sweep_sigmoid(batch: Batch, shares: Floats, table: Floats, recurrent: Floats) -> tuple[Floats, Floats]:
    """Algorithm 1: each arc's state, and each lattice's final state."""
    units = len(recurrent)
    arcs = np.zeros((len(batch.words), units), np.float32)
    states = np.zeros((batch.targets[-1] + 1, units), np.float32)
    product, no_bias = np.empty(units, np.float32), np.zeros(units, np.float32)
    for arc in range(len(arcs)):
        source, word = batch.sources[arc], batch.words[arc]
        if arc == 0 or source != batch.sources[arc - 1]:
            multiply(states[source], recurrent, no_bias, product)
        if word == 0:
            add_scaled(arcs[arc], ONE, states[source])
        else:
            for unit in range(units):
                arcs[arc, unit] = sigmoid(table[word, unit] + product[unit])
        add_scaled(states[batch.targets[arc]], shares[arc], arcs[arc])
    return arcs, states[batch.targets[batch.first_arc[1:] - 1]]
