import re
from pathlib import Path

import pytest

from slu_stream.home.planning import plan
from slu_stream.home.reader import HomeReader
from slu_stream.messages import encode
from slu_stream.pipeline import Interpreter
from tests.home.house import HOUSE, build_home, request, talk, targets


@pytest.fixture(scope="module")
def reader():
    return HomeReader(build_home())


def slots(result):
    return {slot.name: slot.value for slot in result.slots}


@pytest.mark.parametrize("case", HOUSE.cases, ids=lambda case: " ".join(case.turns))
def test_each_case_reaches_its_devices_and_no_other(reader, case):
    """tests/home_assistant/test_resolution.py checks the same cases by what the devices then do."""
    result, [expected] = talk(reader, *case.turns, room=case.room), case.outcomes
    if case.answer:
        assert re.search(case.answer, result.answer.speech)
    elif not expected:
        assert (result.status, result.commands) == ("rejected", None)
    elif "timer" in expected:
        assert slots(result) == {"hours": 1, "minutes": 30}
    elif not slots(result).get("any_list"):
        assert targets(result, reader.home) == set(expected)
        assert result.commands[0].delay == case.after
    else:
        assert result.intent == "HassListCompleteItem"


def test_a_question_back_names_the_choices(reader):
    result = talk(reader, "turn off the ceiling light", room="Study")
    assert (result.reason, result.expects_reply) == ("ambiguous", True)
    assert result.speech == "Which one: the Ceiling light in the Kitchen or the Ceiling light in the Lounge?"


def test_a_new_command_ends_a_question_back(reader):
    result = talk(reader, "turn off the ceiling light", "turn on the kettle", room="Study")
    assert targets(result, reader.home) == {"switch.kettle"}


def test_a_yes_does_not_choose_among_doors(reader):
    assert talk(reader, "open the door", "yes", room="Study").status == "rejected"


def test_a_vacuum_that_cannot_clean_by_area_is_only_offered(reader):
    assert talk(reader, "vacuum the kitchen").speech == "Do you want me to start the Dusty?"


def test_it_after_a_timer_is_the_timer(reader):
    result = talk(reader, "set a pasta timer for nine minutes", "pause it", room="Study")
    assert (result.intent, slots(result)) == ("HassPauseTimer", {"name": "pasta"})


def test_the_lights_are_no_buttons_or_settings(reader):
    result = talk(reader, "turn on all the lights")
    assert {each for each in targets(result, reader.home) if not each.startswith("light.")} == {"switch.desk"}


def test_a_yes_by_itself_does_nothing(reader):
    assert talk(reader, "turn on the kettle", "yes").status == "rejected"


@pytest.mark.parametrize("entity", list(HOUSE.plan["entities"].values()), ids=lambda each: each["name"])
def test_stop_never_starts_or_opens_anything(reader, entity):
    result = talk(reader, f"stop the {entity['name']}", room=entity.get("area"))
    halting = {"HassTurnOff", "HassStopMoving", "HassMediaPause", "HassVacuumReturnToBase"}
    assert {command.intent for command in result.commands or ()} <= halting
    assert not any(each.startswith("lock.") for each in targets(result, reader.home))


def test_a_likely_alternative_that_the_home_has_outweighs_a_guess_that_it_lacks(reader):
    result = talk(reader, [["turn on the meadow", -0.6], ["turn on the kettle", -0.8]])
    assert (result.text, targets(result, reader.home)) == ("turn on the kettle", {"switch.kettle"})


def test_alternatives_that_mean_the_same_add_up(reader):
    heard = [
        ["turn off the kettle", -1.0],
        *([f"{verb} on the kettle", -1.1] for verb in ("turn", "put", "switch")),
    ]
    assert talk(reader, heard).intent == "HassTurnOn"


@pytest.mark.parametrize("other", ["turn off the kettle", "don't turn on the kettle"])
def test_a_toss_up_is_not_acted_on(reader, other):
    assert talk(reader, [["turn on the kettle", -0.69], [other, -0.7]]).status == "rejected"


def test_a_door_needs_more_evidence_than_a_lamp(reader):
    lamp = talk(reader, [["turn on the festoon", -0.3], ["turn off the festoon", -1.4]])
    heard = [["unlock the front door", -0.3], ["lock the front door", -1.4]]
    assert lamp.status == "ok"
    assert talk(reader, heard).speech == "Do you want me to unlock the Front door?"
    assert talk(reader, heard, "yes").intent == "HassTurnOff"
    assert talk(reader, heard, "no").status == "rejected"


def test_a_name_that_sounds_alike_opens_no_door_unasked(reader):
    result = talk(reader, [["open the garish door", -0.5], ["open the garish store", -1.0]])
    assert result.status == "rejected"


def test_answers_and_changes_follow_the_live_state():
    reader = HomeReader(build_home())
    light = reader.home.entities["light.lounge"]
    reader.home.set_state(light.id, "on", light.attributes | {"brightness": 51})
    assert slots(talk(reader, "brighten the ceiling light by 10 percent", room="Lounge"))["brightness"] == 30
    reader.home.set_state("switch.kettle", "on", {})
    assert talk(reader, "is the kettle on").answer.values == [True]


def test_nothing_is_answered_while_no_state_is_known():
    reader = HomeReader(build_home())
    for entity in reader.home.entities.values():
        reader.home.set_state(entity.id, "unknown", entity.attributes)
    assert talk(reader, "are any lights on").answer is None
    assert talk(reader, "pause the shelf speaker").intent == "HassMediaPause"


def test_a_remembered_device_that_is_no_longer_exposed_is_not_acted_on(reader):
    hidden = HomeReader(build_home(switch__kettle={"exposed": False}))
    for first, second in [("turn on the kettle", "turn it off"), ("turn on the settle plug", "yes")]:
        result = hidden.read(request(second, memory=talk(reader, first).memory))
        assert result.status == "rejected"
        assert "kettle" not in result.speech.lower()


def test_a_name_stays_text():
    reader = HomeReader(build_home(switch__odd={"name": "Pump {} {0} {{ 7 * 7 }}", "state": "off"}))
    assert talk(reader, "turn on the pump").speech == "Turned on the Pump {} {0} {{ 7 * 7 }}."


@pytest.mark.parametrize(
    ("text", "fields", "reason"),
    [
        ("turn on the kettle and the coffee maker", {"supports": None}, "more than one command"),
        ("turn on the kettle in ten minutes", {"supports": ["commands"]}, "delay"),
        ("turn on the kettle", {"intents": ["HassTurnOff"]}, "not an allowed intent"),
        ("", {}, "nothing was said"),
        ("turn on the kettle " * 500, {}, "off topic"),
    ],
    ids=["commands", "delay", "intents", "empty", "long"],
)
def test_a_host_gets_only_what_it_asked_for(reader, text, fields, reason):
    assert reader.read(request(text, **fields)).reason == reason


def test_previous_stands_in_for_memory(reader):
    previous = {"intent": "HassTurnOn", "slots": [{"name": "name", "value": "switch.kettle"}]}
    result = reader.read(request("turn it off", previous=previous, memory=None))
    assert (result.intent, slots(result)) == ("HassTurnOff", {"name": "switch.kettle", "domain": "switch"})
    assert not {"speech", "memory", "expects_reply"} & set(
        re.findall(r'"(\w+)":', encode(result, "json").decode())
    )


@pytest.mark.parametrize(
    "memory", [{"clauses": 3}, {"about": -5, "asked": "x"}, {"clauses": [{"action": "fly"}]}]
)
def test_a_memory_that_no_result_gave_is_a_bad_request(reader, memory):
    assert reader.read(request("yes", memory=memory)).error.code == "bad_request"


def test_the_starter_keeps_only_the_questions_for_the_graph(reader):
    interpreter = Interpreter(device="cpu")
    alone = interpreter.model_id
    interpreter.home = reader
    requests = [
        request(text) for text in ("what is the capital of peru", "turn on the kettle", "tell me a joke")
    ]
    question, command, chatter = interpreter.interpret(requests)
    assert interpreter.needs_answer(requests[0], question)
    assert (command.intent, chatter.reason) == ("HassTurnOn", "off topic")
    assert alone != command.model == interpreter.model_id
    assert command.intent in interpreter.intents
    assert "Kettle plug" in interpreter.vocabulary.phrases
    assert "Server rack" not in interpreter.vocabulary.phrases


def test_the_list_of_intents_is_complete():
    sources = Path(plan.__file__).parent.glob("*.py")
    named = {name for file in sources for name in re.findall(r'"(Hass\w+|ListItems)"', file.read_text())}
    assert named == plan.INTENTS


def test_a_lattice_whose_best_path_has_almost_no_share_is_read(reader):
    arcs = [[at, at + 1, word, 0] for at in range(90) for word in map(str, range(200))]
    assert reader.read(request("", text=None, lattice={"arcs": arcs})).status == "rejected"
