"""The pipeline stage. ovos-core constructs every installed one, so nothing happens until it is used."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from ovos_bus_client.message import Message
from ovos_bus_client.session import SessionManager
from ovos_config import Configuration
from ovos_plugin_manager.templates.pipeline import ConfidenceMatcherPipeline, IntentHandlerMatch
from ovos_utils.log import LOG
from ovos_utils.xdg_utils import xdg_data_home

import slu_stream
from slu_ovos.hypotheses import nbest
from slu_ovos.settings import STAGE, read_settings
from slu_ovos.skills import Skills, skill_of
from slu_ovos.trainer import Trainer
from slu_stream import BusError, InputError, Result

if TYPE_CHECKING:
    from slu_stream import Client

ANSWER = f"{STAGE}:answer"

_PROBE_SECONDS = 0.3  # the wait for a worker that did not reply last time
_REMEMBERED = 8  # utterances, since several sessions may be in the pipeline at once


class SluStreamPipeline(ConfidenceMatcherPipeline):  # type: ignore[misc]
    _newest: ClassVar["SluStreamPipeline | None"] = None

    def __init__(self, bus: Any = None, config: Mapping[str, Any] | None = None) -> None:
        super().__init__(bus, config)
        core = Configuration()
        settings = self._settings = read_settings(self.config)
        self._main_lang: str = core.get("lang", "en-US")
        self._lang = settings.lang or self._main_lang
        self._client: Client | None = None
        self._recent: deque[tuple[Message, dict[str, Any], Result | None]] = deque(maxlen=_REMEMBERED)
        self._trouble: str | None = None

        # On a reload core makes a new stage and drops the old, but the skills do not register again.
        self._skills: Skills = Skills()
        former, SluStreamPipeline._newest = SluStreamPipeline._newest, self
        if former and former.bus is self.bus:
            former.shutdown()
            self._skills = former._skills if self._speaks(former._lang) else self._skills

        listed = any(stage.startswith(STAGE) for stage in core.get("intents", {}).get("pipeline", []))
        self._trains = (listed or settings.model is not None) if settings.train is None else settings.train
        model = Path(settings.model or xdg_data_home() / STAGE / "ovos.model").expanduser().absolute()
        self._trainer = Trainer(model, self._lang, settings.train_options, self._skills.as_hassil)

        self._handlers: dict[str, Callable[[Message], None]] = {
            "padatious:register_intent": self._register_intent,
            "padatious:register_entity": self._register_entity,
            "detach_intent": lambda message: self._skills.detach_intent(message.data.get("intent_name", "")),
            "detach_skill": lambda message: self._skills.detach_skill(message.data.get("skill_id", "")),
            ANSWER: self._speak_answer,
        }
        for event, handler in self._handlers.items():
            self.bus.on(event, handler)
        if self._skills.held():
            self._retrain()

    def shutdown(self) -> None:
        while self._handlers:
            self.bus.remove(*self._handlers.popitem())
        self._trainer.close()
        if self._client:
            self._client.close()

    def match_high(self, utterances: list[str], lang: str, message: Message) -> IntentHandlerMatch | None:
        return self._match(utterances, lang, message, self._settings.conf_high)

    def match_medium(self, utterances: list[str], lang: str, message: Message) -> IntentHandlerMatch | None:
        return self._match(utterances, lang, message, self._settings.conf_med)

    def match_low(self, utterances: list[str], lang: str, message: Message) -> IntentHandlerMatch | None:
        return self._match(utterances, lang, message, self._settings.conf_low)

    def _match(
        self, utterances: Sequence[str], lang: str, message: Message, least: float
    ) -> IntentHandlerMatch | None:
        """Has no effects: core also calls it just to ask what would match."""
        hypotheses = nbest(utterances, message.context.get("transcriptions"))
        if not hypotheses or not self._speaks(lang):
            return None
        session = SessionManager.get(message)

        def permitted(name: str) -> bool:
            return name not in (session.blacklisted_intents or ()) and skill_of(name) not in (
                session.blacklisted_skills or ()
            )

        allowed = set(filter(permitted, self._skills.held()))
        request: dict[str, Any] = {"nbest": hypotheses}
        if (self._trainer.learned | self._skills.held()) - allowed:
            request["intents"] = [*sorted(allowed), "question"]
        result = self._understand(request, message)
        if result is None or result.intent is None or result.confidence < least:
            return None
        if result.intent in allowed and not self._skills.forbids(result.intent, result.text):
            slots = {slot.name: slot.raw or slot.value for slot in result.slots}
            return IntentHandlerMatch(result.intent, slots, skill_of(result.intent), result.text)
        # A question without an answer is left to the later stages, which have other sources.
        if result.answer and result.answer.status == "answered" and permitted(ANSWER):
            answer = {"speech": result.answer.speech, "values": result.answer.values}
            return IntentHandlerMatch(ANSWER, answer, utterance=result.text)
        return None

    def _understand(self, request: dict[str, Any], message: Message) -> Result | None:
        """Each tier offers the same message. A failure is remembered too, so it is waited for only once."""
        for earlier, asked, remembered in list(self._recent):
            if earlier is message and asked == request:
                return remembered
        result, trouble = None, None
        patience = min(_PROBE_SECONDS, self._settings.timeout) if self._trouble else self._settings.timeout
        try:
            result = self._connect().understand(request, timeout=patience)
        except (BusError, InputError) as error:
            trouble = str(error)
        if trouble and not self._trouble:
            LOG.warning(f"{STAGE} passes to the next stage: {trouble}")
        self._trouble = trouble
        self._recent.append((message, request, result))
        return result

    def _connect(self) -> "Client":
        if self._client is None:
            settings = self._settings
            self._client = slu_stream.Client(
                config=settings.config and Path(settings.config).expanduser(),
                broker=settings.broker,
                prefix=settings.prefix,
            )
        return self._client

    def _speak_answer(self, message: Message) -> None:
        speech = {"utterance": message.data["speech"], "expect_response": False, "lang": self._lang}
        self.bus.emit(message.forward("speak", speech | {"meta": {"skill": STAGE}}))
        self.bus.emit(message.forward("ovos.utterance.handled"))

    def _register_intent(self, message: Message) -> None:
        if samples := self._samples(message):
            self._skills.add_intent(
                message.data["name"], samples, message.data.get("blacklisted_words") or []
            )
            self._retrain()

    def _register_entity(self, message: Message) -> None:
        if samples := self._samples(message):
            self._skills.add_entity(message.data["name"], samples)
            self._retrain()

    def _samples(self, message: Message) -> list[str]:
        """None in another language. A file that the message names is not opened: anyone can send one."""
        if not self._speaks(message.data.get("lang") or self._main_lang):
            return []
        return [sample for sample in message.data.get("samples") or [] if isinstance(sample, str)]

    def _retrain(self) -> None:
        if self._trains:
            self._trainer.nudge()

    def _speaks(self, lang: str) -> bool:
        return _base(lang) == _base(self._lang)


def _base(lang: str) -> str:
    return lang.lower().replace("_", "-").partition("-")[0]
