"""The speech-to-text service: the replies to audio events. Knows no sockets."""

import asyncio
import logging
import os
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import msgspec
from wyoming import asr
from wyoming.error import Error
from wyoming.event import Event

from slu_speech import Converter, Recogniser, Recording, Transcript, open_recogniser
from slu_stream import Host, InputError, Vocabulary
from slu_wyoming.frames import read_data
from slu_wyoming.lattices import Lattices
from slu_wyoming.link.house import base_language

TRANSCRIPT_SECONDS = 20.0  # after the audio's end. Home Assistant itself would wait for ever
_POLL_SECONDS = 0.05
_NICENESS = 10

_log = logging.getLogger(__name__)


class _Format(msgspec.Struct):
    rate: int
    width: int
    channels: int


class _Transcribe(msgspec.Struct):
    language: str | None = None


class Transcriber:
    """One recogniser, on a thread of its own, at which the satellites take turns."""

    def __init__(self, host: Host[Any], name: str, device: str, lattices: Lattices) -> None:
        self.lattices, self.report_speech = lattices, host.report_speech
        self._host, self._name, self._device = host, name, device
        self._opening: tuple[str, Future[Recogniser]] | None = None  # with the language that it is for
        self._thread = ThreadPoolExecutor(1, "recogniser", initializer=_give_way)

    async def load(self) -> None:
        """Before anyone speaks. After a failure the agent goes on, and each utterance tries again."""
        try:
            await self.hear(bytes(16_000), None)
        except InputError as error:
            _log.error("speech-to-text is not ready: %s", error)
        else:
            _log.info("speech-to-text is ready")

    async def hear(self, samples: bytes, language: str | None) -> Transcript:
        """Raises InputError if the recogniser cannot be had, or does not know the language."""
        vocabulary = await self._vocabulary()
        try:
            recogniser = await asyncio.wrap_future(self._open(vocabulary.language))
        except InputError as error:
            self._host.report_problem("speech-to-text", str(error))
            raise
        self._host.report_problem("speech-to-text", None)
        spoken = base_language(language) if language else vocabulary.language
        steering = vocabulary if spoken == vocabulary.language else Vocabulary(spoken)
        return await asyncio.wrap_future(self._thread.submit(recogniser.hear, samples, steering))

    def dictation(self) -> "Dictation":
        return Dictation(self)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _vocabulary(self) -> Vocabulary:
        while (vocabulary := self._host.vocabulary) is None:  # noqa: ASYNC110 - a host has no event for it
            await asyncio.sleep(_POLL_SECONDS)
        return vocabulary

    def _open(self, language: str) -> Future[Recogniser]:
        """On a daemon thread, so that a download does not hold up the worker's exit."""
        if self._opening and self._opening[0] == language:
            opened = self._opening[1]
            if not (opened.done() and opened.exception()):
                return opened
        opened = Future()
        opened.set_running_or_notify_cancel()  # no one utterance may cancel it
        self._opening = language, opened

        def work() -> None:
            _give_way()
            try:
                opened.set_result(open_recogniser(self._name, language, device=self._device))
            except Exception as error:
                opened.set_exception(error)

        threading.Thread(target=work, name="recogniser", daemon=True).start()
        return opened


def _give_way() -> None:
    """Lets requests go first. On Linux, niceness is a thread's own, and passes to those that it starts."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it
            os.nice(_NICENESS)


class Dictation:
    """The audio of one connection."""

    EVENTS = ("transcribe", "audio-start", "audio-chunk", "audio-stop")

    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber
        self._language: str | None = None
        self._recording = Recording()
        self._converter: Converter | None = None
        self._hearing: tuple[bytes, asyncio.Task[Transcript]] | None = None

    async def reply(self, event: Event) -> Event | None:
        """To one of EVENTS. Raises InputError for a malformed one, or for audio past the limits."""
        if event.type == "audio-chunk":
            self._add(event)
        elif event.type == "audio-stop":
            try:
                return await self._transcript()
            finally:
                self.clear()
        else:
            self.clear()
            if event.type == "transcribe":
                self._language = read_data(event, _Transcribe).language
        return None

    def clear(self) -> None:
        self._stop_hearing()
        self._recording, self._converter = Recording(), None

    def _add(self, event: Event) -> None:
        if self._converter is None:
            self._converter = Converter(*msgspec.structs.astuple(read_data(event, _Format)))
        self._recording.add(self._converter.convert(event.payload or b""))
        if self._recording.is_paused:
            self._start_hearing()
        else:
            self._stop_hearing()

    def _start_hearing(self) -> asyncio.Task[Transcript]:
        """At a pause, so that the transcript is ready when Home Assistant decides that speech has ended."""
        speech = self._recording.speech
        if self._hearing is None or self._hearing[0] != speech:
            self._stop_hearing()
            self._hearing = speech, asyncio.create_task(self._transcriber.hear(speech, self._language))
            self._hearing[1].add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._hearing[1]

    def _stop_hearing(self) -> None:
        if self._hearing:
            self._hearing[1].cancel()
            self._hearing = None

    async def _transcript(self) -> Event:
        began = time.perf_counter()
        self._recording.finish()
        if not self._recording.speech:
            return asr.Transcript("").event()
        try:
            text, lattice = await asyncio.wait_for(self._start_hearing(), TRANSCRIPT_SECONDS)
        except TimeoutError:
            _log.warning(
                "no transcript in %.0f s: the recogniser is loading, or too slow", TRANSCRIPT_SECONDS
            )
            return Error("no transcript in time", "overloaded").event()
        except InputError:
            raise
        except Exception as error:  # whatever happens, Home Assistant must get its closing event
            _log.error("could not transcribe for Home Assistant: %s", type(error).__name__)
            return Error("slu-stream failed; see its log", "internal").event()
        self._transcriber.report_speech(time.perf_counter() - began)
        return asr.Transcript(text and self._transcriber.lattices.keep(text, lattice)).event()
