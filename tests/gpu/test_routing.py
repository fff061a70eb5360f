import asyncio
import math
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from slu_stream.errors import InputError
from slu_stream.intent.network.backends import choice, depthwise
from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.backends.gpu import routing
from slu_stream.intent.network.backends.gpu.probes import made_up_lattices
from slu_stream.intent.network.backends.gpu.routing import AUDIT_EVERY, Router, measure_crossing, open_card
from slu_stream.lattice import from_text
from tests.gpu.parts import DEVICE, StandIn, cuda_error, scores, small_model

MODEL = small_model()
BATCH = [from_text("light on"), from_text("play music")]
NONE = {"error": 0, "mismatch": 0}


def spoiled(classes=0.0, tags=0.0):
    return lambda output: SimpleNamespace(
        classes=output.classes + classes, tag_scores=lambda at: [own + tags for own in output.tag_scores(at)]
    )


def opened(model=MODEL, always=True):
    return open_card(model, FusedBackend(model), always=always, device=DEVICE)


def router(card, crossing=0):
    return Router(FusedBackend(MODEL), card, len(MODEL.schema.frames), crossing)


def is_right(output):
    return scores(MODEL, output) == pytest.approx(scores(MODEL, FusedBackend(MODEL).run(BATCH)), abs=2e-3)


def test_a_sound_kernel_passes_the_probes_and_serves(triton, fallbacks):
    backend = opened()
    assert type(backend.card).__name__ == "TritonBackend"
    assert is_right(backend.run(BATCH))
    assert fallbacks == NONE


@pytest.mark.parametrize("reason", ["error", "mismatch"])
def test_a_faulty_kernel_gives_way_to_torch_at_load(triton, reason, fallbacks, monkeypatch, caplog):
    from slu_stream.intent.network.backends.gpu import backend as module

    weights = module._sweep_weights
    faults = {"error": cuda_error, "mismatch": lambda model: [each[::-1] for each in weights(model)]}
    monkeypatch.setattr(module, "_sweep_weights", faults[reason])
    monkeypatch.setattr(routing, "probe_lattices", lambda: BATCH[:1])
    backend = opened()
    assert isinstance(backend.card, depthwise.DepthwiseBackend)
    assert is_right(backend.run(BATCH))
    assert fallbacks == NONE | {reason: 1}
    assert [(line.backend, line.reason) for line in caplog.records if line.exc_info] == [("triton", reason)]


def test_the_paper_preset_and_a_missing_triton_use_torch_and_are_no_fault(fallbacks, monkeypatch):
    assert isinstance(opened(small_model(cell="sigmoid")).card, depthwise.DepthwiseBackend)
    monkeypatch.setattr(routing, "find_spec", lambda _: None)
    assert isinstance(opened().card, depthwise.DepthwiseBackend)
    assert fallbacks == NONE


@pytest.mark.parametrize("fault", [cuda_error, spoiled(classes=0.1), spoiled(tags=0.1), spoiled(tags=np.nan)])
def test_the_cpu_serves_when_nothing_passes_the_probes(fault, fallbacks, monkeypatch):
    monkeypatch.setattr(routing, "_forms", lambda *_: {"torch": partial(StandIn, MODEL, fault)})
    assert isinstance(opened(), FusedBackend)
    assert sum(fallbacks.values()) == 1


@pytest.mark.parametrize(("fault", "reason"), [(cuda_error, "error"), (spoiled(classes=np.nan), "mismatch")])
def test_a_fault_while_serving_loses_no_batch_and_is_told_once(fault, reason, fallbacks, caplog):
    backend = router(card := StandIn(MODEL))
    assert is_right(backend.run(BATCH))
    card.fault = fault
    assert all(is_right(backend.run(BATCH)) for _ in range(3))
    assert (card.batches, backend.device) == ([2, 2], "cpu")
    assert fallbacks == NONE | {reason: 1}
    assert [(line.levelname, line.reason) for line in caplog.records] == [("ERROR", reason)]


def test_the_audit_finds_a_card_that_has_gone_quietly_wrong(fallbacks):
    backend = router(card := StandIn(MODEL))
    for _ in range(AUDIT_EVERY):
        backend.run(BATCH)
    assert fallbacks == NONE
    card.fault = spoiled(tags=0.1)
    assert is_right([backend.run(BATCH) for _ in range(AUDIT_EVERY)][-1])
    assert fallbacks == NONE | {"mismatch": 1}


def test_a_request_that_fails_on_the_cpu_too_does_not_cost_the_card(fallbacks):
    backend = Router(StandIn(MODEL, cuda_error), card := StandIn(MODEL, cuda_error), 1, 0)
    with pytest.raises(RuntimeError):
        backend.run(BATCH)
    assert (backend.card, fallbacks) == (card, NONE)


def test_batches_below_the_crossing_stay_on_the_cpu():
    backend = router(card := StandIn(MODEL), crossing=4)
    for batch in (BATCH[:1], BATCH, [from_text("on off on")], [from_text("on off on off")]):
        backend.run(batch)
    assert card.batches == [2, 1]


@pytest.mark.parametrize(
    ("card_seconds", "size"),
    [
        (lambda size: 0.5, 1),
        (lambda size: 5 + size / 10, 8),
        (lambda size: 0 if size == 2 else 20, 32),  # one lucky timing is not a crossing
        (lambda size: 200, 256),
        (lambda size: 2 * size, None),
    ],
)
def test_the_crossing_is_where_the_card_begins_to_win(card_seconds, size, monkeypatch):
    spent = []
    monkeypatch.setattr(routing, "perf_counter", lambda: sum(spent))
    host = SimpleNamespace(run=lambda batch: spent.append(len(batch)))
    card = SimpleNamespace(run=lambda batch: spent.append(card_seconds(len(batch))))
    arcs = sum(map(len, (made_up_lattices(32) * 8)[:size])) if size else math.inf
    assert measure_crossing(host, card) == arcs


def test_auto_measures_the_crossing_and_cuda_does_not(monkeypatch):
    monkeypatch.setattr(choice, "_obstacle_to_cuda", lambda: None)
    monkeypatch.setattr(routing, "_forms", lambda *_: {"torch": partial(StandIn, MODEL)})
    monkeypatch.setattr(routing, "measure_crossing", lambda *_: 300)
    assert [choice.open_backend(MODEL, device).crossing for device in ("auto", "cuda")] == [300, 0]
    monkeypatch.setattr(routing, "measure_crossing", lambda *_: math.inf)
    assert [choice.open_backend(MODEL, device).device for device in ("auto", "cpu")] == ["cpu", "cpu"]


@pytest.mark.parametrize(
    ("driver", "has_torch", "cause"),
    [
        (None, True, "no driver"),
        (100, True, "no driver"),
        (803, True, "its driver fails to start, with CUDA error 803"),
        (0, False, "torch is not installed"),
        (0, True, "CUDA error"),
    ],
)
def test_cuda_refuses_an_unusable_card_and_auto_says_why_it_takes_the_cpu(
    driver, has_torch, cause, monkeypatch, caplog
):
    choice._warn_once.cache_clear()
    monkeypatch.setattr(choice, "find_spec", lambda _: has_torch)
    monkeypatch.setattr(choice, "_obstacle_to_cuda", choice._obstacle_to_cuda.__wrapped__)
    monkeypatch.setattr(choice, "start_driver", lambda: driver)
    monkeypatch.setattr(torch, "ones", cuda_error)
    with pytest.raises(InputError, match=f"no usable CUDA card: {cause}"):
        choice.open_backend(MODEL, "cuda")
    assert all(isinstance(choice.open_backend(MODEL, "auto"), FusedBackend) for _ in range(2))
    assert [cause in message for message in caplog.messages] == [True] * (cause != "no driver")


def test_a_worker_whose_card_dies_answers_every_request_and_counts_the_fall_back(fallbacks, monkeypatch):
    local = pytest.importorskip("slu_stream.daemon.local")
    from slu_stream.daemon.client import open_client
    from slu_stream.daemon.settings import Settings

    cards = []
    monkeypatch.setattr(choice, "_obstacle_to_cuda", lambda: None)
    monkeypatch.setattr(
        routing, "_forms", lambda model, *_: cards.append(StandIn(model)) or {"torch": lambda: cards[0]}
    )

    async def serve():
        settings = Settings(device="cuda", max_age=200)
        async with local.local_worker(settings) as worker, open_client(worker.settings) as client:
            ask = partial(client.ask, {"text": "turn on the kitchen light"}, 120)
            before = await ask()
            cards[0].fault = cuda_error
            return before, await asyncio.gather(*(ask() for _ in range(20))), worker.metrics.exposition()

    before, after, metrics = asyncio.run(serve())
    assert {(result["status"], result["intent"]) for result in after} == {("ok", before["intent"])}
    assert b'slu_gpu_fallbacks_total{reason="error"} 1.0' in metrics
    assert b'slu_gpu_fallbacks_total{reason="mismatch"} 0.0' in metrics
