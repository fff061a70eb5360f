"""Conversations with a real worker that has only an address and a token, through a real Home Assistant."""

import asyncio

import pytest

from rigs.rig import free_port, until
from tests.home_assistant.rig import HOUSE, HomeAssistant
from tests.home_assistant.test_sync import TINY, linked_worker, note

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def home_assistant(installed, tmp_path_factory):
    """The fallback agent is the built-in one, which knows a sentence that we do not."""
    folder = tmp_path_factory.mktemp("conversation")
    (sentences := folder / "custom_sentences" / "en").mkdir(parents=True)
    (sentences / "joke.yaml").write_text(
        "{language: en, intents: {HassRespond: {data: [{sentences: [tell me a joke], response: joke}]}},"
        " responses: {intents: {HassRespond: {joke: Knock knock.}}}}"
    )
    with HomeAssistant(folder, HOUSE) as home_assistant:
        home_assistant.add_device("todo.shopping", name="Shopping list", items=["Tomatoes", "Milk"])
        home_assistant.add_device("cover.left", name="Left curtain", area="Bedroom", device_class="curtain")
        for room in ("Hallway", "Living room"):
            home_assistant.add_device(
                f"switch.heater_{room[0].lower()}", name="Heater", area=room, state="off"
            )
        yield home_assistant


@pytest.fixture(scope="module", autouse=True)
def assistant(home_assistant, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("worker"), free_port()
    with linked_worker(folder, home_assistant, port, fallback="conversation.home_assistant") as worker:
        asyncio.run(worker.ready())
        yield home_assistant.add_wyoming(port)


def talk(home, *sentences, room="Kitchen"):
    """What is said back, in one conversation."""
    replies, conversation_id = [], None
    for sentence in sentences:
        turn = home.say(sentence, room=room, conversation_id=conversation_id)
        assert "error" not in turn.speech.lower()
        replies.append(turn.speech)
        conversation_id = turn.conversation_id
    return replies


def test_several_commands(home):
    talk(home, "turn on the kettle and open the patio blind")
    assert home.changes() == {"switch.kettle": "on", "cover.patio_blind": "open"}


def test_a_question_and_then_it(home):
    assert "off" in talk(home, "is the kettle on", "turn it on")[0]
    assert home.changes() == {"switch.kettle": "on"}


def test_a_question_back_is_answered(home):
    turn = home.say("turn on the heater")
    assert turn.events["intent-end"]["data"]["intent_output"]["continue_conversation"]
    assert home.changes() == {}
    home.say("the one in the hallway", conversation_id=turn.conversation_id)
    assert home.changes() == {"switch.heater_h": "on"}


def test_a_delay(home):
    talk(home, "turn on the hallway heater in ten minutes")
    assert (home.changes(), [timer["seconds"] for timer in home.record()["timers"]]) == ({}, [600])
    home.run_delayed()
    assert home.changes() == {"switch.heater_h": "on"}


def test_timers(home):
    replies = talk(
        home, "cancel the timer", "set a timer for an hour and a half", "how long is left on the timer"
    )
    assert replies[:2] == ["There is no timer.", "Timer set for 1 hour and 30 minutes"]
    assert "left" in replies[2]
    assert "satellite" in talk(home, "set a timer for five minutes", room=None)[0]


def test_lists(home):
    replies = talk(
        home,
        "take bread off the shopping list",
        "take tomato off the shopping list",
        "add eggs to the shopping list",
        "what is on the shopping list",
    )
    assert "can't find bread" in replies[0]
    assert replies[3].endswith("Milk and Eggs.")


def test_the_clock_and_the_graph_still_answer(home):
    time, capital = talk(home, "what time is it", "what is the capital of portugal")
    assert time.endswith(("AM", "PM"))
    assert "Lisbon" in capital


def test_the_fallback_gets_chatter_but_no_refusal(home):
    assert talk(home, "tell me a joke", "don't open the patio blind")[0] == "Knock knock."
    assert home.changes() == {}


@pytest.mark.parametrize(
    "sentence",
    ["turn on the sauna", "dim the kettle", "pause the music", "pause the timer", "lock the kettle"],
)
def test_what_cannot_be_done_is_said_in_our_words(home, sentence):
    assert talk(home, sentence)[0]
    assert home.changes() == {}


@pytest.mark.timeout(900)
async def test_custom_sentences_are_learned_beside_the_rest(home, tmp_path):
    (tmp_path / "own.yaml").write_text(
        'intents: {HassTurnOn: {data: [{sentences: ["fire up [<the>] {name} at once"]},'
        " {sentences: [time for a brew], slots: {name: Kettle}}]}}"
    )
    port = free_port()
    with linked_worker(tmp_path, home, port, sentences=tmp_path / "own.yaml", train_options=TINY) as worker:
        await worker.ready()
        own = home.add_wyoming(port)
        await until(lambda: worker.status()["retrained"] or "cannot" in note(worker), 800)
        for sentence in ("time for a brew", "turn on the stair light"):
            home.say(sentence, assistant=own)
        assert home.changes() == {"switch.kettle": "on", "light.stair_light": "on"}, note(worker)
        assert "Lisbon" in home.say("what is the capital of portugal", assistant=own).speech
