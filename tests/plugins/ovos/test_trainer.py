"""When training runs. test_worker.py runs the real one; here a script takes its place."""

import sys
import time

import pytest

from slu_ovos import trainer
from slu_ovos.trainer import Trainer


class Bench:
    def __init__(self, folder, monkeypatch):
        self.model, self._calls, self._script = (
            folder / "new" / "ovos.model",
            folder / "calls",
            folder / "python",
        )
        self._calls.touch()
        self.train_by('for last; do :; done; touch "$last"')
        monkeypatch.setattr(sys, "executable", str(self._script))
        monkeypatch.setattr(trainer, "QUIET_SECONDS", 0.01)
        self.intents = {}
        self.restart()

    def train_by(self, commands):
        self._script.write_text(f'#!/bin/sh\necho "$@" >> {self._calls}\n{commands}\n')
        self._script.chmod(0o700)

    def restart(self, *options):
        self.trainer = Trainer(self.model, "en-US", options, lambda: dict(self.intents))

    def trainings(self):
        return len(self._calls.read_text().splitlines())

    def trainings_for(self, **intents):
        before, self.intents = self.trainings(), intents
        self.trainer.nudge()
        while self.trainer._thread:
            time.sleep(0.002)
        return self.trainings() - before


@pytest.fixture
def bench(tmp_path, monkeypatch):
    bench = Bench(tmp_path, monkeypatch)
    yield bench
    bench.trainer.close()


def test_a_burst_of_registrations_trains_once(bench, monkeypatch):
    monkeypatch.setattr(trainer, "QUIET_SECONDS", 0.3)
    for number in range(20):
        bench.intents[f"i{number}"] = number
        bench.trainer.nudge()
    assert bench.trainings_for(a=1) == bench.trainings() == 1


def test_only_what_the_model_lacks_is_a_reason_to_train_even_after_a_restart(bench):
    assert bench.trainings_for(a=1, b=1) == 1
    bench.restart()
    assert bench.trainings_for(a=1) == 0
    assert bench.trainer.learned == {"a", "b"}
    assert bench.trainings_for(a=1, b=1) == 0
    assert bench.trainings_for(a=1, b=2) == 1
    bench.restart("--seed", "1")
    assert bench.trainings_for(a=1, b=2) == 1
    bench.model.unlink()
    assert bench.trainings_for(a=1, b=2) == 1


@pytest.mark.parametrize(("status", "again"), [(2, 0), (137, 1)])
def test_a_failure_is_logged_and_tried_again_unless_the_input_is_at_fault(bench, monkeypatch, status, again):
    errors = []
    monkeypatch.setattr(trainer.LOG, "error", errors.append)
    bench.train_by(f"echo progress >&2; echo the cause >&2; exit {status}")
    assert bench.trainings_for(a=1) == 1
    assert errors[0].endswith(": the cause")
    assert not bench.trainer.learned
    assert bench.trainings_for(a=1) == again


def test_closing_ends_the_child_and_the_next_start_trusts_no_record(bench):
    bench.trainings_for(a=1)
    bench.train_by("exec sleep 1000")
    bench.intents = {"a": 2}
    bench.trainer.nudge()
    while bench.trainings() < 2:
        time.sleep(0.002)
    bench.trainer.close()
    bench.train_by("")
    bench.restart()
    assert bench.trainings_for(a=1) == 1
