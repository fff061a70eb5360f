import math
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.intent.network.crf import likely_spans, tag_marginals, viterbi
from tests.enumeration import all_paths
from tests.lattices import lattices


@st.composite
def fields(draw):
    lattice = draw(lattices(max_states=4))
    shape = len(lattice), 2 * draw(st.integers(0, 2)) + 1
    scores = np.random.default_rng(draw(st.integers(0, 99))).normal(size=shape) * 2
    return lattice, (lattice.sources, lattice.targets, np.array([bool(w) for w in lattice.words]), scores)


def taggings(lattice, scores):
    """Every path with every legal tagging, and its weight."""
    for arcs, _ in all_paths(lattice):
        for tags in product(*(range(scores.shape[1] if lattice.words[arc] else 1) for arc in arcs)):
            spoken = [tag for arc, tag in zip(arcs, tags, strict=True) if lattice.words[arc]]
            pairs = zip([0, *spoken], spoken, strict=False)
            if all(before in (tag - 1, tag) for before, tag in pairs if tag and tag % 2 == 0):
                yield arcs, tags, math.exp(scores[arcs, tags].sum())


@settings(max_examples=60)
@given(fields())
def test_best_tagging_and_marginals_match_enumeration(field):
    lattice, arrays = field
    every = list(taggings(lattice, arrays[-1]))
    best = max(every, key=lambda tagging: tagging[2])
    assert [tuple(column) for column in viterbi(*arrays)] == list(best[:2])

    total = sum(weight for *_, weight in every)
    expected = np.zeros(arrays[-1].shape)
    for arcs, tags, weight in every:
        expected[arcs, tags] += weight / total
    marginals, log_total = tag_marginals(*arrays)
    assert marginals == pytest.approx(expected, rel=1e-4)
    assert log_total == pytest.approx(math.log(total), abs=1e-4)


@settings(max_examples=60)
@given(fields())
def test_likely_spans_match_enumeration(field):
    lattice, arrays = field
    every = list(taggings(lattice, arrays[-1]))
    total = sum(weight for *_, weight in every)
    expected = Counter()
    for arcs, tags, weight in every:
        for first, tag in enumerate(tags):
            if tag % 2:
                last = first
                for index in range(first + 1, len(arcs)):
                    if lattice.words[arcs[index]]:
                        if tags[index] != tag + 1:
                            break
                        last = index
                expected[tag // 2, arcs[first : last + 1]] += weight / total
    slots, shares, arcs, ends = likely_spans(*arrays, 0.01)
    found = sorted(zip(slots.tolist(), (run.tolist() for run in np.split(arcs, ends)), shares, strict=False))
    wanted = sorted(
        (slot, [arc for arc in run if lattice.words[arc]], share)
        for (slot, run), share in expected.items()
        if share > 0.01
    )
    assert [span[:2] for span in found] == [span[:2] for span in wanted]
    assert [span[2] for span in found] == pytest.approx([span[2] for span in wanted], rel=1e-4)
