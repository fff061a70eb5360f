"""A whole system inside this process, for the demo, benchmarks and tests."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec

from slu_stream.daemon.settings import Settings
from slu_stream.daemon.worker import Worker

_FREE_PORT = "127.0.0.1:0"


@asynccontextmanager
async def local_worker(settings: Settings | None = None) -> AsyncIterator[Worker]:
    """A ready worker on free ports, with an embedded broker unless the settings name another.

    `open_client(worker.settings)` talks to it.
    """
    worker = Worker(
        msgspec.structs.replace(settings or Settings(), http=_FREE_PORT, embedded_broker=_FREE_PORT)
    )
    running = asyncio.create_task(worker.run())
    try:
        while worker.readiness_problems() and not running.done():
            await asyncio.wait([running], timeout=0.02)
        if running.done():
            running.result()
        yield worker
    finally:
        worker.stop()
        await running
