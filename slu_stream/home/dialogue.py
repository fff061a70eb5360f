"""One turn of a conversation: its clauses, read in the light of what went before, become one plan or objection."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import msgspec

from slu_stream.home import errands, questions
from slu_stream.home.clause import Clause, Words
from slu_stream.home.home import MAX_ENTITIES
from slu_stream.home.index import ROUTINES
from slu_stream.home.labels import OPERATIONS, QUESTIONS, Action, Aspect, Tag
from slu_stream.home.operations import UNCONFIRMED, operate
from slu_stream.home.plan import Plan, Step
from slu_stream.home.resolver import Resolver
from slu_stream.home.speech import Objection
from slu_stream.home.terms import SAME, terms_of

MAX_CLAUSES = 8
OFF_TOPIC = "off topic"

_Ids = Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_ENTITIES)]
_REFUSALS = {
    Action.NEGATED: ("negated", "All right, I haven't changed anything."),
    Action.SCHEDULED: (
        "time",
        "Sorry, I can only do that now or after a delay, so I haven't changed anything.",
    ),
    Action.REMARK: ("reported speech", "I haven't changed anything."),
    Action.OTHER: (OFF_TOPIC, "Sorry, I can't help with that."),
}
_ORDINALS = {"first": 0, "former": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "latter": -1}
_REFERRING = (Tag.THING, Tag.AND, Tag.PRONOUN, Tag.HERE, Tag.HOUSE, Tag.ALL, Tag.EXCEPT)
_AMOUNTS = (Tag.VALUE, Tag.STEP, Tag.DURATION)


class Memory(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a turn leaves for the next. The host keeps it, so the worker holds no conversation."""

    entities: _Ids = ()  # that were last spoken of
    clauses: Annotated[tuple[Clause, ...], msgspec.Meta(max_length=MAX_CLAUSES)] = ()
    asked: str = ""  # the reason for a question back, which holds up all the clauses
    about: int = 0  # the clause in question
    options: _Ids = ()


@dataclass(frozen=True)
class Outcome:
    memory: Memory
    plan: Plan | None = None
    objection: Objection | None = None


@dataclass(frozen=True)
class Turn:
    resolver: Resolver
    memory: Memory
    written: Callable[[Words], str]  # free text as it was written

    def take(self, clauses: Sequence[Clause]) -> Outcome:
        """All the clauses are carried out, or none."""
        try:
            clauses = self._in_context(clauses)
        except Objection as objection:
            return Outcome(Memory(self.memory.entities), objection=objection)
        resolver, plans = self.resolver, []
        for place, clause in enumerate(clauses):
            try:
                plans.append(self._plan(clause, resolver))
            except Objection as objection:
                options = tuple(entity.id for entity in objection.options)
                waiting = Memory(self.memory.entities, tuple(clauses), objection.reason, place, options)
                return Outcome(
                    waiting if objection.awaits else Memory(self.memory.entities), objection=objection
                )
            resolver = replace(resolver, referents=plans[-1].entities or resolver.referents)
        plan = _joined(plans)
        return Outcome(Memory(tuple(entity.id for entity in plan.entities), tuple(clauses)), plan)

    def _in_context(self, clauses: Sequence[Clause]) -> Sequence[Clause]:
        if len(clauses) > MAX_CLAUSES:
            raise Objection("more than one command", "Sorry, that's too much at once.")
        if self.memory.asked and self.memory.about < len(self.memory.clauses) and len(clauses) == 1:
            if reply := self._reply(clauses[0]):
                waiting, about = self.memory.clauses, self.memory.about
                return [*waiting[:about], reply, *waiting[about + 1 :]]
        if routine := self._routine(clauses):
            return [routine]
        for action in _REFUSALS:  # in the order of their weight
            if any(clause.action == action for clause in clauses):
                raise Objection(*_REFUSALS[action])
        is_command = [clause.action in OPERATIONS for clause in clauses]
        asides = (Action.YES, Action.NO, Action.WISH_UP, Action.WISH_DOWN) if any(is_command) else ()
        read: list[Clause] = []
        for clause in (clause for clause in clauses if clause.action not in asides):
            earlier = read or (() if self.memory.asked else self.memory.clauses)
            read.append(
                self._follow_up(clause, earlier[-1])
                if clause.action == Action.MENTION and earlier
                else clause
            )
        delays = [pair for clause in read for pair in clause.tagged if pair[1] == Tag.DELAY]
        if delays and sum(clause.has(Tag.DELAY) for clause in read) < len(read):
            raise Objection(
                "delay", "Sorry, I'm not sure which part should wait. Please ask for each by itself."
            )
        return read

    def _reply(self, said: Clause) -> Clause | None:
        """The waiting clause, completed by the reply. None if the speaker has moved on."""
        memory, entities = self.memory, self.resolver.index.home.entities
        waiting = memory.clauses[memory.about]
        options = [entities[each] for each in memory.options if each in entities]
        if said.action in (Action.NO, Action.NEVERMIND, Action.NEGATED):
            raise Objection(*_REFUSALS[Action.NEGATED])
        if said.action == Action.YES:
            return waiting.but(chosen=memory.options) if memory.asked == UNCONFIRMED else waiting
        is_tagged = said.action == Action.MENTION and said.has(*_REFERRING)
        words = said.words(Tag.THING) if is_tagged else tuple(word for word, _ in said.tagged)
        if options:
            chosen = [
                entity
                for part in (said.things if said.has(Tag.AND) else [words])
                for entity in self.resolver.among(part, options)
            ]
            ranks = [_ORDINALS[word] for word in words if _ORDINALS.get(word, len(options)) < len(options)]
            chosen = chosen or [options[rank] for rank in ranks[:1]]
            if said.action == Action.MENTION and not words:
                room = getattr(self.resolver.room, "id", "")
                chosen = [
                    each
                    for each in options
                    if said.has(Tag.ALL, Tag.HOUSE) or (said.has(Tag.HERE) and each.area == room)
                ]
            is_group = said.has(Tag.ALL, Tag.HOUSE, Tag.AND) or len(
                {entity.area for entity in chosen}
            ) == 1 < len({entity.area for entity in options})
            if len(chosen) == 1 or (chosen and is_group):
                return waiting.but(chosen=tuple(entity.id for entity in chosen))
        if memory.asked == "missing slot: item" and said.action in (Action.MENTION, Action.OTHER):
            return waiting.but(
                tagged=(*waiting.tagged, ("", Tag.NONE), *((word, Tag.TEXT) for word, _ in said.tagged))
            )
        return self._follow_up(said, waiting) if said.action == Action.MENTION else None

    def _follow_up(self, mention: Clause, earlier: Clause) -> Clause:
        """ "And the hall too", "fifty percent": the earlier clause with another thing or amount."""
        if earlier.action not in OPERATIONS | QUESTIONS and not self.memory.asked:
            return mention
        clause = earlier.but(chosen=())
        if mention.has(*_REFERRING):
            index = self.resolver.index
            kinds = [(word, Tag.THING) for word in index.split(earlier.words(Tag.THING))[1]]
            said = [word for word in mention.words(Tag.THING) if word not in ("one", "ones")]
            borrowed = [kinds[at:] for at in range(len(kinds))]
            fitting = (
                each for each in borrowed if index.matches(terms_of([*said, *(word for word, _ in each)]))
            )
            kept = next(fitting, kinds if index.is_place(terms_of(said)) else [])
            clause = clause.without(*_REFERRING)
            own = tuple(pair for pair in mention.tagged if pair[1] in _REFERRING)
            clause = clause.but(tagged=(*clause.tagged, *own, *kept))
        elif not self.memory.asked:
            clause = clause.but(chosen=self.memory.entities)
        if mention.has(*_AMOUNTS):
            amounts = tuple(pair for pair in mention.tagged if pair[1] in _AMOUNTS)
            is_level = mention.has(Tag.VALUE) and earlier.action in OPERATIONS
            clause = clause.without(*_AMOUNTS)
            clause = clause.but(
                action=Action.SET if is_level else clause.action, tagged=(*clause.tagged, *amounts)
            )
        return clause if mention.has(*_REFERRING, *_AMOUNTS) else mention

    def _routine(self, clauses: Sequence[Clause]) -> Clause | None:
        """An utterance that is just the name of a scene or script runs it, whatever else it may seem to be."""
        terms = terms_of([word for clause in clauses for word, _ in clause.tagged if word != "please"])
        named = [
            match.entity.id
            for match in self.resolver.index.matches(terms)
            if match.entity.domain in ROUTINES - {"automation"} and match.is_whole and match.strength >= SAME
        ]
        return Clause(Action.ON, chosen=tuple(named)) if len(named) == 1 else None

    def _plan(self, clause: Clause, resolver: Resolver) -> Plan:
        action, texts = clause.action, [*map(self.written, clause.spans(Tag.TEXT))]
        if (
            action == Action.STOP
            and clause.aspect == Aspect.NONE
            and not (clause.has(*_REFERRING) or clause.chosen)
        ):
            action = Action.NEVERMIND
        if action == Action.MENTION and clause.has(Tag.VALUE) and clause.has(Tag.THING):
            return operate(clause.but(action=Action.SET), resolver, "")
        if action == Action.TIMER_STATUS and (sensor := _countdown(clause, resolver)):
            return questions.answer(Clause(Action.ASK_VALUE, chosen=(sensor,)), resolver)
        if action in (Action.WISH_UP, Action.WISH_DOWN):
            return operate(_remedy(clause), resolver, "", only_offer=True)
        if action in OPERATIONS:
            return operate(clause, resolver, " ".join(texts))
        if action in QUESTIONS:
            return questions.answer(clause, resolver)
        if action in errands.TIMERS:
            return errands.timer(clause, " ".join(texts))
        if action in errands.LISTS:
            return errands.listing(clause, resolver, texts)
        if action in errands.PLAIN:
            return Plan([Step(errands.PLAIN[action], {})])
        if action == Action.WEATHER:
            return questions.weather(resolver)
        if action == Action.BROADCAST:
            return errands.broadcast(" ".join(texts))
        raise Objection(*_REFUSALS[Action.OTHER])


def _countdown(clause: Clause, resolver: Resolver) -> str | None:
    """The sensor that "how long is left on the dryer" is about, if it is about no timer."""
    if any(word.startswith("timer") for word, _ in clause.tagged):
        return None
    matches = resolver.index.matches(terms_of(clause.words(Tag.TEXT) + clause.words(Tag.THING)))
    sensors = [match.entity for match in matches if match.entity.domain == "sensor"]
    timed = [each for each in sensors if each.attributes.get("unit_of_measurement") in ("s", "min", "h")]
    return next((entity.id for entity in timed or sensors), None)


def _remedy(wish: Clause) -> Clause:
    """The command that would meet a complaint."""
    if wish.action == Action.WISH_UP and wish.aspect == Aspect.BRIGHTNESS:
        return wish.but(action=Action.ON).without(Tag.STEP, Tag.VALUE)
    return wish.but(action=Action.RAISE if wish.action == Action.WISH_UP else Action.LOWER).without(
        Tag.STEP, Tag.VALUE
    )


def _joined(plans: list[Plan]) -> Plan:
    if len(plans) == 1:
        return plans[0]
    doing = [plan for plan in plans if plan.values is None]
    return Plan(
        [step for plan in doing or plans[:1] for step in plan.steps],
        " ".join(plan.speech for plan in plans if plan.speech) or None,
        list(dict.fromkeys(entity for plan in plans for entity in plan.entities)),
        None if doing else [value for plan in plans for value in plan.values or ()],
        " ".join(plan.offer for plan in plans if plan.offer) or None,
    )
