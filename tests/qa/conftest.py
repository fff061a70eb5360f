from pathlib import Path

import pytest

from slu_stream import starter
from slu_stream.lattice import from_text
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.grammar import load_grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.store.options import StoreOptions
from slu_stream.words.vectors import WordVectors
from tests.qa.graph.cases import LIBRARY

GAMES = Path(__file__).with_name("games.ttl")


@pytest.fixture(scope="session")
def vectors():
    return WordVectors.load(starter.MODEL)


@pytest.fixture(scope="session")
def starter_grammar():
    return load_grammar(starter.GRAMMAR)[0]


@pytest.fixture(scope="session")
def world():
    return Answerer()


@pytest.fixture(scope="session")
def games():
    """The starter's grammar on a graph that it never saw."""
    return Answerer(kb=str(GAMES))


@pytest.fixture(scope="session")
def ask():
    def values_or_status(answerer, question):
        answer = answerer.answer(from_text(question)).answer
        return answer.values if answer.status == "answered" else answer.status

    return values_or_status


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
    return Graph.open(starter.GRAPH)
