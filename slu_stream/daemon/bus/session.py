"""The worker's presence on the bus: connecting again and again, its status, and leaving in good order."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Callable

import msgspec

from slu_stream.daemon.backoff import Backoff
from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.connection import Connection, connect
from slu_stream.daemon.bus.packets import KEEPALIVE_SECONDS, ConnectOptions, Incoming, Outgoing
from slu_stream.daemon.bus.topics import check_level
from slu_stream.daemon.delivery.relay import Relay
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.errors import BusError, InputError
from slu_stream.results import Vocabulary

log = logging.getLogger(__name__)

DRAIN_SECONDS = 20.0
_TICK = 1.0
_MARKER = b'{"slu_stream_marker":"'
_MARKER_PATIENCE = 3.0
_CONFIRMATION_PATIENCE = 10.0
_BACKLOG_PATIENCE = 3.0
_MOSQUITTO_IN_FLIGHT = 20


class BusSession:
    """Keeps the relay connected until `stop`.

    On each connection it publishes a marker to its own request topic. The marker's return shows where
    the backlog ends, and that we may read requests: Mosquitto grants subscriptions that its ACL denies.
    """

    def __init__(
        self,
        settings: Settings,
        relay: Relay,
        metrics: Metrics,
        describe: Callable[[], dict[str, object]],
        vocabulary: Callable[[], Vocabulary],
    ) -> None:
        self.problem: str | None = "not connected to the broker yet"
        """Why requests do not reach us, or None."""
        self._settings, self._relay, self._metrics, self._describe = settings, relay, metrics, describe
        self._vocabulary = vocabulary
        self._client_id = check_level(settings.identity, "--client-id")
        self._subscription = relay.topics.subscription(settings.group)
        self._marker_topic = relay.topics.request(self._client_id)
        self._versions = settings.versions
        self._stopping: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._connection: Connection | None = None
        self._marker = b""
        self._marker_back = asyncio.Event()
        self._heard_at: float | None = None

    def stop(self) -> None:
        if not self._stopping.done():
            self._stopping.set_result(None)

    def announce(self) -> None:
        """Publish the status again, as after a swap."""
        if self._connection and self.problem is None:
            self._connection.send(self._status("online"), self._status_confirmed)

    async def run(self) -> None:
        backoff = Backoff(0.1, 3.0)
        while not self._stopping.done():
            try:
                await self._attend(await connect(find_broker(self._settings), self._connect_options()))
            except (BusError, InputError) as error:  # the second: a password file in the midst of a change
                self._complain(str(error))
            await asyncio.wait([self._stopping], timeout=backoff.pause())

    def _connect_options(self) -> list[ConnectOptions]:
        settings, will = self._settings, self._status("offline")
        window = settings.in_flight or settings.queue_size
        return [
            ConnectOptions(self._client_id, v5, settings.session_seconds, window, will)
            for v5 in self._versions
        ]

    async def _attend(self, connection: Connection) -> None:
        options = connection.options
        if options.version_5:
            self._versions = [True]  # from now on, a broker that hangs up is down and not old
        self._connection, self._heard_at = connection, None
        self._metrics.connected.set(1)
        self._metrics.connections.inc()
        unstated = self._settings.in_flight or _MOSQUITTO_IN_FLIGHT
        self._relay.freshness.connected(connection.resumed)
        try:
            if connection.resumed:
                await _let_backlog_in(connection)
            self._relay.attach(connection, options.receive_maximum if options.version_5 else unstated)
            await connection.subscribe(self._subscription)
            if self._settings.group:  # or the marker would go to any one member
                await connection.subscribe(self._marker_topic)
            self._expect_marker()
            connection.listen(self._receive)
            await self._watch(connection)
            await self._leave(connection)
        finally:
            connection.abort("left")
            self._connection = None
            self._metrics.connected.set(0)
            self._relay.detach()
            self._relay.freshness.disconnected(2 * KEEPALIVE_SECONDS if connection.went_silent else 0)

    async def _watch(self, connection: Connection) -> None:
        asked_at = time.monotonic()
        while not self._stopping.done():
            if connection.lost.done():
                raise BusError(f"lost the broker: {connection.lost.result()}")
            if connection.longest_wait() > _CONFIRMATION_PATIENCE and not connection.is_behind():
                raise BusError("the broker does not confirm our results; its queue limit may be too low")
            if self._relay.freshness.slept():
                self._expect_marker()
            if self._marker_back.is_set():
                asked_at = time.monotonic()
            elif time.monotonic() - asked_at > _MARKER_PATIENCE:
                self._do_without_marker()
            elif time.monotonic() - asked_at > _TICK / 2:
                self._send_marker()  # a full queue at the broker drops markers too
            self._relay.freshness.tick()
            ends: list[asyncio.Future[str] | asyncio.Future[None]] = [connection.lost, self._stopping]
            await asyncio.wait(ends, timeout=_TICK, return_when=asyncio.FIRST_COMPLETED)

    def _receive(self, message: Incoming) -> None:
        if not message.payload.startswith(_MARKER):
            self._heard_at = time.monotonic()
            self._relay.receive(message)
            return
        self._relay.ignore(message)
        if message.payload == self._marker and not self._marker_back.is_set():
            self._caught_up()

    def _expect_marker(self) -> None:
        self._marker = _MARKER + secrets.token_hex(8).encode() + b'"}'
        self._marker_back.clear()
        self._send_marker()

    def _send_marker(self) -> None:
        if self._connection:
            self._connection.send(Outgoing(self._marker_topic, self._marker), lambda _refusal: None)

    def _do_without_marker(self) -> None:
        """Requests prove access as well, and a pause in them shows that the backlog is over."""
        if self._heard_at is None:
            self._complain(
                f"the broker delivers nothing from {self._relay.topics.request('+')}: its ACL must let "
                f"this client read those topics, and write {self._marker_topic}"
            )
        elif not self._relay.freshness.in_backlog or (
            self._relay.idle.is_set() and time.monotonic() - self._heard_at > _TICK
        ):
            log.warning(
                "no marker came back; the ACL should let us write", extra={"topic": self._marker_topic}
            )
            self._caught_up()
            return
        self._send_marker()

    def _caught_up(self) -> None:
        self._marker_back.set()
        self._relay.freshness.caught_up()
        if self.problem is not None and self._connection and not self._stopping.done():
            self.problem = None
            self.announce()
            facts = {
                "broker": str(self._connection.broker),
                "client_id": self._client_id,
                "mqtt": "5" if self._connection.options.version_5 else "3.1.1",
                "resumed": self._connection.resumed,
                "topic": self._subscription,
            }
            log.info("serving", extra=facts)

    async def _leave(self, connection: Connection) -> None:
        """Finish the work in hand. What the broker still holds goes to our next run, or to the group."""
        self.problem = "shutting down"
        draining = asyncio.ensure_future(self._drain(connection))
        ends: list[asyncio.Future[str] | asyncio.Future[None]] = [connection.lost, draining]
        await asyncio.wait(ends, timeout=DRAIN_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if draining.cancel():
            log.warning("left with work in hand")
        else:
            await connection.close()

    async def _drain(self, connection: Connection) -> None:
        with contextlib.suppress(BusError):
            if self._settings.group or not self._settings.session_seconds:
                await connection.unsubscribe(self._subscription)
                if self._settings.group:
                    await self._take_last_of_share()
            self._relay.close()
            await self._relay.idle.wait()
            await connection.publish(self._status("offline"))

    async def _take_last_of_share(self) -> None:
        """The broker gives no other member what it has already queued for us."""
        self._expect_marker()
        while not self._marker_back.is_set():
            try:
                await asyncio.wait_for(self._marker_back.wait(), _TICK)
            except TimeoutError:
                if self._relay.idle.is_set() and time.monotonic() - (self._heard_at or 0) > _MARKER_PATIENCE:
                    return

    def _status(self, state: str) -> Outgoing:
        steering = {"vocabulary": self._vocabulary()} if state == "online" else {}
        payload = msgspec.json.encode({"state": state, **self._describe(), **steering})
        # Members of a group come and go under new names, so their farewells are not kept for ever.
        expires_in = 86_400 if self._settings.group and state == "offline" else None
        topic = self._relay.topics.status(self._client_id)
        return Outgoing(topic, payload, retain=True, expires_in=expires_in)

    def _status_confirmed(self, refusal: str | None) -> None:
        if refusal:
            log.warning("the broker refused our status", extra={"reason": refusal})

    def _complain(self, problem: str) -> None:
        if problem != self.problem:
            log.error("not receiving requests", extra={"reason": problem})
        self.problem = problem


async def _let_backlog_in(connection: Connection) -> None:
    """Read before sending: while its queue for us is full, Mosquitto drops its confirmations as well."""
    end = time.monotonic() + _BACKLOG_PATIENCE
    while time.monotonic() < end:
        await asyncio.sleep(0.05)
        if not connection.is_behind():
            return
