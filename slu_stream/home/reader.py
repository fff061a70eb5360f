"""From a request to a result for the home: weigh what the lattice may mean, and judge whether to act."""

import math
from collections.abc import Sequence
from functools import cache, partial

import msgspec

from slu_stream.files import content_id
from slu_stream.home.dialogue import OFF_TOPIC, Outcome, Turn
from slu_stream.home.effort import PER_PIECE, Effort
from slu_stream.home.home import Home
from slu_stream.home.linking.index import NameIndex
from slu_stream.home.linking.resolver import UNCONFIRMED, Resolver
from slu_stream.home.memory import Memory
from slu_stream.home.parsing.encoder import MAX_PIECES
from slu_stream.home.parsing.parser import Parse, english_parser
from slu_stream.home.planning.plan import INTENTS
from slu_stream.home.referral import REFERRED, deserves_a_try, is_beyond
from slu_stream.home.speech import Objection
from slu_stream.home.weighing import Reading, likeliest
from slu_stream.intent.rejection import LOW_CONFIDENCE, NOT_ALLOWED, SUREST, TWO_COMMANDS
from slu_stream.intent.vocabulary import within_limit
from slu_stream.lattice import Writing, best_paths, prune
from slu_stream.messages import Request
from slu_stream.results import Alternative, Answer, Command, Result, Slot, Vocabulary

THRESHOLD = 0.55
_TO_LET_IN = 0.85  # the least confidence with which a door is unlocked or opened unasked

_PATHS = 8
_ARCS = _PATHS * MAX_PIECES  # enough for so many paths of the longest that can be read
_SURE_HEARING = 0.95  # a best path's share
_LIKENESS, _LIKENESS_WHEN_UNSURE = 0.8, 0.75  # from which a word that sounds like a name is taken for it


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
            memory = self._memory(request)
        except msgspec.ValidationError:
            message = "`memory` must be empty, or as a result gave it"
            return Result.failure("bad_request", message, id=request.id, context=request.context)
        best, confidence = self._likeliest(request, memory)
        if is_beyond(best.text.split(), best.outcome, self._index):
            outcome = _refusal(REFERRED, "Sorry, I don't know that.")
        else:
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
                result.answer = Answer("answered", plan.values, plan.speech or "", None, confidence)
        elif outcome.objection:
            result.reason = outcome.objection.reason
        if request.memory is not None:
            said = outcome.plan or outcome.objection
            result.speech, result.memory = said.speech if said else None, msgspec.to_builtins(outcome.memory)
            result.expects_reply = bool(outcome.memory.asked)
        return result

    def weigh(self, request: Request) -> tuple[Reading, float]:
        """The reading that `read` rests on, and its share. For a request that `read` has taken."""
        return self._likeliest(request, self._memory(request))

    @staticmethod
    def refers(result: Result) -> bool:
        """Whether it knew a question that it must leave to the graphs."""
        return result.reason == REFERRED

    @staticmethod
    def passes_on(result: Result) -> bool:
        """Whether an intent model may yet know it for a question."""
        return result.reason in (OFF_TOPIC, REFERRED) and _is_short(result)

    @staticmethod
    def may_be_question(result: Result) -> bool:
        """Whether it refused something that the graphs may yet answer."""
        is_open = result.status == "rejected" and _is_short(result)
        return is_open and deserves_a_try(result.text or "", result.reason or "")

    def _memory(self, request: Request) -> Memory:
        if request.memory:
            return msgspec.convert(request.memory, Memory)
        slots = request.previous.slots if request.previous else ()
        return Memory(tuple(str(slot.value) for slot in slots if slot.name == "name"))

    def _likeliest(self, request: Request, memory: Memory) -> tuple[Reading, float]:
        paths = best_paths(prune(request.lattice, _ARCS), _PATHS)
        if not paths[0].words or not self._parser.encoder.fits(paths[0].words):
            reason = OFF_TOPIC if paths[0].words else "nothing was said"
            return Reading(_refusal(reason, "Sorry, I didn't catch that."), paths[0].text), 0.0
        area = (request.implied or {}).get("area")
        resolver = Resolver(
            self._index,
            self.home.find_area(area) if isinstance(area, str) else None,
            [self.home.entities[each] for each in memory.entities if each in self.home.entities],
            _LIKENESS_WHEN_UNSURE if math.exp(-paths[0].cost) < _SURE_HEARING else _LIKENESS,
        )
        turn = Turn(resolver, memory, cache(Writing(request.lattice).of))
        best, share = likeliest(paths, partial(self._parse, resolver.effort), turn)
        return best, min(round(share, 4), SUREST)

    def _parse(self, effort: Effort, words: Sequence[str]) -> list[Parse]:
        if not words or not self._parser.encoder.fits(words):
            return []
        effort.spent += PER_PIECE * self._parser.encoder.count_pieces(words)
        return [] if effort.is_exhausted else self._parser.parse(words, self._index.marks(words))

    def _judged(self, outcome: Outcome, confidence: float, request: Request, memory: Memory) -> Outcome:
        """The outcome, unless it is too doubtful, or more than the host can carry out."""
        if not (plan := outcome.plan):
            is_idle_question = outcome.memory.asked and confidence < self._threshold / 2
            return _refusal(LOW_CONFIDENCE) if is_idle_question else outcome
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
            return _refusal(reason)
        if plan.offer and confidence < _TO_LET_IN:
            if len(outcome.memory.clauses) > 1:
                return _refusal("unsafe", "Sorry, please ask for the door by itself.")
            waiting = Memory(memory.entities, outcome.memory.clauses, UNCONFIRMED, 0, outcome.memory.entities)
            return Outcome(waiting, objection=Objection(UNCONFIRMED, plan.offer, plan.entities))
        return outcome


def _is_short(result: Result) -> bool:
    """What has more words than the parser reads is too long for a graph too."""
    return (result.text or "").count(" ") < MAX_PIECES


def _refusal(reason: str, speech: str = "Sorry, I didn't understand that.") -> Outcome:
    return Outcome(Memory(), objection=Objection(reason, speech))
