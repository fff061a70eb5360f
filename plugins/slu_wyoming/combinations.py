"""Which sets of slots are safe to send with Home Assistant's built-in intents.

Every slot narrows the target, so a lost one widens the action: an area without a domain is everything in
the room, and a domain without an area is the whole house.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from home_assistant_intents import get_intent_info

Slots = Mapping[str, str | int | float | bool]

TARGETS = frozenset({"name", "area", "floor"})
_READ_ONLY = frozenset({"HassGetState", "HassShoppingListLastItems"})


class Combination(NamedTuple):
    name: str
    slots: frozenset[str]
    domains: frozenset[str] = frozenset()  # that the `domain` slot may hold; empty for any

    def lacks(self, slots: Slots) -> frozenset[str]:
        # Home Assistant takes the name "all" for no name.
        given = {slot for slot, value in slots.items() if str(value).strip()}
        given -= {"name"} if slots.get("name") == "all" else set()
        if self.domains and slots.get("domain") not in self.domains:
            given -= {"domain"}
        return self.slots - given


# For the built-in intents that have no sentences, such as HassToggle and HassUnlock.
_UNLISTED = (Combination("", frozenset({"name"})),)


@cache
def _listed() -> dict[str, tuple[Combination, ...]]:
    return {
        intent: tuple(
            Combination(
                name,
                frozenset([*each["slots"], *(["area"] if each.get("context_area") else [])]),
                frozenset(domain for group in each.get("inferred_domains", {}).values() for domain in group),
            )
            for name, each in info["slot_combinations"].items()
        )
        for intent, info in (get_intent_info() or {}).items()
    }


def combinations(intent: str) -> tuple[Combination, ...]:
    """One of these must be filled. An intent of the user's own needs nothing."""
    if intent in _listed():
        return _listed()[intent]
    return (
        _UNLISTED
        if intent.startswith("Hass") and intent not in _READ_ONLY
        else (Combination("", frozenset()),)
    )


def is_whole_house(intent: str, combination: Combination) -> bool:
    return intent not in _READ_ONLY and "domain" in combination.slots and not combination.slots & TARGETS


def missing_slots(intent: str, slots: Slots, *, whole_house: bool) -> list[str]:
    """The fewest slots that would complete the command.

    A command for the whole house looks just like one that lost its area, so the caller must vouch for it.
    """
    usable = [each for each in combinations(intent) if whole_house or not is_whole_house(intent, each)]
    nearest = min(
        usable, key=lambda each: (len(each.lacks(slots)), -len(each.slots), "area" not in each.slots)
    )
    return sorted(nearest.lacks(slots))
