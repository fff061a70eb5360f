"""Home Assistant's side of the exchange, with the real Wyoming client."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace

from jinja2 import StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.intent import Intent

from rigs.rig import free_port
from slu_stream import Command, Result, Slot, Vocabulary
from slu_wyoming import plugin
from tests.daemon.parts import running

JINJA = ImmutableSandboxedEnvironment(undefined=StrictUndefined)


async def exchange(port, event):
    """One connection for each event, and one event back."""
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(event)
        return await client.read_event()


async def say(port, text, language="en", **ids):
    return await exchange(port, Transcript(text, {"conversation_id": "c1", **ids}, language).event())


def command(event):
    assert event.type == "intent", event
    intent = Intent.from_event(event)
    return intent.name, {entity.name: entity.value for entity in intent.entities}


def spoken(event, matched=(), unmatched=(), **speech_slots):
    """What is said after the handler has found these states."""
    variables = {
        "slots": command(event)[1] | speech_slots,
        "state": next(iter([*matched, *unmatched]), None),
        "query": {"matched": matched, "unmatched": unmatched},
    }
    return " ".join(JINJA.from_string(event.data.get("text", "")).render(variables).split())


def thing(name, domain, state="on", **attributes):
    return SimpleNamespace(
        name=name, domain=domain, state=state, state_with_unit=state, attributes=attributes
    )


def understood(intent, text="", /, **slots):
    heard = [Slot(name, value, str(value).lower(), 1.0) for name, value in slots.items()]
    return Result(id="", status="ok", intent=intent, confidence=1.0, text=text, slots=heard)


def resolved(speech, *commands):
    """As the home's reader gives it. A command is an intent, its slots, and perhaps a delay."""
    made = [
        Command(intent, 1.0, understood(intent, **slots).slots, *delay) for intent, slots, *delay in commands
    ]
    first = made[0]
    return Result(
        id="", status="ok", intent=first.intent, slots=first.slots, commands=made, speech=speech, memory={}
    )


@dataclass
class ScriptedHost:
    """A worker whose model says what the test wants, as some user's model might."""

    settings: plugin.Settings
    result: Result | Exception | None = None  # None for never
    intents: tuple = ("HassTurnOn",)
    language: str | None = "en"
    vocabulary: Vocabulary | None = field(default_factory=Vocabulary)
    requests: list = field(default_factory=list)
    problems: dict = field(default_factory=dict)
    speech_seconds: list = field(default_factory=list)

    def report_problem(self, subject, problem):
        self.problems[subject] = problem

    def report_speech(self, seconds):
        self.speech_seconds.append(seconds)

    async def understand(self, request):
        self.requests.append(request)
        if isinstance(self.result, Exception):
            raise self.result
        return self.result or await asyncio.Future()

    async def hears(self, result, **more):
        self.result = result
        return await say(self.settings.port, getattr(result, "text", "words"), **more)


@dataclass
class LinkedHost(ScriptedHost):
    """It also notes what a plugin with a link to Home Assistant asks of it."""

    intents: dict = field(default_factory=dict)
    model_source: str = "starter"
    state_folder: Path | None = None
    home: dict | None = None
    homes_served: int = 0
    states: dict = field(default_factory=dict)
    note: str | None = None
    ready: bool = True
    lessons: list = field(default_factory=list)
    training: asyncio.Event | Exception | None = None  # to wait for, or to raise

    @property
    def entities(self):
        return {entity["id"]: entity for entity in self.home["entities"]} if self.home else {}

    def report(self, note, *, ready=True):
        self.note, self.ready = note, ready

    async def serve_home(self, home):
        self.home, self.homes_served = home, self.homes_served + 1

    def set_state(self, entity_id, state, attributes):
        self.states[entity_id] = state, attributes

    async def retrain(self, files, options=(), *, progress):
        self.lessons.append((files, options))
        progress(40)
        if isinstance(self.training, Exception):
            raise self.training
        if self.training:
            await self.training.wait()
        self.model_source = "retrained"
        self.language = options[options.index("--language") + 1] if "--language" in options else "en"

    async def revert(self):
        self.model_source, self.language = "starter", "en"


@asynccontextmanager
async def linked(peer, own=(), **settings):
    """The plugin with a link to `peer`. `own` sets members of the host."""
    link = {"home_assistant": peer.url, "token": peer.token}
    host = LinkedHost(plugin.Settings(**{"port": free_port(), **link, **settings}), **dict(own))
    async with running(plugin.run(host)):
        await listening(host.settings.port)
        yield host


@asynccontextmanager
async def scripted(**settings):
    host = ScriptedHost(plugin.Settings(port=free_port(), **settings))
    async with running(plugin.run(host)):
        await listening(host.settings.port)
        yield host


async def listening(port):
    async with asyncio.timeout(30):
        while True:
            try:
                async with AsyncTcpClient("127.0.0.1", port):
                    return
            except OSError:
                await asyncio.sleep(0.01)
