"""The probability of speech in each frame of a stream, by Silero's network: four convolutions and an LSTM.

Its own package needs torch, and the ports to other runtimes spend more on waking threads than on the sums.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_suffix(".npz")
FRAME = 512  # samples
_CONTEXT = 64  # samples of the frame before
_STRIDES = (1, 2, 2, 1)
_TAPER = np.hanning(257)[:-1].astype(np.float32)
# Four overlapping windows over the context and the frame, whose end is mirrored.
_WINDOWS = np.pad(np.arange(_CONTEXT + FRAME), (0, _CONTEXT), "reflect")[
    128 * np.arange(4)[:, None] + np.arange(256)
]

Floats = NDArray[np.float32]


class VoiceDetector:
    """For one stream."""

    def __init__(self) -> None:
        self._weights = _load()
        self._context = np.zeros(_CONTEXT, np.float32)
        self._hidden = self._cell = np.zeros(128, np.float32)

    def probability(self, frame: bytes) -> float:
        """Of the next FRAME 16-bit samples."""
        samples = np.concatenate([self._context, np.frombuffer(frame, "<i2") / np.float32(2**15)])
        self._context = samples[-_CONTEXT:]
        steps = np.abs(np.fft.rfft(samples[_WINDOWS] * _TAPER))
        for layer, stride in enumerate(_STRIDES):
            padded = np.zeros((len(steps) + 2, steps.shape[1]), np.float32)
            padded[1:-1] = steps
            taps = np.concatenate([padded[:-2], padded[1:-1], padded[2:]], axis=1)[::stride]
            steps = np.maximum(self._affine(f"conv{layer}", taps), 0)
        gates = self._affine("lstm", np.concatenate([steps[0], self._hidden])).reshape(4, -1)
        admit, keep, _, emit = _sigmoid(gates)
        self._cell = keep * self._cell + admit * np.tanh(gates[2])
        self._hidden = emit * np.tanh(self._cell)
        return float(_sigmoid(self._affine("output", np.maximum(self._hidden, 0)))[0])

    def _affine(self, name: str, inputs: Floats) -> Floats:
        outputs: Floats = inputs @ self._weights[name].T + self._weights[f"{name}_bias"]
        return outputs


def _sigmoid(values: Floats) -> Floats:
    squashed: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)
    return squashed


@cache
def _load() -> dict[str, Floats]:
    with np.load(WEIGHTS) as weights:
        return {name: weights[name].astype(np.float32) for name in weights}
