"""All that is particular to a language, in one file for each."""

import re
from functools import cache

from slu_stream.words.languages import de, en, es, fr, it, nl, pt
from slu_stream.words.languages.language import DAY, HOUR, MINUTE, SECOND, Language, NumberWords, Words

__all__ = [
    "DAY",
    "HOUR",
    "LANGUAGES",
    "MINUTE",
    "SECOND",
    "Language",
    "NumberWords",
    "Words",
    "base_language",
    "language_of",
]

LANGUAGES = {
    "en": en.ENGLISH,
    "de": de.GERMAN,
    "es": es.SPANISH,
    "fr": fr.FRENCH,
    "it": it.ITALIAN,
    "nl": nl.DUTCH,
    "pt": pt.PORTUGUESE,
}
_ANY_LANGUAGE = Language()


@cache
def base_language(code: str) -> str:
    """Drops the region: "en" for "en-GB" and "en_US"."""
    return re.split("[-_]", code.strip().lower())[0]


def language_of(code: str) -> Language:
    """A language without a file has digits, and nothing else."""
    return LANGUAGES.get(base_language(code), _ANY_LANGUAGE)
