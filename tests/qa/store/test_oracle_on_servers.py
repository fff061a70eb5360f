"""Drawn forms on real servers, against brute force."""

import random
from contextlib import ExitStack, closing
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.qa.forms import TYPE
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.store.options import StoreOptions
from tests.qa.graph import oracle
from tests.qa.store import servers

pytestmark = pytest.mark.slow


def drawn_graph(seed):
    rng = random.Random(seed)
    objects = {TYPE.iri: oracle.CLASSES} | dict.fromkeys(oracle.LINKS, oracle.THINGS)
    objects |= dict.fromkeys(oracle.MEASURES, oracle.NUMBERS) | dict.fromkeys(oracle.COLOURS, oracle.TEXTS)
    samples = (rng.sample(list(product(oracle.THINGS, [p], values)), 7) for p, values in objects.items())
    return list(dict.fromkeys(triple for sample in samples for triple in sample))


def rounded(values):
    """Virtuoso writes a double to six figures."""
    return [round(value, 4) if isinstance(value, float) else value for value in values]


# Virtuoso 7.2 misreads some deeper forms.
@pytest.mark.parametrize(("server", "depth"), [("oxigraph", 3), ("jena", 3), ("virtuoso", 1)])
def test_queries_denote_what_brute_force_does(tmp_path, server, depth):
    drawn = [drawn_graph(seed) for seed in range(4)]
    options = StoreOptions(deadline=30, cache_folder=str(tmp_path))
    with ExitStack() as stack:
        turtles = [oracle.turtle(triples).encode() for triples in drawn]
        urls = stack.enter_context(servers.serving(server, tmp_path, turtles))
        graphs = [stack.enter_context(closing(Graph.open(url, options))) for url in urls]

        @settings(max_examples=400)
        @given(st.integers(1, depth).flatmap(oracle.questions_of))
        def check(question):
            for graph, triples in zip(graphs, drawn, strict=True):
                found, expected = graph.values(question), oracle.answer(question, triples)
                assert same_answers(rounded(found), rounded(expected)), graph.sparql(question)

        check()
