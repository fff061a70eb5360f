"""Servers that cap, reorder and relabel without saying so."""

import json
import re
from contextlib import closing

import pytest

from slu_stream.qa.graph.graph import MAX_VALUES, Graph
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.store.options import StoreOptions
from tests.qa.graph.cases import form
from tests.qa.graph.oracle import EX
from tests.qa.store.servers import StandIn

CAP = 40


def capped(request):
    """Sends the first rows only, with blank nodes numbered afresh as Fuseki numbers them."""
    reply, labels = json.loads(request.results()), {}
    rows = reply.get("results", {}).get("bindings", [])
    del rows[CAP:]
    for term in (term for row in rows for term in row.values() if term["type"] == "bnode"):
        term["value"] = labels.setdefault(term["value"], f"b{len(labels)}")
    request.server.faults.append(capped)
    request.reply(body=json.dumps(reply).encode())


@pytest.fixture
def start(tmp_path):
    with StandIn(b"") as server:
        server.faults.append(capped)

        def started(turtle, edit_query=str):
            server.store.update(f"PREFIX : <{EX}> INSERT DATA {{ {turtle} }}")
            server.edit_query = edit_query
            return closing(Graph.open(server.url, StoreOptions(deadline=30, cache_folder=str(tmp_path))))

        yield started


def ants(number):
    return "".join(f":a{n} a :Ant ." for n in range(number))


@pytest.mark.parametrize("number", [CAP, CAP + 1, MAX_VALUES + 5])
def test_a_capped_answer_is_completed(start, number):
    with start(ants(number)) as graph:
        values, is_whole = graph.spoken_values(form("(rdf:type :Ant)"))
    assert (len(values), is_whole) == (min(number, MAX_VALUES), number <= MAX_VALUES)


def test_pages_do_not_rely_on_a_subquerys_order(start):
    with start(ants(100), lambda query: re.sub(r"ORDER BY [^}]*}", "ORDER BY RAND() }", query)) as graph:
        assert graph.schema.sizes[EX + "Ant"] == 100


def test_pages_that_overlap_are_a_failure(start):
    with pytest.raises(StoreUnavailableError, match="pages overlap"):
        start(ants(100), lambda query: query.replace(f"OFFSET {CAP}", f"OFFSET {CAP - 1}"))


def test_blank_nodes_stay_whole_across_pages(start):
    turtle = "".join(f':a{n} :queen [ a :Queen ; :name "Queen {n}" ; :eggs {n} ] .' for n in range(50))
    with start(turtle.replace("[ a", "[ :legs 6 ; :wings 4 ; a")) as graph:
        assert graph.schema.sizes[EX + "Queen"] == 50
        assert graph.schema.domain(form("(:eggs 1)").relation) == graph.schema.members(EX + "Queen")
        assert graph.values(form("(!:queen :a7)")) == ["Queen 7"]
        assert set(graph.values(form("(rdf:type :Queen)"))) == {f"Queen {n}" for n in range(50)}
