"""What a turn leaves for the next, and how a reply or a follow-up draws on it."""

from typing import Annotated

import msgspec

from slu_stream.home.home import MAX_ENTITIES, Entity
from slu_stream.home.linking.resolver import UNABLE, UNCONFIRMED, Resolver, endings
from slu_stream.home.linking.terms import terms_of
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import OPERATIONS, QUESTIONS, Action, Aspect, Tag
from slu_stream.home.speech import Objection
from slu_stream.words.languages import language_of

MAX_CLAUSES = 8
REFERRING = (Tag.THING, Tag.AND, Tag.PRONOUN, Tag.HERE, Tag.HOUSE, Tag.ALL, Tag.EXCEPT)

_AMOUNTS = (Tag.VALUE, Tag.STEP, Tag.DURATION)
_ORDINALS = {"first": 0, "former": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "latter": -1}
_TIMER_RUNS = (
    Action.TIMER_START,
    Action.TIMER_PAUSE,
    Action.TIMER_RESUME,
    Action.TIMER_ADD,
    Action.TIMER_STATUS,
)
_FOR_A_TIMER = {Action.PAUSE: Action.TIMER_PAUSE, Action.RESUME: Action.TIMER_RESUME}
_FOR_A_TIMER |= dict.fromkeys((Action.STOP, Action.OFF, Action.NEVERMIND), Action.TIMER_CANCEL)
_Ids = Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_ENTITIES)]


class Memory(msgspec.Struct, frozen=True, omit_defaults=True):
    """The host keeps it, so that the worker holds no conversation."""

    entities: _Ids = ()  # that were last spoken of
    clauses: Annotated[tuple[Clause, ...], msgspec.Meta(max_length=MAX_CLAUSES)] = ()
    asked: str = ""  # the reason for a question back, which holds up all the clauses
    about: Annotated[int, msgspec.Meta(ge=0)] = 0  # the clause in question
    options: _Ids = ()


def completed(waiting: Clause, reply: Clause, memory: Memory, resolver: Resolver) -> Clause | None:
    """The clause that was asked about, with the reply. None if the speaker has moved on."""
    if any(word in language_of("en").negators for word, _ in reply.tagged) and reply.action == Action.MENTION:
        return waiting  # "not the kitchen one" chooses nothing, so it is asked again
    if reply.action == Action.YES:
        return waiting.but(chosen=memory.options) if memory.asked == UNCONFIRMED else waiting
    entities = resolver.index.home.entities
    if chosen := _chosen(reply, [entities[each] for each in memory.options if each in entities], resolver):
        return waiting.but(chosen=tuple(entity.id for entity in chosen))
    if memory.asked == "missing slot: item" and reply.action in (Action.MENTION, Action.OTHER):
        return waiting.but(tagged=(*waiting.tagged, *((word, Tag.TEXT) for word, _ in reply.tagged)))
    return _amended(reply, waiting, memory, resolver) if reply.action == Action.MENTION else None


def _chosen(reply: Clause, options: list[Entity], resolver: Resolver) -> list[Entity]:
    """By a name, a room, a rank, "both" or "in here"."""
    is_tagged = reply.action == Action.MENTION and reply.has(*REFERRING)
    parts = reply.things if is_tagged else [tuple(word for word, _ in reply.tagged)]
    if not parts:
        is_all = reply.has(Tag.ALL, Tag.HOUSE)
        return [each for each in options if is_all or (reply.has(Tag.HERE) and resolver.is_here(each))]
    chosen = [entity for words in parts for entity in resolver.among(words, options)]
    if not chosen and reply.action == Action.MENTION:
        ranks = [_ORDINALS[word] for word in parts[0] if _ORDINALS.get(word, len(options)) < len(options)]
        return [options[rank] for rank in ranks[:1] if options]
    is_a_room = len({entity.area for entity in chosen}) == 1 < len({entity.area for entity in options})
    return chosen if len(chosen) == 1 or is_a_room or reply.has(Tag.ALL, Tag.AND) else []


def follow_up(clause: Clause, earlier: Clause, memory: Memory, resolver: Resolver) -> Clause:
    """The clause as it is meant after the earlier one: "pause it" after a timer is about that timer."""
    if clause.action == Action.MENTION:
        return _amended(clause, earlier, memory, resolver)
    if clause.has(Tag.THING) or clause.aspect != Aspect.NONE:
        return clause
    if earlier.action in _TIMER_RUNS and clause.action in _FOR_A_TIMER:
        is_meant = clause.has(Tag.PRONOUN) or any(word == "cancel" for word, _ in clause.tagged)
        named = tuple(pair for pair in earlier.tagged if pair[1] == Tag.TEXT)
        return Clause(_FOR_A_TIMER[clause.action], tagged=named) if is_meant else clause
    if clause.action in (Action.NEVERMIND, Action.STOP) and not clause.has(*REFERRING):
        if earlier.has(Tag.DELAY):
            raise Objection(UNABLE, "Sorry, I can't take back a delayed command.")
        if moving := [each.id for each in resolver.referents if each.state in ("opening", "closing")]:
            return Clause(Action.STOP, chosen=tuple(moving))
    return clause


def _amended(mention: Clause, earlier: Clause, memory: Memory, resolver: Resolver) -> Clause:
    """The earlier clause with another thing or amount: "and the hall too", "fifty percent"."""
    if not mention.has(*REFERRING, *_AMOUNTS) or not (
        memory.asked or earlier.action in OPERATIONS | QUESTIONS
    ):
        return mention
    clause, index = earlier, resolver.index
    if mention.has(*REFERRING):
        _, kinds = index.split(earlier.words(Tag.THING))
        said = [word for word in mention.words(Tag.THING) if word != "one"]
        fitting = (ending for ending in endings(kinds) if index.matches(terms_of([*said, *ending])))
        kept = next(fitting, kinds if index.is_place(terms_of(said)) else ())
        own = [pair for pair in mention.tagged if pair[1] in REFERRING] + [(word, Tag.THING) for word in kept]
        clause = clause.but(chosen=(), tagged=(*clause.without(*REFERRING).tagged, *own))
    elif not memory.asked:
        clause = clause.but(chosen=memory.entities)
    if mention.has(*_AMOUNTS):
        amounts = [pair for pair in mention.tagged if pair[1] in _AMOUNTS]
        action = Action.SET if mention.has(Tag.VALUE) and earlier.action in OPERATIONS else clause.action
        clause = clause.but(action=action, tagged=(*clause.without(*_AMOUNTS).tagged, *amounts))
    return clause
