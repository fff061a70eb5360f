"""What a decoder is told beside the lattice, and what both decoders return."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from slu_stream.results import Value
from slu_stream.words.languages import Words


class Situation(NamedTuple):
    intents: Collection[str] | None = None  # to choose among
    implied: Mapping[str, Value | None] | None = None  # for the slots that a sentence leaves to its context

    def allows(self, intent: str) -> bool:
        return not self.intents or intent in self.intents


class Fit(NamedTuple):
    """How a word of the path differs from the template's, in shares of its phones."""

    changed: float  # all edits
    added: float  # phones that stand for none of the template's


NO_FIT = Fit(1.0, 1.0)


@dataclass(frozen=True, slots=True)
class Filled:
    """Words of the path that fill a slot."""

    slot: str  # empty for a list that fills no slot
    value: Value | None  # None if the words are none of the slot's values
    start: int
    words: Words
    is_closed: bool  # only a listed value or an amount may fill the slot
    is_text: bool = False  # the value is just the words
    is_exact: bool = True  # False where the network's words only sound like the value's
    support: float = 1.0  # the probability of the value, given the intent

    @property
    def end(self) -> int:
        return self.start + len(self.words)


@dataclass(slots=True)
class Hypothesis:
    """One reading of a lattice: an intent, a path, and the path's slots."""

    intent: str
    words: Words
    filled: list[Filled]
    fixed: Mapping[str, Value | None]  # unspoken slots; None is left to the situation
    required: Collection[str] = ()

    # From the network.
    lost: list[str] = field(default_factory=list)  # closed slots that other paths fill, and this one does not
    repeatable: Collection[str] = ()

    # From the grammar. Costs are in nats.
    cost: float = 0.0
    edits: float = 0.0  # the part of the cost that is for changed phones
    strain: float = 0.0  # how much cheaper the worst run of words would be as free text
    fits: list[Fit] | None = None  # for each word

    @property
    def by_grammar(self) -> bool:
        return self.fits is not None

    @property
    def is_whole(self) -> bool:
        return all(each.value is not None for each in self.filled)

    @property
    def is_exact(self) -> bool:
        return self.by_grammar and not self.edits

    @property
    def is_literal(self) -> bool:
        """Whether every word is a template's own or a listed value."""
        return self.is_exact and self.is_whole and all(each.is_closed for each in self.filled)

    def unspoken(self, situation: Situation) -> dict[str, Value | None]:
        """The fixed and implied slots. None is one that the situation does not supply."""
        spoken, implied = {each.slot for each in self.filled}, situation.implied or {}
        return {
            name: value if value is not None else None if implied.get(name) == "" else implied.get(name)
            for name, value in self.fixed.items()
            if name not in spoken
        }

    def missing(self, situation: Situation) -> list[str]:
        given = {*self.fixed, *(each.slot for each in self.filled)}
        unsupplied = [name for name, value in self.unspoken(situation).items() if value is None]
        return [name for name in self.required if name not in given] + unsupplied

    def facts(self, situation: Situation) -> frozenset[tuple[str, Value | None]]:
        """The slots that acting on it would set. Hypotheses with one intent and equal facts mean the same."""
        unspoken = (pair for pair in self.unspoken(situation).items() if pair[1] is not None)
        return frozenset([*((each.slot, each.value) for each in self.filled if each.slot), *unspoken])
