"""From the words that fill a slot to its value."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from slu_stream.intent.data.corpus import ValueList
from slu_stream.results import Value
from slu_stream.words.numbers import (
    MAX_WORDS,
    find_numbers,
    read_duration,
    read_number,
    read_percentage,
    spell_number,
)
from slu_stream.words.sounds import SoundIndex, pronounce

_NUMBER_READERS = {"number": read_number, "percentage": read_percentage, "duration": read_duration}

_LIKENESS = 0.8  # how like a listed phrase other words must sound to be taken for it
_CLEAR_LEAD = 0.05  # over the next value that sounds alike
_REMEMBERED = 512


class Match(NamedTuple):
    value: Value
    likeness: float  # 1 for the very words


class SlotValues:
    """The values of one slot, from all the lists that feed it."""

    def __init__(self, lists: Sequence[ValueList], language: str) -> None:
        self._language = language
        self.phrases = {phrase: value for each in lists for phrase, value in each.values.items()}
        self._numeric = [each for each in lists if each.kind in _NUMBER_READERS]
        self._verbatim = any(each.kind == "text" for each in lists)
        self.closed = bool(lists) and not self._verbatim and all(each.closed for each in lists)
        # An open list expects words that it lacks, so only a homophone is taken for one of its own.
        self._sounds = SoundIndex(self.phrases if self.closed else (), language)
        self._homophones = {} if self.closed or self._verbatim else _by_sound(self.phrases, language)
        self._longest = max([MAX_WORDS, *(2 * len(phrase.split()) for phrase in self.phrases)])
        self._known: dict[tuple[str, ...], Match | None] = {}

    def match(self, words: tuple[str, ...]) -> Match | None:
        """None if the slot is closed and the words are none of its values."""
        if words not in self._known:
            if len(self._known) == _REMEMBERED:
                self._known.clear()
            self._known[words] = self._match(words)
        return self._known[words]

    def _match(self, words: tuple[str, ...]) -> Match | None:
        phrase = " ".join(words)
        if len(words) > self._longest:  # pronouncing each long span of a long recording would take seconds
            return None if self.closed else Match(phrase, 1.0)
        found = Match(self.phrases[phrase], 1.0) if phrase in self.phrases else self._match_number(words)
        if self.closed:
            return found or self._match_sound(words)
        if not found and (homophone := self._homophones.get(pronounce(words, self._language))):
            found = Match(self.phrases[homophone], 1.0)
        if found and found.value != phrase:
            return found
        amount = None if self._verbatim else self._read_amount(words)
        return Match(phrase if amount is None else amount, 1.0)

    def _read_amount(self, words: tuple[str, ...]) -> float | None:
        """For a slot of no stated type: words that are plainly a number, a duration or a percentage."""
        readers = [read_number, read_duration] + [read_percentage] * (words[-1] in ("%", "percent"))
        return next((amount for read in readers if (amount := read(words, self._language)) is not None), None)

    def _match_number(self, words: tuple[str, ...]) -> Match | None:
        for values in self._numeric:
            number, likeness = read_amount(values, words, self._language), 1.0
            if number is None:  # "for minutes"
                homophones = _number_homophones(self._language)
                respelt = [homophones.get(pronounce([word], self._language), word) for word in words]
                number, likeness = read_amount(values, respelt, self._language), 0.9
            if number is not None and (value := values.value_of(number)) is not None:
                return Match(value, likeness)
        return None

    def _match_sound(self, words: tuple[str, ...]) -> Match | None:
        if not self.phrases:
            return None
        near = [
            Match(self.phrases[phrase], likeness)
            for phrase, likeness in self._sounds.nearest(words, 5, _LIKENESS - _CLEAR_LEAD)
            # "lamp sixty" sounds much like "lamp sixteen", and is another lamp.
            if likeness == 1 or self._numbers_in(words) == self._numbers_in(phrase.split())
        ]
        if not near or near[0].likeness < _LIKENESS:
            return None
        rivals = [each.likeness for each in near if each.value != near[0].value]
        return None if rivals and rivals[0] > near[0].likeness - _CLEAR_LEAD else near[0]

    def _numbers_in(self, words: Sequence[str]) -> list[float]:
        return [number for _, _, number in find_numbers(words, self._language)]


def read_amount(values: ValueList, words: Sequence[str], language: str) -> float | None:
    return _NUMBER_READERS[values.kind](words, language)


@lru_cache
def _number_homophones(language: str) -> dict[str, str]:
    return _by_sound([word for number in range(100) for word in spell_number(number, language)], language)


def _by_sound(phrases: Iterable[str], language: str) -> dict[str, str]:
    return {pronounce(phrase.split(), language): phrase for phrase in phrases}
