"""A slot's type, inferred from the examples that mark it, and more examples of its numbers."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from slu_stream.intent.data.corpus import Entry, Example, Span, Unlisted, ValueList
from slu_stream.intent.data.value_lists import ListSource
from slu_stream.words.languages import Words, language_of
from slu_stream.words.names import SHORTEST_CODE, read_code
from slu_stream.words.normalise import has_digit, normalise
from slu_stream.words.numbers import READERS, find_numbers
from slu_stream.words.spelling import spell_digits, spell_number

_KINDS: tuple[Literal["number", "percentage", "duration"], ...] = ("number", "percentage", "duration")
_MOSTLY = 2 / 3  # of a slot's examples are amounts, and the rest words such as "a few"
_ENOUGH = 24  # respelt examples, from which the network learns that the slot takes any number
_TIME_OF_DAY = re.compile(r"(?:[01]?\d|2[0-4]) ?h(?: ?[0-5]\d)?")


def infer_list(entries: list[Entry], language: str) -> ValueList:
    """A slot holds amounts if every example of it is one. Otherwise its examples start an open list."""
    unlisted: Unlisted = "text"
    if _are_codes(entries, language):
        unlisted = "digits"
    elif not _are_times_of_day(entries, language):
        counts = {kind: sum(_is_amount(entry, kind, language) for entry in entries) for kind in _KINDS}
        kind = max(counts, key=counts.__getitem__)
        if counts[kind] == len(entries):
            return ValueList(kind)
        if counts[kind] >= _MOSTLY * len(entries):
            unlisted = kind
    return ListSource(ValueList("values", closed=False, unlisted=unlisted), entries).value_list()


def other_spellings(
    places: Sequence[tuple[Example, Span]], values: ValueList, rng: random.Random, language: str
) -> Iterator[Example]:
    """Where a slot's numbers are all in digits or all in words, its sentences again with the other."""
    shown = [example.words[span.start : span.end] for example, span in places]
    kind = values.unlisted if values.kind == "values" else values.kind
    if kind in ("any", "text") or len({any(map(has_digit, words)) for words in shown}) > 1:
        return
    numbers = [int(number) for words in shown for _, _, number in find_numbers(words, language)] or [0]
    low, high = min(numbers), max(*numbers, min(numbers) + 10)
    for turn in range(max(len(places), _ENOUGH)):
        example, span = places[turn % len(places)]
        words = shown[turn % len(places)]
        if turn >= len(places) and kind == "number" and values.value_of(other := rng.randint(low, high)):
            words = (str(other),) if has_digit(words[0]) else tuple(spell_number(other, language))
        elif turn >= 2 * len(places):
            continue
        respelt = _respelt(words, language, is_code=kind == "digits")
        if respelt != words:
            yield replace(example.spliced(span.start, span.end, respelt), sampled=True)


def _respelt(words: Words, language: str, *, is_code: bool) -> Words:
    if is_code and (code := read_code(words, language)):
        return spell_digits(code, language) if has_digit(words[0]) else (code,)
    in_digits, respelt = any(map(has_digit, words)), list(words)
    for start, end, number in reversed(find_numbers(words, language)):
        respelt[start:end] = spell_number(number, language) if in_digits else [str(number)]
    signs = language_of(language).symbols if in_digits else {}
    return tuple(chain(*(signs[word][0] if word in signs else (word,) for word in respelt)))


def _is_amount(entry: Entry, kind: str, language: str) -> bool:
    """Whether the words are an amount, and the value that the file gives them is no different one."""
    amount = READERS[kind](entry.phrase.split(), language)
    same = entry.value == amount or normalise(str(entry.value)) in (entry.phrase.split(), [str(amount)])
    return amount is not None and same


def _are_codes(entries: list[Entry], language: str) -> bool:
    """Rows of digits, of which some begin with a zero."""
    codes = [read_code(entry.phrase.split(), language) or "" for entry in entries]
    return all(codes) and any(code[0] == "0" and len(code) >= SHORTEST_CODE for code in codes)


def _are_times_of_day(entries: list[Entry], language: str) -> bool:
    """Where "20h" may be one, it is a duration only beside an example that can be nothing else."""
    others = [entry for entry in entries if not _TIME_OF_DAY.fullmatch(entry.phrase)]
    is_timed = any(_is_amount(entry, "duration", language) for entry in others)
    return language_of(language).numbers.clock_with_h and len(others) < len(entries) and not is_timed
