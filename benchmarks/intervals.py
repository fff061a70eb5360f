"""Confidence intervals that respect the three test rows of each sentence."""

import numpy as np


class Bootstrap:
    """Resamples whole sentences, the same ones for every system, so that comparisons are paired."""

    def __init__(self, examples, draws=2000):
        _, self._sentences = np.unique([" ".join(example.words) for example in examples], return_inverse=True)
        count = self._sentences.max() + 1
        self._draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), draws)

    def _rates(self, wrong):
        return (
            self._draws @ np.bincount(self._sentences, wrong) / (self._draws @ np.bincount(self._sentences))
        )

    def rate(self, wrong):
        """The error rate in percent, with the ends of its 95% interval."""
        return 100 * np.mean(wrong), *np.percentile(100 * self._rates(wrong), [2.5, 97.5])

    def gain(self, wrong, base):
        """The relative reduction of errors from `base` in percent, with the ends of its 95% interval."""
        gains = 100 * (1 - self._rates(wrong) / self._rates(base))
        return 100 * (1 - np.mean(wrong) / np.mean(base)), *np.percentile(gains, [2.5, 97.5])
