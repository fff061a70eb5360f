"""How long to wait before trying again."""

import random
import time


class Backoff:
    """Each pause is up to twice the last, until an attempt has lasted. Jitter keeps workers out of step."""

    def __init__(self, shortest: float, longest: float) -> None:
        self._shortest, self._longest = shortest, longest
        self._pause, self._began = shortest / 2, time.monotonic()

    def pause(self) -> float:
        """Seconds to wait, now that an attempt has failed."""
        lasted = time.monotonic() - self._began > 2 * self._longest
        self._pause = self._shortest if lasted else min(2 * self._pause, self._longest)
        seconds = self._pause * random.uniform(0.5, 1)
        self._began = time.monotonic() + seconds
        return seconds
