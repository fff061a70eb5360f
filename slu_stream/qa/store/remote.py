"""A SPARQL 1.1 endpoint over HTTP. Only a whole answer, in time, counts as one."""

import asyncio
import ssl
import time
from collections.abc import Callable
from concurrent.futures import Future
from email.utils import parsedate_to_datetime
from pathlib import Path
from threading import Thread
from uuid import uuid4

import httpx
import msgspec

from slu_stream.errors import InputError
from slu_stream.qa.store.base import (
    Literal,
    Node,
    Row,
    RowCapError,
    StoreUnavailableError,
    ask_result,
)
from slu_stream.qa.store.options import StoreOptions
from slu_stream.qa.store.vocabulary import STRINGS

MAX_REPLY_BYTES = 64 << 20


class Breaker:
    """Leaves a failing server alone for a while, so that questions fail at once and it can recover."""

    FAILURES = 3
    FIRST_PAUSE, LONGEST_PAUSE, LONGEST_RETRY_AFTER = 1.0, 30.0, 86_400.0

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._failures = 0
        self._closes_at = 0.0

    def wait(self) -> float:
        """Seconds until the next request may go."""
        return max(self._closes_at - self._clock(), 0.0)

    def succeeded(self) -> None:
        self._failures = 0

    def reset(self) -> None:
        self._failures, self._closes_at = 0, 0.0

    def failed(self, retry_after: float = 0.0) -> None:
        self._failures += 1
        beyond = min(self._failures - self.FAILURES, 10)
        pause = min(self.FIRST_PAUSE * 2**beyond, self.LONGEST_PAUSE) if beyond >= 0 else 0.0
        self._closes_at = self._clock() + max(pause, min(retry_after, self.LONGEST_RETRY_AFTER))


class _Term(msgspec.Struct):
    type: str
    value: str | dict[str, object] = ""
    """A mapping for an RDF-star triple."""
    datatype: str = ""
    language: str = msgspec.field(default="", name="xml:lang")


class _Head(msgspec.Struct):
    variables: list[str] = msgspec.field(default=[], name="vars")


class _Bindings(msgspec.Struct):
    bindings: list[dict[str, _Term]]
    distinct: bool | None = None
    """Not standard: Virtuoso writes it."""


class _Reply(msgspec.Struct):
    head: _Head
    results: _Bindings | None = None
    boolean: bool | None = None


class RemoteStore:
    def __init__(self, url: str, options: StoreOptions) -> None:
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            raise InputError("the endpoint's URL is not valid") from None
        if not address.host:
            raise InputError("the endpoint's URL names no host")
        self.name = str(address.copy_with(userinfo=b"", query=None, fragment=None))
        """The URL without anything that could be a secret."""
        self.breaker = Breaker()
        self.is_virtuoso: bool | None = None
        """None until a reply has shown it."""
        self.problem: str | None = None
        """Why the last request failed, until one succeeds."""
        self._url = address.copy_with(userinfo=b"", fragment=None)
        login = options.username or address.username, options.password or address.password
        # The scheme that last worked comes first. Virtuoso wants Digest, and does not say so after Basic.
        self._logins = (
            [httpx.BasicAuth(*login), httpx.DigestAuth(*login)] if login[0] and not options.token else []
        )
        headers = {"Accept": "application/sparql-results+json", "User-Agent": options.user_agent}
        if options.token:
            headers["Authorization"] = f"Bearer {options.token.strip()}"
        self._client = httpx.AsyncClient(headers=headers, timeout=None, verify=_trust(options.tls_ca))
        # httpx times each read, not the request. Only cancelling a task bounds a reply that trickles in.
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="sparql", daemon=True)
        self._thread.start()

    def query(self, sparql: str, timeout: float) -> list[Row]:
        if wait := self.breaker.wait():
            raise StoreUnavailableError(f"{self.name}: left alone for another {wait:.0f} s after failing")
        pending: Future[list[Row]] = asyncio.run_coroutine_threadsafe(
            self._query(sparql, timeout), self._loop
        )
        return pending.result()

    def close(self) -> None:
        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(self._client.aclose(), self._loop).result()
            asyncio.run_coroutine_threadsafe(self._loop.shutdown_asyncgens(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _query(self, sparql: str, seconds: float) -> list[Row]:
        try:
            async with asyncio.timeout(seconds):
                response, body = await self._post(sparql)
                if response.status_code == 401 and self._logins:
                    self._logins.reverse()
                    response, body = await self._post(sparql)
        except TimeoutError:
            raise self._failure(f"no answer within {seconds:.1f} s") from None
        except httpx.HTTPError as error:
            raise self._failure(_connection_fault(error)) from error
        self._check(response)
        reply = _decode(body)
        if reply is None:
            raise self._failure("the reply is cut short, or is not SPARQL results in JSON")
        self.breaker.succeeded()
        self.problem = None
        # A proxy may hide the server's name, but not the way that it writes results.
        self.is_virtuoso = response.headers.get("Server", "").startswith("Virtuoso") or bool(
            reply.results and reply.results.distinct is not None
        )
        return _rows(reply, f"_:{uuid4().hex[:12]}-")

    async def _post(self, sparql: str) -> tuple[httpx.Response, bytes]:
        body = bytearray()
        auth = next(iter(self._logins), None)
        async with self._client.stream("POST", self._url, data={"query": sparql}, auth=auth) as response:
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise self._failure(f"the reply is larger than {MAX_REPLY_BYTES >> 20} MiB")
        return response, bytes(body)

    def _check(self, response: httpx.Response) -> None:
        status, headers = response.status_code, response.headers
        if status in (401, 403):
            raise self._failure(f"HTTP {status}; check the user name and password, or the token")
        if response.is_redirect:
            raise self._failure(
                f"HTTP {status}; redirects are not followed, so give the endpoint's final URL"
            )
        if status == 400:  # About this query, and no sign of a sick server.
            raise StoreUnavailableError(f"{self.name}: HTTP 400; the server refused the query")
        if status != 200:
            retry_after = _seconds(headers.get("Retry-After", ""))
            cause = f"HTTP {status}" + "; it asks to be left alone for a while" * (retry_after > 0)
            raise self._failure(cause, retry_after)
        if headers.get("X-SQL-State", "00000") != "00000":
            raise self._failure("the server ran out of time and sent a partial result")
        if "X-SPARQL-MaxRows" in headers:
            raise RowCapError(f"{self.name}: the server cut the result off at its row limit")

    def _failure(self, cause: str, retry_after: float = 0.0) -> StoreUnavailableError:
        self.breaker.failed(retry_after)
        self.problem = f"{self.name}: {cause}"
        return StoreUnavailableError(self.problem)


def _trust(tls_ca: str | None) -> ssl.SSLContext | bool:
    if tls_ca is None:
        return True
    try:
        context = ssl.create_default_context(cafile=Path(tls_ca).expanduser())
    except OSError as error:
        cause = "not certificates in PEM" if isinstance(error, ssl.SSLError) else error.strerror
        raise InputError(f"{tls_ca}: {cause}") from error
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # Python 3.13 would refuse an authority without keyUsage
    return context


def _connection_fault(error: httpx.HTTPError) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return (
            "its certificate is not trusted, or not for this host; a private authority goes in store_tls_ca"
        )
    return f"the connection failed ({type(error).__name__})"


def _seconds(retry_after: str) -> float:
    """Retry-After is a number of seconds or a date."""
    if retry_after.strip().isdecimal():
        return float(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0.0


def _decode(body: bytes) -> _Reply | None:
    try:
        reply = msgspec.json.decode(body, type=_Reply)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    return None if reply.results is None and reply.boolean is None else reply


def _rows(reply: _Reply, blank: str) -> list[Row]:
    """A blank node's label holds for one reply only, so each gets `blank`, which is this reply's alone."""
    if reply.results is None:
        return ask_result(bool(reply.boolean))
    names, bindings = reply.head.variables, reply.results.bindings
    if names == ["__ASK_RETVAL"]:  # Virtuoso 7 answers ASK with a row or none.
        return ask_result(any(term.value == "1" for row in bindings for term in row.values()))
    return [tuple(_node(row.get(name), blank) for name in names) for row in bindings]


def _node(term: _Term | None, blank: str) -> Node | None:
    """None also for an RDF-star triple, which questions cannot speak of."""
    if term is None or not isinstance(term.value, str):
        return None
    if term.type in ("uri", "bnode"):
        return term.value if term.type == "uri" else blank + term.value
    if term.type not in ("literal", "typed-literal"):
        return None
    return Literal(term.value, "" if term.datatype in STRINGS else term.datatype, term.language)
