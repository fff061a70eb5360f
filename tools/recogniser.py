"""Real lattices of written sentences: flite speaks them and PocketSphinx listens."""

import subprocess
import wave
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from slu_speech.pocketsphinx.recogniser import PocketSphinx
from slu_stream import Vocabulary

_recogniser = cache(PocketSphinx)


def say(text: str, voice: str, *, speed: float = 1.0, snr_db: float = np.inf) -> bytes:
    """16-bit mono samples at 16 kHz, with white noise that depends on the text alone."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        stretch = f"duration_stretch={1 / speed:.3f}"
        subprocess.run(["flite", "-voice", voice, "--setf", stretch, "-t", text, "-o", path], check=True)
        with wave.open(str(path)) as audio:
            samples = np.frombuffer(audio.readframes(audio.getnframes()), "<i2")
    noise = np.random.default_rng(list(text.encode())).normal(
        0, samples.std() / 10 ** (snr_db / 20), len(samples)
    )
    return (samples + noise).clip(-(2**15), 2**15 - 1).astype("<i2").tobytes()


def hear(text: str, voice: str, **manner: float) -> dict[str, list]:
    """The `lattice` of a request."""
    return _recogniser().hear(say(text, voice, **manner), Vocabulary()).lattice
