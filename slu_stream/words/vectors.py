"""Pretrained word vectors: a word is the sum of its pieces' rows in one table of bytes."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from slu_stream.arrays import Floats, Ints, brief

_PREFIX = "vectors."
_CACHED_WORDS = 8192


@lru_cache(maxsize=2)  # building one holds the GIL for long, and a swapped-in model mostly has the same
def _cutter(vocabulary: str) -> Callable[[str], tuple[int, ...]]:
    """From a word to its rows. A model's network and its role tagger mostly share one."""
    if vocabulary.startswith("["):
        rows = {word: (row,) for row, word in enumerate(json.loads(vocabulary))}
        return lambda word: rows.get(word, ())
    tokenizer = Tokenizer.from_str(vocabulary)
    tokenizer.no_padding()
    return lru_cache(_CACHED_WORDS)(lambda word: tuple(tokenizer.encode(word, add_special_tokens=False).ids))


class WordVectors:
    """Vectors whose components have a variance of about one.

    `vocabulary` is JSON: a `tokenizers` tokenizer that cuts any word into pieces, or a list of
    whole words (GloVe), in which case the others are zero.
    """

    def __init__(self, rows: NDArray[np.int8], scales: Floats, vocabulary: str) -> None:
        self._rows, self._scales, self._vocabulary = rows, scales, vocabulary
        self._cut = _cutter(vocabulary)

    @classmethod
    def from_table(cls, table: Floats, vocabulary: str) -> Self:
        """Centre a table, damp its long rows, and store it in a byte a component."""
        table = table - table.mean(axis=0)
        table /= np.sqrt(np.linalg.norm(table, axis=1, keepdims=True)) + 1e-9
        table /= table.std() + 1e-9
        scales = np.abs(table).max(axis=1) / 127 + 1e-12
        return cls(np.rint(table / scales[:, None]).astype(np.int8), scales.astype(np.float32), vocabulary)

    @classmethod
    def from_tensors(cls, tensors: Mapping[str, NDArray[Any]]) -> Self:
        vocabulary = zlib.decompress(tensors[_PREFIX + "vocabulary"].tobytes()).decode()
        return cls(tensors[_PREFIX + "rows"], tensors[_PREFIX + "scales"], vocabulary)

    @classmethod
    def load(cls, model: Path) -> Self:
        """The vectors inside a model file."""
        with safe_open(model, "np") as file:
            names = [name for name in file.keys() if name.startswith(_PREFIX)]  # noqa: SIM118 - no dict
            return cls.from_tensors({name: file.get_tensor(name) for name in names})

    def tensors(self) -> dict[str, NDArray[Any]]:
        return {
            _PREFIX + "rows": self._rows,
            _PREFIX + "scales": self._scales,
            _PREFIX + "vocabulary": np.frombuffer(zlib.compress(self._vocabulary.encode()), np.uint8),
        }

    @property
    def size(self) -> int:
        return int(self._rows.shape[1])

    def embed(self, words: Sequence[str]) -> Floats:
        """One row for each word."""
        pieces = list(map(self._cut, words))
        rows = np.fromiter(chain.from_iterable(pieces), np.int32)
        if len(rows) and rows.max() >= min(len(self._rows), len(self._scales)):
            raise IndexError("the vocabulary has more pieces than the table has rows")
        return _sum_rows(self._rows, self._scales, rows, np.fromiter(map(len, pieces), np.int32))


@brief
def _sum_rows(table: NDArray[np.int8], scales: Floats, rows: Ints, counts: Ints) -> Floats:
    vectors, at = np.zeros((len(counts), table.shape[1]), np.float32), 0
    for word in range(len(counts)):
        for row in rows[at : at + counts[word]]:
            scale = np.float32(scales[row] / counts[word] ** 0.5)
            for column in range(table.shape[1]):
                vectors[word, column] += scale * table[row, column]
        at += counts[word]
    return vectors
