"""Word confidences. Only `textCaptured` has them, so they wait here for the query that follows it."""

import re
import time
from collections import OrderedDict
from typing import NamedTuple

from slu_hermes.messages import Query, TextCaptured, Token

KEPT_SECONDS, MOST_KEPT, MOST_CHARACTERS = 30.0, 256, 2000


class Confidences:
    """The recogniser's, by place in its text. A word without one counts as certain."""

    def __init__(self, text: str = "", tokens: list[Token] | None = None) -> None:
        self._words: list[tuple[int, int, float]] = []
        # PocketSphinx's tokens also hold silences, and number their pronunciations: <sil>, to(2).
        remaining = ((token.value.partition("(")[0].lower(), token.confidence) for token in tokens or ())
        for word in re.finditer(r"\S+", text):
            confidence = next((each for value, each in remaining if value == word[0].lower()), 0.0)
            if 0 < confidence < 1:  # 0 stands for "not measured"
                self._words.append((*word.span(), confidence))

    def least(self, start: int, end: int) -> float:
        """Of the words that overlap these characters."""
        return min((each for first, last, each in self._words if first < end and start < last), default=1.0)


class _Capture(NamedTuple):
    at: float
    text: str
    confidences: Confidences


class Captures:
    def __init__(self) -> None:
        self._by_session: OrderedDict[str, _Capture] = OrderedDict()

    def keep(self, captured: TextCaptured) -> None:
        session, text = captured.session_id, captured.text
        if not isinstance(session, str):
            return
        self._by_session.pop(session, None)  # a session's next turn may say the same words
        if captured.asr_tokens and len(session) + len(text) <= MOST_CHARACTERS:
            self._by_session[session] = _Capture(
                time.monotonic(), text, Confidences(text, captured.asr_tokens[0])
            )
            if len(self._by_session) > MOST_KEPT:
                self._by_session.popitem(last=False)

    def take(self, query: Query) -> Confidences:
        """Those of the query's words, if they have just been captured in its session."""
        capture = self._by_session.pop(query.session_id, None) if isinstance(query.session_id, str) else None
        if capture and capture.text == query.input and time.monotonic() - capture.at <= KEPT_SECONDS:
            return capture.confidences
        return Confidences()
