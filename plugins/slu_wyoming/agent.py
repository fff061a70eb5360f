"""The reply to each Wyoming event. Knows no sockets."""

import asyncio
import logging
import re
from collections.abc import Mapping
from typing import Any

import msgspec
from wyoming.error import Error
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.intent import Intent, IntentsStart, IntentsStop, NotRecognized
from wyoming.ping import Ping, Pong

from slu_stream import Command, Host, Result
from slu_wyoming.advice import Advice
from slu_wyoming.apologies import apologise
from slu_wyoming.commands import timers
from slu_wyoming.commands.dispatch import AWAY, Dispatch, as_intents, worded
from slu_wyoming.commands.grounding import grounded
from slu_wyoming.commands.guards import IncompleteError, guarded
from slu_wyoming.commands.orders import Order, RefusalError, Speaker
from slu_wyoming.conversations import Conversations, Turn
from slu_wyoming.describe import describe
from slu_wyoming.fallback import Fallback, is_for_fallback
from slu_wyoming.frames import Frame, read_data
from slu_wyoming.lattices import Lattices
from slu_wyoming.link.house import base_language
from slu_wyoming.link.keeper import Link
from slu_wyoming.phrasebook import Phrasebook, open_phrasebook

REPLY_SECONDS = 20.0  # Home Assistant itself would wait for ever

# The home's reader has no words for these, even in a sentence with other commands.
_WORDED_THERE = timers.INTENTS | {"HassGetCurrentTime", "HassGetCurrentDate"}
_STARTING = "slu-stream is still starting. Please try again in a moment."
_LEARNING = "slu-stream is still learning your home. Please try again in a few minutes."
_HINDERED = "slu-stream could not get to know your home. Its log says why."
_MAX_ID_CHARACTERS = 256

_log = logging.getLogger(__name__)

Reply = list[Intent] | NotRecognized | Handled | NotHandled


class _Utterance(msgspec.Struct):
    text: str
    language: str | None = None
    context: dict[str, Any] | None = None

    def id(self, key: str) -> str | None:
        value = (self.context or {}).get(key)
        return value[:_MAX_ID_CHARACTERS] if value and isinstance(value, str) else None


class Agent:
    def __init__(
        self,
        host: Host[Any],
        rooms: Mapping[str, str],
        lattices: Lattices | None = None,
        link: Link | None = None,
        fallback: Fallback | None = None,
    ) -> None:
        """With `lattices`, the plugin is the speech-to-text service too."""
        self._host, self._rooms, self._lattices = host, rooms, lattices
        self._link, self._fallback = link, fallback
        self._advice, self._conversations = Advice(), Conversations()

    def advise_on_model(self) -> None:
        """Tell the operator, once for each model, if it was not made for Home Assistant."""
        if not (self._link and self._link.chooses_model):
            self._advice.on_model(self._host.intents)

    async def reply(self, frame: Frame) -> list[Event]:
        """Nothing for events that are meant for other services. Raises InputError for a malformed one."""
        event = frame.event
        if event.type == "describe":  # at once: Home Assistant waits only a second
            return [describe(self._language(), transcribes=self._lattices is not None).event()]
        if event.type == "ping":
            return [Pong(Ping.from_event(event).text).event()]
        if event.type not in ("transcript", "recognize"):
            return []
        utterance = read_data(event, _Utterance)
        try:
            reply = await self._respond(utterance, _renders_templates(frame.version))
        except Exception as error:  # whatever happens, Home Assistant must get its closing event
            _log.error("could not reply to Home Assistant: %s", type(error).__name__)
            return [Error("slu-stream failed; see its log", code="internal").event()]
        return _events(reply, utterance.context)

    def _language(self) -> str | None:
        if self._link and self._link.chooses_model:
            return base_language(house.language) if (house := self._link.house) else None
        return self._host.language

    async def _respond(self, utterance: _Utterance, templates: bool) -> Reply:
        link = self._link
        if self._fallback and self._fallback.is_echo(utterance.id("conversation_id")):
            return NotRecognized("")
        if link and not link.is_served:
            is_learning = link.house and not link.house.is_english
            return NotHandled(_HINDERED if link.is_hindered else _LEARNING if is_learning else _STARTING)
        speaker = self._speaker(utterance)
        key = utterance.id("conversation_id") or speaker.satellite_id or speaker.device_id
        last = self._conversations.recall(key)
        result = await self._understand(utterance.text, speaker, last)
        if self._host.language is None:
            return NotHandled(_STARTING)
        phrasebook = open_phrasebook(self._host.language, utterance.language)
        if result.error:
            _log.warning("a request of Home Assistant's failed: %s", result.error.code)
            return NotHandled(phrasebook.failed)
        if handled := await self._hand_over(utterance.text, result, speaker, key, last):
            return handled
        self._conversations.keep(key, Turn(result.memory, bool(result.expects_reply), last.fallback_id))
        if reply := self._in_words(result, phrasebook):
            return reply
        try:
            return await self._carry_out(utterance.text, result, speaker, phrasebook, templates)
        except IncompleteError as refusal:
            return NotRecognized(str(refusal))
        except RefusalError as refusal:
            return NotHandled(worded(refusal, phrasebook))

    def _speaker(self, utterance: _Utterance) -> Speaker:
        satellite, device = utterance.id("satellite_id"), utterance.id("device_id")
        ids = [each for each in (satellite, device) if each]
        room = next((self._rooms[each] for each in ids if each in self._rooms), None)
        if not room and self._link and (house := self._link.house):
            room = next((area.name for each in ids if (area := house.area(house.rooms.get(each)))), None)
        if ids and not room:
            self._advice.on_missing_room(ids[0], is_linked=self._link is not None)
        return Speaker(device, satellite, utterance.language, room)

    async def _understand(self, text: str, speaker: Speaker, last: Turn) -> Result:
        lattice = self._lattices and self._lattices.take(text)
        request: dict[str, Any] = {"lattice": lattice} if lattice else {"text": text}
        if speaker.room:
            request["implied"] = {"area": speaker.room}
        if self._link and self._link.reads_commands:
            request |= {"supports": ["commands", "delay"], "memory": last.memory or {}}
        try:
            return await asyncio.wait_for(self._host.understand(request), REPLY_SECONDS)
        except TimeoutError:
            return Result.failure("expired", "no result in time")

    async def _hand_over(
        self, text: str, result: Result, speaker: Speaker, key: str | None, last: Turn
    ) -> Handled | None:
        """The fallback agent's reply, if the sentence is one for it and it has any."""
        connection = self._link and self._link.connection
        if not (self._fallback and connection and is_for_fallback(result, was_asked=last.fallback_asked)):
            return None
        if not (reply := await self._fallback.ask(text.strip(), last.fallback_id, speaker, connection)):
            return None
        self._conversations.keep(key, Turn(None, False, reply.conversation_id, reply.expects_reply))
        return Handled(reply.speech, continue_conversation=reply.expects_reply)

    def _in_words(self, result: Result, phrasebook: Phrasebook) -> Reply | None:
        """The reply to a result that has nothing to be done."""
        if result.expects_reply and result.speech:
            return Handled(result.speech, continue_conversation=True)
        if result.status != "ok":
            return NotRecognized(result.speech or apologise(result.reason or "", phrasebook))
        if result.answer is None:
            return None
        if _is_from_home(result) and self._link and not self._link.connection:
            return NotHandled(AWAY)
        return (NotHandled if result.answer.status == "unavailable" else Handled)(result.answer.speech)

    async def _carry_out(
        self, text: str, result: Result, speaker: Speaker, phrasebook: Phrasebook, templates: bool
    ) -> Reply:
        """Raises RefusalError."""
        link, intents, orders = self._link, self._host.intents, []
        house = link.house if link else None
        commands = result.commands or [Command(result.intent or "", result.confidence, result.slots)]
        for command in commands:
            if _is_from_home(result):
                order = _as_given(command, result, phrasebook, templates)
            else:
                order = guarded(
                    command,
                    result,
                    text=text,
                    room=speaker.room,
                    intents=intents,
                    phrasebook=phrasebook,
                    templates=templates,
                )
                if link and house and link.chooses_model:
                    order = grounded(order, intents.get(order.intent, {}), house, speaker)
            orders.append(order)
        if not (link and house and link.chooses_model):
            return as_intents(orders)
        return await Dispatch(house, link.connection, speaker, phrasebook).events(orders, result.speech)


def _is_from_home(result: Result) -> bool:
    """Whether the home's reader gave it, with its targets resolved and checked, and not a trained model."""
    return result.memory is not None


def _as_given(command: Command, result: Result, phrasebook: Phrasebook, templates: bool) -> Order:
    order = Order(command.intent, {slot.name: slot.value for slot in command.slots}, command.delay)
    if result.speech and command.intent not in _WORDED_THERE:
        return order
    return order._replace(reply=phrasebook.reply(order.intent, order.slots, result, templates=templates))


def _events(reply: Reply, context: dict[str, Any] | None) -> list[Event]:
    messages = reply if isinstance(reply, list) else [reply]
    for message in messages:
        message.context = context
    events = [message.event() for message in messages]
    if len(events) == 1:
        return events
    return [IntentsStart(context).event(), *events, IntentsStop(context).event()]


def _renders_templates(library_version: str | None) -> bool:
    """A Home Assistant whose Wyoming library is older than 1.9 would read a template aloud."""
    return not re.match(r"1\.[0-8]\.", library_version or "")
