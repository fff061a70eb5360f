from hypothesis import given
from hypothesis import strategies as st
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

from slu_stream.daemon.bus.library import read_publish
from slu_stream.daemon.bus.packets import Incoming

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
    assert read_publish(header, packet, version_5) == message
