"""Loading and checking a model off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from slu_stream.daemon.settings import Settings
from slu_stream.files import blamed_on
from slu_stream.pipeline import Interpreter

Check = Callable[[Sequence[str]], None]
"""It is given a model's intents, and may raise InputError."""


def load_interpreter(settings: Settings, model: Path | None) -> Interpreter:
    return Interpreter(
        model,
        values=settings.values,
        device=settings.device,
        threshold=settings.threshold,
        question_intents=settings.question_intents,
    )


class Loader:
    def __init__(self, settings: Settings) -> None:
        self.checks: list[Check] = []
        self._settings = settings
        # glibc gives each thread a heap of its own, so on one thread a model reuses the room of an older one.
        self._thread = ThreadPoolExecutor(1, "loader")

    async def load(self, model: Path | None) -> Interpreter:
        """Raises InputError."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._load, model)

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    def _load(self, model: Path | None) -> Interpreter:
        interpreter = load_interpreter(self._settings, model)
        with blamed_on(model or "the starter model"):
            for check in self.checks:
                check(interpreter.intents)
        return interpreter
