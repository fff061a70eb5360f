"""CPU and latency, as a Wyoming client and a microphone see them. Run these on an idle machine."""

import asyncio
import json
import subprocess
import time
from contextlib import suppress

import numpy as np
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe

from benchmarks.speech.sounds import end_of_speech, load
from benchmarks.speech.systems import COMMAND
from rigs.rig import Program, Sender, WorkerProcess, free_port
from slu_speech.utterances import RATE
from slu_speech.whisper.models import default_model, locate

PAUSE = 0.7  # seconds, after which Home Assistant ends an utterance
SATELLITES = 4
_CHUNK = RATE // 100  # samples, as Home Assistant sends them


class Rival(Program):
    """wyoming-faster-whisper with our model's files. One thread is its cheapest setting."""

    def __init__(self, program, folder, model, more=()):
        self.port = free_port()
        weights = locate(default_model("en") if model == "whisper" else model)
        options = ["--model", weights, "--data-dir", folder, "--language", "en", "--cpu-threads", 1]
        options += ["--compute-type", "int8", "--stt-library", "faster-whisper", *more]
        super().__init__([program, "--uri", f"tcp://127.0.0.1:{self.port}", *options], folder / "rival.log")


class Ours(WorkerProcess):
    def __init__(self, folder, model, recogniser):
        self.port, self.broker_port = free_port(), free_port()
        wyoming = {"plugin_wyoming_port": self.port, "plugin_wyoming_recogniser": recogniser}
        broker = f"127.0.0.1:{self.broker_port}"
        super().__init__(folder, model=model, embedded_broker=broker, plugins="wyoming", **wyoming)


async def listening(server):
    while True:
        server.check_running()
        with suppress(OSError):
            async with AsyncTcpClient("127.0.0.1", server.port) as client:
                await client.write_event(Describe().event())
                return await client.read_event()
        await asyncio.sleep(0.2)


async def paced(samples, real_time):
    """Chunks, each as soon as a microphone would have it."""
    began = time.perf_counter()
    for at in range(0, len(samples), _CHUNK):
        if real_time:
            await asyncio.sleep(began + (at + _CHUNK) / RATE - time.perf_counter())
        yield samples[at : at + _CHUNK].tobytes()


async def transcribe(port, samples, real_time=False):
    """The transcript, and when the audio ended."""
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(Transcribe(language="en").event())
        await client.write_event(AudioStart(RATE, 2, 1).event())
        async for chunk in paced(samples, real_time):
            await client.write_event(AudioChunk(RATE, 2, 1, chunk).event())
        ended = time.perf_counter()
        await client.write_event(AudioStop().event())
        return Transcript.from_event(await client.read_event()).text, ended


async def through_the_agent(port, samples, real_time=False):
    """Seconds from the end of the audio to the agent's reply."""
    text, ended = await transcribe(port, samples, real_time)
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(Transcript(text).event())
        await client.read_event()
    return time.perf_counter() - ended


def rival_texts(rows, program, folder, model):
    async def transcribe_all(rival):
        await listening(rival)
        return [(await transcribe(rival.port, load(row["audio"])))[0] for row in rows]

    with Rival(program, folder, model) as rival:
        return asyncio.run(transcribe_all(rival))


def until_the_pause_ends(row):
    return load(row["audio"])[: round((end_of_speech(load(row["clean"])) + PAUSE) * RATE)]


async def in_turn(ours, rival, sounds):
    """For each utterance in real time, the CPU seconds and the delay of ours and of the rival."""
    spent, delays = [], []
    for samples in sounds:
        before = ours.cpu_seconds(), rival.cpu_seconds()
        delay = await through_the_agent(ours.port, samples, real_time=True)
        own = ours.cpu_seconds() - before[0]
        _, ended = await transcribe(rival.port, samples, real_time=True)
        delays.append((delay, time.perf_counter() - ended))
        spent.append((own, rival.cpu_seconds() - before[1]))
    return np.array(spent), np.array(delays)


async def wyoming_delays(port, sounds):
    return [await through_the_agent(port, samples, real_time=True) for samples in sounds]


async def microphone_delays(ours, rows, recogniser):
    """Of `listen` on the bus, with its partials: from the end of each pause to the first accepted result."""
    options = ["--json", "--recogniser", recogniser, "--broker", f"mqtt://127.0.0.1:{ours.broker_port}"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(*COMMAND, "listen", *options, **pipes)
    arrivals = []

    async def read():
        async for line in process.stdout:
            if json.loads(line)["status"] == "ok":
                arrivals.append(time.perf_counter())

    reading, delays = asyncio.create_task(read()), []
    for row in [rows[0], rows[0], *rows]:  # it loads during the first two
        cut = len(until_the_pause_ends(row))
        samples, pause_end = np.pad(load(row["audio"]), (0, 2 * RATE))[: cut + 2 * RATE], cut / RATE
        arrivals.clear()
        began = time.perf_counter()
        async for chunk in paced(samples, real_time=True):
            process.stdin.write(chunk)
        delays.append(arrivals[0] - began - pause_end if arrivals else None)
    process.stdin.close()
    await reading
    await process.wait()
    return [delay for delay in delays[2:] if delay is not None]


async def bus_delays(ours, sounds, text):
    """Round trips of 20 requests a second: alone, and while several satellites speak."""

    async def ask(sender, seconds):
        ids = [f"{time.time()}-{number}" for number in range(round(20 * seconds))]
        for each in ids:
            sender.send({"id": each, "text": text})
            await asyncio.sleep(0.05)
        return [(await sender.heard(each)).at - sender.sent_at[each] for each in ids]

    async with Sender(ours.broker_port) as sender:
        alone = await ask(sender, 20)
        talk = asyncio.gather(
            *(wyoming_delays(ours.port, sounds[at::SATELLITES]) for at in range(SATELLITES))
        )
        beside = await ask(sender, sum(map(len, sounds)) / RATE / SATELLITES)
        return alone, beside, [delay for each in await talk for delay in each]


async def measure(rows, model, recogniser, rival_program, folder):
    sounds = [until_the_pause_ends(row) for row in rows]
    with Ours(folder, model, recogniser) as ours, Rival(rival_program, folder, recogniser) as rival:
        await ours.ready()
        await listening(rival)
        await in_turn(ours, rival, sounds[:1])  # both load their model
        spent, delays = await in_turn(ours, rival, sounds)
        figures = {
            "cpu": spent.mean(axis=0).tolist(),
            "wyoming": delays[:, 0].tolist(),
            "rival": delays[:, 1].tolist(),
            "listen": await microphone_delays(ours, rows, recogniser),
        }
        names = "bus alone", "bus beside", "satellites"
        return figures | dict(
            zip(names, await bus_delays(ours, sounds, "make me a large latte"), strict=True)
        )
