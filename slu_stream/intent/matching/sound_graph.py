"""A model's automaton and value lists, spelled out in sounds for the search."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from slu_stream.intent.automaton import ACCEPT, Automaton, Fixed, Gap, Label
from slu_stream.intent.matching import search, weights
from slu_stream.intent.matching.search import FINAL, NONE, RETURN, SILENT, START, Graph
from slu_stream.intent.schema import Schema
from slu_stream.intent.sentences.corpus import ValueList
from slu_stream.results import Value
from slu_stream.words.number_words import HOUR, MINUTE, SECOND, number_words
from slu_stream.words.numbers import spell_number
from slu_stream.words.sounds import pronounce

_MAX_NUMBERS = 400  # of a wider range only the round ones are matched by sound, and the rest word by word


class Intent(NamedTuple):
    name: str


class Listed(NamedTuple):
    """Ends a gap with a value of its list. Phrases that sound alike but differ in value have several."""

    values: tuple[Value, ...]


class Unlisted(NamedTuple):
    """Ends a gap with the words that were heard."""

    kind: int  # as in search.py


# A Gap begins its slot.
Mark = Intent | Gap | Fixed | Listed | Unlisted | None


class SoundGraph:
    """Mark 0 is nothing, and the next marks are the schema's intents in order."""

    def __init__(self, schema: Schema, automaton: Automaton) -> None:
        self._schema = schema
        self.marks: list[Mark] = [None, *map(Intent, schema.intents)]
        self._mark_numbers: dict[str, int] = {}
        self._arcs: list[tuple[int, int, int, int, int, float]] = []
        self._state_count = FINAL + len(automaton.states)
        self._children: dict[tuple[int, str], int] = {}
        self._lists: dict[object, tuple[int, int]] = {}
        self._loops = {
            kind: self._loop(kind) for kind in (search.FREE_WORD, search.AMOUNT_WORD, search.UNKNOWN_WORD)
        }

        for state, phrases in ((START, automaton.openers), (FINAL, automaton.closers)):
            for phrase in phrases:
                if sounds := self._sounds(phrase):
                    self._spell(state, sounds, state, cost=weights.POLITE_PHRASE)
        for mark, intent in enumerate(schema.intents, 1):
            if intent in automaton.starts:
                self._arcs.append((START, SILENT, _own(automaton.starts[intent]), NONE, mark, 0.0))
        sounds_of = [self._sounds(label) if isinstance(label, str) else "" for label in automaton.labels]
        for state, arcs in enumerate(automaton.states):
            for label, target in arcs:
                self._add(_own(state), automaton.labels[label], sounds_of[label], _own(target))

        table = np.array(self._arcs)
        table = table[np.lexsort((table[:, 1], table[:, 0]))]
        sources, takes, targets, calls, marks = np.ascontiguousarray(table[:, :5].T, np.int32)
        first = sources.searchsorted(np.arange(self._state_count + 1)).astype(np.int32)
        self.graph = Graph(first, takes, targets, calls, marks, table[:, 5].copy())
        del self._arcs, self._children

    def _add(self, source: int, label: Label, sounds: str, target: int) -> None:
        if isinstance(label, str):
            self._spell(source, sounds, target)
        elif isinstance(label, Fixed):
            self._arcs.append((source, SILENT, target, NONE, self._mark(label), 0.0))
        else:
            self._add_gap(source, label, target)

    def _add_gap(self, source: int, gap: Gap, target: int) -> None:
        values, mark = self._schema.lists[gap.list_name], self._mark(gap)
        if not values.closed:
            ways = {search.FREE_WORD: weights.FREE_TEXT}
        else:
            root, count = self._list(gap, values)
            choice = weights.CHOICE * math.log(max(count, 1))
            self._arcs.append((source, SILENT, root, target, mark, choice))
            ways = {search.UNKNOWN_WORD: weights.UNKNOWN_VALUE}
            if values.kind != "values":
                ways[search.AMOUNT_WORD] = choice + weights.ODD_AMOUNT
        self._arcs += [(source, kind, self._loops[kind], target, mark, cost) for kind, cost in ways.items()]

    def _list(self, gap: Gap, values: ValueList) -> tuple[int, int]:
        """The first state of the gap's values, and how many there are."""
        key = gap.list_name, gap.requires, gap.excludes
        if key not in self._lists:
            phrases = {**dict(_amounts(values, self._schema.language)), **values.values_for(gap)}
            root = self._new_state()
            for sounds, alike in self._by_sound(phrases).items():
                self._spell(root, sounds, RETURN, self._mark(Listed(tuple(alike))))
            self._lists[key] = root, len(set(phrases.values()))
        return self._lists[key]

    def _by_sound(self, phrases: Mapping[str, Value]) -> Mapping[str, Iterable[Value]]:
        alike: dict[str, dict[Value, None]] = defaultdict(dict)
        for phrase, value in phrases.items():
            if sounds := self._sounds(phrase):
                alike[sounds][value] = None
        return alike

    def _loop(self, kind: int) -> int:
        state = self._new_state()
        self._arcs.append((state, kind, state, NONE, 0, 0.0))
        self._arcs.append((state, SILENT, RETURN, NONE, self._mark(Unlisted(kind)), 0.0))
        return state

    def _spell(self, state: int, sounds: str, target: int, mark: int = 0, cost: float = 0.0) -> None:
        """Words that leave one state share their first sounds."""
        for sound in sounds[:-1]:
            if (child := self._children.get((state, sound))) is None:
                child = self._children[state, sound] = self._new_state()
                self._arcs.append((state, ord(sound), child, NONE, 0, 0.0))
            state = child
        self._arcs.append((state, ord(sounds[-1]) if sounds else SILENT, target, NONE, mark, cost))

    def _sounds(self, phrase: str) -> str:
        return "".join(pronounce([word], self._schema.language) for word in phrase.split())

    def _new_state(self) -> int:
        self._state_count += 1
        return self._state_count - 1

    def _mark(self, mark: Mark) -> int:
        number = self._mark_numbers.setdefault(repr(mark), len(self.marks))
        if number == len(self.marks):
            self.marks.append(mark)
        return number


def _own(state: int) -> int:
    return state - ACCEPT + FINAL


def _amounts(values: ValueList, language: str) -> Iterator[tuple[str, Value]]:
    """The plain ways to say the likeliest numbers or durations of a list."""
    if values.kind == "duration":
        names = number_words(language).unit_names
        spoken = [
            (count * unit, [*spell_number(count, language), names[unit].split()[count != 1]])
            for unit, most in ((SECOND, 90), (MINUTE, 120), (HOUR, 24))
            for count in range(1, most + 1)
        ]
    elif values.kind in ("number", "percentage"):
        low = 0 if values.low is None else math.ceil(values.low)
        high = 100 if values.high is None else math.floor(values.high)
        step = 10 ** math.ceil(math.log10(max((high - low) / _MAX_NUMBERS, 1)))
        spoken = [
            (number, spell_number(number, language)) for number in range(low + -low % step, high + 1, step)
        ]
    else:
        return
    for amount, words in spoken:
        if (value := values.value_of(amount)) is not None:
            yield " ".join(words), value
