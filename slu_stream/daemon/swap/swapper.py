"""Hot swaps: load beside what is serving, check, and only then switch."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from slu_stream.daemon.engine.batcher import Batcher
from slu_stream.daemon.engine.question_process import QuestionProcess
from slu_stream.daemon.engine.question_queue import QuestionQueue
from slu_stream.daemon.engine.shadow import Shadow
from slu_stream.daemon.monitor.logs import describe_fault
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.monitor.problems import Problem
from slu_stream.daemon.settings import Settings, is_url
from slu_stream.daemon.swap.loader import Loader
from slu_stream.daemon.swap.memory import give_back
from slu_stream.daemon.swap.retrained import latest_retrained, place_for
from slu_stream.daemon.swap.watch import Watch
from slu_stream.errors import InputError
from slu_stream.files import check_writable, read_bytes, write_atomically
from slu_stream.pipeline import Interpreter

if TYPE_CHECKING:
    from slu_stream.home.reader import HomeReader

log = logging.getLogger(__name__)

_KEPT = 20  # swaps


class Swapper:
    """Make it before anything is loaded, so that no change of a file is missed."""

    def __init__(
        self, settings: Settings, loader: Loader, metrics: Metrics, on_change: Callable[[], None]
    ) -> None:
        self.history: deque[dict[str, object]] = deque(maxlen=_KEPT)
        self.retrained: Path | None = None
        """The file that serves in place of the `model` setting's, if any."""
        self.loaded_at: float | None = None
        """When the model that is serving began to."""
        self._refusals: dict[str, list[dict[str, object]]] = {}  # by part: entries whose files are unmended
        self._retrained_problem: str | None = None
        self._home: HomeReader | None = None
        self._loader, self._changing_model = loader, asyncio.Lock()
        self._settings, self._metrics, self._on_change = settings, metrics, on_change
        graph = Path(settings.kb) if settings.kb and not is_url(settings.kb) else None
        files = {
            "model": [settings.model, settings.values],
            "questions": [settings.grammar, settings.lexicon, graph],
            "shadow": [settings.shadow, settings.shadow and settings.values],
        }
        self._watches = {part: Watch([path for path in paths if path]) for part, paths in files.items()}

    def reload(self) -> None:
        for watch in self._watches.values():
            watch.nudge()

    def problems(self) -> list[Problem]:
        problems = [
            Problem(part, f"refused a changed file, and goes on as before: {entries[-1]['reason']}")
            for part, entries in self._refusals.copy().items()  # a scrape asks on its own thread
        ]
        if self._retrained_problem:
            problems.append(Problem("retrained model", f"train again: {self._retrained_problem}"))
        return problems

    async def load_model(self) -> Interpreter:
        """The model that the settings name, unless a plugin has since trained one in its place."""
        self._retrained_problem = None
        if retrained := await asyncio.to_thread(latest_retrained, self._settings):
            try:
                interpreter = await self._loader.load(retrained)
            except InputError as error:
                log.error("cannot serve the retrained model; train again", extra={"reason": str(error)})
                self._retrained_problem = str(error)
            else:
                log.info("a retrained model stands in", extra={"file": str(retrained)})
                self.retrained, self.loaded_at = retrained, time.time()
                return interpreter
        interpreter = await self._loader.load(self._settings.model)
        self.retrained, self.loaded_at = None, time.time()
        return interpreter

    async def retrain(
        self, plugin: str, batcher: Batcher, training: AbstractAsyncContextManager[Path]
    ) -> str:
        """Serve what `training` makes, and keep it for the next start. Raises InputError."""
        log.info("retraining", extra={"plugin": plugin})
        try:
            place = await asyncio.to_thread(place_for, plugin, self._settings)
            check_writable(place)
            async with training as model:
                refusal = await self._attempt("model", partial(self._adopt, batcher, model, place))
            if refusal:
                raise InputError(refusal.replace(str(model), "the retrained model"))
        except InputError as error:
            log.error("retraining failed", extra={"plugin": plugin, "reason": str(error)})
            self._metrics.retrainings.labels("failed").inc()
            raise
        self._metrics.retrainings.labels("swapped").inc()
        return batcher.model_id

    async def revert(self, plugin: str, batcher: Batcher) -> None:
        """Delete the plugin's retrained model, and serve the one that is then due. Raises InputError."""
        place = await asyncio.to_thread(place_for, plugin, self._settings)
        try:
            await asyncio.to_thread(place.unlink, missing_ok=True)
        except OSError as error:
            raise InputError(f"{place}: cannot delete: {error.strerror}") from error
        self._retrained_problem = None
        if self.retrained == place and (
            refusal := await self._attempt("model", partial(self._swap_model, batcher))
        ):
            raise InputError(refusal)

    def serve_home(self, batcher: Batcher, reader: "HomeReader | None") -> None:
        """The reader stays with whichever model serves later."""
        self._home = reader
        batcher.follow_home(reader.home if reader else None)
        self._serve(batcher, batcher.interpreter)

    async def run(self, batcher: Batcher, question_queue: QuestionQueue) -> None:
        swaps: dict[str, Callable[[], Awaitable[str | None]]] = {
            "model": partial(self._swap_model, batcher),
            "questions": partial(self._swap_questions, question_queue),
            "shadow": partial(self._swap_shadow, batcher),
        }
        async with asyncio.TaskGroup() as tasks:
            for part, swap in swaps.items():
                follow, mended = partial(self._follow, part, swap), partial(self._note_mended, part)
                tasks.create_task(self._watches[part].run(follow, mended))
            shadow = self._settings.shadow
            if shadow and shadow.exists() and not await self._follow("shadow", swaps["shadow"]):
                self._watches["shadow"].doubt()

    async def _follow(self, part: str, swap: Callable[[], Awaitable[str | None]]) -> bool:
        return await self._attempt(part, swap, is_watched=True) is None

    def _note_mended(self, part: str) -> None:
        for entry in self._refusals.pop(part, ()):
            entry["mended"] = time.time()

    async def _attempt(
        self, part: str, swap: Callable[[], Awaitable[str | None]], *, is_watched: bool = False
    ) -> str | None:
        """None, or why the swap was refused. The refusal of a watched file stands until that is mended."""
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
            if is_watched:
                self._refusals[part] = [*self._refusals.get(part, [])[-_KEPT:], self.history[-1]]
        await asyncio.sleep(0.1)  # for the batch in hand to let go of the old model
        await asyncio.to_thread(give_back)
        return facts.get("reason")

    async def _swap_model(self, batcher: Batcher) -> str:
        async with self._changing_model:
            return self._serve(batcher, await self.load_model())

    async def _adopt(self, batcher: Batcher, model: Path, place: Path) -> str:
        async with self._changing_model:
            interpreter = await self._loader.load(model)
            await asyncio.to_thread(write_atomically, place, await asyncio.to_thread(read_bytes, model))
            self.retrained, self.loaded_at, self._retrained_problem = place, time.time(), None
            return self._serve(batcher, interpreter)

    def _serve(self, batcher: Batcher, interpreter: Interpreter) -> str:
        interpreter.home = self._home
        batcher.interpreter = interpreter
        if batcher.shadow:
            batcher.shadow.reset()
        self._on_change()
        return batcher.model_id

    async def _swap_questions(self, question_queue: QuestionQueue) -> str | None:
        process = QuestionProcess(self._settings)
        try:
            await process.start()
        except BaseException:
            await process.close()
            raise
        await question_queue.replace(process)
        return process.grammar_id

    async def _swap_shadow(self, batcher: Batcher) -> str | None:
        if not (self._settings.shadow and self._settings.shadow.exists()):
            batcher.shadow = None
            return None
        candidate = await self._loader.load(self._settings.shadow)
        batcher.shadow = Shadow(candidate, self._metrics)
        return candidate.model_id
