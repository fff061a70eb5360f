"""A steady flow of QoS 1 requests while the worker, the broker and their link each fail at random."""

import asyncio
import contextlib
import itertools
import random
import signal
import time
from collections import Counter, defaultdict

import msgspec

from benchmarks.traffic import numbered, outcome, run, tally
from rigs.cable import Cable
from rigs.rabbitmq import RabbitMQ
from rigs.rig import Sender, WorkerProcess, until
from slu_stream.daemon.bus import wire

GRACE = 0.25
"""Seconds that this process may take to see what the worker has written."""
LENGTHS = (0.2, 0.8, 2, 4)
"""The longest that a fault lasts, in units of max_age."""


@contextlib.asynccontextmanager
async def frozen(program):
    program.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        program.process.send_signal(signal.SIGCONT)


@contextlib.asynccontextmanager
async def stopped(program, how):
    await asyncio.to_thread(program.stop, how)
    yield
    await asyncio.to_thread(program.start)


@contextlib.asynccontextmanager
async def killed(worker, starting):
    """`starting` is set until the next run has loaded its model."""
    loads = worker.log_file.read_text().count('"loaded"')
    async with stopped(worker, signal.SIGKILL):
        yield
    starting.set()
    await until(lambda: worker.check_running() or worker.log_file.read_text().count('"loaded"') > loads, 240)
    starting.clear()


@contextlib.asynccontextmanager
async def stalled(cable, *directions):
    for direction in directions:
        direction.clear()
    yield
    cable.mend()


@contextlib.asynccontextmanager
async def unplugged(cable):
    cable.plugged = False
    cable.cut()
    yield
    cable.mend()


def faults_of(worker, broker, cable, starting):
    """For each part, its faults by name."""
    return [
        {"worker frozen": lambda: frozen(worker), "worker killed": lambda: killed(worker, starting)},
        {
            "broker frozen": lambda: frozen(broker),
            "broker restarted": lambda: stopped(broker, signal.SIGTERM),
            "broker killed": lambda: stopped(broker, signal.SIGKILL),
        },
        {
            "link cut": lambda: unplugged(cable),
            "link stalled": lambda: stalled(cable, cable.inward, cable.outward),
            "link stalled inward": lambda: stalled(cable, cable.inward),
            "link stalled outward": lambda: stalled(cable, cable.outward),
        },
    ]


class Record:
    """When things happened, all by `time.perf_counter`, and the verdict that follows."""

    def __init__(self, sender, broker, version_5):
        self._sender, self._broker, self._version_5 = sender, broker, version_5
        self.faults = Counter()
        self.crashes = []  # of the broker: when it had last saved, and when it was killed
        self.fired = defaultdict(list)  # when each result that is no error left the worker
        self._sent, self._accepted_at, self._answered_at = {}, {}, defaultdict(list)
        sender.client.on_publish = lambda *args: self._accepted_at.setdefault(args[2], time.perf_counter())

    def send(self, request):
        self._sent[request["id"]] = self._sender.send(request).mid, "sent_at" in request

    def make_tap(self):
        stream = bytearray()

        def tap(data):
            stream.extend(data)
            for header, body in wire.take_packets(stream):
                message = header & 0xF0 == wire.PUBLISH and wire.read_publish(header, body, self._version_5)
                if message and message.topic.startswith("slu/result/"):
                    result = msgspec.msgpack.decode(message.payload)
                    self._answered_at[result["id"]].append(time.perf_counter())
                    if result["status"] != "error":
                        self.fired[result["id"]].append(time.perf_counter())

        return tap

    def note(self, fault):
        self.faults[fault] += 1
        if fault == "broker killed":
            self.crashes.append((time.perf_counter() - self._broker.unsaved_seconds(), time.perf_counter()))

    def was_not_kept(self, name):
        """Whether the broker accepted the request or its result, and was killed before it saved them."""
        moments = [self._accepted_at.get(self._sent[name][0], 0), *self._answered_at[name]]
        return any(saved <= at <= crash + GRACE for at in moments for saved, crash in self.crashes)

    def born(self, name):
        """Without a date, a request that its sender had to hold counts from the sender's reconnection."""
        (packet_id, is_dated), sent_at = self._sent[name], self._sender.sent_at[name]
        accepted_at = self._accepted_at.get(packet_id, sent_at)
        return (
            sent_at
            if is_dated
            else max([sent_at, *(at for at in self._sender.connections if at < accepted_at)])
        )

    def verdict(self, max_age):
        sender, limit = self._sender, max_age + GRACE
        not_kept = sum(map(self.was_not_kept, sender.missing()))
        ages, replayed = [], 0
        for name, times in self.fired.items():
            for at in times:
                is_replay = any(times[0] < crash < at for _, crash in self.crashes)
                if is_replay and at - self.born(name) > limit:
                    replayed += 1
                else:
                    ages.append(at - self.born(name))
        heard = ((name, each[0]) for name, each in sender.results.items() if name in self.fired)
        delayed = sum(first.body != "expired" and first.at - self.born(name) > limit for name, first in heard)
        return {
            "faults": dict(sorted(self.faults.items())),
            **tally(sender),
            "lost": len(sender.missing()) - not_kept,
            "lost since a killed broker's last save": not_kept,
            "fired late": sum(age > limit for age in ages),
            "oldest when fired, seconds": round(max(ages), 2),
            "served again, late, from a killed broker's last save": replayed,
            "reached the host late": delayed,
        }


async def strike_in_turn(faults, record, dice, max_age, calm, over):
    """Each of one part's faults once, in random order, and so on until `over` is set."""
    while True:
        for name in dice.sample(sorted(faults), len(faults)):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(over.wait(), dice.uniform(0, 2 * calm))
                return
            async with faults[name]():
                record.note(name)
                await asyncio.sleep(dice.choice(LENGTHS) * dice.uniform(0.5, 1) * max_age)


async def send_across_faults(
    folder, broker, requests, *, seed, rate, calm, max_age, protocol, spare="", **settings
):
    """A third of the requests have `sent_at`. `calm`: mean seconds between two faults of one part.
    `spare`: the faults to leave out, between commas.

    Only a trickle is sent while the worker starts, or on a slow machine nearly all would expire meanwhile.
    """
    settings |= {"max_age": max_age, "protocol": protocol, "question_intents": "none"}
    async with Sender(broker.port, keep=outcome) as sender:
        record, over, starting = Record(sender, broker, protocol == "5"), asyncio.Event(), asyncio.Event()
        async with Cable(broker.port, record.make_tap) as cable:
            with WorkerProcess(folder, broker=cable.url, **settings) as worker:
                await worker.ready()
                await asyncio.to_thread(broker.save)  # or an early kill would lose the sessions themselves
                async with asyncio.TaskGroup() as parts:
                    for part, faults in enumerate(faults_of(worker, broker, cable, starting)):
                        faults = {
                            name: fault for name, fault in faults.items() if name not in spare.split(",")
                        }
                        dice = random.Random(f"{seed}-{part}")
                        parts.create_task(strike_in_turn(faults, record, dice, max_age, calm, over))
                    for number, request in enumerate(requests):
                        record.send({**request, "sent_at": time.time()} if number % 3 == 0 else request)
                        await asyncio.sleep((10 if starting.is_set() else 1) / rate)
                    over.set()
                await until(lambda: worker.check_running() or sender.client.is_connected())
                await worker.ready()
                await sender.settle(quiet=10)
                return record.verdict(max_age)


async def measure(folder, broker, requests, count, against, **options):
    requests = itertools.islice(numbered(requests, "r"), count)
    if against == "mosquitto":
        return await send_across_faults(folder, broker, requests, **options)
    with RabbitMQ(folder) as broker:
        return {"rabbitmq": broker.version, **await send_across_faults(folder, broker, requests, **options)}


if __name__ == "__main__":
    schedule = {"seed": 1, "rate": 25, "calm": 30, "spare": ""}
    run(measure, __doc__, count=10_000, against="mosquitto", protocol="5", max_age=5, **schedule)
