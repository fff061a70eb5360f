"""Read-only questions to Home Assistant, for commands whose failure the home's states do not foretell."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from slu_wyoming.commands import lists
from slu_wyoming.commands.delays import CANNOT_WAIT, dry_run
from slu_wyoming.commands.orders import Order, RefusalError, Speaker
from slu_wyoming.link.connection import CommandError, Connection, LinkError
from slu_wyoming.link.house import Entity, House, is_called

_ANNOUNCE = 1  # among a satellite's supported features
_TARGET_SLOTS = ("name", "area", "floor")


class _Found(msgspec.Struct):
    result: list[object] = []


class _Satellite(msgspec.Struct):
    state: str
    attributes: dict[str, Any] = {}


class _Entry(msgspec.Struct):
    options: dict[str, dict[str, Any]] = {}


class Checks:
    def __init__(self, house: House, connection: Connection, speaker: Speaker) -> None:
        self._house, self._connection, self._speaker = house, connection, speaker

    async def passed(self, order: Order) -> Order:
        """The order to send. Raises RefusalError. One that cannot be checked goes as it is."""
        checks: dict[str, Callable[[Order], Awaitable[Order]]] = {
            "HassListCompleteItem": self._item,
            "HassListRemoveItem": self._item,
            "HassMediaSearchAndPlay": self._search,
            "HassBroadcast": self._broadcast,
            "HassVacuumCleanArea": self._cleaning,
            "HassStartTimer": self._delayed,
        }
        try:
            return await checks[order.intent](order) if order.intent in checks else order
        except LinkError:
            return order

    async def _item(self, order: Order) -> Order:
        """With `any_list`, the speaker named none, and the one that is given is only the likeliest."""
        slots = dict(order.slots)
        others = self._house.targets({"domain": "todo"}) if slots.pop("any_list", False) else []
        if not (first := self._only(order, "todo")):
            return order
        refusals = []
        for todo in [first, *(other for other in others if other is not first)]:
            own = order._replace(slots=slots if todo is first else slots | {"name": todo.id})
            try:
                return await lists.with_real_item(own, todo, self._connection)
            except RefusalError as refusal:
                refusals.append(refusal)
            except CommandError:
                refusals.append(RefusalError("Sorry, I can't open that list right now.", "handle_error"))
        raise refusals[0]

    async def _search(self, order: Order) -> Order:
        if not (player := self._only(order, "media_player")):
            return order
        query, kind = order.slots.get("search_query", ""), order.slots.get("media_class")
        fields: dict[str, Any] = {"media_filter_classes": [kind]} if kind else {}
        try:
            found = await self._connection.call(
                "media_player/search_media", _Found, entity_id=player.id, search_query=str(query), **fields
            )
        except CommandError as error:
            raise RefusalError(f"Sorry, {player.name} couldn't search for that.", "handle_error") from error
        if not found.result:
            raise RefusalError(f"Sorry, I couldn't find {query}.")
        return order

    async def _broadcast(self, order: Order) -> Order:
        """Home Assistant leaves out the satellite that was spoken to."""
        for satellite, device in self._house.satellites.items():
            if device is None or device != self._speaker.device_id:
                now = await self._connection.fetch(f"states/{satellite}", _Satellite)
                if now.state != "unavailable" and now.attributes.get("supported_features", 0) & _ANNOUNCE:
                    return order
        raise RefusalError("Sorry, there is no other satellite that can announce that.")

    async def _cleaning(self, order: Order) -> Order:
        """The area is where to clean, and must be on the vacuum's map."""
        named = {"name": order.slots["name"]} if "name" in order.slots else {}
        vacuum = self._only(order._replace(slots=named), "vacuum")
        area = next((each for each in self._house.areas if is_called(each, order.slots.get("area"))), None)
        if vacuum and area:
            entry = await self._connection.call("config/entity_registry/get", _Entry, entity_id=vacuum.id)
            if not (entry.options.get("vacuum", {}).get("area_mapping") or {}).get(area.id):
                raise RefusalError(f"Sorry, {area.name} is not on the map of {vacuum.name}.")
        return order

    async def _delayed(self, order: Order) -> Order:
        """A trained model leaves the command of a timer as it was said."""
        if await dry_run(str(order.slots.get("conversation_command")), self._speaker, self._connection):
            return order
        raise RefusalError(CANNOT_WAIT)

    def _only(self, order: Order, domain: str) -> Entity | None:
        slots = {key: order.slots[key] for key in _TARGET_SLOTS if key in order.slots}
        found = self._house.targets({**slots, "domain": domain})
        return found[0] if len(found) == 1 else None
