"""Smaller lattices that say the same, for recognisers that spend most arcs on silence and timing."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from slu_stream.lattice.build import MAX_ARCS, MAX_STATES, Arc, is_short
from slu_stream.lattice.paths import prune
from slu_stream.lattice.structure import EPSILON, Lattice, connect_and_sort
from slu_stream.lattice.weights import pushed_costs

_Mixture = dict[int, float]  # the states in which some words may end, each with its probability
_Leaving = list[list[tuple[int, str, float]]]


def drop_epsilons(lattice: Lattice) -> Lattice:
    """Without each epsilon that is a state's only way in or out. Every path keeps its words and cost."""
    final = lattice.state_count - 1
    forward = _contract(lattice.arcs(), final)
    backward = _contract([(end, origin, word, cost) for origin, end, word, cost in reversed(forward)], 0)
    return _arranged([(origin, end, word, cost) for end, origin, word, cost in reversed(backward)], final)


def _contract(arcs: list[Arc], last: int) -> list[Arc]:
    """Merges a state into the one before it, where a lone epsilon enters. Arcs come in path order."""
    entering = Counter(target for _, target, _, _ in arcs)
    merged: dict[int, tuple[int, float]] = {}
    kept = []
    for state, target, word, cost in arcs:
        source, carried = merged.get(state, (state, 0.0))
        if word or target == last or entering[target] > 1:
            kept.append((source, target, word, cost + carried))
        else:
            merged[target] = source, cost + carried
    return kept


def determinise(lattice: Lattice, floor: float, steps_a_nat: float, effort: int) -> Lattice | None:
    """One path for each word sequence, with the summed weight of its timings: weighted determinisation.

    Arcs with less than `floor` of the weight are dropped, and mixtures that agree to 1 / `steps_a_nat` share
    a state. The work can be exponential, so it gives up with None after following `effort` arcs.
    """
    leaving: _Leaving = [[] for _ in range(lattice.state_count)]
    shares = np.exp(-pushed_costs(lattice)).tolist()
    for (source, target, word, _), share in zip(lattice.arcs(), shares, strict=True):
        leaving[source].append((target, word, share))

    # New state 1 is the final. Taken by their earliest old state, states have all their weight when expanded.
    mixtures: list[_Mixture] = [{0: 1.0}, {}]
    weights, waiting = [1.0, 0.0], [(0, 0)]
    numbers: dict[tuple[tuple[int, int], ...], int] = {(): 1}
    arcs: list[Arc] = []
    while waiting:
        _, source = heapq.heappop(waiting)
        onward, followed = _next_words(mixtures[source], leaving)
        if (effort := effort - followed) < 0:
            return None
        totals = {word: sum(ends.values()) for word, ends in onward.items()}
        least = min(floor / max(weights[source], 1e-300), max(totals.values(), default=0.0))
        for word, total in totals.items():
            if total < least or not total:
                continue
            ends = sorted(onward[word].items()) if word else []
            slight = floor * max(onward[word].values())
            mixture = {state: share / total for state, share in ends if share > slight}
            key = tuple((state, round(math.log(share) * steps_a_nat)) for state, share in mixture.items())
            if (target := numbers.setdefault(key, len(mixtures))) == len(mixtures):
                mixtures.append(mixture)
                weights.append(0.0)
                heapq.heappush(waiting, (min(mixture), target))
            weights[target] += weights[source] * total
            arcs.append((source, target, word, -math.log(total)))
    return _arranged(arcs, 1)


def _next_words(mixture: _Mixture, leaving: _Leaving) -> tuple[dict[str, _Mixture], int]:
    """Where each next word ends, and how many arcs were followed. Epsilon stands for the lattice's end."""
    onward: dict[str, _Mixture] = defaultdict(dict)
    silent, waiting, followed = dict(mixture), list(mixture), 0
    while waiting:
        state = heapq.heappop(waiting)
        followed += len(leaving[state])
        if not leaving[state]:
            onward[EPSILON][state] = silent[state]
        for target, word, share in leaving[state]:
            if not word and target not in silent:
                heapq.heappush(waiting, target)
            ends = onward[word] if word else silent
            ends[target] = ends.get(target, 0.0) + silent[state] * share
    return onward, followed


def within_limits(lattice: Lattice) -> list[Lattice]:
    """Consecutive parts that each make a legal request."""
    if len(lattice) > MAX_ARCS or lattice.state_count > MAX_STATES:
        parts = split(lattice, MAX_STATES - 1)
    elif is_short(lattice):
        return [lattice]
    else:
        parts = split(lattice, (len(lattice) + 1) // 2)
    return [each for part in parts for each in within_limits(part)]


def split(lattice: Lattice, max_arcs: int) -> Iterator[Lattice]:
    """Consecutive parts of at most `max_arcs`, cut where all paths meet, or pruned where they never do."""
    meetings = np.flatnonzero(np.maximum.accumulate(lattice.targets)[:-1] == lattice.sources[1:]) + 1
    cuts, begin = np.append(meetings, len(lattice)), 0
    while begin < len(lattice):
        nearest, furthest = cuts.searchsorted([begin, begin + max_arcs], "right")
        end = int(cuts[max(nearest, furthest - 1)])
        first = lattice.sources[begin]
        sources, targets = lattice.sources[begin:end] - first, lattice.targets[begin:end] - first
        part = Lattice(
            sources, targets, lattice.words[begin:end], lattice.costs[begin:end], int(targets[-1]) + 1
        )
        # Pruning leaves too many arcs only when they are one path, which can be cut anywhere.
        yield from split(prune(part, max_arcs), max_arcs) if len(part) > max_arcs else [part]
        begin = end


def _arranged(arcs: list[Arc], final: int) -> Lattice:
    sources, targets, words, costs = zip(*arcs, strict=True)
    return connect_and_sort(
        np.array(sources, np.int32), np.array(targets, np.int32), list(words), np.array(costs), 0, final
    )
