"""Kaldi's text lattices and OpenFst's text, which differ only in their weights. Either may be an archive."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, pairwise
from typing import NamedTuple

from slu_stream.errors import InputError
from slu_stream.files import LineError
from slu_stream.lattice.build import Arc, check_limit, from_words
from slu_stream.lattice.formats.assembly import from_graph, refuse_if_undecided
from slu_stream.lattice.formats.labels import Words, are_ids
from slu_stream.lattice.formats.parsing import (
    Options,
    Utterance,
    integer,
    number,
    numbered_lines,
    quoted,
)
from slu_stream.lattice.structure import Lattice

_SAMPLE_LATTICES, _SAMPLE_LINES = 20, 200  # from which the layout of a whole archive is told
_NUMBER = re.compile(r"[-+]?(?:[\d.,]++(?:e[-+]?\d++)?|inf(?:inity)?)", re.IGNORECASE)
_NO_WEIGHTS = (
    "no arc has a weight; if lattice-to-fst wrote it, run that with --acoustic-scale=0.1 --lm-scale=1"
)


class _Block(NamedTuple):
    line: int
    key: str | None
    rows: list[tuple[int, str]]


class _Layout(NamedTuple):
    kaldi: bool
    word_column: int
    ids: bool


def read(text: str, options: Options, *, kaldi: bool, word_column: int | None = None) -> Iterator[Utterance]:
    blocks = _blocks(text)
    first = list(islice(blocks, _SAMPLE_LATTICES))
    sample = [[row.split() for _, row in block.rows[:_SAMPLE_LINES]] for block in first]
    arcs = [fields for rows in sample for fields in rows if len(fields) > 2]
    column = word_column or (_kaldi_word_column(arcs) if kaldi else _openfst_word_column(arcs, options))
    ids = are_ids((fields[column] for fields in rows if len(fields) > column) for rows in sample)
    for block in chain(first, blocks):
        yield Utterance(block.line, partial(_build, block, _Layout(kaldi, column, ids), options), block.key)


def _blocks(text: str) -> Iterator[_Block]:
    """A key begins the file or follows an empty line."""
    block, after_gap, numeric_keys = None, True, False
    for (line, row), (more, following) in pairwise(chain(numbered_lines(text), [(0, "")])):
        if not (content := row.strip()):
            after_gap = True
        elif content[0] != "#":
            if after_gap and _is_key(content, following, numeric_keys, first=block is None):
                yield from [block] if block else []
                numeric_keys |= block is None and content.isdecimal()
                # A key cannot be the last line, so that one is left for the parser to refuse.
                block = _Block(line, content, []) if more else _Block(line, None, [(line, content)])
            else:
                block = block or _Block(line, None, [])
                block.rows.append((line, content))
            after_gap = False
    yield from [block] if block else []


def _is_key(content: str, following: str, numeric_keys: bool, *, first: bool) -> bool:
    head, *rest = content.split(maxsplit=2)
    if not head.isdecimal():
        return len(rest) < 2
    # A lone number may also be a final state. As a key, it comes before the arcs of the start state.
    source = "".join(following.split(maxsplit=1)[:1])
    return not rest and (numeric_keys or (source != head and (first or source == "0")))


def _kaldi_word_column(arcs: list[list[str]]) -> int:
    """A CompactLattice has `word weight` and a Lattice `transition word weight`; a weight may be left out."""
    compact = sum(len(fields) == 3 or "," in fields[3] for fields in arcs)
    return 2 if 2 * compact >= len(arcs) else 3


def _openfst_word_column(arcs: list[list[str]], options: Options) -> int:
    """An acceptor has `word [cost]` and a transducer `input word [cost]`."""
    threes, fives = (sum(len(fields) == width for fields in arcs) for width in (3, 5))
    fours = [fields[2:] for fields in arcs if len(fields) == 4]
    costs = [last for label, last in fours if last != label and _NUMBER.fullmatch(last)]
    acceptor = threes + sum(not cost.isdecimal() for cost in costs)
    transducer = fives + sum(not _NUMBER.fullmatch(last) for _, last in fours)
    if acceptor or transducer or not costs:
        return 2 if acceptor >= transducer and acceptor else 3
    if all(label.isdecimal() for label, _ in fours):
        raise InputError(
            "four columns of integers may be an acceptor with costs or a transducer without; "
            f"pass {options.flag('format')} openfst-acceptor or openfst-transducer"
        )
    return 2


def _build(block: _Block, layout: _Layout, options: Options) -> Lattice:
    if not block.rows:
        return from_words([])
    check_limit(len(block.rows), sum(options.limits), "lines in a lattice")
    column, weighted = layout.word_column, False
    cost_of = partial(_kaldi_cost, options.scale()) if layout.kaldi else number
    words = Words(options, ids=layout.ids, zero_is_epsilon=not any("<eps>" in row for _, row in block.rows))
    arcs: list[Arc] = []
    finals: dict[int, float] = {}
    for line, row in block.rows:
        fields = row.split()
        source, width = integer(fields[0], line, "a state number"), len(fields)
        if width > 2 and not column < width <= column + 2:
            raise LineError(
                line, f"expected {column + 1} or {column + 2} columns, as elsewhere: {quoted(row)}"
            )
        has_cost = width in (2, column + 2)
        cost = cost_of(fields[-1], line) if has_cost else 0.0
        weighted |= has_cost
        if width <= 2:
            finals[source] = cost
        else:
            target = integer(fields[1], line, "a state number")
            arcs.append((source, target, words.of(fields[column], line), cost))
    if not finals:
        raise LineError(block.rows[-1][0], "the lattice ends without a final state; is the file cut short?")
    lattice = from_graph(arcs, list(finals.items()), int(block.rows[0][1].split()[0]), options.limits)
    if not weighted:
        refuse_if_undecided(lattice, _NO_WEIGHTS)
    return lattice


def _kaldi_cost(acoustic_scale: float, weight: str, line: int) -> float:
    parts = weight.split(",", 3)
    if not 2 <= len(parts) <= 3:
        raise LineError(line, f"expected a weight as `graph,acoustic`, not {quoted(weight)}")
    graph, acoustic = number(parts[0], line), number(parts[1], line)
    return graph + acoustic_scale * acoustic if acoustic_scale else graph
