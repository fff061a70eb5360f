"""Loading and checking a model off the event loop, without slowing the one that serves."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from slu_stream.daemon.settings import Settings
from slu_stream.files import blamed_on
from slu_stream.pipeline import Interpreter

Check = Callable[[Sequence[str]], None]
"""It is given a model's intents, and may raise InputError."""

_GIVING_WAY_SECONDS = 2.0  # more would spare requests more, but a changed model is to serve within 3 s


def load_interpreter(settings: Settings, model: Path | None) -> Interpreter:
    return Interpreter(
        model,
        values=settings.values,
        device=settings.device,
        threshold=settings.threshold,
        question_intents=settings.question_intents,
    )


def _giving_way(load: Callable[[], Interpreter], resting: threading.Event) -> Interpreter:
    """Load, but pause at any call while a request is in hand, for a bounded time in all.

    Inference lets go of the GIL at each kernel. A running loader would take it each time, and keep it.
    """
    end = time.monotonic() + _GIVING_WAY_SECONDS

    def pause(*_: object) -> None:
        if time.monotonic() > end:
            sys.setprofile(None)
        elif not resting.is_set():
            resting.wait(0.02)  # briefly, in case the request needs a lock that we hold

    sys.setprofile(pause)
    try:
        return load()
    finally:
        sys.setprofile(None)


class Loader:
    def __init__(self, settings: Settings) -> None:
        self.checks: list[Check] = []
        self._settings = settings
        # glibc gives each thread a heap of its own, so on one thread a model reuses the room of an older one.
        self._thread = ThreadPoolExecutor(1, "loader")

    async def load(self, model: Path | None, resting: threading.Event | None = None) -> Interpreter:
        """`resting` is that of a batcher to give way to. Raises InputError."""
        load = partial(self._load, model)
        work = partial(_giving_way, load, resting) if resting else load
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    def _load(self, model: Path | None) -> Interpreter:
        interpreter = load_interpreter(self._settings, model)
        with blamed_on(model or "the starter model"):
            for check in self.checks:
                check(interpreter.intents)
        return interpreter
