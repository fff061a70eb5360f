"""What a turn leaves for the next, and how a reply or a follow-up draws on it."""

from typing import Annotated

import msgspec

from slu_stream.home.home import MAX_ENTITIES, Entity
from slu_stream.home.linking.resolver import UNCONFIRMED, Resolver
from slu_stream.home.linking.terms import terms_of
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import OPERATIONS, QUESTIONS, Action, Tag

MAX_CLAUSES = 8
REFERRING = (Tag.THING, Tag.AND, Tag.PRONOUN, Tag.HERE, Tag.HOUSE, Tag.ALL, Tag.EXCEPT)

_AMOUNTS = (Tag.VALUE, Tag.STEP, Tag.DURATION)
_ORDINALS = {"first": 0, "former": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "latter": -1}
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
    if reply.action == Action.YES:
        return waiting.but(chosen=memory.options) if memory.asked == UNCONFIRMED else waiting
    entities = resolver.index.home.entities
    if chosen := _chosen(reply, [entities[each] for each in memory.options if each in entities], resolver):
        return waiting.but(chosen=tuple(entity.id for entity in chosen))
    if memory.asked == "missing slot: item" and reply.action in (Action.MENTION, Action.OTHER):
        return waiting.but(tagged=(*waiting.tagged, *((word, Tag.TEXT) for word, _ in reply.tagged)))
    return follow_up(reply, waiting, memory, resolver) if reply.action == Action.MENTION else None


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


def follow_up(mention: Clause, earlier: Clause, memory: Memory, resolver: Resolver) -> Clause:
    """The earlier clause with another thing or amount: "and the hall too", "fifty percent"."""
    if not mention.has(*REFERRING, *_AMOUNTS) or not (
        memory.asked or earlier.action in OPERATIONS | QUESTIONS
    ):
        return mention
    clause, index = earlier, resolver.index
    if mention.has(*REFERRING):
        _, kinds = index.split(earlier.words(Tag.THING))
        said = [word for word in mention.words(Tag.THING) if word != "one"]
        fitting = (kinds[at:] for at in range(len(kinds)) if index.matches(terms_of([*said, *kinds[at:]])))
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
