"""A network of one hidden layer, from a reading's evidence to its log odds against "none of these"."""

from collections.abc import Mapping

import msgspec
import numpy as np

CAUTION = {
    **dict.fromkeys(("lost number", "lost name", "lost NOT", "unexplained in another unit"), 3.0),
    **dict.fromkeys(("lost IN", "lost DT", "lost THAN", "lost grade"), 2.0),
    **dict.fromkeys(("unexplained noun", "unexplained adjective", "unexplained strange"), 0.7),
}
"""Log odds taken off beyond what is learnt. Corpora reward a reading that passes over "in 1900" or "not"
whenever the answer happens to be the same, but it answers what nobody asked."""


class Confidence(msgspec.Struct):
    """As a grammar stores it."""

    rows: dict[str, list[float]] = {}  # for each piece of evidence: its own weight, then each hidden unit's
    output: list[float] = []
    threshold: float = 0.5

    def __post_init__(self) -> None:
        if any(len(row) != len(self.output) + 1 for row in self.rows.values()):
            raise ValueError("the confidence network's rows do not fit its output")


class Network:
    def __init__(self, stored: Confidence) -> None:
        self._places = {name: at for at, name in enumerate(stored.rows)}
        self._output = np.array(stored.output)
        self._rows = np.array(list(stored.rows.values())).reshape(len(stored.rows), len(stored.output) + 1)

    def __call__(self, evidence: Mapping[str, float]) -> float:
        known = [name for name in evidence if name in self._places]
        sums = (
            np.array([evidence[name] for name in known]) @ self._rows[[self._places[name] for name in known]]
        )
        caution = sum(cost * evidence.get(name, 0.0) for name, cost in CAUTION.items())
        return float(sums[0] + np.tanh(sums[1:]) @ self._output) - caution
