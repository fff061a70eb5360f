"""What the matcher finds: template sentences with their slots, each at a cost."""

from dataclasses import dataclass, field
from typing import NamedTuple

from slu_stream.intent.grammar.automaton import Fixed, Gap
from slu_stream.results import Value


@dataclass(frozen=True, slots=True)
class Filled:
    gap: Gap
    value: Value | None  # None if the words are none of the gap's values
    words: tuple[str, ...]
    is_free: bool


@dataclass(slots=True)
class Reading:
    cost: float
    edits: float  # the part of the cost that is for changed sounds
    strain: float  # how much cheaper its worst run of words would be as free text
    intent: str = ""
    words: list[str] = field(default_factory=list)  # of the lattice's path
    filled: list[Filled] = field(default_factory=list)
    fixed: list[Fixed] = field(default_factory=list)
    loose: set[str] = field(default_factory=set)  # words that are free text, or not quite the template's

    @property
    def is_exact(self) -> bool:
        return not self.edits

    @property
    def is_whole(self) -> bool:
        return all(each.value is not None for each in self.filled)

    @property
    def has_free_text(self) -> bool:
        return any(each.is_free for each in self.filled)

    @property
    def is_literal(self) -> bool:
        """Whether every word is the template's own or a listed value."""
        return self.is_exact and self.is_whole and not self.has_free_text


class Readings(NamedTuple):
    best: list[Reading]  # cheapest first
    unexplained: float  # the cost of taking the speech for none of them
