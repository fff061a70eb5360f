"""Recordings of one utterance each, as `slu-stream eval` measures them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from slu_speech.recogniser import SILENCE, open_recogniser
from slu_speech.utterances import Recording
from slu_stream import InputError, Vocabulary


def file_hearer(
    name: str | None, vocabulary: Vocabulary, device: str, warn: Callable[[str], None]
) -> Callable[[Path], dict[str, Any]]:
    """A function from a sound file to the `lattice` of a request. Both raise InputError."""
    recogniser = open_recogniser(name, vocabulary.language, device)
    from slu_speech.audio import read_file

    def hear(path: Path) -> dict[str, Any]:
        recording = Recording()
        for sound in read_file(path, warn):
            try:
                recording.add(sound)
            except InputError as error:
                raise InputError(f"{path}: {error}") from error
        recording.finish()
        return (recogniser.hear(recording.speech, vocabulary) if recording.speech else SILENCE).lattice

    return hear
