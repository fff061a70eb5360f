"""A home as Home Assistant exposes it: floors, areas, entities and their live states."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import msgspec

from slu_stream.errors import InputError

MAX_ENTITIES, MAX_PLACES = 50_000, 5_000


class Named(msgspec.Struct, eq=False):
    id: str
    name: str
    aliases: list[str] = []

    @property
    def names(self) -> list[str]:
        return [self.name, *self.aliases]


class Floor(Named):
    level: int | None = None


class Area(Named):
    floor: str | None = None
    thermometer: str | None = None  # the id of the sensor that stands for the area's temperature


class Entity(Named):
    area: str | None = None
    state: str = "unknown"
    attributes: dict[str, Any] = {}

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def device_class(self) -> str:
        return str(self.attributes.get("device_class") or "")

    def supports(self, features: int) -> bool:
        """Whether it has any of these bits of `supported_features`."""
        return bool(int(self.number("supported_features") or 0) & features)

    def number(self, attribute: str) -> float | None:
        value = self.attributes.get(attribute)
        return value if isinstance(value, int | float) else None

    def options(self, attribute: str) -> list[str]:
        values = self.attributes.get(attribute)
        return list(map(str, values)) if isinstance(values, list | tuple) else []


class _Description(msgspec.Struct):
    version: Literal[1] = 1
    language: str = "en"
    temperature_unit: str = "°C"
    floors: Annotated[list[Floor], msgspec.Meta(max_length=MAX_PLACES)] = []
    areas: Annotated[list[Area], msgspec.Meta(max_length=MAX_PLACES)] = []
    entities: Annotated[list[Entity], msgspec.Meta(max_length=MAX_ENTITIES)] = []


class Home:
    """Names and places are fixed; only states change. Whatever it holds may be named and acted on."""

    def __init__(self, description: _Description) -> None:
        self.language, self.temperature_unit = description.language, description.temperature_unit
        self.floors = {floor.id: floor for floor in description.floors}
        self.areas = {area.id: area for area in description.areas}
        self.entities = {entity.id: entity for entity in description.entities}
        self._namesakes = Counter((entity.domain, entity.name.casefold()) for entity in description.entities)

    @classmethod
    def from_mapping(cls, description: Mapping[str, Any]) -> Self:
        try:
            return cls(msgspec.convert(description, _Description))
        except msgspec.ValidationError as error:
            raise InputError(f"the home: {error}") from error

    def set_state(self, entity_id: str, state: str, attributes: Mapping[str, Any]) -> None:
        """From any thread. An entity that the home lacks is passed over."""
        if entity := self.entities.get(entity_id):
            entity.state, entity.attributes = state, dict(attributes)

    def is_shared(self, entity: Entity) -> bool:
        """Whether another of its domain has the same name."""
        return self._namesakes[entity.domain, entity.name.casefold()] > 1

    def area_of(self, entity: Entity) -> Area | None:
        return self.areas.get(entity.area or "")

    def floor_of(self, entity: Entity) -> Floor | None:
        area = self.area_of(entity)
        return self.floors.get(area.floor or "") if area else None

    def find_area(self, id_or_name: str) -> Area | None:
        wanted = id_or_name.casefold()
        named = (area for area in self.areas.values() if wanted in map(str.casefold, area.names))
        return self.areas.get(id_or_name) or next(named, None)
