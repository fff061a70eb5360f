"""Words for slots in sampled sentences: listed phrases, numbers, durations and free text."""

import math
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from slu_stream.words.languages import DAY, HOUR, MINUTE, SECOND, language_of
from slu_stream.words.numbers import read_duration, read_number
from slu_stream.words.sounds import common_words, log_frequency
from slu_stream.words.spelling import spell_number

DIGITS_SHARE = 0.25  # most recognisers write numbers as words
UNLISTED_SHARE = 0.25  # of the fillers of a free-text slot that has examples


class Phrases:
    """Deals phrases like cards, so that each has come up before any comes up again."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._phrases = phrases
        self._deck: list[str] = []

    def say(self, rng: random.Random, language: str) -> str:
        if not self._deck:
            self._deck = rng.sample(self._phrases, len(self._phrases))
        return self._deck.pop()


class FreeText:
    """The examples given, and random words, which teach that the slot takes anything."""

    def __init__(self, examples: Sequence[str]) -> None:
        self._examples = Phrases(examples) if examples else None

    def say(self, rng: random.Random, language: str) -> str:
        if self._examples and rng.random() >= UNLISTED_SHARE:
            return self._examples.say(rng, language)
        words = rng.choices(_content_words(), k=rng.choice((1, 1, 1, 2, 2, 2, 3, 4)))
        if len(words) > 2 and (small := language_of(language).title_words):
            words[-2] = rng.choice((*small, words[-2]))
        return " ".join(words)


@cache
def _content_words() -> list[str]:
    return [word for word in common_words(-13) if log_frequency(word) < -9.5 and word.isalpha() and word[2:]]


@dataclass(frozen=True)
class Numbers:
    low: float
    high: float
    step: float = 1
    parts: int = 1  # 2 for halves, 10 for tenths
    digits_share: float = DIGITS_SHARE

    def say(self, rng: random.Random, language: str) -> str:
        steps = math.floor((self.high - self.low) / self.step + 1e-9)
        # People mostly ask for small numbers and round ones.
        count = rng.randint(0, steps) if rng.random() < 0.6 else int((steps + 1) ** rng.random()) - 1
        value = self.low + self.step * count
        rounded = round(value / 5) * 5
        if self.step == 1 and self.low <= rounded <= self.high and rng.random() < 0.3:
            value = rounded
        if self.parts > 1 and value + 1 <= self.high and rng.random() < 0.3:
            value += rng.randrange(1, self.parts) / self.parts
        return f" {_say_number(round(value, 6), rng, language, self.digits_share)} "


def _say_number(value: float, rng: random.Random, language: str, digits_share: float) -> str:
    words = spell_number(value, language)
    if rng.random() < digits_share or read_number(words, language) != value:
        return f"{value:f}".rstrip("0").rstrip(".")
    text, colloquial = " ".join(words), language_of(language).numbers.colloquial
    if colloquial and rng.random() < 0.5:
        for pattern, replacement in colloquial:
            text = re.sub(pattern, replacement, text)
    return text if read_number(text.split(), language) == value else " ".join(words)


_SHAPES = ((MINUTE,),) * 6 + ((SECOND,), (HOUR,)) * 2 + ((HOUR, MINUTE), (MINUTE, SECOND), (DAY,))
_USUAL_MOST = {SECOND: 90, MINUTE: 90, HOUR: 12, DAY: 14}


@dataclass(frozen=True)
class Durations:
    low: float = 1
    high: float = DAY

    def say(self, rng: random.Random, language: str) -> str:
        for _ in range(30):
            text = self._propose(rng, language)
            seconds = read_duration(text.split(), language)
            if seconds is not None and self.low <= seconds <= self.high:
                return f" {text} "
        return f" {math.ceil(self.low)} {language_of(language).numbers.unit_names[SECOND].split()[1]} "

    def _propose(self, rng: random.Random, language: str) -> str:
        known = language_of(language).numbers
        if known.durations and rng.random() < 0.15:
            return rng.choice(known.durations)
        digits_share = float(rng.random() < DIGITS_SHARE)
        units = [unit for unit in rng.choice(_SHAPES) if unit in known.unit_names]
        parts = []
        for unit in units:
            most = min(_USUAL_MOST[unit], 59) if len(units) > 1 else _USUAL_MOST[unit]
            count = Numbers(1, most, digits_share=digits_share).say(rng, language).split()
            singular = read_number(count, language) == 1
            parts.append(" ".join([*count, known.unit_names[unit].split()[not singular]]))
        return (f" {known.joiners[0]} " if known.joiners and rng.random() < 0.6 else " ").join(parts)
