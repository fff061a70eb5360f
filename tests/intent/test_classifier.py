"""What is decided for a user's own templates, with the network's opinion set by each test."""

import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from slu_stream import starter
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.data.reading import read_corpus
from slu_stream.intent.dialogue.clause import Sentence
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.model import Architecture, Model
from slu_stream.intent.network.encoder import read_output
from slu_stream.intent.network.rnn import new_network
from slu_stream.intent.roles.tagger import default_tensors
from slu_stream.intent.roles.tagging import open_tagger
from slu_stream.intent.schema import Speech
from slu_stream.intent.training.defaults import WITH_TEMPLATES
from slu_stream.intent.training.frames import infer_schema, infer_wordings
from slu_stream.intent.transcript import Transcript
from slu_stream.lattice import Lattice, from_arcs, from_nbest, from_text
from slu_stream.words.vectors import WordVectors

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
  clean:
    data: [{sentences: ["start [the] (vacuum|cleaner)"]}]
  halt:
    data: [{sentences: ["pause [the] music"]}]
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


def build(folder, sentences):
    (folder / "sentences.yaml").write_text(sentences)
    corpus = read_corpus([folder / "sentences.yaml"], rng=random.Random(0), samples_per_intent=40)
    tagger, vectors = default_tensors(corpus.language), WordVectors.load(starter.MODEL)
    wordings = infer_wordings(corpus, open_tagger(tagger, corpus.language), with_slots=True)
    schema = replace(infer_schema(corpus, with_slots=True), wordings=wordings)
    architecture = Architecture("gru", 2, "weighted", 100, 100.0)
    weights = new_network(architecture, schema, vectors.size).export()
    return Classifier(Model(architecture, schema, vectors, weights, config=WITH_TEMPLATES, tagger=tagger))


@pytest.fixture(scope="module")
def classifier(tmp_path_factory):
    return build(tmp_path_factory.mktemp("templates"), SENTENCES)


def decide(classifier, heard, likely, speech=Speech.COMMAND, tags=None, **situation):
    """The intent and slots, or the reason to reject. The network gives the slots in `tags` those words."""
    lattice = {str: from_text, list: from_nbest, Lattice: lambda given: given}[type(heard)](heard)
    schema, tags = classifier.model.schema, tags or {}
    odds = np.array([200.0 if name == likely else 1.0 for name in schema.intents])
    classes = np.array([[len(tags.keys() & frame.slots) - 0.1 * len(frame.slots) for frame in schema.frames]])

    def tag_scores(wanted):
        [(_, frame)] = wanted
        slots = schema.frames[frame].slots
        scores = np.full((len(lattice), 2 * len(slots) + 1), -30.0)
        for arc, word in enumerate(lattice.words):
            own = [(slots.index(slot), text.split()) for slot, text in tags.items() if word in text.split()]
            scores[arc, 2 * own[0][0] + 1 + (word != own[0][1][0]) if own else 0] = -lattice.costs[arc]
        return [scores]

    output = SimpleNamespace(classes=classes, tag_scores=tag_scores)
    shares = odds[None] / odds.sum(), np.eye(len(Speech))[[speech]]
    encodings = read_output(schema, [lattice], [Situation(**situation)], output, *shares)
    [decision] = classifier.decide(encodings, [lattice])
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
def test_a_sentence_is_read_by_its_sounds(classifier, heard, intent, slots):
    assert decide(classifier, heard, intent) == (intent, slots)


LAMP, KITCHEN = {"name": "desk lamp"}, {"area": "kitchen"}


@pytest.mark.parametrize(
    ("text", "intent", "tags", "reason"),
    [
        ("", "off", {}, "nothing was said"),
        ("please don't turn off the desk lamp", "off", LAMP, "negated"),
        ("turn off the lights but not the kitchen", "off", KITCHEN, "negated"),
        ("turn off the desk lamp no wait leave it", "off", LAMP, "correction"),
        ("did you turn off the desk lamp", "off", LAMP, "off topic"),
        ("how do i unlock the front door", "off", {"name": "front door"}, "question"),
        ("my brother said turn off the desk lamp", "off", LAMP, "reported speech"),
        ("unlock the front door once the cleaner arrives", "off", {"name": "front door"}, "condition"),
        ("turn off the desk lamp and start the vacuum", "off", LAMP, "more than one command"),
        ("turn off the desk lamp in twenty minutes", "off", LAMP, "delay"),
        ("unlock the front door tomorrow", "off", {"name": "front door"}, "time"),
        ("play some blues at nine", "play", {"song": "some blues at nine"}, "time"),
        ("dim the kitchen by ten percent", "dim", KITCHEN | {"level": "ten"}, "relative amount"),
        ("dim the kitchen down ten percent", "dim", KITCHEN | {"level": "ten"}, "relative amount"),
        ("turn off the greenhouse lights", "off", {}, "doubtful slot: area"),
        ("turn off the front door", "off", {"name": "front door"}, "doubtful slot: name"),
        ("get that front door shut right away", "off", {"name": "front door"}, "doubtful slot: name"),
        ("turn off lamp sixty", "off", {"name": "lamp sixty"}, "doubtful slot: name"),
        ("dim the kitchen to two hundred", "dim", KITCHEN | {"level": "two hundred"}, "doubtful slot: level"),
        ("turn off the [unk] lights", "off", {}, "doubtful slot: area"),
        ("stop the vacuum", "clean", {}, "opposite verb"),
        ("pause the desk lamp", "off", LAMP, "opposite verb"),
        ("start the vacuum upstairs", "clean", {}, "unknown word"),
        ("start the vacuum [unk]", "clean", {}, "unknown word"),
        ("off", "off", {}, "incomplete"),
        ("turn it off", "off", {}, "incomplete"),
    ],
)
def test_a_word_that_would_be_dropped_is_a_named_reason(classifier, text, intent, tags, reason):
    assert decide(classifier, text, intent, tags=tags, implied={"area": "Hall"}) == reason


@pytest.mark.parametrize(
    "text",
    [
        "hey would you be a dear and switch that desk lamp off for me",
        "kill the desk lamp right now thanks",
        "it's far too bright in here so just get the desk lamp off",
    ],
)
def test_politeness_and_paraphrase_pass(classifier, text):
    assert decide(classifier, text, "off", tags=LAMP) == ("off", LAMP)


@pytest.mark.parametrize(
    ("best", "other", "intent", "reason"),
    [
        ("turn off the desk lamp at seven", "turn off the desk lamp", "off", "time"),
        ("don't unlock the front door", "unlock the front door", "off", "negated"),
        ("don't turn off the desk lamp", "do turn off the desk lamp", "off", "negated"),
        ("stop the vacuum", "start the vacuum", "clean", "opposite verb"),
    ],
)
def test_a_path_that_lacks_a_qualifier_does_not_undo_it(classifier, best, other, intent, reason):
    assert decide(classifier, [(best, 0.0), (other, -1.0)], intent) == reason


def test_a_language_without_a_tagger_accounts_by_its_word_list(tmp_path):
    german = build(
        tmp_path,
        "language: de\nintents:\n  aus: {data: [{sentences: ['(mach|schalte) das licht aus']}]}\n"
        "  an: {data: [{sentences: ['(mach|schalte) das radio an']}]}",
    )
    endings = ["bitte aus", "morgen aus", "in zehn minuten aus", "nicht aus", "im gartenhaus aus"]
    assert [decide(german, f"mach das licht {each}", "aus") for each in endings] == [
        ("aus", {}),
        "time",
        "delay",
        "negated",
        "unknown word",
    ]


def test_a_very_long_sentence_is_rejected(classifier):
    assert isinstance(decide(classifier, "turn off the desk lamp " * 400, "off"), str)


def test_rival_values_make_a_slot_doubtful(classifier):
    torn = [
        ("dim the bedroom to ten", 0.0),
        ("dim the bathroom to ten", 0.0),
        ("dim the kitchen to ten", 0.0),
    ]
    assert decide(classifier, torn, "dim") == "doubtful slot: area"


def test_the_recogniser_has_more_say_in_free_text_than_among_listed_values(classifier):
    def share(arcs):
        return classifier.classify([from_arcs(arcs)])[0].evidence.fused.share

    songs = [(0, 1, "play", 0), (1, 2, "jazz", 0), (1, 2, "chess", 1.8), (2, 3, "in the kitchen", 0)]
    rooms = [(0, 1, "play jazz in the", 0), (1, 2, "bedroom", 0), (1, 2, "bathroom", 1.8)]
    assert share(songs) > share(rooms) + 0.05


def test_the_request_implies_only_what_the_sentence_leaves_to_it(classifier):
    here = {"implied": {"area": "Hall", "name": "desk lamp"}}
    assert decide(classifier, "turn off the lights", "off", **here) == (
        "off",
        {"area": "Hall", "domain": "light"},
    )
    assert decide(classifier, "turn off the kitchen lights", "off", **here)[1]["area"] == "kitchen"
    assert decide(classifier, "play jazz", "play", **here) == ("play", {"song": "jazz"})
    for implied in (None, {"area": None}, {"area": ""}):
        assert decide(classifier, "turn off the lights", "off", implied=implied) == "missing slot: area"


def test_free_text_cannot_swallow_a_second_command(classifier):
    assert decide(classifier, "play jazz and turn off the lights", "play") == "more than one command"
    assert decide(classifier, "play Rock & Roll.", "play") == ("play", {"song": "Rock & Roll"})


def test_a_literal_sentence_stands_whatever_the_network_thinks(classifier):
    assert decide(classifier, "shut the desk lamp down", "call", Speech.OFF_TOPIC) == ("off", LAMP)


def test_an_intent_that_is_not_allowed_is_not_chosen(classifier):
    assert decide(classifier, "call john", "call", intents=["play"]) == "not an allowed intent"
    assert decide(classifier, "call john", "call", intents=["play", "call"])[0] == "call"


def test_edited_lists_and_required_slots_count(classifier):
    schema = classifier.model.schema.edited(
        {"area": ValueList("values", {"attic": "loft"})}, {"play": ["area"]}
    )
    edited = Classifier(replace(classifier.model, schema=schema))
    assert decide(edited, "turn off the attic lights", "off") == ("off", {"area": "loft", "domain": "light"})
    assert decide(edited, "turn off the kitchen lights", "off") == "doubtful slot: area"
    assert decide(edited, "play jazz", "play") == "missing slot: area"


def test_a_slot_that_is_filled_twice_keeps_both_texts_in_a_rewritten_clause(tmp_path):
    swapping = build(
        tmp_path,
        "intents: {a: {data: [{sentences: ['swap {item} with {item}']}]}}\nlists: {item: {wildcard: true}}",
    )
    lattice = from_text("swap Milk with Juice")
    sentence = Sentence(swapping, lattice, Transcript(lattice), Situation(), threshold=0.0)
    (clause,) = sentence.accepted([range(4)])
    assert [slot.value for slot in clause.command.slots] == ["Milk", "Juice"]
