"""The worker's presence on the bus: connecting again and again, its status, and leaving in good order."""

import asyncio
import contextlib
import itertools
import logging
import secrets
import time
from collections.abc import Callable

import msgspec

from slu_stream.daemon.backoff import Backoff
from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.connection import Connection, connect
from slu_stream.daemon.bus.packets import ConnectOptions, Grants, Incoming, Outgoing
from slu_stream.daemon.bus.topics import check_level, share
from slu_stream.daemon.delivery.freshness import MARKER_PATIENCE
from slu_stream.daemon.delivery.relay import Relay
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.errors import BusError, InputError
from slu_stream.results import Vocabulary

log = logging.getLogger(__name__)

DRAIN_SECONDS = 20.0
_MARKER = b'{"slu_stream_marker":"'
_BACKLOG_PATIENCE = 3.0
_UNSTATED_WINDOW = 10  # RabbitMQ's; Mosquitto's is 20
_LAGGING = "the broker is not answering, or requests wait there for longer than max_age"


class BusSession:
    """Keeps the relay connected until `stop`, and sends the probes that `Freshness` needs.

    A marker's return also shows that we may read requests: Mosquitto grants subscriptions that its ACL
    denies, and some brokers grant shared subscriptions that they do not have.
    """

    def __init__(
        self,
        settings: Settings,
        relay: Relay,
        metrics: Metrics,
        describe: Callable[[], dict[str, object]],
        vocabulary: Callable[[], Vocabulary],
    ) -> None:
        self._problem: str | None = "not connected to the broker yet"
        self._settings, self._relay, self._metrics, self._describe = settings, relay, metrics, describe
        self._vocabulary, self._freshness = vocabulary, relay.freshness
        self._client_id = check_level(settings.identity, "--client-id")
        self._subscription = relay.topics.subscription(settings.group)
        self._marker_topic = relay.topics.request(self._client_id)
        self._our_marker = _MARKER + secrets.token_hex(8).encode()
        self._versions = settings.versions
        self._stopping: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._connection: Connection | None = None
        self._marker_came = False

    @property
    def problem(self) -> str | None:
        """Why requests do not reach us in time, or None."""
        return self._problem or (_LAGGING if self._freshness.is_lagging else None)

    def stop(self) -> None:
        if not self._stopping.done():
            self._stopping.set_result(None)

    def announce(self) -> None:
        """Publish the status again, as after a swap."""
        if self._connection and self._problem is None:
            self._connection.send(self._status("online"), self._status_confirmed)

    async def run(self) -> None:
        backoff = Backoff(0.1, 3.0)
        while not self._stopping.done():
            try:
                broker, began = find_broker(self._settings), time.time()
                await self._attend(await connect(broker, self._connect_options()), began)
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

    async def _attend(self, connection: Connection, began: float) -> None:
        if connection.options.version_5:
            self._versions = [True]  # from now on, a broker that hangs up is down and not old
        self._connection, self._marker_came = connection, False
        self._metrics.connected.set(1)
        self._metrics.connections.inc()
        pause = self._freshness.connected(connection.grants.resumed, began)
        probing = None
        try:
            if connection.grants.resumed:
                await _let_backlog_in(connection)
            self._relay.attach(connection, self._window(connection.grants))
            await self._subscribe(connection)
            connection.listen(self._receive)
            probing = asyncio.create_task(self._probe(connection, pause))
            ends: list[asyncio.Future[str] | asyncio.Future[None]] = [connection.lost, self._stopping]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            if not self._stopping.done():
                raise BusError(f"lost the broker: {connection.lost.result()}")
            await self._leave(connection)
        finally:
            if probing:
                probing.cancel()
            connection.abort("left")
            self._connection = None
            self._metrics.connected.set(0)
            self._relay.detach()
            self._freshness.disconnected()

    def _window(self, grants: Grants) -> int:
        """How many unacknowledged requests the broker is sure to let us hold.

        It may send fewer than we ask for, and CONNACK has no word for that. Its limit for our messages is
        the best evidence.
        """
        settings = self._settings
        return settings.in_flight or min(grants.receive_maximum or _UNSTATED_WINDOW, settings.queue_size)

    async def _subscribe(self, connection: Connection) -> None:
        """Also ends what an earlier run left in the session, or a request could come by two ways."""
        group, topics, journal = self._settings.group, self._relay.topics, self._relay.journal
        self._subscription, qos = await connection.subscribe_to_any(topics.subscription(group))
        wanted = [self._subscription]
        if (
            group or "." in self._client_id
        ):  # a marker must come to us alone, even if the dots split its topic
            wanted.append(share(self._marker_topic, group and f"{group}-{self._client_id}"))
            await connection.subscribe(wanted[-1])
        if connection.grants.resumed:
            for topic in journal.subscriptions() or [topics.subscription(None), self._marker_topic]:
                if topic not in wanted:
                    await connection.unsubscribe(topic)
        journal.note_subscriptions(wanted)
        for shortfall in _shortfalls(connection, qos):
            log.warning("the broker grants less than we asked for", extra={"reason": shortfall})

    async def _probe(self, connection: Connection, pause: float) -> None:
        freshness, window = self._freshness, self._relay.window
        await asyncio.sleep(pause)
        for beats in itertools.count():
            number, pong = freshness.probe(window.was_crowded(), window.oldest_owed), connection.ping()
            if freshness.in_doubt or not freshness.delivering:
                marker = b'%b%d"}' % (self._our_marker, number)
                connection.send(Outgoing(self._marker_topic, marker), lambda _refusal: None)
            await pong
            if connection.lost.done():
                return
            freshness.answered(window.was_crowded())
            if not freshness.delivering and beats * freshness.beat >= MARKER_PATIENCE:
                sharing = ", and it must have shared subscriptions" if self._settings.group else ""
                self._complain(
                    f"the broker delivers nothing from {self._subscription}: its ACL must let "
                    f"this client read those topics, and write {self._marker_topic}{sharing}"
                )
            self._begin_serving()
            await asyncio.sleep(freshness.beat)

    def _receive(self, message: Incoming) -> None:
        self._freshness.delivering = True
        if not message.payload.startswith(_MARKER):
            self._relay.receive(message)
            return
        self._relay.ignore(message)
        if message.payload.startswith(self._our_marker):
            self._marker_came = True
            with contextlib.suppress(ValueError):
                self._freshness.returned(int(message.payload[len(self._our_marker) : -2]))
            self._begin_serving()

    def _begin_serving(self) -> None:
        """Once on each connection, when requests are known to reach us and the backlog is over."""
        connection, arrived = self._connection, self._freshness.delivering and self._freshness.caught_up
        if not (self._problem and connection and arrived) or self._stopping.done():
            return
        self._problem = None
        self.announce()
        facts = {
            "broker": str(connection.broker),
            "client_id": self._client_id,
            "mqtt": "5" if connection.options.version_5 else "3.1.1",
            "resumed": connection.grants.resumed,
            "topic": self._subscription,
        }
        log.info("serving", extra=facts)
        asyncio.get_running_loop().call_later(MARKER_PATIENCE, self._miss_marker, connection)

    def _miss_marker(self, connection: Connection) -> None:
        if connection is self._connection and not self._marker_came:
            log.warning(
                "no marker came back; the ACL should let us write", extra={"topic": self._marker_topic}
            )

    async def _leave(self, connection: Connection) -> None:
        """Finish the work in hand. What the broker still holds goes to our next run, or to the group."""
        self._problem = "shutting down"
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
                if self._settings.group and self._freshness.delivering:
                    await self._take_last_of_share()
            self._relay.close()
            await self._relay.idle.wait()
            await connection.publish(self._status("offline"))

    async def _take_last_of_share(self) -> None:
        """The broker gives no other member what it has already queued for us."""
        left_at = time.time()
        self._freshness.doubt()
        while self._freshness.horizon < left_at:  # noqa: ASYNC110 - the next probe ends it
            await asyncio.sleep(0.02)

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
        if problem != self._problem:
            log.error("not receiving requests", extra={"reason": problem})
        self._problem = problem


def _shortfalls(connection: Connection, qos: int) -> list[str]:
    """What the worker serves without, and at what cost."""
    grants, asked = connection.grants, connection.options.session_seconds
    kept = asked if grants.session_seconds is None else grants.session_seconds
    costs = {
        "QoS 0 only: requests are lost in an outage, and nothing holds a flood back": qos == 0,
        "no retained messages: a client that connects later sees no status or vocabulary": not grants.retain,
        f"a session of {kept} s: requests are lost if the worker is away for longer": kept < asked,
    }
    return [cost for cost, applies in costs.items() if applies]


async def _let_backlog_in(connection: Connection) -> None:
    """Read before sending: while its queue for us is full, Mosquitto drops its confirmations as well."""
    end = time.monotonic() + _BACKLOG_PATIENCE
    while time.monotonic() < end:
        await asyncio.sleep(0.05)
        if not connection.is_behind():
            return
