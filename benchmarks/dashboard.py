"""Take the manual's picture of the dashboard: a minute of the starter's lattices, a swap and a refusal."""

import argparse
import asyncio
import math
import random
import shutil
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from selenium.webdriver.common.by import By

from benchmarks.traffic import numbered, outcome, read_requests
from rigs.browser import chromium, photograph
from rigs.models import retagged
from rigs.rig import Mosquitto, Sender, WorkerProcess, until
from slu_stream import starter

MISSES = ["i had toast for breakfast", "turn off the lights tomorrow", "turn on the pantry lights"]
TRIED = "turn off the lights tomorrow | turn of the light tomorrow"


async def load(sender):
    chance = random.Random(0)
    rows = read_requests(starter.LATTICES)
    rows += [{"text": text} for text in MISSES]
    for request in numbered(chance.choices(rows, k=1000), "r"):
        sender.send(request, chance.choice(["kitchen", "hall", "study"]))
        await asyncio.sleep(chance.expovariate(8 + 5 * math.sin(time.monotonic() / 7)))


async def stage(folder, broker, picture, widths):
    model, shadow = shutil.copy(starter.MODEL, Path("intent.model")), Path("candidate.model")
    retagged(starter.MODEL, shadow, "candidate")
    settings = {"broker": broker.url, "model": model, "shadow": shadow, "keep_utterances": 200}
    with (
        WorkerProcess(folder, "slu-home", **settings) as worker,
        chromium(shutil.which("chromium"), shutil.which("chromedriver")) as browser,
    ):
        await worker.ready()
        async with Sender(broker.port, keep=outcome) as sender:
            loading = asyncio.create_task(load(sender))
            await asyncio.sleep(25)
            retagged(starter.MODEL, model, "retrained")
            await asyncio.sleep(20)
            model.write_bytes(model.read_bytes()[:1000])
            await asyncio.sleep(13)
            await asyncio.to_thread(browser.get, f"{worker.url}/#60")
            await asyncio.to_thread(browser.find_element(By.ID, "sentence").send_keys, f"{TRIED}\n")
            await until(lambda: browser.find_element(By.ID, "verdict").text)
            for width in widths:
                named = picture.with_stem(f"{picture.stem}-{width}") if width != widths[0] else picture
                await asyncio.to_thread(photograph, browser, named, width)
            loading.cancel()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=lambda name: Path(name).absolute())
    parser.add_argument("--widths", type=int, nargs="+", default=[1360], help="further ones go beside it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), Mosquitto(Path(scratch)) as mosquitto:
        asyncio.run(stage(Path(scratch), mosquitto, options.picture, options.widths))
