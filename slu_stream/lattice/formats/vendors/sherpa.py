"""sherpa-onnx: offline and online results, and the messages of its WebSocket servers."""

import math

from msgspec import Struct

from slu_stream.lattice.formats.vendors.phrases import Message, Phrase, shaped, transcript


class _Result(Struct):
    text: str
    tokens: list[str] | None = None
    ysprobs: list[float] | None = None  # of an online result. They are logs too.
    yslogprobs: list[float] | None = None
    segment: int | None = None
    isfinal: bool | None = None


class Sherpa:
    """Reads one stream.

    The Python server marks no message as final: a segment is known to have ended when the next begins.
    """

    def __init__(self) -> None:
        self._unmarked: _Result | None = None

    def recognises(self, message: Message) -> bool:
        match message:
            case {"text": _, "segment": int()}:
                return "tokens" in message or message.keys() <= {"id", "text", "segment", "isfinal"}
        scored = "ysprobs" in message or "yslogprobs" in message
        return "text" in message and (scored or {"tokens", "timestamps"} <= message.keys())

    def read(self, message: Message) -> list[Phrase]:
        result = shaped(message, _Result)
        if result.segment is None or result.isfinal is not None:
            return [_phrase(result, result.isfinal is not False)]
        last, self._unmarked = self._unmarked, result
        ended = [_phrase(last, True)] if last and last.segment == result.segment - 1 else []
        return [*ended, _phrase(result, False)._replace(begins=bool(ended))]


def _phrase(result: _Result, final: bool) -> Phrase:
    shares = [math.exp(min(0.0, score)) for score in result.ysprobs or result.yslogprobs or ()]
    return Phrase(transcript(result.text, zip(result.tokens or (), shares, strict=False)), final)
