"""Real parts on loopback for the daemon's benchmarks and tests: Mosquitto, workers, and a sender."""

import asyncio
import contextlib
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import msgspec
import paho.mqtt.client as paho
import psutil
from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).parents[1]
TUNING = (ROOT / "deploy/mosquitto/tuning.conf").read_text()
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_TURNS = itertools.count(int.from_bytes(os.urandom(2)))


def free_port():
    """One that stays free: the system hands out only higher ones, and each pytest worker has its own."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 8
    while True:
        port = 12_000 + next(_TURNS) % 2_500 * 8 + worker
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


async def until(condition, seconds=120):
    """The condition's first true value."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > end:
            raise TimeoutError(f"not true within {seconds} s")
        await asyncio.sleep(0.02)
    return value


def fetch(url):
    """Status and text; status 0 when nothing listens."""
    try:
        with _DIRECT.open(url, timeout=60) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read().decode()
    except OSError:
        return 0, ""


def metric(exposition, name, **labels):
    """The sum of the series that have this name and these labels."""
    samples = (sample for family in text_string_to_metric_families(exposition) for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


class Program:
    """A process that logs to a file, and can be stopped and started again."""

    def __init__(self, command, log, environment=None):
        self.command, self.log_file = [str(part) for part in command], log
        self.environment = {**os.environ, **(environment or {})}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)

    def start(self):
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, env=self.environment)
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(120)

    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def check_running(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.command[0]} ended:\n{self.log_file.read_text()[-3000:]}")


class Mosquitto(Program):
    """By default with the settings that deploy/ recommends."""

    def __init__(self, folder, settings=TUNING + "allow_anonymous true", program=None):
        self.port = free_port()
        self.url = f"mqtt://127.0.0.1:{self.port}"
        file = folder / "mosquitto.conf"
        # `user` matters only to root, whose files Mosquitto could otherwise not read.
        file.write_text(
            f"user root\npersistence_location {folder}/\nlistener {self.port} 127.0.0.1\n{settings}\n"
        )
        program = program or shutil.which("mosquitto") or "/usr/sbin/mosquitto"
        super().__init__([program, "-c", file], folder / "mosquitto.log")

    def start(self):
        runs = self.log_file.read_text().count(" running") if self.log_file.exists() else 0
        super().start()
        while self.log_file.read_text().count(" running") == runs:
            self.check_running()
            time.sleep(0.01)
        return self

    def save(self):
        """Have it write its sessions to disk now."""
        saves = self.log_file.read_text().count("Saving in-memory")
        self.process.send_signal(signal.SIGUSR1)
        while self.log_file.read_text().count("Saving in-memory") == saves:
            self.check_running()
            time.sleep(0.01)

    def unsaved_seconds(self):
        """Since its last save, by its log, which counts in whole seconds."""
        saves = [line for line in self.log_file.read_text().splitlines() if "Saving in-memory" in line]
        return time.time() - int(saves[-1].partition(":")[0])

    @property
    def version(self):
        return self.log_file.read_text().split("mosquitto version ")[1].split()[0]


class WorkerProcess(Program):
    """`slu-stream serve`, after running the Python in `prelude`. Other keywords are settings."""

    def __init__(self, folder, client_id="worker", *, prelude="", **settings):
        address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{address}"
        settings = {"http": address, "client_id": client_id, "state_folder": folder / "state", **settings}
        environment = {
            f"SLU_{name.upper()}": str(value) for name, value in settings.items() if value is not None
        }
        environment["TMPDIR"] = str(folder)
        command = [sys.executable, "-c", f"{prelude}\nfrom slu_stream.cli.main import main; main()", "serve"]
        super().__init__(command, folder / f"{client_id}.log", environment)

    async def ready(self):
        await until(lambda: self.check_running() or self.get("/readyz")[0] == 200, 240)
        return self

    def get(self, path):
        return fetch(self.url + path)

    def status(self):
        return json.loads(self.get("/status")[1])

    def metric(self, name, **labels):
        return metric(self.get("/metrics")[1], name, **labels)

    def events(self):
        return [json.loads(line) for line in self.log_file.read_text().splitlines()]

    def children(self):
        return psutil.Process(self.process.pid).children()

    def megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 2**20


class Heard(NamedTuple):
    at: float
    topic: str
    body: dict
    packet: paho.MQTTMessage | None


class Sender:
    """A plain paho client on its own thread. It reconnects, resends, and keeps its session.

    `results` maps an id to all that was heard for it; `latest` maps a topic to its last message.
    """

    def __init__(self, port, *, version_5=False, login=None, tls=None, topics=None, keep=lambda body: body):
        self.results, self.latest, self.sent_at = defaultdict(list), {}, {}
        self.connections = []  # when each began
        self._topics = topics or ["slu/result/#", "slu/partial/#", "slu/reply/#", "slu/status/#"]
        self._port, self._keep, self._version_5, self._subscribed = port, keep, version_5, False
        session = {"protocol": paho.MQTTv5} if version_5 else {"clean_session": False}
        self.client = paho.Client(
            paho.CallbackAPIVersion.VERSION2, f"sender-{os.urandom(4).hex()}", **session
        )
        self.client.max_inflight_messages = 0 if not version_5 else 20
        self.client.reconnect_delay_set(1, 1)
        self.client.on_connect, self.client.on_message = self._on_connect, self._on_message
        self.client.on_subscribe = lambda *_: setattr(self, "_subscribed", True)
        if login:
            self.client.username_pw_set(*login)
        if tls:
            self.client.tls_set(*map(str, tls))

    async def __aenter__(self):
        self.client.connect("127.0.0.1", self._port)
        self.client.loop_start()
        await until(lambda: self._subscribed)
        return self

    async def __aexit__(self, *_):
        self.client.disconnect()
        self.client.loop_stop()

    def send(self, request, site="room", qos=1, **options):
        payload = request if isinstance(request, bytes) else msgspec.msgpack.encode(request)
        if isinstance(request, dict):
            self.sent_at[request["id"]] = time.perf_counter()
        return self.client.publish(f"slu/request/{site}", payload, qos, **options)

    async def deliver(self, request, **options):
        """Returns once the broker has the request."""
        await until(self.send(request, **options).is_published)

    async def heard(self, request_id):
        return (await until(lambda: self.results.get(request_id)))[0]

    async def ask(self, text, **options):
        request_id = os.urandom(6).hex()
        self.send({"id": request_id, "text": text}, **options)
        return (await self.heard(request_id)).body

    def missing(self):
        return [request_id for request_id in self.sent_at if request_id not in self.results]

    async def settle(self, quiet=30):
        """Wait for every result, or until none has come for `quiet` seconds."""
        count, since = -1, 0.0
        while self.missing():
            if len(self.results) > count:
                count, since = len(self.results), time.monotonic()
            elif time.monotonic() - since > quiet:
                return
            await asyncio.sleep(0.1)

    def _on_connect(self, client, *_):
        self.connections.append(time.perf_counter())
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        client.subscribe([(topic, 1) for topic in self._topics])

    def _on_message(self, _client, _data, packet):
        now = time.perf_counter()
        body = (msgspec.json if packet.payload.startswith(b"{") else msgspec.msgpack).decode(packet.payload)
        self.latest[packet.topic] = body
        if "id" in body:
            heard = Heard(now, packet.topic, self._keep(body), packet if self._version_5 else None)
            self.results[body["id"]].append(heard)
