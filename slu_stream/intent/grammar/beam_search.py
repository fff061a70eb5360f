"""A beam search for the cheapest alignments of a lattice's sounds with a graph's.

A token is a place in the graph, reached by some sounds of the lattice. Tokens that differ in meaning are
kept apart, so the search also yields the winner's rivals, on which its confidence rests.
"""

import heapq
from typing import NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Flags, Ints, compiled, inlined
from slu_stream.words.phones import NOTHING, OTHER

START, FINAL, RETURN, NONE = 0, 1, -1, -1

# What an arc of the graph takes in, if not the sound with that code: nothing, or a whole word.
SILENT, FREE_WORD, AMOUNT_WORD, UNKNOWN_WORD = 0, -1, -2, -3

_BUCKETS = 1024


class Graph(NamedTuple):
    """Arcs sorted by source. A value list lies in it once, and is entered like a subroutine."""

    first: Ints  # each state's first arc
    ilabels: Ints
    targets: Ints  # RETURN goes back to where the list was entered
    calls: Ints  # the state to return to, or NONE
    olabels: Ints  # what the arc adds to the meaning; 0 for nothing
    costs: Doubles
    strictness: Doubles  # multiplies the cost of missing or mishearing the arc's sound


class PhoneLattice(NamedTuple):
    """A lattice, arc by arc."""

    sources: Ints
    targets: Ints
    costs: Doubles  # none is negative
    words: Ints  # equal for equal words
    is_amount: Flags
    free_costs: Doubles  # for taking the word as it is, whatever its sounds
    text_costs: Doubles  # added to that in a wildcard
    shortfalls: Doubles  # for taking it by its sounds, where rival paths have more of them
    first_sound: Ints
    sounds: Ints


class Limits(NamedTuple):
    bound: float  # on the cost of an alignment
    beam: float  # on its excess over the best at the same sound
    width: int  # tokens at one sound
    rivals: int  # meanings at one place in the graph


# Cost, state, state to return to, hash of the meaning, cost of the last edit, the token before, and arcs of
# the graph and the lattice that led here. The last number is NONE where no sound or word was taken in.
Token = tuple[float, int, int, int, float, int, int, int]


@compiled
def beam_search(
    graph: Graph, heard: PhoneLattice, edit_costs: Doubles, mark_costs: Doubles, limits: Limits
) -> tuple[Doubles, Ints, Ints, Doubles]:
    """The cost of each alignment, best first; where its steps end; all steps, and the cost of edits in each.

    A step is an arc of the graph and one of the lattice, either of which may be NONE. Steps run backwards.
    """
    kept = [(0.0, START, NONE, 0, 0.0, NONE, NONE, NONE)]
    waiting = [kept[:0] for _ in range(heard.targets[-1] + 1)]
    waiting[0].append(kept.pop())
    links, latest = [0][:0], np.full(_BUCKETS, NONE)
    state, begin, end = NONE, 0, 0
    for arc in range(len(heard.sources)):
        if heard.sources[arc] != state:
            state, begin = heard.sources[arc], len(kept)
            _settle(graph, edit_costs, mark_costs, limits, waiting[state], kept, links, latest)
            end = len(kept)
        arrived, cost = waiting[heard.targets[arc]], heard.costs[arc]
        first, last = heard.first_sound[arc], heard.first_sound[arc + 1]
        cost += heard.shortfalls[arc]
        if first == last:
            for index in range(begin, end):
                token = kept[index]
                arrived.append((token[0] + cost, *token[1:4], 0.0, index, NONE, NONE))
            continue
        _take_word(graph, heard, arc, limits.bound, kept, begin, end, arrived)
        low, high = begin, end
        for place in range(first, last):
            onward = arrived if place == last - 1 else kept[:0]
            _take_sound(graph, edit_costs, limits, heard.sounds[place], arc, cost, kept, low, high, onward)
            if place < last - 1:
                low, cost = len(kept), 0.0
                _settle(graph, edit_costs, mark_costs, limits, onward, kept, links, latest)
                high = len(kept)
    begin = len(kept)
    _settle(graph, edit_costs, mark_costs, limits, waiting[-1], kept, links, latest)
    return _trace(kept, begin)


@inlined
def _follow(graph: Graph, token: Token, index: int, arc: int, edit: float, cost: float, taken: int) -> Token:
    state, back = graph.targets[arc] + 0, token[2]  # adding widens a number to the tokens' 64 bits
    if state == RETURN:
        state, back = back, NONE
    elif graph.calls[arc] != NONE:
        back = graph.calls[arc]
    meaning = _mix(token[3], graph.olabels[arc]) if graph.olabels[arc] else token[3]
    return (
        token[0] + graph.costs[arc] + edit + cost,
        state,
        back,
        meaning,
        edit,
        index,
        arc + 0,
        taken,
    )


@inlined
def _mix(meaning: int, part: int) -> int:
    return (meaning ^ (meaning >> 29) ^ part) * 0x2545F4914F6CDD1D


@inlined
def _code(sound: int) -> int:
    return sound if sound < 128 else OTHER


@compiled
def _settle(
    graph: Graph,
    edit_costs: Doubles,
    mark_costs: Doubles,
    limits: Limits,
    tokens: list[Token],
    kept: list[Token],
    links: list[int],
    latest: Ints,
) -> None:
    """Keep the best tokens at one sound, with all that they reach without taking in another."""
    if not tokens:
        return
    heapq.heapify(tokens)
    begin, bound = len(kept), min(limits.bound, tokens[0][0] + limits.beam)
    while tokens and len(kept) - begin < limits.width and tokens[0][0] <= bound:
        token = heapq.heappop(tokens)
        bucket = (token[1] * 31 + token[2]) % _BUCKETS
        other, rivals = latest[bucket], 0
        while other >= begin and rivals < limits.rivals:
            if kept[other][1] == token[1] and kept[other][2] == token[2]:
                rivals += limits.rivals if kept[other][3] == token[3] else 1
            other = links[other]
        if rivals >= limits.rivals:
            continue
        index = len(kept)
        kept.append(token)
        links.append(latest[bucket])
        latest[bucket] = index
        for arc in range(graph.first[token[1]], graph.first[token[1] + 1]):
            if graph.ilabels[arc] >= SILENT:
                edit = graph.strictness[arc] * edit_costs[_code(graph.ilabels[arc]), NOTHING]
                cost = mark_costs[graph.olabels[arc]] if graph.olabels[arc] < len(mark_costs) else 0.0
                if token[0] + edit + cost <= bound:
                    heapq.heappush(tokens, _follow(graph, token, index, arc, edit, cost, NONE))


@compiled
def _take_sound(
    graph: Graph,
    edit_costs: Doubles,
    limits: Limits,
    sound: int,
    taken: int,
    cost: float,
    kept: list[Token],
    begin: int,
    end: int,
    onward: list[Token],
) -> None:
    bound, added = limits.bound, edit_costs[NOTHING, _code(sound)]
    for index in range(begin, end):
        token = kept[index]
        so_far, inside_words = token[0] + cost, False
        if so_far > bound:
            break
        for arc in range(graph.first[token[1]], graph.first[token[1] + 1]):
            said = graph.ilabels[arc]
            if said > SILENT:
                edit = 0.0 if said == sound else graph.strictness[arc] * edit_costs[_code(said), _code(sound)]
                if so_far + edit <= bound:
                    onward.append(_follow(graph, token, index, arc, edit, cost, taken))
                    bound = min(bound, onward[-1][0] + limits.beam)
            elif said < SILENT and graph.calls[arc] == NONE:
                inside_words = True
        if so_far + added <= bound and not inside_words:
            onward.append((so_far + added, *token[1:4], added, index, NONE, taken))
            bound = min(bound, so_far + added + limits.beam)


@compiled
def _take_word(
    graph: Graph,
    heard: PhoneLattice,
    taken: int,
    bound: float,
    kept: list[Token],
    begin: int,
    end: int,
    onward: list[Token],
) -> None:
    for index in range(begin, end):
        token = kept[index]
        for arc in range(graph.first[token[1]], graph.first[token[1] + 1]):
            kind = graph.ilabels[arc]
            if kind >= SILENT:
                break  # arcs that take words come first
            if kind == AMOUNT_WORD and not heard.is_amount[taken]:
                continue
            cost = heard.costs[taken] + (0.0 if kind == AMOUNT_WORD else heard.free_costs[taken])
            cost += heard.text_costs[taken] if kind == FREE_WORD else 0.0
            after = _follow(graph, token, index, arc, 0.0, cost, taken)
            if after[0] <= bound:
                meaning = after[3] if kind == UNKNOWN_WORD else _mix(after[3], -1 - heard.words[taken])
                onward.append((*after[:3], meaning, *after[4:]))


@compiled
def _trace(kept: list[Token], begin: int) -> tuple[Doubles, Ints, Ints, Doubles]:
    costs, ends, steps, edits = [0.0][:0], [0][:0], [0][:0], [0.0][:0]
    for index in range(begin, len(kept)):
        token = kept[index]
        if token[1] == FINAL:
            costs.append(token[0])
            while token[5] != NONE:
                steps.append(token[6])
                steps.append(token[7])
                edits.append(token[4])
                token = kept[token[5]]
            ends.append(len(edits))
    return (
        np.array(costs),
        np.array(ends, np.int32),
        np.array(steps, np.int32).reshape(-1, 2),
        np.array(edits),
    )
