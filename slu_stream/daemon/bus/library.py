"""aiomqtt, and the paho client inside it: they connect, greet and subscribe over TCP, TLS or WebSocket.

aiomqtt acknowledges a request before we have seen it, and hides what a broker grants and why it refuses.
Mending that takes private members of both libraries. They are used in this module alone, and
pyproject.toml pins the minor versions that it was tested with.
"""

import asyncio
import logging
import select
import socket
import ssl
import struct
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, Protocol, TypeVar, cast

import aiomqtt
from paho.mqtt.client import ConnectFlags, DisconnectFlags
from paho.mqtt.enums import MQTTErrorCode
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from slu_stream.daemon.bus.address import Broker
from slu_stream.daemon.bus.packets import KEEPALIVE_SECONDS, ConnectOptions, Grants
from slu_stream.daemon.bus.wire import PUBLISH, new_properties, properties_of, take_packets
from slu_stream.errors import BusError

Value = TypeVar("Value")

PATIENCE = 10.0
"""Seconds for which the broker may owe us a reply."""
_READ_BYTES = 60_000  # below the size from which each allocation is a mapping of its own
_TAKEN_OVER = 0x8E
_GRANTS = {
    "ReceiveMaximum": "receive_maximum",
    "MaximumPacketSize": "packet_bytes",
    "MaximumQoS": "qos",
    "RetainAvailable": "retain",
    "WildcardSubscriptionAvailable": "wildcards",
    "SharedSubscriptionAvailable": "shared",
    "ServerKeepAlive": "keepalive",
    "SessionExpiryInterval": "session_seconds",
}
# The library's own lines repeat ours, and some hold topics.
_silent = logging.Logger("mqtt", logging.CRITICAL + 1)


class Listener(Protocol):
    def on_packet(self, header: int, body: bytes) -> bool:
        """False leaves the packet to the library."""

    def on_writable(self) -> None: ...

    def on_end(self, reason: str) -> None: ...


class Transport:
    """One socket. It reads and writes many packets at a time, since each system call gives up the GIL."""

    def __init__(self, broker: Broker, options: ConnectOptions, listener: Listener) -> None:
        self.verdict: ReasonCode | None = None
        self.grants = Grants()
        self.bytes_read = 0
        self._options, self._listener, self._loop = options, listener, asyncio.get_running_loop()
        self._stream, self._aborted = bytearray(), False
        self._mqtt = _make_client(broker, options)
        self._mqtt._disconnected.add_done_callback(self._on_fault)
        self._paho = cast(Any, self._mqtt._client)
        self._paho.on_connect, self._paho.on_disconnect = self._on_connect, self._on_disconnect
        self._paho.loop_read = self._read
        self._paho.loop_misc = lambda: MQTTErrorCode.MQTT_ERR_NO_CONN  # the connection sends the pings
        self.new_packet_id = self._paho._mid_generate

    @property
    def is_open(self) -> bool:
        return self._paho.socket() is not None

    @property
    def is_blocked(self) -> bool:
        """Whether the socket has yet to take the last write."""
        return bool(self._paho.want_write())

    @property
    def is_within_packet(self) -> bool:
        return bool(self._stream)

    def is_readable(self) -> bool:
        poller = select.poll()
        if sock := self._paho.socket():
            poller.register(sock, select.POLLIN)
        return bool(poller.poll(0))

    async def open(self, patience: float) -> None:
        self._mqtt.timeout = patience
        await _translated(self._mqtt.__aenter__())
        self._mqtt.timeout = PATIENCE
        self._paho.on_socket_register_write = None  # paho then writes at once, without asking the loop
        self._set_option(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Nagle costs 40 ms at QoS 1
        if make_frame := getattr(self._paho.socket(), "_create_frame", None):
            # paho leaves the mask off its reply to a WebSocket ping, and servers hang up on that.
            self._paho.socket()._create_frame = lambda opcode, data, *_: make_frame(opcode, data)

    async def subscribe(self, topic: str, qos: int) -> ReasonCode:
        how: dict[str, Any] = {"qos": qos}
        if self._options.version_5:  # or the broker clears the retain flag on all that it passes on at once
            how = {"options": SubscribeOptions(qos=qos, retainAsPublished=True)}
        (code,) = await _translated(self._mqtt.subscribe(topic, **how))
        assert isinstance(code, ReasonCode)
        return code

    async def unsubscribe(self, topic: str) -> None:
        await _translated(self._mqtt.unsubscribe(topic))

    def write(self, packets: bytes) -> None:
        self._paho._packet_queue(PUBLISH, packets, 0, 1)  # as QoS 1, for which paho calls nobody back
        if self.is_blocked and (sock := self._paho.socket()):
            self._loop.add_writer(sock.fileno(), self._write_rest)

    def leave(self) -> None:
        self._paho.disconnect()

    def abort(self) -> None:
        """Reset the connection. The kernel would otherwise go on sending what it holds, for minutes."""
        self._aborted = True
        self._set_option(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        # Shut down and not closed: the library then sees the end, and takes the socket off the loop.
        with suppress(OSError):
            if sock := self._socket():
                sock.shutdown(socket.SHUT_RDWR)

    def _socket(self) -> socket.socket | None:
        sock = self._paho.socket()
        return sock if sock is None or isinstance(sock, socket.socket) else sock._socket  # under a WebSocket

    def _set_option(self, level: int, name: int, value: int | bytes) -> None:
        with suppress(OSError):
            if sock := self._socket():
                sock.setsockopt(level, name, value)

    def _write_rest(self) -> None:
        self._paho.loop_write()
        if not self.is_blocked:
            self._listener.on_writable()

    def _read(self) -> None:
        try:
            data = b"" if self._aborted else self._paho.socket().recv(_READ_BYTES)
        except (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError):
            return
        except OSError:
            data = b""
        if not data:
            self._paho._loop_rc_handle(MQTTErrorCode.MQTT_ERR_CONN_LOST)
        self.bytes_read += len(data)
        self._stream += data
        for header, body in take_packets(self._stream):
            if not self._listener.on_packet(header, body) and self.is_open:
                self._paho._in_packet.update(command=header, packet=bytearray(body))
                self._paho._loop_rc_handle(self._paho._packet_handle())

    def _on_connect(self, paho: Any, data: Any, flags: ConnectFlags, code: ReasonCode, offer: Any) -> None:
        stated = {field: getattr(offer, name) for name, field in _GRANTS.items() if hasattr(offer, name)}
        self.verdict, self.grants = code, Grants(flags.session_present, **stated)
        if code.is_failure:
            self._listener.on_end(str(code))
        else:
            self._mqtt._on_connect(paho, data, flags, code, offer)

    def _on_disconnect(
        self, _paho: Any, _data: Any, flags: DisconnectFlags, code: ReasonCode, more: Any
    ) -> None:
        if not flags.is_disconnect_packet_from_server:
            reason = "the connection was closed"
        elif code.value == _TAKEN_OVER:
            reason = f"another client connected as {self._options.client_id}; give each its own --client-id"
        else:
            said = f": {more.ReasonString[:200]}" if hasattr(more, "ReasonString") else ""
            reason = f"it ended the connection: {code} ({code.value:#04x}){said}"
        self._listener.on_end(reason)

    def _on_fault(self, disconnected: asyncio.Future[None]) -> None:
        """aiomqtt puts here whatever is raised while it reads or writes."""
        self._listener.on_end(f"the connection failed: {disconnected.exception()!r}")
        self.abort()


async def _translated(call: Awaitable[Value]) -> Value:
    try:
        return await call
    except (aiomqtt.MqttError, UnicodeError) as error:  # the second: a host name that cannot be one
        raise BusError(str(error)) from None


def _make_client(broker: Broker, options: ConnectOptions) -> aiomqtt.Client:
    clean = options.session_seconds == 0
    by_version: dict[str, Any] = {"protocol": aiomqtt.ProtocolVersion.V311, "clean_session": clean}
    if options.version_5:
        # No Maximum Packet Size: the broker would drop what we mean to answer with `too_large`.
        wishes = new_properties(PacketTypes.CONNECT)
        wishes.SessionExpiryInterval = options.session_seconds
        wishes.ReceiveMaximum = options.receive_maximum
        by_version = {"protocol": aiomqtt.ProtocolVersion.V5, "clean_start": clean, "properties": wishes}
    if will := options.will:
        extra = properties_of(will, PacketTypes.WILLMESSAGE) if options.version_5 else None
        by_version["will"] = aiomqtt.Will(will.topic, will.payload, will.qos, will.retain, extra)
    return aiomqtt.Client(
        broker.host,
        broker.port,
        username=broker.username,
        password=broker.password,
        tls_context=broker.tls,
        transport="websockets" if broker.websocket_path else "tcp",
        websocket_path=broker.websocket_path,
        identifier=options.client_id,
        keepalive=KEEPALIVE_SECONDS,
        logger=_silent,
        **by_version,
    )
