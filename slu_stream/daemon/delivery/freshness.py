"""When a request becomes too old to act on."""

import time
from collections.abc import Callable

from slu_stream.daemon.delivery.journal import Journal

_SHORTEST_SLEEP = 5.0


class Freshness:
    """An undated request in a backlog may be as old as the outage, and is taken to be."""

    def __init__(self, max_age: float, journal: Journal, clock: Callable[[], float] = time.time) -> None:
        self.max_age = max_age
        self.in_backlog = True
        self._journal, self._clock = journal, clock
        self._current_at = journal.current_at()
        """When we last knew that the broker held nothing older for us."""

    def deadline(self, sent_at: float | None, expires_in: int | None) -> float:
        """The Unix time past which a request that arrives now is expired."""
        now = self._clock()
        if sent_at is not None:
            born = min(sent_at, now)
        elif expires_in is None and (self.in_backlog or self._slept(now)):
            born = min(self._current_at, now)
        else:
            born = now
        return born + self.max_age if expires_in is None else min(born + self.max_age, now + expires_in)

    def connected(self, resumed: bool) -> None:
        if not resumed:
            self.caught_up()

    def disconnected(self, unnoticed_for: float) -> None:
        if not self.in_backlog:
            self._note(self._current_at - unnoticed_for)
        self.in_backlog = True

    def caught_up(self) -> None:
        self.in_backlog = False
        self._note(self._clock())

    def tick(self) -> None:
        """Call each second while connected."""
        if not self.in_backlog:
            self._note(self._clock())

    def slept(self) -> bool:
        """Whether the process has just been suspended, which is an outage although the socket lasted."""
        if self.in_backlog or not self._slept(self._clock()):
            return False
        self.in_backlog = True
        return True

    def _slept(self, now: float) -> bool:
        return now - self._current_at > max(self.max_age, _SHORTEST_SLEEP)

    def _note(self, moment: float) -> None:
        self._current_at = moment
        self._journal.note_current(moment)
