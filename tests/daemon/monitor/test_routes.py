"""A real worker's routes, as a program calls them."""

import asyncio
import shutil
import socket

import httpx
import pytest

from rigs.rig import Sender, until
from slu_stream import starter
from slu_stream.daemon.client import open_client
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.monitor import access
from slu_stream.daemon.monitor.http import MAX_BODY_BYTES
from slu_stream.daemon.plugins import runner
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import COMMAND, QUESTION, value

TOKEN = "sixteen-letters!"
PRIVATE = [("POST", "/explain"), ("GET", "/utterances"), ("GET", "/utterances.jsonl")]
PRIVATE += [("GET", "/utterances/1"), ("DELETE", "/utterances")]


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(access, "_BURST", 1000)


async def test_sentences_are_tried_without_a_trace_and_kept_ones_are_explained(tmp_path):
    (token := tmp_path / "token").write_text(f"{TOKEN}\n")
    settings = Settings(store_deadline=20, keep_utterances=5, http_token_file=token)
    async with (
        local_worker(settings) as worker,
        httpx.AsyncClient(base_url=worker.http_url, trust_env=False, timeout=120) as web,
        Sender(int(worker.settings.broker.rpartition(":")[2])) as sender,
    ):
        for method, path in PRIVATE:
            assert (await web.request(method, path)).status_code == 401
        web.headers["Authorization"] = f"Bearer {TOKEN}"
        for method, path in PRIVATE:
            for headers in ({"Origin": "http://other.example"}, {"Host": "other.example"}):
                assert (await web.request(method, path, headers=headers)).status_code == 403

        tried = (await web.post("/explain", json={"text": QUESTION})).json()
        assert "SELECT" in tried["result"]["answer"]["sparql"]
        assert "france" in tried["picture"]
        assert (await web.post("/explain", json={"text": COMMAND})).json()["result"]["intent"] == "lights_on"
        assert (await web.post("/explain", json={"text": ""})).json()["picture"] is None
        assert value(worker.metrics, "slu_requests_total") == 0

        heard = [await sender.ask(text) for text in (COMMAND, "turn off the lights tomorrow")]
        assert list(sender.results) == [result["id"] for result in heard]  # no try was published before them
        assert "explanation" not in heard[0]
        assert (await web.get("/utterances")).json()["count"] == 2
        [miss] = (await web.get("/utterances?only=misses")).json()["utterances"]
        assert (miss["site"], miss["outcome"]) == ("room", "rejected: time")
        assert "no slot" in (await web.get(f"/utterances/{miss['number']}")).json()["advice"]
        assert len((await web.get("/utterances.jsonl")).text.splitlines()) == 2
        for path in ("/status", "/metrics", "/history"):
            assert not {"tomorrow", TOKEN} & {*(await web.get(path)).text.replace('"', " ").split()}
        await web.delete("/utterances")
        assert (await web.get(f"/utterances/{miss['number']}")).status_code == 404

        as_json = {"Content-Type": "application/json"}
        bodies = {
            b"[": 400,
            b"{}": 400,
            b'{"text": "\xff"}': 400,
            b"[" * 9000: 400,
            b" " * (MAX_BODY_BYTES + 1): 413,
        }
        for body, status in bodies.items():
            assert (await web.post("/explain", content=body, headers=as_json)).status_code == status
        assert (await web.post("/explain", data={"text": COMMAND})).status_code == 415
        assert (await web.get("/history?period=7")).status_code == 400


async def test_a_problem_stands_until_it_is_mended_and_no_utterance_is_kept_unasked(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_PROBATION_SECONDS", 0.2)
    model, taken = shutil.copy(starter.MODEL, tmp_path / "m"), socket.create_server(("127.0.0.1", 0))
    wyoming = {"wyoming": {"port": taken.getsockname()[1]}}
    with taken:
        async with local_worker(Settings(model=model, plugins=("wyoming",), plugin=wyoming)) as worker:

            def standing():
                return {each["source"]: each["message"] for each in worker.status()["standing"]}

            model.write_text("junk")
            await until(lambda: len(standing()) == 2)
            assert "in use" in standing()["plugin wyoming"]
            assert "not a slu-stream model" in standing()["model"]
            assert (worker.readiness_problems(), value(worker.metrics, "slu_problems")) == ([], 2)

            taken.close()
            shutil.copy(starter.MODEL, model)  # what is still being served, so nothing is swapped
            await until(lambda: not standing())
            assert all(swap["mended"] > swap["time"] for swap in worker.status()["swaps"])

            async with open_client(worker.settings) as client:
                await client.ask({"text": COMMAND}, 120)
            reply = await asyncio.to_thread(httpx.get, f"{worker.http_url}/utterances", trust_env=False)
            assert (reply.status_code, worker.utterances) == (404, None)
