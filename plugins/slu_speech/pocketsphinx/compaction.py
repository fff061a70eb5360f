"""Shrinks a rescored lattice, whose paths mostly differ only in timing, to the likely word sequences."""

import heapq
import math
from collections import defaultdict
from typing import Any

from slu_speech.pocketsphinx.rescoring import END, Graph

BEAM = 8.0
MAX_ARCS = 250

Subset = tuple[tuple[int, float], ...]  # the states that some words lead to, and how far each is behind
Step = tuple[float, str, Subset]


def compact(graph: Graph, beam: float = BEAM, max_arcs: int = MAX_ARCS) -> dict[str, Any]:
    """A request's `lattice` with one path for each word sequence, at the cost of its best timing."""
    return _merge_endings(_determinise(_push(graph), beam, max_arcs))


def _push(graph: Graph) -> Graph:
    """Makes each cost the price of a detour, so that the best way on from any state is free."""
    remaining = [0.0] * len(graph)
    pushed: Graph = [[] for _ in graph]
    for state in reversed(range(len(graph) - 1)):
        totals = [(target, word, cost + remaining[target]) for target, word, cost in graph[state]]
        least = remaining[state] = min((total for _, _, total in totals), default=math.inf)
        pushed[state] = [(target, word, total - least) for target, word, total in totals if total < math.inf]
    return pushed


def _determinise(graph: Graph, beam: float, max_arcs: int) -> dict[Subset, list[Step]]:
    """The subset construction, cheapest detour first. Each is followed until it joins a path that exists.

    It can therefore stop at any size, where the whole construction may be exponential.
    """
    found: dict[Subset, list[Step]] = {}
    detours: list[tuple[float, Subset, Step]] = []
    subset: Subset = ((0, 0.0),)
    behind, size = 0.0, 0
    while True:
        while subset not in found:
            steps = sorted(_steps(graph, subset, beam - behind))
            found[subset] = steps[:1]
            for step in steps[1:]:
                heapq.heappush(detours, (behind + step[0], subset, step))
            if steps:
                subset, size = steps[0][2], size + 1
        if not detours or size >= max_arcs:
            return found
        behind, source, step = heapq.heappop(detours)
        found[source].append(step)
        subset, size = step[2], size + 1


def _steps(graph: Graph, subset: Subset, slack: float) -> list[Step]:
    """Where each next word leads, through any silence, at no more than `slack`."""
    onward: dict[str, dict[int, float]] = defaultdict(dict, {"": dict(subset)})
    waiting = [state for state, _ in subset]  # sorted, and so a heap
    while waiting:
        state = heapq.heappop(waiting)
        for target, word, cost in graph[state]:
            total = onward[""][state] + cost
            if total <= max(slack, 0.0) and total < onward[word].get(target, math.inf):
                if not word and target not in onward[""]:
                    heapq.heappush(waiting, target)
                onward[word][target] = total
    del onward[""]
    return [
        (least, word, tuple(sorted((state, round(cost - least, 2)) for state, cost in costs.items())))
        for word, costs in onward.items()
        for least in [min(costs.values())]
    ]


def _merge_endings(found: dict[Subset, list[Step]]) -> dict[str, Any]:
    """Joins states from which the same words follow at about the same costs."""
    same: dict[Subset, Subset] = {}
    firsts: dict[frozenset[Step], Subset] = {}
    for subset in sorted(found, reverse=True):  # a step always raises a subset's lowest state
        future = frozenset((round(cost, 1), word, same[target]) for cost, word, target in found[subset])
        same[subset] = firsts.setdefault(future, subset)
    numbers = {subset: number for number, subset in enumerate(reversed(firsts.values()))}
    arcs, finals = [], []
    for subset, number in numbers.items():
        for cost, word, target in found[subset]:
            if word == END:
                finals.append([number, round(cost, 3)])
            else:
                arcs.append([number, numbers[same[target]], word, round(cost, 3)])
    return {"arcs": arcs, "finals": finals}
