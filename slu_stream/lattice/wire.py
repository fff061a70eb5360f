"""Lattices and n-best lists as requests and corpora spell them."""

import msgspec

from slu_stream.errors import InputError
from slu_stream.lattice.build import Arc, from_arcs, from_nbest
from slu_stream.lattice.structure import Lattice

WireNbest = list[tuple[str, float] | str]


class WireLattice(msgspec.Struct, gc=False):
    arcs: list[Arc]
    finals: list[tuple[int, float]] | None = None
    start: int = 0

    def build(self) -> Lattice:
        return from_arcs(self.arcs, self.finals, self.start)


def build_nbest(entries: WireNbest) -> Lattice:
    """Where a list gives only ranks, each hypothesis is taken to be e times as likely as the next."""
    scored = [entry for entry in entries if not isinstance(entry, str)]
    if len(scored) == len(entries):
        return from_nbest(scored)
    texts = [entry for entry in entries if isinstance(entry, str)]
    if scored:
        raise InputError("`nbest` mixes [text, score] pairs with plain strings; give all a score, or none")
    return from_nbest([(text, -float(rank)) for rank, text in enumerate(texts)])
