"""The terms in which names and descriptions are compared, and the thesaurus that relates them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from slu_stream.words.names import with_digits
from slu_stream.words.normalise import normalise, without_accents

THESAURUS = Path(__file__).with_name("thesaurus.txt")

# How well a term describes a thing.
EXACT, SAME, IMPLIED, PART, LOOSE = 1.0, 0.9, 0.8, 0.7, 0.6
LONGEST_PHRASE = 4  # terms

_EMPTY = frozenset(
    {
        "the", "a", "an", "my", "our", "your", "his", "her", "their", "this", "that", "these", "those",
        "some", "of", "in", "on", "at", "by", "for", "near", "over", "above", "under", "next", "beside",
        "behind", "and", "&", "-", "/", "ones", "thing",
    }
)  # fmt: skip
_NOT_PLURAL = ("ss", "us", "is", "stairs", "sonos", "christmas", "xmas", "gas", "news", "clothes", "dishes")


class Term(NamedTuple):
    text: str
    is_plural: bool = False


def terms_of(words: Sequence[str]) -> list[Term]:
    """Singular, with numbers as digits, and without articles: "the kids' lamps" is kid, lamp."""
    return list(_terms(tuple(words)))


@lru_cache(maxsize=1024)  # the parses of an utterance ask for the same few phrases
def _terms(words: tuple[str, ...]) -> tuple[Term, ...]:
    pieces = with_digits([word for word in words if word not in _EMPTY], "en")
    return tuple(_term(without_accents(piece)) for piece in pieces)


def terms_in(name: str) -> list[Term]:
    return terms_of(normalise(name))


def key_of(terms: Sequence[Term]) -> str:
    """Equal for "night light" and "nightlights"."""
    return "".join(term.text for term in terms)


def phrases_in(terms: Sequence[Term]) -> Iterator[tuple[int, int, str]]:
    """The start, end and key of each short run."""
    for start in range(len(terms)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(terms)) + 1):
            yield start, end, key_of(terms[start:end])


@lru_cache(maxsize=4096)
def _term(word: str) -> Term:
    stem, apostrophe, _ = word.partition("'")
    if apostrophe or len(word) < 3 or not word.endswith("s") or word.endswith(_NOT_PLURAL):
        return Term(_term(stem).text if apostrophe else word)
    if word.endswith("ies") and word not in ("movies", "veggies"):
        return Term(word[:-3] + "y", True)
    return Term(word[:-2] if word.endswith(("ches", "shes", "xes", "sses")) else word[:-1], True)


class Thesaurus:
    def __init__(self, text: str) -> None:
        self.devices: set[str] = set()  # the keys that name a sort of device
        self.spellings: dict[str, str] = {}  # by key
        self._same: dict[str, set[str]] = defaultdict(set)
        self._links: dict[str, dict[str, float]] = defaultdict(dict)
        section = ""
        for line in text.splitlines():
            if line.startswith("["):
                section = line
            elif line and not line.startswith("#"):
                keys = self._add(line)
                self.devices.update(keys if section == "[devices]" else ())

    def knows(self, key: str) -> bool:
        return key in self.devices or key in self._same or key in self._links

    def related(self, key: str) -> dict[str, float]:
        """The keys that also describe what `key` does, and how well."""
        found = dict.fromkeys(self._same.get(key, ()), SAME) | {key: EXACT}
        frontier = list(found)
        for source in frontier:  # grows as it goes
            for target, strength in self._links.get(source, {}).items():
                # What a domain implies is as good as a name. A loose link leads no further.
                strength = EXACT if source[0] == "@" and strength > LOOSE else strength
                for each in (target, *self._same.get(target, ())):
                    if (own := min(strength, found[source])) > found.get(each, 0):
                        found[each] = own
                        frontier += [each] * (own > LOOSE)
        return found

    def _add(self, line: str) -> list[str]:
        sign = next((sign for sign in ">~" if sign in line), "")
        left, _, right = line.partition(sign or "\n")
        sources, targets = (self._keys(side) for side in (left, right))
        for source in sources:
            if sign:
                self._links[source] |= dict.fromkeys(targets, IMPLIED if sign == ">" else LOOSE)
            else:
                self._same[source].update(sources)
        return sources if sign and line[0] != "@" else sources + targets

    def _keys(self, phrases: str) -> list[str]:
        written = [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]
        keys = [each if each[0] == "@" else key_of(terms_in(each)) for each in written]
        self.spellings |= {key: each for key, each in zip(keys, written, strict=True) if key[0] != "@"}
        return keys


@cache
def thesaurus() -> Thesaurus:
    return Thesaurus(THESAURUS.read_text("utf-8"))


@lru_cache(maxsize=16_384)
def related(key: str) -> dict[str, float]:
    return thesaurus().related(key)
