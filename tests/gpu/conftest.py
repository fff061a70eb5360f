"""These tests use the card where there is one, and Triton's interpreter elsewhere."""

import os
from importlib.util import find_spec

import pytest
import torch

from slu_stream.intent.network.backends.gpu.routing import FALLBACKS

if not torch.cuda.is_available():
    os.environ["TRITON_INTERPRET"] = "1"  # read when Triton is imported


@pytest.fixture
def triton():
    if find_spec("triton") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("triton is not installed")


@pytest.fixture
def fallbacks():
    """Counts from zero, and leaves none behind for other tests."""
    FALLBACKS.update(dict.fromkeys(FALLBACKS, 0))
    yield FALLBACKS
    FALLBACKS.update(dict.fromkeys(FALLBACKS, 0))
