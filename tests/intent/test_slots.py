import random

import pytest

from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.data.material import Marked, Material
from slu_stream.intent.slots import SlotValues
from slu_stream.words.normalise import normalise

NAMES = {"kitchen": "kitchen", "lounge": "living", "bedroom": "bedroom", "lamp sixteen": "l16"}
ROOMS = ValueList("values", NAMES)


@pytest.mark.parametrize(
    ("lists", "words", "value"),
    [
        ([ROOMS], "lounge", "living"),
        ([ROOMS], "bed room", "bedroom"),
        ([ROOMS], "kitchin", "kitchen"),
        ([ROOMS], "lamp 16", "l16"),
        ([ROOMS], "lamp sixty", None),
        ([ROOMS], "bathroom", None),
        ([ValueList("values", NAMES, closed=False)], "long " * 99 + "kitchen", "long " * 99 + "kitchen"),
        ([ValueList("values", {"night": "a", "knight": "b"})], "nite", None),
        ([ValueList("values", NAMES, closed=False)], "sauna", "sauna"),
        ([ValueList("values", NAMES, closed=False)], "bed room", "bedroom"),
        ([ValueList("number", low=5, high=30)], "twenty one point five", 21.5),
        ([ValueList("number", low=5, high=30)], "forty", None),
        ([ValueList("number", multiplier=0.1)], "three", 0.3),
        ([ValueList("percentage", low=0, high=100)], "50 %", 50),
        ([ValueList("duration")], "an hour and a half", 5400),
        ([ValueList("duration")], "for minutes", 240),
        ([ValueList("duration")], "a while", None),
        ([ValueList("text", {"flour": "flour"}, closed=False)], "flower", "flower"),
        ([ValueList("text")], "twenty one", "twenty one"),
        ([ValueList("values", {"five": "five"}, closed=False)], "five", 5),
        ([ValueList("number", low=5, high=30, step=1)], "7.5", None),
        ([ValueList("number", low=5, high=30, step=1, parts=2)], "7,5 °c", 7.5),
        ([ValueList("number", low=5, high=30, step=1, parts=2)], "7.2", None),
        ([ValueList("number", low=5, high=95, step=10)], "25", 25),
        ([ValueList("number", low=5, high=95, step=10)], "20", None),
        ([ValueList("number", low=0, high=1, step=0.1)], "0.3", 0.3),
        ([ValueList("number")], "0815", "0815"),
        ([ValueList("text")], "green <unk>", None),
        ([ROOMS], "lounge's", "living"),
        (
            [ValueList("values", {"bread roses": "as an earlier model has it"})],
            "bread & roses",
            "as an earlier model has it",
        ),
        ([], "twenty one", 21),
        ([], "ten minutes", 600),
        ([], "ten percent", 10),
        ([], "the long road", "the long road"),
    ],
)
def test_words_become_values(lists, words, value):
    match = SlotValues(lists, "en").match(tuple(words.split()))
    assert (match and match.value) == value


@pytest.mark.parametrize(
    ("values", "words", "candidate", "value"),
    [
        (ValueList("number", low=0, high=100), "17,5", 75, 17.5),
        (ValueList("number", low=0, high=100, step=1), "17,5", 75, None),
        (ValueList("number", low=0, high=100), "7:15", 15, None),
        (ValueList("number", low=0, high=100, step=10), "sixteen", 60, None),
        (ValueList("number", low=0, high=100), "fort", 40, 40),
        (ROOMS, "lamp 60", "l16", None),
        (ROOMS, "lamp sixty", "l16", None),
        (ROOMS, "kitchen 2", "kitchen", None),
        (ROOMS, "chicken", "kitchen", "kitchen"),
        (ROOMS, "<unk>", "kitchen", None),
    ],
)
def test_sound_repairs_words_but_not_numbers(values, words, candidate, value):
    match = SlotValues([values], "en").confirm(tuple(words.split()), [candidate])
    assert (match and match.value) == value


def marked(language, examples):
    material = Material(language)
    for example in examples.split(";"):
        material.add_sentence("here", "intent", ["x ", Marked(example, "slot")])
    return material.sample(random.Random(0), 50)


@pytest.mark.parametrize(
    ("language", "examples", "text", "value"),
    [
        ("en", "0815;4711", "9034", "9034"),
        ("en", "0815;4711", "double oh three one", "0031"),
        ("en", "Dune;Emma;1984", "2001", "2001"),
        ("en", "2;five;a few", "nine", 9),
        ("pt", "9h;21h15", "7h", "7h"),
        ("pt", "2h;10 minutos", "7h", 25_200),
        ("de", "3;12", "sieben", 7),
    ],
)
def test_a_slots_examples_give_it_one_type(language, examples, text, value):
    values = SlotValues([marked(language, examples).lists["slot"]], language)
    assert values.match(tuple(normalise(text))).value == value


def test_a_slot_shown_in_digits_is_also_taught_in_words():
    assert ("x", "doce") in [example.words for example in marked("es", "3;12").examples]
