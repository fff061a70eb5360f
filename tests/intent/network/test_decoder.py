import numpy as np
import pytest

from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.decision import Situation
from slu_stream.intent.network.decoder import NetworkDecoder
from slu_stream.intent.schema import Frame, Schema
from slu_stream.lattice import from_arcs, from_text

ROOMS = ValueList("values", {"hall": "hall", "den": "study", "study": "study", "attic": "attic"})


def fill(lattice, tagged, complete=(), **required):
    """Fill a frame with one slot, `room`, as if the network were sure that the `tagged` words are it."""
    frame = Frame("on", {"domain": "light"}, ["room"], [list(names) for names in complete])
    scores = np.array([[-20, 0, -20] if word in tagged else [0, -20, -20] for word in lattice.words])
    filler = NetworkDecoder(Schema([frame], {"room": ROOMS}, required=required))
    return filler.fill(lattice, 0, scores - lattice.costs[:, None], Situation())


def either(first, second, cost=0.0):
    return from_arcs([(0, 1, "light", 0), (1, 2, first, 0), (1, 2, second, cost)])


def test_a_listed_value_that_lost_the_best_path_wins():
    text, slots, objection = fill(either("then", "den", 2.0), {"then", "den"})
    assert (text, objection) == ("light den", None)
    assert [(slot.name, slot.value, slot.raw) for slot in slots] == [
        ("room", "study", "den"),
        ("domain", "light", ""),
    ]


def test_synonyms_pool_their_confidence_and_rivals_split_it():
    assert fill(either("den", "study"), {"den", "study"}).slots[0].confidence == pytest.approx(1)
    rivals = fill(either("hall", "attic", np.log(3)), {"hall", "attic"})
    assert rivals.slots[0].confidence == pytest.approx(0.75)


def test_a_value_that_the_list_lacks_is_doubtful():
    assert fill(from_text("light sauna"), {"sauna"}).objection == "doubtful slot: room"


def test_an_optional_slot_that_may_have_been_lost_is_doubtful():
    assert fill(either("", "hall", 4.3), {"hall"}).objection == "doubtful slot: room"
    assert fill(either("", "hall", 9.0), {"hall"}).objection is None


def test_a_missing_slot_is_named():
    assert fill(from_text("light"), set(), complete=[["room"]]).objection == "missing slot: room"
    assert fill(from_text("light"), set(), on=["room"]).objection == "missing slot: room"
    assert fill(from_text("light"), set(), complete=[["room"]], on=[]).objection is None


def test_two_values_for_one_slot_are_two_commands():
    assert fill(from_text("light hall and attic"), {"hall", "attic"}).objection == "more than one command"
