"""The best path and slots of each lattice in a batch, and those slots' rivals, in one compiled call."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Flags, Ints, compiled, joined
from slu_stream.intent.network.crf import likely_spans, viterbi
from slu_stream.intent.network.encoder import Encoding
from slu_stream.intent.network.gazetteer import Gazetteer, Trie, favour, is_listed
from slu_stream.words.languages import Words

_SPAN_FLOOR = 0.003
_MAX_RIVALS = 128  # for one lattice; the floor rises until no more are above it


class FrameSlots(NamedTuple):
    """The slots of all frames, one frame after another."""

    first: Ints  # of each frame
    lists: Ints  # the number of the slot's phrases in the gazetteer
    bonuses: Doubles  # for each word of such a phrase
    closed: Flags


class Tagging(NamedTuple):
    words: Words
    spans: list[list[int]]  # the slot, start and end of each on that path
    rivals: list[tuple[int, Words, float]]  # the slot, words and probability of likely spans on any path


def search_slots(encodings: Sequence[Encoding], gazetteer: Gazetteer, slots: FrameSlots) -> Iterator[Tagging]:
    lattices = [each.lattice for each in encodings]
    words = list(chain.from_iterable([lattice.words for lattice in lattices]))
    found = _search(
        np.array([(len(each.tags), each.frame) for each in encodings]),
        joined([lattice.sources for lattice in lattices]),
        joined([lattice.targets for lattice in lattices]),
        gazetteer.number_words(words),
        joined([each.tags for each in encodings]),
        gazetteer.trie,
        slots,
    )
    heads, arcs, spans, rivals, probabilities = (column.tolist() for column in found)
    spelt, first_span, first_rival = tuple([words[arc] for arc in arcs]), 0, 0
    for start, end, spans_end, rivals_end in heads:
        own = zip(rivals[first_rival:rivals_end], probabilities[first_rival:rivals_end], strict=True)
        others = [(slot, spelt[first:last], probability) for (slot, first, last), probability in own]
        yield Tagging(spelt[start:end], spans[first_span:spans_end], others)
        first_span, first_rival = spans_end, rivals_end


@compiled
def _search(
    sizes: Ints,
    all_sources: Ints,
    all_targets: Ints,
    all_words: Ints,
    all_scores: Doubles,
    trie: Trie,
    frames: FrameSlots,
) -> tuple[Ints, Ints, Ints, Ints, Doubles]:
    """Where each lattice's path, spans and rivals end; the arcs that spell them; the spans; the rivals."""
    heads, (first_slot, all_lists, bonuses, all_closed) = np.empty((len(sizes), 4), np.int32), frames
    arcs, spans, rivals, probabilities = [0][:0], [0][:0], [0][:0], [0.0][:0]
    begin = cell = 0
    for row in range(len(sizes)):
        count, low, high = sizes[row, 0], first_slot[sizes[row, 1]], first_slot[sizes[row, 1] + 1]
        sources, targets = all_sources[begin : begin + count], all_targets[begin : begin + count]
        words, lists, closed = all_words[begin : begin + count], all_lists[low:high], all_closed[low:high]
        scores = all_scores[cell : cell + count * (2 * len(lists) + 1)].reshape(count, -1)
        if len(lists):
            favour(trie, sources, targets, words, lists, bonuses[low:high], scores)

        start, first_span, spoken = len(arcs), len(spans), words != 0
        _read_path(viterbi(sources, targets, spoken, scores), spoken, begin, arcs, spans)
        end = len(arcs)

        if len(spans) > first_span or closed.any():
            slots, shares, runs, run_ends = _likeliest_spans(sources, targets, spoken, scores)
            for span in range(min(len(slots), _MAX_RIVALS)):
                slot, run = slots[span], runs[run_ends[span - 1] if span else 0 : run_ends[span]]
                # Other words in an open slot are another value, and no more need be known of them.
                is_wanted = closed[slot] or is_listed(trie, words, run, lists[slot])
                for own in range(first_span, len(spans), 3):
                    if not is_wanted and spans[own] == slot and spans[own + 2] - spans[own + 1] == len(run):
                        is_wanted = True
                        for place in range(len(run)):
                            is_wanted &= all_words[arcs[start + spans[own + 1] + place]] == words[run[place]]
                if is_wanted:
                    for number in (slot + 0, len(arcs), len(arcs) + len(run)):
                        rivals.append(number)
                    probabilities.append(shares[span])
                    for arc in run:
                        arcs.append(begin + arc)
        heads[row, 0], heads[row, 1], heads[row, 2], heads[row, 3] = (
            start,
            end,
            len(spans) // 3,
            len(rivals) // 3,
        )
        begin, cell = begin + count, cell + scores.size
    return (
        heads,
        np.array(arcs, np.int32),
        np.array(spans, np.int32).reshape(-1, 3),
        np.array(rivals, np.int32).reshape(-1, 3),
        np.array(probabilities),
    )


@compiled
def _read_path(path: tuple[Ints, Ints], spoken: Flags, begin: int, arcs: list[int], spans: list[int]) -> None:
    """Appends its spoken arcs, as numbered from `begin`, and three numbers for each span."""
    start = len(arcs)
    for step in range(len(path[0])):
        arc, tag = path[0][step], path[1][step]
        if spoken[arc]:
            if tag % 2:
                for number in (tag // 2, len(arcs) - start, len(arcs) - start):
                    spans.append(number)
            if tag:
                spans[-1] += 1
            arcs.append(begin + arc)


@compiled
def _likeliest_spans(
    sources: Ints, targets: Ints, spoken: Flags, scores: Doubles
) -> tuple[Ints, Doubles, Ints, Ints]:
    floor = _SPAN_FLOOR
    while True:
        found = likely_spans(sources, targets, spoken, scores, floor)
        if len(found[0]) <= _MAX_RIVALS or floor > 0.1:
            return found
        floor *= 4
