"""Finding a graph's names in words. Every look-up is by hash, so its time does not depend on the graph."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import Literal, NamedTuple, TypeAlias

from slu_stream.qa.english import pertains_to, singulars
from slu_stream.qa.forms import Entity, Text
from slu_stream.qa.graph.catalogue import split_remark
from slu_stream.qa.graph.graph import Graph
from slu_stream.words.normalise import plain_words
from slu_stream.words.numbers import spell_number
from slu_stream.words.sounds import SoundIndex, log_frequency

How: TypeAlias = Literal["label", "alias", "part", "sound"]
Meanings: TypeAlias = tuple[Entity | Text, ...]

MAX_NAME_WORDS = 12
MAX_NAMESAKES = 20
MAX_SHARING_A_PART = 4
MAX_BY_SOUND = 50_000
"""Only so many names, the most prominent, are found by sound."""
MAX_MISHEARD_WORDS = 4

# Log frequencies: the graph's own vocabulary, words like "which" and "many", and words seldom said.
_EXPECTED, _GRAMMATICAL, _RARE = 0.0, -7.0, -12.0
_VERY_LIKE, _LIKE, _SOMEWHAT_LIKE = 0.88, 0.78, 0.7
_PLAIN_LETTERS = str.maketrans(
    {
        "'": "",
        "ß": "ss",
        "æ": "ae",
        "œ": "oe",
        "ø": "o",
        "đ": "d",
        "ð": "d",
        "þ": "th",
        "ł": "l",
        "\u0131": "i",
    }
)
_ABBREVIATIONS = {"st": "saint", "mt": "mount", "ft": "fort", "dr": "doctor", "mr": "mister", "jr": "junior"}
_SINGLE_LETTERS = re.compile(r"(?<=\b[^\W\d]) (?=[^\W\d]\b)")
_CAPITALS = re.compile(r"\b[A-Z]{2,4}\b")
_DIGITS = re.compile(r"(?<!\S)[0-9]{1,4}(?!\S)")


class Mention(NamedTuple):
    start: int
    end: int
    name: tuple[str, ...]
    """The name as the index spells it."""
    meanings: Meanings
    """The most prominent first."""
    how: How
    distance: float = 0.0
    """How unlike the name the words sound, from 0 to 1."""


@lru_cache(2048)
def fold(word: str) -> str:
    """One spelling of a normalised word, whatever its accents and apostrophes."""
    if not word.isascii():
        word = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    word = word.translate(_PLAIN_LETTERS)
    return _ABBREVIATIONS.get(word, word)


class EntityLinker:
    """Keys are folded words joined by spaces."""

    def __init__(self, graph: Graph) -> None:
        catalogue, language, types = graph.catalogue, graph.language, graph.nameable
        self._language = language
        terms = [*catalogue.classes.values(), *catalogue.predicates.values()]
        self._vocabulary = {fold(word) for term in terms for name in term.names for word in name}
        self._tables: dict[How, dict[str, Meanings]] = {"label": {}, "alias": {}, "part": {}}
        prominent: dict[str, None] = {}
        for meaning, names in catalogue.nameable(types):
            for place, name in enumerate(names):
                for variant, key in enumerate(self._keys(name)):
                    self._add("alias" if place else "label", key, meaning)
                    if not variant and len(prominent) < MAX_BY_SOUND:
                        prominent[key] = None
                    if not variant and not place and isinstance(meaning, Entity):
                        for part in _parts(key):
                            self._add("part", part, meaning)
        self._tables["part"] = {
            key: meanings
            for key, meanings in self._tables["part"].items()
            if len(meanings) <= MAX_SHARING_A_PART
        }
        self._beginnings = {
            key[: space.start()]
            for table in self._tables.values()
            for key in table
            for space in re.finditer(" ", key)
        }
        parts = filter(self._can_stand_alone, self._tables["part"])
        self._sounds = SoundIndex(islice(chain(prominent, parts), MAX_BY_SOUND), language)
        self._sounding_like = lru_cache(2048)(self._nearest)

    def find(self, words: Sequence[str]) -> list[Mention]:
        """Every stretch of normalised words that names something, overlapping ones too."""
        mentions = []
        for start in range(len(words)):
            key = ""
            for end in range(start + 1, len(words) + 1):
                for name, how, meanings in self.complete(key, words[end - 1]):
                    mentions.append(Mention(start, end, tuple(name.split()), meanings, how))
                if not (key := self.extend(key, words[end - 1])):
                    break
        return mentions

    def extend(self, key: str, word: str) -> str:
        """The key with one more word, if some longer name begins so; else empty."""
        longer = f"{key} {fold(word)}" if key else fold(word)
        return longer if longer in self._beginnings else ""

    def complete(self, key: str, word: str) -> Iterator[tuple[str, How, Meanings]]:
        """The names that this word ends, as it is or as a possessive or plural."""
        beginning = key + " " if key else ""
        endings = [word, word[:-2]] if word.endswith("'s") else [word, *singulars(word)]
        for ending in endings:
            name = beginning + fold(ending)
            is_plural = ending != word and not word.endswith("'s")
            found = [(how, table[name]) for how, table in self._tables.items() if name in table]
            for how, meanings in found:
                if how != "part" or (not is_plural and self._can_stand_alone(name)):
                    yield name, "alias" if is_plural else how, meanings
            if any(how != "part" for how, _ in found):
                return
        if not key and (name := pertains_to(endings[-1]) or pertains_to(word)) in self._tables["label"]:
            yield name, "alias", self._tables["label"][name]

    def misheard(self, words: Sequence[str], exact: list[Mention]) -> list[Mention]:
        """Stretches that spell no name but sound like one."""
        whole = [mention for mention in exact if mention.how != "part"]
        mentions = []
        for start in range(len(words)):
            for end in range(start + 1, min(start + MAX_MISHEARD_WORDS, len(words)) + 1):
                touched = [known for known in whole if known.start < end and start < known.end]
                # A name of several words is rarely spelt by accident.
                if any(known.end - known.start > 1 or end - start == 1 for known in touched):
                    continue
                spelt = {known.name for known in exact if start <= known.start and known.end <= end}
                for key, likeness in self._sounding_like(tuple(words[start:end])):
                    name = tuple(key.split())
                    # "knew mexico" may be New Mexico, but "peru on" is hardly "persian".
                    keeps_names = all(known.name[0] in name for known in touched if len(known.name[0]) > 2)
                    if name not in spelt and (keeps_names or likeness >= _VERY_LIKE):
                        meanings = next(table[key] for table in self._tables.values() if key in table)
                        mentions.append(Mention(start, end, name, meanings, "sound", max(1 - likeness, 0.01)))
        return mentions

    def _nearest(self, words: tuple[str, ...]) -> list[tuple[str, float]]:
        frequencies = [self._frequency(word) for word in words]
        plain = sum(frequency > _GRAMMATICAL for frequency in frequencies)
        if plain > 2 or (plain > 1 and max(frequencies) == _EXPECTED) or min(frequencies) == _EXPECTED:
            return []
        # Common words resemble some name by chance, and so does anything among the many parts of names.
        floor = _VERY_LIKE if plain == len(words) else _LIKE if min(frequencies) > _RARE else _SOMEWHAT_LIKE
        return [
            (key, likeness)
            for key, likeness in self._sounds.nearest(words, limit=2, floor=floor)
            if likeness >= _VERY_LIKE or min(frequencies) <= _RARE or self._is_whole(key)
        ]

    def _frequency(self, word: str) -> float:
        """A word of the graph's own vocabulary is as expected in a question as "the"."""
        expected = not self._vocabulary.isdisjoint([word, *singulars(word)])
        return _EXPECTED if expected else log_frequency(word)

    def _add(self, how: How, key: str, meaning: Entity | Text) -> None:
        known = self._tables[how].get(key, ())
        if len(known) < MAX_NAMESAKES and meaning not in known:
            self._tables[how][key] = (*known, meaning)

    def _is_whole(self, key: str) -> bool:
        return key in self._tables["label"] or key in self._tables["alias"]

    def _can_stand_alone(self, part: str) -> bool:
        words = part.split()
        return (
            len(part) > 3
            and not self._is_whole(part)
            and not part.isdigit()
            and not self._vocabulary.issuperset(words)
            and max(log_frequency(words[0]), log_frequency(words[-1])) < _GRAMMATICAL
        )

    def _keys(self, name: str) -> list[str]:
        """The ways in which a name may be said and recognised, the plain one first."""
        short = split_remark(name := name.replace("&", " and "))[0]
        texts = [short, name]
        if _CAPITALS.search(short):
            texts.append(_CAPITALS.sub(lambda capitals: " ".join(capitals[0]), short))
        keys = [" ".join(map(fold, plain_words(text))) for text in dict.fromkeys(texts)]
        keys += [_SINGLE_LETTERS.sub("", keys[0]), keys[0].removeprefix("the ")]
        if _DIGITS.search(keys[0]):
            keys.append(_DIGITS.sub(lambda n: " ".join(spell_number(int(n[0]), self._language)), keys[0]))
        return [key for key in dict.fromkeys(keys) if key and key.count(" ") < MAX_NAME_WORDS]


def _parts(key: str) -> Iterator[str]:
    """The beginnings and ends of a short name, such as a surname."""
    words = key.split()
    for cut in range(1, len(words) if len(words) <= 4 else 0):
        yield " ".join(words[:cut])
        yield " ".join(words[cut:])
