"""One logged-in session with Home Assistant: websocket commands, subscriptions, and calls over HTTP."""

import asyncio
import itertools
import logging
import os
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from slu_wyoming.link.address import Address

CALL_SECONDS = 10.0
_OPEN_SECONDS = 5.0
_PING_SECONDS = 10.0
_MAX_MESSAGE_BYTES = 2**27

# At debug level the library would log each frame, and the first holds the token.
_SILENT = logging.Logger("silent", logging.CRITICAL + 1)

Value = TypeVar("Value")


class LinkError(Exception):
    """Home Assistant is away or makes no sense. The message is for an operator, and never holds the token."""


class TokenError(LinkError):
    """The login was refused. Each further try would count towards a ban of this machine's address."""


class CommandError(LinkError):
    """Home Assistant is there, and refused one command."""

    def __init__(self, command: str, code: str) -> None:
        super().__init__(f"it refused {command} ({code:.40})")
        self.code = code


class _Failure(msgspec.Struct):
    code: str | int = ""


class _Message(msgspec.Struct):
    type: str
    id: int | None = None
    success: bool = False
    result: msgspec.Raw = msgspec.Raw(b"null")
    event: msgspec.Raw = msgspec.Raw(b"null")
    error: _Failure = msgspec.field(default_factory=_Failure)


_MESSAGES = msgspec.json.Decoder(_Message | list[_Message])


class _Unredirected(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """The token goes to the address that was given, and to no other."""
        return exc


class Connection:
    """Every method raises LinkError."""

    def __init__(self, websocket: ClientConnection, http: httpx.AsyncClient) -> None:
        self._websocket, self._http = websocket, http
        self._ids = itertools.count(1)
        self._waiting: dict[int | None, asyncio.Future[_Message | None]] = {}
        self._listeners: dict[int | None, Callable[[msgspec.Raw], None]] = {}

    async def call(
        self, command: str, kind: type[Value], *, patience: float = CALL_SECONDS, **fields: object
    ) -> Value:
        """The result of a websocket command, checked against `kind`."""
        return _decode(await self._exchange(next(self._ids), command, fields, patience), kind)

    async def subscribe(
        self, command: str, kind: type[Value], listener: Callable[[Value], None], **fields: object
    ) -> int:
        number = next(self._ids)
        self._listeners[number] = lambda event: listener(_decode(event, kind))
        await self._exchange(number, command, fields, CALL_SECONDS)
        return number

    async def unsubscribe(self, number: int) -> None:
        del self._listeners[number]
        await self.call("unsubscribe_events", object, subscription=number)

    async def fetch(self, path: str, kind: type[Value], body: Mapping[str, object] | None = None) -> Value:
        """A GET, or with a body a POST, under /api."""
        return _decode(await self.fetch_text(path, body), kind)

    async def fetch_text(self, path: str, body: Mapping[str, object] | None = None) -> str:
        try:
            reply = await self._http.request("GET" if body is None else "POST", path, json=body)
        except httpx.HTTPError as error:
            raise LinkError(f"a call over HTTP failed ({type(error).__name__})") from None
        if not reply.is_success:
            raise CommandError(path.partition("/")[0], str(reply.status_code))
        return reply.text

    async def listen(self) -> None:
        """Hand out what arrives, until the connection ends."""
        try:
            while True:
                received = _MESSAGES.decode(await self._websocket.recv(decode=False))
                for message in received if isinstance(received, list) else [received]:
                    self._hand_out(message)
        except (WebSocketException, msgspec.DecodeError) as error:
            raise LinkError(_explain(error)) from None
        finally:
            for waiter in self._waiting.values():
                if not waiter.done():
                    waiter.set_result(None)

    def _hand_out(self, message: _Message) -> None:
        if message.type == "event":
            if listener := self._listeners.get(message.id):
                listener(message.event)
        elif (waiter := self._waiting.get(message.id)) and not waiter.done():
            waiter.set_result(message)

    async def _exchange(
        self, number: int, command: str, fields: Mapping[str, object], patience: float
    ) -> msgspec.Raw:
        waiter = self._waiting[number] = asyncio.Future[_Message | None]()
        try:
            async with asyncio.timeout(patience):
                await _send(self._websocket, {"id": number, "type": command, **fields})
                message = await waiter
        except (WebSocketException, OSError) as error:
            raise LinkError(_explain(error)) from None
        finally:
            del self._waiting[number]
        if message is None:
            raise LinkError("the connection was closed")
        if not message.success:
            raise CommandError(command, str(message.error.code))
        return message.result


@asynccontextmanager
async def logged_in(address: Address, token: str) -> AsyncIterator[Connection]:
    """Run the connection's `listen` beside whatever uses it. Raises LinkError."""
    tls = await asyncio.to_thread(ssl.create_default_context) if address.is_secure else None
    try:
        websocket = await _Unredirected(
            address.websocket,
            ssl=tls,
            proxy=None,
            compression=None,
            open_timeout=_OPEN_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
            max_size=_MAX_MESSAGE_BYTES,
            logger=_SILENT,
        )
    except (WebSocketException, OSError, EOFError, UnicodeError) as error:
        raise LinkError(_explain(error)) from None
    try:
        await _log_in(websocket, token)
        async with httpx.AsyncClient(
            base_url=f"{address.url}/api/",
            headers={"Authorization": f"Bearer {token}"},
            verify=tls or False,  # without TLS there are no certificates to load
            timeout=CALL_SECONDS,
            trust_env=False,
        ) as http:
            yield Connection(websocket, http)
    finally:
        with suppress(WebSocketException, OSError):
            await websocket.close()


async def _log_in(websocket: ClientConnection, token: str) -> None:
    try:
        async with asyncio.timeout(CALL_SECONDS):
            if _decode(await websocket.recv(), _Message).type != "auth_required":
                raise LinkError("what answers there is not Home Assistant")
            await _send(websocket, {"type": "auth", "access_token": token})
            verdict = _decode(await websocket.recv(), _Message).type
    except (WebSocketException, OSError) as error:
        raise LinkError(_explain(error)) from None
    if verdict != "auth_ok":
        raise TokenError("it refused the token")


async def _send(websocket: ClientConnection, message: Mapping[str, object]) -> None:
    await websocket.send(msgspec.json.encode(message), text=True)


def _decode(data: msgspec.Raw | bytes | str, kind: type[Value]) -> Value:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError as error:
        raise LinkError(_explain(error)) from None


def _explain(error: Exception) -> str:
    """In our own words, as the peer's could repeat what it was sent."""
    match error:
        case InvalidStatus() if error.response.status_code == 403:
            return "HTTP 403: it may have banned this machine after wrong logins; see its ip_bans.yaml"
        case InvalidStatus() if 300 <= error.response.status_code < 400:
            return "it redirects; give the address that a browser ends up at"
        case InvalidStatus():
            return f"HTTP {error.response.status_code} in place of its websocket"
        case TimeoutError():
            return "no reply in time"
        case ssl.SSLCertVerificationError():
            return f"its certificate is not trusted ({error.verify_message}); SSL_CERT_FILE can name one"
        case ssl.SSLError():
            return "TLS failed; is the address http://?"
        case socket.gaierror() | UnicodeError():
            return "no host has that name"
        case OSError():
            return os.strerror(error.errno).lower() if error.errno else "nothing answers there"
        case msgspec.DecodeError():
            return "its reply is not in the form expected"
    return "the connection was closed"
