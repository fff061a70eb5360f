import pytest

from slu_stream.daemon.bus import embedded
from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.connection import VersionRefusedError, connect
from slu_stream.daemon.bus.packets import ConnectOptions, Outgoing
from slu_stream.daemon.settings import Settings


async def test_the_embedded_broker_says_that_it_lacks_mqtt_5():
    async with embedded.embedded_broker("127.0.0.1:0") as url:
        with pytest.raises(VersionRefusedError, match="Unsupported protocol version"):
            await connect(find_broker(Settings(broker=url)), [ConnectOptions("a")])


async def test_a_broker_that_meets_mqtt_5_with_silence_is_spoken_to_in_3_1_1(monkeypatch):
    monkeypatch.setattr(embedded, "_VERSION_5", b"never")  # which leaves amqtt as it comes
    async with embedded.embedded_broker("127.0.0.1:0") as url:
        connection = await connect(
            find_broker(Settings(broker=url)), [ConnectOptions("a"), ConnectOptions("a", False)]
        )
        assert not connection.options.version_5
        assert await connection.publish(Outgoing("topic", b"")) is None
        await connection.close()


async def test_a_message_past_the_brokers_limit_is_refused_and_the_connection_lasts(mosquitto):
    connection = await connect(find_broker(Settings(broker=mosquitto.url)), [ConnectOptions("a")])
    assert "larger than the broker's limit" in await connection.publish(Outgoing("topic", bytes(9 << 20)))
    assert await connection.publish(Outgoing("topic", bytes(7 << 20))) is None
    await connection.close()
