"""The add-on and the compose file. No container is built; the start script meets a pretend Supervisor."""

import json
import os
import queue
import re
import socket
import subprocess
import sys
import threading
import tomllib
from contextlib import contextmanager
from email.message import Message
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path, PurePath

import pytest
import yaml

from rigs.rig import ROOT, free_port
from slu_stream.daemon.bus.session import DRAIN_SECONDS
from slu_stream.daemon.monitor.access import Access, RefusalError
from slu_stream.daemon.settings import load_settings, reveal
from tests.programs import need

FOLDER = ROOT / "deploy/home-assistant"
CONFIG = yaml.safe_load((ROOT / "config.yaml").read_text())
DOCKERFILE = (ROOT / "Dockerfile").read_text()
IMAGE_VARIABLES = dict(re.findall(r"\b(SLU_\w+)=(\S+)", DOCKERFILE))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
TOKEN = "the-supervisors-secret"

# Prints its variables, then does what it reads. SIGTERM ends it with status 7.
WORKER = f"""#!{sys.executable} -S
import json, os, signal, socket, sys
assert sys.argv[1:] == ["serve"]
signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))
print(json.dumps(dict(os.environ)), flush=True)
for line in sys.stdin:
    if line == "listen\\n":
        server = socket.create_server(("127.0.0.1", int(os.environ["SLU_PLUGIN_WYOMING_PORT"])))
    elif line == "die\\n":
        os.kill(os.getpid(), signal.SIGKILL)
"""


class Supervisor(HTTPServer):
    """Replies with each of `statuses`, and then with 200."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Discovery)
        self.url, self.statuses, self.requests = f"http://127.0.0.1:{self.server_port}", [], queue.Queue()


class Discovery(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.put((self.path, self.headers["Authorization"], body))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.end_headers()


@pytest.fixture
def supervisor():
    with Supervisor() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def data(tmp_path):
    (folder := tmp_path / f"local_{CONFIG['slug']}").mkdir()
    (folder / "options.json").write_text(json.dumps(CONFIG["options"]))
    return folder


@contextmanager
def started(data, supervisor, token=TOKEN):
    (worker := data.parent / "slu-stream").write_text(WORKER)
    worker.chmod(0o755)
    variables = {"PATH": str(data.parent), "SUPERVISOR_TOKEN": token}
    variables |= IMAGE_VARIABLES | {"SLU_PLUGIN_WYOMING_PORT": str(free_port())}
    command = [sys.executable, "-S", FOLDER / "start.py", data, supervisor.url]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=variables, text=True, bufsize=1, **pipes) as process:
        yield process


def test_the_worker_gets_the_token_and_is_announced_once_it_listens(data, supervisor):
    supervisor.statuses = [400]  # what a Supervisor says while it starts
    with started(data, supervisor) as add_on:
        variables = json.loads(add_on.stdout.readline())
        with pytest.raises(queue.Empty):
            supervisor.requests.get(timeout=0.15)
        add_on.stdin.write("listen\n")
        uri = f"tcp://{socket.gethostname()}:{variables['SLU_PLUGIN_WYOMING_PORT']}"
        expected = ("/discovery", f"Bearer {TOKEN}", {"service": "wyoming", "config": {"uri": uri}})
        assert [supervisor.requests.get(timeout=10) for _ in range(2)] == [expected] * 2
        log = add_on.stderr.readline() + add_on.stderr.readline()
        add_on.terminate()
        assert add_on.wait(10) == 7
    assert "announced to Home Assistant" in log
    assert TOKEN not in log
    assert CONFIG["discovery"] == ["wyoming"]
    assert CONFIG["homeassistant_api"]
    assert variables["SLU_PLUGIN_WYOMING_HOME_ASSISTANT"] == f"{supervisor.url}/core"
    assert variables["SLU_PLUGIN_WYOMING_TOKEN"] == variables["SUPERVISOR_TOKEN"] == TOKEN
    assert variables["SLU_PLUGIN_WYOMING_RECOGNISER"] == "whisper"
    settings = load_settings(None, variables)
    assert (settings.plugins, settings.threshold) == (("wyoming",), None)
    assert (settings.http, settings.keep_utterances) == ("127.0.0.1:9464", 0)

    def is_backed_up(path):  # the Supervisor matches each full path, and skips a folder that matches
        assert data in path.parents
        return not any(
            part.match(rule) for part in (path, *path.parents) for rule in CONFIG["backup_exclude"]
        )

    assert is_backed_up(settings.state_folder / "cache")
    assert not is_backed_up(PurePath(variables["HF_HOME"]))
    assert not is_backed_up(PurePath(variables["XDG_CACHE_HOME"]))


def test_a_refused_announcement_gives_the_address_and_leaves_the_worker_running(data, supervisor):
    supervisor.statuses = [403]
    with started(data, supervisor) as add_on:
        add_on.stdin.write("listen\n")
        assert f"with the host {socket.gethostname()} and the port" in add_on.stderr.readline()
        add_on.stdin.write("die\n")
        assert add_on.wait(10) == 137


def test_every_option_reaches_the_worker(data, supervisor):
    options = {"recogniser": "none", "fallback": "conversation.ollama ", "threshold": 0.0}
    options |= {"http_token": "sixteen-or-more-letters", "keep_utterances": 50}
    assert set(options) == set(CONFIG["schema"])
    (data / "options.json").write_text(json.dumps(options))
    with started(data, supervisor) as add_on:
        variables = json.loads(add_on.stdout.readline())
    assert variables["SLU_PLUGIN_WYOMING_RECOGNISER"] == ""
    assert variables["SLU_PLUGIN_WYOMING_FALLBACK"] == "conversation.ollama"
    settings = load_settings(None, variables)
    assert (settings.threshold, settings.keep_utterances, settings.http) == (0, 50, "0.0.0.0:9464")

    access, headers = Access("0.0.0.0", reveal(settings.http_token, None), settings.http_hosts), Message()
    headers["Host"] = re.search(r"<http://(.*?)/>", (ROOT / "DOCS.md").read_text())[1]
    with pytest.raises(RefusalError, match="needs the worker's http_token"):
        access.admit(headers)
    headers["Authorization"] = f"Bearer {options['http_token']}"
    access.admit(headers)


@pytest.mark.parametrize(("token", "message"), [("", "SUPERVISOR_TOKEN is not set"), (TOKEN, "cannot read")])
def test_outside_the_supervisor_it_says_what_is_missing(data, supervisor, token, message):
    (data / "options.json").unlink()
    with started(data, supervisor, token) as add_on:
        assert message in add_on.stderr.read()
    assert add_on.returncode == 2


def test_the_add_ons_files_agree():
    port = IMAGE_VARIABLES["SLU_PLUGIN_WYOMING_PORT"]
    assert CONFIG["version"] == PROJECT["version"]
    assert CONFIG["ports"] == {f"{port}/tcp": None, "9464/tcp": None}
    assert CONFIG["watchdog"] == f"tcp://[HOST]:{port}"
    assert CONFIG["timeout"] > DRAIN_SECONDS
    assert CONFIG["map"] == [{"type": "homeassistant_config", "read_only": True}]
    assert set(CONFIG["options"]) == {name for name, kind in CONFIG["schema"].items() if kind[-1] != "?"}
    words = yaml.safe_load((ROOT / "translations/en.yaml").read_text())
    assert (set(words["configuration"]), set(words["network"])) == (
        set(CONFIG["schema"]),
        set(CONFIG["ports"]),
    )
    assert re.findall(r"^\| `(\w+)`", (ROOT / "DOCS.md").read_text(), re.MULTILINE) == list(CONFIG["schema"])


def test_the_add_on_is_built_from_files_that_are_here():
    copied = {
        name for line in re.findall(r"^COPY (.*)", DOCKERFILE, re.MULTILINE) for name in line.split()[:-1]
    }
    assert all((ROOT / name).exists() for name in copied)
    other = (ROOT / "deploy/container/Dockerfile.dockerignore").read_text()
    assert set(re.findall(r"^!(.*)", other, re.MULTILINE)) - {"constraints.txt"} <= copied
    for text in (DOCKERFILE, (ROOT / "deploy/container/Dockerfile").read_text()):
        installs = [set(extras.split(",")) for extras in re.findall(r"\.whl\)\[(.*?)\]", text)]
        assert installs
        assert all(
            {"whisper", "wyoming"} <= each <= set(PROJECT["optional-dependencies"]) for each in installs
        )


def test_the_supervisor_mistakes_no_other_file_for_its_own():
    """It looks for these names in every folder."""
    folders = [path for path in ROOT.iterdir() if path.is_dir() and not re.match(r"\.|build$", path.name)]
    special = re.compile(r"(build|config|repository)\.(.*\.)?(json|ya?ml)")
    assert not [file for folder in folders for file in folder.rglob("*") if special.fullmatch(file.name)]


def compose(*files, **variables):
    command = [need("docker-compose"), "--env-file", os.devnull]
    command += [part for file in files for part in ("-f", FOLDER / file)]
    return subprocess.run(
        [*command, "config", "--format", "json"], env=variables, capture_output=True, text=True
    )


def composed(*files, **variables):
    done = compose(*files, HOME_ASSISTANT="http://home.example:8123", HOME_ASSISTANT_TOKEN=TOKEN, **variables)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]["worker"]


def test_compose_publishes_on_loopback_and_keeps_its_state():
    worker = composed("compose.yaml", HTTP_TOKEN="sixteen-or-more-letters", KEEP_UTTERANCES="50")
    assert [(port["host_ip"], port["published"], port["target"]) for port in worker["ports"]] == [
        ("127.0.0.1", "10600", 10600),
        ("127.0.0.1", "9464", 9464),
    ]
    assert worker["environment"]["SLU_PLUGIN_WYOMING_TOKEN"] == TOKEN
    settings = load_settings(None, worker["environment"])
    assert (settings.plugins, settings.keep_utterances) == (("wyoming",), 50)
    assert reveal(settings.http_token, None) == "sixteen-or-more-letters"
    (volume,) = worker["volumes"]
    assert (
        f"HOME={volume['target']}\n"
        in Path(worker["build"]["context"], worker["build"]["dockerfile"]).read_text()
    )


def test_compose_asks_for_the_token():
    done = compose("compose.yaml", HOME_ASSISTANT="http://home.example:8123")
    assert done.returncode
    assert "long-lived access token" in done.stderr


def test_on_the_hosts_network_only_wyoming_is_open():
    worker = composed("compose.yaml", "host-network.yaml")
    assert worker["network_mode"] == "host"
    assert not worker.get("ports")
    settings = load_settings(None, worker["environment"])
    assert all(address.startswith("127.0.0.1:") for address in (settings.http, settings.embedded_broker))
