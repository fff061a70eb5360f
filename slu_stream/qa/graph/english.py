"""The little English that is needed to match and to speak a graph's labels."""

import re
from decimal import Decimal
from textwrap import shorten

from slu_stream.results import Value

MAX_TEXT = 300

_PREPOSITIONS = "about after as at before by for from in into of on over through to under with"
PREPOSITIONS = frozenset(_PREPOSITIONS.split())
_IRREGULAR = {"person": "people", "child": "children", "man": "men", "woman": "women", "leaf": "leaves"}
_UNCHANGED = frozenset({"people", "series", "species", "staff", "fish", "sheep", "aircraft", "equipment"})
_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))
_MONTHS = "January February March April May June July August September October November December"
_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)(T00:00:00)?(Z|[+-]\d\d:\d\d)?")


def looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def plural(phrase: str) -> str:
    head, of, rest = phrase.partition(" of ")
    before, space, word = head.rpartition(" ")
    if word in _IRREGULAR:
        word = _IRREGULAR[word]
    elif re.search(r"[^aeiou]y$", word):
        word = word[:-1] + "ies"
    elif not looks_plural(word) and word not in _UNCHANGED:
        word += "es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s"
    return before + space + word + of + rest


def singulars(word: str) -> list[str]:
    """What a word might be the plural of."""
    if len(word) < 4 or not looks_plural(word):
        return []
    return [stem for stem in (word[:-1], word[:-2], word[:-3] + "y") if plural(stem) == word]


def without_s(word: str) -> str:
    """The singular of a noun, or the plain form of a verb, by its spelling."""
    return re.sub(r"(?<=ch|sh|ss|zz|go|do)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..)ies$", "y", word))


def agreeing(count: Value, things: str) -> str:
    """A plural such as "square metres" or "miles per hour", as it follows this number."""
    words = things.split(" ")
    for at, word in enumerate(words if count == 1 else ()):
        # A word with no vowel is a symbol, such as "ms".
        if looks_plural(word) and word not in _UNCHANGED and re.search("[aeiou]", word):
            return " ".join([*words[:at], without_s(word), *words[at + 1 :]])
    return things


def listed(items: list[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def say_number(number: int | float) -> str:
    """Three figures of a large number, as a person would give it. A year gets no comma."""
    rounded = float(f"{number:.3g}")
    for scale, name in _SCALES:
        if abs(rounded) >= scale:
            return f"{'about ' * (rounded != number)}{_digits(rounded / scale)} {name}"
    if abs(number) >= 1000:
        rounded = round(number)
    elif abs(number) >= 1:
        rounded = round(number, 2)
    return "about " * (rounded != number) + (f"{rounded:,}" if abs(rounded) >= 10_000 else _digits(rounded))


def say_value(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return say_number(value)
    date = _DATE.fullmatch(value)
    return (
        f"{int(date[3])} {_MONTHS.split()[int(date[2]) - 1]} {date[1]}"
        if date
        else shorten(value, MAX_TEXT, placeholder="...")
    )


def _digits(number: float) -> str:
    return f"{Decimal(f'{number:.6g}'):f}"
