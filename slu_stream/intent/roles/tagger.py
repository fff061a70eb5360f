"""Each word's role, from a bidirectional GRU over word-piece vectors. `tools/roles` trains it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from slu_stream.arrays import Floats, Ints, vectorised
from slu_stream.intent.layers import ONE, TWO, affine, aligned, copy, sigmoid, softmax
from slu_stream.intent.roles.role import ROLES, Role
from slu_stream.words.languages import Words, base_language
from slu_stream.words.vectors import WordVectors

Tensors = Mapping[str, NDArray[Any]]

BUILT_IN = Path(__file__).with_name("english.safetensors")

_LAYER_PARTS = ("input", "input_bias", "hidden", "hidden_bias")


def built_in_tensors() -> dict[str, NDArray[Any]]:
    """The tensors of the English tagger."""
    return dict(load_file(BUILT_IN))


def default_tensors(language: str) -> Tensors:
    """Those of the built-in tagger for a language; empty where there is none."""
    return built_in_tensors() if base_language(language) == "en" else {}


class Tagger(ABC):
    @abstractmethod
    def tag(self, sentences: Sequence[Sequence[str]]) -> list[Floats]:
        """For each sentence, a row for each normalised word and a column for each Role."""

    def probabilities(self, words: Sequence[str]) -> Floats:
        return self.tag([words])[0]


class Tagged(Tagger):
    """Tags a batch's sentences at once, and any other when it is first asked for."""

    def __init__(self, tagger: Tagger, sentences: Iterable[Words]) -> None:
        distinct = list(dict.fromkeys(sentences))
        self._tagger, self._rows = tagger, dict(zip(distinct, tagger.tag(distinct), strict=True))

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[Floats]:
        return list(map(self.probabilities, sentences))

    def probabilities(self, words: Sequence[str]) -> Floats:
        if (words := tuple(words)) not in self._rows:
            self._rows[words] = self._tagger.probabilities(words)
        return self._rows[words]


def likeliest_roles(tagger: Tagger, words: Sequence[str]) -> list[Role]:
    return [ROLES[best] for best in tagger.probabilities(words).argmax(1).tolist()]


class RoleTagger(Tagger):
    """Runs the tensors of `WordVectors`, of any number of layers, and of an output layer.

    `gru.N.input` and `gru.N.hidden` are [direction, inputs, 3 * units], and their `_bias` is
    [direction, 3 * units], with the gates in torch's order. `output.weight` is [2 * units, roles].
    """

    def __init__(self, tensors: Tensors) -> None:
        self._vectors = WordVectors.from_tensors(tensors)
        self._layers: list[list[Floats]] = []
        while f"gru.{len(self._layers)}.input" in tensors:
            self._layers.append(
                [aligned(tensors[f"gru.{len(self._layers)}.{part}"]) for part in _LAYER_PARTS]
            )
        self._weight: Floats = tensors["output.weight"]
        self._bias: Floats = tensors["output.bias"]

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[Floats]:
        if not sentences:
            return []
        states = self._vectors.embed(list(chain.from_iterable(sentences)))
        starts = [0, *accumulate(map(len, sentences))]
        for layer in self._layers:
            states = _both_ways(np.array(starts), states, *layer)
        shares = _softmax_layer(states, self._weight, self._bias)
        return [shares[start:end] for start, end in pairwise(starts)]


@vectorised
def _both_ways(
    starts: Ints, rows: Floats, weight: Floats, bias: Floats, hidden_weight: Floats, hidden_bias: Floats
) -> Floats:
    """One layer's states, [words, 2 * units]: left to right, then right to left. Sentences go in step."""
    units, longest = hidden_weight.shape[1], 0
    for sentence in range(len(starts) - 1):
        longest = max(longest, starts[sentence + 1] - starts[sentence])
    states = np.zeros((len(rows), 2 * units), np.float32)
    before, words = np.empty((len(starts), units), np.float32), np.empty(len(starts), np.int64)
    zero = np.zeros(units, np.float32)
    for way in range(2):
        fresh, low, high = affine(rows, weight[way], bias[way]), way * units, (way + 1) * units
        for step in range(longest):
            count = 0
            for sentence in range(len(starts) - 1):
                if step < starts[sentence + 1] - starts[sentence]:
                    word = words[count] = starts[sentence + 1] - 1 - step if way else starts[sentence] + step
                    copy(states[word + 2 * way - 1, low:high] if step else zero, before[count])
                    count += 1
            carried = affine(before[:count], hidden_weight[way], hidden_bias[way])
            for row in range(count):
                _gru_cell(fresh[words[row]], carried[row], before[row], states[words[row], low:high])
    return states


@vectorised
def _gru_cell(fresh: Floats, carried: Floats, state: Floats, out: Floats) -> None:
    units = len(state)
    for unit in range(units):
        second, third = np.uint64(units + unit), np.uint64(2 * units + unit)  # unsigned: no wrap-around test
        reset, keep = sigmoid(fresh[unit] + carried[unit]), sigmoid(fresh[second] + carried[second])
        new = TWO * sigmoid(TWO * (fresh[third] + reset * carried[third])) - ONE  # tanh
        out[unit] = new + keep * (state[unit] - new)


@vectorised
def _softmax_layer(rows: Floats, weight: Floats, bias: Floats) -> Floats:
    shares = affine(rows, weight, bias)
    for row in shares:
        softmax(row)
    return shares
