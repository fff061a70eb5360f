"""A beam search for the cheapest alignments of a lattice's sounds with a graph's.

A token is a place in the graph, reached by some sounds of the lattice. Tokens that differ in meaning are
kept apart, so the search also yields the winner's rivals, on which its confidence rests.

The clock of the search is the cost of taking all speech so far as free text. It is the same along every
path, so tokens on different arcs can be compared, and those that fall far behind it can be given up early.
"""

from typing import Any, NamedTuple

import numpy as np

from slu_stream.arrays import Doubles, Ints, Records, compiled, inlined
from slu_stream.words.phones import NOTHING, OTHER

START, FINAL, RETURN, NONE, WITHIN = 0, 1, -1, -1, -2

# What an arc of the graph takes in, if not the sound with that code: nothing, or a whole word.
SILENT, FREE_WORD, AMOUNT_WORD, UNKNOWN_WORD = 0, -1, -2, -3

GRAPH_ARC = np.dtype(
    [
        ("ilabel", "<i4"),
        ("target", "<i4"),  # RETURN goes back to where the list was entered
        ("call", "<i4"),  # the state to return to, or NONE
        ("olabel", "<i4"),  # what the arc adds to the meaning; 0 for nothing
        ("cost", "<f4"),
        ("strictness", "<f4"),  # multiplies the cost of missing or mishearing the arc's sound
    ]
)
HEARD_ARC = np.dtype(
    [
        ("source", "i4"),
        ("target", "i4"),
        ("word", "i4"),  # equal for equal words
        ("is_amount", "i4"),
        ("first_sound", "i4"),
        ("length", "i4"),  # in sounds
        ("cost", "f8"),  # never negative
        ("free_cost", "f8"),  # for taking the word as it is, whatever its sounds
        ("text_cost", "f8"),  # added to that in a wildcard
        ("shortfall", "f8"),  # for taking it by its sounds, where rival paths have more of them
    ],
    align=True,
)
_TOKEN = np.dtype(
    [
        ("cost", "f8"),
        ("meaning", "i8"),  # a hash
        ("state", "i4"),
        ("back", "i4"),  # the state to return to
        ("before", "i4"),  # the kept token that this one extends
        ("arc", "i4"),  # of the graph, or NONE for an added sound
        ("taken", "i4"),  # the lattice's arc; WITHIN for its later sounds; NONE where nothing was taken in
        ("edit", "f4"),  # the part of the last step's cost that is for a changed sound
        ("next", "i8"),  # in a list: of the queue, and once kept, of a bucket
    ],
    align=True,
)

_BUCKETS = 512
_TICK = 1.5  # of the clock: about one sound
_LEVELS = 256  # of the queue, across the beam


class Graph(NamedTuple):
    """Arcs sorted by source and ilabel. A value list lies in it once, and is entered like a subroutine."""

    first: Ints  # each state's first arc
    arcs: Records  # of GRAPH_ARC


class Limits(NamedTuple):
    beam: float  # on a token's excess over the best at the same time
    hope: float  # the most that an alignment may count on gaining on the clock
    pace: float  # likewise, as a share of the time that is left
    width: int  # tokens at one sound
    slack: float  # by which a token may exceed the dearest that the width let through at the same time
    rivals: int  # meanings at one place in the graph
    room: int  # tokens in all, which bounds time and memory: long speech gets a smaller width


class Prices(NamedTuple):
    edits: Doubles  # by the sound that was said and the one that was heard
    scale: float  # of those
    unlisted: float  # added for each word that is taken as free text or as an unknown value
    marks: Doubles  # for the first marks, which are intents


class Space(NamedTuple):
    """Working memory, which serves one search after another."""

    offered: Records  # tokens that have reached the state in hand, and after them those within a word
    kept: Records
    queue: Ints  # for each level of cost, a sorted list of offered tokens
    buckets: Ints  # the latest kept token, by a hash of its place


@compiled
def new_space(limits: Limits) -> Space:
    offered, kept = np.empty(limits.room, _TOKEN), np.empty(limits.room, _TOKEN)
    return Space(offered, kept, np.empty(_LEVELS, np.int32), np.empty(_BUCKETS, np.int32))


@compiled
def beam_search(
    graph: Graph, heard: Records, sounds: Ints, prices: Prices, bound: float, limits: Limits, space: Space
) -> tuple[int, int]:
    """The range of `space.kept` that has taken in the whole lattice within `bound`, cheapest first."""
    clock, (entering, siblings, twins), positions = _clock(heard), _group(heard), 1
    for arc in range(len(heard)):
        positions += max(heard[arc].length, 1)
    beam, hope, pace, width, slack, rivals, room = limits
    limits = Limits(beam, hope, pace, min(width, room // positions), slack, rivals, room)
    ceilings = _ceilings(clock[-1], bound, limits)
    ranges = np.zeros((len(clock), 2), np.int64)  # of each state's kept tokens
    for bucket in range(_BUCKETS):
        space.buckets[bucket] = NONE
    origin, top = space.offered[0], 0
    origin.cost, origin.meaning, origin.state, origin.back, origin.before = 0.0, 0, START, NONE, NONE

    for state in range(len(clock)):
        waiting, first = int(state == 0), entering[state]
        while first != NONE:
            word, tick, arc = heard[first], int(clock[state] / _TICK), first
            while arc != NONE:
                low, high = ranges[heard[arc].source]
                waiting = _take_word(
                    graph, prices, heard[arc], arc, ceilings[tick], space, low, high, waiting
                )
                arc = twins[arc]
            count, low = waiting, top
            for place in range(word.length):
                now = clock[state] - max(word.free_cost, 0.0) * (word.length - 1 - place) / word.length
                tick, sound = int(now / _TICK), sounds[word.first_sound + place]
                if place:
                    count = _take_sound(
                        graph, prices, ceilings, tick, beam, sound, WITHIN, 0.0, space, low, top, waiting
                    )
                arc = NONE if place else first
                while arc != NONE:
                    (low, high), cost = ranges[heard[arc].source], heard[arc].cost + heard[arc].shortfall
                    count = _take_sound(
                        graph, prices, ceilings, tick, beam, sound, arc, cost, space, low, high, count
                    )
                    arc = twins[arc]
                if count == waiting or place == word.length - 1:
                    break
                low, top = top, _settle(graph, prices, ceilings, tick, limits, space, waiting, count, top)
            waiting, first = count, siblings[first]
        ranges[state, 0], tick = top, int(clock[state] / _TICK)
        ranges[state, 1] = top = _settle(graph, prices, ceilings, tick, limits, space, 0, waiting, top)
    return ranges[-1, 0], top


@compiled
def _group(heard: Records) -> tuple[Ints, Ints, Ints]:
    """Each state's first arc in; each such arc's next with another word; and its next with the same word.

    Those twins are searched as one from their second sound on. The cheapest arcs come first.
    """
    entering = np.full(heard[-1].target + 1, NONE)
    siblings, twins = np.full(len(heard), NONE), np.full(len(heard), NONE)
    for arc in range(len(heard)):
        word, other, before = heard[arc], entering[heard[arc].target], NONE
        while other != NONE and (heard[other].word != word.word or heard[other].length != word.length):
            if heard[other].cost <= word.cost:
                before = other
            other = siblings[other]
        if other != NONE:
            twins[arc], twins[other] = twins[other], arc
        elif before != NONE:
            siblings[arc], siblings[before] = siblings[before], arc
        else:
            siblings[arc], entering[word.target] = entering[word.target], arc
    return entering, siblings, twins


@compiled
def _clock(heard: Records) -> Doubles:
    """The time at each state."""
    clock = np.zeros(heard[-1].target + 1)
    for arc in range(len(heard)):
        word = heard[arc]
        clock[word.target] = max(clock[word.target], clock[word.source] + max(word.free_cost, 0.0))
    return clock


@compiled
def _ceilings(total: float, bound: float, limits: Limits) -> Doubles:
    """The most that a token may have cost at each tick. The search lowers them as it finds good tokens."""
    ceilings = np.empty(int(total / _TICK) + 1)
    for tick in range(len(ceilings)):
        left = max(total - (tick + 1) * _TICK, 0.0)
        ceilings[tick] = bound - left + min(limits.hope, limits.pace * left)
    return ceilings


@inlined
def _enqueue(queue: Ints, offered: Records, index: int, level: float) -> None:
    before, after = NONE, queue[int(level)]
    while after != NONE and offered[after].cost < offered[index].cost:
        before, after = after, offered[after].next
    offered[index].next = after
    if before == NONE:
        queue[int(level)] = index
    else:
        offered[before].next = index


@inlined
def _follow(
    new: Any, token: Any, index: int, own: Any, arc: int, edit: float, cost: float, taken: int
) -> None:
    """Makes `new` of `token`, which is kept at `index`, by the graph's arc `own`. `cost` is the whole."""
    new.state = token.back if own.target == RETURN else own.target
    new.back = NONE if own.target == RETURN else token.back if own.call == NONE else own.call
    new.meaning = _mix(token.meaning, own.olabel) if own.olabel else token.meaning
    new.cost, new.edit, new.before, new.arc, new.taken = cost, edit, index, arc, taken


@inlined
def _stay(new: Any, token: Any, index: int, edit: float, cost: float, taken: int) -> None:
    """Likewise, without moving in the graph. `cost` is added."""
    new.state, new.back, new.meaning = token.state, token.back, token.meaning
    new.cost, new.edit, new.before, new.arc, new.taken = token.cost + edit + cost, edit, index, NONE, taken


@inlined
def _mix(meaning: int, part: int) -> int:
    return (meaning ^ (meaning >> 29) ^ part) * 0x2545F4914F6CDD1D


@inlined
def _code(sound: int) -> int:
    return sound if sound < 128 else OTHER


@compiled
def _line_up(
    queue: Ints, offered: Records, begin: int, end: int, ceiling: float, beam: float
) -> tuple[float, float, float]:
    """Queues the offered tokens that are good enough. Gives the range of costs, and the levels to a nat."""
    least = np.inf
    for index in range(begin, end):
        least = min(least, offered[index].cost)
    ceiling = min(ceiling, least + beam)
    levels = (_LEVELS - 1) / (ceiling - least + 1e-6)
    for level in range(_LEVELS):
        queue[level] = NONE
    for index in range(end - 1, begin - 1, -1):
        if offered[index].cost <= ceiling:
            _enqueue(queue, offered, index, (offered[index].cost - least) * levels)
    return least, ceiling, levels


@compiled
def _settle(
    graph: Graph,
    prices: Prices,
    ceilings: Doubles,
    tick: int,
    limits: Limits,
    space: Space,
    low: int,
    count: int,
    begin: int,
) -> int:
    """Keeps the best of the offered tokens from `low`, with all that they reach without taking in a sound.

    They go to `space.kept` from `begin`, and the end is returned.
    """
    (offered, kept, queue, buckets), (first, arcs), (edits, scale, _, marks) = space, graph, prices
    least, ceiling, levels = _line_up(queue, offered, low, count, ceilings[tick], limits.beam)
    end = begin
    for level in range(_LEVELS if least <= ceiling else 0):
        while queue[level] != NONE:
            token = offered[queue[level]]
            queue[level], bucket = token.next, (token.state * 31 + token.back) & (_BUCKETS - 1)
            other, rivals = buckets[bucket], 0
            while other >= begin and rivals < limits.rivals:
                if kept[other].state == token.state and kept[other].back == token.back:
                    rivals += limits.rivals if kept[other].meaning == token.meaning else 1
                other = kept[other].next
            if rivals >= limits.rivals:
                continue
            if end - begin == limits.width:
                ceilings[tick] = min(ceilings[tick], token.cost + limits.slack)
                return end
            kept[end] = token
            kept[end].next, buckets[bucket] = buckets[bucket], end
            for arc in range(first[token.state], first[token.state + 1]):
                own = arcs[arc]
                if own.ilabel >= SILENT:
                    edit = own.strictness * scale * edits[_code(own.ilabel), NOTHING]
                    cost = token.cost + own.cost + edit
                    cost += marks[own.olabel] if own.olabel < len(marks) else 0.0
                    if cost <= ceiling and count < len(offered):
                        _follow(offered[count], token, end, own, arc, edit, cost, NONE)
                        _enqueue(queue, offered, count, max((cost - least) * levels, level))
                        count += 1
            end += 1
    return end


@compiled
def _take_sound(
    graph: Graph,
    prices: Prices,
    ceilings: Doubles,
    tick: int,
    beam: float,
    sound: int,
    taken: int,
    cost: float,
    space: Space,
    begin: int,
    end: int,
    count: int,
) -> int:
    """Offers, from `count`, what a range of kept tokens make of a sound, and gives the new count.

    `taken` is the lattice's arc, or WITHIN for a later sound of the same.
    """
    (offered, kept, _, _), (first, arcs), (edits, scale, _, _) = space, graph, prices
    code, ceiling = _code(sound), ceilings[tick]
    added = scale * edits[NOTHING, code]
    for index in range(begin, end):
        token = kept[index]
        so_far, inside_words = token.cost + cost, False
        if so_far > ceiling:
            break
        for arc in range(first[token.state], first[token.state + 1]):
            own = arcs[arc]
            if own.ilabel > SILENT:
                edit = 0.0 if own.ilabel == sound else own.strictness * scale * edits[_code(own.ilabel), code]
                total = so_far + own.cost + edit
                if total <= ceiling and count < len(offered):
                    _follow(offered[count], token, index, own, arc, edit, total, taken)
                    count, ceiling = count + 1, min(ceiling, total + beam)
            elif own.ilabel < SILENT and own.call == NONE:
                inside_words = True
        if so_far + added <= ceiling and not inside_words and count < len(offered):
            _stay(offered[count], token, index, added, cost, taken)
            count, ceiling = count + 1, min(ceiling, so_far + added + beam)
    ceilings[tick] = ceiling
    return count


@compiled
def _take_word(
    graph: Graph,
    prices: Prices,
    word: Any,
    taken: int,
    ceiling: float,
    space: Space,
    begin: int,
    end: int,
    count: int,
) -> int:
    """Likewise for a word as a whole, or an epsilon."""
    (offered, kept, _, _), (first, arcs), free_cost = space, graph, word.free_cost + prices.unlisted
    for index in range(begin, end):
        token = kept[index]
        if token.cost + word.cost > ceiling:
            break
        if not word.length:
            if count < len(offered):
                _stay(offered[count], token, index, 0.0, word.cost + word.shortfall, NONE)
                count += 1
            continue
        for arc in range(first[token.state], first[token.state + 1]):
            own = arcs[arc]
            if own.ilabel >= SILENT:
                break  # arcs that take words come first
            if own.ilabel == AMOUNT_WORD and not word.is_amount:
                continue
            cost = token.cost + own.cost + word.cost + (0.0 if own.ilabel == AMOUNT_WORD else free_cost)
            cost += word.text_cost if own.ilabel == FREE_WORD else 0.0
            if cost <= ceiling and count < len(offered):
                _follow(offered[count], token, index, own, arc, 0.0, cost, taken)
                if own.ilabel != UNKNOWN_WORD:
                    offered[count].meaning = _mix(offered[count].meaning, -1 - word.word)
                count += 1
    return count
