"""One connection to a broker, which keeps to what that broker grants."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

from slu_stream.daemon.bus import wire
from slu_stream.daemon.bus.address import Broker
from slu_stream.daemon.bus.library import PATIENCE, Transport
from slu_stream.daemon.bus.packets import LATE, Confirmed, ConnectOptions, Grants, Incoming, Outgoing
from slu_stream.errors import BusError

Value = TypeVar("Value")

_MOST_UNCONFIRMED = 1000
_VERSION_PATIENCE = 3.0  # a broker that does not know MQTT 5 may just wait for more
_TICK = 0.5  # half of the shortest keep-alive that a broker can ask for
_BAD_VERSION, _NO_RETAIN, _NO_QOS = 0x84, 0x9A, 0x9B
_BAD_CREDENTIALS = (0x86, 0x87)


class VersionRefusedError(BusError):
    """The broker may not speak this version of MQTT."""


class Connection:
    """Use once: `open`, `listen`, and at last `close`. `lost` gets the reason when it ends.

    All that is sent in one turn of the event loop goes out in one write.
    """

    def __init__(self, broker: Broker, options: ConnectOptions) -> None:
        self.broker, self.options = broker, options
        self._loop = asyncio.get_running_loop()
        self.lost: asyncio.Future[str] = self._loop.create_future()
        self._transport = Transport(broker, options, self)
        self._early: list[Incoming] = []
        self._receive: Callable[[Incoming], None] = self._early.append
        self._replies: list[bytes] = []  # acknowledgements and pings, which wait for no window
        self._unsent: deque[tuple[Outgoing, Confirmed]] = deque()
        self._unconfirmed: dict[int, tuple[Confirmed, float]] = {}
        self._flush_is_due = False
        self._pong: asyncio.Future[None] | None = None
        self._pinged_at = time.monotonic()

    @property
    def grants(self) -> Grants:
        return self._transport.grants

    async def open(self, patience: float) -> None:
        """`patience` is for the broker's reply to our greeting."""
        try:
            await self._unless_lost(self._transport.open(patience))
        except BusError as error:
            raise self._explain(error) from None
        finally:
            if (verdict := self._transport.verdict) is None or verdict.is_failure:
                self.abort("not connected")
        self._watch(0)

    def humbler_options(self) -> ConnectOptions | None:
        """If the broker refused the will: the same options, with one that it may take."""
        verdict, will = self._transport.verdict, self.options.will
        if will and will.retain and verdict == _NO_RETAIN:
            return replace(self.options, will=replace(will, retain=False))
        if will and will.qos and verdict == _NO_QOS:
            return replace(self.options, will=replace(will, qos=0))
        return None

    def listen(self, receive: Callable[[Incoming], None]) -> None:
        """A resumed session sends its backlog at once, so some messages may already be waiting."""
        self._receive = receive
        for message in self._early:
            receive(message)
        self._early.clear()

    async def subscribe(self, topic: str, qos: int = 1) -> int:
        """Returns the QoS that was granted."""
        if topic.startswith("$share/") and not self.grants.shared:
            raise BusError(f"the broker at {self.broker} has no shared subscriptions, which --group needs")
        if ("+" in topic or "#" in topic) and not self.grants.wildcards:
            raise BusError(f"the broker at {self.broker} has no wildcard subscriptions, which {topic} needs")
        code = await self._unless_lost(self._transport.subscribe(topic, min(qos, self.grants.qos)))
        if code.is_failure:
            raise BusError(f"the broker refused the subscription to {topic}: {code}")
        return code.value

    async def subscribe_to_any(self, topic: str, qos: int = 1) -> tuple[str, int]:
        """Like `subscribe`, for a topic whose closing + stands for a name. Also returns the filter used.

        RabbitMQ splits a name at its dots, into more levels than + matches. Its CONNACK shows it only by
        the lack of shared subscriptions, so on another such broker the wider filter may be refused.
        """
        if not self.grants.shared:
            try:
                return f"{topic}/#", await self.subscribe(f"{topic}/#", qos)
            except BusError:
                if self.lost.done():
                    raise
        return topic, await self.subscribe(topic, qos)

    async def unsubscribe(self, topic: str) -> None:
        await self._unless_lost(self._transport.unsubscribe(topic))

    def send(self, message: Outgoing, confirmed: Confirmed) -> None:
        """`confirmed` is not called if the connection ends first."""
        grants = self._transport.grants
        if message.qos > grants.qos or message.retain > grants.retain:
            message = replace(
                message, qos=min(message.qos, grants.qos), retain=message.retain & grants.retain
            )
        self._unsent.append((message, confirmed))
        self._flush_soon()

    async def publish(self, message: Outgoing) -> str | None:
        """Wait for the broker's word: None, or why it refused the message."""
        verdicts: asyncio.Queue[str | None] = asyncio.Queue()
        self.send(message, verdicts.put_nowait)
        return await self._unless_lost(verdicts.get())

    def acknowledge(self, packet_id: int) -> None:
        self._replies.append(wire.write_puback(packet_id))
        self._flush_soon()

    def ping(self) -> asyncio.Future[None]:
        """Done when the broker has replied, or the connection has ended. It goes ahead of later messages."""
        if self._pong is None:
            self._pong, self._pinged_at = self._loop.create_future(), time.monotonic()
            self._replies.append(wire.PINGREQ)
            self._flush_soon()
        pong = self._pong
        if self.lost.done():
            self._end_ping()
        return asyncio.shield(pong)

    def is_behind(self) -> bool:
        """Whether the broker has sent more than we have read."""
        return self._transport.is_readable()

    async def close(self) -> None:
        """Leave in good order, so that the broker does not publish the will."""
        if not self.lost.done():
            self._flush()
            self._transport.leave()
            await asyncio.wait([self.lost], timeout=2)
        self.abort("closed")

    def abort(self, reason: str) -> None:
        self.on_end(reason)
        self._transport.abort()

    def on_packet(self, header: int, body: bytes) -> bool:
        kind = header & 0xF0
        if self.lost.done():
            return True
        if kind == wire.PUBLISH:
            self._receive(wire.read_publish(header, body, self.options.version_5))
        elif kind == wire.PUBACK:
            packet_id, refusal = wire.read_puback(body)
            if waiting := self._unconfirmed.pop(packet_id, None):
                waiting[0](refusal)
            if self._unsent:
                self._flush_soon()
        elif kind == wire.PINGRESP:
            self._end_ping()
        else:
            return False
        return True

    def on_writable(self) -> None:
        self._flush()

    def on_end(self, reason: str) -> None:
        if not self.lost.done():
            self.lost.set_result(reason)
        self._unsent.clear()
        self._unconfirmed.clear()
        self._end_ping()

    def _end_ping(self) -> None:
        pong, self._pong = self._pong, None
        if pong:
            pong.set_result(None)

    def _flush_soon(self) -> None:
        if not self._flush_is_due:
            self._flush_is_due = True
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        """Messages wait here, not in a buffer, so that each deadline is checked at the last moment."""
        self._flush_is_due = False
        if self.lost.done() or self._transport.is_blocked:
            return
        packets, self._replies = self._replies, []
        grants, now, sent_at = self._transport.grants, time.time(), time.monotonic()
        window = min(grants.receive_maximum or _MOST_UNCONFIRMED, _MOST_UNCONFIRMED)
        settled: list[tuple[Confirmed, str | None]] = []
        while self._unsent and len(self._unconfirmed) < window:
            message, confirmed = self._unsent.popleft()
            while (packet_id := self._transport.new_packet_id()) in self._unconfirmed:
                pass
            packet = wire.write_publish(message, packet_id, self.options.version_5)
            if now > message.deadline:
                settled.append((confirmed, LATE))
            elif len(packet) > grants.packet_bytes:
                settled.append(
                    (confirmed, f"larger than the broker's limit of {grants.packet_bytes:,} bytes")
                )
            elif message.qos:
                packets.append(packet)
                self._unconfirmed[packet_id] = confirmed, sent_at
            else:
                packets.append(packet)
                settled.append((confirmed, None))
        if packets:
            self._transport.write(b"".join(packets))
        for confirmed, refusal in settled:
            confirmed(refusal)

    def _watch(self, bytes_read: int) -> None:
        """Keep the connection alive, and end it when the broker has long owed a reply."""
        if self.lost.done():
            return
        now, transport = time.monotonic(), self._transport
        oldest = next(iter(self._unconfirmed.values()), None)
        if self.is_behind() or (transport.is_within_packet and transport.bytes_read > bytes_read):
            pass  # the reply may be behind what we have yet to read
        elif self._pong and now - self._pinged_at > PATIENCE:
            self.abort("it stopped answering")
        elif oldest and now - oldest[1] > PATIENCE and not (self._pong and now - self._pinged_at > _TICK):
            self.abort("it does not confirm our messages; its queue limit may be too low")
        if self.grants.keepalive and now - self._pinged_at + _TICK >= self.grants.keepalive / 2:
            self.ping()
        self._loop.call_later(_TICK, self._watch, transport.bytes_read)

    async def _unless_lost(self, call: Awaitable[Value]) -> Value:
        task = asyncio.ensure_future(call)
        try:
            ends: list[asyncio.Future[Any]] = [task, self.lost]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            if not task.done():
                raise BusError(f"lost the broker: {self.lost.result()}")
            return task.result()
        finally:
            task.cancel()

    def _explain(self, error: BusError) -> BusError:
        verdict, where = self._transport.verdict, f"the broker at {self.broker}"
        if not (self.lost.done() or self._transport.is_open):
            return BusError(f"cannot reach {where}: {error}")
        if verdict is None:
            hint = (
                "check the client certificate" if self.broker.tls else "it may want TLS (mqtts://), or ws://"
            )
            if self.options.will and not self.options.version_5:  # that version cannot say so
                hint += ", and it must allow retained messages and QoS 1"
            return VersionRefusedError(f"{where} did not reply to our greeting; {hint}")
        if verdict.value in _BAD_CREDENTIALS:
            return BusError(f"{where} refused the username or password ({verdict})")
        kind = VersionRefusedError if verdict.value == _BAD_VERSION else BusError
        return kind(f"{where} refused the connection: {verdict}")


async def connect(broker: Broker, attempts: list[ConnectOptions]) -> Connection:
    """Connect with the first of the attempts whose MQTT version the broker speaks."""
    connection = Connection(broker, attempts[0])
    try:
        await connection.open(PATIENCE if len(attempts) == 1 else _VERSION_PATIENCE)
    except BusError as error:
        if humbler := connection.humbler_options():
            return await connect(broker, [humbler])
        if len(attempts) == 1 or not isinstance(error, VersionRefusedError):
            raise
        return await connect(broker, attempts[1:])
    return connection
