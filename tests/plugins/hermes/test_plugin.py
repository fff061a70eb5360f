"""The plugin on a host of our own making."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from rigs.rig import until
from slu_hermes import plugin, training
from slu_stream import BusError, InputError, Result
from tests.daemon.parts import running


class FakeHost:
    intents, language = {"A": {}}, "de"

    def __init__(self, **settings):
        self.settings, self.inbox, self.gate = plugin.Settings(**settings), asyncio.Queue(), asyncio.Event()
        self.requests, self.trained, self.published, self.refusals = [], [], [], 0

    def tell(self, topic, **body):
        self.inbox.put_nowait((topic, json.dumps(body).encode()))

    def press(self, site, train_id):
        self.tell(f"rhasspy/nlu/{site}/train", id=train_id, sentences={"s.ini": f"[{train_id}]"})

    async def subscribe(self, *_, shared):
        assert shared == [plugin.QUERY]
        while True:
            yield await self.inbox.get()

    async def understand(self, request):
        self.requests.append(request)
        return Result(id="", status="rejected")

    async def publish(self, topic, payload):
        if self.refusals:
            self.refusals -= 1
            raise BusError("away")
        self.published.append((topic, json.loads(payload)))

    async def retrain(self, files, options):
        self.trained.append((files["s.ini"], options))
        await self.gate.wait()

    async def replies(self, count):
        await until(lambda: len(self.published) >= count, 10)
        return self.published


@asynccontextmanager
async def hosted(**settings):
    async with running(plugin.run(host := FakeHost(**settings))):
        yield host


async def test_other_sites_are_left_to_others():
    async with hosted(sites=("default", "hall")) as host:
        host.press("attic", "x")
        for site in ("attic", "hall", None):
            host.tell(plugin.QUERY, input="hello", siteId=site)
        assert [body["siteId"] for _, body in await host.replies(2)] == ["hall", "default"]
        assert not host.trained


async def test_a_satellites_train_is_answered_but_changes_nothing():
    async with hosted(train_site="base") as host:
        host.press("kitchen", "x")
        assert await host.replies(1) == [("rhasspy/nlu/kitchen/trainSuccess", {"id": "x"})]
        assert not host.trained


async def test_of_presses_during_a_training_the_last_is_trained_and_all_are_answered():
    async with hosted() as host:
        host.press("default", "first")
        await until(lambda: host.trained)
        for train_id in ("second", "third"):
            host.press("default", train_id)
        host.tell(plugin.QUERY, input="hello")
        await host.replies(1)
        host.gate.set()
        assert [body["id"] for _, body in await host.replies(4)] == [None, "first", "second", "third"]
        assert host.trained == [
            (text, ["--language", "de", "--questions"]) for text in ("[first]", "[third]")
        ]


@pytest.mark.parametrize(("patience", "cause"), [(0.01, "not over yet"), (600, "stopping")])
async def test_a_train_is_answered_before_rhasspy_gives_up_or_the_worker_stops(monkeypatch, patience, cause):
    monkeypatch.setattr(training, "PATIENCE", patience)
    async with hosted() as host:
        host.press("default", "x")
        await until(lambda: host.published if patience < 1 else host.trained)
    ((topic, body),) = host.published
    assert (topic, body["sessionId"], cause in body["error"]) == ("hermes/error/nlu", "x", True)


async def test_a_train_without_sentences_gets_the_remedy_even_across_an_outage():
    async with hosted() as host:
        host.refusals = 1
        host.tell("rhasspy/nlu/default/train", id="x", graphPath="/profiles/en/intent_graph.pickle.gz")
        ((_, body),) = await host.replies(1)
        assert (body["sessionId"], "update Rhasspy" in body["error"]) == ("x", True)


@pytest.mark.parametrize("name", ["C++", "Room#1", "a\0b", "a" * 300])
def test_an_intent_that_cannot_be_a_topic_is_refused(name):
    plugin.check_intents(["GetTime", "user:Get Time", "faq/größe"])
    with pytest.raises(InputError, match="Hermes topic"):
        plugin.check_intents(["GetTime", name])


async def test_the_filter_goes_to_the_model_so_that_it_applies_before_the_choice():
    async with hosted() as host:
        for allowed in (["Yes", "No"], [], None):
            host.tell(plugin.QUERY, input="sure", intentFilter=allowed)
        await host.replies(3)
        assert [request["intents"] for request in host.requests] == [["Yes", "No"], None, None]


async def test_whatever_pythons_json_writes_is_answered():
    async with hosted() as host:
        host.tell(plugin.QUERY, input="a", sessionId="\ud800", asrConfidence=float("nan"), id=10**30)
        ((topic, body),) = await host.replies(1)
        assert (topic, body["sessionId"], body["id"]) == ("hermes/nlu/intentNotRecognized", "\ud800", 10**30)
