"""A client of the bus: sends requests and awaits their results."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

import msgspec

from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.connection import Connection, connect
from slu_stream.daemon.bus.packets import ConnectOptions, Incoming, Outgoing
from slu_stream.daemon.bus.topics import Topics, as_delivered, check_level
from slu_stream.daemon.settings import Settings
from slu_stream.errors import BusError
from slu_stream.results import Vocabulary

ResultFields = dict[str, Any]


class _Status(msgspec.Struct):
    state: str
    vocabulary: Vocabulary | None = None


class AsyncClient:
    """Requests and results are the maps of docs/messages.md."""

    def __init__(self, connection: Connection, topics: Topics, site: str) -> None:
        self._connection, self._topic = connection, topics.request(site)
        self._status_roots, self._partials = (
            as_delivered(topics.status("")),
            as_delivered(topics.partial(site)),
        )
        self._awaited: dict[str, tuple[asyncio.Future[ResultFields], bool]] = {}  # with whether it is final
        self._statuses: dict[str, _Status] = {}  # the latest last
        connection.listen(self._receive)
        connection.lost.add_done_callback(self._fail_all)

    @property
    def lost(self) -> bool:
        return self._connection.lost.done()

    @property
    def deserted(self) -> bool:
        """Whether all the workers that the broker has known are offline. It may not show us any."""
        return bool(self._statuses) and all(each.state == "offline" for each in self._statuses.values())

    @property
    def vocabulary(self) -> Vocabulary | None:
        """That of the worker that last said it was online."""
        return next((each.vocabulary for each in reversed(self._statuses.values()) if each.vocabulary), None)

    def send(self, request: Mapping[str, Any], *, qos: int = 1) -> asyncio.Future[ResultFields]:
        """The future of its result. A request without an `id` gets one; ids in flight must differ."""
        request = {"id": secrets.token_hex(8), **request}
        final = request.get("final") is not False
        return self.send_encoded(request["id"], msgspec.msgpack.encode(request), qos=qos, final=final)

    def send_encoded(
        self, request_id: str, payload: bytes, *, qos: int = 1, final: bool = True
    ) -> asyncio.Future[ResultFields]:
        result: asyncio.Future[ResultFields] = asyncio.get_running_loop().create_future()
        self._awaited[request_id] = result, final
        result.add_done_callback(lambda _: self._forget(request_id, result))

        def confirmed(refusal: str | None) -> None:
            if refusal and not result.done():
                result.set_exception(BusError(f"the broker refused the request: {refusal}"))

        self._connection.send(Outgoing(self._topic, payload, qos), confirmed)
        if self._connection.lost.done():
            self._fail_all(self._connection.lost)
        return result

    async def ask(self, request: Mapping[str, Any], seconds: float = 10.0) -> ResultFields:
        """Raises BusError when no result comes in that time."""
        try:
            return await asyncio.wait_for(self.send(request), seconds)
        except TimeoutError:
            where = f"{self._topic} at {self._connection.broker}"
            raise BusError(
                f"no worker answered {where} in {seconds:g} s; is `slu-stream serve` running?"
            ) from None

    def _receive(self, message: Incoming) -> None:
        if message.qos:
            self._connection.acknowledge(message.packet_id)
        if message.topic.startswith(self._status_roots):
            self._note_status(message)
            return
        codec = msgspec.json if message.payload.startswith(b"{") else msgspec.msgpack
        try:
            reply = codec.decode(message.payload)
            awaited, final = self._awaited[reply["id"]]
        except (msgspec.DecodeError, LookupError, TypeError):
            return  # a repeat, or somebody else's
        # An utterance's partials share its id, and the result of one may come late.
        if not (awaited.done() or (final and message.topic in self._partials)):
            awaited.set_result(reply)

    def _note_status(self, message: Incoming) -> None:
        self._statuses.pop(message.topic, None)
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            self._statuses[message.topic] = msgspec.json.decode(message.payload, type=_Status)

    def _forget(self, request_id: str, result: asyncio.Future[ResultFields]) -> None:
        if request_id in self._awaited and self._awaited[request_id][0] is result:
            del self._awaited[request_id]

    def _fail_all(self, lost: asyncio.Future[str]) -> None:
        for awaited, _ in self._awaited.values():
            if not awaited.done():
                awaited.set_exception(BusError(f"lost the broker: {lost.result()}"))


@asynccontextmanager
async def open_client(settings: Settings, site: str | None = None) -> AsyncIterator[AsyncClient]:
    """Connect to the settings' broker. Without a site it makes one up, on which no host acts."""
    name = f"ask-{secrets.token_hex(6)}"
    site = check_level(site or name, "--site")
    topics = Topics(settings.prefix)
    connection = await connect(find_broker(settings), [ConnectOptions(name, v5) for v5 in settings.versions])
    try:
        client = AsyncClient(connection, topics, site)
        with suppress(BusError):  # first, so that the retained ones have come by the end; an ACL may refuse
            await connection.subscribe_to_any(topics.status("+"), qos=0)
        await connection.subscribe(topics.result(site))
        await connection.subscribe(topics.partial(site))
        yield client
    finally:
        await connection.close()
