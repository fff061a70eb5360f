"""Weights for the transducer: a log-linear model over k-best lists, with the derivation latent.

It maximises the probability of any right reading, less the squared distance from the weights that it
started with. It does so twice over: with all features, and without those of the whole form, since the
decoder's beams know only the rest. The lists are kept, so that weights can be fitted again for any
share of the examples.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch

from slu_stream.arrays import Doubles, Flags, Floats, Ints, compiled
from slu_stream.qa.induction.course import WRONG
from slu_stream.qa.readings import Reading
from slu_stream.qa.transducer.decoder import steps
from slu_stream.qa.transducer.features import Feature, Weights

_ITERATIONS = 60
_LOCAL = 0.7  # the weight of the loss without features of the whole


class Rows(NamedTuple):
    """The features of some readings of one question."""

    keys: list[int]
    """A hash of each form."""
    marks: list[int]
    features: list[Feature]
    values: Floats
    """[reading, feature]"""
    of_the_whole: set[Feature]


def rows_of(marked: Sequence[tuple[Reading, int]], general: bool) -> Rows:
    """A `general` example teaches no feature that names a constant of its graph."""
    columns: dict[Feature, int] = {}
    sums = []
    for reading, _ in marked:
        row: dict[int, float] = defaultdict(float)
        for step in steps(reading.trace):
            for feature, value in step.features:
                if value and not (general and feature[0][:1] == "#"):
                    row[columns.setdefault(feature, len(columns))] += value
        sums.append(row)
    values = np.zeros((len(sums), len(columns)), np.float32)
    for at, row in enumerate(sums):
        values[at, list(row)] = list(row.values())
    whole = {
        feature for reading, _ in marked for step in steps(reading.trace[1:]) for feature, _ in step.features
    }
    keys, marks = [hash(reading.form) for reading, _ in marked], [mark for _, mark in marked]
    return Rows(keys, marks, [*columns], values, whole)


class Lists:
    """The readings that each example has had in any round, each with its latest derivation."""

    def __init__(self) -> None:
        self._ids: dict[Feature, int] = {}
        self._of_the_whole: set[Feature] = set()
        self._readings: dict[int, dict[int, tuple[int, Ints, Floats]]] = defaultdict(dict)

    def marks(self, example: int) -> dict[int, int]:
        return {key: mark for key, (mark, _, _) in self._readings.get(example, {}).items()}

    def add(self, example: int, rows: Rows) -> None:
        ids = np.array([self._ids.setdefault(feature, len(self._ids)) for feature in rows.features], np.int32)
        self._of_the_whole |= rows.of_the_whole
        for key, mark, values in zip(rows.keys, rows.marks, rows.values, strict=True):
            present = np.flatnonzero(values)
            self._readings[example][key] = mark, ids[present], values[present]

    def fit(self, shares: Mapping[int, float], prior: Weights, start: Weights, penalty: float) -> Weights:
        """For the examples in `shares`, each with its weight."""
        if not (table := self._table(shares)):
            return dict(prior)
        centre, first = (np.array([each.get(name, 0.0) for name in self._ids]) for each in (prior, start))
        # Common features get smaller steps, which makes the problem far better conditioned.
        scale = 1 / np.sqrt(penalty + np.bincount(table[1], table[2] ** 2, len(centre)) / 100)
        scaled = torch.tensor(first / scale)
        is_local = np.array([feature not in self._of_the_whole for feature in self._ids])

        def loss() -> float:
            weights = scaled.numpy() * scale
            value, gradient = _log_loss(weights, *table)
            local_value, local_gradient = _log_loss(weights * is_local, *table)
            value, gradient = value + _LOCAL * local_value, gradient + _LOCAL * local_gradient * is_local
            scaled.grad = torch.from_numpy((gradient + penalty * (weights - centre)) * scale)
            return float(value + penalty / 2 * ((weights - centre) ** 2).sum())

        torch.optim.LBFGS(
            [scaled], max_iter=_ITERATIONS, history_size=12, line_search_fn="strong_wolfe"
        ).step(loss)  # type: ignore[no-untyped-call]
        return prior | dict(zip(self._ids, (scaled.numpy() * scale).tolist(), strict=True))

    def _table(self, shares: Mapping[int, float]) -> tuple[Ints, Ints, Floats, Flags, Ints, Doubles] | None:
        rows, right, sizes, weights = [], [], [0], []
        for example, share in shares.items():
            readings = list(self._readings.get(example, {}).values())
            best = max((mark for mark, _, _ in readings), default=WRONG)
            # Beside a reading that is sure, one that only has the same answers is neither right nor wrong.
            kept = [reading for reading in readings if reading[0] in (WRONG, best)]
            if best != WRONG:
                rows += kept
                right += [mark == best for mark, _, _ in kept]
                sizes.append(len(kept))
                weights.append(share)
        if not rows:
            return None
        ids, values = (np.concatenate([row[part] for row in rows]) for part in (1, 2))
        return (
            _starts(len(row[1]) for row in rows),
            ids,
            values,
            np.array(right),
            _starts(sizes[1:]),
            np.array(weights),
        )


def _starts(sizes: Iterable[int]) -> Ints:
    return np.cumsum([0, *sizes]).astype(np.int32)


@compiled
def _log_loss(
    weights: Doubles, starts: Ints, ids: Ints, values: Floats, right: Flags, lists: Ints, shares: Doubles
) -> tuple[float, Doubles]:
    loss, gradient = 0.0, np.zeros_like(weights)
    for example in range(len(shares)):
        first, last = lists[example], lists[example + 1]
        scores = np.zeros(last - first)
        for row in range(first, last):
            for at in range(starts[row], starts[row + 1]):
                scores[row - first] += weights[ids[at]] * values[at]
        is_right = right[first:last]
        best, best_right = scores.max(), scores[is_right].max()
        odds, right_odds = np.exp(scores - best), np.exp(np.minimum(scores - best_right, 0.0)) * is_right
        loss += shares[example] * (np.log(odds.sum()) + best - np.log(right_odds.sum()) - best_right)
        slopes = shares[example] * (odds / odds.sum() - right_odds / right_odds.sum())
        for row in range(first, last):
            if abs(slopes[row - first]) > 1e-6:
                for at in range(starts[row], starts[row + 1]):
                    gradient[ids[at]] += slopes[row - first] * values[at]
    return loss, gradient
