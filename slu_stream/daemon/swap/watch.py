"""Noticing that files have new content.

It polls. That sees a copy in place, a rename and a flipped symlink alike, on any file system.
"""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path

POLL_SECONDS = 0.2


def _stamps(paths: Sequence[Path]) -> list[object]:
    stamps: list[object] = [None] * len(paths)
    for index, path in enumerate(paths):
        with suppress(OSError):
            stat = path.stat()
            stamps[index] = stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return stamps


def _digests(paths: Sequence[Path]) -> list[bytes | None]:
    digests: list[bytes | None] = [None] * len(paths)
    for index, path in enumerate(paths):
        with suppress(OSError), path.open("rb") as file:
            digests[index] = hashlib.file_digest(file, "sha256").digest()
    return digests


class Watch:
    """Make it before the files are first loaded, so that no change falls in between."""

    def __init__(self, paths: Sequence[Path], poll_seconds: float = POLL_SECONDS) -> None:
        self._paths, self._poll_seconds = paths, poll_seconds
        self._examined = _stamps(paths)
        self._served: list[bytes | None] | None = _digests(paths)
        self._nudged = False

    def nudge(self) -> None:
        """Compare the content although the files look untouched, and try a refused one again."""
        self._nudged = True

    def doubt(self) -> None:
        """The content that the files had at first is not served after all."""
        self._served = None

    async def run(
        self, load: Callable[[], Awaitable[bool]], on_served: Callable[[], None] = lambda: None
    ) -> None:
        """Call `load` for each new content. It says whether that is now served.

        `on_served` is called whenever the files hold what is served: also when an older content comes back.
        """
        previous = await self._doubt_if_changed()
        while self._paths:
            await asyncio.sleep(self._poll_seconds)
            stamps = await asyncio.to_thread(_stamps, self._paths)
            at_rest, previous = stamps == previous, stamps
            if at_rest and (self._nudged or stamps != self._examined):
                self._nudged, self._examined = False, stamps
                digests = await asyncio.to_thread(_digests, self._paths)
                if digests != self._served and await load():
                    self._served = digests
                    on_served()
                    previous = await self._doubt_if_changed()
                elif digests == self._served:
                    on_served()

    async def _doubt_if_changed(self) -> list[object]:
        """Files that changed while they were loaded leave us unsure of which content is served."""
        stamps = await asyncio.to_thread(_stamps, self._paths)
        if stamps != self._examined:
            self._served = None
        return stamps
