"""The `Host` that a plugin is given. It lives on the plugin's event loop, and calls over to the worker's."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from slu_stream.daemon.plugins.connection import PluginConnection
from slu_stream.daemon.plugins.services import Services
from slu_stream.host import ModelSource
from slu_stream.payloads import pack
from slu_stream.results import Result, Vocabulary

Value = TypeVar("Value")


class Report(NamedTuple):
    note: str | None = None
    ready: bool = True


class WorkerHost:
    """slu_stream.Host describes each member."""

    def __init__(
        self,
        name: str,
        settings: object,
        services: Services,
        connection: PluginConnection,
        on_report: Callable[[Report], None],
        problems: dict[str, str | None],
    ) -> None:
        self.settings, self._on_report, self._problems = settings, on_report, problems
        self._name, self._services, self._connection = name, services, connection

    @property
    def intents(self) -> Mapping[str, Mapping[str, Sequence[str]]]:
        if (schema := self._services.schema) is None:
            return {}
        return {intent: schema.slot_lists.get(intent, {}) for intent in schema.intents}

    @property
    def language(self) -> str | None:
        schema = self._services.schema
        return schema.language if schema else None

    @property
    def vocabulary(self) -> Vocabulary | None:
        return self._services.vocabulary

    @property
    def model_source(self) -> ModelSource:
        return self._services.model_source

    @property
    def state_folder(self) -> Path | None:
        return self._services.state_folder(self._name)

    def report(self, note: str | None, *, ready: bool = True) -> None:
        self._on_report(Report(note, ready))

    def report_problem(self, subject: str, problem: str | None) -> None:
        self._problems[subject] = problem

    def report_speech(self, seconds: float) -> None:
        self._services.loop.call_soon_threadsafe(self._services.count_speech, max(float(seconds), 0.0))

    async def understand(self, request: Mapping[str, Any]) -> Result:
        return await self._in_worker(self._services.understand(self._name, pack(request)))

    def subscribe(self, *topics: str, shared: Sequence[str] = ()) -> AsyncGenerator[tuple[str, bytes], None]:
        return self._connection.subscribe(topics, shared)

    async def publish(self, topic: str, payload: bytes) -> None:
        await self._connection.publish(topic, payload)

    async def retrain(
        self,
        files: Mapping[str, str],
        options: Sequence[str] = (),
        *,
        progress: Callable[[int], None] | None = None,
    ) -> str:
        loop = asyncio.get_running_loop()

        def pass_on(percent: int) -> None:
            if progress:
                with suppress(RuntimeError):  # the plugin's run has ended
                    loop.call_soon_threadsafe(progress, percent)

        return await self._in_worker(self._services.retrain(self._name, dict(files), tuple(options), pass_on))

    async def revert(self) -> None:
        await self._in_worker(self._services.revert(self._name))

    async def serve_home(self, home: Mapping[str, Any] | None) -> None:
        await self._in_worker(self._services.serve_home(home))

    def set_state(self, entity_id: str, state: str, attributes: Mapping[str, Any]) -> None:
        if home := self._services.home:
            home.set_state(entity_id, state, attributes)

    async def _in_worker(self, work: Coroutine[Any, Any, Value]) -> Value:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._services.loop))
