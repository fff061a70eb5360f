"""A broker, a link and a worker's probes, on a simulated clock and under a random schedule of faults."""

import math
import random
from collections import deque
from typing import NamedTuple

from slu_stream.daemon.delivery.acks import AckWindow
from slu_stream.daemon.delivery.freshness import Freshness

STEP = 0.1
FAULTS = ("worker", "broker", "inbound", "outbound", "inference", "sleep", "cut", "kill")


class Message(NamedTuple):
    number: int
    accepted_at: float  # by the broker
    marker: tuple[int, int] | None = None  # the run and the probe


class Dating(NamedTuple):
    accepted_at: float
    arrived_at: float
    dated: float


class MemoryJournal:
    moment = 0.0

    def current_at(self):
        return self.moment

    def note_current(self, moment):
        self.moment = moment


class Broker:
    """Like RabbitMQ, it answers a ping ahead of what acknowledgements have just made room for."""

    def __init__(self, window, takes_markers):
        self.window, self.takes_markers = window, takes_markers
        self.queue, self.unacknowledged, self.count = deque(), {}, 0

    def accept(self, now, marker=None):
        self.count += 1
        self.queue.append(Message(self.count, now, marker))

    def resume(self):
        self.queue.extendleft(reversed(self.unacknowledged.values()))
        self.unacknowledged.clear()

    def step(self, now, outbound, inbound):
        while outbound:
            kind, value = outbound.popleft()
            if kind == "ack":
                del self.unacknowledged[value]
            elif kind == "ping":
                inbound.append(None)
            elif self.takes_markers:
                self.accept(now, value)

    def deliver(self, inbound):
        while self.queue and len(self.unacknowledged) < self.window:
            inbound.append(message := self.queue.popleft())
            self.unacknowledged[message.number] = message


class Simulation:
    """`datings` gets the date that the worker gave each request, beside the truth."""

    def __init__(self, seed, *, max_age=10.0):
        self.random, self.max_age, self.now = random.Random(seed), max_age, 1000.0
        self.broker = Broker(self.random.choice([10, 20, 1000]), takes_markers=self.random.random() < 0.8)
        self.journal, self.datings, self.runs = MemoryJournal(), [], 0
        self.until = dict.fromkeys(FAULTS, 0.0)
        self.start()
        self.connect(resumed=False)

    def start(self):
        self.runs += 1
        self.freshness = Freshness(self.max_age, self.journal, lambda: self.now)
        self.window, self.in_hand, self.connected = AckWindow(lambda: None), deque(), False

    def connect(self, resumed):
        self.broker.resume()
        self.inbound, self.outbound, self.connected = deque(), deque(), True
        self.window.open(self.broker.window, lambda number: self.outbound.append(("ack", number)))
        self.probe_at = self.now + self.freshness.connected(resumed, self.now)

    def strike(self):
        fault, seconds = self.random.choice(FAULTS), self.random.choice([0.1, 0.3, 1, 3]) * self.max_age
        self.until[fault] = self.now + self.random.uniform(0, seconds)
        if fault == "kill":
            self.start()
        elif fault == "cut" and self.connected:
            self.connected = False
            self.window.close()
            self.freshness.disconnected()

    def run(self, seconds, *, rate, faults_a_second=0.0):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            if self.random.random() < faults_a_second * STEP:
                self.strike()
            self.step(int(rate * STEP + self.random.random()))

    def works(self, *parts):
        return all(self.until[part] < self.now for part in parts)

    def step(self, requests):
        if not self.connected and self.works("worker", "sleep", "kill", "cut", "broker"):
            self.connect(resumed=True)
        if self.works("broker"):
            if self.connected:
                self.broker.deliver(self.inbound)
                self.broker.step(self.now, self.outbound if self.works("outbound") else (), self.inbound)
            for _ in range(requests):
                self.broker.accept(self.now)
        if self.connected and self.works("worker", "sleep"):
            turns = [self.read, self.probe, self.serve]
            for turn in self.random.sample(turns, len(turns)):
                turn()
        elif not self.works("sleep"):
            self.probe_at += STEP  # the clock of timers stands still

    def read(self):
        while self.inbound and self.works("inbound"):
            if (message := self.inbound.popleft()) is None:
                self.freshness.answered(self.window.was_crowded())
                self.probe_at = self.now + self.freshness.beat
                continue
            self.freshness.delivering = True
            if message.marker:
                self.window.settle(self.window.owe(message.number))
                if message.marker[0] == self.runs:
                    self.freshness.returned(message.marker[1])
            else:
                dated = self.freshness.arrival()
                self.in_hand.append(self.window.owe(message.number, 0, dated))
                self.datings.append(Dating(message.accepted_at, self.now, dated))

    def probe(self):
        if self.now >= self.probe_at:
            number = self.freshness.probe(self.window.was_crowded(), self.window.oldest_owed)
            self.outbound.append(("ping", None))
            if self.freshness.in_doubt or not self.freshness.delivering:
                self.outbound.append(("marker", (self.runs, number)))
            self.probe_at = math.inf

    def serve(self):
        for _ in range(20 if self.works("inference") else 0):
            if self.in_hand:
                self.window.settle(self.in_hand.popleft())
