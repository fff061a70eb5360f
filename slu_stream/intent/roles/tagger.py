"""Each word's role, from a bidirectional GRU over word-piece vectors. `tools/roles` trains it."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from slu_stream.arrays import Floats, vectorised
from slu_stream.intent.roles.role import Role
from slu_stream.words.languages import base_language
from slu_stream.words.vectors import WordVectors

Tensors = Mapping[str, NDArray[Any]]

BUILT_IN = Path(__file__).with_name("english.safetensors")

_CACHED_WORDS = 4096
_LAYER_PARTS = ("input", "input_bias", "hidden", "hidden_bias")


def built_in_tensors() -> dict[str, NDArray[Any]]:
    """The tensors of the English tagger."""
    return dict(load_file(BUILT_IN))


def default_tensors(language: str) -> Tensors:
    """Those of the built-in tagger for a language; empty where there is none."""
    return built_in_tensors() if base_language(language) == "en" else {}


class Tagger(Protocol):
    def probabilities(self, words: Sequence[str]) -> Floats:
        """A row for each word, and a column for each Role."""


def likeliest_roles(tagger: Tagger, words: Sequence[str]) -> list[Role]:
    return list(map(Role, tagger.probabilities(words).argmax(1)))


class RoleTagger:
    """Runs the tensors of `WordVectors`, of any number of layers, and of an output layer.

    `gru.N.input` and `gru.N.hidden` are [direction, inputs, 3 * units], and their `_bias` is
    [direction, 3 * units], with the gates in torch's order. `output.weight` is [2 * units, roles].
    """

    def __init__(self, tensors: Tensors) -> None:
        vectors = WordVectors.from_tensors(tensors)
        self._row = lru_cache(_CACHED_WORDS)(lambda word: vectors.embed([word])[0])
        self._layers: list[list[Floats]] = []
        while f"gru.{len(self._layers)}.input" in tensors:
            self._layers.append([tensors[f"gru.{len(self._layers)}.{part}"] for part in _LAYER_PARTS])
        self._weight: Floats = tensors["output.weight"]
        self._bias: Floats = tensors["output.bias"]
        self._last: tuple[Sequence[str], Floats] = (), self._tag(())

    def probabilities(self, words: Sequence[str]) -> Floats:
        """A row for each normalised word, and a column for each `Role`. Not to be written to."""
        if (words := tuple(words)) != self._last[0]:  # a request's best path is asked for up to three times
            self._last = words, self._tag(words)
        return self._last[1]

    def _tag(self, words: Sequence[str]) -> Floats:
        if not words:
            return np.zeros((0, len(self._bias)), np.float32)
        states: Floats = np.array([self._row(word) for word in words])
        for layer in self._layers:
            states = _both_ways(states, *layer)
        return _softmax_layer(states, self._weight, self._bias)


@vectorised
def _affine(row: Floats, weight: Floats, bias: Floats, out: Floats) -> None:
    """out = row @ weight + bias, without BLAS, whose threads cost more than they save at this size."""
    for column in range(len(out)):
        out[column] = bias[column]
    for index in range(len(row)):
        value = row[index]
        for column in range(len(out)):
            out[column] += value * weight[index, column]


@vectorised
def _sigmoid(value: float) -> np.float32:
    exponent = np.float32(min(-value, 30.0))  # the limit keeps the exponential finite
    return np.float32(1) / (np.float32(1) + np.float32(math.exp(exponent)))


@vectorised
def _both_ways(
    rows: Floats, input_weight: Floats, input_bias: Floats, hidden_weight: Floats, hidden_bias: Floats
) -> Floats:
    """One layer's states, [words, 2 * units]: left to right, then right to left."""
    count, units = len(rows), hidden_weight.shape[1]
    states = np.empty((count, 2 * units), np.float32)
    fresh, carried = np.empty(3 * units, np.float32), np.empty(3 * units, np.float32)
    for direction in range(2):
        state = np.zeros(units, np.float32)
        for step in range(count):
            word = count - 1 - step if direction else step
            _affine(rows[word], input_weight[direction], input_bias[direction], fresh)
            _affine(state, hidden_weight[direction], hidden_bias[direction], carried)
            for unit in range(units):
                reset = _sigmoid(fresh[unit] + carried[unit])
                keep = _sigmoid(fresh[units + unit] + carried[units + unit])
                total = fresh[2 * units + unit] + reset * carried[2 * units + unit]
                candidate = 2 * _sigmoid(total + total) - 1  # tanh
                state[unit] = candidate + keep * (state[unit] - candidate)
                states[word, direction * units + unit] = state[unit]
    return states


@vectorised
def _softmax_layer(rows: Floats, weight: Floats, bias: Floats) -> Floats:
    shares = np.empty((len(rows), len(bias)), np.float32)
    for word in range(len(rows)):
        row = shares[word]
        _affine(rows[word], weight, bias, row)
        top, total = row.max(), 0.0
        for role in range(len(row)):
            row[role] = math.exp(row[role] - top)
            total += row[role]
        for role in range(len(row)):
            row[role] /= total
    return shares
