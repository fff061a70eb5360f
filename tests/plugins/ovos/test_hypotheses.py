from math import exp, nan

import pytest

from slu_ovos.hypotheses import nbest


def weights(utterances, transcriptions):
    return {text: pytest.approx(exp(score)) for text, score in nbest(utterances, transcriptions)}


def test_confidences_become_log_scores_and_log_scores_stay():
    assert weights(["a", "b", "c"], [["a", 0.9], ["b", 0.3], ["c", 0]]) == {"a": 0.9, "b": 0.3, "c": 1e-6}
    assert nbest(["a", "b"], [("a", 212.5), ("b", 210)]) == [("a", 212.5), ("b", 210)]


def test_rewritten_utterances_share_the_score_of_their_source_and_dropped_ones_stay_out():
    transcriptions = [["What's the time?", 0.8], ["wash the thyme", 0.2], ["a rude word", 0.1]]
    utterances = ["what is the time", "what's the time", "wash the thyme", "what is the time"]
    assert weights(utterances, transcriptions) == {
        "what is the time": 0.4,
        "what's the time": 0.4,
        "wash the thyme": 0.2,
    }


@pytest.mark.parametrize(
    "transcriptions", [None, "ab", [["a", 1.0], ["b", 1.0]], [["a", 0.5], ["b", nan]], [["a", None]], [7]]
)
def test_without_usable_scores_only_the_order_counts(transcriptions):
    assert nbest([("a", "b"), " ", None], transcriptions) == ["a", "b"]
