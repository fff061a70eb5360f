"""Numbers, dates and long texts as they are said."""

import re
from decimal import Decimal
from textwrap import shorten

from slu_stream.results import Value

MAX_TEXT = 300

_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))
_MONTHS = "January February March April May June July August September October November December"
_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)(T00:00:00)?(Z|[+-]\d\d:\d\d)?")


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


def say_count(count: int | float) -> str:
    """A small count in a word, so that it is not taken for one of the answer's figures."""
    return _COUNTS[int(count)] if count in range(len(_COUNTS)) else say_number(count)


def say_ordinal(place: int) -> str:
    if 0 < place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"
