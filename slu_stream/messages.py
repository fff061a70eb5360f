"""Requests from bytes and results to bytes, in msgpack or JSON."""

import re
from collections.abc import Sized
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec

from slu_stream import payloads
from slu_stream.errors import InputError, TooLargeError
from slu_stream.lattice import Lattice, from_text
from slu_stream.lattice.formats.vendors.marks import MARK_KEYS, folded, marks_interim
from slu_stream.lattice.wire import WireLattice, WireNbest, build_nbest
from slu_stream.results import Command, ErrorCode, Result, Value

MAX_PAYLOAD_BYTES = 4 * 1024 * 1024
MAX_CONTEXT_BYTES = 64 * 1024
MAX_CONTEXT_DEPTH = 32
MAX_ID_CHARACTERS = 1024
MAX_SLOTS = 64

CAPABILITIES = frozenset({"commands", "delay"})
"""The names in `supports` that mean something to this release."""

Encoding = Literal["json", "msgpack"]

_MSGPACK_MAP_MARKERS = frozenset(bytes([marker]) for marker in (*range(0x80, 0x90), 0xDE, 0xDF))
_NOT_JSON_NUMBER = re.compile(rb"(NaN|-?Infinity)(?=\s*+[,\]}])")
_LEFT_OUT_WHEN_NONE = (
    "reason",
    "commands",
    "answer",
    "error",
    "context",
    "speech",
    "memory",
    "expects_reply",
    "explanation",
)

_Name = Annotated[str, msgspec.Meta(max_length=1024)]
_Text = Annotated[str, msgspec.Meta(max_length=40_000)]


class PreviousSlot(msgspec.Struct, frozen=True):
    name: _Name
    value: _Text | int | float | bool


class Previous(msgspec.Struct, frozen=True):
    """The last command. Other keys are ignored, so that a host can send back a result as it came."""

    intent: _Name | None = None
    slots: Annotated[tuple[PreviousSlot, ...], msgspec.Meta(max_length=MAX_SLOTS)] = ()


@dataclass(frozen=True, slots=True)
class Request:
    id: str
    lattice: Lattice
    final: bool = True
    intents: list[str] | None = None
    sent_at: float | None = None
    context: dict[Any, Any] | None = None
    implied: dict[str, Value | None] | None = None
    supports: frozenset[str] | None = None  # even an empty set asks for `commands` in the result
    previous: Previous | None = None
    memory: dict[str, Any] | None = None
    explain: bool = False


class _WireRequest(msgspec.Struct, gc=False):
    id: str
    lattice: WireLattice | None = None
    nbest: WireNbest | None = None
    text: str | None = None
    final: bool | msgspec.UnsetType = msgspec.UNSET
    intents: Annotated[list[str], msgspec.Meta(max_length=10_000)] | None = None
    sent_at: Annotated[float, msgspec.Meta(ge=0, le=1e18)] | None = None
    context: msgspec.Raw = msgspec.Raw()
    implied: Annotated[dict[str, Value | None], msgspec.Meta(max_length=MAX_SLOTS)] | None = None
    supports: Annotated[list[str], msgspec.Meta(max_length=64)] | None = None
    previous: Previous | None = None
    memory: dict[str, Any] | None = None
    explain: Any = None  # only `true` counts: earlier releases ignored this key, whatever it held


class _Json:
    loads, dumps = msgspec.json.Decoder().decode, msgspec.json.Encoder().encode
    fields, request = (
        msgspec.json.Decoder(dict[str, msgspec.Raw]).decode,
        msgspec.json.Decoder(_WireRequest).decode,
    )


class _MessagePack:
    loads, dumps, fields = payloads.loads, payloads.dumps, payloads.fields_of

    @staticmethod
    def request(payload: bytes) -> _WireRequest:
        wanted = {
            name: msgspec.Raw(packed) if name == "context" else payloads.loads_quickly(packed)
            for name, packed in payloads.fields_of(payload).items()
            if name in _WireRequest.__struct_fields__
        }
        return msgspec.convert(wanted, _WireRequest)


_CODECS: dict[Encoding, Any] = {"json": _Json, "msgpack": _MessagePack}

# The codecs' own errors, bad UTF-8 and InputError are ValueErrors; the rest come of odd msgpack values.
_FAULTS = (msgspec.DecodeError, ValueError, OverflowError, TypeError, RecursionError)


def decode(payload: bytes) -> tuple[Request | Result, Encoding]:
    """A request, or else the error result that says what is wrong, and the encoding to reply in."""
    encoding: Encoding = "msgpack" if payload[:1] in _MSGPACK_MAP_MARKERS else "json"
    payload = payload.removeprefix(b"\xef\xbb\xbf")
    try:
        return _read_request(payload, encoding), encoding
    except _FAULTS as error:
        return _refuse(payload, encoding, error), encoding


def encode(result: Result, encoding: Encoding) -> bytes:
    fields = {
        name: value
        for name in Result.__slots__
        if (value := getattr(result, name)) is not None or name not in _LEFT_OUT_WHEN_NONE
    }
    if result.final:
        del fields["final"]
    if result.commands:
        fields["commands"] = [_command_fields(command) for command in result.commands]
    return bytes(_CODECS[encoding].dumps(fields))


def _command_fields(command: Command) -> dict[str, Any]:
    return {name: value for name in Command.__slots__ if (value := getattr(command, name)) is not None}


def _read_request(payload: bytes, encoding: Encoding) -> Request:
    if len(payload) > MAX_PAYLOAD_BYTES:
        raise TooLargeError(f"{len(payload):,} bytes; the limit is {MAX_PAYLOAD_BYTES:,}")
    wire: _WireRequest = _CODECS[encoding].request(payload)
    if len(wire.id) > MAX_ID_CHARACTERS:
        raise TooLargeError(f"{len(wire.id):,} characters of id; the limit is {MAX_ID_CHARACTERS:,}")
    context = _read_context(wire.context, encoding)
    if wire.text is not None and wire.final is msgspec.UNSET:
        _refuse_recognisers_text(payload, encoding)
    lattice, finished = _read_utterance(wire)
    final = finished if wire.final is msgspec.UNSET else wire.final
    supports = None if wire.supports is None else CAPABILITIES.intersection(wire.supports)
    dialogue = wire.implied, supports, wire.previous, wire.memory
    explain = wire.explain is True
    return Request(wire.id, lattice, final, wire.intents, wire.sent_at, context, *dialogue, explain)


def _refuse_recognisers_text(payload: bytes, encoding: Encoding) -> None:
    """A recogniser's own message has the shape of a request, but its `text` may not be one to act on."""
    codec, remedy = _CODECS[encoding], "send the message as `lattice.data`, or through `slu-stream convert`"
    for key, raw in codec.fields(payload).items():
        if key == "pred_text":
            raise InputError(f"beside `pred_text`, `text` is the reference of a NeMo manifest; {remedy}")
        if (
            isinstance(key, str)
            and (name := folded(key)) in MARK_KEYS
            and marks_interim(name, codec.loads(raw))
        ):
            raise InputError(f"`{key}` marks a recogniser's interim result; set `final`, or {remedy}")


def _read_utterance(wire: _WireRequest) -> tuple[Lattice, bool]:
    """The lattice, and False if it comes from a recogniser's partial result."""
    match wire.lattice, wire.nbest, wire.text:
        case WireLattice() as lattice, None, None:
            return lattice.read()
        case None, list() as nbest, None:
            return build_nbest(nbest), True
        case None, None, str() as text:
            return from_text(text), True
    raise InputError("a request needs exactly one of `lattice`, `nbest` and `text`")


def _read_context(raw: Sized, encoding: Encoding) -> dict[Any, Any] | None:
    if not len(raw):
        return None
    if len(raw) > MAX_CONTEXT_BYTES:
        raise TooLargeError(f"{len(raw):,} bytes of context; the limit is {MAX_CONTEXT_BYTES:,}")
    context = _CODECS[encoding].loads(raw)
    if context is not None and not isinstance(context, dict):
        raise InputError("`context` must be a map")
    level: list[Any] = [context]
    for _ in range(MAX_CONTEXT_DEPTH + 1):
        nests = [item for item in level if isinstance(item, dict | list | tuple)]
        if not nests:
            return context
        level = [
            inner for nest in nests for inner in ((*nest, *nest.values()) if isinstance(nest, dict) else nest)
        ]
    raise TooLargeError(f"`context` is nested too deeply; the limit is {MAX_CONTEXT_DEPTH} levels")


def _refuse(payload: bytes, encoding: Encoding, error: Exception) -> Result:
    code: ErrorCode = "too_large" if isinstance(error, TooLargeError | RecursionError) else "bad_request"
    message = "the payload is nested too deeply" if isinstance(error, RecursionError) else str(error)
    if message.startswith("JSON is malformed") and (odd := _NOT_JSON_NUMBER.search(payload)):
        # Python's json module writes these words, which JSON lacks. Without them the id can be read.
        message = f"{odd[1].decode()} at byte {odd.start(1)} is not a JSON number"
        payload = _NOT_JSON_NUMBER.sub(b"null", payload)
    result = Result.failure(code, message)
    try:
        echo = _CODECS[encoding].fields(payload)
        is_short = 0 < len(echo.get("id", b"")) <= 8 * MAX_ID_CHARACTERS
        name = _CODECS[encoding].loads(echo["id"]) if is_short else None
        result.id = name if isinstance(name, str) else None
        result.context = _read_context(echo.get("context", b""), encoding)
    except _FAULTS:
        pass  # the message already names a fault; the result echoes as much as could be read
    return result
