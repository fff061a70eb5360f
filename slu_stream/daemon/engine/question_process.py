"""The worker's handle on a question process."""

import asyncio
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from slu_stream.daemon.engine.frames import HEADER, Loaded, Question, QuestionReply, Setup, Turn, frame
from slu_stream.daemon.settings import Settings, is_url
from slu_stream.errors import InputError
from slu_stream.home.graph.following import Feed
from slu_stream.home.home import Home
from slu_stream.lattice import Lattice

Message = TypeVar("Message")

COMMAND = (sys.executable, "-P", "-m", "slu_stream.daemon.engine.answering")


class ProcessEndedError(Exception):
    """The process has ended."""


class StoreDownError(InputError):
    """The process could not load because the remote store is down."""


class QuestionProcess:
    """A question process that can be started again.

    It reads private copies of the user's files. A restart then serves what was accepted,
    even when the originals have since been replaced by something that was refused.
    """

    def __init__(self, settings: Settings) -> None:
        self.grammar_id: str | None = None
        self._settings = settings
        self._copies = Path(tempfile.mkdtemp(prefix="slu-stream-"))
        self._originals: dict[str, Path] = {}
        self._setup: Setup | None = None
        self._resume = False
        self._process: asyncio.subprocess.Process | None = None
        self._feed = Feed()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def home(self) -> Home | None:
        """The one whose graph it holds."""
        return self._feed.home

    async def start(self) -> Self:
        """Returns once it is loaded and warm. Raises InputError."""
        self._setup = self._setup or await asyncio.to_thread(self._prepare)
        pipe, self._feed = asyncio.subprocess.PIPE, Feed()
        try:
            # In a process group of its own, Ctrl-C does not end it before the work in hand is done.
            self._process = await asyncio.create_subprocess_exec(
                *COMMAND, stdin=pipe, stdout=pipe, process_group=0
            )
            loaded = await self._exchange(self._setup, Loaded)
        except (ProcessEndedError, OSError) as error:
            loaded = Loaded(error=f"the question process ended while loading: {error}")
        if loaded.error is not None:
            await self.kill()
            for copy, original in self._originals.items():
                loaded.error = loaded.error.replace(copy, str(original))
            raise (StoreDownError if loaded.passing else InputError)(loaded.error)
        self.grammar_id = loaded.grammar_id
        return self

    async def ask(self, lattice: Lattice) -> QuestionReply:
        question = Question.of(lattice)
        question.resume, self._resume = self._resume, False
        return await self._exchange(Turn(self._feed.news(self.home), question), QuestionReply)

    def resume(self) -> None:
        """The next question goes to the endpoint, even if that has asked to be left alone."""
        self._resume = True

    async def follow(self, home: Home | None) -> str | None:
        """Has it build this home's graph. Returns the fault, if there was one."""
        return (await self._exchange(Turn(self._feed.news(home)), QuestionReply)).fault

    async def ended(self) -> None:
        if self._process:
            await self._process.wait()

    async def kill(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def close(self) -> None:
        await self.kill()
        await asyncio.to_thread(shutil.rmtree, self._copies, ignore_errors=True)

    def _prepare(self) -> Setup:
        settings, kb = self._settings, self._settings.kb
        return Setup(
            grammar=self._copy(settings.grammar, "grammar"),
            kb=kb if kb is None or is_url(kb) else self._copy(Path(kb), "kb"),
            lexicon=self._copy(settings.lexicon, "lexicon"),
            store=settings.store_options(),
            copies=str(self._copies),
            seconds_to_live=settings.store_deadline + 30,
            threshold=settings.answer_threshold,
        )

    def _copy(self, original: Path | None, role: str) -> str | None:
        if original is None:
            return None
        copy = self._copies / role / original.name  # the name tells the format
        try:
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(original, copy)
        except OSError as error:
            raise InputError(f"{error.filename or original}: {error.strerror}") from error
        self._originals[str(copy)] = original
        return str(copy)

    async def _exchange(self, message: msgspec.Struct, kind: type[Message]) -> Message:
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise ProcessEndedError("not running")
        try:
            process.stdin.write(frame(message))
            (size,) = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
            return msgspec.msgpack.decode(await process.stdout.readexactly(size), type=kind)
        except (asyncio.IncompleteReadError, OSError):
            raise ProcessEndedError(f"exit status {await process.wait()}") from None
