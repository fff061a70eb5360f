"""To-do lists: reading one aloud, and finding the item that was meant."""

import re

import msgspec
from rapidfuzz import fuzz

from slu_wyoming.commands.orders import Order, RefusalError, listed
from slu_wyoming.link.connection import Connection
from slu_wyoming.link.house import Entity

READ = "ListItems"
MAX_READ_ITEMS = 20
_MAX_OFFERED_ITEMS = 4
_LEAST_LIKENESS = 85  # percent: "yogurt" is "yoghurt", but "pears" are not "beans"
_FILLERS = frozenset({"a", "an", "the", "some", "my", "our"})


class _Item(msgspec.Struct):
    summary: str | None = None
    status: str | None = None

    @property
    def is_open(self) -> bool:
        return self.status != "completed"


class _Items(msgspec.Struct):
    items: list[_Item]


async def read_aloud(todo: Entity, connection: Connection) -> str:
    items = [item.summary for item in await _items(todo, connection) if item.is_open and item.summary]
    if not items:
        return f"There is nothing on {_title(todo)}."
    count = "is one item" if len(items) == 1 else f"are {len(items)} items"
    rest = [f"{more} more"] if (more := len(items) - MAX_READ_ITEMS) > 0 else []
    return f"There {count} on {_title(todo)}: {listed(items[:MAX_READ_ITEMS] + rest)}."


async def with_real_item(order: Order, todo: Entity, connection: Connection) -> Order:
    """Home Assistant wants the item to the letter. Raises RefusalError."""
    said, items = str(order.slots.get("item", "")), await _items(todo, connection)
    found = nearest(said, [item.summary for item in items if item.summary and item.is_open])
    if not found and (done := nearest(said, [item.summary for item in items if item.summary])):
        if order.intent == "HassListCompleteItem":
            raise RefusalError(f"{done[0]} is already ticked off.")
        found = done
    if not found:
        raise RefusalError(f"I can't find {said} on {_title(todo)}.")
    if len(found) > 1:
        raise RefusalError(f"Please say that again, with {listed(found[:_MAX_OFFERED_ITEMS], 'or')}.")
    return order._replace(slots={**order.slots, "item": found[0]})


def nearest(said: str, summaries: list[str]) -> list[str]:
    """Those that fit best: to the letter, word for word, by some of their words, or by spelling."""
    distinct = {summary.casefold(): summary for summary in summaries}
    if said.casefold() in distinct:
        return [distinct[said.casefold()]]
    if not (words := _stems(said)):
        return []
    stems = {summary: _stems(summary) for summary in distinct.values()}
    return (
        [summary for summary, own in stems.items() if own == words]
        or [summary for summary, own in stems.items() if set(words) <= set(own)]
        or [
            each for each, own in stems.items() if fuzz.ratio("".join(words), "".join(own)) >= _LEAST_LIKENESS
        ]
    )


async def _items(todo: Entity, connection: Connection) -> list[_Item]:
    return (await connection.call("todo/item/list", _Items, entity_id=todo.id)).items


def _stems(text: str) -> list[str]:
    words = re.findall(r"\w+", re.sub("['\u2019]", "", text.casefold()))
    return [re.sub(r"(?<=\w\w)(ies|es|s|e|y)$", "", word) for word in words if word not in _FILLERS]


def _title(todo: Entity) -> str:
    return f"the {todo.name}" if todo.name.casefold().endswith("list") else f"the {todo.name} list"
