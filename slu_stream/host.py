"""What a plugin sees of the worker that runs it."""

from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from slu_stream.results import Result, Vocabulary

PluginSettings = TypeVar("PluginSettings", covariant=True)
ModelSource = Literal["given", "retrained", "starter"]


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

    @property
    def model_source(self) -> ModelSource:
        """`given` with the `model` setting. Otherwise `retrained` while a plugin's model is serving."""

    @property
    def state_folder(self) -> Path | None:
        """Where this plugin may keep files. It may not exist yet. None if the worker has no such place."""

    def report(self, note: str | None, *, ready: bool = True) -> None:
        """Show a note in `/status`, in place of the last. Unless `ready`, `/readyz` fails with it too."""

    def report_problem(self, subject: str, problem: str | None) -> None:
        """Keep a problem at the top of the dashboard, until its subject has another or None."""

    def report_speech(self, seconds: float) -> None:
        """Count a transcription, which took this long from the end of its audio."""

    async def understand(self, request: Mapping[str, Any]) -> Result:
        """As `Engine.understand`, but batched and counted with the worker's other requests."""

    def subscribe(self, *topics: str, shared: Sequence[str] = ()) -> AsyncGenerator[tuple[str, bytes], None]:
        """The topic and payload of each message on the worker's broker, across outages.

        Of a group of workers, each gets the messages on `topics`, and just one a message on `shared`.
        Retained messages are left out. A plugin has one subscription at a time.
        """

    async def publish(self, topic: str, payload: bytes) -> None:
        """Publish at QoS 0 on the worker's broker. Raises BusError, or InputError for a bad topic."""

    async def retrain(
        self,
        files: Mapping[str, str],
        options: Sequence[str] = (),
        *,
        progress: Callable[[int], None] | None = None,
    ) -> str:
        """Train a model in a child process, check it, serve it from now on, and return its id.

        `files` maps relative paths to their text. Those outside any folder, and `options`, are the
        arguments of `slu-stream train`; an option that is one of the paths stands for that file.
        `progress` is given percentages. Raises InputError, and then the old model goes on serving.
        """

    async def revert(self) -> None:
        """Delete the model that this plugin retrained, if any, and serve what it stood in for."""

    async def serve_home(self, home: Mapping[str, Any] | None) -> None:
        """Read every request as said in this home from now on, or with None in no home. Raises InputError."""

    def set_state(self, entity_id: str, state: str, attributes: Mapping[str, Any]) -> None:
        """Note the present state of an entity of the served home. It is cheap."""
