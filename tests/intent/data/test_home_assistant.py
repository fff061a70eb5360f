import random
from pathlib import Path

import pytest
from hassil import Intents, TextSlotList, recognize_best
from home_assistant_intents import get_intents
from typer.testing import CliRunner

from slu_stream import Engine, InputError
from slu_stream.cli.main import app
from slu_stream.intent.data.home_assistant import home_assistant_documents
from slu_stream.intent.data.reading import read_corpus

HOME = Path(__file__).parents[2] / "formats" / "home-1.yaml"
HERE = {"area": "Kitchen"}


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """Its network has learned next to nothing, so the templates alone are tested."""
    model = tmp_path_factory.mktemp("home") / "home.model"
    arguments = ["train", "--home-assistant", HOME, "--samples", 1, "--epochs", 1, "--out", model]
    assert CliRunner().invoke(app, list(map(str, arguments))).exit_code == 0
    return Engine(model=model)


def action(engine, text, implied=HERE):
    result = engine.understand({"text": text, "implied": implied})
    return result.reason or (result.intent, {slot.name: slot.value for slot in result.slots})


@pytest.mark.parametrize(
    "text",
    [
        "turn on the lights",
        "turn off all the lights",
        "please turn off the upstairs lights",
        "set the desk lamp brightness to fifty percent",
        "set the temperature to 21.5 degrees",
        "unlock the front door",
        "open the skylight",
        "close the blinds in the living room",
        "are any lights on in the living room",
        "start a timer for 2 hours and 10 minutes",
        "timer for one and a half hours",
        "turn the volume down by 20 percent",
        "cancel the kitchen timer",
    ],
)
def test_the_action_is_hassils(engine, text):
    names = {"Desk lamp": "light", "Front door": "lock", "Skylight": "cover"}
    lists = {
        "name": TextSlotList.from_tuples((name, name, {"domain": kind}) for name, kind in names.items()),
        "area": TextSlotList.from_strings(["Kitchen", "Living room"]),
        "floor": TextSlotList.from_strings(["Upstairs"]),
    }
    intents = Intents.from_dict(get_intents("en"))
    found = recognize_best(text, intents, lists, intent_context=HERE, best_slot_name="name")
    slots = {entity.name: entity.value for entity in found.entities_list}
    assert action(engine, text) == (found.intent.name, slots)


@pytest.mark.parametrize(
    ("said", "name"), [("telly", "TV"), ("big light", "big light"), ("lamp left", "Lamp (left)")]
)
def test_an_alias_gives_its_name_unless_that_is_shared(engine, said, name):
    assert action(engine, f"turn on the {said}") == ("HassTurnOn", {"name": name})


def test_a_lock_is_not_turned_off(engine):
    for text in ("turn off the front door", "close the front door", "open the front door"):
        assert engine.understand({"text": text, "implied": HERE}).status == "rejected"


def test_the_room_is_never_guessed(engine):
    assert action(engine, "turn on the lights", None) == "missing slot: area"


def test_questions_are_still_answered(engine):
    assert engine.understand({"text": "what is the capital of france"}).answer.values == ["Paris"]


def test_the_language_chooses_the_templates(write):
    home = write("home.yaml", "language: nl\nareas: [keuken]")
    corpus = read_corpus([], rng=random.Random(0), samples_per_intent=1, home=home, questions=True)
    assert corpus.language == "nl"
    assert "question" not in corpus.automaton.starts
    assert any(each.intent == "HassTurnOn" and "keuken" in each.words for each in corpus.examples)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "home.yaml:1: expected `names`, `areas` or `floors`"),
        ("areas: [Hall]\nrooms: [Den]", "home.yaml:2: unknown key `rooms`"),
        (
            "names:\n  lights: [Lamp]",
            "home.yaml:2: `lights` is not a domain; Home Assistant calls it `light`",
        ),
        ("areas: Kitchen, Hall", "home.yaml:1: put several names in brackets"),
        ("version: 2\nareas: [Hall]", "needs a newer slu-stream"),
        ("language: xx\nareas: [Hall]", "has no language 'xx'"),
    ],
)
def test_a_faulty_home_file_names_the_cause(write, text, message):
    with pytest.raises(InputError, match=message):
        read_corpus([], rng=random.Random(0), home=write("home.yaml", text))


def test_a_misspelt_domain_is_pointed_out(write, caplog):
    home_assistant_documents(write("home.yaml", "names:\n  Media player: [TV]\n  ligth: [Lamp]"), None)
    assert [each.partition("home.yaml:")[2] for each in caplog.messages] == [
        "3: no sentence is meant for the domain `ligth`; did you mean `light`?"
    ]


def test_a_home_file_is_not_taken_for_sentences():
    with pytest.raises(InputError, match="give it after --home-assistant"):
        read_corpus([HOME], rng=random.Random(0))
