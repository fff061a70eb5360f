"""Spoken numbers, percentages and durations, read from normalised words."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache

from text_to_num import text2num

from slu_stream.words.languages import NumberWords, Words, base_language, language_of
from slu_stream.words.normalise import CURRENCIES, UNIT_SIGNS, has_digit
from slu_stream.words.spelling import spell_number as spell_number
from slu_stream.words.spelling import spelled_integers

Number = int | float

MAX_WORDS = 20  # "nine hundred and ninety nine billion ..." down to the units still fits

_DIGITS = re.compile(r"[-+]?(\d{1,18}(\.\d{1,18})?|\.\d{1,18})")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")  # 1,250.5 or 1.250,5
_SLASHED = re.compile(r"([1-7])/([2348])")  # others are likelier dates, scores or sums
_GLUED = re.compile(r"(?:[-+]?[\d.,/]*\d[^\W\d]+)+\d*|[-+]?[\d.,/]*\d%")  # "90s", "1h30", "50%"
_RUNS = re.compile(r"[-+]?[\d.,/]+|[^\d.,/]+")


def read_number(words: Sequence[str], language: str = "en") -> Number | None:
    """The value of the whole sequence, in digits or words, or None if it is not one number."""
    if len(words) > MAX_WORDS:
        return None
    return _plain(_signed(tuple(words), base_language(language)))


def find_numbers(words: Sequence[str], language: str = "en") -> list[tuple[int, int, Number]]:
    """(start, end, value) of each longest run of words that is a number, left to right."""
    found = []
    start = 0
    while start < len(words):
        length, value = leading_number(words[start : start + MAX_WORDS], language)
        if length:
            found.append((start, start + length, value))
        start += length or 1
    return found


def leading_number(words: Sequence[str], language: str = "en") -> tuple[int, Number]:
    """The length and value of the longest number that the words begin with; a length of 0 if none."""
    longest: tuple[int, Number] = 0, 0
    for length in range(1, min(len(words), MAX_WORDS) + 1):
        if (value := read_number(words[:length], language)) is not None:
            longest = length, value
        elif length - longest[0] > 3:  # "two | and three | quarters" bridges the most
            break
    return longest


def read_percentage(words: Sequence[str], language: str = "en") -> Number | None:
    """From 0 to 100 for the whole: "fifty percent", "50 %", a bare "fifty", "half"."""
    known = language_of(language).numbers
    phrase = unglue(words)
    if len(phrase) == 1 and (part := _slashed(phrase[0])):
        return _plain(100 * part)
    if phrase in known.levels:
        return known.levels[phrase]
    for mark in known.percent:
        if phrase[-len(mark) :] == mark:
            return read_number(phrase[: -len(mark)], language)
    return read_number(phrase, language)


def read_duration(words: Sequence[str], language: str = "en") -> Number | None:
    """Seconds: "an hour and a half", "two hours ten minutes", "half an hour", "90 secs"."""
    if len(words) > MAX_WORDS:
        return None
    language = base_language(language)
    known = language_of(language).numbers
    total = Fraction(0)
    last_unit = None
    count: Words = ()
    parted = [part for word in words for part in known.fused.get(word, (word,))]
    for word in _with_article(unglue(parted), known):
        unit = known.units.get(word)
        if unit is None:
            if count or last_unit is None or word not in known.joiners:
                count += (word,)
            continue
        amount = _count(count, language)
        if amount is None or (last_unit is not None and unit >= last_unit):
            return None
        total, last_unit, count = total + amount * unit, unit, ()
    if last_unit is None:
        return None
    rest = _unitless_rest(count, last_unit, language) if count or words[-1] in known.joiners else Fraction(0)
    return None if rest is None else _plain(total + rest)


def read_quantity(words: Sequence[str], language: str = "en") -> Number | None:
    """A number, with any sign for its unit: "20 °c", "5 €". Minutes may be said as "oh five"."""
    plain = [word for word in words if word not in UNIT_SIGNS]
    if len(plain) == 2 and plain[0] in language_of(language).numbers.zeros:
        digit = read_number(plain[1:], language)
        return digit if digit in range(1, 10) else None
    return read_number(plain, language)


# By the kind of a list of amounts.
READERS: dict[str, Callable[[Sequence[str], str], Number | None]] = {
    "number": read_quantity,
    "percentage": read_percentage,
    "duration": read_duration,
}


def is_amount_word(word: str, language: str = "en") -> bool:
    """Whether the word may be part of a number, a percentage or a duration."""
    language = base_language(language)
    return word in _amount_words(language) or has_digit(word) or read_number([word], language) is not None


@cache
def _amount_words(language: str) -> frozenset[str]:
    known = language_of(language).numbers
    singles = (
        known.minus,
        known.points,
        known.joiners,
        known.articles,
        known.of,
        known.fractions,
        known.scales,
        known.units,
        known.fused,
    )
    return frozenset(
        word for words in (*singles, *known.percent, *known.levels, known.zeros[:1]) for word in words
    )


def _plain(value: Fraction | None) -> Number | None:
    if value is None:
        return None
    return int(value) if value.denominator == 1 else float(value)


def unglue(words: Sequence[str]) -> Words:
    """With numbers parted from the units that are written onto them."""
    return tuple(
        part for word in words for part in (_RUNS.findall(word) if _GLUED.fullmatch(word) else [word])
    )


def _with_article(words: Words, known: NumberWords) -> Words:
    """Puts back the "one" of "hour and a half" and "un'ora". A unit on its own stays no duration."""
    if words and words[0] in known.units and ("'" in words[0] or set(words[1:2]) & set(known.joiners)):
        return ("1", *words)
    return words


@lru_cache(maxsize=2048)
def _signed(words: Words, language: str) -> Fraction | None:
    if len(words) > 1 and words[0] in language_of(language).numbers.minus:
        value = _scaled(words[1:], language)
        return None if value is None or value < 0 else -value
    return _scaled(words, language)


def _scaled(words: Words, language: str) -> Fraction | None:
    """Adds "2.5 million" and "half a million" to what `_fractional` reads."""
    if not words:
        return None
    value = _fractional(words, language)
    scale = language_of(language).numbers.scales.get(words[-1])
    if value is None and scale and len(words) > 1:
        count = _count(words[:-1], language)
        return None if count is None or abs(count) >= scale else count * scale
    return value


def _fractional(words: Words, language: str) -> Fraction | None:
    known = language_of(language).numbers
    if len(words) == 1 and (value := _digits(words[0], known)) is not None:
        return value
    if len(words) <= 2 and (value := _mixed(words, language)) is not None:
        return value
    if known.decimal_comma and len(words) > 1 and (value := _spaced_digits(words, known)) is not None:
        return value
    for place, word in enumerate(words):
        if word in known.points:
            whole = _integer(words[:place], language) if place else 0
            decimals = _decimals(words[place + 1 :], language)
            return None if whole is None or not decimals else Fraction(f"{whole}.{decimals}")
        if word in known.joiners and (part := _fraction(words[place + 1 :], language)) is not None:
            whole = _integer(words[:place], language)
            return None if whole is None else whole + part
    whole = _integer(words, language)
    return None if whole is None else Fraction(whole)


def _digits(word: str, known: NumberWords) -> Fraction | None:
    """Either mark may be the decimal one. Before just three digits, the language's custom decides."""
    word = word.lstrip(CURRENCIES)
    if grouped := _GROUPED.fullmatch(word):
        is_lone = word.count(".") + word.count(",") == 1
        if not is_lone or (grouped[1] == ".") == known.decimal_comma:
            word = word.replace(grouped[1], "")
    word = word.replace(",", ".")
    return Fraction(Decimal(word)) if _DIGITS.fullmatch(word) else None


def _mixed(words: Words, language: str) -> Fraction | None:
    """A fraction that follows its whole number with no word between: "2 1/2", "zweieinhalb"."""
    *before, last = words
    if part := _slashed(last):
        whole = _digits(before[0], language_of(language).numbers) if before else Fraction(0)
        count = _integer(tuple(before), language) if whole is None else whole
        return None if count is None or count % 1 else count + (-part if count < 0 else part)
    for ending in () if before else language_of(language).numbers.half_endings:
        if last.endswith(ending) and (count := _integer((last.removesuffix(ending),), language)):
            return count + Fraction(1, 2)
    return None


def _spaced_digits(words: Words, known: NumberWords) -> Fraction | None:
    """Thousands set apart by spaces: "10 000"."""
    is_grouped = re.fullmatch(r"-?[1-9]\d{0,2}( \d{3})+(,\d+)?", " ".join(words))
    return _digits("".join(words), known) if is_grouped else None


def _slashed(word: str) -> Fraction | None:
    found = _SLASHED.fullmatch(word)
    return Fraction(word) if found and found[1] < found[2] else None


def _integer(words: Words, language: str) -> int | None:
    known = language_of(language).numbers
    if len(words) == 1 and words[0].isdecimal() and len(words[0]) <= 18:
        return int(words[0])
    if len(words) > 1 and words[0] in known.articles and words[1] in known.scales:
        words = words[1:]
    # text2num reads "hundreds" as 100, but that is no exact number.
    if not words or any(word in known.vague for word in words):
        return None
    try:
        return int(text2num(" ".join(words), language))
    except ValueError as error:
        return spelled_integers(language).get(words) if "unsupported" in str(error) else None


def _decimals(words: Words, language: str) -> str:
    """The digits after the point, said one by one or as one number; empty if they are neither."""
    if len(words) == 1 and words[0].isdecimal():
        return words[0][:18]
    zeros = language_of(language).numbers.zeros
    digits = [0 if word in zeros else _integer((word,), language) for word in words]
    if all(digit is not None and digit < 10 for digit in digits):
        return "".join(map(str, digits))
    together = _integer(words, language)
    return "" if together is None or together >= 100 else str(together)


def _fraction(words: Words, language: str) -> Fraction | None:
    """Reads "half", "a quarter", "three quarters" and "a 1/2"."""
    known = language_of(language).numbers
    if words and (slashed := _slashed(words[-1])):
        return slashed if len(words) == 1 or (len(words) == 2 and words[0] in known.articles) else None
    part = known.fractions.get(words[-1]) if words else None
    if part is None:
        return None
    count = 1 if len(words) == 1 or words[:-1] in [(a,) for a in known.articles] else None
    count = count or _integer(words[:-1], language)
    return None if count is None else count * Fraction(part)


def _count(words: Words, language: str) -> Fraction | None:
    """How many of a unit: a number, "an", "half an", "three quarters of an", "a couple of"."""
    known = language_of(language).numbers
    if len(words) == 2 and words[0] in known.articles and (slashed := _slashed(words[1])):
        return slashed  # "un 1/2" is a half, though "un" is also one
    value = _scaled(words, language)
    if value is not None:
        return value if value >= 0 else None
    if len(words) == 1 and words[0] in known.articles:
        return Fraction(1)
    while words and (words[-1] in known.articles or words[-1] in known.of):
        words = words[:-1]
    part = _fraction(words, language)
    return _scaled(words, language) if part is None and words and _slashed(words[-1]) else part


def _unitless_rest(words: Words, last_unit: int, language: str) -> Fraction | None:
    """Seconds in what follows the last unit: "an hour and [a half]", "one hour [thirty]"."""
    part = _fraction(words, language)
    if part is not None:
        return part * last_unit if part < 1 else None
    count = _integer(words, language)
    if count is None or count >= 60 or last_unit not in (60, 3600):
        return None
    return Fraction(count * last_unit // 60)
