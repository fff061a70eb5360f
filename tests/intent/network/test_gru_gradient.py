import random

import numpy as np
import pytest
import torch

from slu_stream.intent.network.backends.depthwise import pack_with_vectors
from slu_stream.intent.network.rnn import new_network
from slu_stream.intent.network.word_table import WordTable
from slu_stream.lattice import from_arcs
from tests.enumeration import WORDS
from tests.intent.networks import random_model


def tangle(rng):
    """A chain with shortcuts, parallel arcs and epsilons."""
    last = rng.randint(1, 6)
    ends = [(state, state + 1) for state in range(last)]
    ends += [sorted(rng.sample(range(last + 1), 2)) for _ in range(2 * last)]
    return from_arcs([(*each, rng.choice(WORDS), 3 * rng.random()) for each in ends])


@pytest.mark.parametrize("pooling", ["weighted", "mean"])
def test_the_compiled_sweep_has_the_values_and_gradients_of_the_torch_one(pooling):
    model, rng = random_model("gru", pooling), random.Random(0)
    network = new_network(model.architecture, model.schema, model.vectors.size)
    network.load_state_dict({name: torch.tensor(weight) for name, weight in model.weights.items()})
    batch, vectors = pack_with_vectors([tangle(rng) for _ in range(9)], WordTable(model.vectors.embed, 99))
    assert 0 in batch.words

    def outputs_and_gradients(*, compiled):
        network.train(compiled).zero_grad()
        classes, arcs = network(batch, vectors)
        assert ("GruSweep" in arcs.grad_fn.next_functions[0][0].name()) == compiled
        (classes.sin().sum() + arcs.exp().sum()).backward()
        return [classes, arcs, *(each.grad for each in network.parameters() if each.grad is not None)]

    for fast, plain in zip(*(outputs_and_gradients(compiled=each) for each in (True, False)), strict=True):
        np.testing.assert_allclose(fast.detach(), plain.detach(), rtol=1e-3, atol=1e-3)
