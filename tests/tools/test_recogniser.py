import numpy as np
import pytest

from tests.programs import need
from tools.recogniser import say


def test_speed_and_noise_are_as_asked():
    need("flite")
    plain, noisy, fast = (
        np.frombuffer(say("turn on the kitchen lights", "rms", **manner), "<i2").astype(float)
        for manner in ({}, {"snr_db": 20}, {"speed": 1.25})
    )
    assert (noisy - plain).std() / plain.std() == pytest.approx(0.1, rel=0.05)
    assert len(plain) / len(fast) == pytest.approx(1.25, rel=0.05)
