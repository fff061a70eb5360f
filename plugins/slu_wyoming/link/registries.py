"""Home Assistant's registries, and the house that they describe."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

import msgspec

from slu_wyoming.link.connection import CommandError, Connection
from slu_wyoming.link.house import Area, Entity, Floor, House, State

SATELLITE = "assist_satellite"

# The attributes that do not change with use. Others can be private, or hold a camera's own token.
_LASTING = (
    *("device_class", "supported_features", "unit_of_measurement", "temperature_unit", "assumed_state"),
    *("supported_color_modes", "min_color_temp_kelvin", "max_color_temp_kelvin", "percentage_step"),
    *("hvac_modes", "fan_modes", "preset_modes", "min_temp", "max_temp", "target_temp_step"),
    *("min_humidity", "max_humidity", "code_format"),
)


class _Units(msgspec.Struct):
    temperature: str = "°C"


class _Config(msgspec.Struct):
    unit_system: _Units
    language: str = "en"
    state: str = "RUNNING"


class _Floor(msgspec.Struct):
    floor_id: str
    name: str
    aliases: list[str] = []
    level: int | None = None


class _Area(msgspec.Struct):
    area_id: str
    name: str
    aliases: list[str] = []
    floor_id: str | None = None
    temperature_entity_id: str | None = None


class _Device(msgspec.Struct):
    id: str
    area_id: str | None = None
    name: object = None  # some integrations give a number
    name_by_user: str | None = None
    parent_device_id: str | None = None
    next_name_part: str | None = None

    @property
    def label(self) -> str:
        return str(self.name_by_user or self.name or "")


class _Entry(msgspec.Struct):
    area_id: str | None = None
    device_id: str | None = None
    name: str | None = None
    original_name: object = None
    aliases: list[str | None] = []  # None stands for the computed name
    next_name_part: str | msgspec.UnsetType | None = msgspec.UNSET


class _Listed(msgspec.Struct, rename={"entity_id": "ei", "area_id": "ai", "device_id": "di"}):
    entity_id: str
    area_id: str | None = None
    device_id: str | None = None


class _Listing(msgspec.Struct):
    entities: list[_Listed]


class _Exposure(msgspec.Struct):
    exposed_entities: dict[str, dict[str, bool]]


class Registries(NamedTuple):
    config: _Config
    floors: list[_Floor]
    areas: list[_Area]
    devices: dict[str | None, _Device]
    entries: dict[str, _Entry | None]  # of the exposed entities; None for one without a unique id
    satellites: list[_Listed]

    @property
    def has_started(self) -> bool:
        return self.config.state == "RUNNING"

    def house(self, states: Mapping[str, State], known: House | None) -> House:
        """An entity without a state is disabled or gone, unless its integration is yet to be set up."""
        awaited = {each.id: each for each in known.entities} if known and not self.has_started else {}
        entities = {
            entity_id: self._entity(entity_id, states[entity_id])
            if entity_id in states
            else awaited[entity_id]
            for entity_id in sorted(self.entries)
            if entity_id in states or entity_id in awaited
        }
        floors = [Floor(each.floor_id, each.name, _sorted(each.aliases), each.level) for each in self.floors]
        floor_ids = {floor.id for floor in floors}
        areas = [
            Area(
                each.area_id,
                each.name,
                _sorted(each.aliases),
                each.floor_id if each.floor_id in floor_ids else None,
                each.temperature_entity_id if each.temperature_entity_id in entities else None,
            )
            for each in self.areas
        ]
        rooms = {device.id: self._area(None, device.id) for device in self.devices.values()}
        rooms |= {each.entity_id: self._area(each.area_id, each.device_id) for each in self.satellites}
        area_ids = {area.id for area in areas}
        return House(
            self.config.language,
            self.config.unit_system.temperature,
            tuple(floors),
            tuple(areas),
            # The registries are read one after another, so an entity may be in an area that has just gone.
            tuple(
                each if each.area in area_ids else msgspec.structs.replace(each, area=None)
                for each in entities.values()
            ),
            {speaker: area for speaker, area in rooms.items() if area},
            {each.entity_id: each.device_id for each in self.satellites},
        )

    def _entity(self, entity_id: str, state: State) -> Entity:
        entry = self.entries[entity_id] or _Entry()
        shown = str(state.attributes.get("friendly_name") or "")
        names = _distinct([self._computed_name(entry), shown, entry.name, *entry.aliases])
        name, *aliases = names or [entity_id.partition(".")[2].replace("_", " ")]
        lasting = {key: state.attributes[key] for key in _LASTING if key in state.attributes}
        return Entity(entity_id, name, tuple(aliases), self._area(entry.area_id, entry.device_id), lasting)

    def _computed_name(self, entry: _Entry) -> str:
        """The name that Assist knows. It begins with the device's, unless the entity has its own area."""
        if entry.next_name_part is msgspec.UNSET:  # an older Home Assistant, whose states have that name
            return ""
        parts = [str(entry.name or entry.original_name or "")]
        if entry.next_name_part == "device" and (device := self.devices.get(entry.device_id)):
            parts.insert(0, device.label)
            if device.next_name_part == "parent_device" and (
                parent := self.devices.get(device.parent_device_id)
            ):
                parts.insert(0, parent.label)
        return " ".join(filter(None, parts))

    def _area(self, own: str | None, device_id: str | None) -> str | None:
        if own or not (device := self.devices.get(device_id)):
            return own
        parent = self.devices.get(device.parent_device_id)
        return device.area_id or (parent.area_id if parent else None)


async def read_exposure(connection: Connection) -> frozenset[str]:
    """The ids of the entities that are exposed to Assist."""
    listed = await connection.call("homeassistant/expose_entity/list", _Exposure)
    return frozenset(each for each, to in listed.exposed_entities.items() if to.get("conversation"))


async def read_registries(connection: Connection, exposed: Collection[str]) -> Registries:
    call = connection.call
    return Registries(
        await call("get_config", _Config),
        await call("config/floor_registry/list", list[_Floor]),
        await call("config/area_registry/list", list[_Area]),
        {device.id: device for device in await call("config/device_registry/list", list[_Device])},
        await call("config/entity_registry/get_entries", dict[str, _Entry | None], entity_ids=list(exposed)),
        await _read_satellites(connection),
    )


async def _read_satellites(connection: Connection) -> list[_Listed]:
    command = "config/entity_registry/list_for_display"
    try:
        listing = await connection.call(command, _Listing, include={"domains": [SATELLITE]})
    except CommandError:  # an older Home Assistant has no such filter
        listing = await connection.call(command, _Listing)
    return [each for each in listing.entities if each.entity_id.startswith(f"{SATELLITE}.")]


def _distinct(names: Iterable[str | None]) -> list[str]:
    distinct: dict[str, str] = {}
    for name in filter(None, (each.strip() for each in names if each)):
        distinct.setdefault(name.casefold(), name)
    return list(distinct.values())


def _sorted(aliases: Iterable[str]) -> tuple[str, ...]:
    """Home Assistant keeps these as a set, whose order changes when it restarts."""
    return tuple(_distinct(sorted(aliases)))
