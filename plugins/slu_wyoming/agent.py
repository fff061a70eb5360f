"""The reply to each Wyoming event. Knows no sockets."""

import asyncio
import logging
import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from home_assistant_intents import get_languages
from wyoming.error import Error
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import AsrModel, AsrProgram, Attribution, Info, IntentModel, IntentProgram
from wyoming.intent import Entity, Intent, NotRecognized
from wyoming.ping import Ping, Pong

from slu_stream import Host, Result
from slu_wyoming import starter
from slu_wyoming.apologies import apologise
from slu_wyoming.combinations import Slots, missing_slots
from slu_wyoming.frames import Frame, read_data
from slu_wyoming.lattices import Lattices
from slu_wyoming.phrasebook import Phrasebook, open_phrasebook

REPLY_SECONDS = 20.0  # Home Assistant itself would wait for ever

_TRAIN = "slu-stream train --home-assistant home.yaml --out home.model"
_BEYOND_THE_STARTER = "The starter model can't do that in Home Assistant. Please train a model for your home."
_MAX_NOTED_SATELLITES = 100

_log = logging.getLogger(__name__)

Reply = Intent | NotRecognized | Handled | NotHandled


class _Utterance(msgspec.Struct):
    text: str
    language: str | None = None
    context: dict[str, Any] | None = None


class Agent:
    def __init__(self, host: Host[Any], rooms: Mapping[str, str], lattices: Lattices | None = None) -> None:
        """With `lattices`, the plugin is the speech-to-text service too."""
        self._host, self._rooms, self._lattices = host, rooms, lattices
        self._version = version("slu-stream")
        self._advised_on: Sequence[str] = ()
        self._noted_satellites: set[str] = set()

    def advise_on_model(self) -> None:
        """Tell the operator, once for each model, if it was not made for Home Assistant."""
        intents = tuple(self._host.intents)
        if not intents or intents == self._advised_on:
            return
        self._advised_on = intents
        if starter.is_starter(intents):
            _log.warning(
                "the starter model gives Home Assistant lights by room, timers, media and questions, but "
                "knows none of your devices. Next: `%s`, then serve with `--model home.model`",
                _TRAIN,
            )
        elif not any(intent.startswith("Hass") for intent in intents):
            _log.warning(
                "the model has none of Home Assistant's intents, so each of its own needs an `intent_script` "
                "there. `%s` trains the built-in ones",
                _TRAIN,
            )

    async def reply(self, frame: Frame) -> Event | None:
        """None for events that are meant for other services. Raises InputError for a malformed one."""
        event = frame.event
        if event.type == "describe":
            return self._describe().event()
        if event.type == "ping":
            return Pong(Ping.from_event(event).text).event()
        if event.type not in ("transcript", "recognize"):
            return None
        utterance = read_data(event, _Utterance)
        try:
            reply = await self._respond(utterance, _renders_templates(frame.version))
        except Exception as error:  # whatever happens, Home Assistant must get its closing event
            _log.error("could not reply to Home Assistant: %s", type(error).__name__)
            return Error("slu-stream failed; see its log", code="internal").event()
        reply.context = utterance.context
        return reply.event()

    def _describe(self) -> Info:
        """At once: Home Assistant waits only a second. No language, while the model loads, means all."""
        language = self._host.language
        about: dict[str, Any] = {
            "name": "slu-stream",
            "attribution": Attribution("slu-stream", ""),
            "installed": True,
            "description": "Intents, slots and answers from speech that may be misheard",
            "version": self._version,
        }
        model = IntentModel(**about, languages=[language] if language else [])
        info = Info(intent=[IntentProgram(**about, models=[model])])
        if self._lattices:  # here no language means none
            spoken = [language] if language else get_languages()
            info.asr = [AsrProgram(**about, models=[AsrModel(**about, languages=spoken)])]
        return info

    async def _respond(self, utterance: _Utterance, templates: bool) -> Reply:
        room = self._room(utterance.context or {})
        lattice = self._lattices and self._lattices.take(utterance.text)
        request: dict[str, Any] = {"lattice": lattice} if lattice else {"text": utterance.text}
        request |= {"implied": {"area": room}} if room else {}
        try:
            result = await asyncio.wait_for(self._host.understand(request), REPLY_SECONDS)
        except TimeoutError:
            result = Result.failure("expired", "no result in time")
        if self._host.language is None:
            return NotHandled("slu-stream is still starting. Please try again in a moment.")
        phrasebook = open_phrasebook(self._host.language, utterance.language)
        if result.error:
            _log.warning("a request of Home Assistant's failed: %s", result.error.code)
            return NotHandled(phrasebook.failed)
        if result.answer:
            return (NotHandled if result.answer.status == "unavailable" else Handled)(result.answer.speech)
        if result.intent is None:
            return NotRecognized(apologise(result.reason or "", phrasebook))
        return self._command(result, utterance.text, room, phrasebook, templates)

    def _command(
        self, result: Result, text: str, room: str | None, phrasebook: Phrasebook, templates: bool
    ) -> Reply:
        intent = result.intent or ""
        slots: Slots = {slot.name: slot.value for slot in result.slots}
        if any(slots[slot.name] != slot.value for slot in result.slots):  # Home Assistant keeps only the last
            return NotRecognized(apologise("more than one command", phrasebook))
        if starter.is_starter(self._host.intents):
            if not (command := starter.translate(intent, slots, result.text, room)):
                return NotHandled(_BEYOND_THE_STARTER)
            intent, slots = command
        missing = missing_slots(intent, slots, whole_house=False)
        if missing and phrasebook.means_whole_house(intent, text):
            missing = missing_slots(intent, slots, whole_house=True)
        if missing:
            return NotRecognized(apologise(f"missing slot: {', '.join(missing)}", phrasebook))
        entities = [Entity(name, value) for name, value in slots.items()]
        return Intent(intent, entities, phrasebook.reply(intent, slots, result, templates=templates))

    def _room(self, context: Mapping[str, Any]) -> str | None:
        ids = [each for key in ("satellite_id", "device_id") if isinstance(each := context.get(key), str)]
        room = next((self._rooms[each] for each in ids if each in self._rooms), None)
        noted = self._noted_satellites
        if ids and not room and ids[0] not in noted and len(noted) < _MAX_NOTED_SATELLITES:
            noted.add(ids[0])
            _log.info("%.100r has no room; give it one under [plugin.wyoming.rooms]", ids[0])
        return room


def _renders_templates(library_version: str | None) -> bool:
    """A Home Assistant whose Wyoming library is older than 1.9 would read a template aloud."""
    return not re.match(r"1\.[0-8]\.", library_version or "")
