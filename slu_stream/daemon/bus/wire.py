"""The bytes of the packets that every request costs: PUBLISH and PUBACK.

paho builds a reason code and a properties object for each, and reads and writes them one by one. It also
hangs up on some properties that brokers pass on, such as text with a byte order mark; that message would
come again on every connection, and nothing behind it would ever be served.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from paho.mqtt import MQTTException
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from slu_stream.daemon.bus.packets import Incoming, Outgoing

PUBLISH, PUBACK, PINGRESP = 0x30, 0x40, 0xD0
PINGREQ = b"\xc0\x00"
_FIRST_FAILURE = 0x80

new_properties: Callable[[int], Properties] = Properties


def take_packets(stream: bytearray) -> list[tuple[int, bytes]]:
    """Remove the whole packets from the front: each one's first byte, and all that follows its length."""
    packets, at = [], 0
    with suppress(IndexError), memoryview(stream) as view:  # raised where the stream ends within a length
        while at < len(stream):
            length, start = _read_length(stream, at + 1)
            if start + length > len(stream):
                break
            packets.append((stream[at], view[start : start + length].tobytes()))
            at = start + length
    del stream[:at]
    return packets


def read_publish(header: int, body: bytes, version_5: bool) -> Incoming:
    qos, topic_end = header >> 1 & 3, 2 + (body[0] << 8 | body[1])
    start = properties_at = topic_end + (2 if qos else 0)
    topic, packet_id = body[2:topic_end].decode(errors="replace"), int.from_bytes(body[topic_end:start])
    if version_5:
        start = sum(_read_length(body, start))
    message = Incoming(topic, body[start:], qos, packet_id, bool(header & 1), bool(header & 8))
    if start > properties_at + 1:
        _read_properties(body[properties_at:start], message)
    return message


def write_publish(message: Outgoing, packet_id: int, version_5: bool) -> bytes:
    topic = message.topic.encode()
    head = len(topic).to_bytes(2) + topic + (packet_id.to_bytes(2) if message.qos else b"")
    if version_5:
        properties: Any = properties_of(message, PacketTypes.PUBLISH)
        head += properties.pack() if properties else b"\0"
    length = _write_length(len(head) + len(message.payload))
    return b"%c%b%b%b" % (PUBLISH | message.qos << 1 | message.retain, length, head, message.payload)


def read_puback(body: bytes) -> tuple[int, str | None]:
    """The packet's id, and why the broker refused it, if it did."""
    refused = len(body) > 2 and body[2] >= _FIRST_FAILURE
    return body[0] << 8 | body[1], _name_refusal(body[2]) if refused else None


def write_puback(packet_id: int) -> bytes:
    return (PUBACK << 24 | 2 << 16 | packet_id).to_bytes(4)


def properties_of(message: Outgoing, packet_type: int) -> Properties | None:
    if message.correlation is None and message.expires_in is None:
        return None
    properties = new_properties(packet_type)
    if message.correlation is not None:
        properties.CorrelationData = message.correlation
    if message.expires_in is not None:
        properties.MessageExpiryInterval = message.expires_in
    return properties


def _read_properties(data: bytes, message: Incoming) -> None:
    properties: Any = new_properties(PacketTypes.PUBLISH)
    with suppress(MQTTException, UnicodeError):  # those read until then still count
        properties.unpack(data)
    message.response_topic = getattr(properties, "ResponseTopic", None)
    message.correlation = getattr(properties, "CorrelationData", None)
    message.expires_in = getattr(properties, "MessageExpiryInterval", None)


def _name_refusal(code: int) -> str:
    try:
        return str(ReasonCode(PacketTypes.PUBACK, identifier=code))
    except (KeyError, ValueError):
        return f"reason code {code:#x}"


def _read_length(data: bytes | bytearray, at: int) -> tuple[int, int]:
    """A variable byte integer, and where it ends."""
    length = 0
    for shift in (0, 7, 14, 21):
        byte, at = data[at], at + 1
        length |= (byte & 127) << shift
        if byte < 128:
            return length, at
    raise ValueError("not MQTT: a length of more than four bytes")


def _write_length(length: int) -> bytes:
    return b"%c" % length if length < 128 else b"%c%b" % (length & 127 | 128, _write_length(length >> 7))
