"""`slu-stream serve --plugin wyoming`: the settings, and the server that Home Assistant connects to."""

import asyncio
import logging
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from wyoming.error import Error
from wyoming.event import Event, async_write_event

from slu_speech import installed_choice
from slu_stream import Host, InputError
from slu_wyoming.agent import Agent
from slu_wyoming.discovery import announced
from slu_wyoming.fallback import Fallback
from slu_wyoming.frames import MAX_PART_BYTES, Frame, read_frame
from slu_wyoming.lattices import Lattices
from slu_wyoming.learning.tutor import Tutor
from slu_wyoming.link.address import read_address, read_token
from slu_wyoming.link.keeper import Link

if TYPE_CHECKING:  # it needs a recogniser's extra
    from slu_wyoming.transcription import Dictation

MAX_CONNECTIONS = 128
IDLE_SECONDS = 30.0  # for a whole frame to arrive, and for a reply to be taken
_LINGER_SECONDS = 1.0
_WATCH_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 10600
    rooms: dict[str, str] = field(default_factory=dict)  # by satellite id or device id
    recogniser: str | None = None
    device: Literal["auto", "cpu", "cuda"] = "auto"  # the recogniser's
    home_assistant: str | None = field(default=None, repr=False)  # the token may have been pasted here
    token: str | None = field(default=None, repr=False)
    fallback: str | None = None
    language: str | None = None
    sentences: tuple[Path, ...] = ()
    train_options: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 0 < self.port < 2**16:
            raise InputError(f"port: expected a number from 1 to 65535, not {self.port}")
        if not self.host:
            raise InputError("host: give an address, such as 127.0.0.1, or 0.0.0.0 for every interface")
        if self.recogniser:
            installed_choice(self.recogniser)
        self._check_link()

    def _check_link(self) -> None:
        if self.home_assistant:
            read_address(self.home_assistant)
            if not self.token:
                raise InputError("home_assistant needs `token`: create one under Profile > Security there")
            read_token(self.token)
        for name in ("token", "fallback", "language", "sentences"):
            if getattr(self, name) and not self.home_assistant:
                raise InputError(f"{name} needs `home_assistant`, such as http://homeassistant.local:8123")
        if self.fallback and not re.fullmatch(r"conversation\.\w+|\w{1,64}", self.fallback):
            raise InputError("fallback: expected an agent's entity id, such as conversation.ollama")
        if self.language and not re.fullmatch(r"[a-z]{2,3}([-_]\w{2,4})?", self.language):
            raise InputError("language: expected a code such as en or pt-BR")


class _Services(NamedTuple):
    """Those of one connection."""

    agent: Agent
    dictation: "Dictation | None"

    async def reply(self, frame: Frame) -> list[Event]:
        if self.dictation and frame.event.type in self.dictation.EVENTS:
            return [event] if (event := await self.dictation.reply(frame.event)) else []
        return await self.agent.reply(frame)


async def run(host: Host[Settings]) -> None:
    settings = host.settings
    lattices = Lattices()
    link = None
    if settings.home_assistant and settings.token:
        link = Link(
            host, read_address(settings.home_assistant), read_token(settings.token), settings.language
        )
    fallback = Fallback(settings.fallback) if settings.fallback else None
    agent = Agent(host, settings.rooms, lattices if settings.recogniser else None, link, fallback)
    transcriber = None
    if settings.recogniser:
        from slu_wyoming.transcription import Transcriber

        transcriber = Transcriber(host, settings.recogniser, settings.device, lattices)
    connections: set[asyncio.Task[None]] = set()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        admitted = len(connections) < MAX_CONNECTIONS
        services = _Services(agent, transcriber.dictation() if transcriber else None) if admitted else None
        task = asyncio.create_task(_serve(services, reader, writer))
        connections.add(task)
        task.add_done_callback(connections.discard)

    server = await asyncio.start_server(accept, settings.host, settings.port, limit=MAX_PART_BYTES)
    _log.info("Home Assistant can connect to %s, port %d", settings.host, settings.port)
    try:
        async with announced(settings.host, settings.port), asyncio.TaskGroup() as tasks:
            if link:
                tasks.create_task(link.run())
            if link and link.chooses_model:
                tasks.create_task(Tutor(host, link, settings.sentences, settings.train_options).run())
            if transcriber:
                await transcriber.load()
            while True:
                agent.advise_on_model()
                await asyncio.sleep(_WATCH_SECONDS)
    finally:
        server.close()
        for task in connections:
            task.cancel()
        await asyncio.gather(*connections, return_exceptions=True)
        if transcriber:
            transcriber.close()


async def _serve(
    services: _Services | None, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    """Without services, the connection is one too many."""
    writer.transport.set_write_buffer_limits(0)  # so nothing that was sent is still held at the abort
    try:
        with suppress(OSError):  # the peer has gone, or is idle
            if services:
                await _converse(services, reader, writer)
            else:
                await _send(Error(f"more than {MAX_CONNECTIONS} connections", "overloaded").event(), writer)
    finally:
        writer.transport.abort()


async def _converse(services: _Services, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        while True:
            async with asyncio.timeout(IDLE_SECONDS):
                frame = await read_frame(reader)
            if frame is None:
                return
            for reply in await services.reply(frame):
                await _send(reply, writer)
    except InputError as error:
        await _send(Error(str(error), "bad_request").event(), writer)
    finally:
        if services.dictation:
            services.dictation.clear()
    # Closing on a peer that is still sending would reset the connection, and lose it the error.
    writer.write_eof()
    async with asyncio.timeout(_LINGER_SECONDS):
        while await reader.read(MAX_PART_BYTES):
            pass


async def _send(event: Event, writer: asyncio.StreamWriter) -> None:
    async with asyncio.timeout(IDLE_SECONDS):
        await async_write_event(event, writer)
