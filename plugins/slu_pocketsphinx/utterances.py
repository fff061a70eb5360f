"""Finds the utterances in a stream of sound, as it arrives."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from pocketsphinx import Vad

FRAME_SECONDS = 0.03
FRAME_BYTES = 960
# In frames:
ONSET = 4  # of speech in a row begin an utterance; a click is shorter
LEAD_IN = 12  # are kept up to then, since the detector misses a soft first sound
PAUSE = 20  # without speech end it
TAIL = 4  # of that pause are kept; more would skew the decoder's mean of the spectrum
LONGEST = 500  # so that a radio or a fan cannot make an utterance without end


class Utterance(NamedTuple):
    start: float  # in seconds
    frames: Iterator[bytes]  # to be used up before the next utterance is asked for


class _Frame(NamedTuple):
    number: int
    samples: bytes
    surely_speech: bool
    maybe_speech: bool


def split(sound: Iterable[bytes]) -> Iterator[Utterance]:
    """It takes sure speech to begin an utterance, and sure silence to end one."""
    frames = _frames(sound)
    recent: deque[bytes] = deque(maxlen=LEAD_IN)
    run = 0
    for frame in frames:
        recent.append(frame.samples)
        run = run + 1 if frame.surely_speech else 0
        if run == ONSET:
            start = (frame.number + 1 - len(recent)) * FRAME_SECONDS
            yield Utterance(start, chain(recent, _until_pause(islice(frames, LONGEST - len(recent)))))
            recent, run = deque(maxlen=LEAD_IN), 0


def _until_pause(frames: Iterator[_Frame]) -> Iterator[bytes]:
    held = []
    for frame in frames:
        held.append(frame.samples)
        if frame.maybe_speech:
            yield from held
            held = []
        elif len(held) == PAUSE:
            break
    yield from held[:TAIL]


def _frames(sound: Iterable[bytes]) -> Iterator[_Frame]:
    strict, loose = Vad(Vad.MEDIUM_STRICT), Vad(Vad.LOOSE)
    waiting, number = bytearray(), 0
    for piece in sound:
        waiting += piece
        while len(waiting) >= FRAME_BYTES:
            samples = bytes(waiting[:FRAME_BYTES])
            del waiting[:FRAME_BYTES]
            yield _Frame(number, samples, strict.is_speech(samples), loose.is_speech(samples))
            number += 1
