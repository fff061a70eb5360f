from contextlib import closing
from pathlib import Path

import pytest

from slu_stream.qa.forms import Entity
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.notation import read_form
from slu_stream.qa.store.options import StoreOptions
from slu_stream.qa.store.wikidata import WD, WDT
from tests.qa.graph.cases import form
from tests.qa.store.servers import StandIn

SHIPS = Path(__file__).with_name("wikidata.ttl")


@pytest.fixture(params=["file", "endpoint"])
def start(request, tmp_path):
    with StandIn(SHIPS.read_bytes()) as server:
        kb = SHIPS if request.param == "file" else server.url
        yield lambda **options: closing(
            Graph.open(kb, StoreOptions(deadline=30, cache_folder=str(tmp_path), **options))
        )


def values(graph, text):
    return graph.values(read_form(text, graph.prefixes))


def nameable(graph):
    return dict(graph.catalogue.nameable(graph.nameable))


def test_classes_and_predicates_have_their_names_and_nothing_else_is_one(start):
    with start() as graph:
        classes, predicates = graph.catalogue.classes.values(), graph.catalogue.predicates.values()
        assert {term.label: term.count for term in classes} == {"vessel": 3, "tug": 1, "barge": 2}
        assert {term.iri: term.names for term in predicates} == {
            WDT + "P1": (("mast", "height"), ("tallness",)),
            WDT + "P2": (("launch", "date"),),
            WDT + "P3": (("tows",),),
        }
        assert nameable(graph).keys() == {Entity(WD + name) for name in ("Q1", "Q2", "Q12")}


def test_answers(start):
    with start() as graph:
        assert values(graph, "(count (rdf:type wd:Q10))") == [3]
        assert "wdt:P31" in graph.sparql(read_form("(rdf:type wd:Q11)", graph.prefixes))
        assert values(graph, "(!wdt:P1 (rdf:type wd:Q10))") == [7.5, 12]
        assert values(graph, "(!wdt:P2 (wdt:P1 12))") == ["1921-05-04"]
        spoken, _ = graph.spoken_values(read_form("(rdf:type wd:Q12)", graph.prefixes))
        assert list(spoken) == ["Marigold", "Q3"]


def test_classes_restrict_the_names(start):
    with start(classes=("wd:Q11",)) as graph:
        assert nameable(graph) == {Entity(WD + "Q1"): ("Puffin",)}
        assert graph.catalogue.predicates[WDT + "P1"].label == "mast height"
        assert values(graph, "(!wdt:P3 (rdf:type wd:Q10))") == ["barge", "Q3"]


@pytest.mark.parametrize("engine", ["oxigraph", "rdflib"])
def test_both_ways_to_state_a_class_in_one_graph(open_turtle, engine):
    graph = open_turtle(f":a a :Boat . :b <{WDT}P31> :Boat .", engine=engine)
    assert graph.values(form("(rdf:type :Boat)")) == ["a", "b"]
