"""Slot tags for a training lattice, carried over from its transcript."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from slu_stream.arrays import Doubles, Ints, compiled
from slu_stream.intent.network.crf import OUTSIDE, begin_tag
from slu_stream.lattice import Lattice

OFF_PATH = -1
_NONE = -1
_TIE_BREAK = 1e-4  # so small that a path's cost decides only between equal numbers of edits


def tag_arcs(lattice: Lattice, words: Sequence[str], spans: Sequence[tuple[int, int, int]]) -> Ints:
    """Tags along the path closest to `words`, and OFF_PATH elsewhere. A span is slot, start, end.

    Misheard words keep the tag of what was said, so that a value can still be matched by its sound.
    """
    span_at: list[int | None] = [None] * len(words)
    for index, (_, start, end) in enumerate(spans):
        span_at[start:end] = [index] * (end - start)

    tags = np.full(len(lattice), OFF_PATH, np.int32)
    steps = []
    for arc, position in closest_path(lattice, words):
        if arc != _NONE:
            tags[arc] = OUTSIDE
        if arc == _NONE or lattice.words[arc]:
            steps.append((arc, position))

    def is_right(step: tuple[int, int]) -> bool:
        return _NONE not in step and lattice.words[step[0]] == words[step[1]]

    open_span, said = None, 0
    for _, group in groupby(steps, is_right):
        run = list(group)
        positions = [position for _, position in run if position != _NONE]
        # Extra words belong to a slot if they stand inside it, or among errors that all fall within it.
        touched = {span_at[position] for position in positions}
        for arc, position in run:
            if position != _NONE:
                span, said = span_at[position], position + 1
            elif open_span is not None and said < spans[open_span][2]:
                span = open_span
            else:
                span = next(iter(touched)) if len(touched) == 1 else None
            if arc != _NONE:
                tags[arc] = OUTSIDE if span is None else begin_tag(spans[span][0]) + (span == open_span)
                open_span = span
    return tags


def closest_path(lattice: Lattice, words: Sequence[str]) -> list[tuple[int, int]]:
    """The path with the fewest word errors, as (arc, word position) pairs with -1 for a missing side."""
    numbers = {word: number for number, word in enumerate(words, 1)} | {"": 0}
    labels = np.array([numbers.get(word, -1) for word in lattice.words], np.int32)
    said = np.array([numbers[word] for word in words], np.int32)
    return _align(lattice.sources, lattice.targets, labels, lattice.costs, said)[::-1]


@compiled
def _align(sources: Ints, targets: Ints, labels: Ints, costs: Doubles, said: Ints) -> list[tuple[int, int]]:
    errors = np.full((targets[-1] + 1, len(said) + 1), np.inf)
    errors[0] = np.arange(len(said) + 1)
    came = np.full((len(errors), len(said) + 1, 2), _NONE)  # by which arc, past which word
    came[0, :, 1] = np.arange(len(said) + 1) - 1
    for arc in range(len(sources)):
        source, target, cost = sources[arc], targets[arc], _TIE_BREAK * costs[arc]
        for done in range(len(said) + 1):
            total, by, past = errors[source, done] + cost + (labels[arc] != 0), arc, _NONE
            if done and labels[arc]:
                paired = errors[source, done - 1] + cost + (labels[arc] != said[done - 1])
                if paired <= total:
                    total, past = paired, done - 1
            if done and errors[target, done - 1] + 1 < total:
                total, by, past = errors[target, done - 1] + 1, _NONE, done - 1
            if total < errors[target, done]:
                errors[target, done], came[target, done, 0], came[target, done, 1] = total, by, past

    steps = []
    state, done = len(errors) - 1, len(said)
    while state or done:
        by, past = came[state, done, 0], came[state, done, 1]
        steps.append((by, past))
        state, done = state if by == _NONE else sources[by], done - (past != _NONE)
    return steps
