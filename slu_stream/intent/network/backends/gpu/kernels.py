"""The two-way GRU in Triton. network.py is the definition that it follows, and plan.py what it reads.

Triton does not order one thread's store before another thread's load, and which thread holds which element
is the compiler's choice. So a barrier stands between any two uses of an address of which one is a store.
Loops with run-time bounds are `while` loops: the compiler fetches ahead in `for` loops, and the
interpreter cannot run them under NumPy 2.4.
"""

import triton
import triton.language as tl

from slu_stream.intent.network import batch
from slu_stream.intent.network.backends.gpu import plan as layout

WARPS = 4

_STATE_CELLS, _ARC_CELLS = tl.constexpr(layout.STATE_CELLS), tl.constexpr(layout.ARC_CELLS)
_LISTED, _WORD, _WEIGHT = tl.constexpr(layout.LISTED), tl.constexpr(layout.WORD), tl.constexpr(layout.WEIGHT)
_LOG_POSTERIOR, _LOG_LEAVING = tl.constexpr(layout.LOG_POSTERIOR), tl.constexpr(layout.LOG_LEAVING)
_SHARPNESS = tl.constexpr(batch.PEAK_SHARPNESS)
_ROWS = tl.constexpr(4)  # arcs, or rows of a matrix, taken together: a row for each warp
_TILE = tl.constexpr(16)  # the side of a matrix product

# Triton would otherwise compile again, in the middle of serving, whenever one is 1 or a multiple of 16.
_OFFSETS = ["states_at", "arcs_at"]


@triton.jit
def _real(cells, present):
    return tl.load(cells, present, 0).to(tl.float32, bitcast=True)


@triton.jit
def _row(values, size: tl.constexpr, block: tl.constexpr):
    """A vector in every row of a tile. Loaded so, it is spread over the threads as other tiles are."""
    column = tl.broadcast_to(tl.arange(0, block)[None, :], (_ROWS, block))
    return tl.load(values + column, column < size, 0.0)


@triton.jit
def _pool(bounds, arcs, listing, way, hidden, units: tl.constexpr, block: tl.constexpr):
    """A state: the weighted sum of the arcs that end in it. The first state has none, and is zero."""
    unit = tl.arange(0, block)[None, :]
    total = tl.zeros((_ROWS, block), tl.float32)
    at, end = tl.load(bounds + listing), tl.load(bounds + _STATE_CELLS + listing)
    while at < end:
        places = at + tl.arange(0, _ROWS)[:, None]
        present = places < end
        arc = tl.load(arcs + places * _ARC_CELLS + _LISTED + listing, present, 0)
        weight = _real(arcs + arc * _ARC_CELLS + _WEIGHT + way, present)
        total += weight * tl.load(hidden + arc * (2 * units) + unit, present & (unit < units), 0.0)
        at += _ROWS
    return tl.sum(total, 0)


@triton.jit
def _multiply(state, matrix, biases, units: tl.constexpr, block: tl.constexpr):
    """The recurrent product for each gate. The matrix is too large for registers and streams from cache."""
    unit = tl.arange(0, block)[None, :]
    reset = tl.zeros((_ROWS, block), tl.float32)
    keep = tl.zeros((_ROWS, block), tl.float32)
    new = tl.zeros((_ROWS, block), tl.float32)
    for first in tl.range(0, units, _ROWS, loop_unroll_factor=4):
        row = first + tl.arange(0, _ROWS)[:, None]
        factor = tl.load(state + row, row < units, 0.0)
        cells, inside = matrix + row * (3 * units) + unit, (row < units) & (unit < units)
        reset += factor * tl.load(cells, inside, 0.0)
        keep += factor * tl.load(cells + units, inside, 0.0)
        new += factor * tl.load(cells + 2 * units, inside, 0.0)
    return (
        tl.sum(reset, 0)[None, :] + _row(biases, units, block),
        tl.sum(keep, 0)[None, :] + _row(biases + units, units, block),
        tl.sum(new, 0)[None, :] + _row(biases + 2 * units, units, block),
    )


@triton.jit(do_not_specialize=_OFFSETS)
def sweep(
    plan,
    states_at,
    arcs_at,
    table,  # [words, 2, 3 * units]: each word's input to the cell
    by_doubt,  # [2, 3 * units]
    recurrent,  # [2, units, 3 * units]
    biases,  # [2, 3 * units]
    scratch,  # [lattices, 2, block]: the state in hand, which Triton can cut into rows only through memory
    hidden,  # out, [arcs, 2, units]
    units: tl.constexpr,
    block: tl.constexpr,  # a power of two, at least `units`
):
    """Program (i, 0) sweeps lattice i forwards, and program (i, 1) backwards."""
    lattice, way = tl.program_id(0), tl.program_id(1)
    arcs, unit = plan + arcs_at, tl.arange(0, block)[None, :]
    table += way * (3 * units)
    by_doubt += way * (3 * units)
    biases += way * (3 * units)
    recurrent += way * (3 * units * units)
    scratch += (2 * lattice + way) * block
    hidden += way * units
    reset_doubt, keep_doubt = _row(by_doubt, units, block), _row(by_doubt + units, units, block)
    new_doubt = _row(by_doubt + 2 * units, units, block)

    state, last = tl.load(plan + lattice + way) - way, tl.load(plan + lattice + 1 - way) - 1 + way
    while state != last:
        bounds = plan + states_at + state * _STATE_CELLS
        previous = _pool(bounds, arcs, 1 - way, way, hidden, units, block)
        tl.store(scratch + tl.arange(0, block), previous)
        tl.debug_barrier()
        for_reset, for_keep, for_new = _multiply(scratch, recurrent, biases, units, block)

        at, end = tl.load(bounds + way), tl.load(bounds + _STATE_CELLS + way)
        while at < end:
            places = at + tl.arange(0, _ROWS)[:, None]
            present = places < end
            inside = present & (unit < units)
            arc = tl.load(arcs + places * _ARC_CELLS + _LISTED + way, present, 0)
            word = tl.load(arcs + arc * _ARC_CELLS + _WORD, present, 0)
            doubt = 1 - tl.exp(_real(arcs + arc * _ARC_CELLS + _LOG_POSTERIOR, present))
            inputs = table + word * (6 * units) + unit
            reset = tl.load(inputs, inside, 0.0) + doubt * reset_doubt
            keep = tl.load(inputs + units, inside, 0.0) + doubt * keep_doubt
            new = tl.load(inputs + 2 * units, inside, 0.0) + doubt * new_doubt
            new = 2 * tl.sigmoid(2 * (new + tl.sigmoid(reset + for_reset) * for_new)) - 1  # tanh
            updated = new + tl.sigmoid(keep + for_keep) * (previous[None, :] - new)
            tl.store(
                hidden + arc * (2 * units) + unit, tl.where(word != 0, updated, previous[None, :]), inside
            )
            at += _ROWS
        tl.debug_barrier()
        state += 1 - 2 * way


@triton.jit
def _summarise(arcs, at, end, hidden, attention, trust, width: tl.constexpr, block: tl.constexpr):
    """The attended mean of a lattice's arcs, and their soft maximum."""
    unit, query = tl.arange(0, block)[None, :], _row(attention, width, block)
    attended = tl.zeros((_ROWS, block), tl.float32)
    peaks = tl.zeros((_ROWS, block), tl.float32)
    total = tl.zeros((_ROWS, 1), tl.float32)
    while at < end:
        arc = at + tl.arange(0, _ROWS)[:, None]
        present = arc < end
        states = tl.load(hidden + arc * width + unit, present & (unit < width), 0.0)
        log_posterior = _real(arcs + arc * _ARC_CELLS + _LOG_POSTERIOR, present)
        spoken = tl.load(arcs + arc * _ARC_CELLS + _WORD, present, 0) != 0
        salience = tl.sum(states * query, 1)[:, None] + trust * log_posterior
        weight = tl.where(spoken, tl.exp(tl.minimum(tl.maximum(salience, -60.0), 60.0)), 0.0)
        attended += weight * states
        total += weight
        peaks += tl.where(present, tl.exp(log_posterior + _SHARPNESS * states), 0.0)
        at += _ROWS
    mean = tl.sum(attended, 0) / (tl.sum(total, 0) + 1e-30)
    return mean[None, :], tl.log(tl.sum(peaks, 0))[None, :] / _SHARPNESS - 0.5


@triton.jit
def _classify(mean, peak, matrix, biases, out, classes, frames, width: tl.constexpr, block: tl.constexpr):
    """Store the class scores, and return the best frame. That is a frame's number even if all are NaN."""
    unit = tl.arange(0, block)[None, :]
    best = tl.full((_ROWS,), float("-inf"), tl.float32)
    chosen = tl.zeros((_ROWS,), tl.int32)
    at = 0
    while at < classes:
        row = at + tl.arange(0, _ROWS)
        cells, inside = matrix + row[:, None] * (2 * width) + unit, (row[:, None] < classes) & (unit < width)
        terms = mean * tl.load(cells, inside, 0.0) + peak * tl.load(cells + width, inside, 0.0)
        scores = tl.sum(terms, 1) + tl.load(biases + row, row < classes, 0.0)
        tl.store(out + row, scores, row < classes)
        better = (scores > best) & (row < frames)
        best, chosen = tl.where(better, scores, best), tl.where(better, row, chosen)
        at += _ROWS
    return tl.max(tl.where(best == tl.max(best, 0), chosen, 0), 0)


@triton.jit
def _score_tags(arcs, at, end, hidden, matrix, biases, trust, out, count, tags, width: tl.constexpr):
    """The first `count` of the `tags` columns of `out`."""
    across, down = tl.arange(0, _TILE)[None, :], tl.arange(0, _TILE)[:, None]
    while at < end:
        arc = at + down
        fit = trust * _real(arcs + arc * _ARC_CELLS + _LOG_LEAVING, arc < end)
        first_tag = 0
        while first_tag < count:
            tag = first_tag + across
            scores = fit + tl.load(biases + tag, tag < count, 0.0)
            for first in range(0, width, _TILE):
                columns, rows = first + across, first + down
                states = tl.load(hidden + arc * width + columns, (arc < end) & (columns < width), 0.0)
                weights = tl.load(matrix + rows * tags + tag, (rows < width) & (tag < count), 0.0)
                scores = tl.dot(states, weights, scores, input_precision="ieee")  # the default is TF32
            tl.store(out + arc * tags + tag, scores, (arc < end) & (tag < count))
            first_tag += _TILE
        at += _TILE


@triton.jit(do_not_specialize=[*_OFFSETS, "classes", "frames", "tags"])
def read_out(
    plan,
    states_at,
    arcs_at,
    hidden,  # [arcs, width]
    attention,  # [width], then the trust of the attention and of the tagger
    class_matrix,  # [classes, 2 * width]
    class_biases,
    tag_matrices,  # [frames, width, tags]
    tag_biases,  # [frames, tags]
    tag_counts,  # [frames]
    results,  # out: [lattices, classes + 1] with the best frame last, then its scores [arcs, tags]
    classes,
    frames,
    tags,
    width: tl.constexpr,
    block: tl.constexpr,  # a power of two, at least `width`
):
    """A program for each lattice. It needs both sweeps, so it follows them in a launch of its own."""
    lattice, states, arcs = tl.program_id(0), plan + states_at, plan + arcs_at
    begin = tl.load(states + tl.load(plan + lattice) * _STATE_CELLS)
    end = tl.load(states + tl.load(plan + lattice + 1) * _STATE_CELLS)
    mean, peak = _summarise(arcs, begin, end, hidden, attention, tl.load(attention + width), width, block)

    out = results + lattice * (classes + 1)
    frame = _classify(mean, peak, class_matrix, class_biases, out, classes, frames, width, block)
    tl.store(out + classes, frame.to(tl.float32))

    out = results + tl.num_programs(0) * (classes + 1)
    matrix, biases = tag_matrices + frame.to(tl.int64) * width * tags, tag_biases + frame * tags
    trust, count = tl.load(attention + width + 1), tl.load(tag_counts + frame)
    _score_tags(arcs, begin, end, hidden, matrix, biases, trust, out, count, tags, width)
