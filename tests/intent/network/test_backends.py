from functools import cache

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.errors import InputError
from slu_stream.intent.network.backends.choice import choose_device
from slu_stream.intent.network.backends.depthwise import DepthwiseBackend
from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.word_table import WordTable
from slu_stream.lattice import from_text
from tests.gpu.parts import ON_A_CARD
from tests.intent.networks import arc_by_arc, random_model, tag_scores
from tests.lattices import lattices

FORMS = ["fused", "cpu", pytest.param("cuda", marks=ON_A_CARD)]


@cache
def opened(form, cell, pooling="weighted"):
    model = random_model(cell, pooling)
    return model, FusedBackend(model) if form == "fused" else DepthwiseBackend(model, form)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("cell", ["sigmoid", "gru"])
@pytest.mark.parametrize("pooling", ["weighted", "mean"])
@settings(max_examples=25)
@given(st.lists(lattices(), min_size=1, max_size=4))
def test_a_batch_matches_the_arc_by_arc_reference(form, cell, pooling, batch):
    model, backend = opened(form, cell, pooling)
    output = backend.run(batch)
    classes, arcs = zip(*(arc_by_arc(model, lattice) for lattice in batch), strict=True)
    assert output.arcs == pytest.approx(np.concatenate(arcs), abs=2e-4)
    assert output.classes == pytest.approx(np.array(classes), abs=1e-3)
    for row, (lattice, states) in enumerate(zip(batch, arcs, strict=True)):
        assert output.tag_scores([(row, 1)])[0] == pytest.approx(
            tag_scores(model, lattice, states, 1), abs=1e-3
        )


@pytest.mark.parametrize("form", FORMS)
def test_one_path_is_a_plain_rnn(form):
    model, backend = opened(form, "sigmoid")
    words, w = ["light", "on", "night", "off"], model.weights
    state = np.zeros(model.architecture.units)
    for vector in model.vectors.embed(words):
        state = 1 / (
            1 + np.exp(-(w["inputs.weight"] @ vector + w["inputs.bias"] + w["recurrent.weight"] @ state))
        )
    expected = w["classes.weight"] @ state + w["classes.bias"]
    assert backend.run([from_text(" ".join(words))]).classes[0] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("form", FORMS)
def test_one_path_is_torchs_own_two_way_gru(form):
    model, backend = opened(form, "gru")
    words, w = (
        ["light", "on", "night", "off"],
        {name: torch.tensor(each) for name, each in model.weights.items()},
    )
    gru = torch.nn.GRU(len(w["narrow.bias"]), model.architecture.units, bidirectional=True)
    gru.load_state_dict(
        {
            f"{part}_{theirs}_l0{suffix}": w[f"{ours}.{way}.{part}"]
            for part in ("weight", "bias")
            for theirs, ours in (("ih", "inputs"), ("hh", "recurrent"))
            for way, suffix in enumerate(("", "_reverse"))
        }
    )
    inputs = torch.tensor(model.vectors.embed(words)) @ w["narrow.weight"].T + w["narrow.bias"]
    expected = gru(torch.nn.functional.silu(inputs))[0].detach().numpy()
    assert backend.run([from_text(" ".join(words))]).arcs == pytest.approx(expected, abs=1e-4)


def test_cuda_is_chosen_only_where_it_works():
    if torch.cuda.is_available():
        assert choose_device("auto") == "cuda"
    else:
        assert choose_device("auto") == "cpu"
        with pytest.raises(InputError, match="no usable CUDA card"):
            choose_device("cuda")


@given(st.lists(st.lists(st.integers(1, 30), max_size=12), max_size=8))
def test_the_word_table_stays_right_and_bounded_as_it_overflows(sentences):
    table = WordTable(lambda words: np.array([[float(word or 0)] for word in words], np.float32), capacity=8)
    for numbers in sentences:
        rows = table.look_up([from_text(" ".join(map(str, numbers)))])
        assert table.rows[rows, 0].tolist() == (numbers or [0])
    assert len(table.rows) <= 13
