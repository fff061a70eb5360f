"""What the worker does for its plugins, and for its dashboard. It all runs on the worker's event loop."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slu_stream.daemon.delivery.decoding import SLOW_BYTES
from slu_stream.daemon.delivery.freshness import beat_for, deadline
from slu_stream.daemon.delivery.journal import state_folder
from slu_stream.daemon.engine.batcher import Batcher
from slu_stream.daemon.engine.jobs import EXPIRED, Job
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.daemon.swap.swapper import Swapper
from slu_stream.daemon.swap.training import trained_model
from slu_stream.host import ModelSource
from slu_stream.intent.schema import Schema
from slu_stream.messages import Request, decode
from slu_stream.results import Result, Vocabulary

if TYPE_CHECKING:
    from slu_stream.home.home import Home
    from slu_stream.home.reader import HomeReader

_DRAIN_SECONDS, _REPLY_SECONDS = 5.0, 0.2


class Services:
    """They exist before the model does, so that a plugin can greet its peers meanwhile."""

    def __init__(self, swapper: Swapper, metrics: Metrics, settings: Settings) -> None:
        self.loop = asyncio.get_running_loop()
        self.home: Home | None = None
        self._in_hand, self._finished_at = 0, -_REPLY_SECONDS
        self._swapper, self._metrics, self._settings = swapper, metrics, settings
        self.count_speech = metrics.transcribed
        self._batcher: asyncio.Future[Batcher] = self.loop.create_future()
        self._beats = deque([time.time()], maxlen=2)
        self._training, self._changing_home = asyncio.Lock(), asyncio.Lock()

    async def keep_time(self) -> None:
        """A request dates from the beat before last, since it may have waited while the process slept."""
        while True:
            self._beats.append(time.time())
            await asyncio.sleep(beat_for(self._settings.max_age))

    def open(self, batcher: Batcher) -> None:
        self._batcher.set_result(batcher)

    @property
    def schema(self) -> Schema | None:
        return self._batcher.result().interpreter.classifier.model.schema if self._batcher.done() else None

    @property
    def vocabulary(self) -> Vocabulary | None:
        return self._batcher.result().interpreter.vocabulary if self._batcher.done() else None

    @property
    def model_source(self) -> ModelSource:
        return "given" if self._settings.model else "retrained" if self._swapper.retrained else "starter"

    def state_folder(self, plugin: str) -> Path | None:
        try:
            return state_folder(self._settings.state_folder) / "plugins" / plugin
        except RuntimeError:  # this user has no home folder
            return None

    async def understand(self, plugin: str, payload: bytes | Result) -> Result:
        """`payload` is an error result if the request could not be packed."""
        arrived, born = time.perf_counter(), self._beats[0]
        self._in_hand += 1
        try:
            batcher = await asyncio.shield(self._batcher)
            if isinstance(payload, Result):
                result = payload
            else:
                result = await self._decide(batcher, plugin, payload, born)
        finally:
            self._in_hand, self._finished_at = self._in_hand - 1, time.monotonic()
        result.model = result.model or batcher.model_id
        self._metrics.count(result, time.perf_counter() - arrived)
        return result

    async def rehearse(self, request: Request) -> Result:
        """The result that the request would get now. Nothing is published or counted, and no plugin hears."""
        batcher = await asyncio.shield(self._batcher)
        return await self._outcome(batcher, "dashboard", replace(request, sent_at=None), 0, time.time())

    async def retrain(
        self, plugin: str, files: Mapping[str, str], options: Sequence[str], progress: Callable[[int], None]
    ) -> str:
        async with self._training:
            batcher = await asyncio.shield(self._batcher)
            return await self._swapper.retrain(plugin, batcher, trained_model(files, options, progress))

    async def revert(self, plugin: str) -> None:
        async with self._training:
            await self._swapper.revert(plugin, await asyncio.shield(self._batcher))

    async def serve_home(self, mapping: Mapping[str, Any] | None) -> None:
        async with self._changing_home:
            home, reader = (None, None) if mapping is None else await asyncio.to_thread(self._index, mapping)
            self._swapper.serve_home(await asyncio.shield(self._batcher), reader)
            self.home = home

    async def drain(self) -> None:
        """Wait until the plugins have had their results, and a moment in which to pass them on."""
        end = time.monotonic() + _DRAIN_SECONDS
        while (now := time.monotonic()) < end and (self._in_hand or now < self._finished_at + _REPLY_SECONDS):  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    def _index(self, mapping: Mapping[str, Any]) -> tuple["Home", "HomeReader"]:
        from slu_stream.home.home import Home
        from slu_stream.home.reader import HomeReader

        home = Home.from_mapping(mapping)
        return home, HomeReader(home, self._settings.threshold)

    async def _decide(self, batcher: Batcher, plugin: str, payload: bytes, born: float) -> Result:
        began = time.perf_counter()
        request, _ = (
            await asyncio.to_thread(decode, payload) if len(payload) > SLOW_BYTES else decode(payload)
        )
        self._metrics.stage("decode", time.perf_counter() - began)
        if not isinstance(request, Request):
            return request
        return await self._outcome(batcher, plugin, request, len(payload), born)

    async def _outcome(
        self, batcher: Batcher, caller: str, request: Request, size: int, born: float
    ) -> Result:
        outcome: asyncio.Queue[Result | None] = asyncio.Queue()
        expires_at = deadline(self._settings.max_age, born, request.sent_at, time.time())
        # With a site to itself, no partial takes this one's place: its caller is waiting for a result.
        site = caller if request.final else f"{caller}/{id(outcome)}"
        batcher.submit(job := Job(request, site, size, expires_at, outcome.put_nowait))
        result = await outcome.get()
        assert result is not None
        return job.failure("expired", EXPIRED) if job.is_stale() else result
