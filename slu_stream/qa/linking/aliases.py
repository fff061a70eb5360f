"""Other words for common predicates, from the names that Wikidata's contributors give its properties."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from slu_stream.files import read_bytes
from slu_stream.qa.english import lemmas

ALIASES = Path(__file__).with_name("aliases.json.gz")


def name_key(words: Sequence[str]) -> str:
    """For the content words of a name, so that "place of birth" is "birth place"."""
    return " ".join(sorted(lemmas(word)[0] for word in words))


def other_words(words: Sequence[str]) -> dict[str, float]:
    """Lemmas that people say for a predicate of this name, each with a strength from 0 to 1."""
    pairs = (pair.split(":") for pair in _table().get(name_key(words), "").split())
    return {lemma: int(strength) / 100 for lemma, strength in pairs}


@cache
def _table() -> dict[str, str]:
    return msgspec.json.decode(read_bytes(ALIASES), type=dict[str, str])
