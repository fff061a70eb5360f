import pytest

from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.options import StoreOptions
from slu_stream.starter import GRAPH
from tests.qa.graph.cases import LIBRARY

PREFIXES = """
@prefix : <http://example.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""


@pytest.fixture(scope="session")
def open_turtle(tmp_path_factory):
    path = tmp_path_factory.mktemp("graph") / "graph.ttl"

    def opened(text, **options):
        path.write_text(PREFIXES + text, encoding="utf-8")
        return Graph.open(path, StoreOptions(**options))

    return opened


@pytest.fixture(scope="session")
def library():
    return Graph.open(LIBRARY)


@pytest.fixture(scope="session")
def countries():
    return Graph.open(GRAPH)
