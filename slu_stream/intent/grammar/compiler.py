"""A model's automaton and value lists, spelled out in sounds for the search."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from slu_stream.intent.config import DecodingConfig
from slu_stream.intent.data.corpus import ValueList
from slu_stream.intent.grammar.automaton import ACCEPT, Automaton, Fixed, Gap, Label
from slu_stream.intent.grammar.beam_search import (
    AMOUNT_WORD,
    FINAL,
    FREE_WORD,
    GRAPH_ARC,
    NONE,
    RETURN,
    SILENT,
    START,
    UNKNOWN_WORD,
    Graph,
)
from slu_stream.intent.grammar.graph import DecodingGraph, Intent, Listed, Mark, Unlisted
from slu_stream.intent.schema import Schema
from slu_stream.results import Value
from slu_stream.words.languages import HOUR, MINUTE, SECOND, language_of
from slu_stream.words.normalise import UNIT_SIGNS
from slu_stream.words.sounds import UNSEEN_RARITY, log_frequency, pronounce
from slu_stream.words.spelling import spell_number

_MAX_NUMBERS = 400  # of a wider range only the round ones are matched by sound, and the rest word by word
_SEPARATORS = frozenset("-/")  # people say these only between numbers, and need not say the sign of a unit


def compile_graph(schema: Schema, automaton: Automaton, config: DecodingConfig) -> DecodingGraph:
    return _Compiler(schema, automaton, config).finish()


class _Compiler:
    def __init__(self, schema: Schema, automaton: Automaton, config: DecodingConfig) -> None:
        self._schema, self._config = schema, config
        self.marks: list[Mark] = [None, *map(Intent, schema.intents)]
        self._mark_numbers: dict[str, int] = {}
        self._arcs: list[tuple[int, int, int, int, int, float]] = []
        self._state_count = FINAL + len(automaton.states)
        self._children: dict[tuple[int, int], int] = {}  # arcs, by source and sound
        self._strictness: dict[int, float] = {}
        self._spellings: dict[str, list[tuple[int, float]]] = {}
        self._lists: dict[object, tuple[int, int]] = {}
        self._loops = {kind: self._loop(kind) for kind in (FREE_WORD, AMOUNT_WORD, UNKNOWN_WORD)}

        # Politeness is no sign of a command, so it costs nearly as much as words that nothing explains.
        for state, phrases in ((START, automaton.openers), (FINAL, automaton.closers)):
            for phrase in phrases:
                if self._sounds(phrase):
                    self._spell(state, phrase, state, cost=self._config.polite_sound)
        for mark, intent in enumerate(schema.intents, 1):
            if intent in automaton.starts:
                self._arcs.append((START, SILENT, _own(automaton.starts[intent]), NONE, mark, 0.0))
        self._add_templates(automaton)

    def finish(self) -> DecodingGraph:
        rows = sorted(enumerate(self._arcs), key=lambda each: each[1][:2])
        arcs = np.array([(*arc[1:], self._strictness.get(number, 0.0)) for number, arc in rows], GRAPH_ARC)
        first = np.searchsorted([arc[0] for _, arc in rows], np.arange(self._state_count + 1))
        return DecodingGraph(Graph(first.astype(np.int32), arcs), self.marks)

    def _add_templates(self, automaton: Automaton) -> None:
        arcs = [
            (_own(state), automaton.labels[label], _own(target))
            for state, leaving in enumerate(automaton.states)
            for label, target in leaving
        ]
        lists = self._schema.lists
        amounts = [
            arc for arc in arcs if isinstance(arc[1], Gap) and lists[arc[1].list_name].kind == "number"
        ]
        before, after = {source for source, _, _ in amounts}, {target for _, _, target in amounts}
        for source, label, target in arcs:
            self._add(source, label, target)
            if label in UNIT_SIGNS or (label in _SEPARATORS and not (source in after and target in before)):
                self._spell(source, "", target)

    def _add(self, source: int, label: Label, target: int) -> None:
        if isinstance(label, str):
            self._spell(source, label, target)
            names = language_of(self._schema.language).symbols.get(label, ())
            for name in names[label != "x" :]:  # a sign sounds like its first name already
                self._spell(source, " ".join(name), target)
        elif isinstance(label, Fixed):
            self._arcs.append((source, SILENT, target, NONE, self._mark(label), 0.0))
        else:
            self._add_gap(source, label, target)

    def _add_gap(self, source: int, gap: Gap, target: int) -> None:
        values, mark = self._schema.lists[gap.list_name], self._mark(gap)
        if not values.closed:
            ways = {FREE_WORD: self._config.free_text}
        else:
            root, count = self._list(gap, values)
            choice = self._config.choice * math.log(max(count, 1))
            self._arcs.append((source, SILENT, root, target, mark, choice))
            ways = {UNKNOWN_WORD: self._config.unknown_value}
            if values.kind != "values":
                ways[AMOUNT_WORD] = choice + self._config.odd_amount
        self._arcs += [(source, kind, self._loops[kind], target, mark, cost) for kind, cost in ways.items()]

    def _list(self, gap: Gap, values: ValueList) -> tuple[int, int]:
        """The first state of the gap's values, and how many there are."""
        key = gap.list_name, gap.requires, gap.excludes
        if key not in self._lists:
            phrases = {**dict(_amounts(values, self._schema.language)), **values.values_for(gap)}
            root = self._new_state()
            alike = defaultdict(list)
            for phrase in phrases:
                alike[tuple(code for code, _ in self._sounds(phrase))].append(phrase)
            for own in filter(all, alike.items()):
                listed = Listed(tuple(dict.fromkeys(phrases[phrase] for phrase in own[1])))
                self._spell(root, own[1][0], RETURN, self._mark(listed))
            self._lists[key] = root, len(set(phrases.values()))
        return self._lists[key]

    def _loop(self, kind: int) -> int:
        state = self._new_state()
        self._arcs.append((state, kind, state, NONE, 0, 0.0))
        self._arcs.append((state, SILENT, RETURN, NONE, self._mark(Unlisted(kind)), 0.0))
        return state

    def _spell(self, state: int, phrase: str, target: int, mark: int = 0, cost: float = 0.0) -> None:
        """Phrases that leave one state share their first sounds. `cost` is for each sound."""
        *firsts, (last, last_strictness) = self._sounds(phrase) or [(SILENT, 0.0)]
        for sound, strictness in firsts:
            if (arc := self._children.get((state, sound))) is None:
                arc = self._children[state, sound] = len(self._arcs)
                self._arcs.append((state, sound, self._new_state(), NONE, 0, cost))
            self._strictness[arc] = min(strictness, self._strictness.get(arc, strictness))
            state = self._arcs[arc][2]
        self._strictness[len(self._arcs)] = last_strictness
        self._arcs.append((state, last, target, NONE, mark, cost))

    def _sounds(self, phrase: str) -> list[tuple[int, float]]:
        """The code and strictness of each sound."""
        if phrase not in self._spellings:
            language = self._schema.language
            self._spellings[phrase] = [
                (ord(sound), strictness)
                for word in phrase.split()
                for strictness in [_strictness(word, language, self._config)]
                for sound in pronounce([word], language)
            ]
        return self._spellings[phrase]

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


def _strictness(word: str, language: str, config: DecodingConfig) -> float:
    """The rarer a word, the readier a recogniser is to write something else for it."""
    if not language_of(language).has_phonemes or not word.isalpha():
        return 1.0
    if log_frequency(word) <= -UNSEEN_RARITY / 10:
        return config.unseen_word
    return 1 - config.rare_word * max(config.common - log_frequency(word), 0)


def _amounts(values: ValueList, language: str) -> Iterator[tuple[str, Value]]:
    """The plain ways to say the likeliest numbers or durations of a list."""
    if values.kind == "duration":
        names = language_of(language).numbers.unit_names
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
