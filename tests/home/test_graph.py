import random

import msgspec
import pytest

from slu_stream.home.graph.choice import Answerers
from slu_stream.home.graph.following import Feed, News
from slu_stream.home.graph.live import HomeGraph
from slu_stream.home.graph.triples import triples
from slu_stream.home.home import Home
from slu_stream.lattice import from_text
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.corpus import read_known_form
from tests.home.house import build_home
from tools.home_questions.homes import read_homes

WARMEST = "(argmax (rdf:type home:Room) home:temperature)"
CELSIUS = {"device_class": "temperature", "unit_of_measurement": "°C"}
WINDOW = {"name": "Study window", "area": "Study", "state": "off", "device_class": "window"}


def values(graph, form):
    return graph.values(read_known_form(form, graph))


def change(graph, entity_id, state, attributes):
    graph.home.set_state(entity_id, state, attributes)
    return graph.refresh([entity_id])


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        (WARMEST, ["Master bedroom"]),
        ("(!home:temperature <urn:slu-stream:home:floor-First%20floor>)", [23.8]),
        ("(!home:temperature home:area-Kitchen)", []),  # the freezer's sensor is not the room's
        (
            "(and (rdf:type home:Light) (home:in home:area-Kitchen))",
            ["Kitchen ceiling light", "Worktop strip"],
        ),
        ("(and (rdf:type home:Light) (rdf:type home:unavailable))", ["Workbench light"]),
        ("(and (rdf:type home:off) home:entity-light.broken)", []),
        ("(!home:brightness home:entity-light.kitchen)", []),  # it is off
        ("(minus (rdf:type home:Area) (rdf:type home:Room))", ["Patio"]),
        ("(!home:location home:entity-light.nora)", ["Master bedroom"]),
    ],
)
def test_what_the_graph_says(form, expected):
    assert values(HomeGraph(build_home()), form) == expected


def test_several_upper_floors_are_all_upstairs():
    floors = [{"id": name, "name": name, "level": level} for level, name in enumerate("ABC")]
    areas = [{"id": name, "name": f"Room {name}", "floor": name} for name in "ABC"]
    graph = HomeGraph(Home.from_mapping({"floors": floors, "areas": areas}))
    assert values(graph, "(and (rdf:type home:Room) (home:in home:upstairs))") == ["Room B", "Room C"]


def test_a_state_is_a_class_even_while_nothing_is_in_it():
    graph = HomeGraph(build_home(binary_sensor__window=WINDOW | {"state": "unavailable"}))
    form = "(and (rdf:type home:Window) (rdf:type home:open) (home:in home:area-Study))"
    assert graph.schema.types(read_known_form(form, graph))
    assert values(graph, form) == []
    assert change(graph, "binary_sensor.window", "on", {"device_class": "window"})
    assert values(graph, form) == ["Study window"]


@pytest.mark.parametrize(
    ("state", "unit", "expected"),
    [
        ("86", "°F", [30]),
        ("unavailable", "°C", []),
        ("nan", "°C", []),
        ("1e99", "°C", []),
        ("-0.5", "°C", [-0.5]),
    ],
)
def test_a_room_follows_its_sensor(state, unit, expected):
    graph, form = HomeGraph(build_home()), "(!home:temperature home:area-Study)"
    assert values(graph, form) == [22.5]
    assert change(graph, "sensor.study", state, CELSIUS | {"unit_of_measurement": unit})
    assert values(graph, form) == expected


def test_a_new_sort_of_fact_needs_a_new_graph():
    assert not change(HomeGraph(build_home()), "climate.hall", "heat", {"current_humidity": 40})


def test_after_many_changes_the_store_holds_what_a_new_one_would():
    graph = HomeGraph(read_homes(random.Random(0))[0])
    for seed in range(1, 60):
        shuffler = random.Random(seed)
        for entity in graph.home.entities.values():
            states = ["on", "off", "open", "home", "unavailable"]
            is_gauge = "unit_of_measurement" in entity.attributes and entity.domain == "sensor"
            state = str(shuffler.randint(0, 999) / 10) if is_gauge else shuffler.choice(states)
            graph.home.set_state(entity.id, state, entity.attributes)
        assert graph.refresh(graph.home.entities)
    assert set(graph._store.query("SELECT ?s ?p ?o { ?s ?p ?o }", 1)) == set(triples(graph.home))


def test_only_changes_are_sent_and_no_private_attribute():
    home, feed = build_home(), Feed()
    assert feed.news(home).layout
    assert feed.news(home) == News(has_home=True)
    home.set_state("light.nora", "on", {"brightness": 9, "access_token": "secret", "device_class": object()})
    assert feed.news(home).states == {"light.nora": ("on", {"brightness": 9, "device_class": None})}


def test_each_question_goes_to_the_graph_that_can_answer_it():
    home, feed = build_home(), Feed()
    answerers = Answerers(Answerer(), lambda graph: Answerer(kb=graph))

    def ask(text, home):
        answerers.follow(msgspec.msgpack.decode(msgspec.msgpack.encode(feed.news(home)), type=News))
        answer = answerers.answer(from_text(text)).answer
        return answer.values or answer.status

    assert ask("which room is the warmest", home) == ["Master bedroom"]
    assert ask("what is the capital of france", home) == ["Paris"]
    assert ask("which room was the warmest", home) == "unknown"
    home.set_state("sensor.study", "31", CELSIUS)
    assert ask("which room is the warmest", home) == ["Study"]
    for entity in home.entities.values():  # as when the link is lost
        home.set_state(entity.id, "unknown", entity.attributes)
    assert ask("which rooms have a fan", home) == "unknown"
    assert ask("which room is the warmest", build_home()) == ["Master bedroom"]
    assert ask("which room is the warmest", None) == "unknown"
