"""Vosk's Result(), FinalResult() and PartialResult()."""

from typing import Annotated

from msgspec import Meta, Struct

from slu_stream.lattice.formats.vendors.phrases import (
    Confidence,
    Message,
    Phrase,
    distinct,
    shaped,
    softmax,
    transcript,
)

_KEYS = {"id", "text", "result", "alternatives", "partial", "partialresult", "spk", "spkframes"}


class _Word(Struct):
    word: str
    conf: Confidence = None


class _Alternative(Struct):
    text: str
    confidence: Annotated[float, Meta(ge=-1e30, le=1e30)] | None = None  # minus the path's cost, not a share


class _Result(Struct):
    text: str | None = None
    result: list[_Word] | None = None
    alternatives: list[_Alternative] | None = None
    partial: str | None = None
    partialresult: list[_Word] | None = None


def recognises(message: Message) -> bool:
    match message:
        case {"partial": str()} | {"alternatives": [{"text": _}, *_]} | {"result": [{"word": _}, *_]}:
            return True
    return message.keys() <= _KEYS


def read(message: Message) -> list[Phrase]:
    result = shaped(message, _Result)
    if result.alternatives:
        scores = [each.confidence for each in result.alternatives if each.confidence is not None]
        if len(scores) < len(result.alternatives):
            scores = [-float(rank) for rank in range(len(result.alternatives))]
        hypotheses = [(each.text, score) for each, score in zip(result.alternatives, scores, strict=True)]
        return [Phrase(softmax(distinct(sorted(hypotheses, key=lambda each: -each[1]))))]
    words = [(each.word, each.conf) for each in result.result or result.partialresult or ()]
    text = result.text or result.partial or " ".join(word for word, _ in words)
    return [Phrase(transcript(text, words), final=result.partial is None)]
