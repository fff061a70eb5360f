import math
import random
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file

from slu_stream.home.parsing.encoder import BUILT_IN, HEADS, OUTPUTS, _product
from slu_stream.home.parsing.labels import Action, Tag
from slu_stream.home.parsing.parser import best_combinations, english_parser
from tools.home_parser.frames import Frames


@given(st.lists(st.lists(st.floats(0.01, 1), min_size=1, max_size=3), max_size=5), st.integers(1, 6))
def test_the_best_combinations_are_those_of_brute_force(shares, most):
    choices = [list(enumerate(own)) for own in shares]
    every = sorted((math.prod(share for _, share in each) for each in product(*choices)), reverse=True)
    found = best_combinations(choices, most)
    assert [share for _, share in found] == pytest.approx(every[:most])
    assert all(
        math.prod(map(list.__getitem__, shares, labels)) == pytest.approx(share) for labels, share in found
    )


@given(st.integers(1, 9), st.integers(1, 40), st.integers(1, 7), st.integers(0, 99))
def test_a_product_is_numpy_s_whatever_the_shape(count, width, columns, seed):
    chance = np.random.default_rng(seed)
    rows, weight = (
        chance.random((count, width), np.float32),
        chance.integers(-127, 127, (columns, width), np.int8),
    )
    scale, bias = chance.random((2, columns), np.float32)
    assert _product(rows, weight, scale, bias) == pytest.approx(rows @ weight.T * scale + bias, abs=0.01)


def test_the_encoder_is_a_plain_transformer():
    tensors, encoder = load_file(BUILT_IN), english_parser().encoder

    def linear(name, rows):
        return rows @ tensors[f"{name}.weight"].T * tensors[f"{name}.scale"] + tensors[f"{name}.bias"]

    def norm(name, rows):
        rows = (rows - rows.mean(1, keepdims=True)) / np.sqrt(rows.var(1, keepdims=True) + 1e-5)
        return rows * tensors[f"{name}.weight"] + tensors[f"{name}.bias"]

    words = ["dim", "the", "lamp"]
    pieces = [encoder._first, *(piece for word in words for piece in encoder._cut(word)), encoder._last]
    states = tensors["pieces.weight"][pieces] * tensors["pieces.scale"][pieces, None]
    states = norm("norm", states + tensors["positions"][:5] + tensors["marks"][[0, 0, 0, 1, 0]])
    for layer in encoder._layers:
        queries, keys, values = linear(f"{layer}.qkv", states).reshape(5, 3, HEADS, -1).transpose(1, 2, 0, 3)
        shares = np.exp(queries @ keys.transpose(0, 2, 1).astype(float) / math.sqrt(keys.shape[-1]))
        mixed = (shares / shares.sum(-1, keepdims=True) @ values).transpose(1, 0, 2).reshape(5, -1)
        states = norm(f"{layer}.mix_norm", states + linear(f"{layer}.mix", mixed))
        wide = linear(f"{layer}.widen", states)
        wide = wide * (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
        states = norm(f"{layer}.norm", states + linear(f"{layer}.narrow", wide))
    assert encoder.logits(words, [0, 0, 1]) == pytest.approx(linear("output", states[1:4]), abs=0.05)
    assert len(tensors["output.bias"]) == sum(OUTPUTS)


def test_the_shipped_weights_fit_the_frames():
    """They would not after the labels were reordered, or the frames changed much without training."""
    frames, parser = Frames(random.Random(0), ["maple", "comet"]), english_parser()
    clauses = [frames.clause(action) for action in Action for _ in range(3)]
    right = 0
    for clause in clauses:
        words, tags, marks = zip(*clause.words, strict=True)
        [parsed, *_] = parser.parse(words, marks)[0].clauses
        things = tuple(word for word, tag in zip(words, tags, strict=True) if tag == Tag.THING)
        right += parsed.action in clause.actions and (not things or parsed.words(Tag.THING) == things)
    assert right > 0.85 * len(clauses)
