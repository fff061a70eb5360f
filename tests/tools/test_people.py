import json

import pytest

from slu_stream.qa.forms import canonical
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.notation import read_form
from tests.programs import need_module
from tools.people import webquestions

PREFIXES = """
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix : <http://example.org/> .
@prefix w: <urn:slu-stream:world:> . @prefix fb: <http://rdf.freebase.com/ns/> .
"""
GARDEN = """
:north a :Bed ; rdfs:label "North" ; :bed_id 1 ; :soil_type "Clay" .
:south a :Bed ; rdfs:label "South" ; :bed_id 2 ; :soil_type "Sand" .
:west a :Bed ; rdfs:label "West" ; :bed_id 3 ; :soil_type "Clay" .
:fern a :Plant ; rdfs:label "Fern" ; :height 40 ; :bed :north .
:iris a :Plant ; rdfs:label "Iris" ; :height 70 ; :bed :north .
:sage a :Plant ; rdfs:label "Sage" ; :height 50 ; :bed :south .
"""
ISLAND = """
:zembla a w:Country ; rdfs:label "Zembla" ; w:capital :onhava ; fb:location.country.capital :onhava .
:onhava a w:City ; rdfs:label "Onhava" .
"""
JOINED = "FROM plant AS p JOIN bed AS b ON p.bed_id = b.bed_id"
PLANTS, BEDS = "(rdf:type :Plant)", "(rdf:type :Bed)"


def corpus(folder, turtle, name, rows):
    (folder / "kb.ttl").write_text(PREFIXES + turtle)
    (folder / name).write_text("\n".join(map(json.dumps, rows)))
    return Graph.open(folder / "kb.ttl")


@pytest.mark.parametrize(
    ("sql", "answers", "expected"),
    [
        ("SELECT count(*) FROM bed WHERE soil = 'clay'", [2], f'(count (and {BEDS} (:soil_type "Clay")))'),
        ("SELECT height FROM plant WHERE name = 'Iris'", [70], "(!:height :iris)"),
        ("SELECT name FROM plant ORDER BY height LIMIT 1", ["Fern"], f"(argmin {PLANTS} :height)"),
        (f"SELECT p.name {JOINED} WHERE b.name = 'South'", ["Sage"], f"(and {PLANTS} (:bed :south))"),
        (
            f"SELECT b.name {JOINED} GROUP BY p.bed_id ORDER BY count(*) DESC LIMIT 1",
            ["North"],
            f"(most {BEDS} !:bed {PLANTS})",
        ),
        (
            "SELECT name FROM bed WHERE bed_id NOT IN (SELECT bed_id FROM plant)",
            ["West"],
            f"(minus {BEDS} (!:bed {PLANTS}))",
        ),
        ("SELECT name FROM plant WHERE name LIKE '%er%'", ["Fern"], None),
        ("SELECT count(*) FROM plant", [4], None),
    ],
)
def test_sql_becomes_a_form_that_gives_the_gold(tmp_path, sql, answers, expected):
    need_module("sqlglot")
    from tools.people import spider

    graph = corpus(tmp_path, GARDEN, "questions.jsonl", [{"question": "?", "sql": sql, "answers": answers}])
    ((_, form, _),) = spider.rows(tmp_path, graph)
    assert (form and canonical(form)) == (expected and canonical(read_form(expected, graph.prefixes)))


def test_search_queries_are_answered_refused_or_skipped(tmp_path):
    asked = ["what is the capital of zembla?", "who is the king of zembla?", "where do owls nest in zembla?"]
    rows = [
        {"question": each, "answers": ["Onhava"], "path": ["/location/country/capital"]} for each in asked
    ]
    graph = corpus(tmp_path, ISLAND, "train.jsonl", rows)
    held, rest = (dict(webquestions.about_countries(tmp_path, graph, third)) for third in (True, False))
    assert held | rest == {asked[0]: read_form("(!w:capital :zembla)", graph.prefixes), asked[1]: None}
    assert not held.keys() & rest.keys()
    trained = [question for question, _, _ in webquestions.rows(tmp_path, graph)]
    assert trained == [each for each in asked if not webquestions.is_held_out(each)] != []
