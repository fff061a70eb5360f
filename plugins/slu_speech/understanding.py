"""Where `listen` takes its lattices: to an engine in this process, or over the bus to a worker."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Protocol

from slu_stream import BusError, Client, Result, Vocabulary

if TYPE_CHECKING:
    from slu_stream import Engine

_STATUS_TIMEOUT = 1.0  # seconds


class Understanding(Protocol):
    def vocabulary(self) -> Vocabulary:
        """The latest that is known."""

    def understand(self, request: Mapping[str, Any], timeout: float | None) -> Result:
        """Raises BusError."""


class InProcess:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine

    def vocabulary(self) -> Vocabulary:
        return self._engine.vocabulary

    def understand(self, request: Mapping[str, Any], timeout: float | None) -> Result:
        return self._engine.understand({"id": secrets.token_hex(8), **request})


class OverTheBus:
    """`language` holds until a worker tells its own."""

    def __init__(self, client: Client, language: str, on_unsteered: Callable[[], None]) -> None:
        self._client, self._on_unsteered = client, on_unsteered
        self._vocabulary, self._is_noted = Vocabulary(language), False

    def vocabulary(self) -> Vocabulary:
        with suppress(BusError):  # the request that follows will report it
            self._vocabulary = self._client.vocabulary(timeout=_STATUS_TIMEOUT) or self._vocabulary
        return self._vocabulary

    def understand(self, request: Mapping[str, Any], timeout: float | None) -> Result:
        result = self._client.understand(request, timeout=timeout)
        if not self._is_noted:
            self._is_noted = True
            with suppress(BusError):
                if self._client.vocabulary(timeout=_STATUS_TIMEOUT) is None:
                    self._on_unsteered()
        return result


class Supporting:
    """Adds `supports` to each request."""

    def __init__(self, inner: Understanding, supports: list[str]) -> None:
        self._inner, self._supports = inner, supports

    def vocabulary(self) -> Vocabulary:
        return self._inner.vocabulary()

    def understand(self, request: Mapping[str, Any], timeout: float | None) -> Result:
        return self._inner.understand({**request, "supports": self._supports}, timeout)
