"""Searches a batch of lattices in one compiled call, and retraces each alignment word by word."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Ints, Records, compiled, joined
from slu_stream.intent.grammar.beam_search import (
    FINAL,
    NONE,
    RETURN,
    Graph,
    Limits,
    Prices,
    beam_search,
    new_space,
)
from slu_stream.intent.grammar.phone_lattice import PhoneLattice
from slu_stream.words.phones import sound_costs

_STRAY_PHONE = 3.0  # about the cost of an added phone, before scaling


class Terms(NamedTuple):
    """What differs from one lattice's search to the next."""

    scale: float  # as in Prices
    unlisted: float
    bound: float  # on the cost of an alignment
    marks: Doubles


class Alignment(NamedTuple):
    cost: float
    edits: float  # the part of the cost that is for changed phones
    strain: float  # the most by which a run of words costs more than as free text, however well the rest fits
    marks: list[int]
    # For each word of the path:
    arcs: list[int]
    gaps: list[int]  # the number of the gap that took most of its phones, or NONE
    changed: list[float]  # as in hypothesis.Fit
    added: list[float]


def align(
    graph: Graph, lattices: Sequence[PhoneLattice], terms: Sequence[Terms], limits: Limits, margin: float
) -> Iterator[list[Alignment]]:
    """For each lattice, the alignments within `margin` of its best, cheapest first."""
    sizes = np.array([(len(each.arcs), len(each.sounds)) for each in lattices])
    heard, sounds = joined([each.arcs for each in lattices]), joined([each.sounds for each in lattices])
    numbers, priors = np.array([each[:3] for each in terms]), np.array([each.marks for each in terms])
    counts, heads, marks, words, fits = _align(
        graph, sizes, heard, sounds, sound_costs(), numbers, priors, limits, margin
    )
    (arcs, gaps), (changed, added), all_marks = words.T.tolist(), fits.T.tolist(), marks.tolist()
    found, mark, word = [], 0, 0
    for cost, edits, strain, marks_end, words_end in heads.tolist():
        own = slice(word, word := int(words_end))
        own_marks = all_marks[mark : (mark := int(marks_end))]
        found.append(
            Alignment(cost, edits, strain, own_marks, arcs[own], gaps[own], changed[own], added[own])
        )
    return (found[end - count : end] for count, end in zip(counts, accumulate(counts), strict=True))


@compiled
def _align(
    graph: Graph,
    sizes: Ints,
    heard: Records,
    sounds: Ints,
    edit_costs: Doubles,
    terms: Doubles,
    priors: Doubles,
    limits: Limits,
    margin: float,
) -> tuple[list[int], Doubles, Ints, Ints, Doubles]:
    space, counts = new_space(limits), [0] * len(terms)
    heads, marks, words, fits = [0.0][:0], [0][:0], [0][:0], [0.0][:0]
    for row in range(len(counts)):
        own, heard = heard[: sizes[row, 0]], heard[sizes[row, 0] :]
        own_sounds, sounds = sounds[: sizes[row, 1]], sounds[sizes[row, 1] :]
        prices, bound = Prices(edit_costs, terms[row, 0], terms[row, 1], priors[row]), terms[row, 2]
        begin, end = beam_search(graph, own, own_sounds, prices, bound, limits, space)
        for last in range(begin, end):
            cost = space.kept[last].cost
            if space.kept[last].state == FINAL and cost <= bound:
                steps = _steps(space.kept, last)
                edits, strain = _retrace(graph.arcs, own, steps, prices.scale, marks, words, fits)
                for number in (cost, edits, strain, float(len(marks)), len(words) / 2):
                    heads.append(number)
                bound, counts[row] = min(bound, cost + margin), counts[row] + 1
    return (
        counts,
        np.array(heads).reshape(-1, 5),
        np.array(marks, np.int32),
        np.array(words, np.int32).reshape(-1, 2),
        np.array(fits).reshape(-1, 2),
    )


@compiled
def _steps(kept: Records, last: int) -> Records:
    """The tokens that led to one, in order."""
    count, index = 0, last
    while kept[index].before != NONE:
        count, index = count + 1, kept[index].before
    steps = np.empty(count, kept.dtype)
    for place in range(count - 1, -1, -1):
        steps[place] = kept[last]
        last = kept[last].before
    return steps


@compiled
def _retrace(
    arcs: Records,
    heard: Records,
    steps: Records,
    scale: float,
    marks: list[int],
    words: list[int],
    fits: list[float],
) -> tuple[float, float]:
    """Appends to the three lists, and returns the alignment's edits and strain."""
    votes = np.zeros(len(steps) + 1, np.int64)  # by gap, for the word in hand; the last is for NONE
    word, owner, gap, ended, added = NONE, NONE, NONE, 0, 0
    edits = changed = run = strain = 0.0
    for step in steps:
        if step.arc != NONE and arcs[step.arc].call != NONE:
            gap = ended
        if step.taken >= 0:
            strain, word = max(strain, run), step.taken
            run = max(run, 0.0) - heard[word].free_cost + heard[word].cost
            votes[NONE] = votes[gap] = 0
            owner, changed, added = NONE, 0.0, 0
            for _ in range(2):
                words.append(word)
                fits.append(0.0)
        edits, run = edits + step.edit, run + step.edit
        if step.taken != NONE:
            changed, added = changed + step.edit, added + (step.arc == NONE)
            if step.arc != NONE:
                votes[gap] += 1
                if (votes[gap], gap) >= (votes[owner], owner):
                    owner = gap
            length = max(heard[word].length, 1)
            words[-1], fits[-1] = owner, added / length
            fits[-2] = min(changed / (scale * _STRAY_PHONE * length), 1.0)
        if step.arc != NONE and arcs[step.arc].olabel:
            marks.append(arcs[step.arc].olabel)
            if arcs[step.arc].target == RETURN:
                gap, ended = NONE, ended + 1
    return edits, max(strain, run)
