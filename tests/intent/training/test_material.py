"""What training makes of a corpus before any network sees it."""

import random

import pytest

from slu_stream import starter
from slu_stream.intent.data.corpus import Corpus, Example, Span, ValueList
from slu_stream.intent.schema import Speech
from slu_stream.intent.training.frames import infer_schema
from slu_stream.intent.training.negatives import Negatives
from slu_stream.intent.training.rewording import Reworder
from slu_stream.words.vectors import WordVectors


def example(intent, text, *slots, **fields):
    """Each slot is one word, and is named after it."""
    words = tuple(text.split())
    spans = tuple(Span(slot, words.index(slot), words.index(slot) + 1) for slot in slots)
    return Example(intent, words, spans=spans, **fields)


def complete(*examples):
    return [frame.complete for frame in infer_schema(Corpus(list(examples)), with_slots=True).frames]


def test_templates_require_one_of_their_own_combinations():
    ways = [("on name", "name"), ("on name area", "name", "area"), ("on area kind", "area", "kind")]
    assert complete(*(example("on", *way, sampled=True) for way in ways)) == [[["area", "kind"], ["name"]]]


def test_written_examples_require_what_enough_of_them_all_have():
    both, one = example("on", "on name area", "name", "area"), example("on", "on name", "name")
    assert complete(both, both, one) == [[["name"]]]
    assert complete(both, one) == [[[]]]


def test_each_set_of_fixed_slots_is_a_frame_of_its_intent():
    examples = [
        example("z", "a"),
        *(example("on", "b", fixed=(("kind", kind),)) for kind in ("fan", "light", "fan")),
    ]
    schema = infer_schema(Corpus(examples), with_slots=True)
    assert [(frame.intent, frame.fixed) for frame in schema.frames] == [
        ("on", {"kind": "fan"}),
        ("on", {"kind": "light"}),
        ("z", {}),
    ]
    assert schema.intent_frames == [range(2), range(2, 3)]


def test_rewording_keeps_every_span_on_its_words():
    original = example("on", "room colour light level", "room", "colour", "level")
    lists = {name: ValueList("values", {name: name}) for name in ("room", "colour")}
    corpus = Corpus([original], lists, {("on", name): (name,) for name in lists})
    reworder = Reworder(corpus, ["stray"], random.Random(0))
    seen = {
        (span.name, each.words[span.start : span.end])
        for each in (reworder.reword(original) for _ in range(1000))
        for span in each.spans
    }
    listed = {(name, words) for name in lists for words in ((name,), ("stray",), ("stray", "stray"))}
    assert seen == listed | {("level", ("level",))}


@pytest.fixture(scope="module")
def drawn():
    texts = {"on": "turn on the light", "lock": "please lock the door", "stay": "do not turn on the light"}
    corpus = Corpus([example(intent, text) for intent, text in texts.items()])
    negatives = Negatives(corpus, WordVectors.load(starter.MODEL), random.Random(0))
    return {(" ".join(words), kind) for words, kind in (negatives.draw() for _ in range(1500))}


def test_commands_are_negated_and_joined(drawn):
    assert ("do not lock the door", Speech.NEGATED) in drawn
    assert ("turn on the light and please lock the door", Speech.COMPOUND) in drawn


def test_an_intent_that_is_itself_negative_is_not_contradicted(drawn):
    negated = {text for text, kind in drawn if kind == Speech.NEGATED}
    assert not negated & {"do not turn on the light", "don't turn on the light", "never turn on the light"}
