"""From the words that fill a slot to its value."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from slu_stream.intent.sentences.corpus import ValueList
from slu_stream.lattice import Lattice
from slu_stream.results import Value
from slu_stream.words.numbers import find_numbers, read_duration, read_number, read_percentage, spell_number
from slu_stream.words.sounds import SoundIndex, pronounce

_NUMBER_READERS = {"number": read_number, "percentage": read_percentage, "duration": read_duration}

# How alike two phrases must sound. An open list expects words that it lacks, so it asks for more.
_CLOSED_LIKENESS = 0.8
_OPEN_LIKENESS = 0.95
_CLEAR_LEAD = 0.05  # over the next value that sounds alike


class Match(NamedTuple):
    value: Value
    likeness: float  # 1 for the very words


class SlotValues:
    """The values of one slot, from all the lists that feed it."""

    def __init__(self, lists: Sequence[ValueList], language: str) -> None:
        self._language = language
        self._phrases = {phrase: value for each in lists for phrase, value in each.values.items()}
        self._numeric = [each for each in lists if each.kind in _NUMBER_READERS]
        self._verbatim = any(each.kind == "text" for each in lists)
        self.closed = bool(lists) and not self._verbatim and all(each.closed for each in lists)
        self._sounds = SoundIndex(self._phrases, language)
        self._prefixes = {
            " ".join(words[:length])
            for words in map(str.split, self._phrases)
            for length in range(1, len(words) + 1)
        }

    def match(self, words: tuple[str, ...]) -> Match | None:
        """None if the slot is closed and the words are none of its values."""
        phrase = " ".join(words)
        listed = Match(self._phrases[phrase], 1.0) if phrase in self._phrases else None
        found = listed or self._match_number(words) or self._match_sound(words)
        if self.closed or (found and found.value != phrase):
            return found
        amount = None if self._verbatim else self._read_amount(words)
        return Match(phrase if amount is None else amount, 1.0)

    def _read_amount(self, words: tuple[str, ...]) -> float | None:
        """For a slot of no stated type: words that are plainly a number, a duration or a percentage."""
        readers = [read_number, read_duration] + [read_percentage] * (words[-1] in ("%", "percent"))
        return next((amount for read in readers if (amount := read(words, self._language)) is not None), None)

    def _match_number(self, words: tuple[str, ...]) -> Match | None:
        for values in self._numeric:
            read = _NUMBER_READERS[values.kind]
            number, likeness = read(words, self._language), 1.0
            if number is None:  # "for minutes"
                homophones = _number_homophones(self._language)
                respelt = [homophones.get(pronounce([word], self._language), word) for word in words]
                number, likeness = read(respelt, self._language), 0.9
            if number is not None and _within(number, values):
                value = round(number * values.multiplier, 9)
                return Match(int(value) if value == int(value) else value, likeness)
        return None

    def _match_sound(self, words: tuple[str, ...]) -> Match | None:
        if not self._phrases:
            return None
        floor = _CLOSED_LIKENESS if self.closed else _OPEN_LIKENESS
        said = self._numbers_in(words)
        near = [
            Match(self._phrases[phrase], likeness)
            for phrase, likeness in self._sounds.nearest(words, 5, floor - _CLEAR_LEAD)
            # "lamp sixty" sounds much like "lamp sixteen", and is another lamp.
            if likeness == 1 or said == self._numbers_in(phrase.split())
        ]
        if not near or near[0].likeness < floor:
            return None
        rivals = [each.likeness for each in near if each.value != near[0].value]
        return None if rivals and rivals[0] > near[0].likeness - _CLEAR_LEAD else near[0]

    def _numbers_in(self, words: Sequence[str]) -> list[float]:
        return [number for _, _, number in find_numbers(words, self._language)]

    def listed_arcs(self, lattice: Lattice) -> set[tuple[int, bool]]:
        """The arcs that spell a listed phrase along some path, each with "is not its first word"."""
        found: set[tuple[int, bool]] = set()
        if self._prefixes.isdisjoint(lattice.words):
            return found
        begun: dict[int, dict[str, set[tuple[int, bool]]]] = {}  # by state, then by the words so far
        for arc, (source, target, word, _) in enumerate(lattice.arcs()):
            onward = [(word, {(arc, False)})] if word in self._prefixes else []
            for prefix, arcs in begun.get(source, {}).items():
                if not word:
                    onward.append((prefix, arcs))
                elif (longer := f"{prefix} {word}") in self._prefixes:
                    onward.append((longer, arcs | {(arc, True)}))
            for prefix, arcs in onward:
                begun.setdefault(target, {}).setdefault(prefix, set()).update(arcs)
                if prefix in self._phrases:
                    found |= arcs
        return found


def _within(number: float, values: ValueList) -> bool:
    return (values.low is None or number >= values.low) and (values.high is None or number <= values.high)


@lru_cache
def _number_homophones(language: str) -> dict[str, str]:
    words = {word for number in range(100) for word in spell_number(number, language)}
    return {pronounce([word], language): word for word in sorted(words)}
