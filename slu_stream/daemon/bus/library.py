"""Setting up aiomqtt, and the paho client inside it. Only this module and `connection` know either."""

import logging
import socket
from collections.abc import Callable
from typing import Any

import aiomqtt
from paho.mqtt import MQTTException
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties, VariableByteIntegers

from slu_stream.daemon.bus.address import Broker
from slu_stream.daemon.bus.packets import KEEPALIVE_SECONDS, Greeting, Outgoing

# The library's own lines repeat ours, and some hold topics.
_silent = logging.Logger("mqtt", logging.CRITICAL + 1)
_new_properties: Callable[[int], Properties] = Properties


def make_client(broker: Broker, greeting: Greeting) -> aiomqtt.Client:
    clean = greeting.session_seconds == 0
    by_version: dict[str, Any] = {"protocol": aiomqtt.ProtocolVersion.V311, "clean_session": clean}
    if greeting.version_5:
        # No Maximum Packet Size: the broker would drop what we mean to answer with `too_large`.
        wishes = _new_properties(PacketTypes.CONNECT)
        wishes.SessionExpiryInterval = greeting.session_seconds
        wishes.ReceiveMaximum = greeting.receive_maximum
        by_version = {"protocol": aiomqtt.ProtocolVersion.V5, "clean_start": clean, "properties": wishes}
    if will := greeting.will:
        extra = properties_of(will, PacketTypes.WILLMESSAGE) if greeting.version_5 else None
        by_version["will"] = aiomqtt.Will(will.topic, will.payload, will.qos, will.retain, extra)
    client = aiomqtt.Client(
        broker.host,
        broker.port,
        username=broker.username,
        password=broker.password,
        tls_context=broker.tls,
        identifier=greeting.client_id,
        keepalive=KEEPALIVE_SECONDS,
        logger=_silent,
        max_inflight_messages=0,  # the connection keeps to the broker's own limit, which paho ignores
        socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],  # Nagle costs 40 ms at QoS 1
        **by_version,
    )
    _tolerate_odd_properties(client._client)
    return client


def properties_of(message: Outgoing, packet_type: int) -> Properties | None:
    if message.correlation is None and message.expires_in is None:
        return None  # paho's properties are slow to build
    properties = _new_properties(packet_type)
    if message.correlation is not None:
        properties.CorrelationData = message.correlation
    if message.expires_in is not None:
        properties.MessageExpiryInterval = message.expires_in
    return properties


def _tolerate_odd_properties(paho: Any) -> None:
    """Take a message without its MQTT 5 properties when paho cannot read them.

    paho hangs up on some that brokers pass on, such as text with a byte order mark. The message
    would come again on every connection, and no request behind it would ever be served.
    """
    handle = paho._handle_publish

    def handle_anyhow() -> object:
        try:
            return handle()
        except (MQTTException, UnicodeError):
            packet, has_id = paho._in_packet["packet"], bool(paho._in_packet["command"] & 0b110)
            start = 2 + int.from_bytes(packet[:2]) + 2 * has_id  # past the topic and the packet id
            length, digits = VariableByteIntegers.decode(packet[start:])  # type: ignore[no-untyped-call]
            packet[start : start + digits + length] = b"\0"
            return handle()

    paho._handle_publish = handle_anyhow
