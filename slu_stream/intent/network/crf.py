"""A conditional random field over a lattice: one distribution over paths and their slot tags.

`scores[arc, tag]` is a log weight. Tag 0 is "outside"; slot j, counted from 1, begins with tag
2j - 1 and continues with tag 2j. An epsilon arc takes tag 0 and leaves an open slot open. The
tables below have a column for each slot that may be open at a state, and column 0 for none.
"""

import math

import numpy as np

from slu_stream.arrays import Doubles, Flags, Ints, compiled

OUTSIDE = 0
_NEGLIGIBLE = 12.0  # nats: a weight so far below another adds six millionths to it


def begin_tag(slot: int) -> int:
    """The first tag of a slot counted from 0. The next tag continues it."""
    return 2 * slot + 1


@compiled
def viterbi(sources: Ints, targets: Ints, spoken: Flags, scores: Doubles) -> tuple[Ints, Ints]:
    """The arcs of the heaviest tagged path, and the tag of each."""
    columns = scores.shape[1] // 2 + 1
    best = np.full((targets[-1] + 1, columns), -np.inf)
    best[0, 0] = 0.0
    came = np.zeros((len(best), columns, 3), np.int32)  # by which arc, with which tag, from which column
    for arc in range(len(sources)):
        source, target = sources[arc], targets[arc]
        freest = np.argmax(best[source])
        for column in range(columns):
            if not spoken[arc]:
                before, tag = column, OUTSIDE
            elif column == 0:
                before, tag = int(freest), OUTSIDE
            elif best[source, column] + scores[arc, 2 * column] > (
                best[source, freest] + scores[arc, 2 * column - 1]
            ):
                before, tag = column, 2 * column
            else:
                before, tag = int(freest), 2 * column - 1
            if best[source, before] + scores[arc, tag] > best[target, column]:
                best[target, column] = best[source, before] + scores[arc, tag]
                came[target, column, 0], came[target, column, 1], came[target, column, 2] = arc, tag, before

    arcs, tags = np.empty(len(best), np.int32), np.empty(len(best), np.int32)
    state, column, first = len(best) - 1, int(np.argmax(best[-1])), len(best)
    while state:
        first -= 1
        arcs[first], tags[first], column = (
            came[state, column, 0],
            came[state, column, 1],
            came[state, column, 2],
        )
        state = sources[arcs[first]]
    return arcs[first:], tags[first:]


@compiled
def _sum_forward(sources: Ints, targets: Ints, spoken: Flags, scores: Doubles) -> tuple[Doubles, Doubles]:
    """The log weight of all ways to each state: by open slot, and in total."""
    columns = scores.shape[1] // 2 + 1
    before = np.full((targets[-1] + 1, columns), -np.inf)
    before[0, 0] = 0.0
    total = np.empty(len(before))
    summed = -1
    for arc in range(len(sources)):
        source, target = sources[arc], targets[arc]
        if source != summed:
            total[source], summed = _log_sum(before[source]), source
        for column in range(columns):
            if not spoken[arc]:
                way = before[source, column] + scores[arc, OUTSIDE]
            elif column == 0:
                way = total[source] + scores[arc, OUTSIDE]
            else:
                begun = total[source] + scores[arc, 2 * column - 1]
                way = _log_add(begun, before[source, column] + scores[arc, 2 * column])
            before[target, column] = _log_add(before[target, column], way)
    total[-1] = _log_sum(before[-1])
    return before, total


@compiled
def _sum_backward(sources: Ints, targets: Ints, spoken: Flags, scores: Doubles) -> Doubles:
    """The log weight of all ways from each state to the end, by open slot."""
    columns = scores.shape[1] // 2 + 1
    after = np.full((targets[-1] + 1, columns), -np.inf)
    after[-1] = 0.0
    for arc in range(len(sources) - 1, -1, -1):
        source, target = sources[arc], targets[arc]
        afresh = scores[arc, OUTSIDE] + after[target, 0]
        for column in range(1, columns if spoken[arc] else 0):
            afresh = _log_add(afresh, scores[arc, 2 * column - 1] + after[target, column])
        for column in range(columns):
            if not spoken[arc]:
                way = scores[arc, OUTSIDE] + after[target, column]
            elif column == 0:
                way = afresh
            else:
                way = _log_add(afresh, scores[arc, 2 * column] + after[target, column])
            after[source, column] = _log_add(after[source, column], way)
    return after


@compiled
def _log_add(a: float, b: float) -> float:
    """Most tags are far too unlikely to change a sum, and skipping them saves most of the time."""
    high, low = max(a, b), min(a, b)
    return high + math.log1p(math.exp(low - high)) if low > high - _NEGLIGIBLE else high


@compiled
def _log_sum(logs: Doubles) -> float:
    total = -math.inf
    for log in logs:
        total = _log_add(total, log)
    return total


@compiled
def tag_marginals(sources: Ints, targets: Ints, spoken: Flags, scores: Doubles) -> tuple[Doubles, float]:
    """The probability of each arc with each tag, and the log weight of all tagged paths."""
    before, total = _sum_forward(sources, targets, spoken, scores)
    after = _sum_backward(sources, targets, spoken, scores) - total[-1]
    marginals = np.zeros(scores.shape)
    for arc in range(len(sources)):
        source, target = sources[arc], targets[arc]
        if not spoken[arc]:
            marginals[arc, OUTSIDE] = np.exp(before[source] + scores[arc, OUTSIDE] + after[target]).sum()
            continue
        for tag in range(scores.shape[1]):
            column = (tag + 1) // 2
            arriving = before[source, column] if tag and tag % 2 == 0 else total[source]
            marginals[arc, tag] = np.exp(arriving + scores[arc, tag] + after[target, column])
    return marginals, total[-1]


@compiled
def likely_spans(
    sources: Ints, targets: Ints, spoken: Flags, scores: Doubles, floor: float
) -> tuple[Ints, Doubles, Ints, Ints]:
    """Every run of arcs that is one whole slot with a probability above `floor`.

    Gives each span's slot (counted from 0) and probability, the spoken arcs of all spans one after
    another, and where each span ends among those.
    """
    _, total = _sum_forward(sources, targets, spoken, scores)
    after = _sum_backward(sources, targets, spoken, scores)
    first_arc = np.full(len(total) + 1, len(sources))
    for arc in range(len(sources) - 1, -1, -1):
        first_arc[sources[arc]] = arc
    least = total[-1] + math.log(floor)
    slots, probabilities, arcs, ends = [0][:0], [0.0][:0], [0][:0], [0][:0]
    run = np.empty(len(total), np.int64)
    for column in range(1, after.shape[1]):
        stack = [(0, 0, 0.0)][:0]
        for arc in range(len(sources)):
            if spoken[arc]:
                stack.append((arc, 0, total[sources[arc]] + scores[arc, 2 * column - 1]))
        while stack:
            arc, length, weight = stack.pop()
            state = targets[arc]
            if weight + after[state, column] <= least:  # no span that starts so can be likelier
                continue
            run[length] = arc
            length += spoken[arc]
            if spoken[arc] and weight + after[state, 0] > least:
                arcs.extend(run[:length])
                slots.append(column - 1)
                probabilities.append(math.exp(weight + after[state, 0] - total[-1]))
                ends.append(len(arcs))
            for onward in range(first_arc[state], first_arc[state + 1]):
                stack.append((onward, length, weight + scores[onward, 2 * column * spoken[onward]]))
    return (
        np.array(slots, np.int32),
        np.array(probabilities),
        np.array(arcs, np.int32),
        np.array(ends, np.int32),
    )
