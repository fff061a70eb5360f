"""Sound files and standard input as the samples that PocketSphinx's model expects."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import av

from slu_stream import InputError

RATE = 16_000  # of 16-bit mono samples
LOWEST_RATE = 8000
# FFmpeg also reads playlists, which would open whatever they name.
CONTAINERS = "wav,w64,aiff,flac,ogg,mp3,mov,matroska,s16le"
SIGNATURES = (b"RIFF", b"RF64", b"fLaC", b"OggS", b"ID3")
PIPE_BYTES = 1 << 20  # half a minute, so that the recorder loses nothing while an utterance is dealt with

Warn = Callable[[str], None]


def read_file(path: Path, warn: Warn) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            yield from _decode(file, str(path), warn, None, {})
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def read_standard_input(raw_rate: int, warn: Warn) -> Iterator[bytes]:
    """What has no header is 16-bit mono at `raw_rate`. A recorder cannot know the length that it writes."""
    pipe = _Pipe()
    if pipe.head.startswith(SIGNATURES):
        return _decode(pipe, "standard input", warn, None, {"ignore_length": "1"})
    return _decode(pipe, "standard input", warn, "s16le", {"sample_rate": str(raw_rate)})


class _Pipe:
    """Standard input, giving what has arrived without waiting for more."""

    def __init__(self) -> None:
        with suppress(ImportError, OSError):  # only a pipe on Linux can grow
            from fcntl import F_SETPIPE_SZ, fcntl

            fcntl(sys.stdin.fileno(), F_SETPIPE_SZ, PIPE_BYTES)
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
            if rate < LOWEST_RATE:
                raise InputError(f"{name}: has no usable sound track; save it as PCM WAV at {RATE} Hz")
            if rate < RATE:
                warn(f"{name}: many words are misheard at {rate} Hz; record with `-f S16_LE -r {RATE}`")
            for frame in chain(container.decode(audio=0), [None]):
                for converted in resampler.resample(frame):
                    yield bytes(converted.planes[0])[: 2 * converted.samples]
    except av.FFmpegError as error:
        raise InputError(
            f"{name}: not readable as WAV, FLAC, Ogg, MP3 or M4A ({error.strerror});"
            " raw 16-bit samples go on standard input"
        ) from error
