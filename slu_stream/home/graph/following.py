"""Keeps a copy of a home, in another process, as the home is. Only what has changed is sent."""

from typing import Any, TypeAlias

import msgspec

from slu_stream.home.graph.devices import USED_ATTRIBUTES
from slu_stream.home.home import Area, Entity, Floor, Home

Attributes: TypeAlias = dict[str, str | bool | float | None]


class Layout(msgspec.Struct):
    temperature_unit: str
    floors: list[Floor]
    areas: list[Area]
    entities: list[tuple[str, str, list[str], str | None]]  # id, name, aliases and area

    def home(self) -> Home:
        entities = [Entity(*each) for each in self.entities]
        return Home.from_mapping(msgspec.structs.asdict(self) | {"entities": entities})


class News(msgspec.Struct):
    has_home: bool = False
    layout: Layout | None = None  # of a home that takes the last one's place
    states: dict[str, tuple[str, Attributes]] = {}


class Feed:
    """What one copy has been told."""

    def __init__(self) -> None:
        self.home: Home | None = None
        self._told: dict[str, dict[str, Any]] = {}

    def news(self, home: Home | None) -> News:
        is_new, self.home = home is not self.home, home
        if is_new:
            self._told = {}
        if home is None:
            return News()
        states = {}
        for entity in home.entities.values():
            # Each change brings a new mapping, which is set after the state and so must be read before it.
            if (attributes := entity.attributes) is not self._told.get(entity.id):
                self._told[entity.id], states[entity.id] = attributes, (str(entity.state), _used(attributes))
        return News(True, _layout(home) if is_new else None, states)


def _layout(home: Home) -> Layout:
    entities = [(each.id, each.name, each.aliases, each.area) for each in home.entities.values()]
    return Layout(home.temperature_unit, list(home.floors.values()), list(home.areas.values()), entities)


def _used(attributes: dict[str, Any]) -> Attributes:
    """Others may be large or private, or be of no type that can be sent."""
    return {name: _plain(attributes[name]) for name in USED_ATTRIBUTES.intersection(attributes)}


def _plain(value: object) -> str | bool | float | None:
    if isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        return float(value) if abs(value) < 2**63 else None
    return str(value) if isinstance(value, str) else None
