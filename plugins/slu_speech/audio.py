"""Sound files and standard input as the samples that the recognisers expect."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import av
import numpy as np

from slu_speech.utterances import RATE
from slu_stream import InputError

LOWEST_RATE, HIGHEST_RATE = 8000, 384_000
MAX_CHANNELS = 8
# FFmpeg also reads playlists, which would open whatever they name.
CONTAINERS = "wav,w64,aiff,flac,ogg,mp3,mov,matroska,s16le"
SIGNATURES = (b"RIFF", b"RF64", b"fLaC", b"OggS", b"ID3")
PIPE_BYTES = 1 << 20  # half a minute, so that the recorder loses nothing while models load or decode

Warn = Callable[[str], None]


class Converter:
    """For a stream of little-endian samples whose format its sender states. Raises InputError."""

    def __init__(self, rate: int, width: int, channels: int) -> None:
        if not (LOWEST_RATE <= rate <= HIGHEST_RATE and width in (2, 4) and 1 <= channels <= MAX_CHANNELS):
            raise InputError(
                f"cannot hear a rate of {rate}, a width of {width} and {channels} channels; the limits are"
                f" {LOWEST_RATE:,} to {HIGHEST_RATE:,} Hz, 2 or 4 bytes, and {MAX_CHANNELS} channels"
            )
        self._rate, self._width, self._channels = rate, width, channels
        self._resampler = av.AudioResampler("s16", "mono", RATE)
        self._unread = b""

    def convert(self, sound: bytes) -> bytes:
        if (self._rate, self._width, self._channels) == (RATE, 2, 1):
            return sound
        sound = self._unread + sound
        whole = len(sound) - len(sound) % (self._width * self._channels)
        self._unread = sound[whole:]
        if not whole:
            return b""
        samples = np.frombuffer(sound[:whole], f"<i{self._width}").reshape(-1, self._channels)
        mono = samples.mean(axis=1, dtype=np.float32) / np.float32(2 ** (8 * self._width - 1))
        frame = av.AudioFrame.from_ndarray(mono[None], "flt", "mono")
        frame.rate = self._rate
        return b"".join(_resampled(frame, self._resampler))


def read_file(path: Path, warn: Warn) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            yield from _decode(file, str(path), warn, None, {})
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def widen_standard_input() -> None:
    with suppress(ImportError, OSError):  # only a pipe on Linux can grow
        from fcntl import F_SETPIPE_SZ, fcntl

        fcntl(sys.stdin.fileno(), F_SETPIPE_SZ, PIPE_BYTES)


def read_standard_input(raw_rate: int, warn: Warn) -> Iterator[bytes]:
    """What has no header is 16-bit mono at `raw_rate`. A recorder cannot know the length that it writes."""
    pipe = _Pipe()
    if pipe.head.startswith(SIGNATURES):
        return _decode(pipe, "standard input", warn, None, {"ignore_length": "1"})
    return _decode(pipe, "standard input", warn, "s16le", {"sample_rate": str(raw_rate)})


class _Pipe:
    """Standard input, giving what has arrived without waiting for more."""

    def __init__(self) -> None:
        self.head = sys.stdin.buffer.read(4)

    def read(self, size: int) -> bytes:
        head, self.head = self.head, b""
        return head or sys.stdin.buffer.read1(size)  # type: ignore[union-attr]


def _decode(file: Any, name: str, warn: Warn, form: str | None, options: dict[str, str]) -> Iterator[bytes]:
    options |= {"format_whitelist": CONTAINERS, "probesize": "32", "max_probe_packets": "1"}
    resampler = av.AudioResampler("s16", "mono", RATE)
    try:
        with av.open(file, "r", format=form, container_options=options) as container:
            tracks = container.streams.audio
            rate = tracks[0].rate if tracks and tracks[0].codec_context else 0
            if not LOWEST_RATE <= rate <= HIGHEST_RATE:
                raise InputError(f"{name}: has no usable sound track; save it as PCM WAV at {RATE} Hz")
            if rate < RATE:
                warn(f"{name}: many words are misheard at {rate} Hz; record with `-f S16_LE -r {RATE}`")
            for frame in chain(container.decode(audio=0), [None]):
                yield from _resampled(frame, resampler)
    except av.FFmpegError as error:
        raise InputError(
            f"{name}: not readable as WAV, FLAC, Ogg, MP3 or M4A ({error.strerror});"
            " raw 16-bit samples go on standard input"
        ) from error


def _resampled(frame: av.AudioFrame | None, resampler: av.AudioResampler) -> Iterator[bytes]:
    for converted in resampler.resample(frame):
        yield bytes(converted.planes[0])[: 2 * converted.samples]
