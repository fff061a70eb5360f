"""Small things that the daemon's tests share."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress

from rigs.rig import metric
from slu_stream.daemon.engine.jobs import Job
from slu_stream.lattice import from_text
from slu_stream.messages import Request

COMMAND = "turn on the kitchen lights"
QUESTION = "what is the capital of france"


def job(results, request_id, text=COMMAND, *, final=True, site="room", size=100, lifetime=1000, **more):
    """A job that appends its id and its result to `results`."""
    request = Request(request_id, from_text(text), final)
    return Job(request, site, size, time.time() + lifetime, lambda r: results.append((request_id, r)), **more)


def value(metrics, name, **labels):
    return metric(metrics.exposition().decode(), name, **labels)


@asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
