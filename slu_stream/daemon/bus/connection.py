"""One connection to a broker.

aiomqtt acknowledges a request before we have seen it, and hides why a broker refused a
message. Both need its paho client, so its callbacks are replaced here.
"""

import asyncio
import contextlib
import select
import socket
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import aiomqtt
from paho.mqtt.client import ConnectFlags
from paho.mqtt.enums import MQTTErrorCode
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from slu_stream.daemon.bus.address import Broker
from slu_stream.daemon.bus.library import make_client, properties_of, read_publish
from slu_stream.daemon.bus.packets import Confirmed, ConnectOptions, Incoming, Outgoing
from slu_stream.errors import BusError

_MOST_UNCONFIRMED = 1000
_HEADER_BYTES = 32
_PATIENCE = 10.0
_VERSION_PATIENCE = 3.0  # a broker that does not know MQTT 5 may just wait for more
_BAD_VERSION, _TAKEN_OVER, _TIMED_OUT = 0x84, 0x8E, 0x8D
_BAD_CREDENTIALS = (0x86, 0x87)


class VersionRefusedError(BusError):
    """The broker may not speak this version of MQTT."""


class Connection:
    """Use once: `open`, `listen`, and at last `close`. `lost` gets the reason when it ends."""

    def __init__(self, broker: Broker, options: ConnectOptions) -> None:
        self.options = options
        self.resumed = False
        self.went_silent = False
        self.lost: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.broker = broker
        self._mqtt = make_client(broker, options)
        self._paho = self._mqtt._client
        self._paho.manual_ack_set(True)
        self._paho.on_connect = self._on_connect
        self._paho.on_disconnect = self._on_disconnect
        self._paho._handle_publish = self._on_message  # type: ignore[method-assign]
        self._paho.on_publish = self._on_publish
        self._mqtt._disconnected.add_done_callback(self._on_fault)
        self._verdict: ReasonCode | None = None
        self._early: list[Incoming] = []
        self._receive: Callable[[Incoming], None] = self._early.append
        self._unsent: deque[tuple[Outgoing, Confirmed]] = deque()
        self._unconfirmed: dict[int, tuple[Confirmed, float]] = {}
        self._most_unconfirmed = _MOST_UNCONFIRMED
        self._most_bytes = 2**28 - 1

    async def open(self, patience: float) -> None:
        """`patience` is for the broker's reply to our greeting."""
        self._mqtt.timeout = patience
        try:
            await self._unless_lost(self._mqtt.__aenter__())
        except BusError as error:
            raise self._explain(error) from None
        finally:
            if self._verdict is None or self._verdict.is_failure:
                self.abort("not connected")
        self._mqtt.timeout = _PATIENCE
        self._paho.on_socket_register_write = self._write_soon

    def listen(self, receive: Callable[[Incoming], None]) -> None:
        """A resumed session sends its backlog at once, so some messages may already be waiting."""
        self._receive = receive
        for message in self._early:
            receive(message)
        self._early.clear()

    async def subscribe(self, topic: str, qos: int = 1) -> None:
        how: dict[str, Any] = {"qos": qos}
        if self.options.version_5:  # or the broker clears the retain flag on all that it passes on at once
            how = {"options": SubscribeOptions(qos=qos, retainAsPublished=True)}
        (code,) = await self._unless_lost(self._mqtt.subscribe(topic, **how))
        if code.is_failure:
            raise BusError(f"the broker refused the subscription to {topic}: {code}")

    async def unsubscribe(self, topic: str) -> None:
        await self._unless_lost(self._mqtt.unsubscribe(topic))

    def send(self, message: Outgoing, confirmed: Confirmed) -> None:
        """`confirmed` is not called if the connection ends first."""
        size = len(message.payload) + len(message.topic.encode()) + len(message.correlation or b"")
        if size + _HEADER_BYTES > self._most_bytes:
            confirmed(f"larger than the broker's limit of {self._most_bytes:,} bytes")
            return
        self._unsent.append((message, confirmed))
        self._flush()

    async def publish(self, message: Outgoing) -> str | None:
        """Wait for the broker's word: None, or why it refused the message."""
        verdicts: asyncio.Queue[str | None] = asyncio.Queue()
        self.send(message, verdicts.put_nowait)
        refusal: str | None = await self._unless_lost(verdicts.get())
        return refusal

    def acknowledge(self, packet_id: int) -> None:
        if not self.lost.done():
            self._paho.ack(packet_id, 1)

    def is_behind(self) -> bool:
        """Whether the broker has sent more than we have read."""
        poller = select.poll()
        if sock := self._paho.socket():
            poller.register(sock, select.POLLIN)
        return bool(poller.poll(0))

    def longest_wait(self) -> float:
        """Seconds for which the oldest message sent has gone unconfirmed."""
        oldest = next(iter(self._unconfirmed.values()), None)
        return time.monotonic() - oldest[1] if oldest else 0.0

    async def close(self) -> None:
        """Leave in good order, so that the broker does not publish the will."""
        if not self.lost.done():
            self._paho.disconnect()
            await asyncio.wait([self.lost], timeout=2)
        self.abort("closed")

    def abort(self, reason: str) -> None:
        self._end(reason)
        # Shut down and not closed: the library then sees the end, and takes the socket off the loop.
        if isinstance(sock := self._paho.socket(), socket.socket):
            with contextlib.suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)

    def _end(self, reason: str) -> None:
        if not self.lost.done():
            self.lost.set_result(reason)
        self._unsent.clear()
        self._unconfirmed.clear()

    async def _unless_lost(self, call: Any) -> Any:
        task = asyncio.ensure_future(call)
        try:
            await asyncio.wait([task, self.lost], return_when=asyncio.FIRST_COMPLETED)
            if not task.done():
                raise BusError(self.lost.result())
            return task.result()
        except (aiomqtt.MqttError, UnicodeError) as error:  # the second: a host name that cannot be one
            raise BusError(str(error)) from None
        finally:
            task.cancel()

    def _explain(self, error: BusError) -> BusError:
        if not (self.lost.done() or self._paho.socket()):
            return BusError(f"cannot reach the broker at {self.broker}: {error}")
        if self._verdict is None:
            hint = "check the client certificate" if self.broker.tls else "it may want TLS (mqtts://)"
            return VersionRefusedError(f"the broker at {self.broker} did not reply to our greeting; {hint}")
        if self._verdict.value in _BAD_CREDENTIALS:
            return BusError(f"the broker at {self.broker} refused the username or password ({self._verdict})")
        kind = VersionRefusedError if self._verdict.value == _BAD_VERSION else BusError
        return kind(f"the broker at {self.broker} refused the connection: {self._verdict}")

    def _flush(self) -> None:
        while self._unsent and len(self._unconfirmed) < self._most_unconfirmed and not self.lost.done():
            message, confirmed = self._unsent.popleft()
            properties = properties_of(message, PacketTypes.PUBLISH) if self.options.version_5 else None
            sent = self._paho.publish(message.topic, message.payload, message.qos, message.retain, properties)
            if sent.rc:
                self.abort(f"cannot publish ({sent.rc.name})")
            else:
                self._unconfirmed[sent.mid] = confirmed, time.monotonic()

    def _write_soon(self, *_: object) -> None:
        self.lost.get_loop().call_soon(self._write)

    def _write(self) -> None:
        """aiomqtt first asks the loop whether the socket is writable, even one that has closed meanwhile."""
        self._paho.loop_write()
        if self._paho.want_write() and (sock := self._paho.socket()):
            self.lost.get_loop().add_writer(sock.fileno(), self._paho.loop_write)

    def _on_connect(self, paho: Any, data: Any, flags: ConnectFlags, code: ReasonCode, offer: Any) -> None:
        self._verdict = code
        self.resumed = flags.session_present
        self._most_unconfirmed = min(getattr(offer, "ReceiveMaximum", _MOST_UNCONFIRMED), _MOST_UNCONFIRMED)
        self._most_bytes = getattr(offer, "MaximumPacketSize", self._most_bytes)
        if code.is_failure:
            self._end(str(code))
        else:
            self._mqtt._on_connect(paho, data, flags, code, offer)

    def _on_disconnect(self, paho: Any, data: Any, flags: Any, code: ReasonCode, properties: Any) -> None:
        self.went_silent = code.value == _TIMED_OUT
        if code.value == _TAKEN_OVER:
            self._end(f"another client connected as {self.options.client_id}; give each its own --client-id")
        else:
            self._end("the broker stopped answering" if self.went_silent else "the connection was closed")

    def _on_fault(self, disconnected: asyncio.Future[None]) -> None:
        """aiomqtt puts here whatever is raised while it reads or writes."""
        self.abort(f"the connection failed: {disconnected.exception()!r}")

    def _on_message(self) -> MQTTErrorCode:
        if not self.lost.done():
            packet = self._paho._in_packet
            self._receive(read_publish(packet["command"], packet["packet"], self.options.version_5))
        return MQTTErrorCode.MQTT_ERR_SUCCESS

    def _on_publish(self, _paho: Any, _data: Any, packet_id: int, code: ReasonCode, _extra: Any) -> None:
        if waiting := self._unconfirmed.pop(packet_id, None):
            waiting[0](str(code) if code.is_failure else None)
            self._flush()


async def connect(broker: Broker, attempts: list[ConnectOptions]) -> Connection:
    """Connect with the first of the attempts whose MQTT version the broker speaks."""
    connection = Connection(broker, attempts[0])
    try:
        await connection.open(_PATIENCE if len(attempts) == 1 else _VERSION_PATIENCE)
    except VersionRefusedError:
        if len(attempts) == 1:
            raise
        return await connect(broker, attempts[1:])
    return connection
