"""IBM Watson Speech to Text: HTTP responses, asynchronous jobs and WebSocket messages."""

import math

from msgspec import Struct
from rapidfuzz.distance import Levenshtein

from slu_stream.lattice.formats.assembly import Choice
from slu_stream.lattice.formats.vendors.phrases import Confidence, Message, Phrase, ranked, shaped, weighed
from slu_stream.lattice.structure import EPSILON

_KEYS = {"resultindex", "speakerlabels", "processingmetrics", "audiometrics"}


class _Alternative(Struct):
    transcript: str = ""
    confidence: Confidence = None
    wordconfidence: list[tuple[str, Confidence]] | None = None


class _Word(Struct):
    word: str
    confidence: Confidence = None


class _Bin(Struct):
    alternatives: list[_Word]


class _Result(Struct):
    alternatives: list[_Alternative] | None = None
    wordalternatives: list[_Bin] | None = None
    final: bool = True


class _Response(Struct):
    results: list[_Result] | None = None


def recognises(message: Message) -> bool:
    match message:
        case {"results": [{"final": _} | {"wordalternatives": _} | {"resultindex": _}, *_]}:
            return True
        case {"result": _}:  # Google's Web Speech API has a `result_index` too
            return False
    return not _KEYS.isdisjoint(message) or message.get("state") == "listening"


def read(message: Message) -> list[Phrase]:
    match message:
        case {"results": [{"results": _}, *_] as responses}:  # a job holds whole responses
            return [phrase for each in shaped(responses, list[_Response]) for phrase in _phrases(each)]
    return _phrases(shaped(message, _Response))


def _phrases(response: _Response) -> list[Phrase]:
    if response.results == []:
        return [Phrase([])]
    return [Phrase(_choices(result), result.final) for result in response.results or ()]


def _choices(result: _Result) -> list[Choice]:
    alternatives = result.alternatives or [_Alternative()]
    if bins := [each.alternatives for each in result.wordalternatives or () if each.alternatives]:
        return _network(bins, alternatives[0].transcript.lower().split())
    hypotheses = [(each.transcript, each.confidence or None) for each in alternatives]
    return ranked(hypotheses, alternatives[0].wordconfidence or ())


def _network(bins: list[list[_Word]], said: list[str]) -> list[Choice]:
    """Watson leaves out the words below a threshold, and so whole bins: the transcript fills those gaps."""
    rivals = [{each.word.strip().lower() for each in words} for words in bins]
    tops = [words[0].word.strip().lower() for words in bins]
    gaps: dict[int, list[Choice]] = {}
    for edit in Levenshtein.editops(tops, said):
        place = edit.src_pos
        nearby = rivals[max(place - 1, 0) : place + 1]
        if edit.tag == "insert" and not any(said[edit.dest_pos] in words for words in nearby):
            gaps.setdefault(place, []).append(weighed(said[edit.dest_pos], None))
    choices = [choice for place, words in enumerate(bins) for choice in (*gaps.get(place, ()), _bin(words))]
    return choices + gaps.get(len(bins), [])


def _bin(words: list[_Word]) -> Choice:
    """What a bin lacks of 1 is the chance that no word, or none of these, was said."""
    shares = [(each.word, each.confidence) for each in words if each.confidence]
    if not shares:
        return weighed(words[0].word, words[0].confidence)
    rest = round(1 - sum(share for _, share in shares), 6)
    return [(word, -math.log(share)) for word, share in (*shares, (EPSILON, rest)) if share > 0]
