"""Take the manual's picture of the dashboard: a minute of the starter's lattices, with swaps and a shadow."""

import asyncio
import math
import random
import shutil
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from benchmarks.traffic import numbered, outcome, read_requests
from rigs.browser import chromium
from rigs.models import retagged
from rigs.rig import Mosquitto, Sender, WorkerProcess
from slu_stream import starter


async def load(sender):
    chance = random.Random(0)
    rows = read_requests(starter.LATTICES)
    rows += [{"text": "i had toast for breakfast"}]
    for request in numbered(chance.choices(rows, k=1000), "r"):
        sender.send(request)
        await asyncio.sleep(chance.expovariate(45 + 25 * math.sin(time.monotonic() / 7)))


async def photograph(folder, broker, picture):
    model, shadow = shutil.copy(starter.MODEL, Path("intent.model")), Path("candidate.model")
    retagged(starter.MODEL, shadow, "candidate")
    with (
        WorkerProcess(folder, "slu-home", broker=broker.url, model=model, shadow=shadow) as worker,
        chromium(shutil.which("chromium"), shutil.which("chromedriver")) as browser,
    ):
        await worker.ready()
        browser.get(worker.url)
        async with Sender(broker.port, keep=outcome) as sender:
            loading = asyncio.create_task(load(sender))
            await asyncio.sleep(20)
            model.write_bytes(model.read_bytes()[:1000])
            await asyncio.sleep(15)
            retagged(starter.MODEL, model, "retrained")
            await asyncio.sleep(23)
            spare = browser.execute_script("return innerHeight - document.documentElement.offsetHeight")
            browser.set_window_size(1360, browser.get_window_size()["height"] - spare)
            browser.save_screenshot(picture)
            loading.cancel()


if __name__ == "__main__":
    target = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), Mosquitto(Path(scratch)) as mosquitto:
        asyncio.run(photograph(Path(scratch), mosquitto, target))
