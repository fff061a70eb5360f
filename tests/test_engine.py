"""The public API, with the starter."""

import json
import subprocess
import sys

import numpy as np
import pytest

import slu_stream
from slu_stream import Engine, InputError, starter
from slu_stream.files import read_rows
from slu_stream.lattice import best_paths
from slu_stream.lattice.wire import WireLattice
from slu_stream.messages import encode


@pytest.fixture(scope="module")
def engine():
    return Engine()


def slots(result):
    return {slot.name: slot.value for slot in result.slots}


def test_the_public_names():
    assert slu_stream.__all__ == [
        "Alternative",
        "Answer",
        "BusError",
        "Client",
        "Command",
        "Engine",
        "Failure",
        "Host",
        "InputError",
        "Result",
        "Slot",
        "Vocabulary",
    ]
    assert all(getattr(slu_stream, name).__name__ == name for name in slu_stream.__all__)


@pytest.mark.parametrize(
    ("text", "intent", "values"),
    [
        ("Turn on the kitchen light.", "lights_on", {"room": "kitchen"}),
        ("switch the bed room lights off", "lights_off", {"room": "bedroom"}),
        ("set a timer for an hour and a half", "start_timer", {"duration": 5400}),
        ("Set the volume to 40%", "set_volume", {"volume": 40}),
        ("is it raining", "get_weather", {}),
        ("make the lights a bit brighter", "change_brightness", {"direction": "up"}),
        ("add goat cheese to my shopping list", "add_to_list", {"item": "goat cheese", "list": "shopping"}),
    ],
)
def test_commands(engine, text, intent, values):
    result = engine.understand({"id": "a", "text": text, "context": {"k": 1}})
    assert (result.id, result.context, result.status, result.intent) == ("a", {"k": 1}, "ok", intent)
    assert slots(result) == values
    assert (result.alternatives[0].intent, result.alternatives[0].confidence) == (intent, result.confidence)
    assert result.answer is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "nothing was said"),
        ("i like trains", "off topic"),
        ("do not turn on the kitchen light", "negated"),
        ("please don't switch the lights off", "negated"),
        ("turn on the lights and set a timer for five minutes", "more than one command"),
        ("turn off the kitchen and the bedroom lights", "more than one command"),
        ("set a timer for an hour and a half and turn off the lights", "more than one command"),
        ("turn off the lights and set a timer", "more than one command"),
        ("turn off all the lights except the kitchen", "negated"),
        ("are the kitchen lights on", "off topic"),
        ("set a timer", "missing slot: duration"),
        ("turn off the lights in the sauna", "doubtful slot: room"),
        ("set the volume to four hundred", "doubtful slot: volume"),
    ],
)
def test_a_rejection_says_why(engine, text, reason):
    result = engine.understand({"text": text})
    assert (result.status, result.intent, result.reason) == ("rejected", None, reason)
    assert result.alternatives


def test_a_question_is_answered_unless_it_is_partial(engine):
    question = {"text": "what is the capital of france"}
    final, partial = engine.understand_all([question, question | {"final": False}])
    assert (final.status, final.answer.status, final.answer.values) == ("ok", "answered", ["Paris"])
    assert [json.loads(encode(each, "json")).get("final") for each in (final, partial)] == [None, False]
    assert (partial.intent, partial.answer) == ("question", None)


def test_a_slot_value_that_lost_the_top_guess_wins(engine):
    nbest = [["turn off the chicken lights", -0.3], ["turn off the kitchen lights", -1.5]]
    result = engine.understand({"nbest": nbest})
    assert (result.intent, slots(result), result.text) == ("lights_off", {"room": "kitchen"}, nbest[1][0])


def test_a_real_lattice_is_understood_where_its_top_guess_is_not(engine):
    def is_rescued(row):
        guess = best_paths(WireLattice(**row["lattice"]).build(), 1)[0].text
        said, whole, alone = engine.understand_all([{"text": row["context"]["said"]}, row, {"text": guess}])
        assert (whole.status, whole.intent) == ("ok", said.intent)
        return alone.alternatives[0].intent != said.intent

    assert sum(is_rescued(row) for _, row in read_rows(starter.LATTICES, dict))


def test_intents_narrow_the_choice_and_leave_rejection_possible(engine):
    torn = {"nbest": [["turn the lights on", -0.5], ["turn the lights off", -1.0]]}
    for intent in ("lights_on", "lights_off"):
        result = engine.understand(torn | {"intents": [intent, "no_such_intent"]})
        assert (result.intent, [each.intent for each in result.alternatives]) == (intent, [intent])
    for allowed in (["lights_on"], ["no_such_intent"]):
        assert (
            engine.understand({"text": "what time is it", "intents": allowed}).reason
            == "not an allowed intent"
        )
    assert engine.understand({"text": "what time is it", "intents": []}).status == "ok"


def test_the_threshold_is_a_setting():
    assert Engine(threshold=1.0).understand({"text": "lights on"}).reason == "low confidence"


def test_a_bad_request_spares_its_batch(engine):
    results = engine.understand_all([{"text": "lights on"}, b"{", {"id": "x"}, {"text": "lights off"}])
    assert [result.intent or result.error.code for result in results] == [
        "lights_on",
        "bad_request",
        "bad_request",
        "lights_off",
    ]
    assert len({result.model for result in results}) == 1


def test_python_callers_may_pass_numpy_values_and_are_told_of_others(engine):
    requests = [{"nbest": [("lights on", np.float32(-1))]}, {"text": object()}, "lights on"]
    results = engine.understand_all(requests)
    assert [each.intent or each.error.code for each in results] == ["lights_on", "bad_request", "bad_request"]


def test_one_glob_is_not_read_letter_by_letter():
    assert Engine(question_intents="qa_*").understand({"text": "lights on"}).answer is None


def test_a_value_list_is_edited_without_retraining(engine, tmp_path):
    values = tmp_path / "values.yaml"
    values.write_text(
        "lists:\n  room: [sauna, {in: wine cellar, out: cellar}]\nrequired:\n  lights_off: [room]\n"
    )
    edited = Engine(values=values)
    texts = [
        "turn off the lights in the sauna",
        "turn on the wine cellar light",
        "turn on the kitchen light",
        "lights off",
    ]
    results = edited.understand_all([{"text": text} for text in texts])
    assert [result.reason or slots(result)["room"] for result in results] == [
        "sauna",
        "cellar",
        "doubtful slot: room",
        "missing slot: room",
    ]
    assert results[0].model != engine.understand({"text": "hi"}).model


def test_a_misspelt_list_is_refused(tmp_path):
    (tmp_path / "values.yaml").write_text("lists:\n  rooms:\n    values: [sauna]\n")
    with pytest.raises(InputError, match=r"values\.yaml: the model has no list 'rooms'; it has: .*room"):
        Engine(values=tmp_path / "values.yaml")


def test_serving_on_a_cpu_imports_no_torch():
    program = "import sys, slu_stream; slu_stream.Engine(device='cpu'); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
