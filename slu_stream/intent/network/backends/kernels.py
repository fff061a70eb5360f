"""The compiled loops of the CPU backend. network.py is the definition that they follow.

A state's recurrent product is computed once, however many arcs leave it. What remains for each arc
is element-wise. No loop calls BLAS, whose threads would spin while the daemon is idle.
"""

import numpy as np

from slu_stream.arrays import Doubles, Floats, vectorised
from slu_stream.intent.network.batch import Batch
from slu_stream.lattice.structure import link_arcs

Single = np.float32
_ONE, _TWO = Single(1), Single(2)


@vectorised
def _exp(x: Single) -> Single:
    """exp(x / 64) by its series, squared six times. Unlike libm's exp, this vectorises."""
    y = min(max(x, Single(-20)), Single(20)) * Single(1 / 64)
    y = _ONE + y * (_ONE + y * (Single(1 / 2) + y * (Single(1 / 6) + y * Single(1 / 24))))
    y *= y
    y *= y
    y *= y
    y *= y
    y *= y
    return y * y


@vectorised
def _sigmoid(x: Single) -> Single:
    return _ONE / (_ONE + _exp(-x))


@vectorised
def _copy(vector: Floats, out: Floats) -> None:
    """Slice assignment would take seconds to compile."""
    for unit in range(len(out)):
        out[unit] = vector[unit]


@vectorised
def _multiply(vector: Floats, matrix: Floats, bias: Floats, out: Floats) -> None:
    """out = vector @ matrix + bias, four rows at a time so that `out` is stored less often."""
    _copy(bias, out)
    whole = len(vector) // 4 * 4
    for row in range(0, whole, 4):
        a, b, c, d = vector[row], vector[row + 1], vector[row + 2], vector[row + 3]
        for column in range(len(out)):
            out[column] += (
                a * matrix[row, column]
                + b * matrix[row + 1, column]
                + c * matrix[row + 2, column]
                + d * matrix[row + 3, column]
            )
    for row in range(whole, len(vector)):
        _add_scaled(out, vector[row], matrix[row])


@vectorised
def affine(rows: Floats, matrix: Floats, bias: Floats) -> Floats:
    out = np.empty((len(rows), len(bias)), np.float32)
    for row in range(len(rows)):
        _multiply(rows[row], matrix, bias, out[row])
    return out


@vectorised
def _add_scaled(total: Floats, scale: Single, vector: Floats) -> None:
    for unit in range(len(total)):
        total[unit] += scale * vector[unit]


@vectorised
def _gru_cell(
    word: Floats, doubt: Single, by_doubt: Floats, product: Floats, state: Floats, out: Floats
) -> None:
    units = len(state)
    for unit in range(units):
        second, third = np.uint64(units + unit), np.uint64(2 * units + unit)  # unsigned: no wrap-around test
        reset = _sigmoid(word[unit] + doubt * by_doubt[unit] + product[unit])
        keep = _sigmoid(word[second] + doubt * by_doubt[second] + product[second])
        new = _TWO * _sigmoid(_TWO * (word[third] + doubt * by_doubt[third] + reset * product[third])) - _ONE
        out[unit] = new + keep * (state[unit] - new)


@vectorised
def _multiply_two(first: Floats, second: Floats, matrix: Floats, bias: Floats, out: Floats) -> None:
    """Two products for little more than the price of one, since reading the matrix is what takes time."""
    upper, lower = out[0], out[1]
    _copy(bias, upper)
    _copy(bias, lower)
    whole = len(first) // 4 * 4
    for row in range(0, whole, 4):
        a, b, c, d = first[row], first[row + 1], first[row + 2], first[row + 3]
        e, f, g, h = second[row], second[row + 1], second[row + 2], second[row + 3]
        for column in range(len(bias)):
            w, x = matrix[row, column], matrix[row + 1, column]
            y, z = matrix[row + 2, column], matrix[row + 3, column]
            upper[column] += a * w + b * x + c * y + d * z
            lower[column] += e * w + f * x + g * y + h * z
    for row in range(whole, len(first)):
        _add_scaled(upper, first[row], matrix[row])
        _add_scaled(lower, second[row], matrix[row])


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
                _multiply_two(states[pair[0]], states[pair[1]], recurrent[way], biases[way], products)
            else:
                _multiply(states[pair[0]], recurrent[way], biases[way], products[0])
            for side in range(taken):
                state, arc = states[pair[side]], first_out[pair[side]]
                while arc >= 0:
                    out, end = arcs[arc, way * units : (way + 1) * units], ends[arc]
                    if batch.words[arc]:
                        word = table[batch.words[arc], way * 3 * units : (way + 1) * 3 * units]
                        doubt = _ONE - np.exp(batch.log_posteriors[arc])
                        _gru_cell(word, doubt, by_doubt[way], products[side], state, out)
                    else:
                        _copy(state, out)
                    _add_scaled(states[end], shares[way, arc], out)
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
                peaks[unit] += posterior * _exp(sharpness * arcs[arc, unit])
            if batch.words[arc]:
                weight = np.exp(min(max(salience, Single(-60)), Single(60)))
                total += weight
                _add_scaled(attended, weight, arcs[arc])
        for unit in range(width):
            attended[unit] /= total
            peaks[unit] = np.log(peaks[unit]) / sharpness - Single(0.5)
    return summaries


@vectorised
def score_tags(arcs: Floats, tags: Floats, biases: Floats, trust: Single, log_leaving: Floats) -> Doubles:
    scores = np.empty((len(arcs), len(tags)))
    for arc in range(len(arcs)):
        for tag in range(len(tags)):
            score = biases[tag] + trust * log_leaving[arc]
            for unit in range(arcs.shape[1]):
                score += arcs[arc, unit] * tags[tag, unit]
            scores[arc, tag] = score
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
            _multiply(states[source], recurrent, no_bias, product)
        if word == 0:
            _add_scaled(arcs[arc], _ONE, states[source])
        else:
            for unit in range(units):
                arcs[arc, unit] = _sigmoid(table[word, unit] + product[unit])
        _add_scaled(states[batch.targets[arc]], shares[arc], arcs[arc])
    return arcs, states[batch.targets[batch.first_arc[1:] - 1]]
