"""What the templates decide, with the network's opinion set by each test."""

import random

import numpy as np
import pytest

from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.data.reading import read_corpus
from slu_stream.intent.decision import Decision, Situation
from slu_stream.intent.grammar.arbiter import Arbiter
from slu_stream.intent.schema import Speech
from slu_stream.intent.training.frames import infer_schema
from slu_stream.lattice import Lattice, from_arcs, from_nbest, from_text
from slu_stream.results import Alternative, Slot

SENTENCES = """
intents:
  off:
    data:
      - sentences: ["turn off [the] {name}", "shut [the] {name} down"]
        requires_context: {domain: light}
      - sentences: ["unlock [the] {name}"]
        requires_context: {domain: lock}
      - sentences: ["turn off [the] {area} light[s]"]
        slots: {domain: light}
      - sentences: ["turn off the light[s]"]
        slots: {domain: light}
        requires_context: {area: {slot: true}}
  dim:
    data: [{sentences: ["dim [the] {area} to {level} [percent]"]}]
  play:
    data: [{sentences: ["play {song} [in the {area}]"]}]
  call:
    data: [{sentences: ["call {person}"]}]
  timer:
    data: [{sentences: ["set a timer for {duration}"]}]
skip_words: [please]
lists:
  area: [kitchen, bedroom, bathroom, {in: lounge, out: living room}]
  name:
    - {in: desk lamp, context: {domain: light}}
    - {in: bedroom light, context: {domain: light}}
    - {in: lamp 16, context: {domain: light}}
    - {in: front door, context: {domain: lock}}
  person: [Jon, John]
  level: {range: {from: 0, to: 100, multiplier: 0.01}}
  song: {wildcard: true}
  duration: {type: duration}
"""
NO_OPINION = Decision([Alternative("off", 0.0)], "", [], "the network's", "the network's")


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    path = tmp_path_factory.mktemp("templates") / "sentences.yaml"
    path.write_text(SENTENCES)
    return infer_schema(read_corpus([path], rng=random.Random(0), samples_per_intent=5), with_slots=True)


def decide(schema, heard, speech=Speech.COMMAND, network=NO_OPINION, likely=None, **situation):
    """The intent and slots, or the reason for rejecting."""
    lattice = {str: from_text, list: from_nbest, Lattice: lambda given: given}[type(heard)](heard)
    odds = np.array([16.0 if name == likely else 1.0 for name in schema.intents])
    decision = Arbiter(schema, schema.automaton).decide(
        lattice, odds / odds.sum(), np.eye(len(Speech))[speech], Situation(**situation), lambda: network
    )
    slots = {slot.name: slot.value for slot in decision.slots}
    return decision.reason_to_reject(0.5) or (decision.alternatives[0].intent, slots)


@pytest.mark.parametrize(
    ("heard", "intent", "slots"),
    [
        ("Could you turn off the lounge lights, please?", "off", {"area": "living room", "domain": "light"}),
        ("turn off the bedroom light", "off", {"name": "bedroom light"}),
        ("turn off the bedroom lights", "off", {"area": "bedroom", "domain": "light"}),
        ("turn off lamp sixteen", "off", {"name": "lamp 16"}),
        ("unlock the front door", "off", {"name": "front door"}),
        ("dim the kitchen to 40%", "dim", {"area": "kitchen", "level": 0.4}),
        ("dim the kitchen to twelve and a half", "dim", {"area": "kitchen", "level": 0.125}),
        ("set a timer for an hour and a half", "timer", {"duration": 5400}),
        ("play in the mood in the kitchen", "play", {"song": "in the mood", "area": "kitchen"}),
        ("call john", "call", {"person": "John"}),
        ("call jon", "call", {"person": "Jon"}),
        # Misheard, split and merged words
        ("turn of the kitchen lice", "off", {"area": "kitchen", "domain": "light"}),
        ("dim the bed room to for tea percent", "dim", {"area": "bedroom", "level": 0.4}),
        ("set a time or for ten minutes", "timer", {"duration": 600}),
        (
            [("turn over the chicken flights", 0), ("turn off the kitchen flights", -2)],
            "off",
            {"area": "kitchen", "domain": "light"},
        ),
    ],
)
def test_a_sentence_is_read_by_its_sounds(schema, heard, intent, slots):
    assert decide(schema, heard, likely=intent) == (intent, slots)


@pytest.mark.parametrize(
    "heard",
    [
        "turn off the front door",
        "unlock the desk lamp",
        "turn off the garden lights",
        "turn off the kitchen fan",
        "turn off lamp sixty",
        "dim the kitchen to two hundred percent",
        "i like trains",
        "",
        "turn off the desk lamp " * 400,
    ],
)
def test_what_no_template_allows_is_left_to_the_network(schema, heard):
    assert decide(schema, heard, likely="dim" if "dim" in heard else "off") == "the network's"


def test_rival_values_make_a_slot_doubtful(schema):
    torn = [("turn off the bedroom lights", 0.0), ("turn off the bathroom lights", -0.1)]
    assert decide(schema, torn) == "doubtful slot: area"


def test_the_recogniser_has_more_say_in_free_text_than_among_listed_values(schema):
    songs = from_arcs(
        [(0, 1, "play", 0), (1, 2, "jazz", 0), (1, 2, "chess", 1.8), (2, 3, "in the kitchen", 0)]
    )
    rooms = from_arcs([(0, 1, "play jazz in the", 0), (1, 2, "bedroom", 0), (1, 2, "bathroom", 1.8)])
    assert decide(schema, songs) == ("play", {"song": "jazz", "area": "kitchen"})
    assert decide(schema, rooms) == "doubtful slot: area"


def test_the_request_implies_only_what_the_sentence_leaves_to_it(schema):
    here = {"implied": {"area": "Hall", "name": "desk lamp"}}
    assert decide(schema, "turn off the lights", **here) == ("off", {"area": "Hall", "domain": "light"})
    assert decide(schema, "turn off the kitchen lights", **here)[1]["area"] == "kitchen"
    assert decide(schema, "play jazz", **here) == ("play", {"song": "jazz"})
    for implied in (None, {"area": None}, {"area": ""}):
        assert decide(schema, "turn off the lights", implied=implied) == "missing slot: area"


def test_free_text_cannot_swallow_a_second_command(schema):
    assert decide(schema, "play jazz and turn off the lights", Speech.COMPOUND) == "more than one command"
    assert decide(schema, "play rock and roll") == ("play", {"song": "rock and roll"})


def test_a_literal_sentence_stands_whatever_the_network_thinks(schema):
    assert decide(schema, "shut the desk lamp down", Speech.OFF_TOPIC) == ("off", {"name": "desk lamp"})


def test_an_intent_that_is_not_allowed_is_not_chosen(schema):
    assert decide(schema, "call john", intents=["play"]) == "the network's"
    assert decide(schema, "call john", intents=["play", "call"])[0] == "call"


@pytest.mark.parametrize(
    ("text", "name", "is_accepted"),
    [
        ("i am telling you to unlock that front door right away", "front door", True),
        ("i am telling you to get that front door shut right away", "front door", False),
        ("i am telling you to secure that front door right away", "front door", False),
        ("i am telling you to kill that desk lamp right away", "desk lamp", True),
    ],
)
def test_a_paraphrase_is_held_to_the_contexts(schema, text, name, is_accepted):
    network = Decision([Alternative("off", 0.9)], text, [Slot("name", name, name, 1.0)], None, "")
    expected = ("off", {"name": name}) if is_accepted else "doubtful slot: name"
    assert decide(schema, text, network=network) == expected


def test_the_network_may_not_pass_over_an_unknown_room(schema):
    text, slots = "turn off the greenhouse lights", [Slot("domain", "light", "", 1.0)]
    network = Decision([Alternative("off", 0.9)], text, slots, None, "")
    assert decide(schema, text, network=network) == "doubtful slot: area"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("okay lights lights lights off off", ("off", {"domain": "light", "area": "Hall"})),
        ("constantine lights lights lights off off", "doubtful slot: area"),
    ],
)
def test_a_strange_word_may_be_a_room_other_than_the_implied_one(schema, text, expected):
    slots = [Slot("domain", "light", "", 1.0), Slot("area", "Hall", "", 1.0)]
    assert (
        decide(schema, text, network=Decision([Alternative("off", 0.9)], text, slots, None, "")) == expected
    )


@pytest.mark.parametrize(
    ("ending", "expected"),
    [("a new one", ("timer", {"duration": 600})), ("and thirty knows", "doubtful slot: duration")],
)
def test_the_network_may_not_pass_over_a_number(schema, ending, expected):
    text, slots = f"count down ten minutes {ending}", [Slot("duration", 600, "ten minutes", 1.0)]
    network = Decision([Alternative("timer", 0.9)], text, slots, None, "")
    assert decide(schema, text, network=network) == expected


def test_the_network_alone_needs_better_than_even_odds(schema):
    network = Decision([Alternative("off", 0.6)], "i like trains", [], None, "low confidence")
    assert decide(schema, "i like trains", network=network) == "low confidence"


def test_free_text_among_misheard_words_is_not_trusted(schema):
    assert decide(schema, "pray jazz in the kitchen", likely="play")[1]["song"] == "jazz"
    assert decide(schema, "pray jazz in a kitten", likely="play") == "doubtful slot: area"


def test_edited_lists_and_required_slots_count(schema):
    edited = schema.edited({"area": ValueList("values", {"attic": "loft"})}, {"play": ["area"]})
    assert decide(edited, "turn off the attic lights") == ("off", {"area": "loft", "domain": "light"})
    assert decide(edited, "turn off the kitchen lights") == "the network's"
    assert decide(edited, "play jazz") == "missing slot: area"
