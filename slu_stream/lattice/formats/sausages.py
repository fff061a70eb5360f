"""Confusion networks: Kaldi's sausages and SRILM's meshes. Both hold posteriors, bin by bin."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

from slu_stream.files import LineError
from slu_stream.lattice.build import check_limit
from slu_stream.lattice.formats.assembly import Choice, from_choices
from slu_stream.lattice.formats.labels import Words, are_ids
from slu_stream.lattice.formats.parsing import (
    Options,
    Utterance,
    cost_of,
    number,
    numbered_lines,
    quoted,
)
from slu_stream.lattice.structure import Lattice

_SAMPLE_LINES, _SAMPLE_FIELDS = 20, 400
_MESH_NOTES = ("name", "numaligns", "posterior", "reference", "hyps", "info", "time")


def read_kaldi(text: str, options: Options) -> Iterator[Utterance]:
    """A line is `key [ word posterior ... ] [ ... ]`."""
    rows = [(line, content) for line, content in numbered_lines(text) if content.strip()]
    heads = (
        content.split(maxsplit=_SAMPLE_FIELDS)[:_SAMPLE_FIELDS] for _, content in islice(rows, _SAMPLE_LINES)
    )
    # Brackets come in pairs as the other fields do, so after the key and a `[` every second field is a label.
    ids = are_ids({*fields[2 - (fields[0] == "[") :: 2]} - {"]"} for fields in heads)
    if rows and "[" not in text and not rows[0][1].endswith(" "):  # as the key of an empty one does
        raise LineError(rows[0][0], "expected a key and bins, such as `utt1 [ 7 0.9 0 0.1 ]`")
    for line, content in rows:
        key, *rest = content.split(maxsplit=1)
        name, bins = (None, content) if key == "[" else (key, "".join(rest))
        yield Utterance(line, partial(_build_kaldi, bins, line, ids, options), name)


def _build_kaldi(bins: str, line: int, ids: bool, options: Options) -> Lattice:
    words = Words(options, ids=ids, zero_is_epsilon="<eps>" not in bins)
    fields, at = bins.split(), 0
    choices: list[Choice] = []
    check_limit(len(fields) // 2, sum(options.limits), "bins and words")
    while at < len(fields):
        if fields[at] != "[":
            raise LineError(line, f"expected `[` to open bin {len(choices) + 1}, not {quoted(fields[at])}")
        try:
            end = fields.index("]", at)
        except ValueError:
            raise LineError(line, f"bin {len(choices) + 1} has no `]`; is the line cut short?") from None
        choices.append(_bin(fields[at + 1 : end], line, words))
        at = end + 1
    return from_choices(choices, options.limits)


def read_mesh(text: str, options: Options) -> Iterator[Utterance]:
    """Lines of `align N word posterior ...` under a header."""
    rows: list[tuple[int, str]] = []
    key, in_body = None, False
    for line, content in numbered_lines(text):
        if fields := content.split(maxsplit=1):
            if in_body and fields[0] in ("name", "numaligns"):
                yield Utterance(rows[0][0], partial(_build_mesh, rows, options), key)
                rows, key, in_body = [], None, False
            key = fields[-1].strip() if fields[0] == "name" else key
            in_body |= fields[0] == "align"
            rows.append((line, content))
    if rows:
        yield Utterance(rows[0][0], partial(_build_mesh, rows, options), key)


def _build_mesh(rows: list[tuple[int, str]], options: Options) -> Lattice:
    words, choices, size = Words(options, ids=False, zero_is_epsilon=False), [], 0
    for line, content in rows:
        kind, *fields = content.split()
        check_limit(size := size + len(fields) // 2, sum(options.limits), "bins and words")
        if kind == "align":
            choices.append(_bin(fields[1:], line, words))
        elif kind not in _MESH_NOTES:
            raise LineError(line, f"expected `align`, not {quoted(kind)}")
    return from_choices(choices, options.limits)


def _bin(fields: list[str], line: int, words: Words) -> Choice:
    if len(fields) % 2:
        raise LineError(line, f"expected pairs of a word and its posterior, not {quoted(' '.join(fields))}")
    shares = [number(text, line) for text in fields[1::2]]
    costs = [cost_of(share, line) for share in shares]
    if fields and not any(shares):
        raise LineError(line, f"every posterior is 0 in {quoted(' '.join(fields))}")
    whole = math.log(sum(shares) or 1.0)
    return [(words.of(label, line), cost + whole) for label, cost in zip(fields[::2], costs, strict=True)]
