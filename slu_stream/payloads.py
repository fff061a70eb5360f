"""Requests from Python's values to bytes. Light enough for a client of the bus to import."""

from collections.abc import Mapping
from operator import methodcaller
from typing import Any

import msgspec

from slu_stream.results import Result


def pack(request: Mapping[str, Any]) -> bytes | Result:
    """The payload of a request, whose `id` may be left out, or else the error that says what is wrong."""
    try:
        # numpy's numbers and arrays are what a recogniser in Python gives.
        return msgspec.msgpack.encode({"id": "", **request}, enc_hook=methodcaller("tolist"))
    except (TypeError, AttributeError, ValueError, OverflowError, RecursionError) as error:
        return Result.failure("bad_request", f"a request must be a mapping of plain values: {error}")
