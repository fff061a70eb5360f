import numpy as np
import pytest

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.network.decoder import NetworkDecoder
from slu_stream.intent.network.encoder import Encoding
from slu_stream.intent.schema import Frame, Schema
from slu_stream.intent.slots import SlotResolver
from slu_stream.lattice import from_arcs, from_text

ROOMS = ValueList("values", {"hall": "hall", "den": "study", "study": "study", "attic": "attic"})


def fill(lattice, tagged, complete=(), **required):
    """Fill a frame with one slot, `room`, as if the network were sure that the `tagged` words are it."""
    frame = Frame("on", {"domain": "light"}, ["room"], [list(names) for names in complete])
    scores = np.array([[-20, 0, -20] if word in tagged else [0, -20, -20] for word in lattice.words])
    schema = Schema([frame], {"room": ROOMS}, required=required)
    decoder = NetworkDecoder(schema, SlotResolver(schema), DecodingConfig())
    encoding = Encoding(lattice, Situation(), np.ones(1), [1.0], 0, [0], 0, scores - lattice.costs[:, None])
    return decoder.decode([encoding])[0]


def either(first, second, cost=0.0):
    return from_arcs([(0, 1, "light", 0), (1, 2, first, 0), (1, 2, second, cost)])


def test_a_listed_value_that_lost_the_best_path_wins():
    found = fill(either("then", "den", 2.0), {"then", "den"})
    assert (found.words, found.filled[0].start) == (("light", "den"), 1)
    assert found.facts(Situation()) == {("room", "study"), ("domain", "light")}


def test_synonyms_pool_their_support_and_rivals_split_it():
    assert fill(either("den", "study"), {"den", "study"}).filled[0].support == pytest.approx(1)
    rivals = fill(either("hall", "attic", np.log(3)), {"hall", "attic"})
    assert rivals.filled[0].support == pytest.approx(0.75)


def test_words_that_the_list_lacks_have_no_value():
    assert [each.value for each in fill(from_text("light sauna"), {"sauna"}).filled] == [None]


def test_an_optional_slot_may_have_been_lost():
    assert fill(either("", "hall", 4.3), {"hall"}).lost == ["room"]
    assert fill(either("", "hall", 9.0), {"hall"}).lost == []


def test_a_missing_slot_is_named():
    def missing(**needs):
        return fill(from_text("light"), set(), **needs).missing(Situation())

    assert missing(complete=[["room"]]) == missing(on=["room"]) == ["room"]
    assert missing(complete=[["room"]], on=[]) == []
