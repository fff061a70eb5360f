"""The phrases under a Rhasspy tag, each with the value that substitutions and converters make of it."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from slu_stream.errors import InputError, TooLargeError
from slu_stream.intent.data.rhasspy_syntax import Item, bounds
from slu_stream.results import Value

MAX_COMBINATIONS = 200_000  # under one tag, beyond the words and lines that the files themselves have
LISTED_COMBINATIONS = 4_000  # of a tag that has more
MAX_CHARACTERS = 1_000  # of one phrase

Reading = tuple[str, tuple[Value, ...]]  # what is heard, and what is put in its place

_CONVERTERS: dict[str, Callable[[Value], Value]] = {
    "int": int,
    "float": float,
    "bool": lambda value: value != 0 and str(value).lower() not in ("0", "false"),
    "lower": lambda value: str(value).lower(),
    "upper": lambda value: str(value).upper(),
}


class Expander:
    def __init__(self) -> None:
        self.programs: set[str] = set()
        """The converters met so far that are not built in."""
        self._readings: dict[Item, list[Reading]] = {}
        self._counts: dict[Item, int] = {}

    def count(self, item: Item) -> int:
        if item not in self._counts:
            if item.kind == "range":
                self._counts[item] = len(_numbers(item))
            else:
                self._counts[item] = (sum if item.kind == "choice" else math.prod)(
                    map(self.count, item.parts)
                )
        return self._counts[item]

    def is_too_large(self, item: Item) -> bool:
        """A long slot file is not: it is the product of ranges and choices that runs away."""
        return self.count(item) > MAX_COMBINATIONS and self.count(item) > MAX_COMBINATIONS + 8 * _size(item)

    def readings(self, item: Item, converters: tuple[str, ...] = ()) -> list[Reading]:
        if item not in self._readings:
            readings = list(self._combine(item))
            if any(len(heard) > MAX_CHARACTERS for heard, _ in readings):
                raise TooLargeError(f"a tag covers a phrase of more than {MAX_CHARACTERS:,} characters")
            if item.output is not None:
                readings = [(heard, tuple(item.output.split())) for heard, _ in readings]
            self._readings[item] = [(heard, self._convert(out, item.converters)) for heard, out in readings]
        return [(heard, self._convert(out, converters)) for heard, out in self._readings[item]]

    def likeliest(self, item: Item, converters: tuple[str, ...]) -> list[Reading]:
        """The readings with the first numbers of each range, or none if even those are too many."""
        most = LISTED_COMBINATIONS
        while most:
            shortened = _with_short_ranges(item, most, {})
            if self.count(shortened) <= LISTED_COMBINATIONS:
                return self.readings(shortened, converters)
            most = most * 3 // 4
        return []

    def _combine(self, item: Item) -> Iterator[Reading]:
        if not self.count(item):
            return
        if item.kind == "word":
            is_number = re.fullmatch(r"-?\d{1,15}", item.text)
            yield item.text, (int(item.text) if is_number else item.text,) if item.text else ()
        elif item.kind == "range":
            yield from ((str(number), (number,)) for number in _numbers(item))
        elif item.kind == "choice":
            yield from (reading for part in item.parts for reading in self.readings(part))
        else:
            for each in product(*map(self.readings, item.parts)):
                yield " ".join(heard for heard, _ in each), tuple(value for _, out in each for value in out)

    def _convert(self, values: tuple[Value, ...], converters: tuple[str, ...]) -> tuple[Value, ...]:
        for name in converters:
            if name not in _CONVERTERS:
                self.programs.add(name)
                continue
            try:
                values = tuple(map(_CONVERTERS[name], values))
            except (ValueError, OverflowError) as error:
                raise InputError(f"!{name} cannot convert {joined(values)!r}") from error
        return values


def joined(values: tuple[Value, ...]) -> Value:
    return values[0] if len(values) == 1 else " ".join(map(str, values))


def _numbers(item: Item) -> range:
    low, high, step = bounds(item)
    return range(low, high + 1, step)


def _size(item: Item) -> int:
    """How many words and groups are written down, with each rule counted once."""
    waiting, seen = [item], {item}
    while waiting:
        fresh = set(waiting.pop().parts) - seen
        seen |= fresh
        waiting += fresh
    return len(seen)


def _with_short_ranges(item: Item, most: int, done: dict[Item, Item]) -> Item:
    if item not in done:
        if item.kind == "range":
            kept = _numbers(item)[:most]
            done[item] = replace(item, text=f"{kept[0]}..{kept[-1]},{kept.step}")
        else:
            parts = tuple(_with_short_ranges(part, most, done) for part in item.parts)
            done[item] = item if parts == item.parts else replace(item, parts=parts)
    return done[item]
