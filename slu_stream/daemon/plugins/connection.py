"""A plugin's own connection to the worker's broker. It keeps no session, and opens when first used."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress

from slu_stream.daemon.backoff import Backoff
from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.connection import Connection, connect
from slu_stream.daemon.bus.packets import ConnectOptions, Incoming, Outgoing
from slu_stream.daemon.bus.topics import is_topic, share
from slu_stream.daemon.delivery.freshness import Freshness
from slu_stream.daemon.delivery.journal import Journal
from slu_stream.daemon.engine.jobs import MAX_WAITING_BYTES
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.errors import BusError, InputError

log = logging.getLogger(__name__)


class PluginConnection:
    def __init__(self, name: str, settings: Settings, metrics: Metrics) -> None:
        self.problem: str | None = None
        """Why the messages that the plugin has subscribed to do not reach it."""
        self._name, self._settings, self._dropped = name, settings, metrics.plugin_dropped.labels(name)
        self._connection: Connection | None = None
        self._opening = asyncio.Lock()
        self._inbox: asyncio.Queue[tuple[Incoming, float]] | None = None  # each with its date
        self._freshness = Freshness(settings.max_age, Journal())
        self._waiting_bytes = 0

    async def subscribe(
        self, topics: Sequence[str], shared: Sequence[str]
    ) -> AsyncGenerator[tuple[str, bytes], None]:
        if self._inbox is not None:
            raise InputError("a plugin has one subscription at a time; name all its topics in that one")
        filters = [*topics, *(share(topic, self._settings.group) for topic in shared)]
        for each in filters:
            _check_filter(each)
        inbox = self._inbox = asyncio.Queue(self._settings.queue_size)
        self.problem, self._waiting_bytes = "not connected to the broker yet", 0
        keeping = asyncio.create_task(self._keep_subscribed(filters))
        try:
            while True:
                message, dated = await inbox.get()
                self._waiting_bytes -= len(message.payload)
                if time.time() - dated > self._settings.max_age:
                    self._drop("dropped a plugin's message that is older than max_age")
                else:
                    yield message.topic, message.payload
        finally:
            keeping.cancel()
            self._inbox = self.problem = None
            await self.close()  # which ends the subscriptions

    async def publish(self, topic: str, payload: bytes) -> None:
        if not is_topic(topic):
            raise InputError("a topic must be printable and without + or #")
        connection = await self._open()
        if refusal := await connection.publish(Outgoing(topic, payload, qos=0)):
            raise BusError(f"the broker refused a message: {refusal}")

    async def close(self) -> None:
        if connection := self._connection:
            self._connection = None
            await connection.close()

    async def _open(self) -> Connection:
        async with self._opening:
            if self._connection is None or self._connection.lost.done():
                identity = f"{self._settings.identity}-{self._name}"
                attempts = [ConnectOptions(identity, version_5) for version_5 in self._settings.versions]
                self._connection = await connect(find_broker(self._settings), attempts)
                self._connection.listen(self._receive)
            return self._connection

    async def _keep_subscribed(self, filters: list[str]) -> None:
        backoff = Backoff(0.1, 3.0)
        while True:
            try:
                began, connection = time.time(), await self._open()
                await asyncio.sleep(self._freshness.connected(False, began))
                for each in filters:
                    await connection.subscribe(each, qos=0)
                await self._probe(connection)
                raise BusError(f"lost the broker: {connection.lost.result()}")
            except (BusError, InputError) as error:  # the second: a password file in the midst of a change
                if str(error) != self.problem:
                    log.error("a plugin is off the bus", extra={"plugin": self._name, "reason": str(error)})
                self.problem = str(error)
            await asyncio.sleep(backoff.pause())

    async def _probe(self, connection: Connection) -> None:
        """Until the connection ends. At QoS 0 the broker has no queue for us, so a ping needs no marker."""
        freshness = self._freshness
        while not connection.lost.done():
            number = freshness.probe(crowded=False)
            await connection.ping()
            if not connection.lost.done():
                freshness.answered(crowded=False)
                freshness.returned(number)
                if freshness.caught_up:
                    self.problem = None
                await asyncio.wait([connection.lost], timeout=freshness.beat)
        freshness.disconnected()

    def _receive(self, message: Incoming) -> None:
        if self._inbox is None or message.retained:  # a retained command would fire at each connection
            return
        with suppress(asyncio.QueueFull):
            if self._waiting_bytes + len(message.payload) <= MAX_WAITING_BYTES:
                self._inbox.put_nowait((message, self._freshness.arrival()))
                self._waiting_bytes += len(message.payload)
                return
        self._drop("a plugin is behind; dropped a message")

    def _drop(self, event: str) -> None:
        self._dropped.inc()
        log.warning(event, extra={"plugin": self._name})


def _check_filter(text: str) -> None:
    plain = "/".join("any" if level == "+" else level for level in f"/{text}".removesuffix("/#").split("/"))
    if not text or not is_topic(plain or "any"):
        raise InputError(f"{text!r} is not a topic filter")
