"""What Home Assistant is sent for each result, whatever model gave it."""

import asyncio
import datetime
import json
import logging

import pytest
from home_assistant_intents import get_intents, get_languages
from wyoming.event import async_read_event
from wyoming.info import Describe, Info

from slu_stream import Answer, Result, Slot
from slu_wyoming import agent
from slu_wyoming.combinations import combinations, missing_slots
from slu_wyoming.phrasebook import open_phrasebook
from tests.plugins.wyoming.home_assistant import JINJA, command, exchange, say, spoken, thing, understood


async def test_describe_does_not_wait_for_the_model(host, monkeypatch):
    host.language, host.intents = None, ()
    [program] = Info.from_event(await exchange(host.settings.port, Describe().event())).intent
    assert program.installed
    assert program.models[0].languages == []
    monkeypatch.setattr(agent, "REPLY_SECONDS", 0.01)
    assert "still starting" in (await host.hears(None)).data["text"]


@pytest.mark.parametrize(
    ("result", "closing"),
    [
        (None, "not-handled"),
        (RuntimeError("secret"), "error"),
        (Result.failure("overloaded", "secret"), "not-handled"),
        (Result(id="", status="rejected", reason="some new reason"), "not-recognized"),
        (Result(id="", status="ok", answer=Answer("unknown", [], "I don't know.", None)), "handled"),
        (Result(id="", status="ok", answer=Answer("unavailable", [], "No graph.", None)), "not-handled"),
    ],
)
async def test_every_outcome_closes_the_exchange_with_something_to_say(host, monkeypatch, result, closing):
    monkeypatch.setattr(agent, "REPLY_SECONDS", 0.05)
    reply = await host.hears(result)
    assert reply.type == closing
    assert reply.data["text"]
    assert "secret" not in reply.data["text"]


@pytest.mark.parametrize(
    ("intent", "slots", "wanted"),
    [
        ("HassTurnOn", {}, "which device"),
        ("HassTurnOff", {"area": "Hall"}, "which device"),  # would unlock the door
        ("HassTurnOff", {"area": "Hall", "domain": "lock"}, "which device"),
        ("HassTurnOff", {"area": "Hall", "name": "all"}, "which device"),
        ("HassTurnOff", {"area": " ", "domain": "light"}, "which room"),
        ("HassTurnOff", {"domain": "light"}, "which room"),
        ("HassTurnOn", {"area": "Garage", "domain": "cover"}, "which device"),
        ("HassTurnOn", {"domain": "cover", "device_class": "blind"}, "which room"),
        ("HassLightSet", {"area": "Hall", "brightness": 0}, "which device"),
        ("HassSetVolume", {"area": "Hall"}, "how loud"),
        ("HassMediaPause", {}, "which room"),
        ("HassStartTimer", {"name": "tea"}, "for how long"),
        ("HassUnlock", {"area": "Hall"}, "which device"),
    ],
)
async def test_a_command_that_lost_a_slot_is_never_sent(host, intent, slots, wanted):
    reply = await host.hears(understood(intent, "some words", **slots), satellite_id="assist_satellite.hob")
    assert reply.type == "not-recognized"
    assert reply.data["text"] == f"Please say that again, and tell me {wanted}."


@pytest.mark.parametrize(
    ("intent", "text", "slots"),
    [
        ("HassTurnOff", "Please turn off all the lights!", {"domain": "light"}),
        ("HassLightSet", "", {"area": "Hall", "domain": "light", "brightness": 0}),
        ("HassTurnOn", "", {"name": "Lamp", "domain": "light"}),
        ("HassToggle", "", {"name": "Lamp"}),
        ("HassCancelTimer", "", {}),
        ("FeedTheCat", "", {"grams": 40}),
    ],
)
async def test_a_complete_command_is_sent_as_it_is(host, intent, text, slots):
    reply = await host.hears(understood(intent, text, **slots))
    assert command(reply) == (intent, slots)
    assert reply.data["context"] == {"conversation_id": "c1"}


async def test_two_values_of_a_slot_are_not_half_done(host):
    result = understood("HassTurnOn", area="Hall", domain="light")
    result.slots.append(Slot("area", "Study", "study", 1.0))
    assert "one command at a time" in (await host.hears(result)).data["text"]


async def test_the_room_is_that_of_the_satellite_or_else_of_its_device(host, caplog):
    caplog.set_level(logging.INFO)
    host.result = understood("HassNevermind")
    for satellite, device in [("assist_satellite.hob", "d7"), ("other", "d7"), ("new", []), ("new", None)]:
        await say(host.settings.port, "lights on", satellite_id=satellite, device_id=device)
    rooms = [request.get("implied") for request in host.requests]
    assert rooms == [{"area": "Kitchen"}, {"area": "Study"}, None, None]
    assert caplog.text.count("'new' has no room") == 1


LAMP, STRIP = thing("Lamp", "light"), thing("Strip", "light", "off")
LIGHTS_ON = {"domain": "light", "state": "on"}


@pytest.mark.parametrize(
    ("result", "found", "speech"),
    [
        (understood("HassGetCurrentTime"), {"time": datetime.time(15, 4)}, "3:04 PM"),
        (understood("HassTurnOn", "turn on lamp", name="Lamp"), {"matched": [LAMP]}, "Turned on the light"),
        (understood("HassTurnOff", "door", name="Door"), {"matched": [thing("Door", "lock")]}, "Unlocking"),
        (understood("HassTurnOn", "door", name="Door"), {"matched": [thing("Door", "cover")]}, "Opening"),
        (understood("HassTurnOn", area="Hall", domain="fan"), {}, "Turned on the fans"),
        (understood("HassStartTimer", hours=1, minutes=5), {}, "Timer set for 1 hour and 5 minutes"),
        (understood("HassGetState", name="Lamp"), {"matched": [LAMP]}, "Lamp is on"),
        (understood("HassGetState", name="Strip", state="on"), {"unmatched": [STRIP]}, "No, off"),
        (understood("HassRespond", "hello"), {}, "Hello from Home Assistant."),
    ],
)
async def test_home_assistant_has_the_right_thing_to_say(host, result, found, speech):
    assert spoken(await host.hears(result), **found) == speech


@pytest.mark.parametrize(
    ("language", "text", "speech"),
    [
        ("en", "are any lights on", "Yes, Lamp"),
        ("en", "are all the lights on", "No, Strip is not on"),
        ("en", "um how many lights have we got on", "1"),
        ("en", "lights that burn", "Lamp"),
        ("de-DE", "wie viele lichter sind an", "1"),
    ],
)
async def test_the_wording_of_a_question_chooses_its_reply(host, language, text, speech):
    host.language = language
    reply = await host.hears(understood("HassGetState", text, **LIGHTS_ON), language=language)
    assert spoken(reply, [LAMP], [STRIP]) == speech


async def test_what_was_said_never_becomes_part_of_the_template(host):
    item = "{{ 6 * 7 }}"
    reply = await host.hears(understood("HassShoppingListAddItem", f"add {item}", item=item))
    assert "6" not in reply.data["text"]
    assert spoken(reply) == f"Added {item}"


@pytest.mark.parametrize(
    ("intent", "text"), [("HassGetCurrentTime", None), ("HassCancelTimer", "Timer cancelled")]
)
async def test_an_old_home_assistant_is_not_given_a_template_to_read_aloud(host, intent, text):
    host.result = understood(intent)
    reader, writer = await asyncio.open_connection("127.0.0.1", host.settings.port)
    writer.write(
        json.dumps({"type": "transcript", "data": {"text": "x"}, "version": "1.7.2"}).encode() + b"\n"
    )
    assert (await async_read_event(reader)).data.get("text") == text
    writer.close()


@pytest.mark.parametrize(
    ("model", "asked", "language"),
    [("pt", "pt_BR", "pt-BR"), ("de", "en", "de"), ("de-AT", "de-../en", "de"), ("tlh", None, "en")],
)
def test_replies_are_in_the_language_of_the_model(model, asked, language):
    assert open_phrasebook(model, asked).language == language


async def test_outside_english_an_apology_is_home_assistant_s_own(host):
    host.language = "fr"
    reply = await host.hears(Result(id="", status="rejected", reason="negated"))
    assert reply.data["text"] == get_intents("fr")["responses"]["errors"]["no_intent"]


@pytest.mark.parametrize("language", ["en", *get_languages()[::16]])
def test_each_of_home_assistant_s_sentences_is_complete_and_has_a_reply_that_parses(language):
    phrasebook, replies = open_phrasebook(language, None), set()
    for intent, content in get_intents(language)["intents"].items():
        for block in content["data"]:
            [combination] = [
                c for c in combinations(intent) if c.name == block["metadata"]["slot_combination"]
            ]
            slots = dict.fromkeys(combination.slots, 1) | block.get("slots", {})
            assert not missing_slots(intent, slots, whole_house=True)
            replies.add(phrasebook.reply(intent, slots, understood(intent, "x" * 300), templates=True))
    for reply in filter(None, replies):
        JINJA.parse(reply)
    assert any(replies)
