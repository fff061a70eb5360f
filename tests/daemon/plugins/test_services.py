import asyncio
import time

from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.plugins.services import Services
from slu_stream.daemon.settings import Settings
from slu_stream.results import Result
from tests.daemon.parts import running


class Engine:
    model_id = "m"

    def submit(self, job):
        job.done(Result(id=job.request.id, status="ok"))


async def test_what_a_plugin_asks_for_right_after_a_freeze_is_expired():
    services = Services(None, Metrics(""), Settings(max_age=0.5))
    services.open(Engine())

    async def ask():
        return await services.understand("p", b'{"id": "a", "text": "lights on"}')

    await ask()  # which loads the decoder
    async with running(services.keep_time()):
        await asyncio.sleep(0.2)
        time.sleep(0.6)  # noqa: ASYNC251 - the process stands still
        await asyncio.sleep(0.001)
        assert (await ask()).error.code == "expired"
        while (await ask()).status != "ok":  # noqa: ASYNC110 - for a beat or two
            await asyncio.sleep(0.05)
