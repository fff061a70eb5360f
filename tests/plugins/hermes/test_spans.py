import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_hermes.spans import restate
from slu_stream import Result, Slot
from slu_stream.words.normalise import normalise


def restated(said, *slots, text=None):
    slots = [Slot("slot", value, raw, 1.0) for raw, value in slots]
    text, _, spans = restate(
        said, Result(id="", status="ok", text=text or " ".join(normalise(said)), slots=slots)
    )
    return text, [
        span and (text[span.start : span.end], said[span.raw_start : span.raw_end]) for span in spans
    ]


def test_the_ranges_are_rhasspys():
    result = Result(id="", status="ok", text="set brightness to five", slots=[Slot("level", 5, "five", 1.0)])
    text, words, slots = restate("set brightness to five", result)
    assert (text, words[1], words[3:], slots) == (
        "set brightness to 5",
        (4, 14, 4, 14),
        slots,
        [(18, 19, 18, 22)],
    )


@pytest.mark.parametrize(
    ("said", "slots", "text", "spans"),
    [
        ("Uh, dim the  Living-Room!", [("living room", "den")], "dim the den", [("den", "Living-Room")]),
        ("five to five", [("five", 5), ("five", 5.5)], "5 to 5.5", [("5", "five"), ("5.5", "five")]),
        ("-2.5°C, 40%", [("40", 40), ("-2.5", -2.5)], "-2.5 °c 40 %", [("40", "40"), ("-2.5", "-2.5")]),
        (
            "get B&Q tape for $5",
            [("b & q", "B&Q"), ("$5", 5)],
            "get B&Q tape for 5",
            [("B&Q", "B&Q"), ("5", "$5")],
        ),
        ("wake at 7 P.M. now", [("7 pm", "19:00")], "wake at 19:00 now", [("19:00", "7 P.M")]),
        ("Küche an", [("küche", "kitchen"), ("", "light")], "kitchen an", [("kitchen", "Küche"), None]),
    ],
)
def test_ranges_index_what_was_really_sent(said, slots, text, spans):
    assert restated(said, *slots) == (text, spans)


def test_a_misheard_value_points_at_what_was_heard():
    found = restated("dim the bad room lamp", ("bedroom", "bedroom"), text="dim the bedroom lamp")
    assert found[1] == [("bedroom", "bad room")]


@given(
    st.lists(st.sampled_from(["A", "b,", "it's", "Öl", "1.5", "uh", "x-y", "R&B", "9°C"]), max_size=8),
    st.data(),
)
def test_a_slots_raw_range_holds_its_words(pieces, data):
    words = normalise(said := " ".join(pieces))
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(words))] * 2)))
    _, (span,) = restated(said, (" ".join(words[start:end]), "VALUE"))
    assert (span and (span[0], normalise(span[1]))) == (("VALUE", words[start:end]) if start < end else None)
