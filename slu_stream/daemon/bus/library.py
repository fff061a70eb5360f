"""Setting up aiomqtt, and the paho client inside it. Only this module and `connection` know either."""

import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiomqtt
from paho.mqtt import MQTTException
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties, VariableByteIntegers

from slu_stream.daemon.bus.address import Broker
from slu_stream.daemon.bus.packets import KEEPALIVE_SECONDS, ConnectOptions, Incoming, Outgoing

# The library's own lines repeat ours, and some hold topics.
_silent = logging.Logger("mqtt", logging.CRITICAL + 1)
_new_properties: Callable[[int], Properties] = Properties
_read_length: Callable[[bytearray], tuple[int, int]] = VariableByteIntegers.decode


def make_client(broker: Broker, options: ConnectOptions) -> aiomqtt.Client:
    clean = options.session_seconds == 0
    by_version: dict[str, Any] = {"protocol": aiomqtt.ProtocolVersion.V311, "clean_session": clean}
    if options.version_5:
        # No Maximum Packet Size: the broker would drop what we mean to answer with `too_large`.
        wishes = _new_properties(PacketTypes.CONNECT)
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
        identifier=options.client_id,
        keepalive=KEEPALIVE_SECONDS,
        logger=_silent,
        max_inflight_messages=0,  # the connection keeps to the broker's own limit, which paho ignores
        socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],  # Nagle costs 40 ms at QoS 1
        **by_version,
    )


def properties_of(message: Outgoing, packet_type: int) -> Properties | None:
    if message.correlation is None and message.expires_in is None:
        return None  # paho's properties are slow to build
    properties = _new_properties(packet_type)
    if message.correlation is not None:
        properties.CorrelationData = message.correlation
    if message.expires_in is not None:
        properties.MessageExpiryInterval = message.expires_in
    return properties


def read_publish(header: int, packet: bytearray, version_5: bool) -> Incoming:
    """A PUBLISH packet, given its first byte and all that follows its length.

    paho's own reader builds a properties object for every message, which was an eighth of the event
    loop's work. It also hangs up on some properties that brokers pass on, such as text with a byte order
    mark; that message would come again on every connection, and nothing behind it would ever be served.
    """
    qos, topic_end = header >> 1 & 3, 2 + int.from_bytes(packet[:2])
    start = topic_end + (2 if qos else 0)
    topic, packet_id = packet[2:topic_end].decode(errors="replace"), int.from_bytes(packet[topic_end:start])
    message = Incoming(topic, b"", qos, packet_id, retained=bool(header & 1), redelivered=bool(header & 8))
    if version_5:
        length, digits = _read_length(packet[start : start + 4])
        if length:
            _read_properties(bytes(packet[start : start + digits + length]), message)
        start += digits + length
    message.payload = bytes(memoryview(packet)[start:])
    return message


def _read_properties(data: bytes, message: Incoming) -> None:
    properties: Any = _new_properties(PacketTypes.PUBLISH)
    with suppress(MQTTException, UnicodeError):  # those read until then still count
        properties.unpack(data)
    message.response_topic = getattr(properties, "ResponseTopic", None)
    message.correlation = getattr(properties, "CorrelationData", None)
    message.expires_in = getattr(properties, "MessageExpiryInterval", None)
