"""What every training file is read into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from slu_stream.intent.grammar.automaton import Automaton, Gap
from slu_stream.results import Value

if TYPE_CHECKING:  # value lists are read without loading the compiled lattice code
    from slu_stream.lattice import Lattice

Kind = Literal["values", "number", "percentage", "duration", "text"]
# What an open list makes of words that it lacks. "any" is the earlier models': whichever amount they spell.
Unlisted = Literal["any", "text", "digits", "number", "percentage", "duration"]


class Span(NamedTuple):
    """The words `start` to `end` (exclusive) fill the slot `name`."""

    name: str
    start: int
    end: int


class Audio(NamedTuple):
    """An example's recording, which is still to be recognised."""

    path: Path
    place: str  # of its row
    slots: tuple[tuple[str, Value], ...] | None  # names and values; None if the row does not label them


@dataclass(frozen=True, slots=True)
class Example:
    intent: str
    words: tuple[str, ...]  # normalised; empty if there is only a lattice
    lattice: "Lattice | None" = None
    spans: tuple[Span, ...] = ()  # in order, never overlapping
    fixed: tuple[tuple[str, Value | None], ...] = ()  # unspoken slots, by name; None is left to the request
    sampled: bool = False  # drawn from a template, not written out by someone
    audio: Audio | None = None

    def spliced(self, start: int, end: int, words: Sequence[str]) -> Self:
        """With `words` in place of those from `start` to `end`, which are one whole span or none at all."""
        shift = len(words) - (end - start)
        spans = tuple(
            Span(span.name, span.start + shift * (span.start >= end), span.end + shift * (span.end >= end))
            for span in self.spans
        )
        return replace(
            self, words=(*self.words[:start], *words, *self.words[end:]), lattice=None, spans=spans
        )


class Entry(NamedTuple):
    phrase: str  # normalised
    value: Value
    context: Mapping[str, Value] = {}


def admitted(entries: Sequence[Entry], gap: Gap) -> dict[str, Value]:
    """The values that may fill the gap, by phrase. Of several for one phrase, the first counts."""
    keys = {key for entry in entries for key in entry.context}
    values: dict[str, Value] = {}
    for entry in entries:
        if gap.admits(entry.context, keys):
            values.setdefault(entry.phrase, entry.value)
    return values


@dataclass(frozen=True, slots=True)
class ValueList:
    """What a slot may hold."""

    kind: Kind
    values: dict[str, Value] = field(default_factory=dict)  # by normalised phrase
    closed: bool = True  # False where other phrases may fill the slot too
    low: float | None = None  # bounds on the number that is spoken, both included
    high: float | None = None
    multiplier: float = 1.0  # from the number that is spoken to the value
    entries: list[Entry] = field(default_factory=list)  # only if some have a context
    step: float | None = None  # between the numbers of a range, from `low`; None admits any number
    parts: int = 1  # 2 if halves may be added to those, 10 for tenths
    unlisted: Unlisted = "any"

    def value_of(self, amount: float) -> Value | None:
        """None if the amount is out of range, or between its steps."""
        if (self.low is not None and amount < self.low) or (self.high is not None and amount > self.high):
            return None
        if not self._is_on_step(amount):
            return None
        value = round(amount * self.multiplier, 9)
        return int(value) if value == int(value) else value

    def _is_on_step(self, amount: float) -> bool:
        if self.step is None:
            return True
        rest = round(amount - (self.low or 0), 9) % self.step
        if min(rest, self.step - rest) < 1e-6:
            return True
        return rest < 1 and abs(rest * self.parts - round(rest * self.parts)) < 1e-6

    def values_for(self, gap: Gap) -> dict[str, Value]:
        return admitted(self.entries, gap) if self.entries else self.values


@dataclass(slots=True)
class Corpus:
    examples: list[Example] = field(default_factory=list)
    lists: dict[str, ValueList] = field(default_factory=dict)
    slot_lists: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)  # by intent and slot
    language: str = "en"
    required: dict[str, tuple[str, ...]] = field(default_factory=dict)  # slots by intent, where a file says
    automaton: Automaton | None = None
