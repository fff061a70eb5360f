"""A worker through Mosquitto at QoS 1, beside one that only decodes and replies; and its start and rest."""

import asyncio
import itertools
import sys
import time
from collections import defaultdict
from pathlib import Path

import msgspec
import psutil

from benchmarks.traffic import read_requests, run
from rigs.rig import Program, WorkerProcess, until
from slu_stream import starter
from slu_stream.daemon.client import open_client
from slu_stream.daemon.load import apply_load, percentiles
from slu_stream.daemon.settings import Settings

ROUNDS = 3
IN_FLIGHT = 128


async def one_at_a_time(client, requests, stages):
    times = []
    for request in requests:
        began = time.perf_counter()
        result = await client.send(request)
        times.append(1000 * (time.perf_counter() - began))
        for stage, milliseconds in result.get("timing_ms", {}).items():
            stages[stage].append(milliseconds)
    return times


async def saturate(client, requests):
    """Seconds to serve them all, with enough in flight to keep the worker busy."""

    async def caller(turns):
        for request in turns:
            assert (await client.send(request))["status"] != "error"

    began, turns = time.perf_counter(), iter(requests)
    await asyncio.gather(*(caller(turns) for _ in range(IN_FLIGHT)))
    return time.perf_counter() - began


async def against_echo(folder, broker, requests, model, **settings):
    """The two take turns, so that other work on the machine weighs on both alike."""
    requests = [{"lattice": msgspec.Raw(msgspec.msgpack.encode(request["lattice"]))} for request in requests]
    with (
        Program([sys.executable, "-m", "benchmarks.echo", broker.port], folder / "echo.log") as echo,
        WorkerProcess(folder, broker=broker.url, model=model, question_intents="none", **settings) as worker,
    ):
        await worker.ready()
        await until(lambda: echo.check_running() or "subscribed" in echo.log_file.read_text())
        times, stages, seconds, cpu = (
            defaultdict(list),
            defaultdict(list),
            defaultdict(float),
            defaultdict(float),
        )
        for turn, (name, program) in itertools.product(range(ROUNDS), {"echo": echo, "slu": worker}.items()):
            async with open_client(Settings(broker=broker.url, prefix=name, protocol="3.1.1")) as client:
                times[name] += await one_at_a_time(client, requests[turn::ROUNDS], stages)
                before = program.cpu_seconds()
                seconds[name] += await saturate(client, requests)
                cpu[name] += program.cpu_seconds() - before
    trips = {name: percentiles(each) for name, each in times.items()}
    count = ROUNDS * len(requests)
    return {
        **{f"round trip ms, {name}": trip for name, trip in trips.items()},
        "round trip ratios": {
            key: round(trips["slu"][key] / trips["echo"][key], 2) for key in ("p50", "p99")
        },
        "median ms by stage": {stage: percentiles(each)["p50"] for stage, each in stages.items()},
        "sustained a second": {name: round(count / each) for name, each in seconds.items()},
        "sustained ratio": round(seconds["echo"] / seconds["slu"], 2),
        "CPU microseconds a request when saturated": {
            name: round(1e6 * each / count) for name, each in cpu.items()
        },
    }


async def with_starter(folder, broker, **settings):
    began = time.perf_counter()
    with WorkerProcess(folder, "starter", broker=broker.url, **settings) as worker:
        await worker.ready()
        report = {"seconds until ready": round(time.perf_counter() - began, 2)}
        async with open_client(Settings(broker=broker.url, protocol="3.1.1")) as client:
            spoken = read_requests(starter.LATTICES)
            asked = [(request, "answer" in await client.ask(request)) for request in spoken]
            commands, questions = ([r for r, is_one in asked if is_one == wanted] for wanted in (False, True))
            # The same commands at the same moments in both; in one, every tenth turn is a question.
            alone = list(itertools.islice(itertools.cycle(commands), 1000))
            mixed = [questions[n // 10 % len(questions)] if n % 10 == 0 else r for n, r in enumerate(alone)]
            times = defaultdict(list)
            for _, (name, requests) in itertools.product(
                range(ROUNDS), {"alone": alone, "mixed": mixed}.items()
            ):
                load = await apply_load(client, requests, rate=50, seconds=12)
                times[f"commands {name}"] += load.milliseconds["commands"]
                times["questions"] += load.milliseconds["questions"]
        report |= {f"{name}, ms": percentiles(each) for name, each in times.items()}
        ratio = report["commands mixed, ms"]["p99"] / report["commands alone, ms"]["p99"]
        processes = [psutil.Process(worker.process.pid), *worker.children()]
        busy = sum(sum(process.cpu_times()[:2]) for process in processes)
        await asyncio.sleep(10)
        return report | {
            "command p99 ratio": round(ratio, 2),
            "idle CPU": f"{(sum(sum(process.cpu_times()[:2]) for process in processes) - busy) / 10:.1%}",
            "MB, command and question process": [
                round(process.memory_info().rss / 2**20) for process in processes
            ],
            "torch loaded": any(
                "libtorch" in part.path for process in processes for part in process.memory_maps()
            ),
        }


async def measure(folder, broker, requests, model):
    report = await against_echo(folder, broker, requests, model)
    return report | await with_starter(folder, broker) if model == starter.MODEL else report


if __name__ == "__main__":
    run(measure, __doc__, "test", model=Path(starter.MODEL))
