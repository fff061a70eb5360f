from itertools import cycle, islice

import numpy as np
import pytest

from slu_speech.detector import FRAME, VoiceDetector
from slu_speech.utterances import Recording, Stage, split
from slu_stream import InputError
from tests.sounds import fan, hiss, music, pcm


def ended(utterances):
    return (each for each in utterances if each.stage == Stage.ENDED)


def spans(samples, piece=4096):
    sound = pcm(samples)
    pieces = (sound[at : at + piece] for at in range(0, len(sound), piece))
    return [(each.start, each.start + len(each.samples) / 32_000) for each in ended(split(pieces))]


@pytest.fixture
def said(speech):
    return speech["command"][2400:-2400]  # without the voice's own silence


def test_the_detector_agrees_with_sileros_own_runtime():
    """The expected values are those of silero-vad 6.2's ONNX model for this gliding vowel."""
    time = np.arange(8 * FRAME) / 16_000
    phase = 2 * np.pi * (120 * time + 100 * time**2)
    vowel = sum(
        np.sin(k * phase) * (np.exp(-((k - 5) ** 2) / 4) + np.exp(-((k - 10) ** 2) / 4) / 2)
        for k in range(1, 20)
    )
    detector = VoiceDetector()
    found = [detector.probability(pcm(frame)) for frame in (3000 * vowel).reshape(-1, FRAME)]
    assert found == pytest.approx([0.407, 0.424, 0.279, 0.16, 0.065, 0.024, 0.026, 0.012], abs=0.005)


@pytest.mark.parametrize("gain", [1, 0.02])
def test_a_long_pause_ends_an_utterance_and_a_breath_does_not(said, gain):
    length = len(said) / 16_000
    first, second = spans(gain * np.r_[hiss(1), said, hiss(0.3), said, hiss(2), said])
    assert first == pytest.approx((0.75, 1.55 + 2 * length), abs=0.25)
    assert second == pytest.approx((3.05 + 2 * length, 3.3 + 3 * length), abs=0.25)


@pytest.mark.parametrize("noise", [hiss, fan])
def test_speech_is_found_in_steady_noise_at_half_its_level(said, noise):
    voice = np.r_[np.zeros(48_000), said, np.zeros(32_000), said, np.zeros(48_000)] / 2
    first, second = spans(voice + noise(len(voice) / 16_000 + 1, said.std() / 4)[: len(voice)])
    length = len(said) / 16_000
    assert first == pytest.approx((2.75, 3.25 + length), abs=0.3)
    assert second == pytest.approx((4.75 + length, 5.25 + 2 * length), abs=0.3)


def test_how_the_sound_arrives_does_not_matter(speech):
    samples = np.r_[hiss(1), speech["command"], hiss(1)]
    assert spans(samples, 7) == spans(samples, 10**6) != []


def test_silence_a_click_noise_and_music_are_no_utterance():
    click = [20_000, -20_000] * 10
    assert (
        spans(np.r_[np.zeros(16_000), hiss(1), click, hiss(1), hiss(3, 3000), fan(3, 3000), music(5)]) == []
    )


def test_an_utterance_ends_with_the_samples_that_it_had_at_its_last_pause(said):
    told = [*split([pcm(hiss(1), said, hiss(0.45), said, hiss(1))])]
    first, last, end = (each for each in told if each.stage != Stage.SPEAKING)
    assert (first.stage, last.stage) == (Stage.PAUSED, Stage.PAUSED)
    assert end.samples == last.samples != first.samples
    assert all(end.samples.startswith(each.samples) and each.start == end.start for each in told)


def test_talk_without_end_is_cut_and_not_read_ahead(said):
    endless = ended(split(cycle([said.tobytes()])))
    assert [round(len(each.samples) / 32_000) for each in islice(endless, 2)] == [15, 15]


def test_a_recording_joins_its_speech_across_a_long_pause(said):
    recording = Recording()
    recording.add(pcm(hiss(2), said, hiss(3), said))
    assert not recording.is_paused
    recording.add(pcm(hiss(0.5)))
    assert recording.is_paused
    at_the_pause = recording.speech
    recording.add(pcm(hiss(2)))
    recording.finish()
    assert recording.speech == at_the_pause
    assert len(at_the_pause) / 32_000 == pytest.approx(2 * (len(said) / 16_000 + 0.55), abs=0.4)


def test_a_recording_has_limits(said):
    with pytest.raises(InputError, match="longer than the limit of 60 s"):
        Recording().add(bytes(61 * 32_000))
    with pytest.raises(InputError, match="limit of 30 s of speech"):
        Recording().add(np.resize(said, 35 * 16_000).tobytes())
