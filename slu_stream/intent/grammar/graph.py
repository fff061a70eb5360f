"""The templates in sounds, and their form in a model file, which saves compiling them at every load.

A stored graph holds this release's pronunciations. A release that changes those must raise the model format,
and compile the graphs of older files afresh.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slu_stream.intent.grammar.automaton import Fixed, Gap, read_label
from slu_stream.intent.grammar.beam_search import FINAL, GRAPH_ARC, NONE, Graph
from slu_stream.results import Value

_MAX_COST = 1e9


class Intent(NamedTuple):
    name: str


class Listed(NamedTuple):
    """Ends a gap with a value of its list. Phrases that sound alike but differ in value have several."""

    values: tuple[Value, ...]


class Unlisted(NamedTuple):
    """Ends a gap with the words that were heard."""

    kind: int  # as in beam_search.py


# A Gap begins its slot.
Mark = Intent | Gap | Fixed | Listed | Unlisted | None


class DecodingGraph(NamedTuple):
    graph: Graph
    marks: list[Mark]  # mark 0 is nothing, and the next ones are the schema's intents in order


def graph_tensors(compiled: DecodingGraph) -> dict[str, NDArray[Any]]:
    marks = [
        asdict(mark) if isinstance(mark, Gap | Fixed) else mark._asdict()
        for mark in filter(None, compiled.marks)
    ]
    return {
        "first": compiled.graph.first,
        "arcs": compiled.graph.arcs.view(np.uint8),
        "marks": np.frombuffer(json.dumps(marks).encode(), np.uint8),
    }


def read_graph(tensors: Mapping[str, NDArray[Any]]) -> DecodingGraph:
    """Raises ValueError where a number is out of range, since the compiled search checks none."""
    first, arcs = tensors["first"].astype(np.int32), tensors["arcs"].reshape(-1).view(GRAPH_ARC)
    marks = [None, *map(_mark, json.loads(tensors["marks"].tobytes()))]
    states = len(first) - 1
    ranges: list[tuple[NDArray[Any], float, float]] = [
        (first, 0, len(arcs) + 1),
        (arcs["target"], NONE, states),
        (arcs["call"], NONE, states),
        (arcs["olabel"], 0, len(marks)),
        (arcs["cost"], -_MAX_COST, _MAX_COST),
        (arcs["strictness"], -_MAX_COST, _MAX_COST),
    ]
    if states <= FINAL or not all(low <= each.min() and each.max() < end for each, low, end in ranges):
        raise ValueError("the graph is inconsistent")
    return DecodingGraph(Graph(first, arcs), marks)


def _mark(fields: dict[str, Any]) -> Mark:
    if "values" in fields:
        return Listed(tuple(fields["values"]))
    if len(fields) == 1:
        return Unlisted(**fields) if "kind" in fields else Intent(**fields)
    return read_label(fields)
