"""Word confidences. Only `textCaptured` has them, so they wait here for the query that follows it."""

import math
import time
from collections import OrderedDict
from typing import Any, NamedTuple

from slu_hermes.messages import Query, TextCaptured, Token

KEPT_SECONDS, MOST_KEPT, MOST_CHARACTERS = 30.0, 256, 2000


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
        if capture and capture.text == query.input and time.monotonic() - capture.at < KEPT_SECONDS:
            if arcs := _arcs(query.input.split(), capture.tokens):
                return {"lattice": {"arcs": arcs}}
        return {"text": query.input}


def _arcs(words: list[str], tokens: list[Token]) -> list[tuple[int, int, str, float]]:
    """A chain in which a doubtful word may be skipped. Empty unless there is such a word."""
    arcs = []
    # PocketSphinx's tokens also hold silences, and number their pronunciations: <sil>, to(2).
    remaining = ((token.value.partition("(")[0].lower(), token.confidence) for token in tokens)
    for state, word in enumerate(words):
        confidence = next((confidence for value, confidence in remaining if value == word.lower()), None)
        if confidence is None:
            return []
        skip = DOUBT * (1 - confidence) if 0 < confidence < 1 else 0.0  # 0 stands for "not measured"
        arcs.append((state, state + 1, word, -math.log1p(-skip)))
        if skip:
            arcs.append((state, state + 1, "", -math.log(skip)))
    return arcs if len(arcs) > len(words) else []


DOUBT = 0.4
