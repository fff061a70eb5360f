"""Tells whose a JSON message is, and hands it to that vendor's reader."""

from typing import Any, Protocol

from slu_stream.errors import InputError
from slu_stream.lattice.formats.parsing import Options, quoted
from slu_stream.lattice.formats.vendors import aws, azure, deepgram, google, nemo, vosk, watson, whisper
from slu_stream.lattice.formats.vendors.assemblyai import AssemblyAi
from slu_stream.lattice.formats.vendors.marks import folded, is_interim
from slu_stream.lattice.formats.vendors.phrases import Message, Phrase
from slu_stream.lattice.formats.vendors.sherpa import Sherpa
from slu_stream.lattice.formats.vendors.whisperlive import WhisperLive


class _Vendor(Protocol):
    def recognises(self, message: Message) -> bool: ...

    def read(self, message: Message) -> list[Phrase]: ...


def _vendors() -> dict[str, _Vendor]:
    """Made anew for each stream, which some remember. Those with the most distinctive keys come first."""
    return {
        "nemo": nemo,
        "deepgram": deepgram,
        "assemblyai": AssemblyAi(),
        "sherpa-onnx": Sherpa(),
        "whisperlive": WhisperLive(),
        "aws": aws,
        "watson": watson,
        "azure": azure,
        "whisper": whisper,
        "google": google,
        "vosk": vosk,
    }


NAMES = sorted(_vendors())

# Under either name, any `text` is taken for a transcript.
_PLAIN = ("whisper", "vosk")
# Their `text` and `segments` would be misread by those two, so no name overrides them.
_LOOKALIKES = ("nemo", "assemblyai", "sherpa-onnx", "whisperlive")
_NAMED_KEYS = 3


class Dispatcher:
    """Reads the messages of one file or request, in order."""

    def __init__(self, options: Options, named: str | None) -> None:
        self._flag, self._named, self._vendors = options.flag("format"), named, _vendors()
        self._spellings: dict[str, str] = {}

    def message(self, pairs: list[tuple[str, Any]]) -> Message:
        """A JSON object with its keys folded. A refusal names them as they were spelt."""
        message = {}
        for key, value in pairs:
            name = folded(key)
            message[name], self._spellings[name] = value, key
        return message

    def phrases(self, message: Message) -> list[Phrase]:
        if failure := message.get("error") or message.get("errmsg"):
            cause = failure.get("message", "") if isinstance(failure, dict) else failure
            raise InputError(f"this is the recogniser's error message: {str(cause)[:200]!r}")
        phrases = self._vendors[self._vendor_of(message)].read(message)
        if is_interim(message):  # a server may add its own mark to the results of a recogniser that has none
            for last in {phrase.channel: place for place, phrase in enumerate(phrases)}.values():
                phrases[last] = phrases[last]._replace(final=False)
        return phrases

    def _vendor_of(self, message: Message) -> str:
        if _is_request(message):
            raise InputError("this is a request already, not a recogniser's output; give it to `predict`")
        named = self._named
        found = next((name for name, vendor in self._vendors.items() if vendor.recognises(message)), None)
        if found in _LOOKALIKES:
            return found
        if named and self._vendors[named].recognises(message):
            return named
        if named in _PLAIN and found in (None, *_PLAIN) and "text" in message:
            return found or named
        if found is None:
            raise InputError(self._unknown(message))
        # A bare text, or an empty result, is the same whoever wrote it.
        if named and any(isinstance(value, list | dict) and value for value in message.values()):
            raise InputError(f"this is the JSON of {found}, not of {named}; leave out {self._flag}")
        return found

    def _unknown(self, message: Message) -> str:
        cause = f"not the JSON of {self._named or 'any of ' + ', '.join(NAMES)}"
        if "text" not in message or not (keys := whisper.foreign_keys(message)):
            return cause
        spelt = ", ".join(quoted(self._spellings[key]) for key in keys[:_NAMED_KEYS])
        return (
            f"{cause}: beside {spelt}, `text` may be an interim result or a reference; "
            f"if it is a finished transcript, set {self._flag} to whisper"
        )


def _is_request(message: Message) -> bool:
    match message:
        case {"lattice": _} | {"arcs": _} | {"nbest": [str() | list(), *_]}:
            return True
    return False
