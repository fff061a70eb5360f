"""Reading Wyoming frames. The library's own reader has no limits, and takes a fault for the end."""

import asyncio
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from wyoming.event import Event

from slu_stream import InputError

MAX_PART_BYTES = 64 * 1024  # for each of the header line, the data and the payload

Data = TypeVar("Data")
_Length = Annotated[int, msgspec.Meta(ge=0)] | None


class _Header(msgspec.Struct):
    type: str
    data: dict[str, Any] | None = None
    data_length: _Length = None
    payload_length: _Length = None
    version: str | None = None


class Frame(NamedTuple):
    event: Event
    version: str | None  # of the peer's Wyoming library


async def read_frame(reader: asyncio.StreamReader) -> Frame | None:
    """None when the peer hangs up. The reader must have been made with `limit=MAX_PART_BYTES`."""
    try:
        header = msgspec.json.decode(await reader.readuntil(b"\n"), type=_Header)
        for part, length in (("data", header.data_length), ("payload", header.payload_length)):
            if length and length > MAX_PART_BYTES:
                raise InputError(f"the {part} is longer than the limit of {MAX_PART_BYTES:,} bytes")
        data = header.data or {}
        if header.data_length:
            data |= msgspec.json.decode(await reader.readexactly(header.data_length), type=dict[str, Any])
        payload = await reader.readexactly(header.payload_length or 0)
    except asyncio.IncompleteReadError:
        return None
    except asyncio.LimitOverrunError:
        raise InputError(f"the header is longer than the limit of {MAX_PART_BYTES:,} bytes") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"not a Wyoming frame: {error}") from error
    return Frame(Event(header.type, data, payload), header.version)


def read_data(event: Event, kind: type[Data]) -> Data:
    try:
        return msgspec.convert(event.data, kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{event.type}: {error}") from error
