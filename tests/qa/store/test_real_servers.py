from contextlib import closing
from urllib.parse import quote

import pytest

from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.store.base import RowCapError, StoreUnavailableError, ask_result
from slu_stream.qa.store.options import StoreOptions
from slu_stream.qa.store.remote import RemoteStore
from tests.qa.graph.cases import ANSWERS, LIBRARY, MOSS, form, linker_of
from tests.qa.store import servers

ROW_CAP = 200
CROWD = "".join(
    f"<http://example.org/p{n}> <http://example.org/knows> <http://example.org/p{n * 7 % 450}> ;"
    " a <http://example.org/Guest> .\n"
    for n in range(450)
).encode()
STAR = b"<< :moss :pages 96 >> :source :survey . :survey :doubts << :tides :pages 320 >> ."
"""As Jena 4 reads it, each quoted triple is a term of its own."""
ODDITIES = b"""
:kiln :keeper [ a :Potter ; rdfs:label "Agnes" ; :wage 11 ] ; rdfs:label "Brennofen"@de .
:mill :keeper [ a :Miller ; rdfs:label "Tobias" ; :wage 14 ] ; rdfs:label "mill"@en, "Moulin"@fr .
:kiln :built "-0300-05-01"^^xsd:date . :mill :built "-0044-03-15"^^xsd:date .
:weir :built "0079-08-24"^^xsd:date .
"""
TURTLE = LIBRARY.read_bytes() + CROWD + ODDITIES
RUNAWAY = """SELECT (COUNT(*) AS ?n) WHERE { ?a ?p ?b . ?c ?p ?d . ?e ?p ?f . ?g ?p ?h
    FILTER(CONCAT(STR(?a), STR(?c)) != CONCAT(STR(?e), STR(?g))) }"""


@pytest.fixture(scope="module")
def oxigraph():
    with servers.oxigraph(TURTLE) as url:
        yield url


@pytest.fixture(scope="module")
def virtuoso(tmp_path_factory):
    graphs = {"urn:test": TURTLE}
    with servers.virtuoso(tmp_path_factory.mktemp("virtuoso"), graphs, ROW_CAP) as url:
        yield f"{url}?default-graph-uri={quote('urn:test')}"


@pytest.fixture(scope="module")
def jena(tmp_path_factory):
    with servers.jena(tmp_path_factory.mktemp("jena"), [TURTLE + STAR]) as (url,):
        yield url


@pytest.fixture(scope="module", params=["oxigraph", "virtuoso", "jena"])
def url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def open_endpoint(tmp_path):
    return lambda url, **options: closing(
        Graph.open(url, StoreOptions(cache_folder=str(tmp_path), **options))
    )


@pytest.fixture(scope="module")
def library(url, tmp_path_factory):
    options = StoreOptions(deadline=30, cache_folder=str(tmp_path_factory.mktemp("cache")))
    with closing(Graph.open(url, options)) as graph:
        yield graph


@pytest.mark.parametrize("text", ANSWERS)
def test_each_operator(library, text):
    assert same_answers(library.values(form(text)), ANSWERS[text])


def test_the_lexicon_is_whole_despite_a_row_cap(library):
    assert library.catalogue.predicates["http://example.org/knows"].count == 450 > ROW_CAP
    assert library.catalogue.classes.keys() > Graph.open(LIBRARY).catalogue.classes.keys()
    assert linker_of(library).find(["odile", "borgesen"])


def test_classes_restrict_the_names_but_not_the_answers(url, open_endpoint):
    with open_endpoint(url, classes=("http://example.org/Book",), deadline=30) as graph:
        assert linker_of(graph).find(["moss", "and", "lichen"])
        assert not linker_of(graph).find(["bram", "whitlock"])
        assert graph.catalogue.predicates["http://example.org/height"].unit == "centimetres"
        assert graph.values(form("(!:writtenBy :moss)")) == ["Bram Whitlock", "Odile Børgesén"]


def test_a_quoted_triple_is_passed_over(jena, open_endpoint):
    with open_endpoint(jena, deadline=30) as graph:
        assert graph.values(form("(!:doubts :survey)")) == []


def test_blank_nodes_foreign_names_and_early_years(url, open_endpoint):
    with open_endpoint(url, deadline=30) as graph:
        assert graph.values(form("(!:keeper :kiln)")) == ["Agnes"]
        assert graph.values(form("(or :kiln (!:keeper :mill))")) == ["Brennofen", "Tobias"]
        assert graph.schema.types(form("(!:wage (and (rdf:type :Miller) (!:keeper :mill)))"))
        assert graph.schema.sizes["http://example.org/Potter"] == 1
        assert linker_of(graph).find(["brennofen"])
        assert not linker_of(graph).find(["moulin"])
        assert graph.values(form("(argmin (or :kiln :mill :weir) :built)")) == ["Brennofen"]
        assert graph.values(form("(gt :built -100)")) == ["mill", "weir"]


def test_only_virtuoso_is_asked_without_minus(url, library):
    query = library.sparql(form("(minus (rdf:type :Book) (argmax (rdf:type :Book) :pages))"))
    assert ("MINUS" in query) == ("default-graph-uri" not in url)


def test_an_answer_is_whole_despite_a_row_cap(library):
    assert len(library.values(form("(rdf:type :Guest)"))) == 450


def test_a_result_cut_off_by_oxigraphs_timeout_is_a_failure(oxigraph):
    with closing(RemoteStore(oxigraph, StoreOptions())) as store:
        with pytest.raises(StoreUnavailableError, match="cut short"):
            store.query(RUNAWAY, 60)
        assert store.query("ASK { ?s ?p ?o }", 60) == ask_result(True)


def test_virtuosos_partial_count_is_a_failure(virtuoso):
    with closing(RemoteStore(virtuoso + "&timeout=1000", StoreOptions())) as store:
        with pytest.raises(StoreUnavailableError, match="partial"):
            store.query(RUNAWAY, 60)
        assert store.query("ASK { ?s ?p ?o }", 60) == ask_result(True)


def test_rows_cut_off_by_virtuoso_are_a_failure(virtuoso):
    with closing(RemoteStore(virtuoso, StoreOptions())) as store, pytest.raises(RowCapError):
        store.query("SELECT * WHERE { ?s ?p ?o }", 60)


def test_virtuoso_takes_a_password(virtuoso, open_endpoint):
    url = virtuoso.replace("/sparql", "/sparql-auth")
    with open_endpoint(url, username="dba", password="dba", deadline=30) as graph:
        assert graph.values(form("(le :pages 96)")) == [MOSS]
    with pytest.raises(StoreUnavailableError, match="401; check the user name"):
        open_endpoint(url)


def test_a_restarted_server_is_used_again(open_endpoint):
    port = servers.free_port()
    with servers.oxigraph(LIBRARY.read_bytes(), port) as url:
        opened = open_endpoint(url, deadline=30)
    with opened as graph:
        with pytest.raises(StoreUnavailableError, match="connection failed"):
            graph.values(form("(le :pages 96)"))
        with servers.oxigraph(LIBRARY.read_bytes(), port):
            assert graph.values(form("(le :pages 96)")) == [MOSS]
