"""Start-up, latency and following changes in a home of 1,000 entities. Run this on an idle machine."""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from pathlib import Path

import numpy as np
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient

from benchmarks.homes.agents import BUILT_IN, LinkedWorker, agent_names
from benchmarks.homes.judge import RIGHT, judge
from benchmarks.homes.mansion import mansion
from benchmarks.homes.running import run_case
from tests.home_assistant.rig import HomeAssistant

PATIENCE_SECONDS = 30
NEW_NAMES = {  # each device is added under one name, and then given the other
    "ours": {"Waffle iron": "Ice maker", "Boot dryer": "Foot spa", "Egg incubator": "Rice cooker"},
    "builtin": {"Cider press": "Bug zapper", "Wax melter": "Kiln", "Paint sprayer": "Bread oven"},
}


async def at_the_port(port, cases, devices):
    """Seconds from connecting to the end of the reply, as Home Assistant would ask."""
    delays = []
    for number, case in enumerate(cases):
        context = {"conversation_id": str(number), "device_id": devices[case.room]}
        began = time.perf_counter()
        async with AsyncTcpClient("127.0.0.1", port) as client:
            await client.write_event(Transcript(case.turns[0], context, "en").event())
            if (await client.read_event()).type == "intents-start":
                while (await client.read_event()).type != "intents-stop":
                    pass
            delays.append(time.perf_counter() - began)
    return delays


def through_the_pipeline(home_assistant, say, cases):
    """Each sentence's seconds by Home Assistant's clock, with carrying it out; and how many were right."""
    first, delays = home_assistant.first_values(), []

    def timed(text, **options):
        turn = say(text, **options)
        began, ended = (
            datetime.fromisoformat(turn.events[each]["timestamp"]) for each in ("run-start", "run-end")
        )
        delays.append((ended - began).total_seconds())
        return turn

    right = sum(judge(case, first, run_case(home_assistant, timed, case)) == RIGHT for case in cases)
    return delays, right


def until_it_answers(home_assistant, say, entity_id, name, change):
    home_assistant.reset()
    began = time.perf_counter()
    change()
    while time.perf_counter() - began < PATIENCE_SECONDS:
        say(f"turn on the {name.lower()}")
        if entity_id in home_assistant.changes():
            return time.perf_counter() - began
        time.sleep(0.05)
    return np.inf


def following(home_assistant, say, names):
    """The longest wait for a new device, and for a renamed one."""
    waits = []
    for name, new_name in names.items():
        entity_id = f"switch.{name.lower().replace(' ', '_')}"
        add = partial(home_assistant.add_device, entity_id, name=name, area="North kitchen", state="off")
        rename = partial(home_assistant.rename, entity_id, new_name)
        wait = partial(until_it_answers, home_assistant, say, entity_id)
        waits.append((wait(name, add), wait(new_name, rename)))
    return np.max(waits, axis=0)


def milliseconds(delays):
    return ", ".join(f"{1000 * each:.1f}" for each in np.percentile(delays, [50, 95]))


def measure(home_assistant, folder, agent, cases):
    figures = {}
    with ExitStack() as stack:
        if agent == "ours":
            began = time.perf_counter()
            worker = asyncio.run(stack.enter_context(LinkedWorker(folder, home_assistant)).ready())
            figures["Seconds from start to ready"] = f"{time.perf_counter() - began:.1f}"
            devices = {area: device for device, area in home_assistant.rooms.items()}
            delays = asyncio.run(at_the_port(worker.port, cases, devices))
            figures["Milliseconds at the Wyoming port: median, 95th percentile"] = milliseconds(delays)
            figures["Megabytes of the worker"] = f"{worker.megabytes():.0f}"
            assistant = home_assistant.add_wyoming(worker.port)
        else:
            assistant = home_assistant.add_assistant(BUILT_IN)
        say = partial(home_assistant.say, assistant=assistant)
        delays, right = through_the_pipeline(home_assistant, say, cases)
        new, renamed = following(home_assistant, say, NEW_NAMES[agent])
    return figures | {
        "Milliseconds through the pipeline: median, 95th percentile": milliseconds(delays),
        f"Right, of {len(cases)} plain sentences": right,
        "Seconds until a new device answers, slowest of 3": f"{new:.2f}",
        "Seconds until a renamed device answers, slowest of 3": f"{renamed:.2f}",
    }


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.homes.large", description=__doc__)
    parser.add_argument("--agents", type=agent_names, default="ours,builtin")
    parser.add_argument("--sentences", type=int, default=200, choices=range(1, 951), metavar="N")
    options = parser.parse_args()
    home = mansion(options.sentences)
    with tempfile.TemporaryDirectory() as folder, HomeAssistant(Path(folder), home.plan) as home_assistant:
        columns = [measure(home_assistant, Path(folder), agent, home.cases) for agent in options.agents]
    print(f"| {len(home.plan['entities']):,} entities |", *(f"{agent} |" for agent in options.agents))
    print("|---|" + "--:|" * len(columns))
    for title in max(columns, key=len):
        print(f"| {title} |", *(f"{column.get(title, '')} |" for column in columns))


if __name__ == "__main__":
    main()
