"""Every path of a lattice, by brute force: what the fast algorithms are held to."""

import math

WORDS = ["", "on", "off", "light", "night"]


def walk(arcs, finals, state):
    """Every path from `state` to a final, as arc indices and a cost."""
    yield from (((), cost) for final, cost in finals if final == state)
    for index, (source, target, _, cost) in enumerate(arcs):
        if source == state:
            yield from (((index, *rest), cost + more) for rest, more in walk(arcs, finals, target))


def all_paths(lattice):
    """Every path as arc indices, with its share of the weight."""
    paths = list(walk(lattice.arcs(), [(lattice.state_count - 1, 0.0)], 0))
    total = sum(math.exp(-cost) for _, cost in paths)
    return [(arcs, math.exp(-cost) / total) for arcs, cost in paths]


def spell(lattice, arcs):
    return tuple(lattice.words[arc] for arc in arcs if lattice.words[arc])
