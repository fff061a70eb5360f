"""The values of an answer: labels, numbers or one boolean."""

import math
import re
from collections.abc import Iterable

from slu_stream.qa.store.base import Literal
from slu_stream.qa.store.vocabulary import DATES, INTEGERS, NUMBERS, XSD
from slu_stream.results import Value

_MIDNIGHT = re.compile(r"T00:00:00(\.0+)?(Z|[+-]00:00)$")
"""How graphs that have only xsd:dateTime, as Wikidata does, write a day."""


def literal_value(literal: Literal) -> Value:
    """A number or boolean where the literal is a valid one that JSON and msgpack can carry, else its text."""
    if literal.datatype == XSD + "boolean":
        return literal.text in ("true", "1")
    if literal.datatype not in NUMBERS and literal.datatype != XSD + "gYear":
        return _MIDNIGHT.sub("", literal.text) if literal.datatype in DATES else literal.text
    try:
        number = float(literal.text)
        if literal.datatype in INTEGERS and abs(number) < 2**63:
            return int(literal.text)
    except ValueError:
        return literal.text
    if not math.isfinite(number):
        return literal.text
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def in_order(values: Iterable[Value]) -> list[Value]:
    """Without repeats; numbers by size, then labels by the alphabet."""
    return sorted(set(values), key=_order)


def same_answers(found: Iterable[Value], expected: Iterable[Value]) -> bool:
    """Whether two answers are the same set, but for letter case and rounding."""
    left, right = (
        in_order(value.casefold() if isinstance(value, str) else value for value in values)
        for values in (found, expected)
    )
    return len(left) == len(right) and all(map(_same, left, right))


def _order(value: Value) -> tuple[int, float, str, str]:
    return (1, 0, value.casefold(), value) if isinstance(value, str) else (0, value, "", "")


def _same(left: Value, right: Value) -> bool:
    if isinstance(left, str | bool) or isinstance(right, str | bool):
        return type(left) is type(right) and left == right
    if isinstance(left, int) and isinstance(right, int):
        return left == right
    return math.isclose(left, right, rel_tol=1e-6)
