import pytest

from slu_stream.lattice import (
    as_written,
    best_paths,
    from_arcs,
    from_nbest,
    from_text,
    from_words,
    without_signs,
)
from slu_stream.lattice.wire import WireLattice, spell_out
from slu_stream.words.normalise import UNKNOWN, normalise


@pytest.mark.parametrize(
    ("text", "stretch"),
    [
        ("Order B&Q 2-ply tape.", "B&Q 2-ply tape"),
        ("Order 1½ lb of Brie, please", "1½ lb of Brie"),
        ("Order #4 screws!", "#4 screws"),
        ('Put on "Rain (Live)".', "Rain (Live)"),
        ("Put on Wham! in the hall", "Wham!"),
        ("Put on R.E.M.", "R.E.M."),
        ("¿Pones Café Tacvba?", "Café Tacvba"),
        ("Text Text", "Text"),
    ],
)
def test_a_stretch_keeps_its_own_marks_and_not_the_sentences(text, stretch):
    assert as_written(from_text(text), normalise(stretch)) == stretch


def test_hesitations_and_noises_are_left_out():
    assert as_written(from_text("order Earl, um, [cough] Grey"), ["earl", "grey"]) == "Earl Grey"


def test_the_best_hypothesis_that_has_the_words_gives_them():
    lattice = from_nbest([("order p&g soap", -3.0), ("Order P&G soap", -1.0), ("order PG soup", 0.0)])
    assert as_written(lattice, ["p", "&", "g", "soap"]) == "P&G soap"


def test_labels_are_joined_across_silence():
    arcs = [
        (0, 1, "Order", 0.0),
        (1, 2, "7-Up", 0.0),
        (1, 2, "Seven", 1.0),
        (2, 3, "<sil>", 0.0),
        (3, 4, "Zero.", 0.0),
    ]
    assert as_written(from_arcs(arcs), ["7", "up", "zero"]) == "7-Up Zero"


def test_the_words_stay_plain_where_nothing_better_is_known():
    assert as_written(from_words(["green", "tea"]), ["tea"]) == "tea"
    assert as_written(from_text("Green Tea"), ["coffee"]) == "coffee"
    assert as_written(from_arcs([(0, 1, "ORDER", 0.0), (1, 2, "TEA", 0.0)]), ["tea"]) == "tea"


def test_a_vendors_alternatives_keep_their_text_when_converted():
    texts = ["order P&G soap now", "order PG soap now"]
    data = {"alternatives": [{"text": text, "confidence": 90.0 - rank} for rank, text in enumerate(texts)]}
    lattice = WireLattice(data=data).build()
    for each in (lattice, WireLattice(**spell_out(lattice)).build()):
        assert as_written(each, ["p", "&", "g", "soap"]) == "P&G soap"
        assert as_written(each, ["pg", "soap"]) == "PG soap"


@pytest.mark.parametrize(
    "data",
    [
        {"text": "- open the [unk] blind"},
        {
            "alternatives": [
                {"text": "open the [unk] blind", "confidence": 9.0},
                {"text": "open", "confidence": 1.0},
            ]
        },
        "0 1 open\n1 2 the\n2 3 <UNK>\n3 4 blind\n4\n",
    ],
)
def test_an_unknown_word_is_not_silence(data):
    assert best_paths(WireLattice(data=data).build(), 1)[0].words == ("open", "the", UNKNOWN, "blind")


def test_signs_can_be_left_out():
    assert best_paths(without_signs(from_text("over $9 at B&Q")), 1)[0].text == "over 9 at b q"


def test_a_portuguese_one_is_no_hesitation():
    arcs = [(place, place + 1, word, 0.0) for place, word in enumerate(["um", "trinta", "e", "um"])]
    assert best_paths(from_arcs(arcs), 1)[0].text == "trinta e um"
