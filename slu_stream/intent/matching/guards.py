"""Holds the network's own reading of a paraphrase to the contexts that the templates have.

Home Assistant unlocks a lock by turning it off, so "get the front door shut" must not turn that off.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from slu_stream.intent.automaton import Automaton, Gap
from slu_stream.intent.schema import Schema
from slu_stream.results import Slot, Value


class _Guard(NamedTuple):
    values: set[Value]  # that the gap admits
    listed: set[Value]  # all of its list's
    words: set[str]  # of its templates


class Guards:
    def __init__(self, schema: Schema, automaton: Automaton) -> None:
        self._guards: dict[tuple[str, str], list[_Guard]] = defaultdict(list)
        for intent, guards in automaton.guards.items():
            for label, words in guards:
                gap = automaton.labels[label]
                assert isinstance(gap, Gap)
                values = schema.lists[gap.list_name]
                guard = _Guard(set(values.values_for(gap).values()), set(values.values.values()), set(words))
                self._guards[intent, gap.slot].append(guard)

    def misfit(self, intent: str, slots: Iterable[Slot], carrier: set[str]) -> str | None:
        """The name of a slot whose value does not go with the `carrier`: the words outside all slots."""
        for slot in slots:
            guards = self._guards.get((intent, slot.name), [])
            if slot.raw and any(slot.value in guard.listed for guard in guards):
                telling = carrier - set.intersection(*(guard.words for guard in guards))
                most = max(len(telling & guard.words) for guard in guards)
                likeliest = [guard for guard in guards if len(telling & guard.words) == most]
                if not most:  # a wording that no template has is taken for the commonest kind
                    likeliest = [max(guards, key=lambda guard: len(guard.words))]
                if not any(slot.value in guard.values for guard in likeliest):
                    return slot.name
        return None
