import json
import os
import random
import subprocess
import sys

import numpy as np
import pytest

from slu_stream.intent.network.backends.gpu.probes import probe_lattices
from slu_stream.lattice import from_arcs, from_text
from tests.gpu.parts import DEVICE, ROOT, best_frame, kernel_backend, random_lattice, small_model
from tests.intent.networks import arc_by_arc, tag_scores

pytestmark = pytest.mark.usefixtures("triton")
INTERPRETED = pytest.mark.skipif(DEVICE == "cuda", reason="watches the interpreter")

FAN = probe_lattices()[2]
FAR_APART = from_arcs([(0, 1, "on", 0.0), (0, 2, "off", 900.0), (1, 2, "", 1e6), (2, 3, "light", -700.0)])


def assert_matches_the_reference(model, batch, expected_frame=None):
    output = kernel_backend(model).run(batch)
    for row, lattice in enumerate(batch):
        classes, arcs = arc_by_arc(model, lattice)
        frame = best_frame(model, output, row)
        assert output.classes[row] == pytest.approx(classes, abs=1e-4)
        assert output.frames[row] == frame  # or the tags below would be the CPU's
        assert expected_frame in (None, frame)
        assert output.tag_scores([(row, frame)])[0] == pytest.approx(
            tag_scores(model, lattice, arcs, frame), abs=1e-4
        )


@pytest.mark.parametrize(("units", "pooling"), [(6, "weighted"), (6, "mean"), (8, "weighted")])
def test_a_ragged_batch_matches_the_arc_by_arc_reference(units, pooling):
    rng = random.Random(f"{units} {pooling}")
    batch = [random_lattice(rng) for _ in range(200 if DEVICE == "cuda" else 3)]
    assert_matches_the_reference(small_model(units, pooling), batch)


@pytest.mark.parametrize("units", [96, 192])
def test_the_presets_sizes_which_are_no_powers_of_two(units):
    lattice = from_arcs([(0, 1, "light", 0.3), (0, 1, "night", 0.9), (1, 2, "on", 0.0), (0, 2, "off", 2.0)])
    assert_matches_the_reference(small_model(units), [lattice])


@pytest.mark.parametrize("frame", [0, 4])
def test_no_words_and_many_arcs_at_a_state_with_one_tag_and_with_many(frame):
    assert_matches_the_reference(small_model(favourite=frame), [from_text(""), FAN], frame)


def test_costs_far_apart_give_finite_scores():
    output = kernel_backend(small_model()).run([FAR_APART])
    assert np.isfinite(output.classes).all()
    assert np.isfinite(output.tag_scores([(0, output.frames[0])])[0]).all()


@INTERPRETED
def test_no_access_races_strays_or_reads_what_was_not_written(monkeypatch):
    from tests.gpu.watching import Watcher

    watcher = Watcher(monkeypatch)
    kernel_backend(small_model(favourite=4)).run([random_lattice(random.Random(3)), FAN, from_text("on")])
    assert watcher.written
    assert not watcher.faults


@INTERPRETED
def test_the_watcher_notices_missing_barriers(monkeypatch):
    from tests.gpu.watching import Watcher

    monkeypatch.setattr(Watcher, "barrier", lambda *_: None)
    watcher = Watcher(monkeypatch)
    kernel_backend(small_model()).run([from_text("on")])
    assert watcher.faults == {"race between threads"}


def test_the_kernels_compile_for_ampere_and_hopper_without_spills_or_tf32():
    environment = os.environ | {"TRITON_INTERPRET": "0"}
    command = [sys.executable, "-m", "tests.gpu.compiling"]
    report = json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))
    assert set(report) == {"sweep sm_80", "sweep sm_90", "read_out sm_80", "read_out sm_90"}
    for name, needs in report.items():
        assert 0 < needs["registers"] <= 128, name  # so that four programs share a multiprocessor
        assert needs["variants"] == 1, name  # or a request would wait for the compiler
        assert needs["shared_bytes"] <= 16_384, name
        assert not any(needs[flaw] for flaw in ("spilled_bytes", "tf32", "incoherent_loads")), name
        assert needs["barriers"] == (2 if name.startswith("sweep") else 0), name
