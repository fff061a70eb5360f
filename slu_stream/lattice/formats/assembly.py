"""Lattices from the two shapes that recognisers write: a graph, and a row of choices."""

from collections.abc import Sequence
from dataclasses import replace

from slu_stream.errors import InputError
from slu_stream.lattice.build import MAX_WORD_CHARACTERS, Arc, Limits, from_arcs
from slu_stream.lattice.paths import best_paths, prune
from slu_stream.lattice.simplify import determinise, drop_epsilons
from slu_stream.lattice.structure import EPSILON, Lattice
from slu_stream.words.normalise import normalise

_FEW_ARCS = 20
_BEAM, _FLOOR, _STEPS_A_NAT, _EFFORT = 12.0, 1e-4, 2.0, 30_000

Choice = list[tuple[str, float]]
"""Rival texts for one stretch of speech, each with its cost."""


class Respelt(Choice):
    """A choice whose texts are normalised already, with the one that stands for it in the written text."""

    def __init__(self, choice: Choice, written: Choice) -> None:
        super().__init__(choice)
        self.written = written


def from_graph(arcs: list[Arc], finals: Sequence[tuple[int, float]], start: int, limits: Limits) -> Lattice:
    """Paths keep the recogniser's own total costs."""
    if len(finals) == 1 and finals[0][1]:
        ((final, last),) = finals
        arcs = [(source, end, word, cost + last * (end == final)) for source, end, word, cost in arcs]
    lattice = from_arcs(arcs, finals, start, limits)
    if _epsilon_share(lattice) >= 1 / 2:
        lattice = drop_epsilons(lattice)
    state_level = len(lattice) > _FEW_ARCS and _epsilon_share(lattice) > 2 / 3
    return replace(word_level(lattice) if state_level else lattice, written=arcs)


def _epsilon_share(lattice: Lattice) -> float:
    return lattice.words.count(EPSILON) / len(lattice)


def word_level(lattice: Lattice) -> Lattice:
    """Models learn from lattices with one path for each word sequence, and misread one with many timings."""
    lattice = prune(lattice, len(lattice), _BEAM)
    return determinise(lattice, _FLOOR, _STEPS_A_NAT, _EFFORT + len(lattice)) or lattice


def from_choices(choices: Sequence[Choice], limits: Limits) -> Lattice:
    spoken = [choice for choice in choices if any(text for text, _ in choice)]
    arcs: list[Arc] = []
    for place, choice in enumerate(spoken):
        for text, cost in choice:
            *first, last = (normalise(text) or [EPSILON]) if len(text) > MAX_WORD_CHARACTERS else [text]
            source = place
            for word in first:  # a long text is too long for one label, so it gets states of its own
                arcs.append((source, source := -1 - len(arcs), word, 0.0))
            arcs.append((source, place + 1, last, cost))
    texts = [choice.written if isinstance(choice, Respelt) else choice for choice in choices]
    written = [(place, place + 1, *each) for place, choice in enumerate(texts) for each in choice]
    return replace(from_arcs(arcs, [(len(spoken), 0.0)], 0, limits), written=written)


def refuse_if_undecided(lattice: Lattice, cause_and_remedy: str) -> None:
    """For a lattice without scores, which will do only if all its paths say the same."""
    if len(best_paths(lattice, 2)) > 1:
        raise InputError(f"the lattice has no usable scores: {cause_and_remedy}")
