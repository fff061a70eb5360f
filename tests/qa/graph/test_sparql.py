import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rdflib.plugins.sparql import prepareQuery

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa.forms import Best, Entity, Join, Number, Relation, Text, members
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.store.options import StoreOptions
from tests.qa.graph import oracle
from tests.qa.graph.cases import ANSWERS, LIBRARY, form

ENGINES = ["oxigraph", "rdflib"]
GENRE = Relation("http://example.org/genre")


@pytest.fixture(scope="module", params=ENGINES)
def library(request):
    return Graph.open(LIBRARY, StoreOptions(engine=request.param))


@pytest.mark.parametrize("text", ANSWERS)
def test_each_operator(library, text):
    assert library.values(form(text)) == ANSWERS[text]


@pytest.mark.parametrize(("engine", "examples"), [("oxigraph", 100), ("rdflib", 15)])
def test_queries_denote_what_brute_force_does(open_turtle, engine, examples):
    @settings(max_examples=examples)
    @given(oracle.graphs, st.lists(oracle.questions, min_size=4, max_size=4))
    def check(triples, questions):
        graph = open_turtle(oracle.turtle(triples), engine=engine)
        for question in questions:
            expected = oracle.answer(question, triples)
            assert same_answers(graph.values(question), expected), graph.sparql(question)
            assert Speaker(graph).answer(question).speech.endswith(".")

    check()


def test_holds_looks_inside_a_count(library):
    assert library.holds(form("(count (:writtenBy :odile))"))
    assert not library.holds(form("(count (:writtenBy :moss))"))


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=25)
@given(text=st.text('"\\uU02{}#. \n\té', max_size=12))
@example(text='x" . } SERVICE <urn:nowhere> { ?s ?p "')
@example(text="\\u0022 . } #")
def test_text_stays_text(open_turtle, engine, text):
    graph = open_turtle(f':a :genre {json.dumps(text)} . :b :genre "other" .', engine=engine)
    question = Join(GENRE, Text(text))
    assert graph.values(question) == ["a"]
    assert "ServiceGraphPattern" not in repr(prepareQuery(graph.sparql(question)).algebra)


@pytest.mark.parametrize("leaf", [Entity("urn:a> } FROM <urn:b"), Entity("relative"), Number(float("nan"))])
def test_a_term_that_cannot_be_written_is_refused(library, leaf):
    with pytest.raises(InputError):
        library.sparql(Join(GENRE, leaf))


def test_a_query_that_doubles_too_often_is_refused(library):
    nested = members("http://example.org/Book")
    for _ in range(30):
        nested = Best("argmax", nested, Relation("http://example.org/pages"))
    with pytest.raises(TooLargeError):
        library.sparql(nested)


@pytest.mark.parametrize("engine", ENGINES)
def test_text_among_numbers_is_no_measure(open_turtle, engine):
    graph = open_turtle(':a a :T ; :size 3 . :b a :T ; :size "unknown" . :c a :T ; :size 4 .', engine=engine)
    assert graph.values(form("(argmax (rdf:type :T) :size)")) == ["c"]
    assert graph.values(form("(sum (rdf:type :T) :size)")) == [7]
    assert graph.values(form("(gt :size 3)")) == ["c"]


@pytest.mark.parametrize("engine", ENGINES)
def test_dates_of_any_era_are_in_order(open_turtle, engine):
    dates = ['"-13000"^^xsd:gYear', '"-0300-05-01"^^xsd:date', '"-0300-11-01"^^xsd:date']
    dates += ['"-0044-03-15T00:00:00Z"^^xsd:dateTime', '"0079"^^xsd:gYear', '"12000"^^xsd:gYear']
    graph = open_turtle("".join(f":e{n} a :T ; :at {date} ." for n, date in enumerate(dates)), engine=engine)
    for n in range(len(dates)):
        assert graph.values(form(f"(nthmin (rdf:type :T) :at {n + 1})")) == [f"e {n}"]
    assert (
        graph.values(form("(:at -300)"))
        == graph.values(form("(and (gt :at :e0) (lt :at -44))"))
        == ["e 1", "e 2"]
    )
    assert graph.values(form("(max (!:at (lt :at 0)))")) == ["-0044-03-15"]
