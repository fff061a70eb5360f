"""Deepgram: pre-recorded responses, live results and Flux's turns."""

from msgspec import Struct

from slu_stream.lattice.formats.assembly import Choice
from slu_stream.lattice.formats.vendors.phrases import Confidence, Message, Phrase, ranked, shaped

_EVENTS = ("Results", "TurnInfo", "Metadata", "SpeechStarted", "UtteranceEnd", "Connected")


class _Word(Struct):
    word: str
    confidence: Confidence = None


class _Alternative(Struct):
    transcript: str = ""
    confidence: Confidence = None
    words: list[_Word] | None = None


class _Channel(Struct):
    alternatives: list[_Alternative]


class _Results(Struct):
    channels: list[_Channel]


class _Recorded(Struct):
    results: _Results


class _Live(Struct):
    channel: _Channel
    channelindex: list[int] | None = None
    isfinal: bool = True
    speechfinal: bool = True
    fromfinalize: bool | None = None  # the client ended the utterance, as with push-to-talk


def recognises(message: Message) -> bool:
    match message:
        case {"results": {"channels": _}} | {"channel": {"alternatives": _}}:
            return True
    return message.get("type") in _EVENTS


def read(message: Message) -> list[Phrase]:
    match message:
        case {"channel": dict()}:
            live = shaped(message, _Live)
            channel = live.channelindex[0] if live.channelindex else 0
            closes = live.speechfinal or bool(live.fromfinalize)
            return [Phrase(_choices(live.channel.alternatives), live.isfinal, closes, channel)]
        case {"type": "TurnInfo"}:
            return [Phrase(_choices([shaped(message, _Alternative)]), message.get("event") == "EndOfTurn")]
        case {"type": "UtteranceEnd", "channel": [int(channel), *_]}:  # sent where noise hid the pause
            return [Phrase([], channel=channel, is_signal=True)]
        case {"type": str()}:
            return []
    channels = shaped(message, _Recorded).results.channels
    return [Phrase(_choices(each.alternatives), channel=index) for index, each in enumerate(channels)]


def _choices(alternatives: list[_Alternative]) -> list[Choice]:
    """`word` is as it was spoken, where the transcript may be formatted."""
    hypotheses = [
        (" ".join(word.word for word in each.words or ()) or each.transcript, each.confidence or None)
        for each in alternatives
    ]
    words = alternatives[0].words if alternatives else None
    return ranked(hypotheses, [(each.word, each.confidence) for each in words or ()])
