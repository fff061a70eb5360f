import asyncio
import time
from contextlib import AsyncExitStack

from rigs.rig import Sender, until
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.plugins.connection import PluginConnection
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import running, value


async def test_a_group_divides_shared_topics_and_all_hear_the_others(mosquitto):
    async def collect(connection, into):
        async for topic, _ in connection.subscribe(["all"], ["one"]):
            into.append(topic)

    members = [Settings(broker=mosquitto.url, group="g", client_id=name) for name in "ab"]
    connections, heard = [PluginConnection("p", settings, Metrics("")) for settings in members], ([], [])
    async with AsyncExitStack() as stack:
        for connection, into in zip(connections, heard, strict=True):
            await stack.enter_async_context(running(collect(connection, into)))
        await asyncio.sleep(0)
        await until(lambda: not any(connection.problem for connection in connections))
        for topic in ["one"] * 10 + ["all"]:
            await connections[0].publish(topic, b"")
        await until(lambda: all("all" in each for each in heard))
    assert heard == (["one"] * 5 + ["all"],) * 2


async def test_what_a_slow_plugin_has_no_room_for_is_counted(mosquitto):
    connection = PluginConnection("p", Settings(broker=mosquitto.url, queue_size=3), metrics := Metrics(""))
    messages = connection.subscribe(["t"], [])
    first = asyncio.ensure_future(anext(messages))
    await asyncio.sleep(0)
    await until(lambda: not connection.problem)
    await connection.publish("t", b"first")
    await first
    for number in range(10):
        await connection.publish("t", bytes([number]))
    await until(lambda: value(metrics, "slu_plugin_dropped_total") == 7)
    assert [(await anext(messages))[1][0] for _ in range(3)] == [0, 1, 2]
    await messages.aclose()


async def test_what_waited_for_longer_than_max_age_never_reaches_the_plugin(mosquitto):
    connection = PluginConnection("p", Settings(broker=mosquitto.url, max_age=1), metrics := Metrics(""))
    first = asyncio.ensure_future(anext(messages := connection.subscribe(["t"], [])))
    async with Sender(mosquitto.port) as sender:
        await until(lambda: not connection.problem)
        sender.client.publish("t", b"stale")
        time.sleep(1.2)  # noqa: ASYNC251 - the process stands still
        await until(lambda: value(metrics, "slu_plugin_dropped_total"))
        await until(lambda: sender.client.publish("t", b"fresh") and first.done())
    assert first.result() == ("t", b"fresh")
    await messages.aclose()
