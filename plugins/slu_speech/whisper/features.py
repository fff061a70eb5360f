"""Whisper's input: the log-mel spectrogram of 25 ms frames, 10 ms apart."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

HOP = 160
_FRAME = 400
_RANGE = 8.0  # in powers of ten, below the loudest bin

Floats = NDArray[np.float32]


def log_mel(samples: Floats, bands: int, frames: int) -> Floats:
    """`bands` by `frames`, of samples from -1 to 1 that are followed by silence."""
    padded = np.pad(np.pad(samples, (0, _FRAME)), (_FRAME // 2, 0), "reflect")
    windows = sliding_window_view(padded, _FRAME)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(_FRAME + 1)[:-1].astype(np.float32))) ** 2
    mel = np.zeros((bands, frames), np.float32)
    # Unlike a matrix product, einsum wakes no BLAS threads, which would spin beside the model's own.
    mel[:, : len(power)] = np.einsum("bf,tf->bt", _filters(bands), power)
    logs = np.log10(np.maximum(mel, 1e-10))
    scaled: Floats = (np.maximum(logs, logs.max() - _RANGE) + 4) / 4
    return scaled


@cache
def _filters(bands: int) -> Floats:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (15 mels)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.linspace(0, 8000, _FRAME // 2 + 1)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)).clip(0)
    filters: Floats = (triangles * 2 / (high - low)).astype(np.float32)
    return filters
