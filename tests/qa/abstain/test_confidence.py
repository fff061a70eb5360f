import numpy as np
import pytest

from slu_stream.qa.abstain.network import Confidence, Network
from slu_stream.qa.induction.calibration import Trial, fit_confidence


def shares(logit, evidence):
    """Of each candidate, then of "none of these"."""
    odds = np.exp([*map(logit, evidence), 0.0])
    return odds / odds.sum()


def true_logit(evidence):
    """A weak link and an empty result each count against a reading, but both do so no more than one."""
    return 2.0 * evidence["lead"] + (-2.0 if evidence["weak"] or evidence["empty"] else 1.5)


def trials(count, seed):
    draw, found = np.random.default_rng(seed), []
    for size in draw.integers(1, 4, count):
        evidence = [
            {"bias": 1.0, "lead": lead - 0.5, "weak": float(weak < 0.4), "empty": float(empty < 0.4)}
            for lead, weak, empty in draw.random((size, 3))
        ]
        right = draw.choice(size + 1, p=shares(true_logit, evidence))
        found.append(Trial(evidence, [bool(at == right) for at in range(size)], 1.0))
    return found


@pytest.fixture(scope="module")
def fitted():
    return fit_confidence(trials(2000, 0), Confidence(), 0)


def test_the_stored_network_gives_the_true_probabilities_on_new_trials(fitted):
    network, held_out = Network(fitted), trials(1500, 1)
    said, true = (
        np.concatenate([shares(logit, each.evidence)[:-1] for each in held_out])
        for logit in (network, true_logit)
    )
    right = np.concatenate([each.right for each in held_out])
    assert np.abs(said - true).mean() < 0.03
    for low in (0.0, 0.25, 0.5, 0.75):
        within = (low <= said) & (said < low + 0.25)
        assert right[within].mean() == pytest.approx(said[within].mean(), abs=0.06)


def test_a_few_more_trials_adapt_a_fitted_network_and_keep_its_threshold(fitted):
    doubted = {"bias": 1.0, "weak": 1.0, "word zorp": 1.0}
    base = Confidence(fitted.rows, fitted.output, threshold=0.7)
    adapted = fit_confidence([Trial([doubted], [True], 1.0)] * 10, base, 0)
    assert Network(base)(doubted) < 0 < Network(adapted)(doubted)
    assert adapted.threshold == 0.7


def test_with_no_candidates_the_base_stays(fitted):
    assert fit_confidence([Trial([], [], 1.0)], fitted, 0) == fitted


def test_trials_too_few_to_show_any_evidence_give_even_odds():
    few = fit_confidence([Trial([{"bias": 1.0}], [True], 1.0)] * 2, Confidence(), 0)
    assert Network(few)({"bias": 1.0}) == 0


def test_evidence_that_was_never_seen_counts_for_nothing(fitted):
    assert Network(fitted)({"bias": 1.0, "new": 5.0}) == Network(fitted)({"bias": 1.0})
    assert Network(Confidence())({"new": 5.0}) == 0
