"""Which entities a description fits. A name, a kind, an area or a floor must explain each of its terms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, product
from operator import not_

from slu_stream.home.home import Entity, Home
from slu_stream.home.linking.senses import Description, Sense, Source, area_senses, describe
from slu_stream.home.linking.terms import (
    EXACT,
    LONGEST_PHRASE,
    LOOSE,
    Term,
    key_of,
    phrases_in,
    terms_of,
    thesaurus,
)
from slu_stream.home.parsing.labels import Mark
from slu_stream.words.normalise import normalise
from slu_stream.words.sounds import SoundIndex

ROUTINES = frozenset({"scene", "script", "automation"})
MAX_TERMS = 12

_KINDS = (Source.NOUN, Source.CLASS)
_CACHED = 128  # descriptions; the parses of one utterance mostly share theirs
_LONGEST_NAME = 6  # words, of a name that is marked for the parser


@dataclass(frozen=True, slots=True)
class Match:
    entity: Entity
    strength: float  # of the weakest term that is no place
    place_strength: float
    is_whole: bool  # every part of a name was said, but for the entity's own room
    is_generic: bool  # no more was said than a kind and a place
    is_plural: bool
    is_sidelong: bool  # a button or a setting, matched only by the words for the device that it belongs to
    by_class: bool
    by_area: bool
    by_zone: bool


class NameIndex:
    def __init__(self, home: Home) -> None:
        self.home = home
        self._entries: list[Description] = []
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._marks: dict[str, Mark] = {}
        self._cached_matches = lru_cache(_CACHED)(self._find_matches)
        self._parts: set[str] = set()
        self._spellings: set[str] = set()
        places = {area.id: area_senses(area, home) for area in home.areas.values()}
        self._places = {key for senses in places.values() for key in senses}
        for place in (*home.areas.values(), *home.floors.values()):
            for name in place.names:
                self._note(name, Mark.PLACE)
        for entity in home.entities.values():
            for name in entity.names:
                terms = self._note(name, Mark.ROUTINE if entity.domain in ROUTINES else Mark.DEVICE)
                self._entries.append(describe(entity, terms, places.get(entity.area or "", {})))
        for number, entry in enumerate(self._entries):
            for key in entry.senses:
                self._holders[key].add(number)

    def marks(self, words: Sequence[str]) -> list[Mark]:
        """For the parser: which words belong to a name of the home's."""
        own = [key_of(terms_of([word])) for word in words]
        marks = [Mark.PART if key in self._parts else Mark.NONE for key in own]
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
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
        inside = [False] * len(words)
        for start, end in runs:
            if end <= len(words) and key_of(terms_of(words[start:end])) in self._places:
                inside[start:end] = [True] * (end - start)
        return tuple(compress(words, inside)), tuple(compress(words, map(not_, inside)))

    def matches(self, terms: Sequence[Term]) -> list[Match]:
        """The best match for each entity that the terms fit."""
        return list(self._cached_matches(tuple(terms)))

    def _find_matches(self, terms: tuple[Term, ...]) -> list[Match]:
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

    def _everyday_words(self) -> list[str]:
        """Those of the thesaurus that describe something in this home well."""
        return [
            spelling
            for key, spelling in thesaurus().spellings.items()
            if any(
                self._entries[number].senses[key].strength > LOOSE for number in self._holders.get(key, ())
            )
        ]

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
        everyday = self._everyday_words()
        return SoundIndex(sorted({*self._spellings, *everyday, *(f"{word}s" for word in everyday)}))

    def _note(self, name: str, mark: Mark) -> list[Term]:
        words = normalise(name)
        terms = terms_of(words)
        self._marks.setdefault(key_of(terms), mark)
        self._parts.update(term.text for term in terms if term.text.isalpha() and term.text[2:])
        self._spellings.update(
            each for each in (*words, " ".join(words)) if each.replace(" ", "").replace("'", "").isalpha()
        )
        return terms


def _match(entry: Description, terms: Sequence[Term], phrases: list[tuple[int, int, str]]) -> Match | None:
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
    places = [sense for sense, _ in cut if sense.source in (Source.AREA, Source.ZONE)]
    own = [(sense, last) for sense, last in cut if sense not in places]
    covered = 0
    for sense, _ in cut:
        covered |= sense.covers
    if Source.MODIFIER in sources and not (covered & entry.head or Source.CLASS in sources):
        return None
    return Match(
        entry.entity,
        strength=min((sense.strength for sense, _ in own), default=EXACT),
        place_strength=min((sense.strength for sense in places), default=EXACT),
        is_whole=bool(covered) and not entry.needed & ~covered,
        is_generic=len(own) <= 1 and sources.isdisjoint({Source.NAME, Source.MODIFIER}),
        is_plural=any(
            terms[last].is_plural for sense, last in own if sense.source in _KINDS or last == own[-1][1]
        ),
        is_sidelong=bool(entry.vital & ~covered),
        by_class=Source.CLASS in sources,
        by_area=Source.AREA in sources,
        by_zone=Source.ZONE in sources,
    )
