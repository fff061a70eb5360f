"""What a plugin sees of the worker that runs it."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from slu_stream.results import Result, Vocabulary

PluginSettings = TypeVar("PluginSettings", covariant=True)


class Host(Protocol[PluginSettings]):
    """The argument of a plugin's `run`, for use on the event loop of that call. See docs/plugins.md."""

    @property
    def settings(self) -> PluginSettings:
        """An instance of the plugin's own `Settings` class, or None if it has no such class."""

    @property
    def intents(self) -> Mapping[str, Mapping[str, Sequence[str]]]:
        """Those of the model that is serving now; empty until the first has loaded.

        Each maps those of its slots that have value lists to the names of the lists.
        """

    @property
    def language(self) -> str | None:
        """That of the model that is serving now; None until the first has loaded."""

    @property
    def vocabulary(self) -> Vocabulary | None:
        """That of the model that is serving now; None until the first has loaded."""

    async def understand(self, request: Mapping[str, Any]) -> Result:
        """As `Engine.understand`, but batched and counted with the worker's other requests."""

    def subscribe(self, *topics: str, shared: Sequence[str] = ()) -> AsyncGenerator[tuple[str, bytes], None]:
        """The topic and payload of each message on the worker's broker, across outages.

        Of a group of workers, each gets the messages on `topics`, and just one a message on `shared`.
        Retained messages are left out. A plugin has one subscription at a time.
        """

    async def publish(self, topic: str, payload: bytes) -> None:
        """Publish at QoS 0 on the worker's broker. Raises BusError, or InputError for a bad topic."""

    async def retrain(self, files: Mapping[str, str], options: Sequence[str] = ()) -> str:
        """Train a model in a child process, check it, serve it from now on, and return its id.

        `files` maps relative paths to their text. Those outside any folder, and `options`, are the
        arguments of `slu-stream train`. Raises InputError, and then the old model goes on serving.
        """
