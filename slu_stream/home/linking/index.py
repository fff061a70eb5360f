"""Which entities a description fits. A name, a kind, an area or a floor must explain each of its terms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import compress, product
from operator import not_
from typing import NamedTuple

from slu_stream.home.home import Area, Entity, Floor, Home
from slu_stream.home.linking.terms import (
    EXACT,
    IMPLIED,
    LONGEST_PHRASE,
    LOOSE,
    PART,
    Term,
    key_of,
    phrases_in,
    related,
    terms_of,
    thesaurus,
)
from slu_stream.home.parsing.labels import Mark
from slu_stream.words.normalise import normalise
from slu_stream.words.sounds import SoundIndex

ROUTINES = frozenset({"scene", "script", "automation"})
MAX_TERMS = 12

# A name is whole without these: "Coffee machine", "TV plug".
_OPTIONAL = frozenset(
    {
        "machine", "maker", "plug", "socket", "outlet", "switch", "smart", "power", "sensor", "list",
        "scene", "mode", "system", "opener", "lock",
    }
)  # fmt: skip
_STOREYS = {
    "basement": -1,
    "cellar": -1,
    "downstairs": 0,
    "ground": 0,
    "first": 1,
    "1": 1,
    "2": 2,
    "upstairs": 9,
}
_INDOORS = "room"


class Source(Enum):
    NAME = auto()
    MODIFIER = auto()  # another device's word within a name: the TV of "TV backlight"
    NOUN = auto()  # the word in its name for what it is
    CLASS = auto()  # its domain or device class
    AREA = auto()
    ZONE = auto()  # a floor, or the outdoors


_KINDS = (Source.NOUN, Source.CLASS)


class Sense(NamedTuple):
    """What a key is to one entity."""

    source: Source
    strength: float
    covers: int = 0  # the terms of the name that it stands for, as bits


Senses = dict[str, Sense]


@dataclass(frozen=True, slots=True)
class Match:
    entity: Entity
    strength: float  # of the weakest term that is no place
    place_strength: float
    is_whole: bool  # every part of a name was said, but for the entity's own room
    is_generic: bool  # no more was said than a kind and a place
    is_plural: bool
    by_class: bool
    by_area: bool
    by_zone: bool


class _Entry(NamedTuple):
    entity: Entity
    senses: Senses
    needed: int  # the terms that make the name whole, as bits


class NameIndex:
    def __init__(self, home: Home) -> None:
        self.home = home
        self._entries: list[_Entry] = []
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._marks: dict[str, Mark] = {}
        self._spellings: set[str] = set()
        places = {area.id: self._area_senses(area) for area in home.areas.values()}
        self._places = {key for senses in places.values() for key in senses}
        for entity in home.entities.values():
            for name in entity.names:
                self._add(
                    entity,
                    self._note(name, Mark.ROUTINE if entity.domain in ROUTINES else Mark.DEVICE),
                    places,
                )

    def marks(self, words: Sequence[str]) -> list[Mark]:
        """For the parser: which words are part of a whole name of the home's."""
        own = [key_of(terms_of([word])) for word in words]
        marks = [Mark.NONE] * len(words)
        for start in range(len(words)):
            for end in range(start + 1, min(start + 6, len(words)) + 1):
                if own[start] and own[end - 1] and (mark := self._marks.get("".join(own[start:end]))):
                    marks[start:end] = [mark] * (end - start)
        return marks

    def is_place(self, terms: Sequence[Term]) -> bool:
        """Whether the terms say nothing but where."""
        reached = {0}
        for start, end, key in phrases_in(terms):
            if start in reached and key in self._places:
                reached.add(end)
        return len(terms) in reached

    def split(self, words: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The words that say where, and the others."""
        runs = (
            (start, end) for start in range(len(words)) for end in range(start + 1, start + LONGEST_PHRASE)
        )
        places = [
            range(start, end) for start, end in runs if key_of(terms_of(words[start:end])) in self._places
        ]
        inside = [any(at in place for place in places) for at in range(len(words))]
        return tuple(compress(words, inside)), tuple(compress(words, map(not_, inside)))

    def matches(self, terms: Sequence[Term]) -> list[Match]:
        """The best match for each entity that the terms fit."""
        if not 0 < len(terms) <= MAX_TERMS:
            return []
        phrases = [phrase for phrase in phrases_in(terms) if phrase[2] in self._holders]
        holders = [
            set().union(*(self._holders[key] for start, end, key in phrases if start <= place < end))
            for place in range(len(terms))
        ]
        found = (
            _match(self._entries[number], terms, phrases) for number in sorted(set.intersection(*holders))
        )
        ranked = sorted(filter(None, found), key=lambda match: (match.strength, match.is_whole))
        best = {match.entity.id: match for match in ranked}
        return [best[entity_id] for entity_id in sorted(best)]

    def respellings(self, words: Sequence[str], floor: float) -> Iterator[tuple[list[str], float]]:
        """The words with one run replaced by a name's word that sounds like it, and how alike they are."""
        for start, length in product(range(len(words)), (1, 2, 3)):
            run = words[start : start + length]
            key = key_of(terms_of(run))
            # A number, or a device or room that this home lacks, was probably heard right.
            if len(run) == length and key.isalpha() and not thesaurus().knows(key):
                for phrase, likeness in self._sounds.nearest(run, 3, floor):
                    yield [*words[:start], *phrase.split(), *words[start + length :]], likeness

    @cached_property
    def _sounds(self) -> SoundIndex:
        return SoundIndex(sorted(self._spellings))

    def _note(self, name: str, mark: Mark) -> list[Term]:
        words = normalise(name)
        terms = terms_of(words)
        self._marks.setdefault(key_of(terms), mark)
        self._spellings.update(
            each for each in (*words, " ".join(words)) if each.replace(" ", "").replace("'", "").isalpha()
        )
        return terms

    def _area_senses(self, area: Area) -> Senses:
        senses: Senses = {}
        for name in area.names:
            terms = self._note(name, Mark.PLACE)
            for start, end, key in phrases_in(terms):
                most = EXACT if end - start == len(terms) else PART
                for other, strength in related(key).items():
                    source = Source.ZONE if other in related("outside") else Source.AREA
                    _keep(
                        senses,
                        other,
                        Sense(source, IMPLIED if source == Source.ZONE else min(strength, most)),
                    )
            if "'" in name and terms[-1:] == [Term(_INDOORS)]:  # a room that is someone's is their bedroom
                _keep(senses, "bedroom", Sense(Source.AREA, LOOSE))
        if "bedroom" in senses:
            _keep(senses, _INDOORS, Sense(Source.AREA, PART))
        if floor := self.home.floors.get(area.floor or ""):
            for name in (*floor.names, *self._storey(floor)):
                for key in related(key_of(self._note(name, Mark.PLACE))):
                    senses[key] = Sense(Source.ZONE, EXACT)
        return senses

    def _storey(self, floor: Floor) -> list[str]:
        """Whether it is upstairs or downstairs, unless some floor has that name."""
        keys = {each.id: terms_of(normalise(each.name)) for each in self.home.floors.values()}
        levels = {
            each.id: next(
                (_STOREYS[term.text] for term in keys[each.id] if term.text in _STOREYS), each.level
            )
            for each in self.home.floors.values()
        }
        known = [level for level in levels.values() if level is not None and level >= 0]
        if (level := levels[floor.id]) is None or level < 0 or len(set(known)) < 2:
            return []
        word = "downstairs" if level == min(known) else "upstairs"
        return [] if [Term(word)] in keys.values() else [word]

    def _add(self, entity: Entity, terms: list[Term], places: dict[str, Senses]) -> None:
        place, devices = places.get(entity.area or "", {}), thesaurus().devices
        phrases = list(phrases_in(terms))
        nouns = [(start, end) for start, end, key in phrases if key in devices and key not in _OPTIONAL]
        head_end = max((end for _, end in nouns), default=0)
        head_start = min((start for start, end in nouns if end == head_end), default=0)
        head = key_of(terms[head_start:head_end])
        # A switch called "Light schedule" is no light.
        rest = [term.text for term in terms[head_end:] if term.text.isalpha() and term.text not in place]
        is_about_device = entity.domain in ("switch", "input_boolean") and not _OPTIONAL.issuperset(rest)
        senses, needed = dict(place), (1 << len(terms)) - 1
        for start, end, key in phrases:
            bits = (1 << end) - (1 << start)
            is_own_place = key in place and place[key].source == Source.AREA
            needed &= ~bits if key in _OPTIONAL or is_own_place else -1
            source = Source.NAME
            if (start, end) in nouns:  # a Roku TV is a Roku, and a sensor is asked for by what it measures
                is_own = end > head_start or head in related(key) or entity.domain == "sensor"
                source = Source.NOUN if is_own else Source.MODIFIER
            most = PART if source == Source.NOUN and is_about_device else EXACT
            for other, strength in related(key).items():
                if other in place:  # "Master bedroom lamp" is no more in "the bedroom" than its room is
                    senses[other] = place[other]._replace(covers=senses[other].covers | bits)
                elif source != Source.MODIFIER or strength > IMPLIED:
                    _keep(senses, other, Sense(source, min(strength, most), bits if strength > LOOSE else 0))
        for kind in (f"@{entity.domain}", f"@{entity.domain}.{entity.device_class}"):
            for key, strength in related(kind).items():
                own = senses.get(key, Sense(Source.CLASS, 0))
                if key not in place or strength > LOOSE:
                    senses[key] = Sense(Source.CLASS, max(strength, own.strength), own.covers)
        for key in senses:
            self._holders[key].add(len(self._entries))
        self._entries.append(_Entry(entity, senses, needed))


def _keep(senses: Senses, key: str, sense: Sense) -> None:
    if key not in senses or sense.strength > senses[key].strength:
        senses[key] = sense


def _match(entry: _Entry, terms: Sequence[Term], phrases: list[tuple[int, int, str]]) -> Match | None:
    """Cuts the terms into the entry's keys so that they fit best."""
    best: dict[int, tuple[float, list[tuple[Sense, int]]]] = {0: (0.0, [])}
    for start, end, key in phrases:
        if start in best and (sense := entry.senses.get(key)):
            score = best[start][0] + sense.strength * (end - start)
            if end not in best or score > best[end][0]:
                best[end] = score, [*best[start][1], (sense, end - 1)]
    if len(terms) not in best:
        return None
    cut = best[len(terms)][1]
    sources = {sense.source for sense, _ in cut}
    if Source.MODIFIER in sources and sources.isdisjoint(_KINDS):
        return None
    places = [sense for sense, _ in cut if sense.source in (Source.AREA, Source.ZONE)]
    own = [(sense, last) for sense, last in cut if sense not in places]
    covered = 0
    for sense, _ in cut:
        covered |= sense.covers
    return Match(
        entry.entity,
        strength=min((sense.strength for sense, _ in own), default=EXACT),
        place_strength=min((sense.strength for sense in places), default=EXACT),
        is_whole=bool(covered) and not entry.needed & ~covered,
        is_generic=len(own) <= 1 and sources.isdisjoint({Source.NAME, Source.MODIFIER}),
        is_plural=any(
            terms[last].is_plural for sense, last in own if sense.source in _KINDS or last == own[-1][1]
        ),
        by_class=Source.CLASS in sources,
        by_area=Source.AREA in sources,
        by_zone=Source.ZONE in sources,
    )
