import json

import pytest

from slu_stream.errors import InputError
from slu_stream.qa.corpus import read_cases, read_examples
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.queries import read_query
from slu_stream.qa.store.options import StoreOptions
from tests.qa.conftest import GAMES

NS = "http://example.org/games/"


@pytest.fixture(scope="module", params=["oxigraph", "rdflib"])
def graph(request):
    return Graph.open(GAMES, StoreOptions(engine=request.param))


@pytest.fixture
def corpus(tmp_path):
    def written(**row):
        path = tmp_path / "rows.jsonl"
        path.write_text("\n" + json.dumps({"question": "what is it", **row}))
        return path

    return written


@pytest.mark.parametrize(
    ("sparql", "answers", "terms"),
    [
        ("SELECT ?x { :marmot :designer ?x }", ["Ilse Varga", "Tomas Okoro"], "marmot designer"),
        ("select (count(*) as ?n) { ?x a :Game }", [4], "Game"),
        ("SELECT * { :noor ^:borrowedBy/:price ?p }", [15], "noor borrowedBy price"),
        (f"PREFIX g: <{NS}> ASK {{ g:deeper <{NS}expands> g:quarry }}", [True], "deeper expands quarry"),
        (f"BASE <{NS}> ASK {{ <quarry> <expands> ?x }}", [False], "quarry expands"),
        ('SELECT ?x { ?x rdfs:label "Lantern Bay" ; :price "15"^^xsd:integer }', ["Lantern Bay"], "price"),
        ('SELECT ?from { ?from :theme "service" } # FROM, SERVICE', [], "theme"),
    ],
)
def test_a_query_gives_answers_and_terms(graph, corpus, sparql, answers, terms):
    (example,), (case,) = (read(corpus(sparql=sparql), graph) for read in (read_examples, read_cases))
    assert (example.form, example.answers, case.answers) == (None, answers, answers)
    assert example.terms == {NS + name for name in terms.split()}


def test_given_answers_stand_and_are_enough(graph, corpus):
    (example,) = read_examples(corpus(sparql="SELECT ?x ?y { ?x :price ?y }", answers=[]), graph)
    assert (example.answers, example.terms) == ([], {NS + "price"})
    (example,) = read_examples(corpus(answers=["mining"]), graph)
    assert (example.form, example.answers, example.terms) == (None, ["mining"], frozenset())


def test_a_misspelt_name_is_pointed_out(graph, corpus, caplog):
    list(read_examples(corpus(sparql="SELECT ?x { :marmott :designer ?x }"), graph))
    assert f"rows.jsonl:2: the query finds nothing, and the graph does not have <{NS}marmott>" in caplog.text


@pytest.mark.parametrize("read", [read_examples, read_cases])
@pytest.mark.parametrize(
    ("sparql", "message"),
    [
        ("SELECT ?x { SERVICE <urn:other> { ?x ?p ?o } }", "SERVICE is refused"),
        (
            "ASK { FILTER NOT EXISTS { { SELECT * { service silent ?s { ?x ?p ?o } } } } }",
            "SERVICE is refused",
        ),
        (r"ASK { \u0053ERVICE <urn:other> { ?x ?p ?o } }", "SERVICE is refused"),
        ("ASK { # a note\rSERVICE <urn:other> { ?x ?p ?o }\n}", "SERVICE is refused"),
        ("SELECT ?x FROM <urn:other> { ?x ?p ?o }", "FROM is refused"),
        ("ASK FROM NAMED :other { ?x ?p ?o }", "FROM is refused"),
        ("DELETE WHERE { ?x ?p ?o }", "an update is refused"),
        ("LOAD <urn:other>", "an update is refused"),
        ("ASK { ?x ?p ?o } ; DROP ALL", "not valid SPARQL"),
        ("DESCRIBE :marmot", "DESCRIBE is refused"),
        ("CONSTRUCT WHERE { ?x ?p ?o }", "CONSTRUCT is refused"),
        ("SELECT * { ?x :price ?y }", "the query selects 2 columns"),
        ("SELECT ?x { ?x :price ", "not valid SPARQL"),
        ("SELECT ?x { ?x :price ?y } GROUP BY ?y", "not valid SPARQL"),
        ("SELECT ?x { ?x wd:price ?y }", "neither .* declares the prefix wd:"),
    ],
)
def test_a_query_may_only_read_one_column_of_the_graph(graph, corpus, read, sparql, message):
    with pytest.raises(InputError, match=f"rows.jsonl:2: {message}"):
        list(read(corpus(sparql=sparql), graph))


def test_the_querys_own_prefix_wins():
    assert read_query("PREFIX : <urn:own:> ASK { :a :b :c }", {"": NS}).iris == {
        f"urn:own:{n}" for n in "abc"
    }
