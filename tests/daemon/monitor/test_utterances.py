from dataclasses import replace

from slu_stream.daemon.monitor import utterances
from slu_stream.daemon.monitor.utterances import MAX_BYTES, UtteranceLog
from slu_stream.results import Result
from tests.daemon.parts import job

SECRET = {"key": "secret"}


def hear(log, name, result=None, size=100, **changes):
    results = []
    heard = job(results, name, size=size)
    heard.request = replace(heard.request, context=SECRET, **changes)
    log.watch(heard)
    heard.done(result := result or Result(id=name, status="ok", context=SECRET))
    assert results == [(name, result)]


def names(log):
    return "".join(each.request.id for each in log.latest())


def test_it_is_bounded_in_number_size_and_age(monkeypatch):
    log = UtteranceLog(3, 60)
    for name in "abcd":
        hear(log, name)
    assert names(log) == "dcb"
    hear(log, "e", size=MAX_BYTES - 100)
    assert names(log) == "ed"
    later = log.latest()[0].time + 61
    monkeypatch.setattr(utterances.time, "time", lambda: later)
    assert names(log) == ""


def test_it_keeps_no_context_partial_error_or_try():
    log = UtteranceLog(10, 60)
    hear(log, "a")
    hear(log, "b", final=False)
    hear(log, "c", explain=True)
    hear(log, "d", Result.failure("expired", ""))
    assert names(log) == "a"
    assert "secret" not in repr(log.latest())
