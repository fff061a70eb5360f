"""Word confidences. Only `textCaptured` has them, so they wait here for the query that follows it."""

import re
import time
from collections import OrderedDict
from typing import Any, NamedTuple

from slu_hermes.messages import Query, TextCaptured, Token

KEPT_SECONDS, MOST_KEPT, MOST_CHARACTERS = 30.0, 256, 2000

# PocketSphinx's tokens also hold silence and noise, and number their pronunciations.
_MARKUP = re.compile(r"^<.*>$|^\[.*\]$|^\+\+.*|\(\d+\)$")


class _Capture(NamedTuple):
    at: float
    text: str
    tokens: list[Token]


class Captures:
    def __init__(self) -> None:
        self._by_session: OrderedDict[str, _Capture] = OrderedDict()

    def keep(self, captured: TextCaptured) -> None:
        if not isinstance(session := captured.session_id, str):
            return
        self._by_session.pop(session, None)  # a session's next turn may say the same words
        tokens = captured.asr_tokens[0] if captured.asr_tokens else []
        if tokens and len(session + captured.text) + sum(len(t.value) + 1 for t in tokens) <= MOST_CHARACTERS:
            self._by_session[session] = _Capture(time.monotonic(), captured.text, tokens)
            if len(self._by_session) > MOST_KEPT:
                self._by_session.popitem(last=False)

    def utterance(self, query: Query) -> dict[str, Any]:
        """The request's `lattice` if the query's words have just been captured, and else its `text`."""
        capture = self._by_session.pop(query.session_id, None) if isinstance(query.session_id, str) else None
        if not capture or capture.text != query.input or time.monotonic() - capture.at > KEPT_SECONDS:
            return {"text": query.input}
        words = [
            {"word": _MARKUP.sub("", token.value), "conf": min(token.confidence, 1.0)}
            if token.confidence > 0
            else {"word": _MARKUP.sub("", token.value)}  # not measured
            for token in capture.tokens
        ]
        # Vosk's is the plainest of the engine's formats that has a confidence for each word.
        return {"lattice": {"format": "vosk", "data": {"text": query.input, "result": words}}}
