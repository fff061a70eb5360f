import math
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream.words import confusions
from slu_stream.words.confusions import Confusions

WORDS = {"bad": -3.0, "pat": -5.0, "banana": -9.0, "a": -1.0, "stand": -6.0}
RANKER = Confusions(WORDS, "xx")
SWAPS, GAPS = confusions._substitution_costs(), confusions._gap_costs()


@cache
def distance(heard, word):
    options = []
    for sounds, rest in ((heard, (heard[1:], word)), (word, (heard, word[1:]))):
        if sounds:
            options.append(distance(*rest) + GAPS[ord(sounds[0])])
    if heard and word:
        options.append(distance(heard[1:], word[1:]) + SWAPS[ord(heard[0]), ord(word[0])])
    return min(options, default=0)


@given(st.text("abdnpstk", max_size=8))
def test_weights_follow_the_plain_recursion(heard):
    words, cumulative = RANKER.candidates(heard)
    assert sorted(words) == sorted(WORDS)
    expected = (
        confusions.SOUND_WEIGHT * distance(heard, words[0]) - confusions.FREQUENCY_WEIGHT * WORDS[words[0]]
    )
    assert -math.log(cumulative[0]) == pytest.approx(expected, abs=0.15)
    weights = np.diff([0, *cumulative])
    assert all(weights[:-1] >= weights[1:] * 0.999)


def test_the_spoken_word_can_be_left_out():
    assert RANKER.candidates("bad").words[0] == "bad"
    assert RANKER.candidates("bad", excluded="bad").words[0] in ("pat", "a")
