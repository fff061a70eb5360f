"""From corpora to a grammar: count trees, align words, map trees, then learn the weights."""

import random
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

import msgspec

from slu_stream.qa.corpus import Example
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import Graph, collector_paused
from slu_stream.qa.induction.alignment import (
    Pair,
    align,
    fillers,
    names_token,
    operator_cooccurrence,
    operator_words,
)
from slu_stream.qa.induction.extraction import extract_rules, selected
from slu_stream.qa.induction.mapping import Limits
from slu_stream.qa.induction.perceptron import Exercise, Perceptron
from slu_stream.qa.induction.targets import Piece, pieces_of, target_of
from slu_stream.qa.lexicon.links import Wording
from slu_stream.qa.listener import counted_pairs
from slu_stream.qa.reader import EMPTY, Reader
from slu_stream.qa.syntax.parser import ChartParser, Parser
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.transducer.rules import BACK_OFF, Rule
from slu_stream.words.vectors import WordVectors

Item = TypeVar("Item")

MAX_ALIKE = 12
"""Of questions that differ only in their names, so many are learnt from."""

# "x leads a" is `x leads a`, "a leads x" is its reverse, and so is "the leader of a".
_NATURAL_WAYS = [
    *(
        (".", style, voice)
        for style, voice in (
            ("verb", "before"),
            ("of", "noun"),
            ("by", "by"),
            ("by", "after"),
            ("noun", "whose"),
        )
    ),
    *(
        ("!", style, voice)
        for style, voice in (("verb", "after"), ("verb", "by"), ("noun", "noun"), ("by", "before"))
    ),
]
# Where learning from nothing starts, so that the first beams hold something sensible.
_FIRST_WEIGHTS = {
    "link\tcontent": 1.5,
    "link\tfunction": 0.5,
    "drop link": -1.5,
    "drop operator": -2.0,
    "drop name": -4.0,
    "drop vital": -2.5,
    "missed": -1.0,
    "parse": -0.5,
    "usual polarity": 1.0,
    "size": -1.0,
    "restricted name": -1.0,
    "tokens\t0": 1.0,
    "round trip": -2.0,
    "unspoken joins": -2.0,
    "weak\tjoin": -1.0,
    "weak\tclass": -1.0,
    "weak over\tjoin\tDO": -2.0,
    "yes or no unasked": -4.0,
    "back-off": -0.5,
    "name rank\t0": 0.5,
    EMPTY[0]: -1.0,
    **{f"way\t{way}\t{style}\t{voice}": 0.5 for way, style, voice in _NATURAL_WAYS},
}


class Course(NamedTuple):
    """The examples for one graph."""

    graph: Graph
    examples: Sequence[Example]
    by_answers: bool = True
    """Whether a reading is rewarded for the right answers, or only for the right logical form."""
    general: bool = False
    """Whether the graph is only an illustration, to be learnt from as if it were new."""


class Settings(NamedTuple):
    limits: Limits = Limits()
    epochs: int = 4
    rate: float = 0.15
    seed: int = 0
    back_off: bool = True


@dataclass
class Report:
    examples: int = 0
    rules_per_pair: list[int] = field(default_factory=list)
    mapping_seconds: list[float] = field(default_factory=list)
    accuracy_by_epoch: list[float] = field(default_factory=list)
    unreachable: list[str] = field(default_factory=list)
    """The questions for which the last epoch found no right derivation."""


class Tracker(Protocol):
    def __call__(self, items: Sequence[Item], title: str, /) -> Iterable[Item]:
        """The items, showing progress as they are taken."""


def _untracked(items: Sequence[Item], _title: str) -> Iterable[Item]:
    return items


class Trainer:
    """Adds courses to a base grammar. The stages are separate so that experiments can repeat one."""

    def __init__(
        self,
        courses: Sequence[Course],
        base: Grammar,
        vectors: WordVectors,
        parser: Parser | None = None,
        track: Tracker = _untracked,
    ) -> None:
        self._vectors, self._track, self._base = vectors, track, base
        self.report = Report(examples=sum(len(course.examples) for course in courses))
        trees = [example.tree for course in courses for example in course.examples if example.tree]
        # The base's trees may be many more, yet the new ones show what will be asked.
        weight = min(max(sum(base.treebank.roots.values()) / max(len(trees), 1), 1.0), 5.0)
        self._grammar = msgspec.structs.replace(base, treebank=base.treebank.plus(trees, weight))
        self._parser = parser or ChartParser(self._grammar.treebank)
        readers = [self._reader(course.graph, self._grammar) for course in courses]
        self._courses, self._pairs = [], []
        for course, reader in zip(courses, readers, strict=True):
            kept = _varied(course.examples, reader)
            self._courses.append(course._replace(examples=[example for example, _ in kept]))
            self._pairs.append([pair for _, pair in kept])
        everything = [pair for pairs in self._pairs for pair in pairs]
        operators = operator_cooccurrence(everything)
        self._wordings = [
            align(pairs, reader.lexicon, operators)
            for pairs, reader in zip(self._pairs, readers, strict=True)
        ]
        idle = fillers(zip(self._pairs, (reader.lexicon for reader in readers), strict=True))
        self._wordings.append(Wording(operators=operator_words(everything), fillers=idle))
        self._grammar.wording = self._wording()
        self._grammar.examples = base.examples + self.report.examples
        self._mappable = [
            (parse.tree, target)
            for pair in everything
            for parse in self._parser.parse(pair.tokens, 1)
            if (target := target_of(pair.pieces, parse.tree))
        ]

    def train(self, settings: Settings) -> Grammar:
        return self.weighted(self.induce(settings), settings)

    def induce(self, settings: Settings) -> list[str]:
        """The rules."""
        found: list[Rule] = []
        self.report.rules_per_pair, self.report.mapping_seconds = [], []
        for source, target in self._track(self._mappable, "Mapping trees"):
            started = time.process_time()
            rules = extract_rules(source, target, settings.limits)
            self.report.mapping_seconds.append(time.process_time() - started)
            self.report.rules_per_pair.append(len(rules))
            found += rules
        rules = [*selected(found, len(self._mappable)), *(BACK_OFF if settings.back_off else ())]
        return sorted({*self._base.rules, *map(str, rules)})

    @collector_paused()
    def weighted(self, rules: list[str], settings: Settings) -> Grammar:
        grammar = msgspec.structs.replace(
            self._grammar, rules=rules, weights=self._base.weights or _FIRST_WEIGHTS
        )
        shuffler, exercises = random.Random(settings.seed), []
        for index, course in enumerate(self._courses):
            readers = [self._reader(course.graph, grammar)]
            grammar.word_pairs = counted_pairs(
                grammar.word_pairs, [pair.tokens for pair in self._pairs[index]], readers[0].lexicon
            )
            if course.general:
                # Half the time, this graph's own wording is hidden, as a user's graph's would be.
                hidden = self._wording(index)
                readers.append(self._reader(course.graph, msgspec.structs.replace(grammar, wording=hidden)))
            for example in course.examples:
                reader = shuffler.choice(readers)
                analyses = reader.analyse(example.words)
                exercises.append(
                    Exercise(example, reader, analyses, by_answers=course.by_answers, general=course.general)
                )
        readers = list(dict.fromkeys(exercise.reader for exercise in exercises))
        perceptron = Perceptron(readers[0].scorer.weights, readers, settings.rate)
        self.report.accuracy_by_epoch = []
        for epoch in range(1, settings.epochs + 1):
            shuffler.shuffle(exercises)
            won = sum(map(perceptron.learn, self._track(exercises, f"Epoch {epoch}")))
            self.report.accuracy_by_epoch.append(won / len(exercises))
        self.report.unreachable = [exercise.question for exercise in exercises if not exercise.is_reachable]
        averaged = {"\t".join(feature): round(weight, 3) for feature, weight in perceptron.averaged().items()}
        grammar.weights = {name: weight for name, weight in averaged.items() if weight}
        return grammar

    def _reader(self, graph: Graph, grammar: Grammar) -> Reader:
        return Reader(grammar, graph, self._vectors, parser=self._parser, cache_size=1 << 16)

    def _wording(self, hidden: int | None = None) -> Wording:
        wording = self._base.wording
        for index, learnt in enumerate(self._wordings):
            wording = wording if index == hidden else wording.plus(learnt)
        return wording


def _varied(examples: Sequence[Example], reader: Reader) -> list[tuple[Example, Pair]]:
    """Each example with its tokens and pieces, less those of which there are enough already."""
    alike: dict[object, list[tuple[Example, Pair]]] = defaultdict(list)
    for example in examples:
        pieces = pieces_of(example.form)
        names = [inner for piece in pieces for inner in piece.walk() if inner.constant]
        pair = Pair(max(reader.tokenise(example.words), key=partial(_names_found, names)), pieces)
        pattern = tuple(token.tag or token.text for token in pair.tokens)
        alike[pattern, tuple(piece.term or piece.label for piece in pair.all_pieces())].append(
            (example, pair)
        )
    return [kept for group in alike.values() for kept in group[:: -(-len(group) // MAX_ALIKE)]]


def _names_found(names: list[Piece], tokens: tuple[Token, ...]) -> int:
    return sum(any(names_token(piece, token) for token in tokens) for piece in names)
