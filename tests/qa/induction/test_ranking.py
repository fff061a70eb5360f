from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.qa.induction.course import SAME_ANSWERS, SAME_MEANING, WRONG
from slu_stream.qa.induction.ranking import Lists, Rows, _log_loss

FEATURES = [("a",), ("b",), ("c",)]


@settings(max_examples=20)
@given(st.lists(st.integers(1, 5), min_size=1, max_size=4), st.integers(0, 999))
def test_the_loss_is_as_defined_and_its_gradient_is_that_of_finite_differences(sizes, seed):
    draw, lists = np.random.default_rng(seed), np.cumsum([0, *sizes]).astype(np.int32)
    dense = (draw.normal(size=(sum(sizes), 4)) * (draw.random((sum(sizes), 4)) < 0.6)).astype(np.float32)
    right, shares, weights = draw.random(sum(sizes)) < 0.3, draw.random(len(sizes)), draw.normal(size=4)
    right[lists[1:] - 1] = True
    starts = np.cumsum([0, *(dense != 0).sum(1)]).astype(np.int32)
    table = starts, dense.nonzero()[1].astype(np.int32), dense[dense != 0], right, lists, shares

    def defined(weights):
        odds = np.exp(dense @ weights)
        return -shares @ np.log([(odds * right)[a:b].sum() / odds[a:b].sum() for a, b in pairwise(lists)])

    loss, gradient = _log_loss(weights, *table)
    slopes = [(defined(weights + step) - defined(weights - step)) / 2e-5 for step in 1e-5 * np.eye(4)]
    assert loss == pytest.approx(defined(weights))
    assert gradient == pytest.approx(slopes, abs=1e-4)
    assert np.isfinite(_log_loss(1e4 * weights, *table)[0])


def lists_of(*examples):
    """Each example is the marks of three readings, which have one feature each."""
    lists = Lists()
    for at, marks in enumerate(examples):
        lists.add(at, Rows([0, 1, 2], marks, FEATURES, np.eye(3, dtype=np.float32), set()))
    return lists


def test_fitting_puts_the_right_reading_first_against_the_prior():
    prior = {("a",): 1.0, ("unseen",): 2.0}
    lists = lists_of(*[[WRONG, SAME_ANSWERS, WRONG]] * 3, [SAME_MEANING, WRONG, WRONG])
    weights = lists.fit(dict.fromkeys(range(3), 1.0), prior, prior, 0.1)
    assert weights["b",] > max(weights["a",], weights["c",]) + 2
    assert weights["unseen",] == 2.0
    assert lists.fit({0: 1.0}, prior, prior, 1e4)["a",] == pytest.approx(1.0, abs=0.01)


def test_beside_the_right_meaning_the_same_answers_are_neither_rewarded_nor_punished():
    weights = lists_of([SAME_MEANING, SAME_ANSWERS, WRONG]).fit({0: 1.0}, {}, {}, 1.0)
    assert weights["a",] > weights["b",] == 0 > weights["c",]


def test_a_list_with_no_right_reading_teaches_nothing():
    assert lists_of([WRONG] * 3).fit({0: 1.0}, {("a",): 1.0}, {}, 1.0) == {("a",): 1.0}
