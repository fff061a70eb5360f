"""From a request's lattice to a result for the home. Paths and parses that come to the same deed add up."""

import math
from dataclasses import dataclass
from functools import partial

import msgspec

from slu_stream.files import content_id
from slu_stream.home.dialogue import OFF_TOPIC, Outcome, Turn
from slu_stream.home.home import Home
from slu_stream.home.linking.index import NameIndex
from slu_stream.home.linking.resolver import UNABLE, UNCONFIRMED, UNKNOWN_DEVICE, Resolver
from slu_stream.home.memory import Memory
from slu_stream.home.parsing.parser import english_parser
from slu_stream.home.planning.plan import INTENTS
from slu_stream.home.speech import Objection
from slu_stream.intent.rejection import LOW_CONFIDENCE, NOT_ALLOWED, TWO_COMMANDS
from slu_stream.intent.vocabulary import within_limit
from slu_stream.lattice import as_written, best_paths
from slu_stream.messages import Request
from slu_stream.results import Alternative, Answer, Command, Result, Slot, Vocabulary

THRESHOLD = 0.55
_TO_LET_IN = 0.85  # the least confidence with which a door is unlocked or opened unasked
_PATHS, _LEAST_SHARE, _SETTLED = 8, 0.005, 0.9
_SUREST = 0.9999  # so that a threshold of 1 accepts nothing
# How likely a parse is to be what was said, for what it comes to, against one that can be carried out.
_PLAUSIBILITY = {OFF_TOPIC: 0.4, UNKNOWN_DEVICE: 0.2, UNABLE: 0.2, UNCONFIRMED: 0.4, "negated": 2.0}
_UNREAD = 0.4  # the same, for the parses too unlikely to be tried
_UNSURE_HEARING, _LIKENESS_WHEN_UNSURE = 0.95, 0.78  # a best path's share, and the trusted likeness below it


@dataclass
class _Reading:
    outcome: Outcome
    text: str
    weight: float = 0.0


class HomeReader:
    """For one thread at a time."""

    intents = INTENTS

    def __init__(self, home: Home, threshold: float | None = None) -> None:
        self.home, self._index, self._parser = home, NameIndex(home), english_parser()
        self._threshold = THRESHOLD if threshold is None else threshold
        things = (*home.areas.values(), *home.floors.values(), *home.entities.values())
        self.vocabulary = Vocabulary("en", within_limit(name for each in things for name in each.names))
        self.id = content_id(
            repr([(each.id, each.names, getattr(each, "area", None)) for each in things]).encode()
        )

    def read(self, request: Request) -> Result:
        try:
            memory = msgspec.convert(request.memory, Memory) if request.memory else self._previous(request)
        except msgspec.ValidationError:
            message = "`memory` must be empty, or as a result gave it"
            return Result.failure("bad_request", message, id=request.id, context=request.context)
        best, confidence = self._likeliest(request, memory)
        outcome = self._judged(best.outcome, confidence, request, memory)
        result = Result(id=request.id, status="rejected", confidence=confidence, text=best.text)
        result.context, result.final = request.context, request.final
        if plan := outcome.plan:
            commands = [
                Command(intent, confidence, [Slot(*slot, "", confidence) for slot in slots.items()], delay)
                for intent, slots, delay in plan.steps
            ]
            result.status, result.intent, result.slots = "ok", commands[0].intent, commands[0].slots
            result.alternatives = [Alternative(commands[0].intent, confidence)]
            result.commands = None if request.supports is None else commands
            if plan.values is not None:
                result.answer = Answer("answered", plan.values, plan.speech or "", None)
        elif outcome.objection:
            result.reason = outcome.objection.reason
        if request.memory is not None:
            said = outcome.plan or outcome.objection
            result.speech, result.memory = said.speech if said else None, msgspec.to_builtins(outcome.memory)
            result.expects_reply = bool(outcome.memory.asked)
        return result

    def _previous(self, request: Request) -> Memory:
        slots = request.previous.slots if request.previous else ()
        return Memory(tuple(str(slot.value) for slot in slots if slot.name == "name"))

    def _likeliest(self, request: Request, memory: Memory) -> tuple[_Reading, float]:
        paths = [(words, math.exp(-cost)) for words, cost in best_paths(request.lattice, _PATHS)]
        if not paths[0][0] or not self._parser.encoder.fits(paths[0][0]):
            reason = OFF_TOPIC if paths[0][0] else "nothing was said"
            outcome = Outcome(memory, objection=Objection(reason, "Sorry, I didn't catch that."))
            return _Reading(outcome, " ".join(paths[0][0])), 0.0
        area = (request.implied or {}).get("area")
        resolver = Resolver(
            self._index,
            self.home.find_area(area) if isinstance(area, str) else None,
            [self.home.entities[each] for each in memory.entities if each in self.home.entities],
            _LIKENESS_WHEN_UNSURE if paths[0][1] < _UNSURE_HEARING else 1.0,
        )
        turn = Turn(resolver, memory, partial(as_written, request.lattice))
        readings: dict[str, _Reading] = {}
        unread, total = sum(share for _, share in paths), 0.0
        for words, share in paths:
            if words and share >= _LEAST_SHARE * paths[0][1] and self._parser.encoder.fits(words):
                total += self._add_path(words, share, turn, readings)
            unread -= share
            best = max(readings.values(), key=lambda reading: reading.weight)
            if best.weight > _SETTLED * (total + unread):
                total += unread * best.weight / total * _SETTLED
                break
        return best, min(round(best.weight / total, 4), _SUREST)

    def _add_path(
        self, words: tuple[str, ...], share: float, turn: Turn, readings: dict[str, _Reading]
    ) -> float:
        """Adds the path's weight to what its parses come to, and returns it."""
        parses = self._parser.parse(words, self._index.marks(words))
        total = share * (1 - sum(parse.probability for parse in parses)) * _UNREAD
        for parse in parses:
            outcome = turn.take(parse.clauses)
            plan, objection = outcome.plan, outcome.objection
            key = repr(
                (plan.steps, plan.values) if plan else objection and (objection.reason, objection.speech)
            )
            reading = readings.setdefault(key.lower(), _Reading(outcome, " ".join(words)))
            weight = (
                share * parse.probability * (_PLAUSIBILITY.get(objection.reason, 1.0) if objection else 1.0)
            )
            reading.weight += weight
            total += weight
        return total

    def _judged(self, outcome: Outcome, confidence: float, request: Request, memory: Memory) -> Outcome:
        """The outcome, unless it is too doubtful, or more than the host can carry out."""
        if not (plan := outcome.plan):
            return outcome
        supports = request.supports or ()
        refusals = {
            "unsafe": confidence < self._threshold and plan.offer is not None,
            LOW_CONFIDENCE: confidence < self._threshold,
            NOT_ALLOWED: request.intents is not None
            and any(step.intent not in request.intents for step in plan.steps),
            TWO_COMMANDS: len(plan.steps) > 1 and "commands" not in supports,
            "delay": any(step.delay for step in plan.steps) and "delay" not in supports,
        }
        if reason := next((reason for reason, holds in refusals.items() if holds), None):
            return Outcome(Memory(), objection=Objection(reason, "Sorry, I didn't understand that."))
        if plan.offer and confidence < _TO_LET_IN:
            if len(outcome.memory.clauses) > 1:
                return Outcome(
                    Memory(), objection=Objection("unsafe", "Sorry, please ask for the door by itself.")
                )
            waiting = Memory(memory.entities, outcome.memory.clauses, UNCONFIRMED, 0, outcome.memory.entities)
            return Outcome(waiting, objection=Objection(UNCONFIRMED, plan.offer, plan.entities))
        return outcome
