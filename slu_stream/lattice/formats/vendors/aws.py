"""Amazon Transcribe: a batch job's transcript, and streaming events."""

import math
from itertools import groupby

from msgspec import Struct

from slu_stream.errors import InputError
from slu_stream.lattice.formats.assembly import Choice
from slu_stream.lattice.formats.vendors.phrases import (
    Confidence,
    Message,
    Phrase,
    distinct,
    led_by_first,
    ranked,
    shaped,
    transcript,
    weighed,
)


class _Word(Struct):
    content: str = ""
    confidence: Confidence = None


class _Item(_Word):
    type: str = "pronunciation"
    alternatives: list[_Word] | None = None
    channellabel: str | None = None


class _Hypothesis(Struct):
    transcript: str = ""
    items: list[_Item] | None = None


class _Segment(Struct):
    alternatives: list[_Hypothesis] | None = None
    ispartial: bool = False
    channelid: str | None = None


class _Channel(Struct):
    channellabel: str
    items: list[_Item]


class _Channels(Struct):
    channels: list[_Channel]


class _Results(Struct):
    transcripts: list[_Hypothesis] | None = None
    items: list[_Item] | None = None
    segments: list[_Segment] | None = None
    channellabels: _Channels | None = None


class _Job(Struct):
    results: _Results


class _Event(Struct):
    results: list[_Segment]


def recognises(message: Message) -> bool:
    match message:
        case {"text": _}:  # another server's, which may have an `is_partial` too
            return False
        case {"results": {"transcripts": _} | {"items": _} | {"segments": _} | [{"ispartial": _}, *_]}:
            return True
        case {"transcript": {"results": _}}:
            return True
    return not {"transcriptevent", "ispartial", "transcriptionjob", "jobname"}.isdisjoint(message)


def read(message: Message) -> list[Phrase]:
    match message:
        case {"transcriptevent": dict(inner)} | {"transcript": dict(inner)}:
            return read(inner)
        case {"transcriptionjob": _}:
            raise InputError("this describes a job; download its TranscriptFileUri and convert that")
        case {"ispartial": _}:
            return [_segment(shaped(message, _Segment))]
        case {"results": list()}:
            return list(map(_segment, shaped(message, _Event).results))
    results = shaped(message, _Job).results
    if results.channellabels:
        channels = results.channellabels.channels
        return [Phrase(_words(each.items), channel=each.channellabel) for each in channels]
    if results.segments:
        return list(map(_segment, results.segments))
    if results.items:
        runs = groupby(results.items, key=lambda item: item.channellabel)
        return [Phrase(_words(list(items)), channel=channel) for channel, items in runs]
    return [Phrase(transcript(" ".join(each.transcript for each in results.transcripts or ())))]


def _spoken(items: list[_Item] | None) -> list[_Word]:
    """Punctuation has confidence 0, which judges nothing."""
    return [(item.alternatives or [item])[0] for item in items or () if item.type != "punctuation"]


def _words(items: list[_Item]) -> list[Choice]:
    return [weighed(word.content, word.confidence or None) for word in _spoken(items)]


def _segment(segment: _Segment) -> Phrase:
    hypotheses = segment.alternatives or [_Hypothesis()]
    texts = [each.transcript or " ".join(word.content for word in _spoken(each.items)) for each in hypotheses]
    scores = [sum(math.log(word.confidence or 1) for word in _spoken(each.items)) for each in hypotheses]
    rivals = distinct(list(zip(texts, scores, strict=True)))
    if len(rivals) > 1 and any(scores):
        choices = led_by_first(rivals)  # a product favours a hypothesis that leaves out a doubtful word
    else:
        words = [(word.content, word.confidence or None) for word in _spoken(hypotheses[0].items)]
        choices = ranked([(text, None) for text in texts], words)
    return Phrase(choices, not segment.ispartial, channel=segment.channelid)
