"""Requests in, results out. Knows no bus."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slu_stream import starter
from slu_stream.errors import InputError
from slu_stream.files import blamed_on, content_id
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.decision import Decision
from slu_stream.intent.dialogue.clause import Sentence
from slu_stream.intent.dialogue.turn import Outcome, take_turn
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.model import Model, load_model
from slu_stream.intent.vocabulary import vocabulary_of
from slu_stream.lattice import from_text
from slu_stream.messages import Request
from slu_stream.results import Alternative, Answer, Command, Result, Vocabulary

if TYPE_CHECKING:
    from slu_stream.home.reader import HomeReader

QUESTION = "question"
QUESTION_INTENTS = (QUESTION, "qa_*")


class Interpreter:
    """A loaded, warm and checked intent model. For one thread at a time."""

    def __init__(
        self,
        model: Path | None = None,
        *,
        values: Path | None = None,
        device: str = "auto",
        threshold: float | None = None,
        question_intents: Iterable[str] = QUESTION_INTENTS,
    ) -> None:
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError(f"threshold: expected a number from 0 to 1, not {threshold}")
        if isinstance(question_intents, str):
            question_intents = [question_intents]
        path = model or starter.MODEL
        loaded, self._id = load_model(path)
        if values is not None:
            loaded = _with_values(loaded, values)
            self._id += "+" + content_id(repr(loaded.schema).encode())[:6]
        self._intents = loaded.schema.intents
        self.home: HomeReader | None = None
        """If set, it reads the commands, and the model keeps only what a home does not cover."""
        self._is_starter, self._vocabulary = model is None, vocabulary_of(loaded.schema)
        self._threshold = loaded.config.threshold if threshold is None else threshold
        question_intents = list(question_intents)
        self._asks_home_graph = any(fnmatchcase(QUESTION, glob) for glob in question_intents)
        self._questions = {
            name for glob in question_intents for name in self._intents if fnmatchcase(name, glob)
        }
        self.classifier = Classifier(loaded, str(device), self._questions)

        decisions = self.classifier.classify([from_text(text) for text in loaded.probes])
        for intent, decision in zip(loaded.probes.values(), decisions, strict=True):
            if decision.alternatives[0].intent != intent:
                raise InputError(f"{path}: the model fails its own probe for the intent {intent}")
        self.classifier.warm()

    @property
    def model_id(self) -> str:
        return f"{self._id}+{self.home.id[:6]}" if self.home else self._id

    @property
    def intents(self) -> list[str]:
        if not self.home:
            return self._intents
        return sorted({*self._intents, *self.home.intents, *[QUESTION] * self._asks_home_graph})

    @property
    def vocabulary(self) -> Vocabulary:
        return self.home.vocabulary if self.home else self._vocabulary

    def interpret(self, requests: Sequence[Request]) -> list[Result]:
        """The intent and slots of each request. Questions are recognised here, but not yet answered."""
        began = time.perf_counter()
        if home := self.home:
            results = [self._at_home(request, home) for request in requests]
        else:
            results = list(map(self._result, requests, self._classify(requests)))
        elapsed = round((time.perf_counter() - began) * 1000, 3)
        for result in results:
            result.timing_ms["model"] = elapsed
        return results

    def needs_answer(self, request: Request, result: Result) -> bool:
        """If so, `add_answer` completes the result."""
        if not request.final:
            return False
        if result.intent in self._questions:
            return True
        home = self.home
        return bool(
            home and self._may_refer(request) and (result.intent == QUESTION or home.may_be_question(result))
        )

    def _may_refer(self, request: Request) -> bool:
        return self._asks_home_graph and (request.intents is None or QUESTION in request.intents)

    def _classify(self, requests: Sequence[Request]) -> list[Decision]:
        situations = [Situation(each.intents, each.implied) for each in requests]
        return self.classifier.classify([each.lattice for each in requests], situations)

    def _at_home(self, request: Request, home: "HomeReader") -> Result:
        """The user's own sentences come first, and questions for the graph last."""
        decision = None if self._is_starter else self._classify([request])[0]
        if decision and decision.hypothesis.by_grammar:
            own = self._result(request, decision)
            if own.intent and own.intent not in self._questions:
                return own
        result = home.read(request)
        if self._questions and home.passes_on(result):
            decision = decision or self._classify([request])[0]
            if any(each.intent in self._questions for each in decision.alternatives):
                # A question is no part of several commands, so none are looked for.
                other = self._result(replace(request, supports=request.supports and frozenset()), decision)
                if other.intent in self._questions:
                    return other
        if home.refers(result):
            result.reason = "off topic"
            if self._may_refer(request):
                _make_question(result, request)
        result.model = self.model_id
        return result

    def _result(self, request: Request, decision: Decision) -> Result:
        if outcome := self._in_dialogue(request, decision):
            text = " ".join(decision.transcript.words)
            alternatives = [Alternative(outcome.commands[0].intent, outcome.confidence)]
        else:
            text, alternatives = decision.text, decision.alternatives
            whole = Command(decision.hypothesis.intent, decision.confidence, decision.slots)
            outcome = Outcome([whole], decision.reason_to_reject(self._threshold))
        (first, *_), reason = outcome
        return Result(
            id=request.id,
            status="rejected" if reason else "ok",
            reason=reason,
            intent=None if reason else first.intent,
            confidence=outcome.confidence,
            alternatives=alternatives,
            text=text,
            slots=first.slots,
            commands=None if reason or request.supports is None else outcome.commands,
            context=request.context,
            model=self.model_id,
            final=request.final,
        )

    def _in_dialogue(self, request: Request, decision: Decision) -> Outcome | None:
        previous = None
        if (last := request.previous) and last.intent:
            previous = last.intent, {slot.name: slot.value for slot in last.slots}
        situation = decision.evidence.situation
        sentence = Sentence(
            self.classifier, request.lattice, decision.transcript, situation, self._threshold, decision.tagger
        )
        return take_turn(sentence, decision, request.supports or (), previous)


def add_answer(result: Result, request: Request, answer: Answer, text: str) -> None:
    """`text` is what the answer rests on. The home reader's refusal stands unless there is an answer."""
    if result.status == "rejected":
        if answer.status != "answered":
            return
        result.confidence = answer.confidence
        _make_question(result, request)
    result.answer, result.text = answer, text or result.text


def _make_question(result: Result, request: Request) -> None:
    result.status, result.intent, result.reason = "ok", QUESTION, None
    result.alternatives = [Alternative(QUESTION, result.confidence)]
    result.commands = None if request.supports is None else [Command(QUESTION, result.confidence, [])]
    result.speech = result.memory = result.expects_reply = None


def _with_values(model: Model, path: Path) -> Model:
    from slu_stream.intent.data.value_lists import read_value_lists

    lists, required = read_value_lists(path, model.schema.language)
    with blamed_on(path):
        return replace(model, schema=model.schema.edited(lists, required))


def describe_model(path: Path) -> dict[str, Any]:
    """What a model file holds, for people."""
    model, model_id = load_model(path)
    return {
        "model": model_id,
        "language": model.schema.language,
        **asdict(model.architecture),
        "intents": model.schema.intents,
        "slots": model.schema.slots,
        "lists": sorted(model.schema.lists),
        "probes": len(model.probes),
        **model.training,
    }
