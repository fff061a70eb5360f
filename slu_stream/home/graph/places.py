"""The places of a home: their names, what holds what, and the readings that they take from their sensors."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from slu_stream.home.graph.devices import Facts
from slu_stream.home.graph.ontology import HOUSE, HOUSE_NAMES, NAMESPACE, OUTSIDE, OUTSIDE_NAMES, iri_of
from slu_stream.home.home import Area, Entity, Floor, Home
from slu_stream.home.linking.senses import area_senses, storey
from slu_stream.home.linking.terms import SAME, key_of, phrases_in, related, terms_in, thesaurus

_MEANS = ("temperature", "target", "humidity", "co2", "illuminance")
_OF_A_ROOM = frozenset(
    {"temperature", "temp", "humidity", "sensor", "thermometer", "thermostat", "motion", "air", "co2"}
    | {"carbondioxide", "light", "presence", "occupancy", "climate"}
)
_NOT_AIR = frozenset(
    {"soil", "pool", "pond", "probe", "chip", "processor", "internal", "flow", "dew", "feel"}
)
_SOURCES = {"sensor": 1, "binary_sensor": 1, "climate": 2, "humidifier": 3, "weather": 3}  # the best first


@dataclass(eq=False)
class Place:
    iri: str
    names: list[str]
    classes: list[str] = field(default_factory=list)
    within: list[str] = field(default_factory=list)  # every place that holds it, the smallest first
    sources: dict[str, int] = field(default_factory=dict)  # the IRIs that it takes readings from, with ranks

    def facts(self, known: Mapping[str, Facts]) -> Facts:
        """Each measure is the mean over the best sources that have it just now."""
        found: dict[str, list[tuple[int, float]]] = {}
        for source, rank in self.sources.items():
            for name, value in known[source].items():
                if name in _MEANS or (name == "occupied" and self.classes):
                    found.setdefault(name, []).extend([] if value is None else [(rank, value)])
        facts: Facts = {}
        for name, readings in found.items():
            rank = min(readings)[0] if readings else 0
            best = [value for own, value in readings if own == rank]
            if name == "occupied":
                facts |= {"occupied": any(best) if best else None, "empty": not any(best) if best else None}
            else:
                facts[name] = round(sum(best) / len(best), 1 if best[1:] else 2) if best else None
        return facts


def places_of(home: Home) -> dict[str, Place]:
    """By IRI. Each comes after those that it takes readings from."""
    house, outside = Place(HOUSE, HOUSE_NAMES.split(", ")), Place(OUTSIDE, OUTSIDE_NAMES.split(", "))
    floors, zones = _floors(home)
    areas = {area.id: _area(area, floors.get(area.floor or ""), home) for area in home.areas.values()}
    _add_synonyms(list(areas.values()))
    _add_kinds(list(areas.values()))
    for entity in home.entities.values():
        if entity.domain not in _SOURCES:
            continue
        area = home.area_of(entity)
        is_chosen = area is not None and area.thermometer == entity.id
        if is_chosen or _is_ambient(entity, area):
            own = areas[area.id] if area else None
            is_outdoors = not is_chosen and (entity.domain == "weather" or _says_outside(entity.name))
            if own and (not is_outdoors or OUTSIDE in own.within):
                own.sources[iri_of(entity)] = 0 if is_chosen else _SOURCES[entity.domain]
            if is_outdoors or (own and OUTSIDE in own.within):
                outside.sources[iri_of(entity)] = _SOURCES[entity.domain] + (not is_outdoors)
    larger = {place.iri: place for place in (*floors.values(), *zones, house)}
    for room in areas.values():
        for holder in room.within if "Room" in room.classes else ():
            larger[holder].sources[room.iri] = 0
    has_outside = outside.sources or any(OUTSIDE in area.within for area in areas.values())
    if any(key_of(terms_in(area.name)) in related("outside") for area in home.areas.values()):
        outside.names = ["all the outdoors"]  # the area that has the name keeps it
    return {place.iri: place for place in (*areas.values(), *larger.values(), *[outside] * bool(has_outside))}


def with_article(name: str) -> list[str]:
    """The name, and the alias that tells speech to put "the" before it."""
    first = name.casefold().replace("\u2019", "'").partition(" ")[0]
    is_bare = "'" in first or first in ("the", "our", "my", "upstairs", "downstairs", "outside")
    return [name] if is_bare else [name, f"the {name}"]


def _floors(home: Home) -> tuple[dict[str, Place], list[Place]]:
    """The floors by id, and "upstairs" as a place of its own if that is several of them."""
    floors = {
        floor.id: Place(iri_of(floor), [*with_article(floor.name), *floor.aliases], ["Floor"], [HOUSE])
        for floor in home.floors.values()
    }
    storeys: dict[str, list[Floor]] = defaultdict(list)
    for floor in home.floors.values():
        for word in storey(floor, home):
            storeys[word].append(floor)
    zones = []
    for word, members in storeys.items():
        if len(members) == 1:
            floors[members[0].id].names.append(word)
        else:
            zones.append(Place(NAMESPACE + word, [word]))
            for floor in members:
                floors[floor.id].within.insert(0, NAMESPACE + word)
    # With a third floor, "the top floor" is no longer another word for "upstairs".
    _add_synonyms([*floors.values(), *zones], None if len(floors) <= 2 else {"upstairs", "downstairs"})
    return floors, zones


def _area(area: Area, floor: Place | None, home: Home) -> Place:
    within = [floor.iri, *floor.within] if floor else [HOUSE]
    names = [*with_article(area.name), *area.aliases]
    # "Pool room" is indoors, whatever its first word.
    if "outside" in area_senses(area, home) and not area.name.casefold().endswith(("room", "house")):
        return Place(iri_of(area), names, ["Area"], [*within, OUTSIDE])
    return Place(iri_of(area), names, ["Room"], within)


def _add_synonyms(places: Sequence[Place], only: set[str] | None = None) -> None:
    """The thesaurus's other words for a place, unless they fit two."""
    keys = {place: {key_of(terms_in(name)) for name in place.names} for place in places}
    claims: dict[str, set[Place]] = defaultdict(set)
    for place, own in keys.items():
        for other in (other for key in own for other, strength in related(key).items() if strength >= SAME):
            claims[other].add(place)
    for key, (place, *rivals) in sorted(claims.items()):
        if not rivals and key not in keys[place] and (only is None or key in only):
            place.names.append(thesaurus().spellings[key])


def _add_kinds(areas: Sequence[Place]) -> None:
    """Bedrooms are a class where there are several, and none is simply "the bedroom"."""
    for kind, endings in (("Bedroom", ("bedroom", "'s room")), ("Bathroom", ("bathroom", "bath", "ensuite"))):
        members = [area for area in areas if area.names[0].casefold().endswith(endings)]
        if members[1:] and all(kind.lower() not in map(str.casefold, area.names) for area in areas):
            for area in members:
                area.classes.append(kind)


def _keys(names: Iterable[str]) -> set[str]:
    return {key for name in names for _, _, key in phrases_in(terms_in(name))}


def _says_outside(name: str) -> bool:
    return any(related("outside").get(key, 0) >= SAME for key in _keys([name]))


def _is_ambient(entity: Entity, area: Area | None) -> bool:
    """A sensor that is named after a device, as "Freezer temperature" is, tells nothing of its room."""
    if entity.domain != "sensor":
        return True
    others = _keys([entity.name]) - _keys(area.names if area else ()) - _OF_A_ROOM - related("outside").keys()
    return others.isdisjoint(thesaurus().devices) and others.isdisjoint(_NOT_AIR)
