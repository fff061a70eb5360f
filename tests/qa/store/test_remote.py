import time
from contextlib import closing
from email.utils import formatdate

import pytest

from slu_stream.errors import InputError
from slu_stream.qa.store import remote as client
from slu_stream.qa.store.base import StoreUnavailableError, ask_result
from slu_stream.qa.store.options import StoreOptions
from slu_stream.qa.store.remote import Breaker, RemoteStore
from tests.qa.graph.cases import LIBRARY
from tests.qa.store.servers import StandIn

ASK, SELECT = "ASK { ?s ?p ?o }", "SELECT * WHERE { ?s ?p ?o }"


@pytest.fixture
def server():
    with StandIn(LIBRARY.read_bytes()) as server:
        yield server


@pytest.fixture
def store(server):
    with closing(RemoteStore(server.url, StoreOptions())) as store:
        yield store


def trickle(request):
    request.reply(body=b"")
    for _ in range(1000):
        request.wfile.write(b" ")
        time.sleep(0.02)
    request.wfile.write(request.results())


FAULTS = {
    "cut off": lambda request: request.reply(body=request.results()[:-2]),
    "a trace after the results": lambda request: request.reply(body=request.results() + b"\n## timed out"),
    "shorter than announced": lambda request: request.reply(headers={"Content-Length": "999999"}),
    "a page of HTML": lambda request: request.reply(body=b"<html>Sign in</html>"),
    "other JSON": lambda request: request.reply(body=b'{"head": {}}'),
    "partial content": lambda request: request.reply(206),
    "flagged as partial": lambda request: request.reply(headers={"X-SQL-State": "S1TAT"}),
    "a redirect": lambda request: request.reply(302, {"Location": "/elsewhere"}),
    "refused": lambda request: request.reply(400),
    "broken": lambda request: request.reply(500),
    "hung up": lambda request: None,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_anything_but_a_whole_answer_fails_once(server, store, fault):
    server.faults.append(FAULTS[fault])
    with pytest.raises(StoreUnavailableError):
        store.query(SELECT, 30)
    assert store.query(ASK, 30) == ask_result(True)


@pytest.mark.parametrize("fault", [trickle, lambda request: time.sleep(20)])
def test_the_deadline_covers_the_whole_reply(server, store, fault):
    server.faults.append(fault)
    with pytest.raises(StoreUnavailableError, match=r"no answer within 0\.2 s"):
        store.query(SELECT, 0.2)


def test_an_oversized_reply_is_dropped(store, monkeypatch):
    monkeypatch.setattr(client, "MAX_REPLY_BYTES", 100)
    with pytest.raises(StoreUnavailableError, match="larger than"):
        store.query(SELECT, 30)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured(server, store, as_date):
    now = [0.0]
    store.breaker = Breaker(lambda: now[0])
    retry_after = formatdate(time.time() + 600, usegmt=True) if as_date else "600"
    server.faults.append(lambda request: request.reply(429, {"Retry-After": retry_after}))
    for now[0] in (0, 1, 500):
        with pytest.raises(StoreUnavailableError):
            store.query(ASK, 30)
    assert len(server.requests) == 1
    now[0] = 601
    assert store.query(ASK, 30) == ask_result(True)


def test_the_breaker_pauses_ever_longer_up_to_a_limit_and_resets():
    breaker, pauses = Breaker(lambda: 0.0), []
    for _ in range(9):
        breaker.failed()
        pauses.append(breaker.wait())
    assert pauses == [0, 0, 1, 2, 4, 8, 16, 30, 30]
    breaker.succeeded()
    breaker.failed()
    assert breaker.wait() == 0


@pytest.mark.parametrize(
    ("userinfo", "options", "header"),
    [
        ("", {"token": "sesame\n"}, "Bearer sesame"),
        ("", {"username": "me", "password": "sesame"}, "Basic bWU6c2VzYW1l"),
        ("me:sesame@", {}, "Basic bWU6c2VzYW1l"),
    ],
)
def test_credentials_are_sent_and_never_shown(server, userinfo, options, header):
    url = server.url.replace("//", "//" + userinfo) + "?key=sesame"
    server.faults.append(lambda request: request.reply(403))
    with closing(RemoteStore(url, StoreOptions(**options))) as store, pytest.raises(InputError) as raised:
        store.query(ASK, 30)
    assert server.requests[0].headers["Authorization"] == header
    assert "sesame" not in str(raised.value) + repr(StoreOptions(**options))


@pytest.mark.parametrize("url", ["http://", "http://127.0.0.1:port/"])
def test_a_bad_url_is_named(url):
    with pytest.raises(InputError, match="URL"):
        RemoteStore(url, StoreOptions())
