"""Numbers spelled as words: cardinals, ordinals, years, and digits one by one."""

import re
from decimal import Decimal
from functools import cache, lru_cache

from unicode_rbnf import FormatPurpose, RbnfEngine

from slu_stream.words.languages import Words, base_language, language_of

_ENDED = re.compile(r"([1-9]\d{0,3})([^\W\d]+)")


def spell_number(value: float, language: str = "en") -> list[str]:
    """The number in words; in digits in a language whose spelling rules are unknown."""
    language = base_language(language)
    known = language_of(language).numbers
    digits = f"{Decimal(str(value)).normalize():f}"
    whole, _, decimals = digits.removeprefix("-").partition(".")
    if _speller(language) is None or ((decimals or value < 0) and not known.points):
        return [digits]
    words = [*known.minus[: value < 0], *_spell(int(whole), language)]
    return [*words, known.points[0], *spell_digits(decimals, language)] if decimals else words


def spell_digits(digits: str, language: str) -> Words:
    return tuple(word for digit in digits for word in _spell(int(digit), base_language(language)))


@lru_cache(maxsize=1024)
def spell_ordinal(rank: int, language: str) -> tuple[Words, ...]:
    """In every gender and case, the plainest first. Empty if the language's rules are unknown."""
    engine = _speller(base_language(language))
    try:
        spelled = engine.format_number(rank, FormatPurpose.ORDINAL) if engine else None
    except ValueError:
        return ()
    texts = [spelled.text, *sorted(spelled.text_by_ruleset.values())] if spelled else []
    return tuple(dict.fromkeys(map(_words, texts)))


def spell_year(year: int, language: str) -> list[Words]:
    """How four digits are said as a year, if not as their cardinal: "nineteen eighty four"."""
    language = base_language(language)
    known, engine = language_of(language).numbers, _speller(language)
    if engine is None or not known.points or not 1000 < year < 10_000:
        return []
    high, low = divmod(year, 100)
    if known.year_in_halves and low:
        zero = known.zeros[:1] or _spell(0, language)
        form = (*_spell(high, language), *zero * (low < 10), *_spell(low, language))
    else:
        form = _words(engine.format_number(year, FormatPurpose.YEAR).text)
    return [form] if form != _spell(year, language) else []


def written_ordinal(word: str, language: str) -> int | None:
    """12 for "12th"."""
    found = _ENDED.fullmatch(word)
    return int(found[1]) if found and found[2] in language_of(language).numbers.ordinal_endings else None


@cache
def spelled_ordinals(language: str) -> dict[Words, int]:
    return {words: rank for rank in range(1, 101) for words in spell_ordinal(rank, language)}


@cache
def spelled_integers(language: str) -> dict[Words, int]:
    """Stands in for text2num in the languages that it lacks."""
    return {_spell(value, language): value for value in range(1001)}


@lru_cache(maxsize=2048)
def _spell(value: int, language: str) -> Words:
    engine = _speller(language)
    return _words(engine.format_number(value).text if engine else str(value))


def _words(text: str) -> Words:
    return tuple(text.replace("\N{SOFT HYPHEN}", "").replace("-", " ").lower().split())


@cache
def _speller(language: str) -> RbnfEngine | None:
    return RbnfEngine.for_language(language) if language in RbnfEngine.get_supported_languages() else None
