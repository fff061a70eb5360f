"""The keys by which recognisers, known or not, say that a result is interim."""

import re

_FALSE_IF_INTERIM = {"final", "isfinal", "completed", "endofturn"}
_TRUE_IF_INTERIM = {"partial", "ispartial", "interim", "isinterim"}
_KINDS = {"type", "messagetype", "event", "status", "state"}
_INTERIM_KIND = re.compile(
    r"(?:transcript\w{0,3}\W?)?(?:partial|interim|intermediate|recognizing)(?:\W?(?:transcript\w{0,3}|result))?"
)

FLAG_KEYS = _FALSE_IF_INTERIM | _TRUE_IF_INTERIM
MARK_KEYS = FLAG_KEYS | _KINDS


def folded(key: str) -> str:
    """A key without its case. A vendor's REST API and its SDKs spell the same key differently."""
    return key if ":" in key else key.replace("_", "").lower()


def marks_interim(key: str, value: object) -> bool:
    """Whether a folded key with this value does, as `is_final: false` and `type: "PartialTranscript"` do."""
    if key not in MARK_KEYS or not isinstance(value, str | int):
        return False
    word = folded(str(value))
    if key in _KINDS:
        return bool(_INTERIM_KIND.fullmatch(word))
    # Vosk's `partial` is the text itself, and its reader knows that.
    return word in (("false", "0") if key in _FALSE_IF_INTERIM else ("true", "1"))


def is_interim(message: dict[str, object]) -> bool:
    """Whether any key of a message marks it."""
    return any(marks_interim(key, value) for key, value in message.items())
