"""Trains a model whenever the lesson has changed, and only then."""

import asyncio
import logging
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from slu_stream import Host, InputError
from slu_wyoming.learning.lessons import Lesson, plan_lesson, read_sentences
from slu_wyoming.link.house import House
from slu_wyoming.link.keeper import Link

LOOK_SECONDS = 2.0
QUIET_SECONDS = 10.0  # people rename several things in a row, and a training takes minutes
RETRY_SECONDS = 900.0  # the vectors may not have been reachable

_log = logging.getLogger(__name__)


class Tutor:
    def __init__(
        self, host: Host[Any], link: Link, sentences: Sequence[Path], options: Sequence[str]
    ) -> None:
        self._host, self._link, self._sentences, self._options = host, link, sentences, options
        self._sources: tuple[House, dict[str, str]] | None = None
        self._planned: tuple[Lesson | None, float] = None, 0.0  # and since when
        self._fingerprint = self._learned = ""  # of the planned lesson, and of the last one learned
        self._failed: tuple[Lesson | None, float] = None, 0.0  # and when
        self._complaint: str | None = None

    async def run(self) -> None:
        self._learned = await asyncio.to_thread(self._link.store.read_lesson)
        while True:
            # Until a model has loaded, it is not known whether it is one that we trained.
            if self._host.language and self._link.house and self._link.is_complete:
                try:
                    await self._attend(self._link.house)
                except InputError as error:
                    self._complain(f"cannot train: {error}")
                self._link.report()
                await asyncio.sleep(LOOK_SECONDS)
            else:
                await asyncio.sleep(LOOK_SECONDS / 20)

    async def _attend(self, house: House) -> None:
        await asyncio.to_thread(self._plan, house)
        (lesson, since), now = self._planned, time.monotonic()
        has_model = self._host.model_source == "retrained"
        learned = self._learned if has_model else ""
        if lesson is None or self._fingerprint == learned:
            self._complain(None)
            if lesson is None and learned:
                await self._host.revert()
                await self._note_learned("")
        elif lesson == self._failed[0] and now < self._failed[1] + RETRY_SECONDS:
            return
        elif not (has_model and self._link.is_served) or now >= since + QUIET_SECONDS:
            await self._teach(
                lesson, "the custom sentences" if house.is_english else f"the home in {house.language}"
            )

    def _plan(self, house: House) -> None:
        """It blocks, and raises InputError."""
        sources = house, read_sentences(self._sentences, house.language)
        if sources != self._sources:
            self._sources, lesson = sources, plan_lesson(*sources, self._options)
            if lesson != self._planned[0]:
                self._planned = lesson, time.monotonic()
                self._fingerprint = lesson.fingerprint if lesson else ""

    async def _note_learned(self, fingerprint: str) -> None:
        self._learned = fingerprint
        await asyncio.to_thread(self._link.store.write_lesson, fingerprint)

    async def _teach(self, lesson: Lesson, subject: str) -> None:
        def show(percent: int) -> None:
            self._link.note_progress(f"learning {subject}: {percent}%")

        _log.info("learning %s; this takes minutes", subject)
        self._complaint = None
        show(0)
        try:
            await self._host.retrain(*lesson, progress=show)
        except InputError:
            self._failed = lesson, time.monotonic()
            raise
        await self._note_learned(self._fingerprint)
        self._link.note_progress(None)
        _log.info("learned %s", subject)

    def _complain(self, complaint: str | None) -> None:
        if complaint and complaint != self._complaint:
            _log.error("%s", complaint)
        self._complaint = complaint
        self._link.note_progress(complaint, is_stuck=complaint is not None)
