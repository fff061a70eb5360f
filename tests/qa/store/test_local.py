import gzip
import json

import pyoxigraph as ox
import pytest

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.store import local
from slu_stream.qa.store.options import StoreOptions
from tests.qa.graph.cases import ANSWERS, LIBRARY, form, linker_of
from tests.qa.store.servers import StandIn

FORMATS = {"ttl": "TURTLE", "nt": "N_TRIPLES", "rdf": "RDF_XML", "jsonld": "JSON_LD"}
SAVED = {
    "a.{}": lambda data: data,
    "a.{}.gz": gzip.compress,
    "A.{}": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_gives_the_same_graph(tmp_path, library, suffix, name):
    data = ox.serialize(ox.parse(path=LIBRARY), format=getattr(ox.RdfFormat, FORMATS[suffix]))
    path = tmp_path / name.format(suffix.upper() if name.isupper() else suffix)
    path.write_bytes(SAVED[name](data))
    graph = Graph.open(path)
    assert graph.catalogue.predicates == library.catalogue.predicates
    assert {text: graph.values(form(text)) for text in ANSWERS} == ANSWERS


@pytest.mark.parametrize("engine", ["oxigraph", "rdflib"])
def test_blank_nodes_in_named_graphs_can_be_asked_about(tmp_path, engine):
    nodes = [{"name": "Boiler", "power": 24, "part": {"weight": 3}}]
    document = {"@context": {"@vocab": "http://example.org/"}, "@id": "urn:house", "@graph": nodes}
    (tmp_path / "a.jsonld").write_text(json.dumps(document))
    graph = Graph.open(tmp_path / "a.jsonld", StoreOptions(engine=engine))
    (boiler,) = linker_of(graph).find(["boiler"])[0].meanings
    assert graph.values(form(f"(!:power <{boiler.iri}>)")) == [24]
    assert graph.values(form(f"(!:part <{boiler.iri}>)")) == ["something unnamed"]


def test_a_remote_context_is_not_fetched(tmp_path):
    with StandIn(b"") as server:
        server.verify_request = lambda *connection: server.requests.append(connection)
        (tmp_path / "a.jsonld").write_text(json.dumps({"@context": server.url, "name": "Boiler"}))
        with pytest.raises(InputError, match="nothing is fetched; paste that context"):
            Graph.open(tmp_path / "a.jsonld")
    assert not server.requests


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ttl", b"<urn:a> <urn:p> 1 .\n<urn:a> <urn:p> ex:b .", "a.ttl: not valid Turtle: .*line 2.*ex:"),
        ("a.ttl", b'<urn:a> <urn:p> "caf\xe9" .', "a.ttl:1: not UTF-8"),
        ("a.ttl", b"# nothing\n", "no triples"),
        ("a.rdf", b"<html><body>", "not valid RDF/XML"),
        ("a.csv", b"a,b", r"must end in one of \.ttl"),
        ("a.nt.gz", b"plain", "a.nt.gz"),
        ("a.nt", None, "No such file"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        Graph.open(tmp_path / name)


def test_too_many_triples_are_refused(monkeypatch):
    monkeypatch.setattr(local, "MAX_TRIPLES", 5)
    with pytest.raises(TooLargeError, match="more than 5 triples"):
        Graph.open(LIBRARY)


def test_a_literal_that_does_not_fit_its_datatype_is_text_and_logs_nothing(open_turtle, caplog):
    graph = open_turtle(':Ann :age "old"^^<http://www.w3.org/2001/XMLSchema#integer> .')
    assert (graph.values(form("(!:age :Ann)")), caplog.records) == (["old"], [])
