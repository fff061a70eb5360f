"""The `Host` that a plugin is given. It lives on the plugin's event loop, and calls over to the worker's."""

import asyncio
from collections.abc import AsyncGenerator, Coroutine, Mapping, Sequence
from typing import Any, TypeVar

from slu_stream.daemon.plugins.connection import PluginConnection
from slu_stream.daemon.plugins.services import Services
from slu_stream.payloads import pack
from slu_stream.results import Result, Vocabulary

Value = TypeVar("Value")


class WorkerHost:
    """slu_stream.Host describes each member."""

    def __init__(self, name: str, settings: object, services: Services, connection: PluginConnection) -> None:
        self.settings = settings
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

    async def understand(self, request: Mapping[str, Any]) -> Result:
        return await self._in_worker(self._services.understand(self._name, pack(request)))

    def subscribe(self, *topics: str, shared: Sequence[str] = ()) -> AsyncGenerator[tuple[str, bytes], None]:
        return self._connection.subscribe(topics, shared)

    async def publish(self, topic: str, payload: bytes) -> None:
        await self._connection.publish(topic, payload)

    async def retrain(self, files: Mapping[str, str], options: Sequence[str] = ()) -> str:
        return await self._in_worker(self._services.retrain(self._name, dict(files), tuple(options)))

    async def _in_worker(self, work: Coroutine[Any, Any, Value]) -> Value:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._services.loop))
