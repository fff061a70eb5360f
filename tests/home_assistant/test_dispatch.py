"""What a real Home Assistant does and says for each kind of result. A script stands in for the worker."""

import asyncio

import pytest
import pytest_asyncio

from rigs.rig import until
from slu_stream import Result
from slu_wyoming.commands.delays import CANNOT_WAIT
from tests.home_assistant.rig import HomeAssistant
from tests.plugins.wyoming.home_assistant import linked, resolved, understood

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

OFF = {"state": "off"}
HOME = {
    "floors": {"Downstairs": ["Kitchen", "Lounge"], "Upstairs": ["Bedroom"]},
    "satellites": ["Kitchen", "Bedroom"],
    "entities": {
        "light.k": {"name": "Ceiling light", "area": "Kitchen", **OFF},
        "light.b": {"name": "Ceiling light", "area": "Bedroom", **OFF},
        "light.strip": {"name": "Strip", "area": "Kitchen", "can": ["dim", "color", "white"], **OFF},
        "light.twin_1": {"name": "Twin", "area": "Lounge", **OFF},
        "light.twin_2": {"name": "Twin", "area": "Lounge", **OFF},
        "switch.kettle": {"name": "Kettle", "area": "Kitchen", **OFF},
        "fan.fan": {"name": "Tower fan", "area": "Bedroom", **OFF},
        "cover.left": {"name": "Left blind", "area": "Lounge", "state": "closed", "device_class": "blind"},
        "cover.right": {"name": "Right blind", "area": "Lounge", "state": "closed", "device_class": "blind"},
        "lock.door": {"name": "Front door", "state": "unlocked"},
        "climate.hall": {"name": "Thermostat", "area": "Lounge", "state": "heat", "temperature": 19},
        "media_player.radio": {"name": "Radio", "area": "Kitchen", "state": "playing"},
        "vacuum.robot": {"name": "Robbie", "state": "docked"},
        "scene.film": {"name": "Film night"},
        "todo.jobs": {"name": "Jobs", "items": ["Wash the car", "Buy tomatoes", "Buy stamps"]},
    },
}
KETTLE_ON = ("HassTurnOn", {"name": "switch.kettle"})
TEN_MINUTES = ("HassStartTimer", {"minutes": 10})


@pytest.fixture(scope="module")
def home_assistant(installed, tmp_path_factory):
    with HomeAssistant(tmp_path_factory.mktemp("dispatch"), HOME) as home_assistant:
        yield home_assistant


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def host(home_assistant):
    async with linked(home_assistant, fallback="conversation.home_assistant") as host:
        await until(lambda: host.ready)
        await asyncio.to_thread(home_assistant.add_wyoming, host.settings.port)
        yield host


@pytest.fixture
def hears(home, host):
    async def hears(result, text="words", room="Kitchen", **more):
        host.result, host.intents = result, {}
        turn = await asyncio.to_thread(home.say, text, room=room, **more)
        assert "rror" not in turn.speech
        return turn

    return hears


async def test_several_commands_are_spoken_of_once(home, hears):
    lights = ("HassTurnOn", {"domain": "light", "floor": "upstairs"})
    turn = await hears(resolved("Both are on.", KETTLE_ON, lights))
    assert (turn.speech, home.changes()) == ("Both are on.", {"switch.kettle": "on", "light.b": "on"})


async def test_speech_is_never_a_template(hears):
    speech = "Added {{ 6 * 7 }} and {% if"
    assert (
        await hears(resolved(speech, ("HassListAddItem", {"name": "todo.jobs", "item": "x"})))
    ).speech == speech


async def test_home_assistant_s_own_reply_follows_ours(hears):
    turn = await hears(resolved("It is on.", KETTLE_ON, ("HassGetCurrentTime", {})))
    assert turn.speech.startswith("It is on.")
    assert turn.speech.endswith(("AM", "PM"))


async def test_a_question_back_reopens_the_microphone(hears, host):
    asked = Result(id="", status="rejected", speech="Which one?", memory={"m": 1}, expects_reply=True)
    turn = await hears(asked)
    assert turn.speech == "Which one?"
    assert turn.events["intent-end"]["data"]["intent_output"]["continue_conversation"]
    await hears(resolved("On.", KETTLE_ON), conversation_id=turn.conversation_id)
    await hears(resolved("On.", KETTLE_ON), room="Bedroom")
    assert [(each["memory"], each["implied"]["area"]) for each in host.requests[-2:]] == [
        ({"m": 1}, "Kitchen"),
        ({}, "Bedroom"),
    ]


async def test_timers_from_start_to_end(home, hears):
    for intent, slots, speech in [
        ("HassCancelTimer", {}, "There is no timer."),
        ("HassTimerStatus", {}, "No timers."),
        ("HassStartTimer", {"hours": 1, "minutes": 30}, "Timer set for 1 hour and 30 minutes"),
        ("HassStartTimer", {"minutes": 5, "name": "{{ eggs }}"}, "{{ eggs }}"),
        ("HassPauseTimer", {}, "more than one timer"),
        ("HassUnpauseTimer", {}, "There is no paused timer."),
        ("HassCancelTimer", {"name": "tea"}, "There is no such timer."),
        ("HassIncreaseTimer", {"minutes": 1, "start_minutes": 5}, "1 minute added"),
        ("HassTimerStatus", {"start_hours": 1, "start_minutes": 30}, "left"),
        ("HassCancelAllTimers", {}, "Canceled 2 timers."),
    ]:
        assert speech in (await hears(resolved(None, (intent, slots)))).speech
    assert home.record()["timers"] == []


async def test_a_timer_that_fails_does_not_stop_the_rest(home, hears):
    turn = await hears(resolved("It is on.", KETTLE_ON, TEN_MINUTES), room=None)
    assert turn.speech == "Sorry, timers only work on a voice satellite. I've done the rest."
    assert home.changes() == {"switch.kettle": "on"}


@pytest.mark.parametrize(
    ("intent", "item", "speech"),
    [
        ("ListItems", "", "There are 3 items on the Jobs list: Wash the car, Buy tomatoes and Buy stamps."),
        ("HassListCompleteItem", "tomato", "Done."),
        ("HassListRemoveItem", "wash car", "Done."),
        ("HassListRemoveItem", "bread", "I can't find bread on the Jobs list."),
        ("HassListRemoveItem", "buy", "Please say that again, with Buy tomatoes or Buy stamps."),
    ],
)
async def test_lists(home, hears, intent, item, speech):
    turn = await hears(resolved("Done." if item else None, (intent, {"name": "todo.jobs", "item": item})))
    assert (turn.speech, bool(home.changes())) == (speech, speech == "Done.")


@pytest.mark.parametrize(
    ("intent", "slots", "changed"),
    [
        (
            "HassMediaSearchAndPlay",
            {"name": "media_player.radio", "search_query": "jazz"},
            "media_player.radio",
        ),
        ("HassVacuumCleanArea", {"name": "vacuum.robot", "area": "lounge"}, "vacuum.robot"),
        ("HassBroadcast", {"message": "dinner"}, "assist_satellite.bedroom_satellite"),
    ],
)
async def test_a_checked_command_goes_through(home, hears, intent, slots, changed):
    assert (await hears(resolved("Done.", (intent, slots)))).speech == "Done."
    assert home.changes().keys() == {changed}


async def test_a_room_that_is_not_on_the_vacuum_s_map(home, hears, host):
    home.call("config/area_registry/create", name="Loft")
    await until(lambda: len(host.home["areas"]) == 4)
    turn = await hears(resolved("Done.", ("HassVacuumCleanArea", {"name": "vacuum.robot", "area": "loft"})))
    assert turn.speech == "Sorry, Loft is not on the map of Robbie."


@pytest.mark.parametrize(
    ("intent", "slots", "changed", "timers"),
    [
        ("HassTurnOn", {"name": "light.b"}, "light.b", 1),  # its name is that of the kitchen's too
        ("HassTurnOn", {"domain": "light", "area": "kitchen"}, "light.k light.strip", 1),
        ("HassTurnOn", {"domain": "light", "floor": "upstairs"}, "light.b", 1),
        ("HassTurnOn", {"domain": "cover", "area": "lounge"}, "cover.left cover.right", 2),
        ("HassTurnOn", {"name": "lock.door"}, "lock.door", 1),
        ("HassTurnOn", {"name": "scene.film"}, "scene.film", 1),
        ("HassTurnOff", {"name": "climate.hall"}, "climate.hall", 1),
        ("HassTurnOff", {"domain": "light"}, "", 1),
        ("HassLightSet", {"name": "light.strip", "brightness": 30, "color": "red"}, "light.strip", 2),
        ("HassLightSet", {"name": "light.strip", "temperature": 2700}, "light.strip", 1),
        ("HassLightSet", {"name": "light.b", "brightness": 30}, "light.b", 1),
        ("HassLightSet", {"domain": "light", "area": "kitchen", "brightness": 30}, "light.k light.strip", 1),
        ("HassSetPosition", {"name": "cover.left", "position": 40}, "cover.left", 1),
        ("HassClimateSetTemperature", {"name": "climate.hall", "temperature": 20.5}, "climate.hall", 1),
        ("HassFanSetSpeed", {"name": "fan.fan", "percentage": 50}, "fan.fan", 1),
        ("HassMediaPause", {"name": "media_player.radio"}, "media_player.radio", 1),
        ("HassVacuumStart", {"name": "vacuum.robot"}, "vacuum.robot", 1),
        ("HassVacuumReturnToBase", {"name": "vacuum.robot"}, "", 1),
        ("HassVacuumCleanArea", {"name": "vacuum.robot", "area": "lounge"}, "vacuum.robot", 1),
    ],
)
async def test_a_delayed_command_reaches_just_its_devices(home, hears, intent, slots, changed, timers):
    turn = await hears(resolved("Later.", (intent, slots, 5400)))
    assert (turn.speech, home.changes()) == ("Later.", {})
    assert [timer["seconds"] for timer in home.record()["timers"]] == [5400] * timers
    home.run_delayed()
    assert sorted(home.changes()) == changed.split()


async def test_nothing_is_done_if_a_delayed_command_cannot_be_worded(home, hears):
    turn = await hears(resolved("Later.", KETTLE_ON, ("HassTurnOn", {"name": "light.twin_1"}, 60)))
    assert (turn.speech, home.record()) == (CANNOT_WAIT, {"changed": {}, "timers": []})


@pytest.mark.parametrize(
    ("reason", "text", "speech"),
    [
        ("off topic", "turn on the kettle", "Turned on the switch"),
        ("off topic", "blorp the florp", "Ours."),  # its errors are not spoken
        ("negated", "turn on the kettle", "Ours."),
    ],
)
async def test_the_fallback_agent(home, hears, reason, text, speech):
    turn = await hears(Result(id="", status="rejected", reason=reason, speech="Ours."), text)
    assert (turn.speech, bool(home.changes())) == (speech, speech != "Ours.")


async def test_a_trained_model_s_shared_name_goes_by_room(home, host):
    host.intents = {"HassTurnOn": {"name": ["name"]}, "HassGetState": {"name": ["name"]}}
    for intent, speech in [("HassTurnOn", "Turned on the light"), ("HassGetState", "Ceiling light is on")]:
        host.result = understood(intent, name="Ceiling light")
        assert (await asyncio.to_thread(home.say, "words", room="Bedroom")).speech == speech
    assert home.changes() == {"light.b": "on"}


async def test_a_fallback_that_is_ourselves_is_asked_once(home, caplog):
    async with linked(home, fallback="conversation.slu_stream_2") as host:
        await until(lambda: host.ready)
        assistant = await asyncio.to_thread(home.add_wyoming, host.settings.port)
        assert assistant.conversation == host.settings.fallback
        host.result = Result(id="", status="rejected", reason="off topic", speech="Ours.")
        assert (await asyncio.to_thread(home.say, "words")).speech == "Ours."
    assert len(host.requests) == 1
    assert "leads back to this worker" in caplog.text
