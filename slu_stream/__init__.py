"""Spoken language understanding over recogniser lattices.

The names below are the whole public API. Every submodule is private.
"""

from typing import TYPE_CHECKING

from slu_stream.errors import InputError
from slu_stream.results import Alternative, Answer, Failure, Result, Slot

if TYPE_CHECKING:
    from slu_stream.engine import Engine

__all__ = ["Alternative", "Answer", "Engine", "Failure", "InputError", "Result", "Slot"]


def __getattr__(name: str) -> object:
    """Import the engine on first use, so that clients of the bus do not pay for the numerical libraries."""
    if name != "Engine":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from slu_stream.engine import Engine

    return Engine
