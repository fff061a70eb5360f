"""Finds the utterances in a stream of sound, as it arrives."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from slu_speech.detector import FRAME, VoiceDetector
from slu_stream import InputError

RATE = 16_000  # of 16-bit mono samples
BYTES_A_SECOND = 2 * RATE
MAX_RECORDING_SECONDS = 60
MAX_SPEECH_SECONDS = 30  # in a recording: all that Whisper hears at once

_FRAME_BYTES = 2 * FRAME
# The detector's probability at which speech begins, and down to which it goes on.
_SURE, _LIKELY = 0.7, 0.4
# In frames of 32 ms:
_ONSET = 2  # of speech in a row begin an utterance, or end a pause in one; a click is shorter
_LEAD_IN = 12  # are kept up to then, since the detector misses a soft first sound
_TAIL = 8  # are kept after the speech, for a soft last one
_PAUSE = 21  # without speech end the utterance
_LONGEST = 469  # so that a radio cannot make an utterance without end


class Stage(Enum):
    SPEAKING = auto()
    PAUSED = auto()  # unless more speech follows, the utterance ends with just these samples
    ENDED = auto()


class Utterance(NamedTuple):
    stage: Stage
    start: float  # in seconds
    samples: bytes  # so far


class Endpointer:
    """Tells of an utterance after each frame of its speech, at each pause, and at its end."""

    def __init__(self) -> None:
        self._detector = VoiceDetector()
        self._unread = b""
        self._frames: list[bytes] = []  # of the utterance, or those that may lead into one
        self._spoken = 0  # how many of them there were when speech was last heard
        self._run = 0  # of frames of speech
        self._count = 0

    def feed(self, sound: bytes) -> Iterator[Utterance]:
        sound = self._unread + sound
        whole = len(sound) - len(sound) % _FRAME_BYTES
        self._unread = sound[whole:]
        for at in range(0, whole, _FRAME_BYTES):
            if utterance := self._step(sound[at : at + _FRAME_BYTES]):
                yield utterance

    def finish(self) -> Iterator[Utterance]:
        """The end of the sound ends an utterance."""
        if self._spoken:
            yield self._end()

    def _step(self, frame: bytes) -> Utterance | None:
        self._count += 1
        self._frames.append(frame)
        is_speech = self._detector.probability(frame) > (_LIKELY if self._run >= _ONSET else _SURE)
        self._run = self._run + 1 if is_speech else 0
        if self._run >= _ONSET:
            self._spoken = len(self._frames)
        if not self._spoken:
            del self._frames[:-_LEAD_IN]
            return None
        quiet = len(self._frames) - self._spoken
        if (quiet >= _PAUSE and not self._run) or len(self._frames) >= _LONGEST:
            return self._end()
        if quiet in (0, _TAIL):
            return self._so_far(Stage.PAUSED if quiet else Stage.SPEAKING)
        return None

    def _so_far(self, stage: Stage) -> Utterance:
        start = (self._count - len(self._frames)) * FRAME / RATE
        return Utterance(stage, start, b"".join(self._frames[: self._spoken + _TAIL]))

    def _end(self) -> Utterance:
        utterance = self._so_far(Stage.ENDED)
        self._frames, self._spoken = self._frames[self._spoken + _TAIL :], 0
        self._detector = VoiceDetector()  # just after speech, it is quick to take clatter for more
        return utterance


def split(sound: Iterable[bytes]) -> Iterator[Utterance]:
    endpointer = Endpointer()
    for piece in sound:
        yield from endpointer.feed(piece)
    yield from endpointer.finish()


class Recording:
    """Sound that is one utterance however long its pauses, since someone else has found its ends."""

    def __init__(self) -> None:
        self.is_paused = False
        """Whether `speech` will stay as it is, unless more is said."""
        self._endpointer = Endpointer()
        self._ended = self._current = b""
        self._size = 0

    @property
    def speech(self) -> bytes:
        """The samples so far, without the long silences."""
        return self._ended + self._current

    def add(self, sound: bytes) -> None:
        """Raises InputError past the limits."""
        self._size += len(sound)
        if self._size > MAX_RECORDING_SECONDS * BYTES_A_SECOND:
            raise InputError(f"the recording is longer than the limit of {MAX_RECORDING_SECONDS} s")
        self._follow(self._endpointer.feed(sound))

    def finish(self) -> None:
        self._follow(self._endpointer.finish())

    def _follow(self, utterances: Iterable[Utterance]) -> None:
        for stage, _, samples in utterances:
            self.is_paused, self._current = stage != Stage.SPEAKING, samples
            if len(self._ended) + len(samples) > MAX_SPEECH_SECONDS * BYTES_A_SECOND:
                raise InputError(f"the recording has more than the limit of {MAX_SPEECH_SECONDS} s of speech")
            if stage == Stage.ENDED:
                self._ended, self._current = self.speech, b""
