"""Lattices and n-best lists as requests and corpora spell them."""

from dataclasses import replace
from typing import Any

import msgspec

from slu_stream.errors import InputError
from slu_stream.lattice.build import (
    MAX_TEXT_CHARACTERS,
    Arc,
    check_length,
    check_limit,
    from_arcs,
    from_nbest,
)
from slu_stream.lattice.formats.request_data import read_data
from slu_stream.lattice.paths import best_paths
from slu_stream.lattice.structure import Lattice
from slu_stream.lattice.written import as_written

WireNbest = list[tuple[str, float] | str]

_WRITTEN_PATHS = 5


class WireLattice(msgspec.Struct, gc=False):
    """Either arcs, or a recogniser's own output as `data`."""

    arcs: list[Arc] | None = None
    finals: list[tuple[int, float]] | None = None
    start: int = 0
    data: Any = None
    format: Any = None  # checked only beside `data`: beside `arcs`, it is an unknown key like any other
    words: Any = None
    acoustic_scale: Any = None
    written: list[str] | None = None  # beside `arcs`: the best paths as the recogniser wrote them

    def build(self) -> Lattice:
        return self.read()[0]

    def read(self) -> tuple[Lattice, bool]:
        """The lattice, and False if the recogniser marks it as an interim result."""
        if self.arcs is not None:
            check_length(lattice := from_arcs(self.arcs, self.finals, self.start))
            return _with_texts(lattice, self.written), True
        if self.data is None:
            raise InputError("`lattice` needs `arcs`, or a recogniser's output as `data`")
        return read_data(self.data, self.format, self.words, self.acoustic_scale)


def _with_texts(lattice: Lattice, texts: list[str] | None) -> Lattice:
    if not texts:
        return lattice
    check_limit(sum(len(text) + 1 for text in texts), MAX_TEXT_CHARACTERS, "characters of `written` text")
    return replace(lattice, written=[(0, 1, text, float(rank)) for rank, text in enumerate(texts)])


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
    """As the `lattice` of a request, with the written text where normalising has lost some of it."""
    paths = best_paths(lattice, _WRITTEN_PATHS) if lattice.written else []
    texts = [text for path in paths if (text := as_written(lattice, path.words))[1:] != path.text[1:]]
    fits = 0 < sum(len(text) + 1 for text in texts) <= MAX_TEXT_CHARACTERS
    return _graph(lattice) | ({"written": texts} if fits else {})


def _graph(lattice: Lattice) -> dict[str, Any]:
    """Epsilons that only join several finals become those finals again."""
    last = lattice.state_count - 1
    arcs = [(source, target, word, round(cost, 6) + 0.0) for source, target, word, cost in lattice.arcs()]
    endings = [arc for arc in arcs if arc[1] == last]
    finals = {source: cost for source, _, word, cost in endings if not word}
    if len(finals) < len(endings):
        return {"arcs": arcs, "finals": [(last, 0.0)], "start": 0}
    return {"arcs": [arc for arc in arcs if arc[1] != last], "finals": list(finals.items()), "start": 0}
