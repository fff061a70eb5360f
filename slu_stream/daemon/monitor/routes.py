"""What each HTTP route replies. It runs on HTTP threads, and calls over to the event loop."""

import asyncio
import re
from collections.abc import Callable, Coroutine, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from slu_stream.daemon.monitor import inspection
from slu_stream.daemon.monitor.access import RefusalError
from slu_stream.daemon.monitor.history import PERIODS
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.monitor.utterances import Utterance, UtteranceLog
from slu_stream.explanation.reasons import REASONS
from slu_stream.messages import Request
from slu_stream.results import Result

Value = TypeVar("Value")

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_FILES = {f"/{file.name}": file for file in Path(__file__).with_name("dashboard").iterdir()}
_FILES["/"] = _FILES.pop("/index.html")
_LOOP_PATIENCE = 10.0


class Monitored(Protocol):
    """The worker. Its methods are called on the event loop."""

    metrics: Metrics
    utterances: UtteranceLog | None

    def liveness_problems(self) -> list[str]: ...

    def readiness_problems(self) -> list[str]: ...

    def status(self) -> dict[str, object]: ...

    async def rehearse(self, request: Request) -> Result: ...


class Reply(NamedTuple):
    body: bytes
    content_type: str = "text/plain"
    status: HTTPStatus = HTTPStatus.OK


def is_private(path: str) -> bool:
    """Whether the route takes or shows speech."""
    return path.startswith(("/explain", "/utterances"))


class Routes:
    """Make it on the event loop. Its methods raise RefusalError."""

    def __init__(self, subject: Monitored) -> None:
        self._subject, self._loop = subject, asyncio.get_running_loop()

    def public(self, method: str, path: str, query: Mapping[str, str]) -> Reply:
        subject = self._subject
        match method, path:
            case "GET", "/metrics":
                return Reply(subject.metrics.exposition(), "text/plain; version=0.0.4")
            case "GET", "/status":
                return _json(self._on_loop(subject.status))
            case "GET", "/history":
                return self._history(query.get("period", "900"))
            case "GET", "/healthz":
                return _probe(self._on_loop(subject.liveness_problems))
            case "GET", "/readyz":
                return _probe(self._on_loop(subject.readiness_problems))
            case "GET", _ if file := _FILES.get(path):
                return Reply(file.read_bytes(), _TYPES.get(file.suffix, "text/plain"))
        raise RefusalError(HTTPStatus.NOT_FOUND, "not found")

    def private(self, method: str, path: str, query: Mapping[str, str], body: bytes) -> Reply:
        misses_only = query.get("only") == "misses"
        match method, path:
            case "POST", "/explain":
                return _json(inspection.try_request(body, self._rehearse))
            case "GET", "/utterances":
                return _json(inspection.listing(self._utterances(misses_only)))
            case "GET", "/utterances.jsonl":
                return Reply(inspection.corpus(self._utterances(misses_only)), "application/jsonl")
            case "DELETE", "/utterances":
                self._on_loop(self._log().clear)
                return _json(inspection.listing([]))
            case "GET", _ if named := re.fullmatch(r"/utterances/([0-9]{1,20})", path):
                for utterance in self._utterances(misses_only=False):
                    if utterance.number == int(named[1]):
                        return _json(inspection.explained(utterance.request, self._rehearse))
                raise RefusalError(HTTPStatus.NOT_FOUND, "that utterance is no longer kept")
        raise RefusalError(HTTPStatus.NOT_FOUND, "not found")

    def _history(self, wanted: str) -> Reply:
        if not (period := {str(each): each for each in PERIODS}.get(wanted)):
            raise RefusalError(HTTPStatus.BAD_REQUEST, f"period: choose from {', '.join(map(str, PERIODS))}")
        report = self._on_loop(lambda: self._subject.metrics.history.span(period)).report()
        advice = {reason: REASONS.get(reason) for reason in report["counts"].get("rejected", ())}
        return _json(report | {"advice": advice, "load": self._subject.metrics.load()})

    def _log(self) -> UtteranceLog:
        if self._subject.utterances is None:
            raise RefusalError(HTTPStatus.NOT_FOUND, "no utterances are kept; the setting is keep_utterances")
        return self._subject.utterances

    def _utterances(self, misses_only: bool) -> list[Utterance]:
        return [each for each in self._on_loop(self._log().latest) if each.is_miss or not misses_only]

    def _rehearse(self, request: Request) -> Result:
        return self._wait_for(self._subject.rehearse(request), 3 * _LOOP_PATIENCE)

    def _on_loop(self, read: Callable[[], Value]) -> Value:
        async def call() -> Value:
            return read()

        return self._wait_for(call(), _LOOP_PATIENCE)

    def _wait_for(self, work: Coroutine[Any, Any, Value], seconds: float) -> Value:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result(seconds)
        except TimeoutError:
            future.cancel()
            raise RefusalError(HTTPStatus.SERVICE_UNAVAILABLE, f"no reply within {seconds:.0f} s") from None


def _json(value: object) -> Reply:
    return Reply(msgspec.json.encode(value), "application/json")


def _probe(problems: list[str]) -> Reply:
    status = HTTPStatus.SERVICE_UNAVAILABLE if problems else HTTPStatus.OK
    return Reply("".join(f"{problem}\n" for problem in problems or ["ok"]).encode(), status=status)
