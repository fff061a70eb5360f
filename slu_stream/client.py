"""The bus for programs that are not asynchronous: the daemon's own client, on a thread of its own."""

import asyncio
import os
import secrets
import threading
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.topics import Topics, check_level
from slu_stream.daemon.client import AsyncClient, open_client
from slu_stream.daemon.conversion import suggestion
from slu_stream.daemon.settings import load_settings
from slu_stream.errors import BusError, InputError
from slu_stream.payloads import pack
from slu_stream.results import Result, Vocabulary

Outcome = TypeVar("Outcome")

_BUS_SETTINGS = (
    *("broker", "prefix", "protocol", "username", "password", "password_file"),
    *("tls_ca", "tls_certificate", "tls_key"),
)


class Client:
    """Sends requests to a running worker. Any number of threads may share one.

    `settings` are the worker's own, such as `broker`, `prefix` and `username`, and override `config` and
    the SLU_* variables. Without a `site` it makes one up, on which no host acts. Raises InputError if a
    setting is wrong. It connects when first used, and again whenever the connection has been lost.
    """

    def __init__(
        self,
        *,
        site: str | None = None,
        config: str | os.PathLike[str] | None = None,
        timeout: float = 5.0,
        **settings: object,
    ) -> None:
        for name in settings.keys() - set(_BUS_SETTINGS):
            raise InputError(f"{name} is not a setting of a client{suggestion(name, _BUS_SETTINGS)}")
        self._settings = load_settings(Path(config) if config else None, os.environ, **settings)
        self._site, self._timeout = site and check_level(site, "site"), timeout
        Topics(self._settings.prefix)
        self._broker = str(find_broker(self._settings))
        self._lock = threading.Lock()
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None
        self._connecting: asyncio.Task[AsyncClient] | None = None
        self._open = AsyncExitStack()
        self._in_hand: set[object] = set()

    def understand(self, request: Mapping[str, Any], *, timeout: float | None = None) -> Result:
        """The result for one request, final or partial, whose `id` may be left out.

        A bad request gets an `error` result. Raises BusError if no result comes: at once where the
        broker or every worker is known to be down, and otherwise after the timeout in seconds.
        """
        request = {"id": secrets.token_hex(8), **request}
        if not isinstance(request["id"], str):
            return Result.failure("bad_request", "`id` must be a string")
        payload = pack(request)
        if isinstance(payload, Result):
            return payload
        final = request.get("final") is not False
        reply = self._call(lambda client: client.send_encoded(request["id"], payload, final=final), timeout)
        try:
            return msgspec.convert(reply, Result)
        except msgspec.ValidationError as error:
            raise BusError(f"the reply is not a result: {error}") from error

    def vocabulary(self, *, timeout: float | None = None) -> Vocabulary | None:
        """That of the model that is serving now, or None if the broker shows no worker's status.

        Raises BusError as `understand` does.
        """

        async def read(client: AsyncClient) -> Vocabulary | None:
            return client.vocabulary

        return self._call(read, timeout)

    def close(self) -> None:
        """Leave the broker and end the thread, once the requests in hand are over."""
        with self._lock:
            if self._running:
                (loop, thread), self._running = self._running, None
                asyncio.run_coroutine_threadsafe(self._leave(), loop).result()
                loop.call_soon_threadsafe(loop.stop)
                thread.join()
                loop.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _loop(self) -> asyncio.AbstractEventLoop:
        if self._running is None:
            loop = asyncio.new_event_loop()
            self._running = loop, threading.Thread(target=loop.run_forever, name="slu-stream", daemon=True)
            self._running[1].start()
        return self._running[0]

    def _call(self, work: Callable[[AsyncClient], Awaitable[Outcome]], timeout: float | None) -> Outcome:
        with self._lock:
            exchange = self._exchange(work, self._timeout if timeout is None else timeout)
            outcome = asyncio.run_coroutine_threadsafe(exchange, self._loop())
        return outcome.result()

    async def _exchange(self, work: Callable[[AsyncClient], Awaitable[Outcome]], seconds: float) -> Outcome:
        self._in_hand.add(task := asyncio.current_task())
        missing = f"the broker at {self._broker}"
        try:
            async with asyncio.timeout(seconds):
                client = await self._connected()
                missing = f"a worker on {self._broker}"
                if client.deserted:
                    raise BusError(f"every worker on {self._broker} is offline; start `slu-stream serve`")
                return await work(client)
        except TimeoutError:
            raise BusError(f"no reply from {missing} in {seconds:g} s") from None
        finally:
            self._in_hand.discard(task)

    async def _connected(self) -> AsyncClient:
        """Callers share one attempt, which outlasts their timeouts: a slow broker is reached in the end."""
        last = self._connecting
        if last is None or (last.done() and (last.exception() or last.result().lost)):
            last = self._connecting = asyncio.create_task(self._connect())
            last.add_done_callback(lambda task: task.cancelled() or task.exception())
        return await asyncio.shield(last)

    async def _connect(self) -> AsyncClient:
        await self._open.aclose()
        return await self._open.enter_async_context(open_client(self._settings, self._site))

    async def _leave(self) -> None:
        while self._in_hand:  # noqa: ASYNC110 - each ends within its timeout
            await asyncio.sleep(0.01)
        if connecting := self._connecting:
            self._connecting = None
            connecting.cancel()
            await asyncio.wait([connecting])
        await self._open.aclose()
