"""Python Lattice Format: a lattice a line, as nested tuples. It is matched, never evaluated."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from statistics import median

from slu_stream.errors import InputError
from slu_stream.files import LineError
from slu_stream.lattice.build import Arc, check_limit
from slu_stream.lattice.formats.assembly import from_graph
from slu_stream.lattice.formats.parsing import (
    Options,
    Utterance,
    cost_of,
    number,
    numbered_lines,
    quoted,
)
from slu_stream.lattice.structure import Lattice

_OPEN, _CLOSE = re.compile(r"\s*+\("), re.compile(r"\s*+\)\s*+,?")
# The word, its score, any further features, and the distance to the arc's target.
_ARC = re.compile(
    r"""\s*+\(\s*+u?('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")\s*+,\s*+([^\s,()]++)\s*+,"""
    r"(?:\s*+[^\s,()]++\s*+,(?!\s*+\)))*+\s*+(\d{1,9})\s*+,?\s*+\)\s*+,?"
)
_ESCAPE = re.compile(r"\\(.)")
_NEGATIVE_SCORE = re.compile(r"""['"]\s*+,\s*+-[0.]*+[1-9]""")
_SAMPLE_LINES = 200

_Node = list[tuple[str, float, int]]


def read(text: str, options: Options, *, logs: bool | None = None) -> Iterator[Utterance]:
    """In a file an empty line is an empty lattice, since only its line number identifies each."""
    unit = _log_unit(text, options, logs)
    for line, content in numbered_lines(text):
        if content.strip() or options.from_file:
            yield Utterance(line, partial(_build, content, line, unit, options))


def _log_unit(text: str, options: Options, logs: bool | None) -> float | None:
    """The natural log of the scores' base, or None where they are probabilities."""
    if logs is False:
        return None
    nodes: list[list[float]] = []
    for line, content in islice(numbered_lines(text), _SAMPLE_LINES):
        with suppress(InputError):  # it is reported when its own turn comes
            nodes += ([score for _, score, _ in node] for node in islice(_nodes(content, line, options), 200))
    if not logs and not _NEGATIVE_SCORE.search(text):
        top = max((score for node in nodes for score in node), default=0.0)
        if top > 1.001:
            flag = options.flag("format")
            raise InputError(
                f"a score of {top:g} may be a log or a weight; pass {flag} plf-log or plf-linear"
            )
        # Probabilities that are all 0 would be a dead end, whereas a log of 0 is certainty.
        return None if top and all(any(node) for node in nodes if node) else 1.0

    def misfit(unit: float) -> float:
        sums = [sum(math.exp(min(unit * score, 1)) for score in node) for node in nodes if len(node) > 1]
        return median([abs(total - 1) for total in sums] or [0])

    return math.log(10) if misfit(math.log(10)) < 0.005 < misfit(1.0) else 1.0


def _nodes(content: str, line: int, options: Options) -> Iterator[_Node]:
    def expect(pattern: re.Pattern[str], at: int, what: str) -> int:
        if not (found := pattern.match(content, at)):
            instead = quoted(content[at:].strip()) if content[at:].strip() else "the end of the line"
            raise LineError(line, f"expected {what} at column {at + 1}, not {instead}")
        return found.end()

    if not content.strip():
        return
    check_limit(content.count("("), sum(options.limits), "nodes and arcs")
    at = expect(_OPEN, 0, "`(`")
    while opening := _OPEN.match(content, at):
        node, at = [], opening.end()
        while arc := _ARC.match(content, at):
            word = arc[1][1:-1]
            node.append(
                (_ESCAPE.sub(r"\1", word) if "\\" in word else word, number(arc[2], line), int(arc[3]))
            )
            at = arc.end()
        at = expect(_CLOSE, at, "an arc such as ('word', 0.5, 1) or `)`")
        yield node
    expect(re.compile(r"\s*+\Z"), expect(_CLOSE, at, "a node or `)`"), "the end of the line")


def _build(content: str, line: int, unit: float | None, options: Options) -> Lattice:
    nodes = list(_nodes(content, line, options))
    arcs: list[Arc] = []
    for source, node in enumerate(nodes):
        for word, score, distance in node:
            if not 0 < distance <= len(nodes) - source:
                raise LineError(
                    line, f"{quoted(word)} at node {source} leads {distance} on, to no later node"
                )
            arcs.append((source, source + distance, word, -unit * score if unit else cost_of(score, line)))
    return from_graph(arcs, [(len(nodes), 0.0)], 0, options.limits)
