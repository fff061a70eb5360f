"""One spelling for each word, whether it was typed, recognised or read from a corpus.

It needs no language to be named, and normalising the result again changes nothing.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from slu_stream.words.languages import LANGUAGES

UNKNOWN = "<unk>"  # a word that the recogniser heard and could not write
CURRENCIES = "$€£"
UNIT_SIGNS = frozenset({"°", "°c", "°f", *CURRENCIES})
SYMBOLS = frozenset("%&+=@#/*-") | UNIT_SIGNS  # each of which is a word

_HESITATIONS = frozenset({"uh", "uhh", "uhm", "um", "umm", "erm", "hmm"})
MAY_BE_MEANT = {word: beside for each in LANGUAGES.values() for word, beside in each.not_hesitations.items()}
_LOOKALIKES = str.maketrans("\u2019\u02bc\u2212\u2044\u00f7\u00d7_", "''-//x ")

# What recognisers write for a word outside their vocabulary: [unk], <UNK>, <oov>, <SPOKEN_NOISE>.
_UNHEARD = r"[<\[](?:unk|unknown|oov|spn|spoken[-_]noise|unintelligible|inaudible)[>\]]"
# And for silence, noise and pronunciation variants: <sil>, [NOISE], !NULL, to(2).
_MARKUP = (
    r"<[^\s<>]{1,30}>|\[[^\s\[\]]{1,30}\]|\+\+\w{1,30}\+\+|(?<=[^\W\d])\(\d\)"
    r"|(?<!\S)(?:!null|!enter|!exit|!sent_start|!sent_end|!sil|%hesitation|\*eps\*|\*delete\*)(?!\S)"
)

_Rewrite = tuple[re.Pattern[str], Callable[[re.Match[str]], str]]

# What NFKC would run into the digits before it, or make into letters: 2½, 10², 20ºC. And the point of 2.º.
_FOLDED = {"\u02da": "°", "\u00ba": "°", "\u2047": UNKNOWN, ".": ""}
_BEFORE_FOLDING: _Rewrite = (
    re.compile(
        r"[\u00bc-\u00be\u2150-\u215e\u02da\u2047]|(?<=\d)[\u00b2\u00b3\u00b9\u2070-\u2079]"
        r"|(?<![^\W\d])\u00ba(?=[CFcf]\b)|(?<=\d)\.(?=[\u00aa\u00ba])"
    ),
    lambda found: _FOLDED.get(found[0], f" {found[0]}"),
)
_UNMARK: _Rewrite = (
    re.compile(rf"({_UNHEARD})|{_MARKUP}"),
    lambda found: f" {UNKNOWN} " if found[1] else " ",
)
_DOTTED: _Rewrite = (re.compile(r"\b[^\W\d](?:\.[^\W\d]\b)+"), lambda found: found[0].replace(".", ""))  # p.m
_AROUND_DIGITS: list[_Rewrite] = [
    (re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!\d)"), lambda found: found[0].replace(",", "")),
    # A sum or a span, but no date or telephone number: 8-2, 10-15.
    (
        re.compile(r"(?<![\w.,:/-])(\d{1,3})[-\u2013](?=\d{1,3}(?![\w/:-]|[.,]\d))"),
        lambda found: f"{found[1]} - ",
    ),
    (re.compile(r"(?<=\d)\s+-\s+(?=\d)"), lambda found: " - "),
    (re.compile(r"(?<=\d)\*(?=\d)"), lambda found: " * "),
    (re.compile(r"(?<!\S)\u2013(?=\d)"), lambda found: "-"),
]
_DIGIT = re.compile(r"\d")

# \w leaves out the combining marks in which many scripts write their vowels.
_MARKS = "".join(chr(code) for code in range(0x300, 0x2000) if unicodedata.category(chr(code))[0] == "M")
_LETTERS = rf"[\w{_MARKS}]++"
# A number stays whole with its sign, currency, point and any letters glued on: "-5", "$.5", "1/2", "1.5h".
_NUMBER = rf"(?:(?<!\S)-?\.?|[{CURRENCIES}]\.?)?\d++(?:[.,:/]\d++)*+"
# Signs that are mostly punctuation are words only on their own, and a hyphen only between numbers.
_SIGN = (
    rf"[%&+=@{CURRENCIES}]|°(?:[cf](?![\w{_MARKS}]))?|(?<=[^\W\d])#|(?<!\S)[/*#](?!\S)|(?<=\d )-(?= \d)|^-$"
)
_WORD = re.compile(rf"(?:{_NUMBER}(?:{_LETTERS})?|{_LETTERS})(?:'{_LETTERS})*|{UNKNOWN}|{_SIGN}")
_EDGES = re.compile(r"^\s+|(?<=\S)\s++$")
_CHARACTER = re.compile(rf".[{_MARKS}]+|[^ -@a-z]", re.DOTALL)  # that folding may change


class Token(NamedTuple):
    word: str
    start: int  # in the original text
    end: int


def normalise(text: str) -> list[str]:
    """The words of `text`, in lower case, without punctuation or fillers."""
    if text.isascii() and text.isalpha():  # most labels of a lattice, five times quicker
        return [] if text.lower() in _HESITATIONS else [text.lower()]
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _BEFORE_FOLDING[0].sub(_BEFORE_FOLDING[1], text))
    text = _UNMARK[0].sub(_UNMARK[1], text.lower()).strip().translate(_LOOKALIKES)
    for pattern, replace in _rewrites(text):
        text = pattern.sub(replace, text)
    words = _WORD.findall(text)
    return words if _HESITATIONS.isdisjoint(words) else list(compress(words, _are_meant(words)))


def tokenise(text: str) -> list[Token]:
    """The same words, each with its place in `text`. Far slower than `normalise`."""
    places = [(place, place + 1) for place in range(len(text))]
    fold: _Rewrite = (_CHARACTER, lambda found: unicodedata.normalize("NFKC", found[0]).lower())
    for rewrite in () if text.isascii() else (_BEFORE_FOLDING, fold):
        text, places = _traced(rewrite, text, places)
    text, places = _traced(_UNMARK, text.lower() if text.isascii() else text, places)
    text, places = _traced((_EDGES, lambda found: ""), text, places)
    text = text.translate(_LOOKALIKES)
    for rewrite in _rewrites(text):
        text, places = _traced(rewrite, text, places)
    tokens = [
        Token(found[0], places[found.start()][0], places[found.end() - 1][1])
        for found in _WORD.finditer(text)
    ]
    return list(compress(tokens, _are_meant([token.word for token in tokens])))


def plain_words(text: str) -> list[str]:
    """The words of `text` without signs, for readers that have no use for them."""
    return [plain for word in normalise(text) if (plain := unsigned(word))]


def unsigned(word: str) -> str:
    """Empty for a sign, and "5" for "$5". A percent sign stays, as it changes what its number means."""
    return "" if word in SYMBOLS and word != "%" else word.lstrip(CURRENCIES)


def is_meant(before: str, word: str, after: str) -> bool:
    """Whether a hesitation is a word here: the "um" of "vinte e um" and "um minuto" is a number."""
    return word in MAY_BE_MEANT and (before in MAY_BE_MEANT[word][0] or after in MAY_BE_MEANT[word][1])


def _are_meant(words: list[str]) -> list[bool]:
    padded = ["", *words, ""]
    return [word not in _HESITATIONS or is_meant(*padded[at : at + 3]) for at, word in enumerate(words)]


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(each for each in unicodedata.normalize("NFKD", word) if not unicodedata.combining(each))


def has_digit(word: str) -> bool:
    return _DIGIT.search(word) is not None


def _rewrites(text: str) -> list[_Rewrite]:
    return [_DOTTED] * ("." in text) + _AROUND_DIGITS * has_digit(text)


def _traced(rewrite: _Rewrite, text: str, places: list[tuple[int, int]]) -> tuple[str, list[tuple[int, int]]]:
    """Rewrites the text, and gives each new character the place of the old one that it stands for."""
    pattern, replace = rewrite
    kept: list[tuple[int, int]] = []
    done = 0
    for found in pattern.finditer(text):
        kept += places[done : found.start()]
        at, done = found.span()
        whole = places[at][0], places[done - 1][1]
        new = replace(found)
        for character in new:
            if len(new) > 1 and (same := text.find(character, at, done)) >= 0:
                kept.append(places[same])
                at = same + 1
            else:
                kept.append(whole)
    return pattern.sub(replace, text), kept + places[done:]
