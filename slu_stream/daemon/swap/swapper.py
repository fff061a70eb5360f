"""Hot swaps: load beside what is serving, check, and only then switch."""

import asyncio
import ctypes
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from slu_stream.daemon.engine.batcher import Batcher
from slu_stream.daemon.engine.child import Child
from slu_stream.daemon.engine.lane import Lane
from slu_stream.daemon.engine.shadow import Shadow
from slu_stream.daemon.monitor.logs import describe_fault
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings, is_url
from slu_stream.daemon.swap.watch import Watch
from slu_stream.errors import InputError
from slu_stream.pipeline import Interpreter

log = logging.getLogger(__name__)

_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)  # glibc alone keeps what is freed


def load_interpreter(settings: Settings, model: Path | None) -> Interpreter:
    return Interpreter(
        model,
        values=settings.values,
        device=settings.device,
        threshold=settings.threshold,
        question_intents=settings.question_intents,
    )


class Swapper:
    """Make it before anything is loaded, so that no change of a file is missed."""

    def __init__(self, settings: Settings, metrics: Metrics, on_change: Callable[[], None]) -> None:
        self.history: deque[dict[str, object]] = deque(maxlen=20)
        self._settings, self._metrics, self._on_change = settings, metrics, on_change
        graph = Path(settings.kb) if settings.kb and not is_url(settings.kb) else None
        files = {
            "model": [settings.model, settings.values],
            "questions": [settings.grammar, settings.lexicon, graph],
            "shadow": [settings.shadow, settings.shadow and settings.values],
        }
        self._watches = {part: Watch([path for path in paths if path]) for part, paths in files.items()}
        # glibc gives each thread a heap of its own, so on one thread a model reuses the room of an older one.
        self._loader = ThreadPoolExecutor(1, "loader")

    def reload(self) -> None:
        for watch in self._watches.values():
            watch.nudge()

    async def load(self, model: Path | None) -> Interpreter:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._loader, load_interpreter, self._settings, model)

    async def run(self, batcher: Batcher, lane: Lane) -> None:
        swaps: dict[str, Callable[[], Awaitable[str | None]]] = {
            "model": partial(self._swap_model, batcher),
            "questions": partial(self._swap_questions, lane),
            "shadow": partial(self._swap_shadow, batcher),
        }
        try:
            async with asyncio.TaskGroup() as tasks:
                for part, swap in swaps.items():
                    tasks.create_task(self._watches[part].run(partial(self._attempt, part, swap)))
                if self._settings.shadow and self._settings.shadow.exists():
                    await self._attempt("shadow", swaps["shadow"])
        finally:
            self._loader.shutdown(wait=False)

    async def _attempt(self, part: str, swap: Callable[[], Awaitable[str | None]]) -> bool:
        began = time.perf_counter()
        try:
            outcome, facts = "swapped", {"id": await swap()}
        except Exception as error:  # whatever a file does to its loader, the old one goes on serving
            outcome = "refused"
            facts = {"reason": str(error) if isinstance(error, InputError) else describe_fault(error)}
        entry = {"part": part, **facts, "seconds": round(time.perf_counter() - began, 3)}
        self.history.append({"time": time.time(), "outcome": outcome, **entry})
        self._metrics.swaps.labels(outcome).inc()
        if outcome == "swapped":
            log.info("swapped", extra=entry)
        else:
            log.error("refused a changed file; the old one goes on serving", extra=entry)
        if _malloc_trim:
            await asyncio.sleep(0.1)  # for the batch in hand to let go of the old model
            await asyncio.to_thread(_malloc_trim, 0)
        return outcome == "swapped"

    async def _swap_model(self, batcher: Batcher) -> str:
        batcher.interpreter = await self.load(self._settings.model)
        if batcher.shadow:
            batcher.shadow.reset()
        self._on_change()
        return batcher.model_id

    async def _swap_questions(self, lane: Lane) -> str | None:
        child = Child(self._settings)
        try:
            await child.start()
        except BaseException:
            await child.close()
            raise
        await lane.replace(child)
        return child.grammar_id

    async def _swap_shadow(self, batcher: Batcher) -> str | None:
        if not (self._settings.shadow and self._settings.shadow.exists()):
            batcher.shadow = None
            return None
        candidate = await self.load(self._settings.shadow)
        batcher.shadow = Shadow(candidate, self._metrics)
        return candidate.model_id
