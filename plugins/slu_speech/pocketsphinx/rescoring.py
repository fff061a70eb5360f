"""Puts the language model's scores back on PocketSphinx's lattice.

The file that it writes has acoustic scores and posteriors. The posteriors are a poor guide: their best path
has far more errors than the decoder's. The acoustic scores and the decoder's own trigram are a good one.
"""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache

LANGUAGE_WEIGHT = 9.5  # PocketSphinx's own, as is the penalty
INSERTION_COST = -math.log(0.65) / LANGUAGE_WEIGHT
MAX_HISTORIES = 32  # at a node: keeps the work linear in a long or noisy utterance
END = "</s>"

History = tuple[str, ...]  # the last two words, latest first
WordCost = Callable[[str, History], float]  # -ln P(word | history)
# The (target, word, cost) of the arcs that leave each state. Arcs lead to higher numbers, and silence is "".
# Every path runs from state 0 to the last state, which it enters by the word END.
Graph = list[list[tuple[int, str, float]]]

_NODE = re.compile(r"^I=(\d+)\s+t=(\S+)\s+W=(\S+)", re.MULTILINE)
_LINK = re.compile(r"^J=\d+\s+S=(\d+)\s+E=(\d+)\s+a=(\S+)", re.MULTILINE)
_ENDS = re.compile(r"^start=(\d+)\s+end=(\d+)", re.MULTILINE)
_NOT_WORDS = ("!", "[", "<")


def rescore(slf: str, word_cost: WordCost, histories: int = MAX_HISTORIES) -> Graph:
    """Splits each node of an HTK lattice by the two words before it, so that an arc has one trigram."""
    word_cost = cache(word_cost)
    nodes = sorted(_NODE.findall(slf), key=lambda node: float(node[1]))  # a word starts after those before it
    words = {node: "" if word.startswith(_NOT_WORDS) else word for node, _, word in nodes}
    entering = defaultdict(list)
    for source, target, score in _LINK.findall(slf):
        entering[target].append((source, -float(score) / LANGUAGE_WEIGHT))
    start, end = _ENDS.findall(slf)[0]

    graph: Graph = [[]]
    arriving = [0.0]  # the cost of the best way to each state
    states: dict[str, dict[History, int]] = defaultdict(dict, {start: {("<s>",): 0}})
    for node, word in words.items():
        ways: dict[History, list[tuple[int, float]]] = defaultdict(list)
        for source, acoustic in entering[node]:
            for history, state in states[source].items():
                cost = acoustic + INSERTION_COST + word_cost(word, history) if word else acoustic
                ways[(word, history[0]) if word else history].append((state, cost))
        best = {history: min(arriving[state] + cost for state, cost in ways[history]) for history in ways}
        for history in heapq.nsmallest(histories, best, key=best.__getitem__):
            for state, cost in ways[history]:
                graph[state].append((len(graph), word, cost))
            states[node][history] = len(graph)
            graph.append([])
            arriving.append(best[history])
    for history, state in states[end].items():
        graph[state].append((len(graph), END, word_cost(END, history)))
    return [*graph, []]
