"""The speech-to-text service, with a recogniser that tells how much it heard."""

import asyncio
import sys
import threading

import numpy as np
import pytest
from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.info import Describe, Info

from rigs.rig import until
from slu_speech import Transcript
from slu_stream import InputError, Vocabulary
from slu_wyoming import lattices, plugin, transcription
from tests.plugins.wyoming.home_assistant import exchange, say, scripted, understood
from tests.sounds import hiss, music, pcm


class Recogniser:
    def __init__(self):
        self.calls, self.free, self.fault = [], threading.Event(), None
        self.free.set()

    def hear(self, samples, vocabulary):
        if any(samples):  # not the warm-up
            self.calls.append(vocabulary)
            self.free.wait(60)
            if self.fault:
                raise self.fault
        return Transcript("Never mind.", {"arcs": [[0, 1, "seconds", round(len(samples) / 32_000)]]})


@pytest.fixture
def recogniser(monkeypatch):
    made = Recogniser()
    monkeypatch.setattr(transcription, "open_recogniser", lambda *_, **__: made)
    yield made
    made.free.set()


@pytest.fixture
async def host(recogniser):
    async with scripted(recogniser="whisper") as host:
        host.result = understood("HassNevermind")
        yield host


@pytest.fixture
def said(speech):
    return speech["command"][2400:-2400]


async def speak(client, *parts, language="en", rate=16_000):
    await client.write_event(Transcribe(language=language).event())
    await client.write_event(AudioStart(rate, 2, 1).event())
    sound = pcm(*parts)
    for at in range(0, len(sound), 3200):
        await client.write_event(AudioChunk(rate, 2, 1, sound[at : at + 3200]).event())


async def stop(client):
    await client.write_event(AudioStop().event())
    return await client.read_event()


async def transcribe(host, *parts, **options):
    async with AsyncTcpClient("127.0.0.1", host.settings.port) as client:
        await speak(client, *parts, **options)
        return await stop(client)


def seconds_heard(host):
    return [request["lattice"]["arcs"][0][3] if "lattice" in request else None for request in host.requests]


async def test_it_is_described_as_both_services_even_before_the_model_loads(host):
    info = Info.from_event(await exchange(host.settings.port, Describe().event()))
    assert (info.asr[0].models[0].languages, len(info.intent)) == (["en"], 1)
    host.language = None
    info = Info.from_event(await exchange(host.settings.port, Describe().event()))
    assert {"en", "de"} < set(info.asr[0].models[0].languages)


async def test_without_the_setting_it_offers_no_speech_to_text():
    async with scripted() as host:
        assert Info.from_event(await exchange(host.settings.port, Describe().event())).asr == []


async def test_the_lattice_reaches_the_agent_once(host, said):
    text = (await transcribe(host, hiss(3), said, hiss(3))).data["text"]
    assert text == "Never mind."
    for _ in range(2):
        assert (await say(host.settings.port, text)).type == "intent"
    assert seconds_heard(host) == [2, None]
    assert (len(host.speech_seconds), host.problems) == (1, {"speech-to-text": None})


async def test_satellites_that_say_the_same_at_once_get_their_own_lattices(host, said):
    replies = await asyncio.gather(*(transcribe(host, *[said] * times) for times in (1, 3, 5)))
    for reply in reversed(replies):
        assert reply.data["text"].rstrip() == "Never mind."
        await say(host.settings.port, reply.data["text"])
    assert seconds_heard(host) == pytest.approx([times * len(said) / 16_000 for times in (5, 3, 1)], abs=0.6)


async def test_a_lattice_that_nobody_asks_for_is_forgotten(host, said, monkeypatch):
    monkeypatch.setattr(lattices, "LIFE_SECONDS", 0)
    await say(host.settings.port, (await transcribe(host, said)).data["text"])
    assert seconds_heard(host) == [None]


async def test_decoding_begins_in_the_pause_and_is_not_repeated(host, recogniser, said):
    async with AsyncTcpClient("127.0.0.1", host.settings.port) as client:
        await speak(client, said, hiss(0.5))
        await until(lambda: recogniser.calls)
        await client.write_event(AudioChunk(16_000, 2, 1, pcm(hiss(1))).event())
        assert (await stop(client)).data["text"] == "Never mind."
    assert len(recogniser.calls) == 1


async def test_speech_after_a_pause_is_part_of_the_command(host, recogniser, said):
    async with AsyncTcpClient("127.0.0.1", host.settings.port) as client:
        await speak(client, said, hiss(1))
        await until(lambda: recogniser.calls)
        await client.write_event(AudioChunk(16_000, 2, 1, said.tobytes()).event())
        await say(host.settings.port, (await stop(client)).data["text"])
    assert seconds_heard(host) == [4]


async def test_the_agent_answers_while_the_recogniser_is_busy(host, recogniser, said):
    recogniser.free.clear()
    waiting = asyncio.create_task(transcribe(host, said))
    await until(lambda: recogniser.calls)
    assert (await say(host.settings.port, "never mind")).type == "intent"
    assert not waiting.done()
    recogniser.free.set()
    assert (await waiting).type == "transcript"


async def test_steering_follows_the_model_and_the_pipelines_language(host, recogniser, said):
    for phrases, language in ((("kitchen",), "en-GB"), (("attic",), None), (("attic",), "de")):
        host.vocabulary = Vocabulary("en", phrases)
        await transcribe(host, said, language=language)
    assert recogniser.calls == [
        Vocabulary("en", ("kitchen",)),
        Vocabulary("en", ("attic",)),
        Vocabulary("de"),
    ]


async def test_silence_and_music_are_an_empty_transcript(host, recogniser):
    assert (await transcribe(host, np.zeros(16_000), music(3))).data["text"] == ""
    assert (await transcribe(host, [])).data["text"] == ""
    assert not recogniser.calls


async def test_another_rate_is_converted(host, said):
    await say(host.settings.port, (await transcribe(host, np.repeat(said, 3), rate=48_000)).data["text"])
    assert seconds_heard(host) == [pytest.approx(len(said) / 16_000, abs=0.6)]


async def test_audio_past_the_limits_gets_an_error(host):
    assert "limit of 60 s" in (await transcribe(host, np.zeros(61 * 16_000))).data["text"]
    assert "rate of 7" in (await transcribe(host, hiss(1), rate=7)).data["text"]
    assert "`rate`" in (await exchange(host.settings.port, Event("audio-chunk", {}, b"00"))).data["text"]


async def test_a_fault_or_a_stall_still_gets_its_closing_event(host, recogniser, said, monkeypatch, caplog):
    recogniser.fault = RuntimeError("private words")
    assert (await transcribe(host, said)).data["code"] == "internal"
    assert "private" not in caplog.text
    recogniser.free.clear()
    monkeypatch.setattr(transcription, "TRANSCRIPT_SECONDS", 0.05)
    assert (await transcribe(host, said)).data["code"] == "overloaded"


async def test_the_agent_outlives_a_recogniser_that_cannot_be_loaded(said, monkeypatch, tmp_path, caplog):
    async with scripted(recogniser=str(tmp_path)) as host:
        await until(lambda: "not a Whisper model" in caplog.text)
        assert "not a Whisper model" in (await transcribe(host, said)).data["text"]
        assert (await host.hears(understood("HassNevermind"))).type == "intent"
        monkeypatch.setattr(transcription, "open_recogniser", lambda *_, **__: Recogniser())
        assert (await transcribe(host, said)).type == "transcript"


def test_a_missing_extra_is_a_bad_setting(monkeypatch):
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    with pytest.raises(InputError, match=r"slu-stream\[whisper\]"):
        plugin.Settings(recogniser="base.en")
