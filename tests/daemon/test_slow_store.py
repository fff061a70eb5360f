"""A worker whose graph is behind an endpoint that is down, stalls, and comes back."""

import asyncio
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import pyoxigraph
import pytest

from rigs.rig import Mosquitto, Sender, WorkerProcess, until
from slu_stream import starter
from tests.daemon.parts import COMMAND, QUESTION
from tests.programs import need


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        (query,) = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["query"]
        self.server.flowing.wait(120)
        body = self.server.store.query(query).serialize(format=pyoxigraph.QueryResultsFormat.JSON)
        self.send_response(self.server.code)
        self.send_header("Content-Type", "application/sparql-results+json")
        if self.server.code == 429:
            self.send_header("Retry-After", "86400")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.store, server.flowing, server.code = pyoxigraph.Store(), threading.Event(), 200
        server.handle_error = lambda *_: None  # the worker hangs up on a stalled query
        server.store.load(path=starter.GRAPH)
        server.flowing.set()
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield server
        server.flowing.set()
        server.shutdown()


async def test_commands_flow_past_a_dead_store_and_thirty_stalled_questions(tmp_path, endpoint):
    endpoint.code = 503
    settings = {"kb": f"http://127.0.0.1:{endpoint.server_port}/", "store_cache": tmp_path, "max_age": 280}
    with (
        # Mosquitto's defaults and MQTT 3.1.1: twenty unacknowledged requests shut the window.
        Mosquitto(tmp_path, "allow_anonymous true\nset_tcp_nodelay true", need("mosquitto")) as broker,
        WorkerProcess(tmp_path, broker=broker.url, protocol="3.1.1", store_deadline=3, **settings) as worker,
    ):
        async with Sender(broker.port) as sender:
            await until(lambda: worker.check_running() or "slu/status/worker" in sender.latest)
            assert (await sender.ask(COMMAND))["status"] == "ok"
            await until(lambda: "503" in worker.get("/readyz")[1])
            endpoint.code = 200
            await worker.ready()

            endpoint.flowing.clear()
            for number in range(30):
                sender.send({"id": f"q{number}", "text": QUESTION})
                sender.send({"id": f"c{number}", "text": COMMAND})
            await until(lambda: not sender.missing())
            questions, commands = ([sender.results[f"{kind}{n}"][0] for n in range(30)] for kind in "qc")
            assert max(heard.at for heard in commands) < min(heard.at for heard in questions)
            assert {(h.body["status"], h.body["answer"]["status"]) for h in questions} == {
                ("ok", "unavailable")
            }
            assert worker.metric("slu_early_acks_total") > 0

            endpoint.flowing.set()
            while (answer := (await sender.ask(QUESTION))["answer"])["status"] == "unavailable":  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            assert answer["values"] == ["Paris"]


async def test_an_outage_is_logged_once_and_shown_and_sighup_ends_a_retry_after(tmp_path, endpoint):
    settings = {"kb": f"http://127.0.0.1:{endpoint.server_port}/", "store_cache": tmp_path}
    with (
        Mosquitto(tmp_path, "allow_anonymous true", need("mosquitto")) as broker,
        WorkerProcess(tmp_path, broker=broker.url, store_deadline=30, **settings) as worker,
    ):
        await worker.ready()
        async with Sender(broker.port) as sender:
            for endpoint.code in (500, 429, 200):
                assert (await sender.ask(QUESTION))["answer"]["status"] == "unavailable"
            assert "HTTP 429" in worker.status()["store_problem"]
            assert [problem["source"] for problem in worker.status()["standing"]] == ["store"]
            assert worker.get("/readyz")[0] == 200

            worker.process.send_signal(signal.SIGHUP)
            async with asyncio.timeout(60):
                while (await sender.ask(QUESTION))["answer"]["status"] == "unavailable":  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            assert (worker.status()["store_problem"], worker.status()["standing"]) == (None, [])
        log = worker.log_file.read_text()
        assert log.count("the endpoint is failing") == log.count("the endpoint answers again") == 1
