import numpy as np
import pytest

from tests.programs import need
from tools.recogniser import say


@pytest.fixture(scope="session")
def speech():
    need("flite")
    sentences = {"command": "turn on the kitchen lights", "question": "what is the capital of france"}
    return {name: np.frombuffer(say(text, "rms", snr_db=40), "<i2") for name, text in sentences.items()}
