"""Random lattices for Hypothesis."""

from hypothesis import strategies as st

from slu_stream.lattice import from_arcs
from tests.enumeration import WORDS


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
