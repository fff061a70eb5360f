"""Holds a value to its context where no template was matched: a lock is not turned off like a lamp."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from slu_stream.intent.grammar.automaton import Gap
from slu_stream.intent.hypothesis import Hypothesis
from slu_stream.intent.schema import Schema
from slu_stream.results import Value


class _Use(NamedTuple):
    """A gap that has conditions."""

    values: set[Value]  # that it admits
    listed: set[Value]  # all of its list's
    words: set[str]  # of its templates


class Contexts:
    def __init__(self, schema: Schema) -> None:
        self._uses: dict[tuple[str, str], list[_Use]] = defaultdict(list)
        for intent, guards in schema.automaton.guards.items() if schema.automaton else ():
            for label, words in guards:
                gap = schema.automaton and schema.automaton.labels[label]
                assert isinstance(gap, Gap)
                values = schema.lists[gap.list_name]
                use = _Use(set(values.values_for(gap).values()), set(values.values.values()), set(words))
                self._uses[intent, gap.slot].append(use)

    def misfits(self, hypothesis: Hypothesis) -> list[str]:
        """The slots whose values do not suit the other words: "get the door shut" does not unlock it."""
        carrier = set(hypothesis.words) - {word for each in hypothesis.filled for word in each.words}
        return [
            each.slot
            for each in hypothesis.filled
            if not self._suits(self._uses.get((hypothesis.intent, each.slot), []), each.value, carrier)
        ]

    def may_replace(self, intent: str, slot: str, old: Value | None, new: Value) -> bool:
        """Whether what was said of the old value, or else of the commonest kind, can be said of the new."""
        uses = self._uses.get((intent, slot), [])
        if own := [use for use in uses if old in use.values]:
            return any(new in use.values for use in own)
        return self._suits(uses, new, ())

    @staticmethod
    def _suits(uses: list[_Use], value: Value | None, carrier: Collection[str]) -> bool:
        if not any(value in use.listed for use in uses):
            return True
        telling = set(carrier) - set.intersection(*(use.words for use in uses))
        most = max(len(telling & use.words) for use in uses)
        likeliest = [use for use in uses if len(telling & use.words) == most]
        if not most:  # a wording that no template has is taken for the commonest kind
            likeliest = [max(uses, key=lambda use: len(use.words))]
        return any(value in use.values for use in likeliest)
