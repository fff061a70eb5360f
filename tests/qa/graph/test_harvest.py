import re
import time
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa.graph import graph as graph_module
from slu_stream.qa.graph import harvest as lexicon
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.store.options import StoreOptions
from tests.qa.graph.cases import LIBRARY, MOSS, form, linker_of
from tests.qa.store.servers import StandIn

FORMATS = Path(__file__).parents[2] / "formats"
NAME = ["bram", "whitlock"]


@pytest.fixture
def server():
    with StandIn(LIBRARY.read_bytes()) as server:
        yield server


@pytest.fixture
def start(server, tmp_path):
    return lambda **options: closing(
        Graph.open(server.url, StoreOptions(cache_folder=str(tmp_path), **options))
    )


@pytest.fixture
def path(server, tmp_path):
    return lexicon.lexicon_path(server.url, StoreOptions(cache_folder=str(tmp_path)))


def test_the_second_start_asks_nothing(server, start):
    with start():
        server.requests.clear()
    with start() as graph:
        assert linker_of(graph).find(NAME)
    assert not server.requests


def test_an_old_lexicon_is_renewed_but_serves_while_the_store_is_down(server, start):
    with start():
        server.store.update("INSERT DATA { <urn:Zoe> a <http://example.org/Writer> }")
    server.faults.append(lambda request: request.reply(500))
    with start(lexicon_max_age=0) as graph:
        assert linker_of(graph).find(NAME)
        assert not linker_of(graph).find(["zoe"])
    with start(lexicon_max_age=0) as graph:
        assert linker_of(graph).find(["zoe"])


def test_a_first_start_needs_the_store(server, start, path):
    server.faults += [lambda request: request.reply()] * 5 + [lambda request: request.reply(500)]
    with pytest.raises(StoreUnavailableError, match="HTTP 500"):
        start()
    assert not path.exists()


def test_a_short_retry_after_is_sat_out(server, start):
    server.faults.append(lambda request: request.reply(429, {"Retry-After": "1"}))
    with start() as graph:
        assert linker_of(graph).find(NAME)


def test_pages_that_are_capped_in_silence_lose_nothing(server, start):
    server.edit_query = lambda query: re.sub(r"LIMIT \d+ OFFSET", "LIMIT 3 OFFSET", query)
    with start() as graph:
        assert graph.catalogue.predicates == Graph.open(LIBRARY).catalogue.predicates


def test_a_large_store_must_be_restricted(start, monkeypatch):
    monkeypatch.setattr(lexicon, "MAX_TRIPLES", 10)
    with pytest.raises(TooLargeError, match="more than 10 triples to read; restrict it to some classes"):
        start()
    with start(classes=("http://example.org/Writer",)) as graph:
        assert linker_of(graph).find(NAME)
    with pytest.raises(InputError, match="no members"):
        start(classes=("http://example.org/Nothing",))


def test_a_damaged_file_is_replaced_and_a_newer_one_refused(start, path):
    path.write_bytes(b"\x93 no lexicon")
    with start() as graph:
        assert linker_of(graph).find(NAME)
    path.write_bytes(msgspec.msgpack.encode({"format": lexicon.FORMAT + 1}))
    with pytest.raises(InputError, match="newer slu-stream"):
        start()


def test_an_earlier_format_is_renewed_whatever_its_age(start, path):
    path.write_bytes((FORMATS / "endpoint-1.lexicon").read_bytes())
    with start(lexicon_max_age=1e12):
        assert msgspec.msgpack.decode(path.read_bytes())["format"] == lexicon.FORMAT


@pytest.mark.parametrize("version", range(1, lexicon.FORMAT + 1))
def test_every_format_is_still_read(server, start, path, version):
    path.write_bytes((FORMATS / f"endpoint-{version}.lexicon").read_bytes())
    server.faults.append(lambda request: request.reply(500))
    with start(lexicon_max_age=0) as graph:
        assert linker_of(graph).find(NAME)
        assert (
            Speaker(graph).answer(form("(!:height :moss)")).speech
            == f"The height of {MOSS} is 24 centimetres."
        )


def test_the_queries_of_a_question_share_its_deadline(server, start):
    def slowly(request):
        time.sleep(0.2)
        request.reply()

    def ask_many(graph):
        for pages in range(5):
            graph.holds(form(f"(gt :pages {pages})"))

    with start(deadline=0.5) as graph:
        server.faults += [slowly] * 5
        with pytest.raises(StoreUnavailableError, match="no answer within"), graph.question():
            ask_many(graph)


@pytest.mark.parametrize(("lifetime", "requests"), [(60, 1), (0, 2)])
def test_results_are_cached_for_a_while(server, start, monkeypatch, lifetime, requests):
    monkeypatch.setattr(graph_module, "ENDPOINT_CACHE_SECONDS", lifetime)
    with start(deadline=30) as graph:
        server.requests.clear()
        assert [graph.values(form("(le :pages 96)")) for _ in range(2)] == [[MOSS]] * 2
    assert len(server.requests) == requests
