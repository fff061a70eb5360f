from pathlib import Path

import pytest

from slu_stream import starter
from slu_stream.lattice import from_text
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.grammar import load_grammar
from slu_stream.words.vectors import WordVectors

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
