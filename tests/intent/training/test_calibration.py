import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.corpus import Example, Span
from slu_stream.intent.evaluation import commands_right
from slu_stream.intent.model import load_model
from slu_stream.intent.training.calibration import calibrate, fit_logistic
from slu_stream.lattice import from_nbest


def test_the_regression_finds_the_weights_that_made_the_data():
    rng = random.Random(0)
    rows = [{"bias": 1.0, "x": rng.gauss(0, 2)} for _ in range(4000)]
    right = [rng.random() < 1 / (1 + np.exp(1 - 2 * row["x"])) for row in rows]
    assert fit_logistic(rows, right, {"unseen": 0.7}, 1.0) == pytest.approx(
        {"bias": -1, "x": 2, "unseen": 0.7}, abs=0.15
    )


def test_a_dev_set_fits_the_weights_to_its_recogniser_and_then_the_confidence():
    """The best path is a little garbled, but right. A far worse path has another room, and no fault."""
    model = load_model(Path(__file__).parents[2] / "formats" / "gru-2.model")[0]
    model = replace(model, config=replace(model.config, recogniser=0.5, far=0.0, tie=1.0))
    lattice = from_nbest([("dim the halt to two", 0.0), ("dim the den to two", -4.5)])
    right = Example("dim", ("dim", "hall", "two"), lattice, (Span("room", 1, 2), Span("level", 2, 3)))
    dev = [right] * 4 + [replace(right, words=("dim", "hall", "three"))]

    def outcome(model):
        classifier = Classifier(model)
        decision = classifier.classify([lattice])[0]
        return commands_right(classifier, [right], [decision])[0], decision.confidence

    fitted = calibrate(model, dev * 10)
    assert not outcome(model)[0]
    assert fitted.config.recogniser > model.config.recogniser
    assert outcome(fitted) == (True, pytest.approx(0.8, abs=0.08))
