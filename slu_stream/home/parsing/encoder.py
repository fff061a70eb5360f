"""A small BERT encoder, with its matrices kept in bytes. `tools/home_parser` trains it."""

import math
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from slu_stream.arrays import Floats, vectorised
from slu_stream.home.parsing.labels import Action, Aspect, Tag
from slu_stream.intent.layers import softmax

BUILT_IN = Path(__file__).with_name("english.safetensors")
HEADS, MAX_PIECES = 12, 128
OUTPUTS = (2, len(Tag), len(Aspect), len(Action))  # the first is whether a word begins a further clause

_CACHED_WORDS, _WORD_PIECES = 4096, 8
_BLOCK = 4  # rows and columns of a product that stay in registers together


class Encoder:
    """`tensors` are those of `tools.home_parser.network.Network`."""

    def __init__(self, tensors: Mapping[str, NDArray[Any]]) -> None:
        self._tensors = tensors
        tokenizer = Tokenizer.from_str(zlib.decompress(tensors["vocabulary"].tobytes()).decode())
        self._first, unknown, self._last = tokenizer.encode("[UNK]").ids
        self._cut = lru_cache(_CACHED_WORDS)(
            lambda word: tokenizer.encode(word, add_special_tokens=False).ids[:_WORD_PIECES] or [unknown]
        )
        self._layers = sorted({name.partition(".qkv")[0] for name in tensors if ".qkv" in name})

    def fits(self, words: Sequence[str]) -> bool:
        return len(words) < MAX_PIECES and self.count_pieces(words) <= MAX_PIECES

    def count_pieces(self, words: Sequence[str]) -> int:
        return sum(len(self._cut(word)) for word in words) + 2

    def logits(self, words: Sequence[str], marks: Sequence[int]) -> Floats:
        """A row for each word, with the OUTPUTS side by side. The words must fit."""
        pieces, piece_marks, starts = [self._first], [0], []
        for word, mark in zip(words, marks, strict=True):
            starts.append(len(pieces))
            pieces += self._cut(word)
            piece_marks += [mark] * (len(pieces) - starts[-1])
        pieces.append(self._last)
        tensors = self._tensors
        states = tensors["pieces.weight"][pieces] * tensors["pieces.scale"][pieces, None]
        states = self._norm(
            "norm", states + tensors["positions"][: len(pieces)], tensors["marks"][[*piece_marks, 0]]
        )
        for layer in self._layers:
            attended = _attend(self._linear(f"{layer}.qkv", states))
            if layer == self._layers[-1]:  # only each word's first piece is wanted from here on
                states, attended = states[starts], attended[starts]
            states = self._norm(f"{layer}.mix_norm", states, self._linear(f"{layer}.mix", attended))
            wide = _gelu(self._linear(f"{layer}.widen", states))
            states = self._norm(f"{layer}.norm", states, self._linear(f"{layer}.narrow", wide))
        return self._linear("output", states)

    def _linear(self, name: str, rows: Floats) -> Floats:
        return _product(rows, *(self._tensors[f"{name}.{part}"] for part in ("weight", "scale", "bias")))

    def _norm(self, name: str, rows: Floats, added: Floats) -> Floats:
        return _normalised(rows, added, self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"])


@vectorised
def _product(rows: Floats, weight: NDArray[np.int8], scale: Floats, bias: Floats) -> Floats:
    """rows @ (weight * scale).T + bias. BLAS would need the weights as floats, which no cache holds."""
    count, columns = len(rows), len(weight)
    out = np.empty((count, columns), np.float32)
    for column in range(0, columns, 2):
        other = min(column + 1, columns - 1)  # a block that runs over an edge does the last line again
        left, right = weight[column], weight[other]
        for row in range(0, count, _BLOCK):
            places = row, min(row + 1, count - 1), min(row + 2, count - 1), min(row + 3, count - 1)
            a, b, c, d = rows[places[0]], rows[places[1]], rows[places[2]], rows[places[3]]
            a0 = a1 = b0 = b1 = c0 = c1 = d0 = d1 = np.float32(0)
            for at in range(len(left)):
                x, y = np.float32(left[at]), np.float32(right[at])
                a0, b0, c0, d0 = a0 + a[at] * x, b0 + b[at] * x, c0 + c[at] * x, d0 + d[at] * x
                a1, b1, c1, d1 = a1 + a[at] * y, b1 + b[at] * y, c1 + c[at] * y, d1 + d[at] * y
            for line, (first, second) in enumerate(((a0, a1), (b0, b1), (c0, c1), (d0, d1))):
                out[places[line], column] = first * scale[column] + bias[column]
                out[places[line], other] = second * scale[other] + bias[other]
    return out


@vectorised
def _attend(qkv: Floats) -> Floats:
    """Self-attention, from each piece's queries, keys and values side by side."""
    count, width = len(qkv), qkv.shape[1] // 3
    size = width // HEADS
    out, shares = np.zeros((count, width), np.float32), np.empty(count, np.float32)
    for head in range(0, width, size):
        for row in range(count):
            query, mixed = qkv[row, head : head + size], out[row, head : head + size]
            for other in range(count):
                key, score = qkv[other, width + head :], np.float32(0)
                for at in range(size):
                    score += query[at] * key[at]
                shares[other] = score / math.sqrt(size)
            softmax(shares)
            for other in range(count):
                value, share = qkv[other, 2 * width + head :], shares[other]
                for at in range(size):
                    mixed[at] += share * value[at]
    return out


@vectorised
def _gelu(rows: Floats) -> Floats:
    """In place. The error function is formula 7.1.27 of Abramowitz and Stegun, good to 0.0005."""
    values, one = rows.reshape(-1), np.float32(1)
    for at in range(len(values)):
        x = abs(values[at]) * np.float32(0.70710678)
        tail = np.float32(0.000972) + x * np.float32(0.078108)
        base = one + x * (np.float32(0.278393) + x * (np.float32(0.230389) + x * tail))
        square = base * base
        values[at] = (values[at] + abs(values[at]) * (one - one / (square * square))) * np.float32(0.5)
    return rows


@vectorised
def _normalised(rows: Floats, added: Floats, weight: Floats, bias: Floats) -> Floats:
    """Layer normalisation of `rows + added`, in place of `added`."""
    width = np.float32(len(weight))
    for place in range(len(rows)):
        row, out, total, squares = rows[place], added[place], np.float32(0), np.float32(0)
        for at in range(len(out)):
            out[at] += row[at]
            total += out[at]
        for at in range(len(out)):
            out[at] -= total / width
            squares += out[at] * out[at]
        factor = np.float32(1 / math.sqrt(squares / width + 1e-5))
        for at in range(len(out)):
            out[at] = out[at] * factor * weight[at] + bias[at]
    return added
