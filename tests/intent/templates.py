"""Random templates for Hypothesis, and all their sentences by brute force."""

from itertools import groupby, permutations, product

from hypothesis import strategies as st

from slu_stream.intent.data.templates import Group, Slot, choice, sequence, shuffled
from slu_stream.intent.grammar.automaton import Fixed, Gap

ROOM = Gap("room", "rooms")
LEAVES = ["", " ", "light", "s ", " on ", "off night", Slot(ROOM, None), Fixed("kind", "lamp")]

templates = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.builds(
        lambda join, parts: join(parts),
        st.sampled_from([sequence, choice, shuffled]),
        st.lists(inner, min_size=2, max_size=3),
    ),
    max_leaves=6,
)


def sentences(template):
    """Each is a tuple of words, gaps and fixed slots."""
    return {tuple(_labels(pieces)) for pieces in _spell_out(template)}


def _spell_out(template):
    if not isinstance(template, Group):
        return [[template]]
    parts = [_spell_out(part) for part in template.parts]
    if template.kind == "choice":
        return [pieces for part in parts for pieces in part]
    orders = permutations(parts) if template.kind == "shuffled" else [parts]
    return [[piece for part in each for piece in part] for order in orders for each in product(*order)]


def _labels(pieces):
    for is_text, run in groupby(pieces, lambda piece: isinstance(piece, str)):
        group = list(run)
        yield from "".join(group).split() if is_text else (getattr(piece, "gap", piece) for piece in group)
