"""Pretrained word vectors: a word is the sum of its pieces' rows in one table of bytes."""

import json
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from slu_stream.arrays import Floats

_PREFIX = "vectors."


@lru_cache(maxsize=2)  # building one holds the GIL for long, and a swapped-in model mostly has the same
def _tokenizer(vocabulary: str) -> Tokenizer:
    tokenizer = Tokenizer.from_str(vocabulary)
    tokenizer.no_padding()
    return tokenizer


class WordVectors:
    """Vectors whose components have a variance of about one.

    `vocabulary` is JSON: a `tokenizers` tokenizer that cuts any word into pieces, or a list of
    whole words (GloVe), in which case the others are zero.
    """

    def __init__(self, rows: NDArray[np.int8], scales: Floats, vocabulary: str) -> None:
        self._rows, self._scales, self._vocabulary = rows, scales, vocabulary
        self._tokenizer: Tokenizer | None = None
        self._whole_words: dict[str, int] = {}
        if vocabulary.startswith("["):
            self._whole_words = {word: row for row, word in enumerate(json.loads(vocabulary))}
        else:
            self._tokenizer = _tokenizer(vocabulary)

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
        vectors = np.zeros((len(words), self.size), np.float32)
        for index, word in enumerate(words):
            if pieces := self._pieces(word):
                vectors[index] = self._scales[pieces] @ self._rows[pieces] / len(pieces) ** 0.5
        return vectors

    def _pieces(self, word: str) -> list[int]:
        if self._tokenizer is None:
            return [self._whole_words[word]] if word in self._whole_words else []
        return list(self._tokenizer.encode(word, add_special_tokens=False).ids)
