"""All the terms by which an entity may be described, and what each is to it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from slu_stream.home.home import Area, Entity, Floor, Home
from slu_stream.home.linking.terms import (
    EXACT,
    IMPLIED,
    LOOSE,
    PART,
    Term,
    key_of,
    phrases_in,
    related,
    terms_in,
    thesaurus,
)

# A name is whole without these: "Coffee machine", "TV plug".
_OPTIONAL = frozenset(
    {
        "machine", "maker", "plug", "socket", "outlet", "switch", "smart", "power", "sensor", "contact",
        "list", "scene", "mode", "system", "opener", "lock",
    }
)  # fmt: skip
_STOREYS = {"basement": -1, "cellar": -1, "downstairs": 0, "ground": 0, "1": 1, "2": 2, "upstairs": 9}
_TRIGGERS = ("button", "input_button", "automation")
_FAR_FETCHED = 0.5


class Source(Enum):
    NAME = auto()
    MODIFIER = auto()  # another device's word within a name: the TV of "TV backlight"
    NOUN = auto()  # the word in its name for what it is
    CLASS = auto()  # its domain or device class
    AREA = auto()
    ZONE = auto()  # a floor, or the outdoors


class Sense(NamedTuple):
    source: Source
    strength: float
    covers: int = 0  # the terms of the name that it stands for, as bits


Senses = dict[str, Sense]  # by key


class Description(NamedTuple):
    """An entity under one of its names."""

    entity: Entity
    senses: Senses
    needed: int  # the terms that make the name whole, as bits
    head: int  # those that say what it is
    vital: int  # those without which it is another's: "Router restart" is not "the router"


def area_senses(area: Area, home: Home) -> Senses:
    senses: Senses = {}
    for name in area.names:
        terms = terms_in(name)
        for start, end, key in phrases_in(terms):
            most = EXACT if end - start == len(terms) else PART
            for other, strength in related(key).items():
                is_zone = other in related("outside")
                _keep(
                    senses,
                    other,
                    Sense(Source.ZONE, IMPLIED) if is_zone else Sense(Source.AREA, min(strength, most)),
                )
        if "'" in name.replace("\u2019", "'") and terms[-1:] == [Term("room")]:  # someone's room is a bedroom
            _keep(senses, "bedroom", Sense(Source.AREA, LOOSE))
    if "bedroom" in senses:
        _keep(senses, "room", Sense(Source.AREA, PART))
    if floor := home.floors.get(area.floor or ""):
        for name in (*floor.names, *storey(floor, home)):
            senses |= dict.fromkeys(related(key_of(terms_in(name))), Sense(Source.ZONE, EXACT))
    return senses


def storey(floor: Floor, home: Home) -> list[str]:
    """Whether it is upstairs or downstairs, unless some floor has that name."""
    names = {each: terms_in(each.name) for each in home.floors.values()}
    levels = {
        each: next((_STOREYS[term.text] for term in terms if term.text in _STOREYS), each.level)
        for each, terms in names.items()
    }
    known = {level for level in levels.values() if level is not None and level >= 0}
    if levels[floor] not in known or len(known) < 2:
        return []
    word = "downstairs" if levels[floor] == min(known) else "upstairs"
    return [] if [Term(word)] in names.values() else [word]


def describe(entity: Entity, terms: Sequence[Term], place: Senses) -> Description:
    """`terms` are those of the name, and `place` has the senses of the entity's area."""
    kinds = related(f"@{entity.domain}") | related(f"@{entity.domain}.{entity.device_class}")
    phrases = [((1 << end) - (1 << start), key) for start, end, key in phrases_in(terms)]
    nouns = {bits: key for bits, key in phrases if key in thesaurus().devices and key not in _OPTIONAL}
    head = max(nouns, default=0)  # the last, and of those the longest
    # The words for other devices. A Roku TV is a Roku, and a sensor is asked for by what it measures.
    others = [
        bits
        for bits, key in nouns.items()
        if not (bits & head or key in kinds or key in place or nouns[head] in related(key))
        and entity.domain != "sensor"
    ]
    rest = {term.text for term in terms[head.bit_length() :] if term.text.isalpha()} - place.keys()
    is_switch = entity.domain in ("switch", "input_boolean")
    is_setting = is_switch and entity.device_class != "outlet" and bool(others or (head and "lock" in rest))
    most = PART if is_setting or (is_switch and rest - _OPTIONAL) else EXACT  # a "Light schedule" is no light
    senses, needed = dict(place), (1 << len(terms)) - 1
    for bits, key in phrases:
        if key in _OPTIONAL or (key in place and place[key].source == Source.AREA):
            needed &= ~bits
        is_modifier = not bits & head and any(bits & other for other in others)
        source = Source.MODIFIER if is_modifier else Source.NOUN if bits in nouns else Source.NAME
        for other, strength in related(key).items():
            if other in place:  # "Master bedroom lamp" is no more in "the bedroom" than its room is
                senses[other] = place[other]._replace(covers=senses[other].covers | bits)
            elif not is_modifier or strength > IMPLIED:
                own = min(strength, most) if source == Source.NOUN else strength
                _keep(senses, other, Sense(source, own, bits * (strength > LOOSE)))
    _add_class(senses, kinds, place)
    last = 1 << len(terms) >> 1
    return Description(
        entity, senses, needed, head, needed if is_setting else last * (entity.domain in _TRIGGERS)
    )


def _add_class(senses: Senses, kinds: dict[str, float], place: Senses) -> None:
    is_cooler = "ac" in senses and senses["ac"].strength > LOOSE
    for key, strength in kinds.items():
        if key not in place or strength > LOOSE:
            own = senses.get(key, Sense(Source.CLASS, 0))
            most = _FAR_FETCHED if is_cooler and key in related("heating") else strength
            senses[key] = Sense(Source.CLASS, max(most, own.strength), own.covers)


def _keep(senses: Senses, key: str, sense: Sense) -> None:
    if key not in senses or sense.strength > senses[key].strength:
        senses[key] = sense
