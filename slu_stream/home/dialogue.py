"""One turn: its clauses, read in the light of the last turn, become one plan or one objection."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from slu_stream.home.effort import PER_ENTITY, PER_WORD
from slu_stream.home.linking.index import ROUTINES
from slu_stream.home.linking.resolver import Resolver
from slu_stream.home.linking.terms import SAME, terms_of
from slu_stream.home.memory import MAX_CLAUSES, REFERRING, Memory, completed, follow_up
from slu_stream.home.parsing.clause import MAX_WORDS, Clause
from slu_stream.home.parsing.labels import OPERATIONS, QUESTIONS, Action, Aspect, Tag
from slu_stream.home.planning import errands, questions
from slu_stream.home.planning.operations import operate
from slu_stream.home.planning.plan import Plan, Step
from slu_stream.home.speech import Objection
from slu_stream.words.languages import Words

OFF_TOPIC = "off topic"

_TAKE_A_TIME = OPERATIONS | {Action.TIMER_START, Action.TIMER_ADD, Action.TIMER_SUBTRACT}
_REFUSALS = {
    Action.NEGATED: ("negated", "All right, I haven't changed anything."),
    Action.SCHEDULED: (
        "time",
        "Sorry, I can only do that now or after a delay, so I haven't changed anything.",
    ),
    Action.REMARK: ("reported speech", "I haven't changed anything."),
    Action.OTHER: (OFF_TOPIC, "Sorry, I can't help with that."),
}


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
        """All the clauses are carried out, or none. After a refusal, "it" means nothing."""
        self.resolver.effort.spent += PER_WORD * sum(len(clause.tagged) for clause in clauses)
        try:
            clauses = _within_limits(self._in_context(_within_limits(clauses)))
        except Objection as objection:
            return Outcome(Memory(), objection=objection)
        resolver, plans = self.resolver, []
        for place, clause in enumerate(clauses):
            try:
                plans.append(self._plan(clause, resolver))
            except Objection as objection:
                options = tuple(entity.id for entity in objection.options)
                waiting = Memory(self.memory.entities, tuple(clauses), objection.reason, place, options)
                return Outcome(waiting if objection.awaits else Memory(), None, objection)
            resolver.effort.spent += PER_ENTITY * len(plans[-1].entities)
            resolver = replace(resolver, referents=plans[-1].entities or resolver.referents)
        plan = _joined(plans)
        return Outcome(Memory(tuple(entity.id for entity in plan.entities), tuple(clauses)), plan)

    def _in_context(self, clauses: Sequence[Clause]) -> Sequence[Clause]:
        waiting, about = self.memory.clauses, self.memory.about
        if self.memory.asked and about < len(waiting) and len(clauses) == 1:
            if clauses[0].action in (Action.NO, Action.NEVERMIND):
                raise Objection(*_REFUSALS[Action.NEGATED])
            if reply := completed(waiting[about], clauses[0], self.memory, self.resolver):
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
            read.append(follow_up(clause, earlier[-1], self.memory, self.resolver) if earlier else clause)
        delays = [pair for clause in read for pair in clause.tagged if pair[1] == Tag.DELAY]
        if any(clause.has(Tag.DELAY) and clause.action not in _TAKE_A_TIME for clause in read):
            raise Objection("delay", "Sorry, I can only do that right now.")
        if delays and sum(clause.has(Tag.DELAY) for clause in read) < len(read):
            raise Objection(
                "delay", "Sorry, I'm not sure which part should wait. Please ask for each by itself."
            )
        return read

    def _routine(self, clauses: Sequence[Clause]) -> Clause | None:
        """Just the name of a scene or script runs it, whatever else it may seem to be."""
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
            and not (clause.has(*REFERRING) or clause.chosen)
        ):
            action = Action.NEVERMIND
        if action == Action.MENTION and clause.has(Tag.VALUE) and clause.has(Tag.THING):
            return operate(clause.but(action=Action.SET), resolver, "")
        if action in (Action.TIMER_STATUS, Action.WEATHER) and (sensor := _named_sensor(clause, resolver)):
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


def _named_sensor(clause: Clause, resolver: Resolver) -> str | None:
    """The one that "how long is left on the dryer" or "today's pollen" is about."""
    if any(word.startswith("timer") for word, _ in clause.tagged):
        return None
    _, words = resolver.index.split(clause.words(Tag.TEXT) + clause.words(Tag.THING))
    matches = resolver.index.matches(terms_of(words))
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


def _within_limits(clauses: Sequence[Clause]) -> Sequence[Clause]:
    if len(clauses) > MAX_CLAUSES or sum(len(clause.tagged) for clause in clauses) > MAX_WORDS:
        raise Objection("more than one command", "Sorry, that's too much at once.")
    return clauses


def _joined(plans: list[Plan]) -> Plan:
    if len(plans) == 1:
        return plans[0]
    doing = [plan for plan in plans if plan.values is None]
    return Plan(
        list({repr(step): step for plan in doing or plans[:1] for step in plan.steps}.values()),  # said twice
        " ".join(dict.fromkeys(plan.speech for plan in plans if plan.speech)) or None,
        list(dict.fromkeys(entity for plan in plans for entity in plan.entities)),
        None if doing else [value for plan in plans for value in plan.values or ()],
        " ".join(plan.offer for plan in plans if plan.offer) or None,
    )
