"""A bounded cache that gives each word a row of numbers."""

import struct
from collections.abc import Callable, Sequence
from operator import itemgetter

import numpy as np

from slu_stream.arrays import Floats, Ints
from slu_stream.lattice import Lattice
from slu_stream.lattice.structure import EPSILON


class WordTable:
    """Row 0 is epsilon. A table that has outgrown `capacity` starts afresh, so new words leak nothing."""

    def __init__(self, compute: Callable[[Sequence[str]], Floats], capacity: int) -> None:
        self._compute, self._capacity = compute, capacity
        self._numbers = {EPSILON: 0}
        first = compute([EPSILON])
        self.rows = np.zeros((capacity, *first.shape[1:]), np.float32)  # no memory is used until written
        self.rows[0] = first[0]

    def look_up(self, lattices: Sequence[Lattice]) -> Ints:
        """The row of every arc's word in `rows`. A later call may replace that array, but spoils no row."""
        words = [EPSILON, EPSILON]  # with fewer, itemgetter would not always give a tuple
        for lattice in lattices:
            words += lattice.words
        try:  # twice as fast as np.fromiter, and a GPU waits for this
            packed = struct.pack(f"{len(words)}i", *itemgetter(*words)(self._numbers))
            return np.frombuffer(bytearray(packed), np.int32)[2:]
        except KeyError:
            self._add(words)
            return self.look_up(lattices)

    def _add(self, words: list[str]) -> None:
        if len(self._numbers) + len(set(words).difference(self._numbers)) > self._capacity:
            self._numbers, epsilon = {EPSILON: 0}, self.rows[0]
            self.rows = np.zeros(self.rows.shape, np.float32)
            self.rows[0] = epsilon
        new = [word for word in dict.fromkeys(words) if word not in self._numbers]
        first, end = len(self._numbers), len(self._numbers) + len(new)
        if end > len(self.rows):  # one batch alone has more words than the capacity
            self.rows = np.resize(self.rows, (end, *self.rows.shape[1:]))
        self.rows[first:end] = self._compute(new)
        self._numbers.update(zip(new, range(first, end), strict=True))
