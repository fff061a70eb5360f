import asyncio
import contextlib

import pytest

from slu_stream.daemon.bus import connection as connection_module
from slu_stream.daemon.bus import embedded
from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.connection import VersionRefusedError, connect
from slu_stream.daemon.bus.packets import ConnectOptions, Outgoing
from slu_stream.daemon.settings import Settings
from slu_stream.errors import BusError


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


@contextlib.asynccontextmanager
async def scripted_broker(properties=b"", then=b""):
    """Yields a connection to a server that grants `properties` and replies `then`, and what that reads."""
    heard = asyncio.Queue()

    async def reply(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            await reader.read(1000)
            writer.write(bytes([0x20, 3 + len(properties), 0, 0, len(properties)]) + properties)
            while data := await reader.read(1000):
                heard.put_nowait(data)
                writer.write(then)

    async with await asyncio.start_server(reply, "127.0.0.1", 0) as server:
        url = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        connection = await connect(find_broker(Settings(broker=url)), [ConnectOptions("a")])
        try:
            yield connection, heard
        finally:
            connection.abort("over")


@pytest.mark.parametrize(
    ("disconnect", "reason"),
    [
        (b"\x87", r"Not authorized \(0x87\)$"),
        (b"\x95\0", "Packet too large"),
        (b"\x97\7\x1f\0\4full", r"Quota exceeded \(0x97\): full$"),
        (b"\x8e", "another client connected as a"),
    ],
)
async def test_a_broker_that_hangs_up_is_quoted(disconnect, reason):
    async with scripted_broker(then=bytes([0xE0, len(disconnect)]) + disconnect) as (connection, _):
        with pytest.raises(BusError, match=reason):
            await connection.publish(Outgoing("topic", b""))


@pytest.mark.parametrize(
    ("grant", "topic", "lack"), [(b"\x28\0", "a/+", "no wildcard"), (b"\x2a\0", "$share/g/a", "no shared")]
)
async def test_a_subscription_that_the_broker_cannot_have_is_refused_with_the_cause(grant, topic, lack):
    async with scripted_broker(grant) as (connection, _):
        with pytest.raises(BusError, match=lack):
            await connection.subscribe(topic)


async def test_the_brokers_keep_alive_is_kept_and_its_silence_ends_the_connection(monkeypatch):
    async with scripted_broker(b"\x13\0\1") as (connection, heard):
        monkeypatch.setattr(connection_module, "PATIENCE", 0.4)
        assert await asyncio.wait_for(heard.get(), 4) == b"\xc0\0"
        assert await connection.lost == "it stopped answering"
