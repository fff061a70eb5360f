"""What one run of a worker leaves for the next: when it was last up to date, what it subscribed to, and
what it died of. All is kept in the names, sizes and times of files, or written whole, so that a crash cannot
leave half a record.
"""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

log = logging.getLogger(__name__)

FORMAT = 1
FATAL_STRIKES = 2
_KEPT_SECONDS = 7 * 86_400


def state_folder(chosen: Path | None) -> Path:
    """The part of the `state_folder` setting that is in our format."""
    root = chosen or Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state").expanduser() / "slu-stream"
    return root / f"format-{FORMAT}"


class Journal:
    """Without a folder it remembers nothing, which suits a worker without a persistent session."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    @classmethod
    def open(cls, root: Path | None, client_id: str) -> "Journal":
        try:
            folder = state_folder(root) / f"client-{quote(client_id, safe='')}"
            folder.mkdir(parents=True, exist_ok=True)
            os.utime(folder)  # fails where we cannot write
            for record in folder.glob("handling-*"):
                if record.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    record.unlink()
        except (OSError, RuntimeError) as error:  # the second: a user without a home
            log.warning(
                "set state_folder, or each restart counts as a long outage", extra={"reason": str(error)}
            )
            return cls()
        return cls(folder)

    def current_at(self) -> float:
        """Unix time; 0 when unknown."""
        with suppress(OSError):
            if self._folder:
                return (self._folder / "current").stat().st_mtime
        return 0.0

    def note_current(self, moment: float) -> None:
        with suppress(OSError):
            if self._folder:
                (self._folder / "current").touch()
                os.utime(self._folder / "current", (moment, moment))

    def subscriptions(self) -> list[str]:
        """Those of the session at the broker; empty when unknown."""
        with suppress(OSError, UnicodeError):
            if self._folder:
                return (self._folder / "subscriptions").read_text("utf-8").splitlines()
        return []

    def note_subscriptions(self, topics: list[str]) -> None:
        with suppress(OSError):
            if self._folder and topics != self.subscriptions():
                (draft := self._folder / "subscriptions.new").write_text("\n".join(topics), "utf-8")
                draft.replace(self._folder / "subscriptions")

    def is_fatal(self, name: str) -> bool:
        """Whether the process died in `handling(name)` too often for it to be chance."""
        with suppress(OSError):
            if self._folder:
                return (self._folder / f"handling-{name}").stat().st_size >= FATAL_STRIKES
        return False

    @contextmanager
    def handling(self, name: str) -> Iterator[None]:
        """Count a strike against `name`, and clear them all if the process lives through the block."""
        if self._folder is None:
            yield
            return
        record = self._folder / f"handling-{name}"
        with suppress(OSError), record.open("ab") as file:
            file.write(b".")
        try:
            yield
        finally:
            with suppress(OSError):
                record.unlink()
