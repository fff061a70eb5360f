"""The Hermes messages that an intent recogniser reads. Unknown keys are ignored, and any may be null."""

import json
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from slu_stream import InputError

MAX_PAYLOAD_BYTES = 32 * 2**20


class Message(msgspec.Struct, rename="camel", kw_only=True):
    """What replies echo. It is not ours to judge, so it may be of any type."""

    id: Any = None
    site_id: Any = None
    session_id: Any = None
    custom_data: Any = None

    @property
    def site(self) -> Any:
        return "default" if self.site_id is None else self.site_id


class Query(Message, kw_only=True):
    input: str
    intent_filter: list[str] | None = None
    custom_entities: dict[str, Any] | None = None
    asr_confidence: Any = None
    wakeword_id: Any = None
    lang: Any = None


class Token(msgspec.Struct):
    value: str
    confidence: float


class TextCaptured(Message, kw_only=True):
    text: str
    asr_tokens: list[list[Token]] | None = None


class Train(Message, kw_only=True):
    """`graphPath` is left out on purpose: it names a pickle."""

    sentences: dict[str, str] | None = None
    slots: dict[str, list[str]] | None = None


Kind = TypeVar("Kind", bound=Message)


def read(payload: bytes, kind: type[Kind]) -> Kind:
    if len(payload) > MAX_PAYLOAD_BYTES:
        raise InputError(f"the message has {len(payload):,} bytes; the limit is {MAX_PAYLOAD_BYTES:,}")
    try:
        return msgspec.convert(json.loads(payload), kind)  # as Rhasspy writes it, which allows NaN
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"not a Hermes message: {error}") from error


def salvage(payload: bytes) -> Message:
    """Whom to tell that a message is bad, as far as that can be read."""
    with suppress(InputError):
        return read(payload, Message)
    return Message()
