"""Fits a trained model's decoding weights to held-out examples, and then its confidence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from slu_stream.arrays import Doubles, Floats
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.data.corpus import Example
from slu_stream.intent.evaluation import commands_right
from slu_stream.intent.model import Model
from slu_stream.intent.network.encoder import Encoder
from slu_stream.intent.network.probabilities import probabilities
from slu_stream.intent.schema import Speech
from slu_stream.lattice import from_words

MIN_EXAMPLES = 100

# The weights that depend on the recogniser. The others trade commands against chatter, which dev sets lack.
_FITTED = ("recogniser", "in_free_text", "edits", "network")
_STEP = 1.5
_MAX_SEARCHED = 400  # examples
_REAL_GAIN = 0.01  # of the share of commands that are right
_PRIOR_STRENGTH = 3.0


def calibrate(model: Model, dev: Sequence[Example]) -> Model:
    model = replace(model, temperature=_fit_temperature(model, dev))
    if model.schema.automaton:
        model = replace(model, config=_fit_weights(model, dev[:: -(-len(dev) // _MAX_SEARCHED)]))
    scores, right = _outcomes(model, dev)
    calibration = fit_logistic(scores, right, model.config.calibration, _PRIOR_STRENGTH)
    return replace(model, config=replace(model.config, calibration=calibration))


def fit_logistic(
    scores: Sequence[Mapping[str, float]], right: Sequence[bool], prior: Mapping[str, float], strength: float
) -> dict[str, float]:
    """Logistic regression by Newton's method. Each weight is drawn towards its prior, or else to 0."""
    names = sorted({*prior, *(name for row in scores for name in row)})
    rows = np.array([[row.get(name, 0.0) for name in names] for row in scores], np.float64)
    centre = np.array([prior.get(name, 0.0) for name in names])
    weights = np.zeros(len(names))  # from here the steps do not overshoot
    for _ in range(30):
        predicted = 0.5 + 0.5 * np.tanh(rows @ weights / 2)
        gradient = rows.T @ (predicted - np.array(right)) + strength * (weights - centre)
        curvature = (rows.T * (predicted * (1 - predicted))) @ rows + strength * np.eye(len(names))
        weights -= np.linalg.solve(curvature, gradient)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def intent_loss(model: Model, dev: Sequence[Example]) -> float:
    scores, truth = _intent_scores(model, dev)
    return float(-np.log((probabilities(scores, model.schema, 1.0)[0] * truth).sum(1) + 1e-12).mean())


def _intent_scores(model: Model, dev: Sequence[Example]) -> tuple[Floats, Doubles]:
    """The network's scores, and a row for each example with a one under its true intent."""
    scores = Encoder(model).class_scores([each.lattice or from_words(each.words) for each in dev])
    truth = np.equal.outer([example.intent for example in dev], model.schema.intents)
    return scores, truth.astype(np.float64)


def _fit_temperature(model: Model, dev: Sequence[Example]) -> float:
    """The temperature at which the likeliest intent's probability best predicts that it is right."""
    scores, truth = _intent_scores(model, dev)

    def squared_error(temperature: float) -> float:
        intents, speech = probabilities(scores, model.schema, temperature)
        shares = intents.max(1) * speech[:, Speech.COMMAND] ** model.config.command_power
        return float(np.square(shares - truth[np.arange(len(truth)), intents.argmax(1)]).mean())

    return min(map(float, np.geomspace(0.4, 3, 60).round(3)), key=squared_error)


def _fit_weights(model: Model, dev: Sequence[Example]) -> DecodingConfig:
    """Each weight in turn moves up or down for as long as more commands come out right."""

    def merit(config: DecodingConfig) -> float:
        return float(np.mean(_outcomes(replace(model, config=config), dev)[1]))

    config, best = model.config, merit(model.config)
    for name in _FITTED:
        for step in (_STEP, 1 / _STEP):
            while best + _REAL_GAIN <= 1:
                trial = replace(config, **{name: round(getattr(config, name) * step, 3)})
                if (found := merit(trial)) < best + _REAL_GAIN:
                    break
                config, best = trial, found
    return config


def _outcomes(model: Model, dev: Sequence[Example]) -> tuple[list[dict[str, float]], list[bool]]:
    classifier = Classifier(model)
    decisions = classifier.classify([each.lattice or from_words(each.words) for each in dev])
    return [decision.scores for decision in decisions], commands_right(classifier, dev, decisions)
