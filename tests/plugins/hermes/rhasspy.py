"""Rhasspy's own dialogue manager and message classes, with a microphone, a speaker and a Train button."""

import asyncio
import json
import warnings
from contextlib import asynccontextmanager
from uuid import uuid4

import paho.mqtt.client as paho

from rigs.rig import until
from tests.daemon.parts import running
from tests.programs import need_module

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    DialogueManager = need_module("rhasspydialogue_hermes").DialogueHermesMqtt
nlu, asr, dialogue, tts = (need_module(f"rhasspyhermes.{name}") for name in ("nlu", "asr", "dialogue", "tts"))
rhasspynlu = need_module("rhasspynlu")

KINDS = (
    *(nlu.NluIntentParsed, nlu.NluIntent, nlu.NluIntentNotRecognized, nlu.NluError, nlu.NluTrainSuccess),
    *(asr.AsrStartListening, dialogue.DialogueSessionEnded, dialogue.DialogueEndSession, tts.TtsSay),
)


class Rhasspy:
    def __init__(self, client):
        self.client, self.heard = client, []

    def send(self, message, **topic):
        self.client.publish(message.topic(**topic), message.payload())

    def about(self, **fields):
        """What was heard with these fields, in order."""
        return [m for m in self.heard if all(getattr(m, name, 0) == value for name, value in fields.items())]

    async def hear(self, kinds, **fields):
        return (await until(lambda: [m for m in self.about(**fields) if isinstance(m, kinds)]))[-1]

    async def recognise(self, text, **fields):
        """As Rhasspy's HTTP API does."""
        session = str(uuid4())
        self.send(nlu.NluQuery(text, session_id=session, **fields))
        return await self.hear((nlu.NluIntent, nlu.NluIntentNotRecognized), session_id=session)

    async def speak(self, text, tokens=None, **action):
        """Begin a dialogue at a site of its own, say something, and return the session's id."""
        site, init = str(uuid4()), dialogue.DialogueAction(can_be_enqueued=False, **action)
        self.send(dialogue.DialogueStartSession(init, site_id=site, custom_data="the skill's"))
        session = (await self.hear(asr.AsrStartListening, site_id=site)).session_id
        self.send(asr.AsrTextCaptured(text, 0.9, 1.0, site_id=site, session_id=session, asr_tokens=tokens))
        return session

    async def train(self, sentences, slots=None, site="default", graph="/absent/intent_graph.pickle.gz"):
        request = nlu.NluTrain(str(graph), id=str(uuid4()), sentences=sentences, slots=slots)
        self.send(request, site_id=site)
        return (await until(lambda: self.about(id=request.id) or self.about(session_id=request.id), 240))[0]

    def on_message(self, _client, _data, packet):
        for kind in KINDS:
            if kind.is_topic(packet.topic):
                self.heard.append(message := kind.from_dict(json.loads(packet.payload)))
                message.heard_on = packet.topic
                if kind is tts.TtsSay:
                    self.send(tts.TtsSayFinished(message.site_id, message.id, message.session_id))


@asynccontextmanager
async def start_rhasspy(port):
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        clients = [paho.Client(paho.CallbackAPIVersion.VERSION1) for _ in range(2)]
    manager, rhasspy, subscribed = DialogueManager(clients[0]), Rhasspy(clients[1]), []
    rhasspy.client.on_connect = lambda client, *_: client.subscribe([("hermes/#", 0), ("rhasspy/#", 0)])
    rhasspy.client.on_message = rhasspy.on_message
    for client in clients:
        client.on_subscribe, client.on_disconnect = lambda *_: subscribed.append(1), None
        client.connect("127.0.0.1", port)
        client.loop_start()
    try:
        async with running(manager.handle_messages_async()):
            await until(lambda: len(subscribed) > len(manager.subscribed_types))
            await asyncio.sleep(0)
            yield rhasspy
    finally:
        for client in clients:
            client.disconnect()
            client.loop_stop()
