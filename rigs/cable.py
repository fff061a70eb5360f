"""Stand-ins for the network between a client and its broker."""

import asyncio
import contextlib

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


class Cable:
    """A TCP relay that can be cut, unplugged, or stalled by clearing `outward` or `inward`.

    `make_tap` gives each connection a function that sees the client's bytes as they leave it.
    """

    def __init__(self, port, make_tap=lambda: None):
        self._target, self._make_tap, self._transports = port, make_tap, set()
        self.plugged = True
        self.outward, self.inward = asyncio.Event(), asyncio.Event()
        self.mend()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.url = f"mqtt://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        self.mend()

    def cut(self):
        while self._transports:
            self._transports.pop().abort()

    def mend(self):
        self.plugged = True
        self.outward.set()
        self.inward.set()

    async def _join(self, near_reader, near_writer):
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(near_writer):
            if self.plugged:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                self._transports |= {near_writer.transport, far_writer.transport}
                await asyncio.gather(
                    _carry(near_reader, far_writer, self.outward, self._make_tap()),
                    _carry(far_reader, near_writer, self.inward),
                )


async def _carry(reader, writer, flowing, tap=None):
    """What is held in a stall arrives afterwards, unless its sender has reset the connection."""
    held = asyncio.Queue()

    async def pass_on():
        while data := await held.get():
            await flowing.wait()
            if not writer.is_closing():
                writer.write(data)

    passing = asyncio.create_task(pass_on())
    try:
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if tap:
                    tap(data)
                held.put_nowait(data)
            held.put_nowait(b"")
            await passing
        passing.cancel()
        await flowing.wait()
    finally:
        passing.cancel()
        writer.close()


@contextlib.asynccontextmanager
async def websocket_front(port, path="/mqtt", tls=None):
    """A proxy that takes WebSocket connections on `path` for the broker on `port`. Yields its own port."""

    async def join(socket):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)

        async def inward():
            with contextlib.suppress(ConnectionClosed, OSError):
                while data := await reader.read(2**20):
                    await socket.send(data)
            await socket.close()

        passing = asyncio.create_task(inward())
        with contextlib.suppress(ConnectionClosed), contextlib.closing(writer):
            async for data in socket:
                writer.write(data)
        await passing

    def screen(socket, request):
        return None if request.path == path else socket.respond(404, "")

    options = {"subprotocols": ["mqtt"], "process_request": screen, "ssl": tls, "max_size": None}
    async with serve(join, "127.0.0.1", 0, ping_interval=0.2, **options) as server:
        yield server.sockets[0].getsockname()[1]
