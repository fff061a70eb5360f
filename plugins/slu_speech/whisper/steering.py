"""Which of a model's phrases go into Whisper's prompt, where they make it expect their words."""

import math
from collections.abc import Callable, Iterable, Sequence

from rapidfuzz import fuzz, process

MAX_TOKENS = 120  # Whisper takes 223, but each one slows every step of the search
_CHOSEN_TOKENS = 60
_LIKENESS = 55  # percent

Encode = Callable[[str], list[int]]


class Steering:
    def __init__(self, phrases: Sequence[str], encode: Encode) -> None:
        self._phrases, self._encode = phrases, encode
        self._letters = [_letters(phrase) for phrase in phrases]
        whole = self._prompt(_with_new_words(phrases), math.inf)
        self.prompt = whole if len(whole) <= MAX_TOKENS else None
        """With every word of every phrase. None if they are too many, and `prompt_for` must choose."""

    def prompt_for(self, text: str) -> list[int]:
        """With the phrases that are most like some run of words in a first guess."""
        words = [_letters(word) for word in text.split()]
        runs = list({"".join(words[at : at + size]) for at in range(len(words)) for size in range(1, 6)})
        if not runs:
            return []
        likeness = process.cdist(self._letters, runs, scorer=fuzz.ratio).max(axis=1)
        ranked = [self._phrases[at] for at in (-likeness).argsort(kind="stable") if likeness[at] >= _LIKENESS]
        return self._prompt(_with_new_words(ranked), _CHOSEN_TOKENS)

    def _prompt(self, phrases: Iterable[str], limit: float) -> list[int]:
        tokens: list[int] = []
        for phrase in phrases:
            more = self._encode(f" {phrase},")
            if len(tokens) + len(more) > limit:
                break
            tokens += more
        return tokens and tokens[:-1] + self._encode(".")


def _with_new_words(phrases: Iterable[str]) -> Iterable[str]:
    seen: set[str] = set()
    for phrase in phrases:
        if not seen.issuperset(words := phrase.casefold().split()):
            seen.update(words)
            yield phrase


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
