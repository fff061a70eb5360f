"""Sounds that are not speech, and WAV files. All are at 16 kHz."""

import wave

import numpy as np


def record(path, samples):
    with wave.open(str(path), "w") as file:
        file.setparams((2, 2, 16_000, 0, "NONE", ""))
        file.writeframes(np.repeat(samples, 2).astype("<i2").tobytes())
    return path


def pcm(*parts):
    return np.concatenate(parts).astype("<i2").tobytes()


def hiss(seconds, level=20):
    return np.random.default_rng(0).normal(0, level, int(16_000 * seconds))


def fan(seconds, level):
    """A rumble with the hum of the mains."""
    rumble = np.convolve(hiss(seconds), np.ones(12), "same")
    return level * (rumble / rumble.std() + 0.5 * np.sin(2 * np.pi * 100 * np.arange(len(rumble)) / 16_000))


def music(seconds):
    """Plucked chords, three a second."""
    time, rng = np.arange(16_000 // 3) / 16_000, np.random.default_rng(0)

    def note(pitch):
        hertz = 220 * 2 ** (pitch / 12)
        return sum(np.sin(2 * np.pi * hertz * k * time) / k for k in range(1, 7)) * np.exp(-4 * time)

    roots = rng.choice([0, 2, 4, 5, 7, 9], int(3 * seconds))
    return 2000 * np.concatenate([note(root) + note(root + 4) + note(root - 12) for root in roots])
