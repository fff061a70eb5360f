"""Memory between turns, the fallback agent, and commands that are checked first."""

import pytest

from rigs.rig import until
from slu_stream import Answer, Result
from slu_wyoming import conversations
from slu_wyoming.commands.lists import nearest
from slu_wyoming.conversations import Conversations, Turn
from slu_wyoming.fallback import is_for_fallback
from tests.plugins.wyoming.api import Refusal
from tests.plugins.wyoming.home_assistant import command, linked, resolved, understood


@pytest.fixture
async def host(api):
    async with linked(api, fallback="conversation.llm") as host:
        await until(lambda: host.ready)
        yield host


def rejected(reason):
    return Result(id="", status="rejected", reason=reason, speech="Ours.")


def test_a_question_expires_before_a_topic(monkeypatch):
    kept, now = Conversations(), conversations.time.monotonic()
    kept.keep("asked", Turn({"a": 1}, expects_reply=True))
    kept.keep("done", Turn({"a": 2}))
    for age, memories in [(30, [{"a": 1}, {"a": 2}]), (90, [None, {"a": 2}]), (200, [None, None])]:
        monkeypatch.setattr(conversations.time, "monotonic", lambda age=age: now + age)
        assert [kept.recall(key).memory for key in ("asked", "done")] == memories


def test_the_oldest_conversation_makes_room():
    kept = Conversations()
    for key in [None, *range(conversations.MAX_CONVERSATIONS + 1)]:
        kept.keep(key, Turn({}))
    assert [kept.recall(key).memory for key in (None, 0, 1)] == [None, None, {}]


async def test_without_a_conversation_id_memory_goes_by_satellite(host):
    result = resolved("On.", ("HassTurnOn", {"name": "light.lamp"}))
    result.memory = {"it": 1}
    for satellite in "aab":
        await host.hears(result, conversation_id=None, satellite_id=satellite)
    assert [request["memory"] for request in host.requests] == [{}, {"it": 1}, {}]


@pytest.mark.parametrize(
    ("result", "at_first", "as_a_reply"),
    [
        *[(rejected(reason), True, True) for reason in ("off topic", "low confidence", "unknown word")],
        *[(rejected(reason), False, False) for reason in ("negated", "unsafe", "reported speech")],
        *[(rejected(reason), False, False) for reason in ("time", "unknown device", "unconfirmed")],
        (Result(id="", status="ok", intent="question", answer=Answer("unknown", [], "", None)), True, True),
        (
            Result(id="", status="ok", intent="HassGetState", answer=Answer("unknown", [], "", None)),
            False,
            False,
        ),
        (understood("HassNevermind"), False, True),
        (understood("HassTurnOn"), False, False),
    ],
)
def test_what_goes_to_the_fallback(result, at_first, as_a_reply):
    assert [is_for_fallback(result, was_asked=each) for each in (False, True)] == [at_first, as_a_reply]


async def test_the_fallback_keeps_its_conversation_and_may_ask_back(api, host):
    response = {"response_type": "action_done", "speech": {"plain": {"speech": "When?"}}}
    api.replies["conversation/process"] = {
        "response": response,
        "conversation_id": "its",
        "continue_conversation": True,
    }
    reply = await host.hears(rejected("off topic"), device_id="d1")
    assert (reply.type, reply.data["text"], reply.data["continue_conversation"]) == ("handled", "When?", True)
    api.replies["conversation/process"] = Refusal("invalid_format")
    assert (await host.hears(rejected("low confidence"))).data["text"] == "Ours."
    first, second = (call for call in api.calls if call["type"] == "conversation/process")
    assert (first["agent_id"], first["device_id"], second["conversation_id"]) == (
        "conversation.llm",
        "d1",
        "its",
    )


@pytest.mark.parametrize(
    ("found", "speech"),
    [({"result": []}, "couldn't find jazz"), (Refusal("unknown_error"), "couldn't search")],
)
async def test_a_search_without_results_is_not_sent(api, host, found, speech):
    api.replies["media_player/search_media"] = found
    play = ("HassMediaSearchAndPlay", {"name": "media_player.radio", "search_query": "jazz"})
    reply = await host.hears(resolved("Playing.", play))
    assert (reply.type, speech in reply.data["text"]) == ("not-handled", True)


async def test_a_broadcast_needs_another_satellite(host):
    reply = await host.hears(resolved("Sent.", ("HassBroadcast", {"message": "hi"})), device_id="d2")
    assert "no other satellite" in reply.data["text"]


async def test_a_timer_with_a_command_is_never_run_with_the_token(api, host):
    slots = {"seconds": 1, "conversation_command": "unlock the door"}
    api.replies["conversation/agent/homeassistant/debug"] = {"results": [None]}
    assert (await host.hears(resolved(None, ("HassStartTimer", slots)))).type == "not-handled"
    api.replies["conversation/agent/homeassistant/debug"] = {"results": [{"match": True}]}
    assert command(await host.hears(resolved(None, ("HassStartTimer", slots)))) == ("HassStartTimer", slots)


async def test_a_long_list_is_cut_short(api, host):
    items = [{"summary": f"job {number}", "status": "needs_action"} for number in range(25)]
    api.replies["todo/item/list"] = {"items": [*items, {"summary": "old", "status": "completed"}]}
    speech = (await host.hears(resolved(None, ("ListItems", {"name": "todo.jobs"})))).data["text"]
    assert speech.startswith("There are 25 items on the Jobs list: job 0, ")
    assert speech.endswith("job 19 and 5 more.")


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("milk", ["Milk"]),
        ("the berry", ["Berries"]),
        ("yogurt", ["Yoghurt"]),
        ("tooth paste", ["Toothpaste"]),
        ("oat", ["Oat milk", "Oat cakes"]),
        ("pears", []),
        ("almond milk", []),
        ("the", []),
    ],
)
def test_items_are_matched_loosely(said, found):
    assert (
        nearest(said, ["Milk", "Oat milk", "Oat cakes", "Berries", "Yoghurt", "Toothpaste", "Beans"]) == found
    )
