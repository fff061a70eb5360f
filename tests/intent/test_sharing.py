import json
import threading
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slu_stream import starter
from slu_stream.intent import classifier, sharing
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.model import load_model
from slu_stream.intent.network.backends.gpu.probes import made_up_lattices
from slu_stream.intent.sharing import parts, together
from slu_stream.lattice import from_arcs, from_text


@given(st.lists(st.integers(1, 90), max_size=40), st.integers(1, 200), st.integers(1, 50))
def test_parts_cover_a_batch_in_order(sizes, least, most):
    found = [sizes[part] for part in parts(sizes, least, most)]
    assert [size for part in found for size in part] == sizes
    assert all(0 < len(part) <= most for part in found)
    if len(sizes) <= most:
        assert len(found) <= max(min(sharing.THREADS, sum(sizes) // least), 1)


def test_a_failure_waits_for_the_other_jobs():
    ended = []

    def slow():
        threading.Event().wait(0.05)
        ended.append(True)
        return []

    with pytest.raises(ZeroDivisionError):
        together([lambda: [1 / 0], slow])
    assert ended


@cache
def batch():
    spoken = [json.loads(line)["lattice"] for line in starter.LATTICES.read_text().splitlines()]
    texts = ["", "turn on the kitchen lights", "set a timer for 1:30", "play Hey Jude", "what a nice day"]
    lattices = [from_arcs(each["arcs"], each.get("finals")) for each in spoken] + list(map(from_text, texts))
    lattices = (lattices + made_up_lattices(6)) * 3
    situations = [Situation(["lights_off", "mute"] if row % 7 == 3 else None) for row in range(len(lattices))]
    return Classifier(load_model(starter.MODEL)[0]), lattices, situations


def outcomes(decisions):
    return [
        (each.hypothesis.intent, each.text, [(slot.name, slot.value) for slot in each.slots])
        for each in decisions
    ]


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_a_shared_batch_gives_what_each_lattice_gives_alone(device, monkeypatch):
    """With `cuda`, the CPU's backend is fed in the way that a card is."""
    model, lattices, situations = batch()
    alone = [model.classify([each], [own])[0] for each, own in zip(lattices, situations, strict=True)]
    threads, decide = set(), model.decide
    monkeypatch.setattr(model, "decide", lambda *part: threads.add(threading.get_ident()) or decide(*part))
    monkeypatch.setattr(model.encoder.backend, "device", device)
    monkeypatch.setattr(sharing, "THREADS", 4)
    monkeypatch.setattr(model, "_least_arcs", 16)
    monkeypatch.setattr(classifier, "_CARD_BATCH", 25)
    shared = model.classify(lattices, situations)
    assert outcomes(shared) == outcomes(alone)
    assert [each.confidence for each in shared] == pytest.approx(
        [each.confidence for each in alone], abs=1e-3
    )
    assert threads - {threading.get_ident()} == threads != set()
