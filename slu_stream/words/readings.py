"""The words that a written form may stand for: "6:45" for "6 45", and "5min" for "5 minutes"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, product

from slu_stream.words.languages import Language, NumberWords, Words, language_of
from slu_stream.words.names import roman_numeral, spell_out
from slu_stream.words.normalise import CURRENCIES, SYMBOLS, has_digit
from slu_stream.words.numbers import read_number, unglue
from slu_stream.words.spelling import spell_year, written_ordinal

_MAX_READINGS = 16
_CLOCK = re.compile(r"([01]?\d|2[0-4])[:.hu]([0-5]\d)(?::00)?([^\W\d]*)")
_SUM = re.compile(r"(\d+(?:[.,]\d+)?)([/x])(\d+(?:[.,]\d+)?)")
_AND_A_PART = re.compile(r"(\d+)[.,](5|25|75)")
_SCALES = {"c": "°c", "f": "°f"}


@lru_cache(maxsize=4096)
def readings(word: str, language: str, *, after_number: bool = False) -> tuple[Words, ...]:
    """Other ways to read a normalised word. The empty one leaves a sign unsaid."""
    known = language_of(language)
    if has_digit(word):
        found = list(_of_digits(word, language, after_number))
    elif word in SYMBOLS:
        # A percentage is no other amount, and every model has its sign. Earlier ones have no other signs.
        found = [*known.symbols.get(word, ()), *[()] * (word != "%")]
    elif word in known.not_hesitations:
        found = [()]  # earlier models have lost it
    elif "'" in word:
        found = list(_of_apostrophe(word, known))
    elif after_number:
        found = _of_unit(word, known)
    else:
        found = [(str(rank),)] if word[1:] and (rank := roman_numeral(word)) else []
    return tuple(islice((words for words in dict.fromkeys(found) if words != (word,)), _MAX_READINGS))


def readings_of_pair(first: str, second: str, language: str) -> tuple[Words, ...]:
    """Of two words that are said in another order: "6:45 uhr" is "6 uhr 45"."""
    is_time = second in language_of(language).numbers.hour_marks and _CLOCK.fullmatch(first)
    return readings(first, language) if is_time else ()


def _of_digits(word: str, language: str, after_number: bool) -> Iterator[Words]:
    known = language_of(language)
    if clock := _CLOCK.fullmatch(word):
        hour, minutes, ending = clock.groups()
        yield from ((*time, *ending.split()) for time in _of_clock(hour, minutes, known.numbers))
    if word[0] in CURRENCIES:
        yield from ((word[1:], *name) for name in (*known.symbols.get(word[0], ()), ()))
        yield word[0], word[1:]
    elif word[0] == "-":
        yield "-", word[1:]
    elif written_ordinal(word, language):
        yield from spell_out(word, language)
        if word[-1] == "o":  # many type º for °
            yield from ((word[:-1], *name) for name in known.symbols["°"])
    elif word.isdecimal():
        yield from spell_year(int(word), language) if len(word) == 4 else ()
    elif operation := _SUM.fullmatch(word):
        yield from _of_fraction(read_number([word], language), known.numbers, joined=after_number)
        left, sign, right = operation.groups()
        yield from ((left, *name, right) for name in ((sign,), *known.symbols.get(sign, ())))
    elif mixed := _AND_A_PART.fullmatch(word):
        parts = _of_fraction(float(f".{mixed[2]}"), known.numbers, joined=mixed[1] != "0")
        yield from ((mixed[1], *part) if mixed[1] != "0" else part for part in parts)
    elif len(pieces := unglue([word])) > 1:
        choices = [[(piece,)] + ([] if has_digit(piece) else _of_unit(piece, known)) for piece in pieces]
        yield from (tuple(chain(*each)) for each in islice(product(*choices), _MAX_READINGS))


def _of_clock(hour: str, minutes: str, known: NumberWords) -> Iterator[Words]:
    hour = str(int(hour))
    if minutes == "00":
        yield from ((hour, *mark.split()) for mark in ("", *known.hour_marks))
    yield from ((hour, *mark.split(), str(int(minutes))) for mark in ("", *known.minute_marks))
    if minutes[0] == "0" != minutes[1]:
        yield from ((hour, zero, minutes[1]) for zero in known.zeros[:1])


def _of_fraction(value: float | None, known: NumberWords, *, joined: bool) -> Iterator[Words]:
    """Its names: "half", "a half", "and a half". If `joined`, only those that can follow a whole number."""
    names = [(name,) for name, part in known.fractions.items() if part == value][:2]
    forms = [(*article.split(), *name) for name in names for article in ("", *known.articles[:1])]
    if value == 0.75:
        forms += [("3", name) for name, part in known.fractions.items() if part == 0.25][-1:]
    yield from () if joined else forms
    yield from ((joiner, *form) for joiner in known.joiners for form in forms)


def _of_unit(word: str, known: Language) -> list[Words]:
    """What letters after a number stand for: "min", "h", the "c" of "21c", the "x" of "3 x 4"."""
    if word in _SCALES or word == "x":
        return [*known.symbols.get(_SCALES.get(word, word), ())]
    names = known.numbers.unit_names.get(known.numbers.units.get(word, 0), "").split()
    return [(name,) for name in names[:2]] if word in names[2:] and "'" not in word else []


def _of_apostrophe(word: str, known: Language) -> Iterator[Words]:
    first, _, rest = word.partition("'")
    if first in known.elisions:
        yield first, rest
    stem, _, ending = word.rpartition("'")
    if ending in known.possessives and word not in known.contractions:
        yield from ((stem, ending), (stem,))
