"""When a request becomes too old to act on.

The rule: nothing but an error leaves the worker for a request that is older than `max_age`. A request is
as old as its `sent_at` says. Without one it is as old as it may be: it dates from the horizon, the last
moment of which we know that all the requests that the broker had by then have reached us.

Only proof moves the horizon, so no stall has to be noticed: whatever stops the worker, the broker, the
link or the machine also stops the proof. The proof is a probe, once a beat. While the broker holds nothing
back, the reply to a ping is enough, since it follows all that was sent before. Where that is in doubt, the
probe is also a marker, which we publish to ourselves and which waits in the broker's queue like a request.
"""

import math
import time
from collections.abc import Callable

from slu_stream.daemon.delivery.journal import Journal

MARKER_PATIENCE = 3.0
"""After so many calm seconds the broker holds nothing back, even if no marker has come."""
_BEATS_IN_MAX_AGE, _SHORTEST_BEAT, _LONGEST_BEAT = 20, 0.05, 1.0
_STALL = 1.0  # a probe that is later than this may have left the broker with a queue


def beat_for(max_age: float) -> float:
    """Seconds between probes. A healthy worker overrates a request's age by one or two."""
    return min(max(max_age / _BEATS_IN_MAX_AGE, _SHORTEST_BEAT), _LONGEST_BEAT)


def deadline(max_age: float, dated: float, sent_at: float | None, now: float) -> float:
    """The Unix time at which a request expires. `dated` stands in for a missing or future `sent_at`."""
    return max_age + (sent_at if sent_at is not None and sent_at <= now else min(dated, now))


class Freshness:
    """The horizon of one subscriber. On each connection: `connected`, then `probe` and `answered` in turn."""

    def __init__(self, max_age: float, journal: Journal, clock: Callable[[], float] = time.time) -> None:
        self.max_age, self.beat = max_age, beat_for(max_age)
        self.horizon = journal.current_at()
        self.delivering = False
        """Set it when a message arrives on this connection."""
        self._journal, self._clock = journal, clock
        self._vouches: dict[int, float] = {}  # for each open probe, the horizon that it will prove
        self._latest = self._proven = self._needed = 0  # numbers of probes
        self._asked_at = self._noted_at = self._disturbed_at = self._connected_at = self.horizon
        self._is_waiting = self._was_silent = False
        # The oldest horizons of what the broker may send again: from before the last ping, and since.
        self._held_before = self._held_since = math.inf

    @property
    def in_doubt(self) -> bool:
        """Whether the broker may be holding requests back, so that a probe needs its marker."""
        return self._proven < self._needed

    @property
    def caught_up(self) -> bool:
        """Whether all that waited for this connection has come."""
        return self.horizon >= self._connected_at

    @property
    def is_lagging(self) -> bool:
        """Whether every request without a date expires as it arrives."""
        return self._clock() - self.horizon > max(self.max_age, _STALL)

    def arrival(self) -> float:
        """The date of a request that arrives now. A beat is taken off, as so short a stall escapes probes."""
        if self.horizon < self._held_since:
            self._held_since = self.horizon
        return self.horizon - self.beat

    def connected(self, resumed: bool, began: float) -> float:
        """Returns the seconds to wait before the first probe. `began` is when we set out to connect.

        A broker that has stood still gets a beat in which to read what waited in its senders' sockets.
        """
        now = self._noted_at = self._connected_at = self._clock()
        stood_still = self._was_silent or now - began > self.beat
        self._vouches.clear()
        self._needed, self.delivering, self._is_waiting = 0, False, False
        if resumed:
            self._disturb(now)
        elif not stood_still:
            self._move(began)
        self._asked_at = self.horizon
        return self.beat if stood_still else 0.0

    def disconnected(self) -> None:
        """What was not acknowledged will come again, and is no younger for that."""
        self.horizon, self._held_before, self._held_since = self._resumption(), math.inf, math.inf
        self._was_silent = self._is_waiting and self._clock() - self._asked_at > self.beat

    def probe(self, crowded: bool, oldest_owed: float = math.inf) -> int:
        """A ping is going out. Returns the number for its marker.

        `crowded`: whether the broker's window may have been full since the last call of this or `answered`.
        `oldest_owed`: the date of the oldest request that is not acknowledged.
        """
        now = self._note(crowded)
        self._held_before, self._held_since = self._held_since, oldest_owed + self.beat
        self._latest += 1
        self._vouches[self._latest] = self._asked_at
        self._vouches.pop(self._latest - math.ceil(2 * self.max_age / self.beat) - 2, None)  # too old to help
        self._asked_at, self._is_waiting = now, True
        return self._latest

    def answered(self, crowded: bool) -> None:
        """The ping's reply has come.

        A slow one vouches only for the probe before: a broker that wakes may read ours ahead of older ones.
        """
        now, self._is_waiting, self._held_before = self._note(crowded), False, math.inf
        if now - self._asked_at <= self.beat:
            self._vouches[self._latest] = self._asked_at
        if not self.in_doubt or (self.delivering and now - self._disturbed_at > MARKER_PATIENCE):
            self.returned(self._latest)

    def returned(self, number: int) -> None:
        """That probe's marker has come back, and so will none of the earlier ones."""
        if number in self._vouches:
            self._move(self._vouches[number])
            self._vouches = {later: moment for later, moment in self._vouches.items() if later > number}
            self._proven = number

    def doubt(self) -> None:
        """Move the horizon only by a marker that is yet to be sent."""
        self._disturb(self._clock())

    def _note(self, crowded: bool) -> float:
        now = self._clock()
        if crowded or now - self._noted_at > self.beat + _STALL:
            self._disturb(now)
        self._noted_at = now
        return now

    def _disturb(self, now: float) -> None:
        self._needed, self._disturbed_at = self._latest + 1, now

    def _move(self, horizon: float) -> None:
        self.horizon = horizon
        self._journal.note_current(self._resumption())

    def _resumption(self) -> float:
        """The horizon with which the next connection or run begins."""
        return min(self.horizon, self._held_before, self._held_since)
