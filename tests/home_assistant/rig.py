"""A real Home Assistant in a process of its own, driven through its REST and websocket APIs."""

import contextlib
import itertools
import json
import signal
import time
from pathlib import Path
from typing import NamedTuple

import httpx
import yaml
from websockets.sync.client import connect

from rigs.rig import ROOT, Program, free_port
from tests.home_assistant.pipeline import PATIENCE_SECONDS, SAMPLE_RATE, run_pipeline

INSTALL = ROOT / "build" / "home-assistant"  # made by .ci/install-home-assistant
HOUSE = Path(__file__).with_name("house.yaml")
_BOOT = Path(__file__).parent / "hass" / "boot.py"
_SATELLITES = """{% for satellite in states.assist_satellite -%}
{{ device_id(satellite.entity_id) }} {{ area_name(satellite.entity_id) }}
{% endfor %}"""


class Assistant(NamedTuple):
    conversation: str  # entity ids
    stt: str | None
    pipeline: str


class Connection:
    """A websocket that has logged in."""

    def __init__(self, socket, token):
        self.socket, self._ids = socket, itertools.count(1)
        self._receive()
        socket.send(json.dumps({"type": "auth", "access_token": token}))
        if (reply := self._receive())["type"] != "auth_ok":
            raise RuntimeError(f"login: {reply}")

    def call(self, command, /, **fields):
        self.socket.send(json.dumps({"id": next(self._ids), "type": command, **fields}))
        if not (reply := self._receive())["success"]:
            raise RuntimeError(f"{command}: {reply['error']}")
        return reply["result"]

    def _receive(self):
        return json.loads(self.socket.recv(PATIENCE_SECONDS))


class HomeAssistant(Program):
    """Use with `with`, and an empty folder. Every method blocks, and may be called from several threads.

    `home` is a file in the format of benchmarks/homes/README.md, or its content. `stop` and then `start` keep
    the address, the token and the registries, and give the devices their first states.
    `rooms` has the area of each satellite's device id, as the plugin's setting of that name wants it.
    """

    def __init__(self, folder, home=HOUSE):
        port = free_port()
        self.url, self._folder = f"http://127.0.0.1:{port}", folder
        self.home = home if isinstance(home, dict) else yaml.safe_load(Path(home).read_text("utf-8"))
        self._idle = []  # logged-in connections, each with what closes it
        # -E and -s keep this Python's packages away from the other's.
        command = [INSTALL / "bin" / "python", "-Es", _BOOT, folder, port]
        super().__init__(command, folder / "home-assistant.log")

    def start(self):
        (self._folder / "ready").unlink(missing_ok=True)
        (self._folder / "home.json").write_text(json.dumps(self.home))
        super().start()
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            while not (self._folder / "ready").exists():
                self.check_running()
                time.sleep(0.05)
            self.token = (self._folder / "token").read_text()
            self.rooms = dict(line.split(" ", 1) for line in self.render(_SATELLITES).splitlines())
            on_failure.pop_all()
        return self

    def stop(self, how=signal.SIGTERM):
        while self._idle:
            self._idle.pop()[1].close()
        return super().stop(how)

    def add_device(self, entity_id, **plan):
        """The keywords are those of an entity in the home's file."""
        self.call("house/add", entity_id=entity_id, plan=plan)
        self.home = self.home | {"entities": self.home["entities"] | {entity_id: plan}}

    def rename(self, entity_id, name):
        """Renames its device, if it has one: a name given to the entity would only follow the device's."""
        if device_id := self.call("config/entity_registry/get", entity_id=entity_id)["device_id"]:
            self.call("config/device_registry/update", device_id=device_id, name_by_user=name)
        else:
            self.call("config/entity_registry/update", entity_id=entity_id, name=name)

    def add_wyoming(self, port):
        """Adds the service as a user would, and makes what it offers the preferred assistant."""
        flows = "config/config_entries/flow"
        form = self.rest(flows, {"handler": "wyoming"}).json()
        outcome = self.rest(f"{flows}/{form['flow_id']}", {"host": "127.0.0.1", "port": port}).json()
        if outcome["type"] != "create_entry":
            raise RuntimeError(f"the service was not added: {outcome}")
        entities = {
            entity["entity_id"].partition(".")[0]: entity["entity_id"]
            for entity in self.call("config/entity_registry/list")
            if entity["config_entry_id"] == outcome["result"]["entry_id"]
        }
        agent = entities.get("conversation", "conversation.home_assistant")
        assistant = self.add_assistant(agent, entities.get("stt"))
        self.call("assist_pipeline/pipeline/set_preferred", pipeline_id=assistant.pipeline)
        return assistant

    def add_assistant(self, conversation, stt=None, *, language="en", prefer_local=False):
        unused = ("tts_engine", "tts_language", "tts_voice", "wake_word_entity", "wake_word_id")
        pipeline = self.call(
            "assist_pipeline/pipeline/create",
            name=conversation,
            language=language,
            conversation_engine=conversation,
            conversation_language=language,
            stt_engine=stt,
            stt_language=stt and language,
            prefer_local_intents=prefer_local,
            **dict.fromkeys(unused),
        )
        return Assistant(conversation, stt, pipeline["id"])

    def say(
        self,
        text=None,
        *,
        audio=None,
        room=None,
        realtime=False,
        vad=True,
        assistant=None,
        conversation_id=None,
    ):
        """The `Turn` for text, or for 16 kHz 16-bit mono audio, from the satellite in `room`.

        With `vad`, Home Assistant stops listening when the speech stops, so append silence. The agent is told
        the satellite's device id, but not its entity id: the websocket has no field for that.
        """
        if (text is None) == (audio is None):
            raise ValueError("give either text or audio")
        if audio is None:
            options = {"start_stage": "intent", "input": {"text": text}}
        else:
            options = {"start_stage": "stt", "input": {"sample_rate": SAMPLE_RATE, "no_vad": not vad}}
        if room:
            options["device_id"] = {area: device for device, area in self.rooms.items()}[room]
        if assistant:
            options["pipeline"] = assistant.pipeline
        with self._borrow() as connection:
            return run_pipeline(connection, options | {"conversation_id": conversation_id}, audio, realtime)

    def state(self, entity_id):
        return self.rest(f"states/{entity_id}").json()["state"]

    def attributes(self, entity_id):
        return self.rest(f"states/{entity_id}").json()["attributes"]

    def changes(self):
        """The state of each device that differs in any way from how it was at first."""
        return {entity_id: now["state"] for entity_id, now in self.record()["changed"].items()}

    def record(self):
        """The `timers`, and under `changed` the values of each device that differs from `first_values`."""
        return self.call("house/record")

    def first_values(self):
        return self.call("house/first")

    def run_delayed(self):
        """Ends the timers of delayed commands now, and waits for those commands."""
        self.call("house/run_delayed")

    def reset(self):
        """Gives every device its first state, and cancels the timers. The registries stay as they are."""
        self.call("house/reset")

    def render(self, template):
        return self.rest("template", {"template": template}).text

    def rest(self, path, body=None):
        """A GET, or with a body a POST, under /api."""
        return httpx.request(
            "GET" if body is None else "POST",
            f"{self.url}/api/{path}",
            json=body,
            headers={"Authorization": f"Bearer {self.token}"},
            timeout=PATIENCE_SECONDS,
            trust_env=False,
            verify=False,  # there is no TLS here, and loading certificates takes longer than the request
        ).raise_for_status()

    def call(self, command, /, **fields):
        """The result of one websocket command."""
        with self._borrow() as connection:
            return connection.call(command, **fields)

    @contextlib.contextmanager
    def connect(self):
        with connect(
            f"ws{self.url.removeprefix('http')}/api/websocket", proxy=None, max_size=None, compression=None
        ) as socket:
            yield Connection(socket, self.token)

    @contextlib.contextmanager
    def _borrow(self):
        """A connection that is used again unless it fails, as logging in takes longer than most commands."""
        try:
            connection, closer = self._idle.pop()
        except IndexError:
            closer = contextlib.ExitStack()
            connection = closer.enter_context(self.connect())
        with closer:
            yield connection
            self._idle.append((connection, closer.pop_all()))
