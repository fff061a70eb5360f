"""Locks, doors, gates, garages and gas valves, which are opened only on clear words."""

from slu_stream.home.home import Entity
from slu_stream.home.linking.resolver import Found, Resolver
from slu_stream.home.linking.terms import terms_of
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import Action, Tag
from slu_stream.home.planning.orders import Order

_ENTRANCES = frozenset({"garage", "gate", "door"})


def is_entrance(entity: Entity) -> bool:
    """A cover without a class is judged by its name."""
    words = {entity.device_class} if entity.device_class else set(entity.name.lower().split())
    return entity.domain == "lock" or (entity.domain == "cover" and not _ENTRANCES.isdisjoint(words))


def lets_in(order: Order, entity: Entity) -> bool:
    """Whether the order may unlock or open a way into the home, or the gas."""
    if entity.domain == "lock":
        return order.intent == "HassTurnOff"
    opens = order.intent == "HassTurnOn" or bool(order.slots.get("position"))
    return opens and (is_entrance(entity) or entity.device_class == "gas")


def is_vague(clause: Clause, found: Found, resolver: Resolver) -> bool:
    """Whether a way in would be opened on less than its name, or than "the door" of the speaker's room."""
    if not clause.has(Tag.THING):
        return not clause.has(Tag.PRONOUN) or len(found.entities) > 1
    entrances = list(filter(is_entrance, found.entities))
    if found.by_sound or (not entrances and clause.action not in (Action.OPEN, Action.ON)):
        return True
    if len(entrances) > len(clause.things):
        return not clause.has(Tag.ALL) or any(entity.domain == "lock" for entity in entrances)
    is_just_door = [term.text for term in terms_of(clause.words(Tag.THING))] == ["door"]
    return is_just_door and any(each.domain == "cover" and not resolver.is_here(each) for each in entrances)
