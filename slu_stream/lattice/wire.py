"""Lattices and n-best lists as requests and corpora spell them."""

from dataclasses import replace
from itertools import islice
from typing import Any

import msgspec

from slu_stream.errors import InputError
from slu_stream.files import as_text, blamed_on
from slu_stream.lattice.build import (
    MAX_STATES,
    MAX_TEXT_WORDS,
    Arc,
    Limits,
    check_limit,
    from_arcs,
    from_nbest,
    from_words,
)
from slu_stream.lattice.formats.labels import read_word_table
from slu_stream.lattice.formats.parsing import Options
from slu_stream.lattice.formats.reading import refuse_binary, utterances
from slu_stream.lattice.paths import best_paths
from slu_stream.lattice.structure import Lattice

# A worker parses on its event loop, so these bound how long one request can keep the others waiting.
MAX_DATA_BYTES = 1024 * 1024
MAX_DATA_ITEMS = 20_000
_MARKS = [("\n", MAX_DATA_ITEMS, "lines"), ("(", MAX_DATA_ITEMS, "tuples"), ("{", 5_000, "JSON objects")]

WireNbest = list[tuple[str, float] | str]


class WireLattice(msgspec.Struct, gc=False):
    """Either arcs, or a recogniser's own output as `data`."""

    arcs: list[Arc] | None = None
    finals: list[tuple[int, float]] | None = None
    start: int = 0
    data: Any = None
    format: Any = None  # checked only beside `data`: beside `arcs`, it is an unknown key like any other
    words: Any = None
    acoustic_scale: Any = None

    def build(self) -> Lattice:
        return self.read()[0]

    def read(self) -> tuple[Lattice, bool]:
        """The lattice, and False if the recogniser marks it as a partial result."""
        if self.arcs is not None:
            return from_arcs(self.arcs, self.finals, self.start), True
        if self.data is None:
            raise InputError("`lattice` needs `arcs`, or a recogniser's output as `data`")
        options = Options(
            format=_typed(self.format, str, "format"),
            acoustic_scale=_typed(self.acoustic_scale, float, "acoustic_scale"),
            limits=Limits(arcs=MAX_DATA_ITEMS, states=MAX_STATES),
        )
        if self.words is not None:
            with blamed_on("lattice.words"):
                options = replace(options, words=read_word_table(_text(self.words)))
        return _only_utterance(self.data, options)


def _typed(value: Any, kind: Any, name: str) -> Any:
    try:
        return msgspec.convert(value, kind | None)
    except msgspec.ValidationError as error:
        raise InputError(f"`lattice.{name}`: {error}") from error


def _text(value: Any) -> str:
    """A file's content, as a string or as bytes; or a vendor's JSON, in place."""
    if isinstance(value, bytes):
        refuse_binary(value)
    elif not isinstance(value, str | dict | list):
        raise InputError("expected the content of a file")
    elif isinstance(value, str):
        value = value.encode()
    else:
        try:
            value = msgspec.json.encode(value)
        except (TypeError, msgspec.EncodeError) as error:
            raise InputError(f"not JSON: {error}") from error
    check_limit(len(value), MAX_DATA_BYTES, "bytes")
    text = as_text(value)
    for mark, limit, things in _MARKS:
        check_limit(text.count(mark), limit, things)
    return text


def _only_utterance(data: Any, options: Options) -> tuple[Lattice, bool]:
    with blamed_on("lattice.data"):
        text = _text(data)
        found = list(islice(utterances(text, options), 2)) if text.strip() else []
    if not found:
        return from_words([]), True
    with blamed_on("lattice.data", found[0].line):
        lattice = found[0].build()
        if lattice.state_count > MAX_TEXT_WORDS:
            check_limit(len(best_paths(lattice, 1)[0].words), MAX_TEXT_WORDS, "words on the best path")
    if len(found) > 1:
        with blamed_on("lattice.data", found[1].line):
            found[1].build()  # if it is only a stray line, that is the better message
            raise InputError(
                "a second utterance or channel; send one a request, as `slu-stream convert` does"
            )
    return lattice, found[0].final


def build_nbest(entries: WireNbest) -> Lattice:
    """Where a list gives only ranks, each hypothesis is taken to be e times as likely as the next."""
    scored = [entry for entry in entries if not isinstance(entry, str)]
    if len(scored) == len(entries):
        return from_nbest(scored)
    texts = [entry for entry in entries if isinstance(entry, str)]
    if scored:
        raise InputError("`nbest` mixes [text, score] pairs with plain strings; give all a score, or none")
    return from_nbest([(text, -float(rank)) for rank, text in enumerate(texts)])


def spell_out(lattice: Lattice) -> dict[str, Any]:
    """As the `lattice` of a request. Epsilons that only join several finals become those finals again."""
    last = lattice.state_count - 1
    arcs = [(source, target, word, round(cost, 6) + 0.0) for source, target, word, cost in lattice.arcs()]
    endings = [arc for arc in arcs if arc[1] == last]
    finals = {source: cost for source, _, word, cost in endings if not word}
    if len(finals) < len(endings):
        return {"arcs": arcs, "finals": [(last, 0.0)], "start": 0}
    return {"arcs": [arc for arc in arcs if arc[1] != last], "finals": list(finals.items()), "start": 0}
