import numpy as np

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.phone_lattice import hear
from slu_stream.intent.grammar.spoken_forms import add_spoken_forms
from slu_stream.lattice import Lattice, best_paths, from_nbest, from_text


def test_plain_words_are_left_alone():
    hearing = hear(from_text("open the blind by 20"), "en", DecodingConfig())
    assert add_spoken_forms(hearing, "en") is hearing.heard


def test_readings_lie_beside_their_word_in_path_order():
    hearing = hear(from_nbest([("ab 9:20 uhr", 0.0), ("auf 9°", -1.0)]), "de", DecodingConfig())
    arcs, _, words = add_spoken_forms(hearing, "de")
    sources, targets, costs = (arcs[name].copy() for name in ("source", "target", "cost"))
    assert (np.diff(sources) >= 0).all()
    assert (sources < targets).all()
    paths = best_paths(Lattice(sources, targets, words, costs, targets[-1] + 1), 50)
    assert {"ab 9:20 uhr", "ab 9 uhr 20", "auf 9 grad", "auf 9"} <= {path.text for path in paths}
