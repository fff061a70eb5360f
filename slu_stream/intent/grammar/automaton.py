"""Every sentence that a model's templates allow, as one acyclic automaton over words and slots."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from slu_stream.results import Value

Conditions = tuple[tuple[str, tuple[Value, ...]], ...]

ACCEPT = 0


@dataclass(frozen=True, slots=True)
class Gap:
    """A place for a value of a list, among those whose context meets the conditions."""

    slot: str  # empty where the words fill no slot
    list_name: str
    requires: Conditions = ()
    excludes: Conditions = ()

    def admits(self, context: Mapping[str, Value], keys: set[str]) -> bool:
        """`keys` are those that any value of the list has. Others are for another list, or for the host."""
        return all(context.get(key) in values for key, values in self.requires if key in keys) and not any(
            context.get(key) in values for key, values in self.excludes
        )


@dataclass(frozen=True, slots=True)
class Fixed:
    """A slot that is set without being spoken. Without a value, the request has to imply one."""

    name: str
    value: Value | None


Label = str | Gap | Fixed


class PackedStates:
    """States as a model file has them. Serving only counts them, so each is unpacked when it is asked for."""

    def __init__(self, first: NDArray[np.int32], arcs: NDArray[np.int32]) -> None:
        self.first, self.arcs = first, arcs

    @classmethod
    def of(cls, states: "States") -> Self:
        arcs = np.array([arc for own in states for arc in own], np.int32).reshape(-1, 2)
        return cls(np.array([0, *accumulate(map(len, states))], np.int32), arcs)

    def __len__(self) -> int:
        return len(self.first) - 1

    def __getitem__(self, state: int) -> list[tuple[int, int]]:
        return list(map(tuple, self.arcs[self.first[state] : self.first[state + 1]].tolist()))

    def __iter__(self) -> Iterator[list[tuple[int, int]]]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return repr(list(self))


States = list[list[tuple[int, int]]] | PackedStates


@dataclass(frozen=True)
class Automaton:
    labels: list[Label]  # a string is words; the empty one leads to ACCEPT
    states: States  # the label and target of each arc; targets have lower numbers
    starts: dict[str, int]  # by intent
    # By intent: the label of each gap that has conditions, and the words of the templates that have it.
    guards: dict[str, list[tuple[int, list[str]]]]
    openers: list[str]  # phrases that may come before any sentence
    closers: list[str]

    def words_of(self, intent: str) -> set[str]:
        """All that the intent's templates spell out."""
        waiting = [self.starts[intent]] if intent in self.starts else []
        seen, words = set(waiting), set[str]()
        while waiting:
            for number, target in self.states[waiting.pop()]:
                words.update(label.split() if isinstance(label := self.labels[number], str) else ())
                if target not in seen:
                    seen.add(target)
                    waiting.append(target)
        return words

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        states = fields["states"]
        return cls(
            [label if isinstance(label, str) else read_label(label) for label in fields["labels"]],
            states if isinstance(states, PackedStates) else [list(map(tuple, arcs)) for arcs in states],
            fields["starts"],
            {name: [(label, words) for label, words in own] for name, own in fields["guards"].items()},
            fields["openers"],
            fields["closers"],
        )


def read_label(fields: dict[str, Any]) -> Gap | Fixed:
    if "value" in fields:
        return Fixed(fields["name"], fields["value"])
    requires, excludes = (
        tuple((key, tuple(values)) for key, values in fields[name]) for name in ("requires", "excludes")
    )
    return Gap(fields["slot"], fields["list_name"], requires, excludes)
