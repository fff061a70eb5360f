"""The cost of the bus itself: an aiomqtt worker that only decodes and replies. Its argument is the port."""

import asyncio
import socket
import sys

import aiomqtt
import msgspec


async def echo(port):
    options = {"socket_options": [(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)], "max_inflight_messages": 1000}
    async with aiomqtt.Client("127.0.0.1", port, **options) as client, asyncio.TaskGroup() as replies:
        client.pending_calls_threshold = 10**6
        await client.subscribe("echo/request/+", qos=1)
        print("subscribed", flush=True)
        async for message in client.messages:
            reply = msgspec.msgpack.encode(
                {"id": msgspec.msgpack.decode(message.payload)["id"], "status": "ok"}
            )
            # Not awaited here: one reply at a time would make the baseline slower than the bus.
            replies.create_task(
                client.publish(message.topic.value.replace("request", "result"), reply, qos=1)
            )


if __name__ == "__main__":
    asyncio.run(echo(int(sys.argv[1])))
