"""Lattices from the two shapes that recognisers write: a graph, and a row of choices."""

from collections.abc import Sequence

from slu_stream.errors import InputError
from slu_stream.lattice.build import Arc, Limits, from_arcs
from slu_stream.lattice.paths import best_paths
from slu_stream.lattice.simplify import drop_epsilons
from slu_stream.lattice.structure import EPSILON, Lattice

Choice = list[tuple[str, float]]
"""Rival texts for one stretch of speech, each with its cost."""


def from_graph(arcs: list[Arc], finals: Sequence[tuple[int, float]], start: int, limits: Limits) -> Lattice:
    """Paths keep the recogniser's own total costs."""
    if len(finals) == 1 and finals[0][1]:
        ((final, last),) = finals
        arcs = [(source, end, word, cost + last * (end == final)) for source, end, word, cost in arcs]
    lattice = from_arcs(arcs, finals, start, limits)
    # A model reads a limited number of arcs, and a state-level lattice would spend them all on epsilons.
    return drop_epsilons(lattice) if 2 * lattice.words.count(EPSILON) >= len(lattice) else lattice


def from_choices(choices: Sequence[Choice], limits: Limits) -> Lattice:
    spoken = [choice for choice in choices if any(text for text, _ in choice)]
    arcs = [(place, place + 1, text, cost) for place, choice in enumerate(spoken) for text, cost in choice]
    return from_arcs(arcs, [(len(spoken), 0.0)], 0, limits)


def refuse_if_undecided(lattice: Lattice, cause_and_remedy: str) -> None:
    """For a lattice without scores, which will do only if all its paths say the same."""
    if len(best_paths(lattice, 2)) > 1:
        raise InputError(f"the lattice has no usable scores: {cause_and_remedy}")
