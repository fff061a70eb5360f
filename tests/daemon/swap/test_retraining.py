"""Keeping and refusing retrained models. A script stands in for `train`, which other tests run."""

import asyncio
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import msgspec
import psutil
import pytest

from rigs.rig import until
from slu_stream import InputError
from slu_stream.daemon.monitor.metrics import Metrics
from slu_stream.daemon.settings import Settings
from slu_stream.daemon.swap import loader, training
from slu_stream.daemon.swap.retrained import latest_retrained
from slu_stream.daemon.swap.swapper import Swapper
from slu_stream.daemon.swap.training import trained_model
from tests.daemon.parts import running, value

SCRIPT = """
import os, pathlib, sys, time
text = pathlib.Path(sys.argv[1]).read_text()
if text == "typo": sys.exit(f"slu-stream: {sys.argv[1]}:3: a typo")
if text == "crash": os.kill(os.getpid(), 9)
if text == "hang": pathlib.Path(sys.argv[2]).write_text(str(os.getpid())); time.sleep(60)
if text == "option": text = open(sys.argv[2]).read(); print("9 examples, 2 intents: 50%", file=sys.stderr)
pathlib.Path(sys.argv[-1]).write_text(text)
"""


@pytest.fixture(autouse=True)
def _stand_ins(monkeypatch):
    def load(_settings, model):
        if (text := model.read_text()) == "broken":
            raise InputError(f"{model}: not a model")
        return SimpleNamespace(model_id=text, intents=[text])

    monkeypatch.setattr(training, "COMMAND", (sys.executable, "-S", "-c", SCRIPT))
    monkeypatch.setattr(loader, "load_interpreter", load)


class Batcher:
    shadow = None
    model_id = property(lambda self: self.interpreter.model_id)

    def follow_home(self, home):
        self.home = home


async def at_start(settings, **changes):
    settings = msgspec.structs.replace(settings, **changes)
    parts = Swapper(settings, loader.Loader(settings), Metrics(""), lambda: None)
    return (await parts.load_model()).model_id


async def test_a_retrained_model_stands_in_for_one_model_plugin_and_broker(tmp_path):
    (model := tmp_path / "own.model").write_text("own")
    settings = Settings(model=model, broker="mqtt://127.0.0.1:1", plugins=("a", "b"))
    loading, metrics, batcher = loader.Loader(settings), Metrics(""), Batcher()
    parts = Swapper(settings, loading, metrics, lambda: None)

    def no_plus(intents):
        if "+" in intents[0]:
            raise InputError("no plus")

    loading.checks.append(no_plus)
    assert await parts.retrain("b", batcher, trained_model({"s.ini": "new"}, [])) == "new"
    refusals = {
        "typo": "^s.ini:3: a typo$",
        "crash": "status -9",
        "broken": "^the retrained model: not",
        "c++": "no plus",
    }
    for text, message in refusals.items():
        with pytest.raises(InputError, match=message):
            await parts.retrain("b", batcher, trained_model({"s.ini": text}, []))
    assert (batcher.model_id, model.read_text()) == ("new", "own")
    assert value(metrics, "slu_retrainings_total", outcome="failed") == 4

    assert await at_start(settings) == await at_start(settings, plugins=("b",)) == "new"
    assert await at_start(settings, plugins=("a",)) == await at_start(settings, broker="127.0.0.1:2") == "own"
    async with running(parts.run(batcher, None)):
        for text, served in (("promoted", "promoted"), ("own", "new")):
            model.write_text(text)
            await until(lambda served=served: batcher.model_id == served)
    latest_retrained(settings).write_text("broken")
    assert await at_start(settings) == "own"


async def test_a_format_1_state_folder_is_still_found(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "formats/state-1", tmp_path / "kept")
    settings = Settings(broker="mqtt://127.0.0.1:12183", plugins=("hermes",), state_folder=tmp_path / "kept")
    assert latest_retrained(settings)


@pytest.mark.parametrize("name", ["../s.ini", "{folder}/s.ini", "slots/../../s.ini", "", "a\0", "a" * 300])
async def test_no_file_name_leads_out_of_the_training_folder(tmp_path, monkeypatch, name):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(InputError):
        await trained_model({name.format(folder=tmp_path): "x"}, []).__aenter__()
    assert not list(tmp_path.iterdir())


async def test_cancelling_ends_the_child(tmp_path):
    note = tmp_path / "pid"
    async with running(trained_model({"s.ini": "hang"}, [str(note)]).__aenter__()):
        pid = int(await until(lambda: note.exists() and note.read_text()))
    await asyncio.sleep(0)
    assert not psutil.pid_exists(pid)


async def test_an_option_may_name_a_file_and_progress_is_passed_on():
    heard = []
    async with trained_model({"s.ini": "option", "in/a.txt": "found"}, ["in/a.txt"], heard.append) as model:
        assert (model.read_text(), heard) == ("found", [50])


async def test_the_home_outlasts_a_retraining_and_its_reversal(tmp_path):
    (model := tmp_path / "own.model").write_text("own")
    settings = Settings(model=model, plugins=("a", "b"), state_folder=tmp_path)
    swapper, batcher = Swapper(settings, loader.Loader(settings), Metrics(""), lambda: None), Batcher()
    batcher.interpreter = await swapper.load_model()
    swapper.serve_home(batcher, reader := SimpleNamespace(home="home"))
    await swapper.retrain("a", batcher, trained_model({"s.ini": "new"}, []))
    for plugin, served in [("b", "new"), ("a", "own")]:
        await swapper.revert(plugin, batcher)
        assert (batcher.model_id, batcher.interpreter.home, batcher.home) == (served, reader, "home")
    assert latest_retrained(settings) is None
