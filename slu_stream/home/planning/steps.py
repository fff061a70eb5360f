"""The orders for several entities as few intents, and as few words."""

from collections import defaultdict
from collections.abc import Iterator

from slu_stream.home import speech
from slu_stream.home.home import Entity, Home
from slu_stream.home.planning.orders import Order
from slu_stream.home.planning.plan import Step
from slu_stream.results import Value

_MOST_NAMED = 4
_FOR_ANY_DOMAIN = frozenset({"HassTurnOn", "HassTurnOff", "HassToggle", "HassSetPosition", "HassStopMoving"})
# Intents that Home Assistant can apply to a whole area or floor.
_COLLECTIVE_INTENTS = frozenset({"HassTurnOn", "HassTurnOff", "HassLightSet"})


def steps_for(orders: dict[Entity, Order], home: Home) -> Iterator[Step]:
    for order, entities in _alike(orders):
        if order.intent in _COLLECTIVE_INTENTS and (whole := _whole(entities, home)):
            yield Step(order.intent, whole[0] | order.slots)
        else:
            # With the domain, Home Assistant need not work out every other entity's names to find this one.
            domain = {"domain": entities[0].domain} if order.intent in _FOR_ANY_DOMAIN else {}
            yield from (Step(order.intent, {"name": each.id, **domain, **order.slots}) for each in entities)


def wordings_for(orders: dict[Entity, Order], home: Home) -> Iterator[str]:
    groups = defaultdict(list)
    for entity, order in orders.items():
        groups[order.wording].append(entity)
    for wording, entities in groups.items():
        whole = _whole(entities, home)
        things = (
            f"{len(entities)} devices" if len(entities) > _MOST_NAMED else speech.all_named(entities, home)
        )
        yield wording.replace("{}", whole[1] if whole else things, 1)


def _alike(orders: dict[Entity, Order]) -> Iterator[tuple[Order, list[Entity]]]:
    groups = defaultdict(list)
    for entity, order in orders.items():
        groups[order.wording, entity.domain].append(entity)
    return ((orders[entities[0]], entities) for entities in groups.values())


def _whole(entities: list[Entity], home: Home) -> tuple[dict[str, Value], str] | None:
    """The slots and the words for several entities that are all those of their domain in some place."""
    domain, area, floor = entities[0].domain, home.area_of(entities[0]), home.floor_of(entities[0])
    if len(entities) < 2 or domain not in ("light", "fan"):
        return None
    everyone = [each for each in home.entities.values() if each.domain == domain]
    places: list[tuple[dict[str, Value], str, list[Entity]]] = []
    if area:
        own = [each for each in everyone if each.area == area.id]
        places.append(({"area": area.id}, f"the {domain}s in {speech.place(area.name)}", own))
    if floor:
        own = [each for each in everyone if home.floor_of(each) is floor]
        places.append(({"floor": floor.id}, f"the {floor.name} {domain}s", own))
    places.append(({}, f"all the {domain}s", everyone))
    return next(
        (({"domain": domain, **slots}, words) for slots, words, own in places if set(own) == set(entities)),
        None,
    )
