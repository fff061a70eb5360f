"""Keeping one plugin running.

Each run has a thread and an event loop of its own. So a plugin that blocks or calls `sys.exit` holds up
nobody else, and the tasks of a failed run end with it.
"""

import asyncio
import logging
import math
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from importlib.metadata import EntryPoint

from slu_stream.daemon.backoff import Backoff
from slu_stream.daemon.monitor.logs import describe_fault
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.monitor.problems import Problem
from slu_stream.daemon.plugins.connection import PluginConnection
from slu_stream.daemon.plugins.hosting import Report, WorkerHost
from slu_stream.daemon.plugins.loading import BrokenPluginError, Plugin, load_plugin
from slu_stream.daemon.plugins.services import Services
from slu_stream.daemon.settings import Settings
from slu_stream.errors import BusError, InputError

log = logging.getLogger(__name__)

_PARTING_SECONDS = 3.0
_PROBATION_SECONDS = 2.0  # a run that has lasted this long has got past what ended the last


class Runner:
    """Raises InputError for a missing extra or a bad setting, and nothing once it has been made."""

    def __init__(self, entry: EntryPoint, settings: Settings, services: Services, metrics: Metrics) -> None:
        self.name = entry.name
        self._entry, self._services, self._metrics = entry, services, metrics
        self._plugin: Plugin | None = None
        with suppress(BrokenPluginError):  # the first run tries again, and reports it
            self._plugin = load_plugin(entry, settings)
        self._state, self._failures = "starting", 0
        self._last_failure: str | None = None
        self._report = Report()
        self._problems: dict[str, str | None] = {}  # by subject, as this run's thread reports them
        self._recovered_at = -math.inf
        self._connection: PluginConnection | None = None
        self._failures_metric = metrics.plugin_failures.labels(self.name)
        metrics.plugin_dropped.labels(self.name)
        metrics.plugin_up.labels(self.name).set_function(lambda: self._condition()[0] == "running")

    def status(self) -> dict[str, object]:
        state, reason = self._condition()
        noted = {"note": note} if (note := self._report.note) else {}
        return {"state": state, "failures": self._failures, "reason": reason, **noted}

    @property
    def readiness_problem(self) -> str | None:
        """The plugin's last report stands while it is started again."""
        note, ready = self._report
        cause = self._last_failure if self._state == "failed" else note
        return None if ready else f"{self.name}: {cause or 'not ready'}"

    def problems(self) -> list[Problem]:
        (state, reason), source = self._condition(), f"plugin {self.name}"
        if state == "disconnected":
            return [Problem(source, f"is disconnected from the broker: {reason}")]
        if time.monotonic() < self._recovered_at:
            return [Problem(source, f"failed, and is started again: {reason}")]
        own = [
            Problem(f"{source}, {subject}", text) for subject, text in self._problems.copy().items() if text
        ]
        note, ready = self._report
        return own or ([] if ready else [Problem(source, note or "not ready")])

    def check(self, intents: Sequence[str]) -> None:
        """Raises InputError if the plugin refuses a model with these intents, but not for its own faults."""
        try:
            if self._plugin and self._plugin.check_intents:
                self._plugin.check_intents(tuple(intents))
        except InputError as error:
            raise InputError(f"the plugin {self.name} refuses it: {error}") from error
        except BaseException as error:
            self._note_failure(error)

    async def run(self, settings: Settings) -> None:
        """`settings` name the broker, even an embedded one. Cancel it to stop the plugin."""
        backoff = Backoff(0.5, 30.0)
        while (error := await self._run_once(settings)) is not None:
            self._state, pause = "failed", backoff.pause()
            self._note_failure(error, restart_in=round(pause, 1))
            self._recovered_at = math.inf
            await asyncio.sleep(pause)
            self._recovered_at = time.monotonic() + _PROBATION_SECONDS
        self._state = "finished"
        log.info("a plugin has finished", extra={"plugin": self.name})

    def _note_failure(self, error: BaseException, **facts: object) -> None:
        self._failures, self._last_failure = self._failures + 1, _describe(error)
        self._failures_metric.inc()
        facts = {"plugin": self.name, "reason": self._last_failure, **facts}
        log.error("a plugin failed", extra=facts, exc_info=error)

    def _note_report(self, report: Report) -> None:
        self._report = report

    def _condition(self) -> tuple[str, str | None]:
        problem = self._connection.problem if self._connection and self._state == "running" else None
        return ("disconnected", problem) if problem else (self._state, self._last_failure)

    async def _run_once(self, settings: Settings) -> BaseException | None:
        stop, ended = Future[None](), Future[BaseException | None]()
        ended.set_running_or_notify_cancel()

        def main() -> None:
            try:
                asyncio.run(self._attend(settings, stop))
            except BaseException as error:
                ended.set_result(error)
            else:
                ended.set_result(None)

        threading.Thread(target=main, name=f"plugin-{self.name}", daemon=True).start()
        ending = asyncio.wrap_future(ended)
        try:
            return await asyncio.shield(ending)
        except asyncio.CancelledError:
            stop.cancel()
            if not (await asyncio.wait([ending], timeout=_PARTING_SECONDS))[0]:
                log.warning("left a plugin that would not stop", extra={"plugin": self.name})
            raise

    async def _attend(self, settings: Settings, stop: Future[None]) -> None:
        plugin = self._plugin = self._plugin or load_plugin(self._entry, settings)
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None

        def cancel(_: object) -> None:
            with suppress(RuntimeError):  # the run has ended by itself meanwhile
                loop.call_soon_threadsafe(task.cancel)

        stop.add_done_callback(cancel)
        connection = self._connection = PluginConnection(self.name, settings, self._metrics)
        self._state, self._problems = "running", {}
        host = WorkerHost(
            self.name, plugin.settings, self._services, connection, self._note_report, self._problems
        )
        try:
            await plugin.run(host)
        finally:
            await connection.close()


def _describe(error: BaseException) -> str:
    """Only messages that are meant for an operator are repeated: any other may quote an utterance."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, InputError | BusError | BrokenPluginError):
        return str(error)
    return error.strerror if isinstance(error, OSError) and error.strerror else describe_fault(error)
