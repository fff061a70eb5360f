"""Random lattices, and the brute force that the fast algorithms are held to."""

import math

from hypothesis import strategies as st

from slu_stream.lattice import from_arcs

WORDS = ["", "on", "off", "light", "night"]


@st.composite
def arc_lists(draw, max_states=6, words=WORDS):
    """Arcs, finals and start, with shuffled ids, parallel arcs, dead ends and tied costs."""
    count = draw(st.integers(2, max_states))
    ids = draw(st.lists(st.integers(-5, 10**12), min_size=count, max_size=count, unique=True))
    pairs = [(a, b) for a in range(count) for b in range(a + 1, count)]
    ends = [(0, count - 1), *draw(st.lists(st.sampled_from(pairs), max_size=2 * count))]
    if draw(st.booleans()):
        ends[:1] = [(state, state + 1) for state in range(count - 1)]
    costs = st.one_of(st.sampled_from([0.0, 1.0]), st.floats(-4, 6))
    arcs = [(ids[a], ids[b], draw(st.sampled_from(words)), draw(costs)) for a, b in ends]
    finals = {ids[-1]} | draw(st.sets(st.sampled_from(ids), max_size=2))
    return draw(st.permutations(arcs)), [(state, draw(costs)) for state in sorted(finals)], ids[0]


def lattices(**options):
    return arc_lists(**options).map(lambda parts: from_arcs(*parts))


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
