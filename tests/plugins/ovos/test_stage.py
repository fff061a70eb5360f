"""The stage without a worker."""

import subprocess
import sys

import pytest
from ovos_bus_client.message import Message
from ovos_plugin_manager.pipeline import OVOSPipelineFactory

import slu_stream
from rigs.rig import free_port
from slu_ovos import stage as stage_module
from slu_ovos.trainer import Trainer
from slu_stream import Answer, BusError, InputError, Result
from tests.plugins.ovos.core import heard, loaded, register

HELLO = "greeter:hello.intent"
TIERS = ("match_high", "match_medium", "match_low")


@pytest.fixture
def worker(monkeypatch):
    class Scripted:
        result = Result(id="", status="ok", intent=HELLO, confidence=1.0, text="hello there")
        timeouts = []  # noqa: RUF012

        def __init__(self, **_):
            pass

        def understand(self, request, timeout):
            self.timeouts.append(timeout)
            if isinstance(self.result, Exception):
                raise self.result
            return self.result

        def close(self):
            pass

    monkeypatch.setattr(slu_stream, "Client", Scripted)
    return Scripted


@pytest.fixture
def stage():
    with loaded(broker=f"mqtt://127.0.0.1:{free_port()}") as stage:
        register(stage, HELLO, "hello there")
        yield stage


def tiers(stage, arguments):
    return [bool(getattr(stage, tier)(*arguments)) for tier in TIERS]


def test_it_is_found_with_three_tiers():
    ids = OVOSPipelineFactory.get_installed_pipeline_matcher_ids()
    assert {"slu-stream-high", "slu-stream-medium", "slu-stream-low"} <= set(ids)


def test_loading_it_imports_nothing_heavy_and_starts_and_writes_nothing(tmp_path):
    program = f"""
import sys, threading
from ovos_config import Configuration
from ovos_plugin_manager.pipeline import OVOSPipelineFactory
from ovos_bus_client.message import Message
Configuration()
modules, threads = set(sys.modules), threading.active_count()
stage = OVOSPipelineFactory.load_plugin("slu-stream")
stage.bus.emit(Message("padatious:register_intent", {{"name": "{HELLO}", "samples": ["hello"]}}))
assert threading.active_count() == threads
print(*{{name.partition(".")[0] for name in set(sys.modules) - modules}} - sys.stdlib_module_names)
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, env={"HOME": tmp_path}
    )
    assert run.returncode == 0, run.stderr
    new = {name for name in run.stdout.splitlines()[-1].split() if not name.startswith("ovos_")}
    assert {"slu_ovos"} <= new <= {"msgspec", "slu_ovos", "slu_stream", "typing_extensions", "zipp"}
    assert not list(tmp_path.rglob("slu-stream"))


@pytest.mark.parametrize(("confidence", "matched"), [(0.95, 3), (0.8, 2), (0.6, 1), (0.4, 0)])
def test_the_tiers_share_one_request_for_each_utterance(stage, worker, confidence, matched):
    worker.result.confidence = confidence
    first, second = heard("hello"), heard("hello")
    assert tiers(stage, first) == tiers(stage, second) == tiers(stage, first)
    assert tiers(stage, first) == [False] * (3 - matched) + [True] * matched
    assert len(worker.timeouts) == 2


def test_match_data_is_a_dict_even_without_slots(stage, worker):
    match = stage.match(*heard("hello their"))
    assert (match.match_type, match.match_data, match.skill_id) == (HELLO, {}, "greeter")
    assert match.utterance == "hello there"


def test_only_an_intent_that_a_skill_holds_is_dispatched(stage, worker):
    for event, data in [
        ("detach_skill", "greet"),
        ("detach_intent", "greeter:hello"),
    ]:  # others, alike in name
        stage.bus.emit(Message(event, {"skill_id": data, "intent_name": data}))
        assert stage.match(*heard("hello"))
    for event, data in [("detach_skill", "greeter"), ("detach_skill", "greeter:"), ("detach_intent", HELLO)]:
        stage.bus.emit(Message(event, {"skill_id": data, "intent_name": data}))
        assert not stage.match(*heard("hello"))
        register(stage, HELLO, "hello there")
        assert stage.match(*heard("hello"))
    worker.result.intent = "lights_on"
    assert not stage.match(*heard("hello"))


def test_blacklists_of_the_session_and_of_the_skill(stage, worker):
    assert not stage.match(*heard("hello", blacklisted_skills=["greeter"]))
    assert not stage.match(*heard("hello", blacklisted_intents=[HELLO]))
    register(stage, HELLO, "hello there", blacklisted_words=["the", ""])
    assert stage.match(*heard("hello"))
    register(stage, HELLO, "hello there", blacklisted_words=["There"])
    assert not stage.match(*heard("hello"))


def test_other_languages_are_left_to_other_stages(stage, worker):
    utterances, _, message = heard("hello")
    assert not stage.match(utterances, "de-DE", message)
    assert not worker.timeouts
    assert stage.match(utterances, "en_gb", message)
    worker.result.intent = "greeter:hallo.intent"
    register(stage, worker.result.intent, "hallo", lang="de-DE")
    assert not stage.match(*heard("hallo"))


@pytest.mark.parametrize("status", ["unknown", "unavailable"])
def test_a_question_without_an_answer_goes_on_to_other_stages(stage, worker, status):
    worker.result.intent, worker.result.answer = "question", Answer(status, [], "I don't know.", None)
    assert not stage.match(*heard("who is that"))


def test_a_silent_worker_is_waited_for_once_and_reported_once(stage, worker, monkeypatch):
    warnings, answer, worker.result = [], worker.result, BusError("no reply")
    monkeypatch.setattr(stage_module.LOG, "warning", warnings.append)
    assert tiers(stage, heard("hello")) == tiers(stage, heard("hello")) == [False] * 3
    worker.result = answer
    assert stage.match(*heard("hello"))
    assert stage.match(*heard("hello"))
    assert worker.timeouts == [3, 0.3, 0.3, 3]
    assert warnings == ["slu-stream passes to the next stage: no reply"]


def test_without_a_broker_it_passes(stage):
    assert tiers(stage, heard("hello")) == [False] * 3


def test_a_reloaded_stage_keeps_the_skills_and_retires_the_old_one(stage, worker):
    said = []
    stage.bus.on("speak", said.append)
    with loaded(stage.bus) as new:
        assert new.match(*heard("hello"))
        new.bus.emit(Message("slu-stream:answer", {"speech": "Paris."}))
    assert len(said) == 1


@pytest.mark.parametrize(
    ("pipeline", "config", "trains"),
    [
        ([], {}, False),
        (["slu-stream-low"], {}, True),
        ([], {"model": "m"}, True),
        (["slu-stream-low"], {"train": False}, False),
    ],
)
def test_it_trains_only_where_it_is_wanted(monkeypatch, pipeline, config, trains):
    nudges = []
    monkeypatch.setattr(stage_module, "Configuration", lambda: {"intents": {"pipeline": pipeline}})
    monkeypatch.setattr(Trainer, "nudge", lambda self: nudges.append(self))
    with loaded(**config) as stage:
        register(stage, HELLO, "hello")
    assert bool(nudges) == trains


def test_a_slip_in_the_settings_is_named():
    with pytest.raises(InputError, match=r"mycroft\.conf.*conf_medium"), loaded(conf_medium=0.5):
        pass
