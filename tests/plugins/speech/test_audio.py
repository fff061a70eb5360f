import io
import wave

import av
import numpy as np
import pytest

from slu_speech.audio import Converter, read_file, read_standard_input
from slu_stream import InputError


def tone(rate, hertz=440):
    return 0.25 * np.sin(2 * np.pi * hertz * np.arange(rate) / rate)


def write(path, samples, rate, codec="pcm_s16le", layout="mono"):
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        planes = np.tile(samples.astype("f4"), (stream.layout.nb_channels, 1))
        frame = av.AudioFrame.from_ndarray(planes, "fltp", layout)
        frame.rate = rate
        file.mux([*stream.encode(frame), *stream.encode()])
    return path


def samples_of(sound):
    return np.frombuffer(b"".join(sound), "<i2") / 2**15


def assert_is_the_tone(sound):
    samples = samples_of(sound)
    assert len(samples) == pytest.approx(16_000, abs=2)
    assert samples[200:15_800] == pytest.approx(tone(16_000)[200:15_800], abs=0.01)


@pytest.fixture
def pipe(monkeypatch):
    def fill(content):
        stream = io.TextIOWrapper(io.BufferedReader(io.BytesIO(content)))
        monkeypatch.setattr("sys.stdin", stream)

    return fill


@pytest.mark.parametrize(
    ("name", "rate", "codec", "layout"),
    [
        ("plain.wav", 16_000, "pcm_s16le", "mono"),
        ("disc.WAV", 44_100, "pcm_s16le", "stereo"),
        ("studio.wav", 48_000, "pcm_s24le", "5.1"),
        ("editor.wav", 22_050, "pcm_f32le", "stereo"),
        ("arecord.wav", 8000, "pcm_u8", "mono"),
        ("telephone.wav", 8000, "pcm_mulaw", "mono"),
        ("packed.flac", 44_100, "flac", "stereo"),
    ],
)
def test_every_kind_of_recording_gives_the_same_samples(tmp_path, pipe, name, rate, codec, layout):
    path, warnings = write(tmp_path / name, tone(rate), rate, codec, layout), []
    assert_is_the_tone(read_file(path, warnings.append))
    pipe(path.read_bytes())
    assert_is_the_tone(read_standard_input(12_345, warnings.append))
    assert ["-r 16000" in warning for warning in warnings] == [True, True] * (rate < 16_000)


def test_high_tones_are_filtered_out_and_not_folded_into_speech(tmp_path):
    path = write(tmp_path / "hiss.wav", tone(48_000, 12_000), 48_000)
    assert samples_of(read_file(path, print))[200:-200].std() < 0.001


@pytest.mark.parametrize("rate", [16_000, 48_000])
def test_input_without_a_header_is_raw(pipe, rate):
    pipe((tone(rate) * 2**15).astype("<i2").tobytes())
    assert_is_the_tone(read_standard_input(rate, print))


@pytest.mark.parametrize("stated", [0, 100, 2**31])
def test_a_recorders_header_does_not_end_its_stream(pipe, stated):
    header = io.BytesIO()
    with wave.open(header, "w") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
    pipe(
        header.getvalue()[:-4] + stated.to_bytes(4, "little") + (tone(16_000) * 2**15).astype("<i2").tobytes()
    )
    assert_is_the_tone(read_standard_input(16_000, print))


@pytest.mark.parametrize("content", [b"", b"turn on the lights\n", b"RIFF\0\0\0\0WAVE", bytes(5000)])
def test_what_is_not_a_recording_gets_the_remedy(tmp_path, content):
    (tmp_path / "said.wav").write_bytes(content)
    with pytest.raises(InputError, match=r"said\.wav: not readable as WAV.*standard input"):
        list(read_file(tmp_path / "said.wav", print))


@pytest.mark.parametrize(
    ("field", "value"), [(b"fmt \x10\0\0\0\x01\0", b"\x99\x99"), (b"\x01\0\x80\x3e", b"\x01\0")]
)
def test_an_unknown_codec_or_an_absurd_rate_gets_the_remedy(tmp_path, field, value):
    path = write(tmp_path / "odd.wav", tone(16_000), 16_000)
    path.write_bytes(path.read_bytes().replace(field, field[:-2] + value, 1))
    with pytest.raises(InputError, match="save it as PCM WAV"):
        list(read_file(path, print))


def test_a_playlist_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "other.wav", tone(16_000), 16_000)
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(InputError, match="not readable"):
        list(read_file(tmp_path / "list.wav", print))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.wav: No such file"):
        list(read_file(tmp_path / "absent.wav", print))


@pytest.mark.parametrize(("rate", "width", "channels"), [(16_000, 2, 1), (44_100, 2, 2), (48_000, 4, 1)])
def test_a_stream_of_a_stated_format_may_be_cut_anywhere(rate, width, channels):
    sound = np.repeat(tone(rate) * 2 ** (8 * width - 1), channels).astype(f"<i{width}").tobytes()
    converter = Converter(rate, width, channels)
    samples = samples_of(converter.convert(sound[at : at + 333]) for at in range(0, len(sound), 333))
    assert samples[200:15_800] == pytest.approx(tone(16_000)[200:15_800], abs=0.01)


@pytest.mark.parametrize(
    "stated", [(1, 2, 1), (10**9, 2, 1), (16_000, 3, 1), (16_000, 2, 0), (16_000, 2, 999)]
)
def test_a_format_past_the_limits_is_refused(stated):
    with pytest.raises(InputError, match="the limits are 8,000 to 384,000 Hz"):
        Converter(*stated)
