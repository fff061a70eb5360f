import numpy as np

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.grammar.phone_lattice import add_spoken_forms, hear
from slu_stream.lattice import best_paths, from_nbest, from_text


def spoken(lattice, language="en"):
    return add_spoken_forms(lattice, hear(lattice, language, DecodingConfig()).heard, language)


def test_plain_words_are_left_alone():
    lattice = from_text("open the blind by 20")
    assert spoken(lattice)[0] is lattice


def test_readings_lie_beside_their_word_in_path_order():
    lattice, heard = spoken(from_nbest([("ab 9:20 uhr", 0.0), ("auf 9°", -1.0)]), "de")
    assert {"ab 9:20 uhr", "ab 9 uhr 20", "auf 9 grad", "auf 9"} <= {
        path.text for path in best_paths(lattice, 50)
    }
    assert (np.diff(heard.sources) >= 0).all()
    assert (heard.sources < heard.targets).all()
    assert heard.targets[-1] == lattice.state_count - 1
