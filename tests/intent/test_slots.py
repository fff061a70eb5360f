import pytest

from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.slots import SlotValues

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
        ([], "twenty one", 21),
        ([], "ten minutes", 600),
        ([], "ten percent", 10),
        ([], "the long road", "the long road"),
    ],
)
def test_words_become_values(lists, words, value):
    match = SlotValues(lists, "en").match(tuple(words.split()))
    assert (match and match.value) == value
