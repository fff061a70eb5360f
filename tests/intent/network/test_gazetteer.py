import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.intent.network.gazetteer import Gazetteer, favour
from tests.enumeration import all_paths
from tests.lattices import lattices

PHRASES = st.lists(st.sampled_from(["on", "off", "light"]), min_size=1, max_size=3).map(" ".join)


@given(lattices(), st.lists(st.lists(PHRASES, max_size=4), min_size=3, max_size=3))
def test_just_the_arcs_of_listed_phrases_are_favoured_and_each_once(lattice, lists):
    used, bonuses = np.array([2, 0], np.int32), np.array([1.0, 4.0])
    expected = np.zeros((len(lattice), 5))
    for arcs, _ in all_paths(lattice):
        spoken = [arc for arc in arcs if lattice.words[arc]]
        for run in (spoken[start:end] for end in range(len(spoken) + 1) for start in range(end)):
            for slot, number in enumerate(used):
                if " ".join(lattice.words[arc] for arc in run) in lists[number]:
                    expected[run[0], 2 * slot + 1] = expected[run[1:], 2 * slot + 2] = bonuses[slot]
    finder, scores = Gazetteer(lists), np.zeros(expected.shape)
    words = finder.number_words(lattice.words)
    favour(finder.trie, lattice.sources, lattice.targets, words, used, bonuses, scores)
    assert scores.tolist() == expected.tolist()
