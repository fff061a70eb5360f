"""From the words that fill a slot to its value. The slot's lists decide its type, and never the words."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.grammar.automaton import Gap
from slu_stream.intent.schema import Schema
from slu_stream.results import Value
from slu_stream.words.languages import Words, language_of
from slu_stream.words.names import SHORTEST_CODE, name_key, numbers_in, read_code, roman_numeral
from slu_stream.words.normalise import SYMBOLS, UNKNOWN, has_digit
from slu_stream.words.numbers import MAX_WORDS, READERS
from slu_stream.words.sounds import SoundIndex, pronounce
from slu_stream.words.spelling import spell_number

_LIKENESS = 0.8  # how like a listed phrase other words must sound to be taken for it
_CLEAR_LEAD = 0.05  # over the next value that sounds alike
_HOMOPHONE = 0.9  # the likeness of "for" to "four"
_REMEMBERED = 512


class Match(NamedTuple):
    value: Value
    likeness: float  # 1 for the very words
    is_text: bool = False  # the value is only the words, which `lattice.as_written` gives as they came


class SlotValues:
    """The values of one slot, from all the lists that feed it."""

    def __init__(self, lists: Sequence[ValueList], language: str) -> None:
        self._language = language
        self.phrases = {phrase: value for each in lists for phrase, value in each.values.items()}
        self._numeric = [each for each in lists if each.kind in READERS]
        self._verbatim = any(each.kind == "text" for each in lists)
        self._unlisted = next((each.unlisted for each in lists if not each.closed), "any")
        self.closed = bool(lists) and not self._verbatim and all(each.closed for each in lists)
        self._longest = max([MAX_WORDS, *(2 * len(phrase.split()) for phrase in self.phrases)])
        self._known: dict[Words, Match | None] = {}

    def match(self, words: Words) -> Match | None:
        """None if the words hold an unknown one, or the slot is closed and they are none of its values."""
        known = self._known  # replaced when full, and never emptied, since other threads read it too
        if words not in known:
            if len(known) >= _REMEMBERED:
                known = self._known = {}
            known[words] = self._match(words) if words and UNKNOWN not in words else None
        return known[words]

    def confirm(self, words: Words, candidates: Collection[Value]) -> Match | None:
        """The value of words that were aligned by sound to a phrase that has these values.

        Digits are never repaired into other digits, nor an amount that the slot refuses into one that it
        takes. For "6:45" and "19°C" to fill slots, the search needs spoken_forms.py.
        """
        if not words or UNKNOWN in words:
            return None
        if (phrase := " ".join(words)) in self.phrases and self.phrases[phrase] in candidates:
            return Match(self.phrases[phrase], 1.0)
        written = any(has_digit(word) or (word[1:] and roman_numeral(word)) for word in words)
        if self.is_amount(words):
            amount = self._match_amount(words)
            if amount is None or written or amount.value in candidates:
                return amount
        if written or len(candidates) != 1:
            named = self._match_name(words)
            if named or len(candidates) != 1:
                return named if named and (written or named.value in candidates) else None
        (value,) = candidates
        listed = self._phrases_by_value.get(value, [])
        if written:
            fits = any(self._has_numbers_of(words, phrase) for phrase in listed)
        else:  # "lamp sixty" sounds much like "lamp sixteen", and is another lamp
            numbered = [numbers for each in listed if (numbers := numbers_in(each.split(), self._language))]
            said = numbers_in(words, self._language) if numbered else []
            fits = not said or said in numbered or any(self._has_numbers_of(words, each) for each in listed)
        return Match(value, 1.0) if fits else None

    def is_amount(self, words: Words) -> bool:
        """Whether the words are an amount of the slot's kind, in its range or not."""
        return any(read_amount(values, words, self._language) is not None for values in self._numeric)

    def holds(self, value: Value) -> bool:
        """Whether some words could give the slot this value."""
        if isinstance(value, str | bool):
            return not self.closed or any(
                value == own and type(value) is type(own) for own in self.phrases.values()
            )
        in_range = math.isfinite(value) and any(
            each.value_of(value / each.multiplier) is not None for each in self._numeric
        )
        return not self.closed or in_range or value in self._phrases_by_value

    def prepare(self) -> None:
        """Builds the indexes now, and not on the first request that needs them."""
        self._match(("",))

    def _match(self, words: Words) -> Match | None:
        phrase = " ".join(words)
        if len(words) > self._longest:  # pronouncing each long span of a long recording would take seconds
            return None if self.closed else Match(phrase, 1.0, is_text=True)
        found = Match(self.phrases[phrase], 1.0) if phrase in self.phrases else None
        found = found or self._match_number(words) or (None if self._verbatim else self._match_name(words))
        if self.closed:
            return found or self._match_sound(words)
        # An open list expects words that it lacks, so only a homophone is taken for one of its own.
        homophone = None if found else self._homophones.get(pronounce(words, self._language))
        if homophone and numbers_in(words, self._language) in (
            [],
            numbers_in(homophone.split(), self._language),
        ):
            found = Match(self.phrases[homophone], 1.0)
        if found and found.value != phrase:
            return found
        value = None if self._verbatim else self._read_unlisted(words)
        return Match(phrase, 1.0, is_text=True) if value is None else Match(value, 1.0)

    def _read_unlisted(self, words: Words) -> Value | None:
        if self._unlisted == "digits":
            return read_code(words, self._language)
        kinds = [self._unlisted] if self._unlisted in READERS else []
        if self._unlisted == "any":  # words that are plainly a number, a duration or a percentage
            marks = language_of(self._language).numbers.percent
            kinds += [
                "number",
                "duration",
                *["percentage"] * any(words[-len(mark) :] == mark for mark in marks),
            ]
        amounts = (READERS[kind](words, self._language) for kind in kinds)
        return next((amount for amount in amounts if amount is not None), None)

    def _match_number(self, words: Words) -> Match | None:
        if not self._numeric:
            return None
        if any(each.kind == "number" and each.low is None and each.multiplier == 1 for each in self._numeric):
            # With no range to say that it is a quantity, it may be a code.
            code = read_code(words, self._language) or ""
            if len(code) >= SHORTEST_CODE and code[0] == "0":
                return Match(code, 1.0)
            if MAX_WORDS > len(code) == len(words) >= SHORTEST_CODE and not self.is_amount(words):
                return Match(int(code), 1.0)
        if self.is_amount(words):
            return self._match_amount(words)
        homophones = _number_homophones(self._language)  # "for minutes"
        respelt = [
            word if has_digit(word) else homophones.get(pronounce([word], self._language), word)
            for word in words
        ]
        return self._match_amount(respelt, _HOMOPHONE)

    def _match_amount(self, words: Sequence[str], likeness: float = 1.0) -> Match | None:
        for values in self._numeric:
            amount = read_amount(values, words, self._language)
            if amount is not None and (value := values.value_of(amount)) is not None:
                return Match(value, likeness)
        return None

    def _match_name(self, words: Words) -> Match | None:
        """A listed phrase, written another way. Earlier models' phrases have lost their symbols."""
        if not self.phrases:
            return None
        stem, _, ending = words[-1].rpartition("'")
        owner = [(*words[:-1], stem)] if stem and ending in language_of(self._language).possessives else []
        bare = tuple(word for word in words if word not in SYMBOLS)
        for form in dict.fromkeys([words, *owner, bare]):
            values = self._by_key.get(name_key(form, self._language), [])
            if values:
                return Match(values[0], 1.0) if len(values) == 1 else None
        return None

    def _match_sound(self, words: Words) -> Match | None:
        if not self.phrases:
            return None
        near = [
            Match(self.phrases[phrase], likeness)
            for phrase, likeness in self._sounds.nearest(words, 5, _LIKENESS - _CLEAR_LEAD)
            if self._has_numbers_of(words, phrase)
        ]
        if not near or near[0].likeness < _LIKENESS:
            return None
        rivals = [each.likeness for each in near if each.value != near[0].value]
        return None if rivals and rivals[0] > near[0].likeness - _CLEAR_LEAD else near[0]

    def _has_numbers_of(self, words: Words, phrase: str) -> bool:
        """Whether they name the same numbers, or sound the same and are not two different rows of digits."""
        own = phrase.split()
        if numbers_in(words, self._language) == numbers_in(own, self._language):
            return True
        if has_digit(phrase) and any(map(has_digit, words)):
            return False
        return pronounce(words, self._language) == pronounce(own, self._language)

    @cached_property
    def _sounds(self) -> SoundIndex:
        return SoundIndex(self.phrases, self._language)

    @cached_property
    def _homophones(self) -> dict[str, str]:
        return {} if self._verbatim else _by_sound(self.phrases, self._language)

    @cached_property
    def _by_key(self) -> dict[str, list[Value]]:
        found: dict[str, list[Value]] = {}
        for phrase, value in self.phrases.items():
            key = name_key(phrase.split(), self._language)
            if key and value not in found.setdefault(key, []):
                found[key].append(value)
        return found

    @cached_property
    def _phrases_by_value(self) -> dict[Value, list[str]]:
        found = defaultdict(list)
        for phrase, value in self.phrases.items():
            found[value].append(phrase)
        return found


class SlotResolver:
    """The values of each slot and gap of a schema. Those that have the same lists share them."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._slots: dict[tuple[str, ...], SlotValues] = {}
        self._gaps: dict[Gap, SlotValues] = {}

    def for_slot(self, intent: str, slot: str) -> SlotValues:
        """A slot that names no list takes the list of its own name, so that users can add one later."""
        return self._for_lists(tuple(self._schema.slot_lists.get(intent, {}).get(slot, [slot])))

    def for_gap(self, gap: Gap) -> SlotValues:
        """Only the values whose context the gap admits."""
        whole = self._schema.lists[gap.list_name]
        if not whole.entries:
            return self._for_lists((gap.list_name,))
        if (key := replace(gap, slot="")) not in self._gaps:
            self._gaps[key] = SlotValues(
                [replace(whole, values=whole.values_for(gap))], self._schema.language
            )
        return self._gaps[key]

    def _for_lists(self, names: tuple[str, ...]) -> SlotValues:
        if names not in self._slots:
            lists = [self._schema.lists[name] for name in names if name in self._schema.lists]
            self._slots[names] = SlotValues(lists, self._schema.language)
            self._slots[names].prepare()
        return self._slots[names]


def read_amount(values: ValueList, words: Sequence[str], language: str) -> float | None:
    return READERS[values.kind](words, language)


@lru_cache
def _number_homophones(language: str) -> dict[str, str]:
    return _by_sound([word for number in range(100) for word in spell_number(number, language)], language)


def _by_sound(phrases: Iterable[str], language: str) -> dict[str, str]:
    return {sounds: phrase for phrase in phrases if (sounds := pronounce(phrase.split(), language))}
