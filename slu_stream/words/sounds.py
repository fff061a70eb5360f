"""How words sound, how alike two phrases sound, and an index of phrases by sound.

English comes from a table made of PocketSphinx's dictionary and language model (pronunciations.LICENSE).
In other languages the spelling, without accents, stands in for the sound.
"""

import gzip
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from slu_stream.words.g2p import guess_sounds, without_doubles
from slu_stream.words.languages import base_language, language_of
from slu_stream.words.names import roman_numeral
from slu_stream.words.normalise import SYMBOLS, UNKNOWN, without_accents
from slu_stream.words.numbers import read_number
from slu_stream.words.phones import families
from slu_stream.words.spelling import spell_number, spell_ordinal, written_ordinal

# Lines of "word phonemes rarity", sorted as bytes. Rarity is -10 ln of the word's probability.
TABLE = Path(__file__).with_name("pronunciations.txt.gz")
UNSEEN_RARITY = 180

_PREFIXES = {"un": "@n", "re": "rY", "de": "dY"}
_PIECES = re.compile(r"-?\d+(?:[.,]\d+)?|[^\W\d_]+(?:'[^\W\d_]+)*|%")


class _Keys(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return chr(code) * 2


_KEYS = _Keys({ord(sound): f"{family}{sound}" for sound, family in families().items()})


def pronounce(words: Sequence[str], language: str = "en") -> str:
    """The phrase with one character a phoneme and no gaps between words. Digits are spoken."""
    language = base_language(language)
    return without_doubles("".join([_pronounce_word(word, language) for word in words]))


def sound_key(sounds: str) -> str:
    """Each phoneme after its family, so that a plain edit distance charges half within a family."""
    return sounds.translate(_KEYS)


def similarity(a: Sequence[str], b: Sequence[str], language: str = "en") -> float:
    """From 0 to 1, which means that they sound the same, however they are spelled or split into words."""
    if tuple(a) == tuple(b):
        return 1.0
    keys = [sound_key(pronounce(words, language)) for words in (a, b)]
    return float(Levenshtein.normalized_similarity(*keys)) if all(keys) else 0.0


def log_frequency(word: str) -> float:
    """The natural log of the word's probability in general English."""
    entry = _look_up(word)
    return -(entry[1] if entry else UNSEEN_RARITY) / 10


def common_words(floor: float) -> list[str]:
    """The English words whose `log_frequency` is at least `floor`."""
    rows = (line.split() for line in _table().decode().splitlines())
    return [word for word, _, rarity in rows if int(rarity) <= -10 * floor]


@cache
def _table() -> bytes:
    return gzip.decompress(TABLE.read_bytes())


@cache
def _signposts() -> tuple[list[bytes], list[int]]:
    """A word and its offset every kilobyte: a dictionary of the whole table would take ten times its size."""
    table = _table()
    offsets = [table.rfind(b"\n", 0, place) + 1 for place in range(0, len(table), 1024)]
    return [table[offset : table.index(b" ", offset)] for offset in offsets], [*offsets, len(table)]


def _look_up(word: str) -> tuple[str, int] | None:
    words, offsets = _signposts()
    wanted = word.encode(errors="replace")
    block = max(bisect_left(words, wanted + b" ") - 1, 0)
    lines = b"\n" + _table()[offsets[block] : offsets[block + 1]]
    start = lines.find(b"\n" + wanted + b" ")
    if start < 0 or b" " in wanted:
        return None
    _, sounds, rarity = lines[start : lines.index(b"\n", start + 1)].split()
    return sounds.decode(), int(rarity)


@lru_cache(maxsize=4096)
def _pronounce_word(word: str, language: str) -> str:
    word = word.lower()
    if word == UNKNOWN:
        return ""
    if word[1:] and (rank := roman_numeral(word)):  # by their letters, II and III would sound the same
        return _pronounce_piece(str(rank), language)
    if word in SYMBOLS:
        names = language_of(language).symbols.get(word)
        return pronounce(names[0], language) if names else word
    if (rank := written_ordinal(word, language)) and (ordinals := spell_ordinal(rank, language)):
        return pronounce(ordinals[0], language)
    return "".join(_pronounce_piece(piece, language) for piece in _PIECES.findall(without_accents(word)))


def _pronounce_piece(piece: str, language: str) -> str:
    if piece[-1].isdecimal():
        value = read_number([piece], language)
        spelled = [] if value is None else spell_number(value, language)
        return pronounce(spelled, language) if spelled and not spelled[0][-1].isdecimal() else piece
    if not language_of(language).has_phonemes:
        return piece.replace("'", "")
    if entry := _look_up("percent" if piece == "%" else piece):
        return entry[0]
    if piece.endswith("s") and (stem := _look_up(piece[:-1].removesuffix("'"))):
        return stem[0] + ("iz" if stem[0][-1] in "szSZCj" else "s" if stem[0][-1] in "ptkfT" else "z")
    if piece[:2] in _PREFIXES and len(piece) > 5 and (stem := _look_up(piece[2:])):
        return _PREFIXES[piece[:2]] + stem[0]
    if len(piece) <= 4 and piece.isascii() and not set(piece) & set("aeiouy'"):  # said letter by letter
        return pronounce(list(piece))
    return guess_sounds(piece.replace("'", ""))


class SoundIndex:
    """Finds the phrases that sound most like a query, by `similarity`.

    Small collections are scanned. In large ones only the phrases that share most runs of three sounds with
    the query are scored, so a distant match may be missed.
    """

    SCAN_UP_TO = 4000
    SHORTLIST = 400

    def __init__(self, phrases: Iterable[str], language: str = "en") -> None:
        """Each phrase is normalised words joined by spaces."""
        self._language = language
        spoken = ((pronounce(phrase.split(), language), phrase) for phrase in dict.fromkeys(phrases))
        entries = sorted((entry for entry in spoken if entry[0]), key=lambda entry: len(entry[0]))
        self._phrases = [phrase for _, phrase in entries]
        self._keys = [sound_key(sounds) for sounds, _ in entries]
        self._lengths = np.array([len(sounds) for sounds, _ in entries], dtype=np.int32)
        if len(entries) > self.SCAN_UP_TO:
            runs, owners = _runs([sounds for sounds, _ in entries])
            order = np.argsort(runs, kind="stable")
            self._owners = owners[order]
            self._starts = np.searchsorted(runs[order], np.arange(_RUN_KINDS + 1))

    def __len__(self) -> int:
        return len(self._phrases)

    def nearest(self, words: Sequence[str], limit: int = 5, floor: float = 0.7) -> list[tuple[str, float]]:
        """Up to `limit` (phrase, similarity) pairs at or above `floor`, best first."""
        sounds = pronounce(words, self._language)
        if not sounds:
            return []
        # The difference in length alone rules out most phrases.
        bounds = [len(sounds) * floor - 1e-6, len(sounds) / max(floor, 1e-6) + 1e-6]
        low, high = self._lengths.searchsorted(np.ceil(bounds).clip(0, 2**30).astype(np.int32)).tolist()
        if high - low <= self.SCAN_UP_TO:
            places: Sequence[int] = range(low, high)
            keys = self._keys[low:high]
        else:
            places = self._shortlist(sounds, low, high)
            keys = [self._keys[place] for place in places]
        matches = process.extract(
            sound_key(sounds),
            keys,
            scorer=Levenshtein.normalized_similarity,
            limit=limit,
            score_cutoff=max(floor - 1e-6, 0),
        )
        return [(self._phrases[places[place]], score) for _, score, place in matches]

    def _shortlist(self, sounds: str, low: int, high: int) -> list[int]:
        window = np.array([low, high], dtype=np.int32)
        shared = np.zeros(high - low, dtype=np.int16)
        for run in set(_runs([sounds])[0].tolist()):
            owners = self._owners[self._starts[run] : self._starts[run + 1]]
            first, last = owners.searchsorted(window)
            shared[owners[first:last] - low] += 1
        places = np.flatnonzero(shared >= max(1, shared.max() // 3))
        if len(places) > self.SHORTLIST:
            overlap = shared[places] / np.maximum(self._lengths[places + low], len(sounds))
            places = np.sort(places[np.argpartition(-overlap, self.SHORTLIST)[: self.SHORTLIST]])
        return (places + low).tolist()


_RUN_FAMILIES = {" ": 0} | {sound: family + 1 for sound, family in families(fine=True).items()}
_RUN_BASE = 32
_RUN_KINDS = _RUN_BASE**3
_RUN_CODES = np.array([_RUN_FAMILIES.get(chr(code), 16 + code % 16) for code in range(256)], np.uint16)


def _runs(phrases: list[str]) -> tuple[NDArray[np.uint16], NDArray[np.int32]]:
    """Every run of three sound families, the phrase's ends included, and the phrase that it lies in."""
    points = np.frombuffer(f" {' '.join(phrases)} ".encode("utf-32-le", errors="replace"), dtype=np.uint32)
    codes = _RUN_CODES[np.where(points < 128, points, 128 + points % 128)]
    inside = codes[1:-1] != 0
    runs = (codes[:-2] * _RUN_BASE + codes[1:-1]) * _RUN_BASE + codes[2:]
    return runs[inside].astype(np.uint16), np.cumsum(~inside, dtype=np.int32)[inside]
