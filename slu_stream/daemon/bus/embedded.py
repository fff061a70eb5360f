"""A broker inside the worker, for a first run. It speaks MQTT 3.1.1 and keeps nothing."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import partial

from slu_stream.daemon.bus.address import join_address, split_address
from slu_stream.errors import InputError

_VERSION_5 = b"\x00\x04MQTT\x05"
_WRONG_VERSION = b"\x20\x02\x00\x01"


@asynccontextmanager
async def embedded_broker(address: str) -> AsyncIterator[str]:
    """Run a broker on HOST:PORT and yield its URL. Port 0 takes a free one."""
    from amqtt.broker import Broker  # slow to import, and most deployments have their own

    for noisy in ("amqtt", "transitions"):  # they log payloads, and much else
        logging.getLogger(noisy).setLevel(logging.CRITICAL)
    bind = _claim(address)
    broker = Broker(
        {
            "listeners": {"default": {"type": "tcp", "bind": bind}},
            "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
        }
    )
    broker.stream_connected = partial(_screen, broker.stream_connected)
    await broker.start()
    try:
        yield f"mqtt://{bind}"
    finally:
        await broker.shutdown()


async def _screen(
    admit: Callable[..., Awaitable[None]],
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
    **listener: str,
) -> None:
    """Refuse MQTT 5 at once, so that the client can fall back. amqtt misreads the greeting and waits."""
    with suppress(OSError, EOFError, asyncio.CancelledError), closing(writer):
        greeting = await reader.readexactly(12)
        if _VERSION_5 in greeting:
            writer.write(_WRONG_VERSION)
            await writer.drain()
            return
        reader._buffer[:0] = greeting  # type: ignore[attr-defined] # a stream has no way to peek
        await admit(reader, writer, **listener)


def _claim(address: str) -> str:
    """Try the address first: amqtt neither says why it cannot listen, nor which port it was given."""
    host, port = split_address(address, "embedded_broker")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return join_address(host, probe.getsockname()[1])
    except OSError as error:
        advice = f"if a broker runs there, pass --broker mqtt://{address}"
        raise InputError(f"cannot start a broker on {address}: {error.strerror}; {advice}") from error
