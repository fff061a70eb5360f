"""Checks a trained model's command against the home as it is now, which may not be the one it learned."""

from collections.abc import Mapping, Sequence

from home_assistant_intents import get_intent_info

from slu_wyoming.combinations import TARGETS
from slu_wyoming.commands import timers
from slu_wyoming.commands.orders import Order, RefusalError, Speaker
from slu_wyoming.link.house import Entity, House, is_called

_NO_SUCH = "Sorry, I can't find that in your home."
# Replies say `slots.name`, which by then is an entity id.
_WITH_SPOKEN_NAME = "{% set slots = dict(slots, name=slots.spoken_name) %}"


def grounded(order: Order, lists: Mapping[str, Sequence[str]], house: House, speaker: Speaker) -> Order:
    """`lists` names the value lists of the intent's slots. Raises RefusalError."""
    _check_names(order, lists, house)
    if not order.intent.startswith("Hass") or order.intent in timers.INTENTS:
        return order
    slots = dict(order.slots)
    if order.intent == "HassVacuumCleanArea":  # its area is where to clean
        slots.pop("area", None)
    if TARGETS.isdisjoint(slots) and "domain" not in slots:
        return order
    found = house.targets(slots)
    if domains := _named_domains(order.intent):
        fitting = [entity for entity in found if entity.domain in domains]
        found = fitting or (found if "name" in slots else [])  # a custom sentence may name another kind
    if not found and order.intent != "HassClimateGetTemperature":  # an area may have a thermometer instead
        raise RefusalError(_NO_SUCH)
    if "name" not in slots:
        return order
    if len(found := _nearest(found, house, speaker)) != 1:
        raise RefusalError("Please say that again, and tell me which room.")
    spoken = {"spoken_name": slots["name"]} if order.reply and "slots.name" in order.reply else {}
    reply = f"{_WITH_SPOKEN_NAME}{order.reply}" if spoken else order.reply
    return order._replace(slots={**order.slots, "name": found[0].id, **spoken}, reply=reply)


def _check_names(order: Order, lists: Mapping[str, Sequence[str]], house: House) -> None:
    known = house.lists
    for slot, value in order.slots.items():
        things = [known[name] for name in lists.get(slot, ()) if name in known]
        is_from_home = things and len(things) == len(lists[slot])  # another list may give it any value
        if is_from_home and not any(is_called(thing, value) for each in things for thing in each):
            raise RefusalError(_NO_SUCH)


def _named_domains(intent: str) -> set[str]:
    """Those that the intent can act on; empty if the package does not say."""
    info = (get_intent_info() or {}).get(intent, {})
    groups = [each.get("name_domains", {}) for each in info.get("slot_combinations", {}).values()]
    return {domain for group in groups for domains in group.values() for domain in domains}


def _nearest(entities: list[Entity], house: House, speaker: Speaker) -> list[Entity]:
    """Those in the speaker's room, or else on that floor, or else all."""
    room = next((area for area in house.areas if is_called(area, speaker.room)), None)
    if room is None:
        return entities
    floor = {area.id for area in house.areas if room.floor and area.floor == room.floor}
    here = [entity for entity in entities if entity.area == room.id]
    return here or [entity for entity in entities if entity.area in floor] or entities
