"""The worker: its parts put together, started in order and stopped in order."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from typing import Any

import msgspec

from slu_stream.daemon.bus.address import find_broker
from slu_stream.daemon.bus.embedded import embedded_broker
from slu_stream.daemon.bus.session import DRAIN_SECONDS, BusSession
from slu_stream.daemon.bus.topics import Topics, check_level
from slu_stream.daemon.delivery.decoding import warm_decoder
from slu_stream.daemon.delivery.freshness import Freshness
from slu_stream.daemon.delivery.journal import Journal
from slu_stream.daemon.delivery.relay import Relay
from slu_stream.daemon.engine.batcher import Batcher
from slu_stream.daemon.engine.question_process import QuestionProcess
from slu_stream.daemon.engine.question_queue import QuestionQueue
from slu_stream.daemon.monitor.http import http_routes
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.monitor.problems import Problem, StandingProblems
from slu_stream.daemon.monitor.utterances import UtteranceLog
from slu_stream.daemon.plugins.loading import find_plugins
from slu_stream.daemon.plugins.runner import Runner
from slu_stream.daemon.plugins.services import Services
from slu_stream.daemon.settings import Settings, reveal
from slu_stream.daemon.swap.loader import Loader
from slu_stream.daemon.swap.swapper import Swapper
from slu_stream.messages import Request
from slu_stream.results import Result

log = logging.getLogger(__name__)

VERSION = version("slu-stream")
STUCK_SECONDS = 60.0
_QUESTIONS_HEAD_START = 15.0


class Worker:
    """Make it on a running loop. Bad settings and files raise InputError, here or from `run`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        """Once running, `broker` is the embedded one's URL if none was given."""
        self.metrics = Metrics(VERSION)
        most, seconds = settings.keep_utterances, settings.keep_utterances_for
        self.utterances = UtteranceLog(most, seconds) if most else None
        self.http_url: str | None = None
        self.warm = asyncio.Event()
        self._topics = Topics(settings.prefix, settings.response_prefix)
        self._topics.subscription(settings.group)
        check_level(settings.identity, "--client-id")
        if settings.broker:
            find_broker(settings)
        self._began = time.monotonic()
        self._loader = Loader(settings)
        self._swapper = Swapper(settings, self._loader, self.metrics, self._announce)
        self._services = Services(self._swapper, self.metrics, settings)
        self._plugins = [
            Runner(entry, settings, self._services, self.metrics) for entry in find_plugins(settings)
        ]
        self._loader.checks += [plugin.check for plugin in self._plugins]
        self._standing = StandingProblems()
        self._stopping = asyncio.Event()
        self._tasks: list[asyncio.Task[Any]] = []
        self._failed: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()
        self._question_queue: QuestionQueue | None = None
        self._batcher: Batcher | None = None
        self._session: BusSession | None = None
        self.metrics.ready.set_function(lambda: not self.readiness_problems())
        self.metrics.problems.set_function(lambda: len(self._problems()))
        self.metrics.follow_question_process(
            lambda: self._question_queue.process.pid if self._question_queue else None
        )

    def stop(self) -> None:
        """Finish the work in hand, and let `run` return."""
        self._stopping.set()

    def reload(self) -> None:
        self._swapper.reload()
        if self._question_queue:
            self._question_queue.process.resume()

    async def run(self) -> None:
        async with AsyncExitStack() as stack:
            stack.callback(self._loader.close)
            token = reveal(self.settings.http_token, self.settings.http_token_file)
            routes = http_routes(self.settings.http, self, token, self.settings.http_hosts)
            self.http_url = stack.enter_context(routes)
            if self.settings.broker is None:
                url = await stack.enter_async_context(embedded_broker(self.settings.embedded_broker))
                self.settings = msgspec.structs.replace(
                    self.settings, broker=url, protocol="3.1.1", session_expiry=0
                )
            stack.push_async_callback(self._end_tasks)
            stopping = self._spawn(self._stopping.wait())
            self._spawn(self._keep_records())
            self._spawn(self._services.keep_time())
            for plugin in self._plugins:
                self._spawn(plugin.run(self.settings))
            starting = self._spawn(self._start())
            await self._until(stopping, starting)
            if not starting.done():
                return
            session = starting.result()
            serving = self._spawn(session.run())
            await self._until(stopping)
            log.info("stopping")
            session.stop()
            self._spawn(self._cut_questions_short())
            await self._until(serving)
            await self._until(self._spawn(self._services.drain()))

    def liveness_problems(self) -> list[str]:
        """What only a restart cures."""
        stuck = self._batcher and self._batcher.busy_for() > STUCK_SECONDS
        return [f"a batch has run for more than {STUCK_SECONDS:.0f} s"] if stuck else []

    def readiness_problems(self) -> list[str]:
        """Why the worker is not ready."""
        if self._stopping.is_set():
            return ["shutting down"]
        bus = self._session.problem if self._session else "starting"
        questions = self._question_queue.problem if self._question_queue else None
        plugins = [plugin.readiness_problem for plugin in self._plugins]
        return [problem for problem in (bus, questions, *plugins) if problem] + self.liveness_problems()

    def status(self) -> dict[str, object]:
        shadow, settings = self._batcher and self._batcher.shadow, self.settings
        model_file = self._swapper.retrained or settings.model
        return {
            **self._describe(),
            "client_id": self.settings.identity,
            "time": time.time(),
            "uptime": round(time.monotonic() - self._began, 3),
            "problems": self.readiness_problems(),
            "standing": self._standing.update(self._problems()),
            "model_file": model_file and str(model_file),
            "model_loaded": self._swapper.loaded_at,
            "serves_home": self._services.home is not None,
            "grammar_file": settings.grammar and str(settings.grammar),
            "keep_utterances": settings.keep_utterances,
            "keep_utterances_for": settings.keep_utterances_for,
            "store_problem": self._question_queue and self._question_queue.store_problem,
            "shadow": shadow.report() if shadow else None,
            "plugins": {plugin.name: plugin.status() for plugin in self._plugins},
            "retrained": self._swapper.retrained and str(self._swapper.retrained),
            "swaps": list(self._swapper.history),
        }

    async def rehearse(self, request: Request) -> Result:
        return await self._services.rehearse(request)

    def _problems(self) -> list[Problem]:
        """All that is amiss, whether or not the worker is ready for all that."""
        questions, stuck = self._question_queue, self.liveness_problems()
        own = {
            "worker": stuck[0] if stuck else None,
            "broker": self._session and self._session.problem,
            "question process": questions and questions.tried.is_set() and questions.problem,
            "store": questions and questions.store_problem,
        }
        problems = [Problem(source, text) for source, text in own.items() if isinstance(text, str)]
        problems += self._swapper.problems()
        return problems + [each for plugin in self._plugins for each in plugin.problems()]

    async def _keep_records(self) -> None:
        while True:
            await asyncio.sleep(1 - (time.monotonic() - self._began) % 1)
            self.metrics.history.tick()
            self._standing.update(self._problems())
            if self.utterances:
                self.utterances.prune()

    async def _start(self) -> BusSession:
        settings, metrics = self.settings, self.metrics
        process = QuestionProcess(settings)
        question_queue = self._question_queue = QuestionQueue(
            process, metrics, deadline=settings.store_deadline, size=settings.queue_size
        )
        self._spawn(question_queue.run(self._announce))
        batcher = self._batcher = Batcher(
            await self._swapper.load_model(),
            question_queue,
            metrics,
            queue_size=settings.queue_size,
            max_batch=settings.max_batch,
        )
        batcher.watch = self.utterances.watch if self.utterances else None
        await asyncio.to_thread(warm_decoder)
        self.warm.set()
        with suppress(TimeoutError):  # a large graph goes on loading while commands are served
            await asyncio.wait_for(question_queue.tried.wait(), _QUESTIONS_HEAD_START)
        self._announce()
        self._spawn(batcher.run())
        self._services.open(batcher)
        self._spawn(self._swapper.run(batcher, question_queue))
        log.info("loaded", extra={**self._describe(), "dashboard": self.http_url})
        journal = (
            Journal.open(settings.state_folder, settings.identity) if settings.session_seconds else Journal()
        )
        relay = Relay(self._topics, batcher, Freshness(settings.max_age, journal), journal, metrics)
        self._session = BusSession(
            settings, relay, metrics, self._describe, lambda: batcher.interpreter.vocabulary
        )
        return self._session

    async def _cut_questions_short(self) -> None:
        await asyncio.sleep(DRAIN_SECONDS / 2)
        if self._question_queue:
            self._question_queue.give_up()

    def _describe(self) -> dict[str, object]:
        return {
            "model": self._batcher.model_id if self._batcher else None,
            "grammar": self._question_queue.process.grammar_id if self._question_queue else None,
            "version": VERSION,
        }

    def _announce(self) -> None:
        if self._batcher and self._question_queue:
            interpreter = self._batcher.interpreter
            self.metrics.serving(
                interpreter.model_id, interpreter.intents, self._question_queue.process.grammar_id
            )
        if self._session:
            self._session.announce()

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        self._tasks.append(task := asyncio.create_task(work))
        task.add_done_callback(self._on_task_end)
        return task

    def _on_task_end(self, task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()) and not self._failed.done():
            self._failed.set_result(error)

    async def _until(self, *tasks: asyncio.Task[Any]) -> None:
        """Wait for one of the tasks, but raise as soon as any part of the worker fails."""
        await asyncio.wait([*tasks, self._failed], return_when=asyncio.FIRST_COMPLETED)
        if self._failed.done():
            raise self._failed.result()

    async def _end_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
