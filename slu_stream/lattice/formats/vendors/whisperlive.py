"""WhisperLive: the messages of its server, and the segments that its client keeps."""

from msgspec import Struct

from slu_stream.errors import InputError
from slu_stream.lattice.formats.vendors import whisper
from slu_stream.lattice.formats.vendors.phrases import Message, Phrase, shaped

_NOTICE_KEYS = {"uid", "message", "status", "backend", "language", "languageprob"}


class _Segment(whisper.Segment):
    start: float | None = None
    end: float | None = None
    completed: bool | None = None


class _Update(Struct):
    uid: str | None = None
    segments: list[_Segment] | None = None
    status: str | None = None
    message: str | float | None = None


class WhisperLive:
    """Reads one stream, each of whose messages repeats the segments that were completed lately."""

    def __init__(self) -> None:
        self._seen: set[tuple[object, ...]] = set()

    def recognises(self, message: Message) -> bool:
        match message:
            case {"segments": [*_, {"completed": _}]} | {"text": _, "start": _, "end": _, "completed": _}:
                return True
        return "uid" in message and (message.keys() <= _NOTICE_KEYS or message.keys() == {"uid", "segments"})

    def read(self, message: Message) -> list[Phrase]:
        update = shaped(message if "completed" not in message else {"segments": [message]}, _Update)
        if update.status == "ERROR":
            raise InputError(f"this is the recogniser's error message: {str(update.message)[:200]!r}")
        if not update.segments:
            return []
        if update.segments[-1].completed is None:
            raise InputError(
                "this WhisperLive server does not say which segments are `completed`; "
                "use a current one, with the faster_whisper backend"
            )
        phrases = []
        for segment in update.segments:
            if (name := (update.uid, segment.start, segment.end, segment.text)) not in self._seen:
                completed = segment.completed is not False
                self._seen |= {name} if completed else set()
                phrases.append(Phrase(whisper.choices(segment), completed, channel=update.uid))
        return phrases or [Phrase([], channel=update.uid, is_signal=True)]  # what was interim is withdrawn
