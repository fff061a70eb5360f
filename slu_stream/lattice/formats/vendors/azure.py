"""Azure AI Speech: simple and detailed real-time results, batch transcription and fast transcription."""

from msgspec import Struct

from slu_stream.errors import InputError
from slu_stream.lattice.formats.parsing import quoted
from slu_stream.lattice.formats.vendors.phrases import Confidence, Message, Phrase, ranked, shaped

_KEYS = {
    "recognitionstatus",
    "nbest",
    "displaytext",
    "recognizedphrases",
    "combinedphrases",
    "audiofileresults",
}
_FAILURES = ("Error", "TooManyRequests", "BadRequest", "Forbidden", "Failure")


class _Word(Struct):
    word: str = ""
    confidence: Confidence = None


class _Hypothesis(Struct):
    lexical: str | None = None
    display: str | None = None
    confidence: Confidence = None
    words: list[_Word] | None = None


class _Phrase(Struct):
    recognitionstatus: str | int | None = None
    nbest: list[_Hypothesis] | None = None
    displaytext: str | None = None
    text: str | None = None
    channel: int | str | None = None
    channelnumber: int | str | None = None


class _AudioFile(Struct):
    segmentresults: list[_Phrase]


class _Transcription(Struct):
    recognizedphrases: list[_Phrase] | None = None
    phrases: list[_Phrase] | None = None
    audiofileresults: list[_AudioFile] | None = None


def recognises(message: Message) -> bool:
    return not _KEYS.isdisjoint(message) or {"text", "offset", "duration"} <= message.keys()


def read(message: Message) -> list[Phrase]:
    if not {"recognizedphrases", "phrases", "audiofileresults"}.isdisjoint(message):
        whole = shaped(message, _Transcription)
        older = [phrase for file in whole.audiofileresults or () for phrase in file.segmentresults]
        return [
            _phrase(each, True) for each in whole.recognizedphrases or whole.phrases or older or [_Phrase()]
        ]
    phrase = shaped(message, _Phrase)
    if phrase.recognitionstatus == "EndOfDictation":
        return []
    # While the person is speaking, a result has `Text` and no status.
    return [_phrase(phrase, phrase.text is None or phrase.recognitionstatus is not None)]


def _phrase(phrase: _Phrase, final: bool) -> Phrase:
    """The first hypothesis is the best, even where a later one has more confidence."""
    if phrase.recognitionstatus in _FAILURES:
        raise InputError(f"the recognition failed with status {quoted(str(phrase.recognitionstatus))}")
    hypotheses = phrase.nbest or [_Hypothesis(phrase.displaytext or phrase.text)]
    words = [(each.word, each.confidence or None) for each in hypotheses[0].words or ()]
    choices = ranked([(each.lexical or each.display or "", each.confidence) for each in hypotheses], words)
    return Phrase(choices, final, channel=phrase.channel or phrase.channelnumber or None)
