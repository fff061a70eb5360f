"""What only a card can show: full batches, real concurrency and a real CUDA error."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pytest
import torch

from slu_stream import starter
from slu_stream.intent.model import load_model
from slu_stream.intent.network.backends.depthwise import DepthwiseBackend
from slu_stream.intent.network.backends.gpu.probes import made_up_lattices
from slu_stream.lattice import from_arcs, from_text
from tests.gpu.parts import DEVICE, ON_A_CARD, ROOT, kernel_backend, scores

pytestmark = [*ON_A_CARD, pytest.mark.usefixtures("triton")]

SIZE = 600

AFTER_A_REAL_ERROR = """
import contextlib, torch
from slu_stream.intent.network.backends.choice import open_backend
from slu_stream.intent.network.backends.gpu.routing import FALLBACKS
from tests.gpu.test_card import material

model, batch = material()
backend = open_backend(model, "cuda")
before = backend.run(batch).classes
assert type(backend.card).__name__ == "TritonBackend"
with contextlib.suppress(RuntimeError):  # an assertion on the card, after which this process cannot use it
    torch.zeros(1, device="cuda")[torch.tensor([9], device="cuda")].item()
assert abs(backend.run(batch).classes - before).max() < 0.02
assert (backend.device, FALLBACKS["error"]) == ("cpu", 1)
assert open_backend(model, "cuda").device == "cpu"
"""


@cache
def material():
    return load_model(starter.MODEL)[0], made_up_lattices(SIZE)


def assert_matches_torch_on_the_cpu(model, batch):
    found, expected = kernel_backend(model).run(batch), DepthwiseBackend(model, "cpu").run(batch)
    np.testing.assert_allclose(found.classes, expected.classes, atol=2e-3)
    for row, frame in enumerate(found.frames):
        np.testing.assert_allclose(
            found.tag_scores([(row, frame)])[0], expected.tag_scores([(row, frame)])[0], atol=2e-3
        )


def test_full_batches_of_the_starter_match_torch_on_the_cpu_even_where_tf32_is_allowed():
    torch.set_float32_matmul_precision("high" if DEVICE == "cuda" else "highest")
    try:
        assert_matches_torch_on_the_cpu(*material())
    finally:
        torch.set_float32_matmul_precision("highest")


def test_a_very_long_and_a_very_wide_lattice():
    wide = from_arcs([(0, 1, f"w{number}", number / 1000) for number in range(15 * SIZE)])
    assert_matches_torch_on_the_cpu(material()[0], [from_text("turn it on " * SIZE), wide, from_text("stop")])


def test_threads_that_share_the_card_get_the_same_bits_every_time():
    model, batch = material()
    expected = scores(model, kernel_backend(model).run(batch))

    def repeat(part_arcs):
        backend = kernel_backend(model, part_arcs=part_arcs)
        first = scores(model, backend.run(batch))
        np.testing.assert_allclose(first, expected, atol=1e-3)
        return all(np.array_equal(scores(model, backend.run(batch)), first) for _ in range(SIZE // 20))

    with ThreadPoolExecutor(3) as threads:
        assert all(threads.map(repeat, [500, 4_000, 100_000]))


def test_the_process_serves_on_and_exits_cleanly_after_a_real_cuda_error():
    done = subprocess.run(
        [sys.executable, "-c", AFTER_A_REAL_ERROR], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
