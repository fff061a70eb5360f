"""The benchmark's audio: people's recordings and Piper's sentences, each mixed with kitchen noise."""

import json
import wave
import zlib
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from slu_speech import Recording, open_recogniser
from slu_speech.audio import Converter, read_file
from slu_speech.detector import FRAME, VoiceDetector
from slu_speech.utterances import RATE
from slu_stream.cli.progress import tracked

VOICES = ("en_US/ljspeech/medium/en_US-ljspeech-medium", "en_US/john/medium/en_US-john-medium")
_ENERGY_FRAME = 2048
_AUDIBLE_DB = 25  # below the loudest frame


def rows_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def load(path):
    return np.frombuffer(b"".join(read_file(Path(path), print)), "<i2")


def save(path, samples):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "w") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.astype("<i2").tobytes())
    return path


def mix(speech, noise, decibels, seed):
    """As Picovoice's benchmark does: the loudest frames of speech and noise differ by `decibels`."""
    start = np.random.default_rng(zlib.crc32(seed.encode())).integers(len(noise) - len(speech))
    noise = noise[start : start + len(speech)]
    ratio = _energies(speech, _ENERGY_FRAME).max() / _energies(noise, _ENERGY_FRAME).max()
    mixed = speech + noise * np.sqrt(ratio / 10 ** (decibels / 10))
    return mixed * 2**14 / np.abs(mixed).max()


def end_of_speech(clean):
    """In seconds: the last frame that is both audible and speech, so that a click or a breath is not it."""
    energies, detector = _energies(clean, FRAME), VoiceDetector()
    frames = clean[: len(energies) * FRAME].reshape(-1, FRAME)
    spoken = np.array([detector.probability(frame.tobytes()) > 0.5 for frame in frames])
    audible = energies > energies[spoken].max() / 10 ** (_AUDIBLE_DB / 10)
    return (np.flatnonzero(spoken & audible)[-1] + 1) * FRAME / RATE


def _energies(samples, size):
    return (samples[: len(samples) // size * size].astype(float).reshape(-1, size) ** 2).sum(axis=1)


@cache
def _voice(name):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    return PiperVoice.load(
        *(hf_hub_download("rhasspy/piper-voices", f"en/{name}.onnx{end}") for end in ("", ".json"))
    )


def speak(text, number):
    """With a second of silence on each side."""
    voice = _voice(VOICES[number % len(VOICES)])
    sound = b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text))
    return np.pad(np.frombuffer(Converter(voice.config.sample_rate, 2, 1).convert(sound), "<i2"), RATE)


_whisper = cache(lambda: open_recogniser("whisper", "en"))


def whisper_lattice(samples, vocabulary):
    """As `listen` would hear a file. Where it finds no speech, the lattice is empty."""
    recording = Recording()
    recording.add(samples.astype("<i2").tobytes())
    recording.finish()
    return _whisper().hear(recording.speech, vocabulary).lattice if recording.speech else {"arcs": []}


class Sounds:
    """Each method gives rows whose `audio` is a file in `work`, which is made only once."""

    def __init__(self, data, split, work):
        self._data, self._split, self._work = data, split, work
        self._noise = load(data / "barista" / "kitchen.flac")

    def orders(self, decibels):
        rows = []
        for row in rows_of(self._data / "barista" / f"{self._split}.jsonl"):
            clean = self._data / "barista" / row["audio"]
            path = self._work / f"{decibels}dB" / f"{clean.stem}.wav"
            if not path.exists():
                save(path, mix(load(clean), self._noise, decibels, f"{clean.stem} {decibels}"))
            rows.append(row | {"audio": path, "clean": clean})
        return rows

    def others(self, count, levels):
        """People's requests to an assistant, from CLINC150. None of its intents orders a drink."""
        rows = Random(self._split).sample(rows_of(self._data / "clinc" / f"{self._split}.jsonl"), count)
        return self.spoken("others", [{"text": row["text"], "slots": None} for row in rows], levels)

    def spoken(self, name, rows, levels):
        """The rows' `text` in Piper's voices, at each level of noise in turn."""
        paths = [self._work / name / f"{number}.wav" for number in range(len(rows))]
        for number in tracked([at for at, path in enumerate(paths) if not path.exists()], "speaking"):
            text = rows[number]["text"]
            save(paths[number], mix(speak(text, number), self._noise, levels[number % len(levels)], text))
        return [row | {"audio": path} for row, path in zip(rows, paths, strict=True)]
