"""From sound to lattices: `slu-stream listen`, and the ears of `eval` and of the wyoming plugin.

The wyoming plugin uses the names below and no submodule. They are not part of the public API.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from slu_speech.recogniser import Recogniser, Transcript, installed_choice, open_recogniser

__all__ = ["Converter", "Recogniser", "Recording", "Transcript", "installed_choice", "open_recogniser"]

if TYPE_CHECKING:
    from slu_speech.audio import Converter
    from slu_speech.utterances import Recording
else:

    def __getattr__(name: str) -> object:
        """Import these on first use: `slu-stream --help` needs no numerical library, and no extra."""
        if (module := {"Converter": "audio", "Recording": "utterances"}.get(name)) is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{module}"), name)
