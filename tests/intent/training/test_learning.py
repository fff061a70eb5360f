from dataclasses import replace

import numpy as np
import pytest
import torch

from slu_stream.cli.train import Preset
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.corpus import Corpus, Example, Span
from slu_stream.intent.evaluation import evaluate
from slu_stream.intent.model import load_model, save_model
from slu_stream.intent.network.backends.depthwise import DepthwiseBackend
from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.batch import pack
from slu_stream.intent.network.crf import tag_marginals
from slu_stream.intent.network.rnn import new_network
from slu_stream.intent.schema import Speech
from slu_stream.intent.training.lessons import Lesson
from slu_stream.intent.training.losses import tagging_loss
from slu_stream.intent.training.optimisers import HalvingDescent
from slu_stream.intent.training.recipes import DEFAULT, LARGE, PAPER, PRESETS
from slu_stream.intent.training.trainer import train
from slu_stream.lattice import from_arcs
from tests.gpu.parts import ON_A_CARD
from tests.intent.networks import SCHEMA, random_model

VECTORS = random_model("gru").vectors
SMALL = replace(
    DEFAULT,
    architecture=replace(DEFAULT.architecture, units=8),
    augment=False,
    min_steps=60,
    learning_rate=0.02,
)
GPU = pytest.param("cuda", marks=ON_A_CARD)


def misheard(truth):
    """The top guess is the same for both intents. Only the runner-up tells them apart."""
    lattice = from_arcs([(0, 1, "light", 0), (1, 2, "night", 0), (1, 2, truth, 1)])
    return Example(truth, ("light", truth), lattice, (Span("state", 1, 2),))


CORPUS = Corpus([misheard("on"), misheard("off")] * 8)


@pytest.mark.parametrize("device", ["cpu", GPU])
@pytest.mark.parametrize("recipe", [SMALL, replace(PAPER, epochs=60)])
def test_training_learns_what_only_the_lattice_shows(recipe, device):
    scores = evaluate(Classifier(train(CORPUS, VECTORS, recipe, device=device)), CORPUS.examples)
    assert scores.error_rate == 0
    assert scores.slots.f1 == (1 if recipe.slots else 0)


def test_the_large_preset_gives_a_wider_model_that_both_cpu_backends_serve_alike(tmp_path):
    save_model(train(CORPUS, VECTORS, replace(LARGE, augment=False, min_steps=30)), tmp_path / "large.model")
    model, _ = load_model(tmp_path / "large.model")
    assert model.architecture.units == 2 * DEFAULT.architecture.units
    assert evaluate(Classifier(model), CORPUS.examples).error_rate == 0
    lattices = [example.lattice for example in CORPUS.examples[:2]]
    by_torch = DepthwiseBackend(model, "cpu").run(lattices).classes
    assert FusedBackend(model).run(lattices).classes == pytest.approx(by_torch, abs=1e-3)


def test_the_command_offers_every_preset():
    assert set(Preset) == set(PRESETS)


def test_a_seed_decides_the_model():
    first, again, other = (
        train(CORPUS, VECTORS, replace(SMALL, min_steps=0), seed=seed).weights for seed in (1, 1, 2)
    )
    np.testing.assert_equal(first, again)
    assert not np.array_equal(first["classes.weight"], other["classes.weight"])


def test_a_dev_set_calibrates_the_confidence():
    dev = [misheard("on")] * 80 + [replace(misheard("on"), intent="off")] * 20
    decision = Classifier(train(CORPUS, VECTORS, replace(SMALL, min_steps=150), dev=dev)).classify(
        [dev[0].lattice]
    )[0]
    assert decision.confidence == pytest.approx(0.8, abs=0.03)


def test_the_papers_rate_halves_after_each_epoch_without_a_gain():
    descent, rates = HalvingDescent(new_network(PAPER.architecture, SCHEMA, 6), PAPER), []
    for loss in (3.0, 2.0, 2.0, 1.0, 1.5):
        descent.end_epoch(lambda loss=loss: loss)
        rates.append(descent.rate)
    assert rates == [0.05, 0.05, 0.025, 0.025, 0.0125]


def test_the_tagging_gradient_is_that_of_the_log_likelihood():
    lattice, tags = misheard("on").lattice, np.array([0, -1, 1], np.int32)
    scores = torch.randn(3, 3, dtype=torch.float64, requires_grad=True)
    batch = pack([lattice], np.ones(3, np.int32))
    tagging_loss(scores, batch, [Lesson(lattice, Speech.COMMAND, 1, 0, tags)], SCHEMA).backward()

    def loss(values):
        return (
            tag_marginals(lattice.sources, lattice.targets, np.ones(3, bool), values)[1]
            - values[0, 0]
            - values[2, 1]
        )

    values = scores.detach().numpy()
    slopes = [(loss(values + 1e-6 * step.reshape(3, 3)) - loss(values)) / 1e-6 for step in np.eye(9)]
    assert scores.grad.ravel().tolist() == pytest.approx(slopes, abs=1e-4)
