"""The plugin itself: its settings, and which message leads to which replies."""

import asyncio
import json
import logging
import time
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from slu_hermes import replies
from slu_hermes.grammar import grammar_files
from slu_hermes.hearing import Captures
from slu_hermes.messages import Query, TextCaptured, Train, read, salvage
from slu_hermes.training import Trainer
from slu_stream import BusError, Host, InputError

log = logging.getLogger(__name__)

QUERY, CAPTURED, TRAIN = "hermes/nlu/query", "hermes/asr/textCaptured", "rhasspy/nlu/+/train"
_MOST_IN_HAND = 1024
_DIALOGUE_SECONDS = 25.0  # a reply that waits longer for the broker would find its session timed out


@dataclass(frozen=True)
class Settings:
    """docs/rhasspy.md describes each field."""

    sites: tuple[str, ...] = ()
    train_site: str | None = None
    slots_folder: Path | None = None
    language: str | None = None
    train_options: tuple[str, ...] = ("--questions",)

    def __post_init__(self) -> None:
        if self.slots_folder and not self.slots_folder.is_dir():
            raise InputError(f"slots_folder: {self.slots_folder} is not a folder")


def check_intents(intents: Iterable[str]) -> None:
    for name in intents:
        if "+" in name or "#" in name or not name.isprintable() or len(name) > 256 or name.count("/") > 16:
            raise InputError(
                f"the intent {name[:80]!r} cannot be a Hermes topic; name it briefly, without + or #"
            )


async def run(host: Host[Settings]) -> None:
    async with asyncio.TaskGroup() as tasks:
        recogniser = _Recogniser(host, tasks)
        async for topic, payload in host.subscribe(CAPTURED, TRAIN, shared=[QUERY]):
            await recogniser.receive(topic, payload)


class _Recogniser:
    def __init__(self, host: Host[Settings], tasks: asyncio.TaskGroup) -> None:
        self._host, self._settings, self._tasks = host, host.settings, tasks
        self._captures, self._trainer = Captures(), Trainer(host)
        self._room = asyncio.Semaphore(_MOST_IN_HAND)
        tasks.create_task(self._trainer.run())

    async def receive(self, topic: str, payload: bytes) -> None:
        if topic == CAPTURED:
            with suppress(InputError):  # its query is still good without it
                self._captures.keep(read(payload, TextCaptured))
        elif topic == QUERY:
            await self._start(self._answer(payload))
        elif self._serves(site := topic.split("/")[2]) or site == self._settings.train_site:
            await self._start(self._train(site, payload))

    def _serves(self, site: object) -> bool:
        return not self._settings.sites or site in self._settings.sites

    async def _start(self, work: Coroutine[Any, Any, None]) -> None:
        """Side by side, so that queries share batches and none waits behind a question or a training."""
        self._tasks.create_task(work).add_done_callback(lambda _: self._room.release())
        await self._room.acquire()

    async def _answer(self, payload: bytes) -> None:
        try:
            query = read(payload, Query)
        except InputError as error:
            if self._serves((sender := salvage(payload)).site):
                await self._send(replies.to_bad_query(sender, str(error)))
            return
        if self._serves(query.site):
            heard = self._captures.take(query)
            result = await self._host.understand(
                {"text": query.input, "intents": query.intent_filter or None}
            )
            lists = self._host.intents.get(result.intent or "", {})
            await self._send(replies.to_query(query, result, heard, lists))

    async def _train(self, site: str, payload: bytes) -> None:
        train_id, problem = salvage(payload).id, None
        try:
            if self._settings.train_site in (None, site):  # a satellite's sentences are not the house's
                files = grammar_files(read(payload, Train), self._settings.slots_folder)
                language = self._settings.language or self._host.language
                options = [*(["--language", language] if language else []), *self._settings.train_options]
                problem = await self._trainer.train(files, options)
        except InputError as error:
            log.error("cannot train", extra={"plugin": "hermes", "reason": (problem := str(error))})
        except asyncio.CancelledError:
            await self._send([replies.to_train(site, train_id, "slu-stream is stopping")], seconds=0)
            raise
        await self._send([replies.to_train(site, train_id, problem)])

    async def _send(self, messages: list[replies.Reply], seconds: float = _DIALOGUE_SECONDS) -> None:
        """In order. A reply that cannot be sent is no reason to drop the other dialogues."""
        end = time.monotonic() + seconds
        while messages:
            topic, body = messages[0]
            try:
                await self._host.publish(topic, json.dumps(body).encode())
                messages = messages[1:]
            except (BusError, InputError, RecursionError) as error:
                if not isinstance(error, BusError) or time.monotonic() >= end:
                    log.error("cannot reply", extra={"plugin": "hermes", "reason": str(error)})
                    return
                await asyncio.sleep(1)
