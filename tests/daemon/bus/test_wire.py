import pytest
from hypothesis import given
from hypothesis import strategies as st
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

from slu_stream.daemon.bus.packets import Incoming, Outgoing
from slu_stream.daemon.bus.wire import read_puback, read_publish, take_packets, write_puback, write_publish

TOPICS = st.text("abé/ 雪", min_size=1, max_size=200)


@given(
    st.builds(
        Incoming,
        topic=TOPICS,
        payload=st.binary(),
        qos=st.integers(0, 1),
        packet_id=st.integers(1, 65_535),
        retained=st.booleans(),
        redelivered=st.booleans(),
        response_topic=st.none() | TOPICS,
        correlation=st.none() | st.binary(min_size=100, max_size=200),
        expires_in=st.none() | st.integers(0, 2**32 - 1),
    ),
    st.booleans(),
)
def test_a_publish_packet_is_read_as_it_was_written(message, version_5):
    packet = bytearray(len(message.topic.encode()).to_bytes(2) + message.topic.encode())
    if message.qos:
        packet += message.packet_id.to_bytes(2)
    else:
        message.packet_id = 0
    fields = {
        "ResponseTopic": "response_topic",
        "CorrelationData": "correlation",
        "MessageExpiryInterval": "expires_in",
    }
    properties = Properties(PacketTypes.PUBLISH)
    for name, field in fields.items():
        if not version_5:
            setattr(message, field, None)
        elif getattr(message, field) is not None:
            setattr(properties, name, getattr(message, field))
    packet += (properties.pack() if version_5 else b"") + message.payload
    header = 0x30 | message.redelivered << 3 | message.qos << 1 | message.retained
    assert read_publish(header, bytes(packet), version_5) == message


@given(st.lists(st.sampled_from([0, 1, 121, 122, 123, 16_377, 16_378, 16_379]), max_size=5), st.data())
def test_packets_are_found_wherever_the_stream_is_cut(sizes, data):
    whole = b"".join(write_publish(Outgoing("t", bytes(size)), 7, True) for size in sizes)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(whole)) | st.integers(0, 3))))
    stream, found = bytearray(), []
    for start, end in zip([0, *cuts], [*cuts, None], strict=True):
        stream += whole[start:end]
        found += [read_publish(header, body, True) for header, body in take_packets(stream)]
    assert (found, stream) == ([Incoming("t", bytes(size), 1, 7) for size in sizes], b"")


def test_acknowledgements():
    assert write_puback(0x1234) == b"\x40\x02\x12\x34"
    verdicts = [read_puback(b"\1\2" + code) for code in (b"", b"\x10\0", b"\x87\0", b"\xfe")]
    assert verdicts == [(258, None), (258, None), (258, "Not authorized"), (258, "reason code 0xfe")]


def test_a_stream_that_is_not_mqtt_is_refused():
    with pytest.raises(ValueError, match="not MQTT"):
        take_packets(bytearray(b"\xff" * 6))
