"""What is known of the home apart from its passing states: names, rooms and abilities."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

UNKNOWN = "unknown"


class State(NamedTuple):
    state: str
    attributes: dict[str, Any]


class Floor(msgspec.Struct, frozen=True):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    level: int | None = None


class Area(msgspec.Struct, frozen=True):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor: str | None = None
    thermometer: str | None = None


class Entity(msgspec.Struct, frozen=True):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    area: str | None = None
    attributes: dict[str, Any] = {}  # only those that say what it is and can do

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]


class House(msgspec.Struct, frozen=True):
    language: str
    temperature_unit: str
    floors: tuple[Floor, ...] = ()
    areas: tuple[Area, ...] = ()
    entities: tuple[Entity, ...] = ()  # those that are exposed to Assist
    rooms: dict[str, str] = {}  # the area id for each satellite's entity id and each device id
    satellites: dict[str, str | None] = {}  # the device id for each satellite's entity id

    @property
    def is_english(self) -> bool:
        return base_language(self.language) == "en"

    @property
    def lists(self) -> dict[str, Sequence[Floor | Area | Entity]]:
        """What can be named, under the names that Home Assistant's sentences have for these lists."""
        return {"name": self.entities, "area": self.areas, "floor": self.floors}

    def as_home(self, states: Mapping[str, State]) -> dict[str, Any]:
        """The argument of `Host.serve_home`."""
        home: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        del home["rooms"], home["satellites"]
        for entity in home["entities"]:
            entity["state"], entity["attributes"] = states.get(entity["id"], (UNKNOWN, entity["attributes"]))
        return home | {"version": 1, "language": base_language(self.language)}

    def area(self, area_id: str | None) -> Area | None:
        return next((area for area in self.areas if area.id == area_id), None)

    def targets(self, slots: Mapping[str, object]) -> list[Entity]:
        """The entities that fit all of an intent's `name`, `area`, `floor`, `domain` and `device_class`."""
        found = list(self.entities)
        if "name" in slots:
            found = [entity for entity in found if is_called(entity, slots["name"])]
        if "area" in slots:
            areas = {area.id for area in self.areas if is_called(area, slots["area"])}
            found = [entity for entity in found if entity.area in areas]
        if "floor" in slots:
            floors = {floor.id for floor in self.floors if is_called(floor, slots["floor"])}
            areas = {area.id for area in self.areas if area.floor in floors}
            found = [entity for entity in found if entity.area in areas]
        if "domain" in slots:
            found = [entity for entity in found if entity.domain == slots["domain"]]
        if "device_class" in slots:
            found = [each for each in found if each.attributes.get("device_class") == slots["device_class"]]
        return found


def is_called(thing: Floor | Area | Entity, name: object) -> bool:
    """By its id, its name or an alias."""
    wanted = str(name).strip().casefold()
    return any(each.casefold() == wanted for each in (thing.id, thing.name, *thing.aliases))


def base_language(code: str) -> str:
    return code.lower().replace("_", "-").partition("-")[0]
