import pytest

from slu_stream.home.reader import HomeReader
from slu_stream.pipeline import Interpreter, add_answer
from slu_stream.results import Answer
from tests.home.house import build_home, request

WARMER = {"name": "Bottle warmer", "area": "Kitchen", "state": "off"}


@pytest.fixture(scope="module")
def interpreter():
    interpreter = Interpreter(device="cpu")
    interpreter.home = HomeReader(build_home(switch__warmer=WARMER))
    return interpreter


def read(interpreter, text, **fields):
    [result] = interpreter.interpret([asked := request(text, "Lounge", **fields)])
    return result, interpreter.needs_answer(asked, result)


@pytest.mark.parametrize(
    "text",
    [
        "which room is the warmest",
        "can you tell me which light is the brightest",
        "which is cooler the study or the hall",
        "is the study warmer than the hall",
        "is it over twenty degrees in the study",
        "what's the average temperature upstairs",
        "which rooms have lights on",
        "how many rooms are there upstairs",
        "where is the thermostat",
        "is the thermostat upstairs",
        "is the study upstairs or downstairs",
        "which rooms have no lights on",
        "how long has the tv backlight been on",
    ],
)
def test_a_question_beyond_the_reader_goes_to_the_graphs_and_does_nothing(interpreter, text):
    result, needs_answer = read(interpreter, text)
    assert needs_answer
    assert not result.answer
    assert not result.expects_reply
    assert not (result.intent or "").startswith("Hass")


@pytest.mark.parametrize(
    "text",
    [
        "set the lights to the brightest",
        "make it warmer than 20 in the hall",
        "set a timer for the rest of the hour",
        "is it possible to turn the lights up to the highest setting",
        "which lights are on and turn off the tv backlight",
        "how about making the lights brighter",
        "what's on the shopping list",
        "is the bottle warmer on or off",
        "is the guest bedroom light on",
        "which lights are on upstairs",
        "how much longer on the dryer",
        "what's the temperature in the study",
    ],
)
def test_the_reader_keeps_commands_and_what_it_can_answer(interpreter, text):
    assert not read(interpreter, text)[1]


def test_the_reader_heeds_a_plain_denial(interpreter):
    result, _ = read(interpreter, "which lights in the kitchen are not on")
    assert result.answer.values == ["Ceiling light", "Worktop strip"]


def test_a_refusal_stands_unless_a_graph_answers(interpreter):
    asked = request("is the sauna on")
    [result] = interpreter.interpret([asked])
    assert interpreter.needs_answer(asked, result)
    add_answer(result, asked, Answer("unknown", [], "Sorry.", None), "")
    assert (result.status, result.reason, result.answer) == ("rejected", "unknown device", None)
    add_answer(result, asked, Answer("answered", [True], "Yes.", None, 0.9), "")
    assert (result.status, result.intent, result.reason, result.speech) == ("ok", "question", None, None)


def test_a_request_that_allows_no_question_is_refused(interpreter):
    result, needs_answer = read(interpreter, "which rooms have lights on", intents=["HassGetState"])
    assert (result.status, result.reason, needs_answer) == ("rejected", "off topic", False)
