"""Frames, limits and connections."""

import asyncio
import json
from contextlib import AsyncExitStack

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event, async_read_event
from wyoming.info import Describe, Info
from wyoming.ping import Ping, Pong

from slu_stream import InputError
from slu_wyoming import plugin
from slu_wyoming.frames import MAX_PART_BYTES
from tests.plugins.wyoming.home_assistant import exchange, understood


async def replies_to(host, sent):
    """All that comes back before the server hangs up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", host.settings.port)
    writer.write(sent)
    events = []
    async with asyncio.timeout(10):
        while event := await async_read_event(reader):
            events.append(event)
    writer.close()
    return events


def header(**fields):
    return json.dumps({"type": "transcript", **fields}).encode() + b"\n"


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (header(data_length=MAX_PART_BYTES + 1), "the data is longer"),
        (header(data_length=5, payload_length=10**15), "the payload is longer"),
        (b"x" * (MAX_PART_BYTES + 1), "the header is longer"),
        (header(data_length=-1), "data_length"),
        (header(data_length="5"), "data_length"),
        (header(data_length=2) + b"[]", "Expected `object`"),
        (header(data_length=2) + b"\xff\xfe", "not a Wyoming frame"),
        (b'{"type": "ping", "data": {"text": ' + b"[" * 50_000 + b"\n", "not a Wyoming frame"),
        (b"GET / HTTP/1.1\r\n", "not a Wyoming frame"),
        (header(), "missing required field `text`"),
        (header(data={"text": "hello", "context": 7}), "context"),
    ],
    ids=range(11),
)
async def test_a_bad_frame_gets_one_error_without_waiting_for_the_rest(host, sent, cause):
    [reply] = await replies_to(host, sent)
    assert reply.type == "error"
    assert cause in reply.data["text"]
    assert not host.requests
    assert Info.is_type((await exchange(host.settings.port, Describe().event())).type)


async def test_a_peer_that_sends_all_of_a_long_frame_still_hears_why_it_was_refused(host):
    reply = await exchange(host.settings.port, Transcript("on " * 2_000_000).event())
    assert "the data is longer" in reply.data["text"]


@pytest.mark.parametrize("sent", [b"", b'{"type": "tra', header(data_length=20) + b"{"])
async def test_a_silent_peer_is_dropped(host, monkeypatch, sent):
    monkeypatch.setattr(plugin, "IDLE_SECONDS", 0.05)
    assert await replies_to(host, sent) == []


async def test_connections_past_the_limit_are_refused_until_one_ends(host, monkeypatch):
    monkeypatch.setattr(plugin, "MAX_CONNECTIONS", 3)
    async with AsyncExitStack() as stack:
        for _ in range(3):
            client = await stack.enter_async_context(AsyncTcpClient("127.0.0.1", host.settings.port))
            await client.write_event(Ping().event())
            assert Pong.is_type((await client.read_event()).type)
        [refusal] = await replies_to(host, b"")
        assert refusal.data["code"] == "overloaded"
    await asyncio.sleep(0.05)
    assert Pong.is_type((await exchange(host.settings.port, Ping().event())).type)


async def test_one_connection_carries_many_events_and_skips_those_for_other_services(host):
    host.result = understood("HassNevermind")
    async with AsyncTcpClient("127.0.0.1", host.settings.port) as client:
        for event in (
            Event("audio-chunk", {"rate": 16000}, b"\n{" * 100),
            Ping("hello").event(),
            Event("transcript-chunk", {"text": "never"}),
            Transcript("never mind").event(),
            Describe().event(),
        ):
            await client.write_event(event)
        replies = [await client.read_event() for _ in range(3)]
    assert [reply.type for reply in replies] == ["pong", "intent", "info"]
    assert replies[0].data["text"] == "hello"


def test_it_listens_on_loopback_unless_told_otherwise():
    assert plugin.Settings().host == "127.0.0.1"
    for wrong in ({"host": ""}, {"port": 70000}):
        with pytest.raises(InputError, match=next(iter(wrong))):
            plugin.Settings(**wrong)
