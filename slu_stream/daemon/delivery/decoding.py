"""Decoding large requests off the event loop, without letting a site's requests overtake each other."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from slu_stream.messages import Encoding, Request, decode
from slu_stream.results import Result

SLOW_BYTES = 32 * 1024
"""A larger request may take more than a few milliseconds to decode."""
MAX_DECODING = 8

Decoded = tuple[Request | Result, Encoding]


def warm_decoder() -> None:
    """Its compiled parts load on first use, which must not be on the event loop."""
    for utterance in (b'"lattice": {"arcs": [[0, 1, "a", 0]]}', b'"nbest": ["a b", "a c"]'):
        decode(b'{"id": "", %b}' % utterance)


class _Pending(NamedTuple):
    site: str
    work: Future[Decoded]
    then: Callable[[Decoded], None]


class RequestDecoder:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "decoder")
        self._pending: deque[_Pending] = deque()

    def submit(
        self, site: str, size: int, work: Callable[[], Decoded], then: Callable[[Decoded], None]
    ) -> None:
        """Call `then` on the event loop with what `work` gives: at once, if nothing is gained by waiting."""
        if size <= SLOW_BYTES and not (self._pending and any(each.site == site for each in self._pending)):
            then(work())
            return
        self.finish(leave=MAX_DECODING - 1)  # the loop then reads no more, which holds the senders back
        self._pending.append(pending := _Pending(site, self._thread.submit(work), then))
        asyncio.wrap_future(pending.work).add_done_callback(lambda _: self.finish(leave=MAX_DECODING))

    def finish(self, leave: int = 0) -> None:
        """Pass on what is decoded, in order, and block until at most `leave` requests are not."""
        while self._pending and (len(self._pending) > leave or self._pending[0].work.done()):
            _, work, then = self._pending.popleft()
            then(work.result())
