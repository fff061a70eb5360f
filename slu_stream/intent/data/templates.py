"""The template tree that hassil and Rhasspy files both become, and one random walk through it."""

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from slu_stream.errors import TooLargeError
from slu_stream.intent.data.corpus import Example, Span
from slu_stream.intent.grammar.automaton import Fixed, Gap
from slu_stream.words.normalise import CURRENCIES, normalise

MAX_DEPTH = 60  # of brackets and rules within each other
MAX_PIECES = 2_000  # in the longest sentence that a template can give
MAX_CHARACTERS = 20_000


class Filler(Protocol):
    def say(self, rng: random.Random, language: str) -> str:
        """Words that may fill the slot."""


@dataclass(frozen=True, eq=False)
class Slot:
    gap: Gap
    filler: Filler


@dataclass(frozen=True, eq=False)
class Group:
    """Its parts in order, one of them, or all in any order. Made by `sequence`, `choice` and `shuffled`."""

    kind: str
    parts: tuple["Template", ...]
    longest: int = field(init=False)
    depth: int = field(init=False)

    def __post_init__(self) -> None:
        groups = [part for part in self.parts if isinstance(part, Group)]
        sizes = [part.longest if isinstance(part, Group) else 1 for part in self.parts]
        object.__setattr__(self, "longest", max(1, max(sizes) if self.kind == "choice" else sum(sizes)))
        object.__setattr__(self, "depth", 1 + max((group.depth for group in groups), default=0))
        if self.longest > MAX_PIECES:
            raise TooLargeError(f"the template can give a sentence of more than {MAX_PIECES:,} parts")
        check_depth(self.depth)


# Text keeps its spaces, so that "lamp" and "s" make one word.
Template = str | Slot | Fixed | Group


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise TooLargeError(f"brackets and rules are nested more than {MAX_DEPTH} deep")


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise TooLargeError(f"a template has more than {MAX_CHARACTERS:,} characters")


def sequence(parts: Iterable[Template | None], kind: str = "sequence") -> Template | None:
    """None stands for a template that can give nothing, such as a slot whose list is empty."""
    given = list(parts)
    possible = tuple(part for part in given if part is not None)
    if len(possible) < len(given):
        return None
    return possible[0] if len(possible) == 1 else Group(kind, possible)


def shuffled(parts: Iterable[Template | None]) -> Template | None:
    return sequence(parts, "shuffled")


def choice(parts: Iterable[Template | None]) -> Template | None:
    possible = [part for part in parts if part is not None]
    return sequence(possible, "choice") if possible else None


def gaps_in(templates: Iterable[Template]) -> Iterator[Gap]:
    waiting, seen = list(templates)[::-1], set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, Slot):
            yield part.gap
        elif isinstance(part, Group) and part not in seen:  # rules are shared, and visited once
            seen.add(part)
            waiting.extend(part.parts[::-1])


def draw(intent: str, template: Template, rng: random.Random, language: str) -> Example:
    """One of the template's sentences."""
    pieces: list[tuple[str, str | None]] = []
    fixed: dict[Fixed, None] = {}
    waiting = [template]
    while waiting:
        part = waiting.pop()
        if isinstance(part, str):
            pieces.append((part, None))
        elif isinstance(part, Slot):
            pieces.append((part.filler.say(rng, language), part.gap.slot or None))
        elif isinstance(part, Fixed):
            fixed[part] = None
        elif part.kind == "choice":
            waiting.append(rng.choice(part.parts))
        else:
            waiting.extend(
                part.parts[::-1] if part.kind == "sequence" else rng.sample(part.parts, len(part.parts))
            )
    words, spans = assemble(pieces)
    unspoken = tuple((slot.name, slot.value) for slot in sorted(fixed, key=lambda slot: slot.name))
    return Example(intent, words, None, spans, unspoken, sampled=True)


_ENDING = re.compile(r"['\u2019]?[^\W\d_]{1,3}\b")
_BEGINNING = re.compile(r"\b[^\W\d_]{1,4}['\u2019]\Z")


def assemble(pieces: Iterable[tuple[str, str | None]]) -> tuple[tuple[str, ...], tuple[Span, ...]]:
    """Normalised words and spans from stretches of text, each with the slot that it fills, if any.

    An ending, elided article or currency that touches a slot ("[kitchen]'s", "l'[entrée]") stays in its word.
    """
    gaps: list[str] = [""]
    slots: list[tuple[str, str]] = []
    for text, name in pieces:
        if name is None:
            gaps[-1] += text
        else:
            slots.append((text, name))
            gaps.append("")
    words: list[str] = []
    spans = []
    for number, (text, name) in enumerate(slots):
        if text[:1].isalpha() and (beginning := _BEGINNING.search(gaps[number])):
            gaps[number], text = gaps[number][: beginning.start()], beginning[0] + text
        if text[:1].isdecimal() and gaps[number].endswith(tuple(CURRENCIES)):
            gaps[number], text = gaps[number][:-1], gaps[number][-1] + text
        if text[-1:].isalpha() and (ending := _ENDING.match(gaps[number + 1])):
            gaps[number + 1], text = gaps[number + 1][ending.end() :], text + ending[0]
        # A lone hyphen is a word only between numbers, as it would be in the whole sentence.
        is_sum = bool(words) and words[-1][-1].isdecimal() and text.lstrip()[:1].isdecimal()
        words += normalise(gaps[number]) if is_sum or gaps[number].strip() != "-" else []
        start = len(words)
        words += normalise(text)
        if len(words) > start:
            spans.append(Span(name, start, len(words)))
    return (*words, *normalise(gaps[-1].rstrip(" -"))), tuple(spans)


def has_words(template: Template) -> bool:
    """Whether any sentence of the template has something to say."""
    if isinstance(template, Group):
        return any(map(has_words, dict.fromkeys(template.parts)))
    return isinstance(template, Slot) or (isinstance(template, str) and bool(normalise(template)))
