"""MessagePack, and requests from Python's values. Light enough for a client of the bus to import."""

from collections.abc import Mapping
from functools import partial
from operator import methodcaller
from typing import Any

import msgpack
import msgspec

from slu_stream.results import Result

# numpy's numbers and arrays are what a recogniser in Python gives.
_plain = partial(msgspec.to_builtins, enc_hook=methodcaller("tolist"))


def pack(request: Mapping[str, Any]) -> bytes | Result:
    """The payload of a request, whose `id` may be left out, or else the error that says what is wrong."""
    try:
        return dumps({"id": "", **request})
    except (TypeError, AttributeError, ValueError, OverflowError, RecursionError) as error:
        return Result.failure("bad_request", f"a request must be a mapping of plain values: {error}")


def dumps(value: object) -> bytes:
    return bytes(msgpack.packb(value, default=_plain, datetime=True))


def loads(data: bytes | memoryview) -> Any:
    """For a value that `fields_of` has passed: any other may claim to be of any length."""
    return msgpack.unpackb(data, timestamp=3, strict_map_key=False, object_pairs_hook=_as_dict)


def loads_quickly(data: bytes | memoryview) -> Any:
    """Likewise, with tuples for arrays."""
    return msgpack.unpackb(data, timestamp=3, strict_map_key=False, use_list=False)


def fields_of(payload: bytes) -> dict[Any, memoryview]:
    """A map's values, checked to be whole but still packed, so that a fault in one spares the others."""
    reader, view, fields = msgpack.Unpacker(max_buffer_size=len(payload)), memoryview(payload), {}
    reader.feed(payload)
    try:
        for _ in range(reader.read_map_header()):
            start = reader.tell()
            reader.skip()
            middle = reader.tell()
            reader.skip()
            fields[msgpack.unpackb(view[start:middle])] = view[middle : reader.tell()]
    except msgpack.OutOfData:
        raise ValueError("the MessagePack data is truncated") from None
    except msgpack.FormatError:
        raise ValueError(f"the MessagePack data is malformed after byte {reader.tell()}") from None
    except msgpack.StackError:
        raise RecursionError from None
    if reader.tell() < len(payload):
        raise ValueError(f"the MessagePack data has trailing bytes from byte {reader.tell()}")
    return fields


def _as_dict(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    return {_frozen(key): value for key, value in pairs}


def _frozen(key: Any) -> Any:
    """An array may be a key, and a list cannot."""
    return tuple(map(_frozen, key)) if isinstance(key, list) else key
