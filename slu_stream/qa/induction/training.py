"""From corpora to a grammar: find forms, align words, map trees, then fit the weights and the confidence."""

import random
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from slu_stream.qa.corpus import Example
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import collector_paused
from slu_stream.qa.induction.alignment import Pair, align, names_token, operator_cooccurrence
from slu_stream.qa.induction.course import Course, Marker
from slu_stream.qa.induction.exercises import Exercise, Exercises, Tracker, untracked
from slu_stream.qa.induction.extraction import extract_rules, selected
from slu_stream.qa.induction.mapping import Limits
from slu_stream.qa.induction.search import chosen, defined, search
from slu_stream.qa.induction.targets import Piece, pieces_of, target_of
from slu_stream.qa.induction.wording import fillers, operator_words, term_words
from slu_stream.qa.linking.entities import EntityLinker
from slu_stream.qa.linking.lexicon import Wording
from slu_stream.qa.rescorer import counted_pairs
from slu_stream.qa.semantic_parser import SemanticParser
from slu_stream.qa.syntax.parser import ChartParser, Parser
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.transducer.rules import BACK_OFF, Rule
from slu_stream.words.vectors import WordVectors

MAX_ALIKE = 12
"""Of questions that differ only in their names, so many are learnt from."""
_SEARCHES = 3  # each knows the words that the one before it taught
_MOST_TREE_WEIGHT = 5.0


class Settings(NamedTuple):
    limits: Limits = Limits()
    rounds: int = 2
    seed: int = 0
    back_off: bool = True
    penalty: float = 1.0
    """On the squared distance of the weights from the base's."""
    calibrate: bool = True
    jobs: int = 1


@dataclass
class Report:
    examples: int = 0
    rules_per_pair: list[int] = field(default_factory=list)
    mapping_seconds: list[float] = field(default_factory=list)
    accuracy_by_round: list[float] = field(default_factory=list)
    unreachable: list[str] = field(default_factory=list)
    """The questions for which no round found a right reading."""


class _Lesson(NamedTuple):
    example: Example
    pair: Pair
    """Its pieces are those of the form that was given or found; there are none if neither."""


class Trainer:
    """Adds courses to a base grammar. The stages are separate so that experiments can repeat one."""

    @collector_paused()
    def __init__(
        self,
        courses: Sequence[Course],
        base: Grammar,
        vectors: WordVectors,
        parser: Parser | None = None,
        track: Tracker = untracked,
    ) -> None:
        self._courses, self._base, self._vectors, self._track = courses, base, vectors, track
        self.report = Report(examples=sum(len(course.examples) for course in courses))
        trees = [example.tree for course in courses for example in course.examples if example.tree]
        # The base's trees may be many more, yet the new ones show what will be asked.
        weight = min(max(sum(base.treebank.roots.values()) / max(len(trees), 1), 1.0), _MOST_TREE_WEIGHT)
        self._grammar = replace(
            base, treebank=base.treebank.plus(trees, weight), examples=base.examples + self.report.examples
        )
        self._parser = parser or ChartParser(self._grammar.treebank)
        self._linkers = {graph: EntityLinker(graph) for graph in {course.graph for course in courses}}
        self._definitions: dict[str, list[str]] = {}
        self._found: dict[tuple[int, tuple[str, ...]], Example] = {}
        self._wordings: list[Wording] = []
        self._align()
        for _ in range(_SEARCHES if base.rules else 0):
            if not self._search():
                break
            self._align()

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
        grammar = replace(self._grammar, rules=rules)
        exercises = self.exercises(grammar, settings)
        grammar.weights = exercises.weights(self._base.weights, settings.rounds, settings.penalty)
        self.report.accuracy_by_round, self.report.unreachable = exercises.accuracy, exercises.unreachable()
        if settings.calibrate:
            grammar.confidence = exercises.confidence(self._base.confidence, settings.penalty)
        return grammar

    def exercises(self, grammar: Grammar, settings: Settings) -> Exercises:
        found = []
        for index, (course, lessons) in enumerate(zip(self._courses, self._lessons, strict=True)):
            # An illustration's own wording is hidden, as that of a user's graph would be.
            wording = self._wording(index) if course.general else grammar.wording
            parser = self._bound(course, replace(grammar, wording=wording, weights={}))
            questions = [lesson.pair.tokens for lesson in lessons]
            grammar.word_pairs = counted_pairs(grammar.word_pairs, questions, parser.lexicon)
            found += [Exercise(example, pair, index, course, parser) for example, pair in lessons]
        return Exercises(found, random.Random(settings.seed), settings.jobs, self._track)

    def _align(self) -> None:
        """Learns wording from the examples that have a form."""
        grammar = replace(
            self._grammar, wording=self._base.wording.plus(Wording(definitions=self._definitions))
        )
        parsers = [self._bound(course, grammar) for course in self._courses]
        self._lessons = [self._varied(index, parser) for index, parser in enumerate(parsers)]
        pairs = [[lesson.pair for lesson in lessons if lesson.pair.pieces] for lessons in self._lessons]
        everything = [pair for each in pairs for pair in each]
        operators = operator_cooccurrence(everything)
        corpora = [
            (each, parser.lexicon, course.general)
            for each, parser, course in zip(pairs, parsers, self._courses, strict=True)
        ]
        for each, lexicon, _ in corpora:
            align(each, lexicon, operators)
        self._wordings = [Wording(terms=term_words(*corpus)) for corpus in corpora]
        self._wordings.append(Wording({}, operator_words(everything), fillers(corpora), self._definitions))
        self._grammar.wording = self._wording()
        self._mappable = [
            (tree, target)
            for each, parser in zip(pairs, parsers, strict=True)
            for pair in each
            if (target := target_of(pair.pieces, tree := parser.forest(pair.tokens, 1.0).tree))
        ]

    def _search(self) -> bool:
        """Looks for the forms that are still lacking. Returns whether it learnt anything."""
        known = len(self._found) + len(self._definitions)
        for index, (course, lessons) in enumerate(zip(self._courses, self._lessons, strict=True)):
            if lacking := [lesson.example for lesson in lessons if not lesson.pair.pieces]:
                parser = self._bound(course, self._grammar)
                tracked = self._track(lacking, "Searching for forms")
                found = [search(example.words, Marker(example, course), parser) for example in tracked]
                definitions = {} if course.general else defined(found)
                self._definitions |= definitions
                for example, form in zip(lacking, chosen(found), strict=True):
                    # A word that has just got a meaning was passed over, so that form was right by chance.
                    if form and definitions.keys().isdisjoint(example.words):
                        self._found[index, example.words] = example._replace(form=form)
        return len(self._found) + len(self._definitions) > known

    def _varied(self, index: int, parser: SemanticParser) -> list[_Lesson]:
        """Each example with its tokens and pieces, less those of which there are enough already."""
        alike: dict[object, list[_Lesson]] = defaultdict(list)
        for example in self._courses[index].examples:
            form = example.form or self._found.get((index, example.words), example).form
            pieces = pieces_of(form, parser.lexicon.defined_forms) if form else []
            names = [inner for piece in pieces for inner in piece.walk() if inner.constant]
            pair = Pair(max(parser.tokenise(example.words), key=partial(_names_found, names)), pieces)
            pattern = tuple(token.tag or token.text for token in pair.tokens)
            shape = tuple(piece.term or piece.label for piece in pair.all_pieces())
            alike[pattern, shape if example.form else ()].append(_Lesson(example, pair))
        return [kept for group in alike.values() for kept in group[:: -(-len(group) // MAX_ALIKE)]]

    def _bound(self, course: Course, grammar: Grammar) -> SemanticParser:
        linker = self._linkers[course.graph]
        return SemanticParser(
            grammar, course.graph, self._vectors, course.user_words, self._parser, 1 << 13, linker
        )

    def _wording(self, hidden: int | None = None) -> Wording:
        return self._base.wording.plus(*(each for at, each in enumerate(self._wordings) if at != hidden))


def _names_found(names: Iterable[Piece], tokens: tuple[Token, ...]) -> int:
    return sum(any(names_token(piece, token) for token in tokens) for piece in names)
