"""Spoken language understanding over recogniser lattices.

The names below are the whole public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from slu_stream.errors import BusError, InputError
from slu_stream.host import Host
from slu_stream.results import Alternative, Answer, Command, Failure, Result, Slot, Vocabulary

__all__ = [
    "Alternative",
    "Answer",
    "BusError",
    "Client",
    "Command",
    "Engine",
    "Failure",
    "Host",
    "InputError",
    "Result",
    "Slot",
    "Vocabulary",
]

if TYPE_CHECKING:
    from slu_stream.client import Client
    from slu_stream.engine import Engine
else:

    def __getattr__(name: str) -> object:
        """Import these on first use: a client needs no numerical library, and an engine no MQTT."""
        if name not in ("Client", "Engine"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{name.lower()}"), name)
