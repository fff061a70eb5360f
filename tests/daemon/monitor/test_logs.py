import json
import logging
import sys

from slu_stream.daemon.monitor.logs import Formatter, Throttle


def record(**fields):
    return logging.makeLogRecord({"msg": "it happened", "levelname": "ERROR", **fields})


def test_a_field_cannot_forge_a_line():
    line = Formatter(as_json=True, tracebacks=False).format(record(topic="a\nb"))
    assert json.loads(line).items() >= {"level": "error", "event": "it happened", "topic": "a\nb"}.items()
    assert Formatter(as_json=False, tracebacks=False).format(record(topic="a\nb")).endswith(r'topic="a\nb"')


def test_what_an_exception_quotes_is_logged_only_for_debugging():
    try:
        {}["private" + "words"]
    except KeyError:
        fault = record(exc_info=sys.exc_info())
    assert json.loads(Formatter(True, tracebacks=False).format(fault))["fault"].startswith(
        "KeyError at test_logs.py"
    )
    assert "privatewords" not in Formatter(True, tracebacks=False).format(fault)
    assert "privatewords" in Formatter(True, tracebacks=True).format(fault)


def test_a_flood_is_cut_short_and_counted():
    throttle = Throttle()
    assert sum(throttle.filter(record(created=0)) for _ in range(100)) == 20
    assert throttle.filter(record(created=1, lineno=99))
    assert throttle.filter(later := record(created=11))
    assert later.suppressed == 80
