import gc
import random
import weakref

import numpy as np
import pytest

from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.backends.gpu import pinned
from slu_stream.intent.network.backends.gpu.plan import parts
from slu_stream.lattice import from_text, from_words
from tests.gpu.parts import DEVICE, WORDS, cuda_error, kernel_backend, scores, small_model

BATCH = [from_text(text) for text in ("light on", "play music", "kitchen off", "on light")]


def assert_as_on_the_cpu(model, output, batch):
    assert scores(model, output) == pytest.approx(scores(model, FusedBackend(model).run(batch)), abs=2e-3)


def test_parts_keep_the_order_and_the_bound():
    rng = random.Random(0)
    for _ in range(200):
        batch = [from_words(["on"] * rng.choice([1, 2, 5, 40])) for _ in range(rng.randint(1, 20))]
        cut = list(parts(batch, limit := rng.randint(1, 60)))
        assert [lattice for part in cut for lattice in part] == batch
        assert all(part and sum(map(len, part[1:])) <= limit for part in cut)
        assert len(cut) <= -(-sum(map(len, batch)) // limit)


def test_the_next_part_is_prepared_while_the_card_is_busy_and_no_buffer_is_touched_early(triton, monkeypatch):
    """Here a launch does nothing until it is waited for, which is the latest that a card may run it."""
    model, events, pending = small_model(), [], []
    backend = kernel_backend(model, part_arcs=2)
    prepare, launch, wait = backend._prepare, backend._launch, backend._wait

    def late_wait():
        while pending:
            launch(pending.pop(0))
        wait()

    monkeypatch.setattr(backend, "_prepare", lambda part: events.append(len(pending)) or prepare(part))
    monkeypatch.setattr(backend, "_launch", pending.append)
    monkeypatch.setattr(backend, "_wait", late_wait)
    assert_as_on_the_cpu(model, backend.run(BATCH), BATCH)
    assert events == [0, 1, 1, 1]


def test_an_output_outlives_later_batches_and_gives_any_frames_tags(triton):
    model = small_model()
    backend = kernel_backend(model)
    first, expected = backend.run(BATCH[:2]), FusedBackend(model).run(BATCH[:2])
    backend.run(BATCH[2:3])
    for frame in range(len(model.schema.frames)):
        first.tag_scores([(1, frame)])[0][:] = 0
        assert first.tag_scores([(1, frame)])[0] == pytest.approx(
            expected.tag_scores([(1, frame)])[0], abs=2e-3
        )
    assert_as_on_the_cpu(model, first, BATCH[:2])


def test_word_rows_stay_right_as_the_table_starts_afresh_and_grows(triton):
    model = small_model()
    backend = kernel_backend(model, capacity=4, part_arcs=2)
    for batch in (BATCH[:3], [from_words(WORDS[:5])], BATCH[3:]):
        assert_as_on_the_cpu(model, backend.run(batch), batch)


def test_a_failed_batch_waits_for_the_card_before_it_gives_buffers_back(triton, monkeypatch):
    backend, events = kernel_backend(small_model()), []
    monkeypatch.setattr(backend, "_launch", cuda_error)
    monkeypatch.setattr(backend, "_wait", lambda: events.append("wait"))
    monkeypatch.setattr(pinned, "give_back", lambda _: events.append("give back"))
    with pytest.raises(RuntimeError, match="CUDA"):
        backend.run(BATCH)
    assert events == ["wait", "give back"]


def test_buffers_are_reused_never_shared_and_never_freed():
    first, second = pinned.borrow(100, DEVICE), pinned.borrow(100, DEVICE)
    assert not np.shares_memory(first.numpy(), second.numpy())
    assert first.is_pinned() == (DEVICE == "cuda")
    pinned.give_back(first)
    assert pinned.borrow(200, DEVICE) is first
    dropped = weakref.ref(second)
    del second
    assert dropped() is not None


def test_a_swapped_out_backend_frees_the_card_without_a_collection(triton):
    gc.disable()
    try:
        table = weakref.ref(kernel_backend(small_model())._words.rows)
        assert table() is None
    finally:
        gc.enable()
