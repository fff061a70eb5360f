"""Typed sentences go through a real Home Assistant to a real worker with the starter model, and back."""

import asyncio
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from rigs.rig import ROOT, WorkerProcess, free_port
from slu_stream.intent.data.home_assistant import home_assistant_documents
from slu_wyoming.plugin import Settings

pytestmark = pytest.mark.slow

KITCHEN_LIT = {"light.worktop_light": "on", "light.pantry_light": "on"}


@pytest.fixture(scope="module", autouse=True)
def assistant(home_assistant, tmp_path_factory):
    port = free_port()
    with WorkerProcess(
        tmp_path_factory.mktemp("worker"),
        embedded_broker=f"127.0.0.1:{free_port()}",
        plugins="wyoming",
        plugin_wyoming_port=port,
        plugin_wyoming_rooms=",".join(f"{device}={area}" for device, area in home_assistant.rooms.items()),
    ) as worker:
        asyncio.run(worker.ready())
        yield home_assistant.add_wyoming(port)


@pytest.mark.parametrize(
    ("text", "room", "changes"),
    [
        ("Turn on the kitchen lights.", "Bedroom", KITCHEN_LIT),
        ("turn off the living room lights", None, {"light.reading_lamp": "off"}),
        ("turn on the lights", "Bedroom", {"light.bedside_lamp": "on"}),
        ("turn on the lights", "Kitchen", KITCHEN_LIT),
        ("turn on the lights in the hallway", "Kitchen", {"light.stair_light": "on"}),
        ("turn off all the lights", "Kitchen", {"light.reading_lamp": "off"}),
    ],
)
def test_a_command_changes_its_devices_and_no_other(home, assistant, text, room, changes):
    turn = home.say(text, room=room)
    assert turn.events["intent-start"]["data"]["engine"] == assistant.conversation
    assert (turn.type, home.changes()) == ("action_done", changes)
    assert turn.speech.startswith("Turned")


def test_a_brightness_arrives(home):
    home.say("set the living room lights to forty percent")
    assert home.changes() == {"light.reading_lamp": "on"}
    assert home.attributes("light.reading_lamp")["brightness"] == 0.4 * 255


def test_a_timer_runs_on_the_satellite(home):
    assert home.say("set a timer for nine minutes", room="Kitchen").speech == "Timer set for 9 minutes"
    assert "left" in home.say("how much time is left on the timer", room="Kitchen").speech


def test_two_satellites_may_speak_at_once(home):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda room: home.say("turn on the lights", room=room), ["Kitchen", "Bedroom"]))
    assert home.changes() == KITCHEN_LIT | {"light.bedside_lamp": "on"}


def test_a_question_is_answered(home):
    assert "Lisbon" in home.say("what is the capital of portugal", room="Kitchen").speech
    assert home.changes() == {}


@pytest.mark.parametrize(
    ("text", "room", "speech"),
    [
        ("don't turn on the kitchen lights", "Kitchen", "haven't changed anything"),
        ("turn on the lights", None, "which room"),
    ],
)
def test_a_refusal_changes_nothing(home, text, room, speech):
    turn = home.say(text, room=room)
    assert (turn.type, turn.error, home.changes()) == ("error", "no_intent_match", {})
    assert speech in turn.speech


@pytest.fixture
def printed(home):
    """What the guide's templates print."""
    guide = (ROOT / "docs" / "home-assistant.md").read_text()
    return [home.render(template) for template in re.findall(r"```jinja\n(.*?)```", guide, re.DOTALL)]


def test_the_guide_s_first_template_prints_a_home_file(printed, tmp_path):
    (tmp_path / "home.yaml").write_text(printed[0], "utf-8")
    lists = home_assistant_documents(tmp_path / "home.yaml", None)[-1].get("lists").mapping()
    areas, floors, names = (
        {value.get("out").text() for value in lists[name].items()} for name in ("area", "floor", "name")
    )
    assert areas >= {"Kitchen", "Living room", "Hallway", "Bedroom"}
    assert floors == {"Downstairs", "Upstairs"}
    assert names >= {"Reading lamp", "Kettle", "Ceiling fan", "Patio blind", "Side door"}
    assert "Kitchen satellite" not in names


def test_the_guide_s_second_template_prints_the_rooms(printed):
    assert Settings(**tomllib.loads(printed[1])["plugin"]["wyoming"]).rooms == {
        "assist_satellite.kitchen_satellite": "Kitchen",
        "assist_satellite.bedroom_satellite": "Bedroom",
    }
