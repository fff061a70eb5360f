import socket
from email.message import Message

import pytest

from slu_stream import InputError
from slu_stream.daemon.monitor import access
from slu_stream.daemon.monitor.access import Access, RefusalError

TOKEN = "sixteen-letters!"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


def status(guard, headers):
    message = Message()
    for name, text in ({"Host": "127.0.0.1:9464"} | headers).items():
        message[name] = text
    try:
        guard.admit(message)
    except RefusalError as refusal:
        return refusal.status
    return 200


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({}, 200),
        ({"Host": "LocalHost:9464", "Origin": "http://localhost:9464", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "[::1]:9464"}, 200),
        ({"Host": "rebound.example:9464"}, 403),
        ({"Host": "localhost.example"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:8123"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"X-Forwarded-For": "192.0.2.7"}, 403),
    ],
)
def test_on_loopback_only_the_own_page_and_local_programs_are_admitted(headers, expected):
    assert status(Access("127.0.0.1", None), headers) == expected


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "192.0.2.1"])
def test_beyond_loopback_nobody_is_admitted_without_a_token(address):
    assert status(Access(address, None), {}) == 403


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        (BEARER, 200),
        (BEARER | {"Host": "192.0.2.1:9464"}, 200),
        (BEARER | {"Host": socket.gethostname()}, 200),
        (
            BEARER | {"Host": "slu.example", "Origin": "https://slu.example", "X-Forwarded-For": "192.0.2.7"},
            200,
        ),
        (BEARER | {"Host": "other.example"}, 403),
        (BEARER | {"Origin": "http://other.example"}, 403),
        ({}, 401),
        ({"Authorization": f"Basic {TOKEN}"}, 401),
        ({"Authorization": f"Bearer {TOKEN[:-1]}é"}, 401),
    ],
)
def test_a_token_is_always_needed_once_it_is_set_and_excuses_no_other_origin(headers, expected):
    assert status(Access("0.0.0.0", TOKEN, ["SLU.example"]), headers) == expected
    assert status(Access("127.0.0.1", TOKEN), {}) == 401


@pytest.mark.parametrize("token", ["", "short", "sixteen letters and spaces", "é" * 16])
def test_a_weak_or_unsendable_token_is_refused(token):
    with pytest.raises(InputError, match="http_token"):
        Access("127.0.0.1", token)


def test_the_rate_is_limited_and_strangers_do_not_use_it_up(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(access.time, "monotonic", lambda: now[0])
    guard = Access("0.0.0.0", TOKEN)
    assert {status(guard, {}) for _ in range(50)} == {401}
    assert [status(guard, BEARER) for _ in range(21)] == [200] * 20 + [429]
    now[0] += 1
    assert [status(guard, BEARER) for _ in range(6)] == [200] * 5 + [429]
