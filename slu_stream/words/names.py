"""The ways to say a listed name, and one key for all the ways to say or write it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice, product

from slu_stream.words.languages import Words, language_of
from slu_stream.words.normalise import CURRENCIES, SYMBOLS, has_digit
from slu_stream.words.numbers import MAX_WORDS, leading_number, read_number
from slu_stream.words.spelling import (
    spell_digits,
    spell_number,
    spell_ordinal,
    spell_year,
    spelled_ordinals,
    written_ordinal,
)

SHORTEST_CODE = 3  # digits; "05" is a number, and "007" is not

_MAX_FORMS = 12
_MAX_CARDINAL_DIGITS = 6
_LONGEST_ORDINAL = 4  # words
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (value // 10) + _UNITS[value % 10]: value for value in range(1, 40)}
_PIECES = re.compile(r"-?\d+(?:[.,/]\d+)*|[^\d:]+")


def roman_numeral(word: str) -> int | None:
    return _ROMAN.get(word)


def ways_to_say(words: Sequence[str], language: str) -> list[Words]:
    """The words themselves, and then with their numbers and symbols spelled out."""
    choices = []
    for place, word in enumerate(words):
        forms = spell_out(word, language, alone=len(words) == 1)
        if rank := _numeral_at(words, place):
            article = language_of(language).article.split()
            ordinals = [(*article, *ordinal) for ordinal in spell_ordinal(rank, language)[:1]]
            forms = [tuple(spell_number(rank, language)), (str(rank),), *ordinals]
        choices.append(forms or [(word,)])
    spoken = (tuple(chain(*forms)) for forms in islice(product(*choices), _MAX_FORMS))
    as_ordinal = " ".join(words).replace(" ° ", "o ").split()  # many type ° for the º of "2º piano"
    is_ordinal = as_ordinal != list(words) and any(written_ordinal(word, language) for word in as_ordinal)
    return list(
        dict.fromkeys([tuple(words), *spoken, *(ways_to_say(as_ordinal, language) if is_ordinal else ())])
    )


def spell_out(word: str, language: str, *, alone: bool = False) -> list[Words]:
    """How a symbol, an ordinal or a row of digits is said. Empty for any other word."""
    known = language_of(language)
    if word in SYMBOLS:
        # Within a name a sign is said in its plainest way, or not at all: "Salt & Cedar", "AC / DC".
        names = known.symbols.get(word, ())
        return list(names) if alone else [*names[:1], *[()] * (word in "/-")]
    if rank := written_ordinal(word, language):
        return list(spell_ordinal(rank, language))
    if not word.isdecimal() or len(word) > 20:
        return []
    forms = []
    if len(word) <= _MAX_CARDINAL_DIGITS and (word[0] != "0" or len(word) < 3):
        forms += [tuple(spell_number(int(word), language)), *spell_year(int(word), language)]
        if len(word) == 3 and known.numbers.year_in_halves and word[1] != "0":  # room "two fifteen"
            forms.append((*spell_digits(word[0], language), *spell_number(int(word[1:]), language)))
    if len(word) > 2 or (word[0] == "0" and word[1:]):
        forms.append(digits := spell_digits(word, language))
        zero = spell_digits("0", language)
        forms += [tuple(oh if (each,) == zero else each for each in digits) for oh in known.numbers.zeros[:1]]
    return list(dict.fromkeys(forms))


def name_key(words: Sequence[str], language: str) -> str:
    """Equal for "Glacier IV" and "glacier four", "Emma's" and "Emmas", "R & B" and "r and b"."""
    known = language_of(language)
    pieces = [
        piece
        for piece in with_digits(words, language)
        if piece not in ("&", "-", "/", *known.numbers.joiners)
    ]
    if pieces and (elided := pieces[0].partition("'"))[0] in known.elisions:
        pieces[0] = elided[2] or pieces[0]
    spoken = (
        known.symbols[piece][0] if piece in SYMBOLS and piece in known.symbols else (piece,)
        for piece in pieces
    )
    # Numbers are closed off, so that "1 2" is not "12".
    return "".join(word + " " * has_digit(word) for word in chain(*spoken)).replace("'", "")


def numbers_in(words: Sequence[str], language: str) -> list[str]:
    """The digits of each number in a name, however it is written."""
    return [piece for piece in with_digits(words, language) if has_digit(piece)]


def read_code(words: Sequence[str], language: str) -> str | None:
    """The digits of a code, with its zeros: "0042" for "double oh forty two". None for other words."""
    pieces = [piece for piece in with_digits(words, language, ordinals=False) if piece != "-"]
    return "".join(pieces) if pieces and all(map(str.isdecimal, pieces)) else None


def _numeral_at(words: Sequence[str], place: int) -> int | None:
    """I, V and X are also words and letters, and count only where they end a name."""
    word = words[place]
    return _ROMAN.get(word) if len(word) > 1 or 0 < place == len(words) - 1 else None


def with_digits(words: Sequence[str], language: str, *, ordinals: bool = True) -> list[str]:
    """The words with each number as digits. Numbers said in a row are one: "nineteen eighty four"."""
    if not any(_may_be_numeric(word, language) for word in words):
        return list(words)
    known = language_of(language)
    pieces: list[str] = []
    place, in_row = 0, False
    while place < len(words):
        word = words[place]
        ahead = words[place : place + MAX_WORDS]
        length, digits = (0, "") if has_digit(word) else _spoken_digits(ahead, language, ordinals, in_row)
        if length:
            if in_row:
                digits = pieces.pop() + digits
            elif pieces[1:] and pieces[-1] == known.article:  # "Henry the eighth"
                pieces.pop()
            pieces.append(digits)
        elif ordinals and (rank := _numeral_at(words, place) or written_ordinal(word, language)):
            pieces[-1:] = [] if pieces[1:] and pieces[-1] == known.article else pieces[-1:]
            pieces.append(str(rank))
        else:
            pieces += (
                _PIECES.findall(word.lstrip(CURRENCIES).replace(",", ".")) if has_digit(word) else [word]
            )
        place, in_row = place + max(length, 1), bool(length)
    return pieces


def _spoken_digits(words: Sequence[str], language: str, ordinals: bool, in_row: bool) -> tuple[int, str]:
    """How many of the first words are one spelled number, and its digits."""
    known = language_of(language).numbers
    if words[0] in known.repeats and words[1:]:
        length, digit = _spoken_digits(words[1:2], language, False, True)
        return (2, digit * known.repeats[words[0]]) if len(digit) == 1 else (0, "")
    if words[0] in known.zeros:
        is_digit = in_row or (
            words[1:] and (words[1] in known.zeros or read_number(words[1:2], language) is not None)
        )
        return (1, "0") if is_digit else (0, "")
    if read_number(words[:1], language) == 0 and not set(words[1:2]) & set(known.points):
        return 1, "0"  # text2num would swallow it as a leading zero
    length, value = leading_number(words, language)
    found = [(length, str(value))] if length else []
    for length in range(1, min(len(words), _LONGEST_ORDINAL) + 1) if ordinals else ():
        if rank := spelled_ordinals(language).get(tuple(words[:length])):
            found.append((length, str(rank)))
    return max(found, default=(0, ""))


@lru_cache(maxsize=4096)
def _may_be_numeric(word: str, language: str) -> bool:
    return (
        has_digit(word)
        or word in _ROMAN
        or (word,) in spelled_ordinals(language)
        or word in language_of(language).numbers.zeros
        or read_number([word], language) is not None
    )
