import asyncio
import gc
import shutil
import signal

import pytest

from rigs.models import retagged
from rigs.rig import Sender, WorkerProcess, until
from slu_stream import starter
from slu_stream.daemon.client import open_client
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings
from slu_stream.pipeline import Interpreter
from tests.daemon.parts import COMMAND, QUESTION, value

VALUES = "lists:\n  room:\n    values:\n      - in: kitchen\n        out: {}\n"


async def next_swap(worker, change):
    before = len(worker.status()["swaps"])
    change()
    return (await until(lambda: worker.status()["swaps"][before:]))[0]


def interpreters():
    return sum(type(thing) is Interpreter for thing in gc.get_objects())


@pytest.mark.slow
async def test_models_change_under_load_and_bad_ones_are_refused(tmp_path):
    model, other = shutil.copy(starter.MODEL, tmp_path / "intent.model"), tmp_path / "other"
    candidate = tmp_path / "candidate.model"
    settings = Settings(model=model, shadow=candidate, max_age=300)
    async with local_worker(settings) as worker, open_client(worker.settings) as client:
        results, loaded = [], interpreters()

        async def load():
            while True:
                results.append(await client.ask({"text": COMMAND}, 120))
                await asyncio.sleep(0.01)

        loading = asyncio.create_task(load())
        served = [worker.status()["model"]]
        for tag, put in enumerate([lambda: other.replace(model), lambda: shutil.copy(other, model)]):
            retagged(starter.MODEL, other, str(tag))
            await next_swap(worker, put)
            await until(lambda: results and results[-1]["model"] not in served)
            served.append(results[-1]["model"])
        assert interpreters() <= loaded  # the old ones were freed

        half = other.read_bytes()[: other.stat().st_size // 2]
        for spoil in (lambda: model.write_bytes(half), model.unlink):
            swap = await next_swap(worker, spoil)
            assert (swap["outcome"], str(model) in swap["reason"]) == ("refused", True)
        assert value(worker.metrics, "slu_swaps_total", outcome="refused") >= 2

        await next_swap(worker, lambda: retagged(starter.MODEL, candidate, "candidate"))
        await until(lambda: worker.status()["shadow"]["agreed"] > 3)
        shadow = worker.status()["shadow"]
        assert (shadow["differed"], shadow["model"] in served) == (0, False)
        assert min(shadow["live_ms"], shadow["candidate_ms"]) > 0
        await next_swap(worker, candidate.unlink)
        assert worker.status()["shadow"] is None

        assert not loading.done()
        loading.cancel()
        assert {result["status"] for result in results} == {"ok"}
        assert {result["model"] for result in results} <= set(served)
        assert (
            value(worker.metrics, "slu_model_info")
            == value(worker.metrics, "slu_model_info", model=served[-1])
            == 1
        )


@pytest.mark.slow
async def test_graph_grammar_and_value_lists_change_in_a_real_process(tmp_path, mosquitto):
    graph = shutil.copy(starter.GRAPH, tmp_path / "graph.ttl")
    grammar = shutil.copy(starter.GRAMMAR, tmp_path / "questions.grammar")
    (values := tmp_path / "values.yaml").write_text(VALUES.format("kitchen"))
    files = {"kb": graph, "grammar": grammar, "values": values}
    with WorkerProcess(tmp_path, broker=mosquitto.url, store_deadline=20, **files) as worker:
        await worker.ready()
        async with Sender(mosquitto.port) as sender:
            await next_swap(
                worker, lambda: graph.write_text(graph.read_text().replace('"Paris"', '"Lutetia"'))
            )
            assert (await sender.ask(QUESTION))["answer"]["values"] == ["Lutetia"]
            await until(lambda: len(worker.children()) == 1)

            for change in (
                lambda: grammar.write_bytes(b"junk"),
                lambda: worker.process.send_signal(signal.SIGHUP),
            ):
                swap = await next_swap(worker, change)
                assert (swap["outcome"], str(grammar) in swap["reason"]) == ("refused", True)
            assert (await sender.ask(QUESTION))["answer"]["values"] == ["Lutetia"]
            assert any(
                event["level"] == "error" and event.get("part") == "questions" for event in worker.events()
            )

            swap = await next_swap(worker, lambda: values.write_text(VALUES.format("area.cooking")))
            result = await sender.ask(COMMAND)
            assert "area.cooking" in [slot["value"] for slot in result["slots"]]
            await until(lambda: sender.latest["slu/status/worker"]["model"] == swap["id"] == result["model"])
