"""Home Assistant's exchange with a real worker."""

import asyncio

import pytest
import pytest_asyncio
from wyoming.info import Describe, Info
from wyoming.intent import Recognize

from rigs.rig import WorkerProcess, free_port, until
from tests.plugins.wyoming.home_assistant import command, exchange, say, spoken

pytestmark = pytest.mark.asyncio(loop_scope="module")

HOB = {"satellite_id": "assist_satellite.hob", "device_id": "d1"}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def worker(tmp_path_factory):
    port = free_port()
    with WorkerProcess(
        tmp_path_factory.mktemp("wyoming"),
        embedded_broker=f"127.0.0.1:{free_port()}",
        plugins="wyoming",
        plugin_wyoming_port=port,
        plugin_wyoming_rooms="assist_satellite.hob=Kitchen",
    ) as worker:
        worker.port = port
        yield await worker.ready()


async def test_set_up_finds_an_english_agent_and_the_log_gives_the_next_step(worker):
    [program] = Info.from_event(await exchange(worker.port, Describe().event())).intent
    assert (program.installed, program.models[0].installed, program.models[0].languages) == (
        True,
        True,
        ["en"],
    )
    await until(lambda: "train --home-assistant" in worker.log_file.read_text())


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("Turn on the bedroom lights.", "HassTurnOn", {"domain": "light", "area": "bedroom"}),
        ("turn off the lights", "HassTurnOff", {"domain": "light", "area": "Kitchen"}),
        ("turn off all the lights", "HassTurnOff", {"domain": "light"}),
        (
            "make the lights warm white",
            "HassLightSet",
            {"domain": "light", "area": "Kitchen", "temperature": 2700},
        ),
        ("set the volume to thirty percent", "HassSetVolume", {"area": "Kitchen", "volume_level": 30}),
        ("turn it up", "HassSetVolumeRelative", {"area": "Kitchen", "volume_step": "up"}),
        ("set a timer for ninety minutes", "HassStartTimer", {"hours": 1, "minutes": 30}),
        ("cancel the ten minute timer", "HassCancelTimer", {"start_minutes": 10}),
        ("add milk to my shopping list", "HassShoppingListAddItem", {"item": "milk"}),
        ("what time is it", "HassGetCurrentTime", {}),
    ],
)
async def test_the_starter_speaks_home_assistant_s_intents(worker, text, intent, slots):
    reply = await say(worker.port, text, **HOB)
    assert command(reply) == (intent, slots)
    assert reply.data["text"]


@pytest.mark.parametrize(
    ("text", "ids", "closing", "speech"),
    [
        ("what is the capital of france", HOB, "handled", "Paris"),
        ("turn off the lights", {}, "not-recognized", "which room"),
        ("turn on every light in the house", HOB, "not-recognized", "which room"),
        ("turn on the lights in the conservatory", HOB, "not-recognized", "not sure which room"),
        ("do not turn on the lights", HOB, "not-recognized", "haven't changed anything"),
        ("set a timer", HOB, "not-recognized", "for how long"),
        ("", HOB, "not-recognized", "didn't hear"),
        ("what's the weather tomorrow", HOB, "not-handled", "train a model"),
        ("add socks to my packing list", HOB, "not-handled", "train a model"),
        ("play some jazz", HOB, "not-handled", "train a model"),
        ("on " * 3000, HOB, "not-handled", "error"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
async def test_all_else_gets_words(worker, text, ids, closing, speech):
    reply = await say(worker.port, text, **ids)
    assert reply.type == closing
    assert speech in reply.data["text"]


async def test_recognize_works_too_and_is_counted_with_the_rest(worker):
    before = worker.metric("slu_requests_total", status="ok")
    asked = [Recognize(f"set a timer for {count} minutes").event() for count in range(2, 22)]
    replies = await asyncio.gather(*(exchange(worker.port, event) for event in asked))
    assert [spoken(reply) for reply in replies] == [
        f"Timer set for {count} minutes" for count in range(2, 22)
    ]
    assert worker.metric("slu_requests_total", status="ok") == before + 20
    assert "timer for" not in worker.log_file.read_text()
