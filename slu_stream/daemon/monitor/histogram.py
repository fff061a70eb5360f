"""Histograms that are cheap to add to, and fine enough to read percentiles from."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from slu_stream.arrays import Doubles


class Histogram:
    """The count and the sum of each bucket. One thread adds to it, and any may read."""

    def __init__(self, bounds: Iterable[float]) -> None:
        self.bounds = sorted(map(float, set(bounds)))
        """Each is a bucket's highest value. A last bucket takes the rest."""
        self._size = len(self.bounds) + 1
        self._cells = array("d", bytes(16 * self._size))

    def observe(self, value: float) -> None:
        bucket, cells = bisect_left(self.bounds, value), self._cells
        cells[bucket] += 1
        cells[bucket + self._size] += value

    def read(self) -> Doubles:
        """A copy: a row of counts and a row of sums."""
        return np.frombuffer(self._cells.tobytes()).reshape(2, -1)


class Sample(NamedTuple):
    """What a histogram gained over some time, without its empty buckets."""

    buckets: NDArray[np.uint16]
    cells: NDArray[np.float32]  # a row of counts and a row of sums

    @classmethod
    def of(cls, cells: Doubles) -> Self:
        [buckets] = cells[0].nonzero()
        return cls(buckets.astype(np.uint16), cells[:, buckets].astype(np.float32))

    @classmethod
    def joined(cls, samples: Sequence["Sample"]) -> Self:
        buckets = np.concatenate([each.buckets for each in samples])
        rows = np.concatenate([each.cells for each in samples], axis=1)
        return cls.of(np.array([np.bincount(buckets, row) for row in rows], np.float64))

    @property
    def mean(self) -> float:
        count, total = self.cells.sum(axis=1, dtype=np.float64).tolist()
        return float(total / count)

    def quantiles(self, shares: Sequence[float]) -> list[float]:
        """For each share, the mean of the bucket that holds the nearest rank. A lone value is exact."""
        counts, sums = self.cells
        ranks = counts.cumsum(dtype=np.float64)
        found = ranks.searchsorted(np.multiply(shares, ranks[-1]) - 1e-6)
        return [float(f"{value:.4g}") for value in (sums[found] / counts[found]).tolist()]
