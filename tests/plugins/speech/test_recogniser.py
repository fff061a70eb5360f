import pytest
from slu_pocketsphinx.recogniser import Recogniser

from slu_stream.lattice import best_paths, from_arcs


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser()


def test_a_sentence_is_heard_with_its_rivals_whatever_came_before(recogniser, speech):
    lattice = recogniser.hear(speech["command"].tobytes())
    best, rival = best_paths(from_arcs(lattice["arcs"], lattice["finals"]), 2)
    assert best.text == "turn on the kitchen lights"
    assert rival.cost < 8
    recogniser.hear((speech["question"][:8000] // 50).tobytes())
    assert recogniser.hear(speech["command"].tobytes()) == lattice


def test_too_little_sound_is_the_empty_lattice(recogniser):
    assert recogniser.hear(bytes(960)) == {"arcs": [], "finals": [[0, 0.0]]}
