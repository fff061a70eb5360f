"""Finds the phrases of value lists along any path of a lattice."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slu_stream.arrays import Doubles, Flags, Ints, compiled
from slu_stream.lattice.structure import EPSILON

_EPSILON = 0
_MAX_PARTIAL_MATCHES = 64  # for each arc, on average; only a lattice built to be awkward has more


class Trie(NamedTuple):
    edges: NDArray[np.int64]  # a sorted row of node and word, packed into one number, and a row of children
    ends: Flags  # by node and list


class Gazetteer:
    """One trie over the words of several lists, which are known by their numbers."""

    def __init__(self, lists: Sequence[Iterable[str]]) -> None:
        self._words = {EPSILON: _EPSILON}
        children: dict[int, int] = {}
        ends = []
        for number, phrases in enumerate(lists):
            for phrase in phrases:
                node = 0
                for word in phrase.split():
                    edge = node << 32 | self._words.setdefault(word, len(self._words))
                    node = children.setdefault(edge, len(children) + 1)
                ends.append((node, number))
        edges = np.array(sorted(children.items()), np.int64).reshape(-1, 2).T.copy()
        self.trie = Trie(edges, np.zeros((len(children) + 1, len(lists)), np.bool_))
        for end in ends:
            self.trie.ends[end] = True

    def number_words(self, words: list[str]) -> Ints:
        """Equal numbers for equal words. Epsilon is 0, and a word that no list has is negative."""
        distinct = dict.fromkeys(words)
        numbers = dict(zip(distinct, map(self._words.get, distinct, count(-1, -1)), strict=True))
        return np.fromiter(map(numbers.__getitem__, words), np.int32, len(words))


@compiled
def is_listed(trie: Trie, words: Ints, arcs: Ints, number: int) -> bool:
    """Whether the arcs, of which none is epsilon, spell a phrase of that list."""
    node = 0
    for arc in arcs:
        node = _child(trie.edges, (np.int64(node) << 32) + words[arc]) if words[arc] > 0 else 0
        if not node:
            return False
    return bool(trie.ends[node, number])


@compiled
def _walk_trie(sources: Ints, targets: Ints, words: Ints, edges: NDArray[np.int64]) -> tuple[Ints, Ints]:
    """Partial matches (a trie node at a lattice state), and the steps (arc, from, to) between them."""
    room = _MAX_PARTIAL_MATCHES * len(words)
    nodes, earlier = np.empty(room, np.int32), np.empty(room, np.int32)  # a linked list for each state
    steps = np.empty((room, 3), np.int32)
    nodes[0] = 0  # the root is the last entry of every state's list
    latest = np.zeros(targets[-1] + 1, np.int32)
    match_count, step_count = 1, 0
    for arc in range(len(words)):
        match = latest[sources[arc]]
        while words[arc] >= 0 and step_count < room - 1:
            node = nodes[match]
            if words[arc] != _EPSILON:
                node = _child(edges, (np.int64(node) << 32) + words[arc])
            if node:
                reached = latest[targets[arc]]
                while reached and nodes[reached] != node:
                    reached = earlier[reached]
                if not reached:
                    reached, match_count = match_count, match_count + 1
                    nodes[reached], earlier[reached] = node, latest[targets[arc]]
                    latest[targets[arc]] = reached
                steps[step_count, 0], steps[step_count, 1], steps[step_count, 2] = arc, match, reached
                step_count += 1
            if not match:
                break
            match = earlier[match]
    return nodes[:match_count], steps[:step_count]


@compiled
def _child(edges: NDArray[np.int64], edge: np.int64) -> int:
    low, high = 0, edges.shape[1]
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if edges[0, middle] < edge else (low, middle)
    return int(edges[1, low]) if low < edges.shape[1] and edges[0, low] == edge else 0


@compiled
def favour(
    trie: Trie, sources: Ints, targets: Ints, words: Ints, lists: Ints, bonuses: Doubles, scores: Doubles
) -> None:
    """Add `bonuses[i]` to slot i's tag on each arc that helps to spell a phrase of list `lists[i]`."""
    nodes, steps = _walk_trie(sources, targets, words, trie.edges)
    favoured = np.zeros(scores.shape, np.bool_)
    completes = np.zeros((len(nodes), len(lists)), np.bool_)
    for step in range(len(steps) - 1, -1, -1):
        arc, match, reached = steps[step, 0], steps[step, 1], steps[step, 2]
        for slot in range(len(lists)):
            if completes[reached, slot] or trie.ends[nodes[reached], lists[slot]]:
                completes[match, slot] = True
                tag = 2 * slot + (2 if match else 1)
                if words[arc] != _EPSILON and not favoured[arc, tag]:
                    favoured[arc, tag] = True
                    scores[arc, tag] += bonuses[slot]
