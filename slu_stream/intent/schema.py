"""What a model can say: its intents, their slots, and the values that the slots may take."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

import numpy as np

from slu_stream.arrays import Ints
from slu_stream.errors import InputError
from slu_stream.intent.data.corpus import Entry, ValueList
from slu_stream.intent.grammar.automaton import Automaton
from slu_stream.intent.network.crf import OUTSIDE, begin_tag
from slu_stream.intent.roles.wording import Wording
from slu_stream.results import Value


class Speech(IntEnum):
    """What kind of speech an utterance is. The network judges this apart from the intent."""

    COMMAND = 0
    OFF_TOPIC = 1
    NEGATED = 2
    COMPOUND = 3


@dataclass(frozen=True)
class Frame:
    """One class of the network: an intent with one set of fixed, unspoken slots."""

    intent: str
    fixed: dict[str, Value | None] = field(default_factory=dict)  # None: the request implies the value
    slots: list[str] = field(default_factory=list)
    complete: list[list[str]] = field(default_factory=list)  # any one of these sets of slots must be filled
    repeatable: list[str] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)  # in formats 1 and 2 only; see roles/migration.py


@dataclass(frozen=True)
class Schema:
    frames: list[Frame]  # sorted by intent
    lists: dict[str, ValueList] = field(default_factory=dict)
    slot_lists: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by intent, then by slot
    required: dict[str, list[str]] = field(default_factory=dict)  # by intent; overrides Frame.complete
    language: str = "en"
    automaton: Automaton | None = None
    wordings: dict[str, Wording] = field(default_factory=dict)  # by intent; formats 1 and 2 have none

    @cached_property
    def intents(self) -> list[str]:
        return sorted({frame.intent for frame in self.frames})

    @cached_property
    def intent_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.intents)}

    @cached_property
    def slots(self) -> list[str]:
        return sorted({slot for frame in self.frames for slot in frame.slots})

    @cached_property
    def intent_frames(self) -> list[range]:
        names = [frame.intent for frame in self.frames]
        return [range(bisect_left(names, intent), bisect_right(names, intent)) for intent in self.intents]

    @cached_property
    def frame_intents(self) -> Ints:
        """The number of each frame's intent."""
        return np.array(
            [number for number, frames in enumerate(self.intent_frames) for _ in frames], np.int32
        )

    @cached_property
    def frame_tags(self) -> list[Ints]:
        """For each frame, which of the network's tags are its own: outside, then two for each slot."""
        firsts = [[begin_tag(self.slots.index(slot)) for slot in frame.slots] for frame in self.frames]
        return [np.array([OUTSIDE, *(tag + i for tag in tags for i in (0, 1))], np.int32) for tags in firsts]

    def edited(self, lists: Mapping[str, ValueList], required: Mapping[str, Sequence[str]]) -> Self:
        """With other value lists and required slots. A name that the model lacks is surely a slip."""
        _check_known("list", lists, {*self.lists, *self.slots})
        _check_known("intent", required, self.intents)
        for intent, slots in required.items():
            frames = [frame for frame in self.frames if frame.intent == intent]
            _check_known(
                f"{intent} slot", slots, {slot for frame in frames for slot in (*frame.slots, *frame.fixed)}
            )
        stated = {intent: list(slots) for intent, slots in required.items()}
        return replace(self, lists={**self.lists, **lists}, required=self.required | stated)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """Without msgspec, so that the GPU benchmark runs where only the numerical libraries are."""
        frames = [Frame(**frame) for frame in fields["frames"]]
        lists = {
            name: ValueList(**values | {"entries": [Entry(*entry) for entry in values.get("entries", [])]})
            for name, values in fields["lists"].items()
        }
        automaton = Automaton.from_json(fields["automaton"]) if fields.get("automaton") else None
        wordings = {intent: Wording.from_json(each) for intent, each in fields.get("wordings", {}).items()}
        return replace(cls(**fields), frames=frames, lists=lists, automaton=automaton, wordings=wordings)


def _check_known(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(
                f"the model has no {kind} {name!r}; it has: {', '.join(sorted(known)) or 'none'}"
            )
