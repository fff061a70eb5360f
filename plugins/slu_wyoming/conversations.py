"""What is remembered from one turn of a conversation to the next."""

import time
from typing import Any, NamedTuple

MAX_CONVERSATIONS = 256
QUESTION_SECONDS = 60.0  # for a question back to be answered
TOPIC_SECONDS = 180.0  # for "it" to mean what was last spoken of
FALLBACK_SECONDS = 300.0  # as long as Home Assistant keeps a conversation


class Turn(NamedTuple):
    memory: dict[str, Any] | None = None  # the worker's
    expects_reply: bool = False
    fallback_id: str | None = None  # of the conversation with the other agent
    fallback_asked: bool = False


class Conversations:
    def __init__(self) -> None:
        self._last: dict[str | None, tuple[float, Turn]] = {}  # oldest first

    def recall(self, key: str | None) -> Turn:
        """As much of the last turn as has not expired."""
        if key not in self._last:
            return Turn()
        then, turn = self._last[key]
        age = time.monotonic() - then
        if age > (QUESTION_SECONDS if turn.expects_reply else TOPIC_SECONDS):
            turn = turn._replace(memory=None, expects_reply=False)
        if age > QUESTION_SECONDS:
            turn = turn._replace(fallback_asked=False)
        return turn if age <= FALLBACK_SECONDS else Turn()

    def keep(self, key: str | None, turn: Turn) -> None:
        if key is not None:
            self._last.pop(key, None)
            self._last[key] = time.monotonic(), turn
        if len(self._last) > MAX_CONVERSATIONS:
            del self._last[next(iter(self._last))]
