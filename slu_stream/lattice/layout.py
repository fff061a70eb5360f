"""Where the states and arcs of a lattice go in a picture.

The lattice is drawn as strands. The first is a whole path, on lane 0. Each further one leaves a state that is
already drawn and ends at another, and takes the free lane where it crosses least.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from slu_stream.arrays import Doubles
from slu_stream.lattice.structure import Lattice

GUTTER = 28.0  # beside each state, for arcs to change lanes in
FAINTEST = 0.005  # posterior of the least likely strand that is worth drawing


@dataclass(frozen=True)
class Layout:
    state_x: dict[int, float]
    state_lane: dict[int, int]
    arc_lane: dict[int, int]  # only the arcs that are drawn


def find_path(lattice: Lattice, words: Sequence[str]) -> list[int]:
    """The arcs of the cheapest path that spells `words`; empty if none does."""
    # For each state, by the number of words spelled: the least cost, the last arc, and the number before it.
    reached: list[dict[int, tuple[float, int, int]]] = [{} for _ in range(lattice.state_count)]
    reached[0][0] = (0.0, -1, 0)
    for arc, (source, target, word, cost) in enumerate(lattice.arcs()):
        for done, (total, _, _) in reached[source].items():
            if not word or (done < len(words) and words[done] == word):
                after = done + bool(word)
                if total + cost < reached[target].get(after, (math.inf,))[0]:
                    reached[target][after] = (total + cost, arc, done)
    path = []
    state, done = lattice.state_count - 1, len(words)
    while state and done in reached[state]:
        _, arc, done = reached[state][done]
        path.append(arc)
        state = int(lattice.sources[arc])
    return path[::-1]


def lay_out(
    lattice: Lattice,
    shares: Doubles,
    paths: Sequence[list[int]],
    extra_arcs: int,
    width: Callable[[int], float],
) -> Layout:
    """Places `paths`, and about `extra_arcs` of the likeliest other arcs. `width` measures an arc's label."""
    sources, targets = lattice.sources.tolist(), lattice.targets.tolist()
    strands = _strands(lattice, shares, paths, extra_arcs)
    arcs = sorted(arc for strand in strands for arc in strand)
    # States stand in columns by depth, so that arcs change lanes between them and never through one.
    depth = {0: 0}
    for arc in arcs:
        depth[targets[arc]] = max(depth.get(targets[arc], 0), depth[sources[arc]] + 1)
    columns = [0.0] * (max(depth.values()) + 1)
    for arc in sorted(arcs, key=lambda arc: depth[targets[arc]]):
        start, end = depth[sources[arc]], depth[targets[arc]]
        columns[end] = max(columns[end], columns[start] + width(arc) + 2 * GUTTER)
    x = {state: columns[column] for state, column in depth.items()}

    layout = Layout(x, {0: 0, lattice.state_count - 1: 0}, {})
    placed: list[_Strand] = []
    waiting = [strands[0], *sorted(strands[1:], key=lambda each: x[targets[each[-1]]] - x[sources[each[0]]])]
    while waiting:  # short strands first, so that long ones pass outside them
        strand = next(
            each for each in waiting if {sources[each[0]], targets[each[-1]]} <= {*layout.state_lane}
        )
        waiting.remove(strand)
        start, end = sources[strand[0]], targets[strand[-1]]
        reach = max((abs(other.lane) for other in placed), default=0) + 1
        options = [
            _Strand(x[start], x[end], layout.state_lane[start], layout.state_lane[end], lane)
            for lane in sorted(range(-reach, reach + 1), key=abs)
        ]
        placed.append(min(options, key=lambda option: option.clutter(placed)))
        layout.arc_lane.update(dict.fromkeys(strand, placed[-1].lane))
        layout.state_lane.update({targets[arc]: placed[-1].lane for arc in strand[:-1]})
    return layout


def _strands(
    lattice: Lattice, shares: Doubles, paths: Sequence[list[int]], extra_arcs: int
) -> list[list[int]]:
    sources, targets = lattice.sources.tolist(), lattice.targets.tolist()
    states = {0, lattice.state_count - 1}
    drawn: set[int] = set()
    strands: list[list[int]] = []

    def add(strand: list[int]) -> None:
        strands.append(strand)
        drawn.update(strand)
        states.update(targets[arc] for arc in strand)

    for path in paths:
        strand = []
        for arc in (arc for arc in path if arc not in drawn):
            strand.append(arc)
            if targets[arc] in states:
                add(strand)
                strand = []

    ranked = np.argsort(-shares, kind="stable").tolist()
    best_in = {targets[arc]: arc for arc in reversed(ranked)}
    best_out = {sources[arc]: arc for arc in reversed(ranked)}
    most = len(drawn) + extra_arcs
    for arc in ranked[: 4 * most]:
        if arc in drawn or shares[arc] < FAINTEST:
            continue
        strand = [arc]
        while sources[strand[0]] not in states and len(strand) <= extra_arcs:
            strand.insert(0, best_in[sources[strand[0]]])
        while targets[strand[-1]] not in states and len(strand) <= extra_arcs:
            strand.append(best_out[targets[strand[-1]]])
        if len(drawn) + len(strand) <= most:
            add(strand)
    return strands


@dataclass(frozen=True)
class _Strand:
    left: float
    right: float
    left_lane: int
    right_lane: int
    lane: int

    def clutter(self, others: list["_Strand"]) -> float:
        if any(o.lane == self.lane and o.left < self.right and self.left < o.right for o in others):
            return math.inf
        crossings = sum(self._crosses(other) + other._crosses(self) for other in others)
        detour = abs(self.lane - self.left_lane) + abs(self.lane - self.right_lane)
        return 3 * crossings + detour + abs(self.lane) / 2

    def _crosses(self, other: "_Strand") -> int:
        """How many of this strand's two changes of lane cut through the other."""
        turns = ((self.left + 1, self.left_lane), (self.right - 1, self.right_lane))
        return sum(
            other.left < x < other.right
            and min(lane, self.lane) < other.lane < max(lane, self.lane)
            and not (abs(x - other.left) < 2 or abs(x - other.right) < 2)
            for x, lane in turns
        )
