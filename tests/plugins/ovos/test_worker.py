"""Skills register, the real trainer runs, and a real worker swaps the model in."""

import asyncio
import shutil

import pytest
from ovos_bus_client.message import Message

from rigs.rig import WorkerProcess, free_port, until
from slu_ovos import trainer
from slu_stream import starter
from tests.plugins.ovos.core import MD5, heard, loaded, register

BREW, WEATHER, JOKE = "kettle.me:brew.intent", "sky.me:weather.intent", "fun.me:joke.intent"


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder, broker = tmp_path_factory.mktemp("ovos"), f"127.0.0.1:{free_port()}"
    model = shutil.copy(starter.MODEL, folder / "ovos.model")
    options = ["--samples", "25", "--epochs", "4"]
    with (
        pytest.MonkeyPatch.context() as patch,
        WorkerProcess(folder, embedded_broker=broker, model=model, threshold=0.5) as worker,  # few samples
        loaded(broker=f"mqtt://{broker}", model=str(model), train_options=options, timeout=30) as stage,
    ):
        patch.setattr(trainer, "QUIET_SECONDS", 0.2)
        patch.setattr(trainer, "_NICENESS", 0)  # or a busy machine would starve it
        register(stage, f"kettle.me:drink_{MD5}", "(green|black|mint) tea", "coffee", "cocoa", kind="entity")
        register(stage, BREW, "(brew|make) [me] [some] {drink}", "i want a cup of {drink}")
        register(stage, WEATHER, "(what is|how is) the weather [today]", "will it rain in {town}")
        register(stage, JOKE, "tell [me] a joke", "say something funny", "(unclosed")
        asyncio.run(worker.ready())
        asyncio.run(until(lambda: worker.metric("slu_swaps_total", outcome="swapped"), 240))
        yield worker, stage


def test_a_learned_intent_is_matched_with_its_slot_in_one_request(system):
    worker, stage = system
    before, arguments = (
        worker.metric("slu_requests_total", status="ok"),
        heard("Please make me some mint tea."),
    )
    *_, match = (tier(*arguments) for tier in (stage.match_high, stage.match_medium, stage.match_low))
    assert (match.match_type, match.match_data, match.skill_id) == (BREW, {"drink": "mint tea"}, "kettle.me")
    assert worker.metric("slu_requests_total", status="ok") == before + 1


def test_the_scores_decide_between_hypotheses(system):
    _, stage = system
    for first, second, drink in [(0.9, 0.01, "coffee"), (0.01, 0.9, "cocoa")]:
        match = stage.match(*heard(("brew some coffee", first), ("brew some cocoa", second)))
        assert (match.match_data, match.utterance) == ({"drink": drink}, f"brew some {drink}")


def test_chatter_and_blacklisted_skills_are_passed_on(system):
    _, stage = system
    assert stage.match(*heard("tell me a joke")).match_type == JOKE
    assert not stage.match(*heard("tell me a joke", blacklisted_skills=["fun.me"]))
    assert not stage.match(*heard("my sister left her bicycle at the station"))


@pytest.mark.parametrize("blacklist", [[], ["fun.me"]])
def test_an_answer_is_spoken_when_core_dispatches_it_and_not_before(system, blacklist):
    _, stage = system
    events = []
    for event in ("speak", "ovos.utterance.handled"):
        stage.bus.once(event, events.append)
    arguments = heard("what is the capital of france", blacklisted_skills=blacklist)
    match = stage.match(*arguments)
    assert not events
    stage.bus.emit(Message(match.match_type, match.match_data, arguments[2].context))
    assert [event.msg_type for event in events] == ["speak", "ovos.utterance.handled"]
    assert "Paris" in events[0].data["utterance"]
    assert events[0].context["session"]["session_id"] == "s1"
