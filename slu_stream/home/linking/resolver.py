"""From the words for things to entities, as a person in the room would take them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from slu_stream.home import speech
from slu_stream.home.effort import PER_MATCH, PER_RESPELLING, Effort
from slu_stream.home.home import Area, Entity
from slu_stream.home.linking.index import MAX_TERMS, ROUTINES, Match, NameIndex
from slu_stream.home.linking.terms import EXACT, IMPLIED, LOOSE, SAME, Term, key_of, terms_of, thesaurus
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.labels import Tag
from slu_stream.home.speech import Objection
from slu_stream.words.languages import Words

Test = Callable[[Entity], bool]

UNKNOWN_DEVICE, AMBIGUOUS, UNABLE, UNCONFIRMED = "unknown device", "ambiguous", "unable", "unconfirmed"
DEVICES = frozenset(
    {"light", "switch", "fan", "cover", "lock", "valve", "climate", "media_player", "humidifier", "vacuum"}
)
_TIER = 0.21  # of strength, within which matches are as good as the best
_SOUNDS_ALIKE, _SAME_PERSON = 0.75, 0.9
_COLLECTIVE = ("light", "lighting")  # "the light" is all the light in a room


@dataclass(frozen=True)
class Search:
    """What a clause needs of its things."""

    able: Test
    implied: Term | None = None  # the kind that the verb suggests, where none is said
    before_room: Sequence[Test] = ()  # preferences, each applied if any entity meets it
    after_room: Sequence[Test] = ()
    goes_on: bool = False  # without a thing, it is about the last one: "brighter"
    sweeps: bool = False  # a plural without a place is the whole home's, not the room's


class Found(NamedTuple):
    entities: list[Entity]
    is_guess: bool = False  # to be confirmed before anything is done
    by_sound: bool = False


@dataclass(frozen=True)
class Resolver:
    """For one utterance. Raises Objection where the words give no entity, or leave a choice."""

    index: NameIndex
    room: Area | None = None
    referents: Sequence[Entity] = field(default=())  # of "it" and "them"
    trusted_likeness: float = 1.0  # from which a word that sounds like a name is taken for it
    effort: Effort = field(default_factory=Effort)

    def find(self, clause: Clause, search: Search) -> Found:
        home = self.index.home
        clause = self._with_own_room(clause)
        is_bare = not clause.has(Tag.THING, Tag.HERE, Tag.HOUSE, Tag.ALL)
        refers = self.referents and not clause.has(Tag.THING, Tag.HERE, Tag.HOUSE) and clause.has(Tag.PRONOUN)
        if clause.chosen:
            chosen = [home.entities[each] for each in clause.chosen if each in home.entities]
            parts = [Found(self._able(chosen, search))]
        elif (refers or (is_bare and search.goes_on)) and any(map(search.able, self.referents)):
            parts = [Found(self._able(self.referents, search))]
        elif refers and not search.implied:
            raise self._unable(self.referents)
        else:
            parts = [self._or_guess(words, clause, search) for words in self._conjuncts(clause.things)]
        entities = list(dict.fromkeys(entity for part in parts for entity in part.entities))
        is_guess, by_sound = any(part.is_guess for part in parts), any(part.by_sound for part in parts)
        return Found(self._without_exceptions(entities, clause), is_guess, by_sound)

    def among(self, words: Words, entities: Sequence[Entity]) -> list[Entity]:
        """Those that the words fit best."""
        allowed = set(entities)
        matches = [match for match in self._matches(words) if match.entity in allowed]
        return [match.entity for match in _strongest(_best(matches, lambda match: match.place_strength))]

    def _with_own_room(self, clause: Clause) -> Clause:
        """The lights of "the room" are those in here, and those of "my room" a bedroom's."""
        text = " ".join(word for word, _ in clause.tagged)
        if self.index.split(clause.words(Tag.THING))[0] != ("room",) or "the room" not in text:
            return clause
        return clause.but(
            tagged=tuple((word, Tag.HERE if word == "room" else tag) for word, tag in clause.tagged)
        )

    def _conjuncts(self, things: list[Words]) -> Iterator[Words]:
        """A part borrows the kind or place that it lacks: "the den and hall lights", "its lamp and fan"."""
        things = things or [()]
        splits = {words: self.index.split(words) for words in reversed(things)}
        for words in dict.fromkeys(things):
            others = [split for other, split in splits.items() if other != words]
            kinds = next((kinds for _, kinds in others if kinds), ())
            place = next((place for place, _ in others if place), ())
            own_place, own_kinds = splits[words]
            tries = [(*words, *ending) for ending in endings(kinds)] if len(words) <= MAX_TERMS else []
            if own_kinds and any(match.is_whole or match.is_generic for match in self._matches(words)):
                tries = [(*place, *words)] if place and not own_place else []
            yield next(filter(self._matches, tries), words)

    def _matches(self, words: Words, *more: Term) -> list[Match]:
        """A number is part of "TV one", but not of "the kitchen one" or "the two lamps"."""
        terms = terms_of(words)
        has_noun = any(term.text in thesaurus().devices for term in terms)
        plain = terms if has_noun else terms_of([word for word in words if word != "one"])
        if plain[1:] and plain[0].text.isdecimal() and plain[-1].is_plural:
            plain = plain[1:]
        matches = self.index.matches([*terms, *more]) or self.index.matches([*plain, *more])
        self.effort.spent += PER_MATCH * len(matches)
        return matches

    def _or_guess(self, words: Words, clause: Clause, search: Search) -> Found:
        try:
            return self._one(words, clause, search)
        except Objection as objection:
            if objection.reason != UNKNOWN_DEVICE or len(words) > MAX_TERMS:
                raise
            self.effort.spent += PER_RESPELLING * len(words)
            respelled = sorted(self.index.respellings(words, _SOUNDS_ALIKE), key=lambda pair: -pair[1])
            for others, likeness in respelled:
                with suppress(Objection):
                    found = self._one(tuple(others), clause, search)
                    # Tim and Tom are two people, however alike they sound.
                    is_someone = any(word.endswith("'s") for word in set(words) - set(others))
                    least = max(self.trusted_likeness, _SAME_PERSON * is_someone)
                    return Found(found.entities, found.is_guess or likeness < least, by_sound=True)
            for rest in self._without_a_strange_word(words):
                with suppress(Objection):
                    if len(entities := self._one(rest, clause, search).entities) == 1:
                        return Found(entities, is_guess=True)
            raise

    def _without_a_strange_word(self, words: Words) -> Iterator[Words]:
        """Where the rest is more than a kind. A number, a place or a device's word is never strange."""
        for at, word in enumerate(words):
            key, rest = key_of(terms_of([word])), (*words[:at], *words[at + 1 :])
            is_strange = (
                key.isalpha() and not thesaurus().knows(key) and not self.index.is_place(terms_of([word]))
            )
            if is_strange and any(not match.is_generic or match.is_whole for match in self._matches(rest)):
                yield rest

    def _one(self, words: Words, clause: Clause, search: Search) -> Found:
        terms = terms_of([word for word in words if word != "one"])
        matches = self._matches(words)
        is_named = bool(terms) and not self.index.is_place(terms)
        if not is_named:
            if itself := [match for match in matches if _is_itself(match) and search.able(match.entity)]:
                matches = itself
            elif search.implied:
                matches = self._matches(words, search.implied)
            else:
                return self._whole_place(matches, clause, search)
        matches = [match for match in matches if _is_candidate(match, search, is_named)] or [
            match for match in matches if match.is_whole
        ]
        if not matches:
            raise Objection(UNKNOWN_DEVICE, "Sorry, I can't find a device like that.")
        matches = self._in_place(_strongest(matches) if is_named else matches, clause)
        is_collective = key_of(terms[-1:]) in _COLLECTIVE or key_of(terms[:1]) in _COLLECTIVE
        is_plural = any(match.is_plural for match in matches) or clause.has(Tag.ALL, Tag.HOUSE)
        has_place = any(match.by_area or match.by_zone for match in matches)
        is_own_name = any(match.is_whole and (has_place or not match.is_generic) for match in matches)
        if is_plural or (is_collective and not is_own_name and all(match.is_generic for match in matches)):
            return Found(self._group(matches, clause, search, has_place))
        chosen = self._single(matches, search, has_place)
        return Found([chosen.entity], _is_far_fetched(chosen))

    def _whole_place(self, matches: list[Match], clause: Clause, search: Search) -> Found:
        """A place without a kind, as in "turn off the porch", is plain only if it has nothing but lights."""
        home = self.index.home
        entities = [match.entity for match in _best(matches, lambda match: match.place_strength)]
        if not matches and clause.has(Tag.ALL, Tag.HERE, Tag.HOUSE):
            is_here = clause.has(Tag.HERE)
            entities = [each for each in home.entities.values() if not is_here or self.is_here(each)]
        devices = [entity for entity in entities if entity.domain in DEVICES]
        usable = [entity for entity in devices if search.able(entity)]
        if not usable:
            raise Objection("missing slot: name", "Which device do you mean?", awaits=True)
        if matches and all(entity.domain == "light" for entity in devices):
            return Found(usable)
        is_everything = clause.has(Tag.ALL)
        domains = ("light", "fan", "media_player") if is_everything else ("light",)
        return Found([entity for entity in usable if entity.domain in domains] or usable, is_guess=True)

    def _in_place(self, matches: list[Match], clause: Clause) -> list[Match]:
        """In "the bedroom" of a home with two, the speaker means their own."""
        placed = [match for match in matches if match.by_area]
        if clause.has(Tag.HERE) and self.room and not placed:
            return (
                _narrowed(matches, self.is_here)
                if matches[0].entity.domain == "climate"
                else self._here(matches)
            )
        if placed and all(match.place_strength < EXACT for match in placed):
            matches = _narrowed(matches, self.is_here) if not clause.has(Tag.ALL) else placed
        if placed and not clause.has(Tag.ALL):
            matches = _best(matches, lambda match: match.place_strength)
        stays = [match for match in matches if match.by_area or match.is_whole or not match.entity.area]
        return stays if any(match.by_area for match in matches) else matches

    def _here(self, matches: list[Match]) -> list[Match]:
        if here := [match for match in matches if self.is_here(match.entity)]:
            return here
        raise Objection(UNKNOWN_DEVICE, "Sorry, I can't find a device like that in here.")

    def _group(self, matches: list[Match], clause: Clause, search: Search, has_place: bool) -> list[Entity]:
        is_all = clause.has(Tag.ALL, Tag.HOUSE) or search.sweeps
        if not (is_all or has_place):
            matches = _narrowed(matches, self.is_here)
        entities = self._able([match.entity for match in matches], search)
        areas = {
            match.entity.area
            for match in matches
            if search.able(match.entity) and (match.by_area or not has_place)
        }
        if len(areas) > 1 and not is_all and all(match.is_generic for match in matches):
            raise Objection(AMBIGUOUS, "In which room?", entities)
        return entities

    def _single(self, matches: list[Match], search: Search, has_place: bool) -> Match:
        def whole(matches: list[Match]) -> list[Match]:
            return _best(matches, lambda match: match.is_whole * (match.strength >= IMPLIED) * match.strength)

        if has_place or not all(match.is_generic for match in matches):
            matches = whole(matches)
        for test in (*search.before_room, self.is_here):
            matches = _narrowed(matches, test)
        able = set(self._able([match.entity for match in matches], search))
        matches = [match for match in matches if match.entity in able]
        for test in search.after_room:
            matches = _narrowed(matches, test)
        matches = _best(whole(_best(matches, lambda match: match.by_class)), lambda match: match.strength)
        if len(matches) > 1:
            options = [match.entity for match in matches]
            choice = speech.all_named(options, self.index.home, "or")
            raise Objection(AMBIGUOUS, f"Which one: {choice}?" if len(options) < 5 else "Which one?", options)
        return matches[0]

    def _able(self, entities: Sequence[Entity], search: Search) -> list[Entity]:
        if able := list(filter(search.able, entities)):
            return able
        raise self._unable(entities)

    def _unable(self, entities: Sequence[Entity]) -> Objection:
        subject = speech.all_named(entities, self.index.home) or "that device"
        return Objection(UNABLE, f"Sorry, {subject} can't do that.")

    def _without_exceptions(self, entities: list[Entity], clause: Clause) -> list[Entity]:
        left_out = " ".join(" ".join(span) + " and" for span in clause.spans(Tag.EXCEPT)).split(" and")
        for words in filter(None, (tuple(part.split()) for part in left_out)):
            spared = set(self.among(words, entities))
            if not spared and not clause.chosen:  # what was offered lacks its exceptions already
                raise Objection(UNKNOWN_DEVICE, "Sorry, I'm not sure what to leave out.")
            entities = [entity for entity in entities if entity not in spared]
        if not entities:
            raise Objection(UNKNOWN_DEVICE, "Sorry, that leaves nothing.")
        return entities

    def is_here(self, entity: Entity) -> bool:
        return self.room is not None and entity.area == self.room.id


def endings(words: Words) -> list[Words]:
    """Those that are short enough for a description, longest first."""
    return [words[at:] for at in range(len(words))[-MAX_TERMS:]]


def _is_candidate(match: Match, search: Search, is_named: bool) -> bool:
    """A scene is not "the lights". A device that cannot obey still keeps another from being taken for it."""
    domain = match.entity.domain
    if match.is_generic and not match.is_whole and (domain in ROUTINES or match.is_sidelong):
        return False
    return search.able(match.entity) or (
        is_named and domain in DEVICES and (match.by_class or match.strength >= SAME)
    )


def _is_itself(match: Match) -> bool:
    """Whether a word for a place is also this entity's own name or class, as "garage" may be."""
    return match.is_whole or (match.by_class and match.strength > LOOSE and not match.by_area)


def _is_far_fetched(match: Match) -> bool:
    """Whether part of a name is too little to act on."""
    is_loose = match.strength <= LOOSE and match.entity.domain == "switch"
    return not match.is_whole and (is_loose or match.is_sidelong)


def _narrowed(matches: list[Match], test: Test) -> list[Match]:
    return [match for match in matches if test(match.entity)] or matches


def _best(matches: list[Match], merit: Callable[[Match], float]) -> list[Match]:
    top = max(map(merit, matches), default=0)
    return [match for match in matches if merit(match) == top]


def _strongest(matches: list[Match]) -> list[Match]:
    top = max((match.strength for match in matches), default=0)
    return [match for match in matches if match.strength > top - _TIER]
