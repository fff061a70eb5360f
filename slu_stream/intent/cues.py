"""Wordings that turn a command into something else while leaving all of its words in place.

The network passes over words that training never showed it, so "all lights off except the kitchen"
would switch off just the kitchen. A cue rejects only for a frame that has no example with it.
"""

import re
from collections.abc import Iterable

from slu_stream.intent.schema import Speech
from slu_stream.words.number_words import base_language

KINDS = {"asks for state": Speech.OFF_TOPIC, "excludes a slot": Speech.NEGATED}
_ASKS_FOR_STATE = re.compile(r"(is|are|was|were|did|why) |(which|how many) (\S+ ){1,4}(is|are) ")
_EXCLUSION = re.compile(r"\b(except|excluding|but not|all but|apart from|aside from|other than)( \S+){0,4} _")


def outside_slots(text: str, slot_texts: Iterable[str]) -> str:
    """The text with `_`, which is in no normalised word, for each word of a slot."""
    masked = f" {text} "
    for raw in filter(None, slot_texts):
        masked = masked.replace(f" {raw} ", " " + "_ " * len(raw.split()), 1)
    return masked.strip()


def cues_in(masked: str, language: str) -> list[str]:
    if base_language(language) != "en":
        return []
    found = _ASKS_FOR_STATE.match(masked), _EXCLUSION.search(masked)
    return [name for name, match in zip(KINDS, found, strict=True) if match]
