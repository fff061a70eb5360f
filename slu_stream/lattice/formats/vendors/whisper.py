"""Whisper, from OpenAI's package and API, whisper.cpp, faster-whisper, whisper-timestamped and WhisperX."""

import math
import re
from typing import Any

from msgspec import Struct

from slu_stream.lattice.formats.assembly import Choice
from slu_stream.lattice.formats.vendors.marks import FLAG_KEYS, is_interim
from slu_stream.lattice.formats.vendors.phrases import Confidence, Message, Phrase, shaped, transcript

_KEYS = {"segments", "transcription", "chunks", "logprobs", "avglogprob"}
# What may stand beside a lone `text`: details that leave its meaning alone, and the flags that are heeded.
_COMPANIONS = {
    *("text", "words", "tokens", "start", "end", "duration", "timestamp", "speaker", "confidence"),
    *("lang", "language", "languages", "languagecode", "languageprobability", "task", "model", "usage"),
    *("seek", "temperature", "compressionratio", "nospeechprob"),
    *("id", "requestid", "transcriptionid", "xgroq", "audioduration", "audiodurationsecs"),
    *_KEYS,
    *FLAG_KEYS,
}
_FINISHED = (("type", "transcript.text.done"), ("type", "transcript.text.segment"), ("status", "completed"))
_SPECIAL_TOKEN = re.compile(r"\[_[A-Z]++_\d*+\]|<\|[^|]*+\|>")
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


class Segment(Struct):
    text: str
    words: list[_Token | tuple[Any, Any, str, Confidence]] | None = None  # older faster-whisper has tuples
    tokens: list[_Token | int | str] | None = None
    logprobs: list[_Token] | None = None
    avglogprob: float | None = None
    nospeechprob: float | None = None


class _Transcription(Struct):
    segments: list[Segment] | None = None
    transcription: list[Segment] | None = None


def recognises(message: Message) -> bool:
    if isinstance(message.get("text"), str) and not any(map(message.get, _KEYS)):
        return not foreign_keys(message)
    return not _KEYS.isdisjoint(message)


def foreign_keys(message: Message) -> list[str]:
    """Those whose meaning is not known."""
    return [key for key, value in message.items() if key not in _COMPANIONS and (key, value) not in _FINISHED]


def read(message: Message) -> list[Phrase]:
    whole = shaped(message, _Transcription)
    segments = whole.segments or whole.transcription
    if not segments:
        segments = [shaped(message, Segment)] if "text" in message else []
    # A segment by itself is a piece of a recording that the next message continues.
    phrases = [Phrase(choices(segment), closes="start" not in message) for segment in segments]
    if whole.segments and is_interim(message["segments"][-1]):
        phrases[-1] = phrases[-1]._replace(final=False)
    return phrases or [Phrase([])]


def choices(segment: Segment) -> list[Choice]:
    if (segment.nospeechprob or 0) > _SILENT_ABOVE and (segment.avglogprob or 0) < _UNSURE_BELOW:
        return []
    tokens = [
        (token.spelling(), token.share()) if isinstance(token, _Token) else token[2:]
        for token in segment.words or segment.logprobs or segment.tokens or ()
        if not isinstance(token, int | str)
    ]
    return transcript(_SPECIAL_TOKEN.sub("", segment.text), tokens)
