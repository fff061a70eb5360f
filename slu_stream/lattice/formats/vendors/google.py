"""Google Cloud Speech-to-Text, v1 and v2 (plain, long-running, batch, streaming), and the Web Speech API."""

from msgspec import Struct

from slu_stream.errors import InputError
from slu_stream.lattice.formats.parsing import quoted
from slu_stream.lattice.formats.vendors.phrases import Confidence, Message, Phrase, ranked, shaped

_KEYS = {"totalbilledtime", "speecheventtype", "response", "done"}
_RESULT_KEYS = {"resultendtime", "resultendoffset", "languagecode"}


class _Word(Struct):
    word: str = ""
    confidence: Confidence = None


class _Alternative(Struct):
    transcript: str = ""
    confidence: Confidence = None
    words: list[_Word] | None = None


class _Result(Struct):
    alternatives: list[_Alternative] | None = None
    isfinal: bool | None = None
    stability: float | None = None  # marks an interim result, since a false `isFinal` is usually left out
    channeltag: int | None = None


class _Response(Struct):
    results: list[_Result] | None = None


class _Inline(Struct):
    transcript: _Response | None = None


class _File(Struct):
    transcript: _Response | None = None
    inlineresult: _Inline | None = None


def recognises(message: Message) -> bool:
    match message:
        case {"results": [{"alternatives": [dict(first), *_]}, *_]}:
            return not first or "transcript" in first or first.keys() <= {"confidence", "words"}
        case {"results": [] | [{"alternatives": []}, *_]} | {"alternatives": [{"transcript": _}, *_]}:
            return True
        case {"results": [dict(first), *_]}:
            return not first or not _RESULT_KEYS.isdisjoint(first)
        case {"alternative": _} | {"result": [{"alternative": _}, *_]}:
            return True
        case {"results": dict(files)} if files and all(":" in name for name in files):
            return True
        case {"metadata": {"totalbilledduration": _}}:
            return True
        case {"text": _}:  # another server's, which may have a `done` too
            return False
    return not message or not _KEYS.isdisjoint(message)  # silence gives `{}`


def read(message: Message) -> list[Phrase]:
    match message:
        case {"response": dict(response)}:
            return read(response)
        case {"done": False}:
            raise InputError("the operation is not done yet; fetch it again")
        case {"results": dict(files)}:
            return [phrase for name in files for phrase in _read_file(shaped(files[name], _File), name)]
        case {"result": [dict(first), *_]}:
            return read(first)
        case {"alternative": alternatives}:
            return read({"alternatives": alternatives, "isfinal": message.get("final")})
        case {"alternatives": _}:
            return _phrases([shaped(message, _Result)])
    results = shaped(message, _Response).results
    return _phrases(results) if results else [] if "speecheventtype" in message else [Phrase([])]


def _read_file(file: _File, name: str) -> list[Phrase]:
    response = (file.inlineresult and file.inlineresult.transcript) or file.transcript
    if response is None:
        raise InputError(f"the transcript of {quoted(name)} is not inline; convert the file in the bucket")
    return [phrase._replace(channel=(name, phrase.channel)) for phrase in _phrases(response.results or [])]


def _phrases(results: list[_Result]) -> list[Phrase]:
    """Results are consecutive. A confidence of 0 is one that was not set."""
    phrases: list[Phrase] = []
    for result in results:
        alternatives = result.alternatives or [_Alternative()]
        # With diarisation a last result lists every word again, but has no transcript: that is what counts.
        words = [(each.word, each.confidence or None) for each in alternatives[0].words or ()]
        choices = ranked([(each.transcript, each.confidence or None) for each in alternatives], words)
        final = not result.stability if result.isfinal is None else result.isfinal
        if not final and phrases and not phrases[-1].final:  # the stable part, then the unstable rest
            phrases[-1].choices.extend(choices)
        else:
            phrases.append(Phrase(choices, final, channel=result.channeltag or None))
    return phrases
