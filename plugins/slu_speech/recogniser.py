"""What every recogniser does, and the choice of one by name."""

import shlex
import sys
from importlib.util import find_spec
from typing import Any, NamedTuple, Protocol

from slu_stream import InputError, Vocabulary

POCKETSPHINX, WHISPER = "pocketsphinx", "whisper"  # each is also the name of its extra
_LIBRARIES = {POCKETSPHINX: ("av", "pocketsphinx"), WHISPER: ("av", "ctranslate2")}


class Transcript(NamedTuple):
    text: str  # the top guess; empty if nothing was said
    lattice: dict[str, Any]  # as in a request


SILENCE = Transcript("", {"arcs": [], "finals": [[0, 0.0]]})


class Recogniser(Protocol):
    """For one thread at a time. Samples are 16-bit mono at 16 kHz.

    Both methods raise InputError if the recogniser does not know the vocabulary's language.
    """

    def hear(self, samples: bytes, vocabulary: Vocabulary) -> Transcript:
        """A whole utterance of up to 30 s. What was heard before has no effect on it."""

    def guess(self, samples: bytes, vocabulary: Vocabulary) -> str:
        """The words of an utterance so far, quickly."""


def open_recogniser(name: str | None, language: str, device: str = "auto") -> Recogniser:
    """`name` is `pocketsphinx`, a Whisper model, or `whisper` for the default model in that language.

    Raises InputError.
    """
    name = installed_choice(name)
    if name == POCKETSPHINX:
        from slu_speech.pocketsphinx.recogniser import PocketSphinx

        return PocketSphinx()
    from slu_speech.whisper.models import default_model
    from slu_speech.whisper.recogniser import Whisper

    return Whisper(default_model(language) if name == WHISPER else name, device)


def installed_choice(name: str | None) -> str:
    """Without a name, Whisper if it is installed. Raises InputError with the command for what is missing."""
    extras = [WHISPER, POCKETSPHINX] if name is None else [POCKETSPHINX if name == POCKETSPHINX else WHISPER]
    for extra in extras:
        if all(map(find_spec, _LIBRARIES[extra])):
            return extra if name is None else name
    # Another environment's pip would not see the package, and would fetch whatever has its name.
    remedy = shlex.join([sys.executable, "-m", "pip", "install", f"slu-stream[{extras[0]}]"])
    lighter = ", or slu-stream[pocketsphinx] for one that downloads no model" if name is None else ""
    raise InputError(f"the speech recogniser is not installed; run: {remedy}{lighter}")
