"""Keeping the model file up to date with the skills. The worker notices the new file by itself."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ovos_utils.log import LOG

QUIET_SECONDS = 5.0  # skills register in bursts

_NICENESS = 10  # the assistant must go on hearing meanwhile


class Trainer:
    """Beside the model it keeps the sentence file that the model was trained from."""

    def __init__(
        self, model: Path, language: str, options: Sequence[str], intents: Callable[[], dict[str, Any]]
    ) -> None:
        self._model, self._record = model, model.with_name(f"{model.name}.yaml")
        self._head = {"version": 1, "language": language, "settings": {"options": list(options)}}
        self._options, self._intents = options, intents
        self._changes = threading.Condition()
        self._due: float | None = None
        self._thread: threading.Thread | None = None
        self._child: subprocess.Popen[str] | None = None
        self._closed = False
        self._refused: dict[str, Any] | None = None
        self.learned: frozenset[str] = (
            frozenset()
        )  # the intents of the model file, once it has been looked at

    def nudge(self) -> None:
        """Train, if there is need, once nothing has been registered for a while."""
        with self._changes:
            self._due = time.monotonic() + QUIET_SECONDS
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="slu-stream training", daemon=True)
                self._thread.start()

    def close(self) -> None:
        with self._changes:
            self._closed, thread = True, self._thread
            self._changes.notify()
            if self._child:
                self._child.terminate()
        if thread:
            thread.join()

    def _run(self) -> None:
        while self._wait_until_due():
            try:
                self._update()
            except OSError as error:
                LOG.error(f"cannot train {self._model}: {error}")

    def _wait_until_due(self) -> bool:
        with self._changes:
            while not self._closed and self._due is not None:
                if (left := self._due - time.monotonic()) <= 0:
                    self._due = None
                    return True
                self._changes.wait(left)
            self._thread = None
            return False

    def _update(self) -> None:
        wanted, learned = self._intents(), self._read_record()
        self.learned = frozenset(learned)
        draft = self._model.with_name(f"{self._model.name}.next.yaml")
        # A model that knows more will do: at each start, the skills that need a network load late.
        # A draft is left by a training that was cut short, and may have replaced the model even so.
        current = all(learned.get(name) == intent for name, intent in wanted.items()) and not draft.exists()
        if current or not wanted or wanted == self._refused:
            return
        self._model.parent.mkdir(parents=True, exist_ok=True)
        # JSON is YAML, and far quicker to read back.
        draft.write_text(json.dumps(self._head | {"intents": wanted}, ensure_ascii=False, indent=1), "utf-8")
        LOG.info(f"training {self._model} on {len(wanted)} intents")
        status, last_line = self._train(draft)
        if status == 0:
            draft.replace(self._record)
            self.learned = frozenset(wanted)
            LOG.info(f"trained; `slu-stream serve --model {self._model}` serves it")
        elif not self._closed:
            self._refused = wanted if status == 2 else None  # the same input would be refused again
            LOG.error(f"training failed with status {status}, and the model is unchanged: {last_line}")

    def _read_record(self) -> dict[str, Any]:
        with suppress(OSError, ValueError):
            record = json.loads(self._record.read_bytes())
            if self._model.exists() and isinstance(record, dict) and self._head.items() <= record.items():
                return dict(record.get("intents", {}))
        return {}

    def _train(self, sentences: Path) -> tuple[int, str]:
        command = [sys.executable, "-P", "-m", "slu_stream", "train", str(sentences), "--questions"]
        with self._changes:
            if self._closed:
                return 1, ""
            child = self._child = subprocess.Popen(
                [*command, *self._options, "--out", str(self._model)],
                stdin=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, _NICENESS)
        log = child.communicate()[1]
        return child.returncode, log.strip().rpartition("\n")[2]
