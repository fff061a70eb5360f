"""Whisper, from OpenAI's package and API, whisper.cpp, faster-whisper, whisper-timestamped and WhisperX."""

import math
import re
from typing import Any

from msgspec import Struct

from slu_stream.lattice.formats.vendors.phrases import Confidence, Message, Phrase, shaped, transcript

_KEYS = {"segments", "transcription", "chunks", "logprobs", "avglogprob"}
_SPECIAL_TOKEN = re.compile(r"\[_[A-Z]++_\d*+\]|<\|[^|]*+\|>")
_SOUND = re.compile(r"\s*+(?:\[[^\]]*+\]|\([^)]*+\)|\*[^*]*+\*)\s*+")  # such as "(door closes)"
_SILENT_ABOVE, _UNSURE_BELOW = 0.6, -1.0  # Whisper's own test for a segment that it made up


class _Token(Struct):
    word: str | None = None
    text: str | None = None
    token: str | None = None
    probability: Confidence = None
    confidence: Confidence = None
    score: Confidence = None
    p: Confidence = None
    logprob: float | None = None

    def spelling(self) -> str:
        return _SPECIAL_TOKEN.sub("", self.word or self.text or self.token or "")

    def share(self) -> float | None:
        if self.logprob is not None:
            return math.exp(min(0.0, self.logprob))
        given = (self.probability, self.confidence, self.score, self.p)
        return next((share for share in given if share is not None), None)


class _Segment(Struct):
    text: str
    words: list[_Token | tuple[Any, Any, str, Confidence]] | None = None  # older faster-whisper has tuples
    tokens: list[_Token | int | str] | None = None
    logprobs: list[_Token] | None = None
    avglogprob: float | None = None
    nospeechprob: float | None = None


class _Transcription(Struct):
    segments: list[_Segment] | None = None
    transcription: list[_Segment] | None = None


def recognises(message: Message) -> bool:
    return not _KEYS.isdisjoint(message) or ("text" in message and ("words" in message or "start" in message))


def read(message: Message) -> list[Phrase]:
    whole = shaped(message, _Transcription)
    segments = whole.segments or whole.transcription
    if not segments:
        segments = [shaped(message, _Segment)] if "text" in message else []
    # A segment by itself is a piece of a recording that the next message continues.
    return [_phrase(segment, closes="start" not in message) for segment in segments] or [Phrase([])]


def _phrase(segment: _Segment, closes: bool) -> Phrase:
    silent = (segment.nospeechprob or 0) > _SILENT_ABOVE and (segment.avglogprob or 0) < _UNSURE_BELOW
    if silent or _SOUND.fullmatch(segment.text):
        return Phrase([], closes=closes)
    tokens = [
        (token.spelling(), token.share()) if isinstance(token, _Token) else token[2:]
        for token in segment.words or segment.logprobs or segment.tokens or ()
        if not isinstance(token, int | str)
    ]
    return Phrase(transcript(_SPECIAL_TOKEN.sub("", segment.text), tokens), closes=closes)
