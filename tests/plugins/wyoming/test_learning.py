"""When a model is trained in the background, on what, and how its commands are checked."""

import asyncio
import random

import pytest
from wyoming.info import Describe, Info

from rigs.rig import until
from slu_stream import InputError
from slu_stream.intent.data.reading import read_corpus
from slu_wyoming.learning.lessons import plan_lesson, read_sentences
from slu_wyoming.link.house import Area, Entity, House
from tests.plugins.wyoming.home_assistant import command, exchange, linked, understood

FEED = 'intents: {Feed: {data: [{sentences: ["feed [<the>] {area} cat"]}]}}'
GERMAN = {"model_source": "retrained", "language": "de", "intents": {"HassTurnOn": {"name": ["name"]}}}


async def rename(api, name):
    await api.send_states({"c": {"light.lamp": {"+": {"a": {"friendly_name": name}}}}})


async def test_another_language_is_learned_once_and_again_after_a_change(api, tmp_path):
    api.config["language"] = "de"
    async with linked(api, {"state_folder": tmp_path, "training": asyncio.Event()}) as host:
        await until(lambda: host.note == "learning the home in de: 40%")
        assert not host.ready
        assert "still learning" in (await host.hears(None)).data["text"]
        [program] = Info.from_event(await exchange(host.settings.port, Describe().event())).intent
        assert program.models[0].languages == ["de"]
        host.training.set()
        await until(lambda: host.ready and host.note is None)
    async with linked(api, {"state_folder": tmp_path, **GERMAN}) as host:
        await until(lambda: host.ready)
        await asyncio.sleep(0.1)
        assert (host.lessons, host.home) == ([], None)
        await rename(api, "Leuchte")
        [(files, _)] = await until(lambda: host.lessons)
        assert "Leuchte" in files["home/home.yaml"]


async def test_a_trained_model_names_nothing_that_has_gone(api):
    async with linked(api, GERMAN | {"training": asyncio.Event()}, language="de") as host:
        await until(lambda: host.ready)
        assert command(await host.hears(understood("HassTurnOn", name="Lamp")))[1]["name"] == "light.lamp"
        for slots in ({"name": "Safe"}, {"domain": "fan", "area": "Den"}):
            reply = await host.hears(understood("HassTurnOn", **slots))
            assert (reply.type, "Safe" in reply.data["text"]) == ("not-handled", False)


async def test_custom_sentences_come_and_go(api, tmp_path):
    folder = tmp_path / "custom_sentences"
    async with linked(api, {"state_folder": tmp_path}, sentences=(folder,)) as host:
        await until(lambda: host.ready)
        (folder / "en").mkdir(parents=True)
        (folder / "en/feed.yaml").write_text(FEED)
        await until(lambda: host.model_source == "retrained")
        await rename(api, "Torch")  # the sentences have no {name}
        await until(lambda: host.homes_served == 2)
        await asyncio.sleep(0.1)
        (folder / "en/feed.yaml").unlink()
        await until(lambda: host.model_source == "starter")
    assert len(host.lessons) == 1


async def test_a_failed_training_is_shown_and_not_repeated(api, tmp_path):
    (tmp_path / "feed.yaml").write_text(FEED)
    async with linked(api, {"training": InputError("a typo")}, sentences=(tmp_path / "feed.yaml",)) as host:
        await until(lambda: host.note == "cannot train: a typo")
        assert host.problems["training"] == host.note
        await asyncio.sleep(0.1)
    assert (host.ready, len(host.lessons)) == (True, 1)


async def test_a_language_that_could_not_be_learned_is_not_promised(api):
    async with linked(api, {"training": InputError("no vectors")}, language="de") as host:
        await until(lambda: host.note == "cannot train: no vectors")
        assert (host.ready, "log says why" in (await host.hears(None)).data["text"]) == (False, True)


@pytest.mark.parametrize(
    ("language", "texts"),
    [("en-GB", {"english"}), ("pt-BR", {"brazilian"}), ("fr", set())],
)
def test_only_the_folder_of_the_home_s_language_is_read(tmp_path, language, texts):
    for code, text in [("en", "english"), ("pt", "portuguese"), ("pt-BR", "brazilian")]:
        (tmp_path / code).mkdir()
        (tmp_path / code / "a.yaml").write_text(text)
    assert set(read_sentences([tmp_path], language).values()) == texts


def test_the_trainer_reads_custom_sentences_with_the_home_s_lists(tmp_path):
    house = House(
        "en", "°C", areas=(Area("a", "No", ("Bo's (den)",)),), entities=(Entity("switch.a", "Cat 🐈"),)
    )
    for name, text in plan_lesson(house, {"feed.yaml": FEED.replace("cat", "{name}")}, []).files.items():
        (tmp_path / f"lesson-{name}").write_text(text, "utf-8")
    corpus = read_corpus(sorted(tmp_path.glob("lesson-*")), rng=random.Random(0), samples_per_intent=20)
    said = {" ".join(each.words[span.start : span.end]) for each in corpus.examples for span in each.spans}
    assert said == {"no", "bo's den", "cat"}
