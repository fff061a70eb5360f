from itertools import cycle, islice

import numpy as np
import pytest
from slu_pocketsphinx.utterances import split


def quiet(seconds):
    return np.random.default_rng(0).normal(0, 20, int(16_000 * seconds))


def spans(samples, piece=4096):
    sound = np.asarray(samples).astype("<i2").tobytes()
    pieces = (sound[at : at + piece] for at in range(0, len(sound), piece))
    return [(each.start, each.start + len(b"".join(each.frames)) / 32_000) for each in split(pieces)]


@pytest.mark.parametrize("gain", [1, 0.02])
def test_a_long_pause_ends_an_utterance_and_a_breath_does_not(speech, gain):
    said = speech["command"][2400:-2400]  # without the voice's own silence
    length = len(said) / 16_000
    first, second = spans(gain * np.r_[quiet(1), said, quiet(0.3), said, quiet(2), said])
    assert first == pytest.approx((0.85, 1.4 + 2 * length), abs=0.25)
    assert second == pytest.approx((3.15 + 2 * length, 3.3 + 3 * length), abs=0.25)


def test_how_the_sound_arrives_does_not_matter(speech):
    samples = np.r_[quiet(1), speech["command"], quiet(1)]
    assert spans(samples, 7) == spans(samples, 10**6) != []


def test_silence_and_a_click_are_no_utterance():
    assert spans(np.r_[np.zeros(16_000), quiet(1), [20_000, -20_000] * 10, quiet(1)]) == []


def test_talk_without_end_is_cut_and_not_read_ahead(speech):
    endless = cycle([speech["command"][2400:-2400].tobytes()])
    assert [len(b"".join(each.frames)) / 32_000 for each in islice(split(endless), 2)] == [15, 15]
