"""AssemblyAI: transcripts of files, the turns of its v3 stream, and the transcripts of its v2 stream."""

from msgspec import Struct

from slu_stream.errors import InputError
from slu_stream.lattice.formats.parsing import quoted
from slu_stream.lattice.formats.vendors.phrases import Confidence, Message, Phrase, shaped, transcript

_V2_RESULTS = ("PartialTranscript", "FinalTranscript")
_V2_EVENTS = ("SessionBegins", "SessionInformation", "SessionTerminated")
_V3_EVENTS = (
    *("Begin", "Termination", "SpeechStarted", "Silence"),
    *("Heartbeat", "Warning", "SpeakerRevision", "LLMGatewayResponse"),
)


class _Word(Struct):
    text: str
    confidence: Confidence = None


class _Transcript(Struct):
    text: str | None = None
    words: list[_Word] | None = None
    status: str = "completed"


class _Turn(Struct):
    endofturn: bool
    transcript: str = ""
    words: list[_Word] | None = None
    turnorder: int | None = None
    turnisformatted: bool = False


class AssemblyAi:
    """Reads one stream. With `format_turns` a turn may end twice, the second time formatted."""

    def __init__(self) -> None:
        self._unformatted: set[int | None] = set()

    def recognises(self, message: Message) -> bool:
        return (
            _is_turn(message)
            or _is_event(message)
            or message.get("messagetype") in _V2_RESULTS
            or {"audiourl", "status"} <= message.keys()
            or {"text", "audiodurationms", "sessionid"} <= message.keys()
        )

    def read(self, message: Message) -> list[Phrase]:
        if _is_turn(message):
            return self._read_turn(shaped(message, _Turn))
        if _is_event(message):
            if message.get("type") == "Begin":  # turns are numbered anew
                self._unformatted.clear()
            return []
        whole = shaped(message, _Transcript)
        if whole.status != "completed":
            raise InputError(
                f"the status of this AssemblyAI transcript is {quoted(whole.status)}; fetch it again"
            )
        return [_phrase(whole.text, whole.words, message.get("messagetype") != "PartialTranscript")]

    def _read_turn(self, turn: _Turn) -> list[Phrase]:
        if turn.endofturn and not turn.turnisformatted:
            self._unformatted.add(turn.turnorder)
        elif turn.endofturn and turn.turnorder in self._unformatted:
            self._unformatted.remove(turn.turnorder)
            return []
        return [_phrase(turn.transcript, turn.words, turn.endofturn)]


def _is_turn(message: Message) -> bool:
    return message.get("type") == "Turn" or {"endofturn", "transcript"} <= message.keys()


def _is_event(message: Message) -> bool:
    return message.get("messagetype") in _V2_EVENTS or message.get("type") in _V3_EVENTS


def _phrase(text: str | None, words: list[_Word] | None, final: bool) -> Phrase:
    return Phrase(transcript(text or "", [(word.text, word.confidence) for word in words or ()]), final)
