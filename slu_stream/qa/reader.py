"""From words to ranked logical forms: tokens, trees, derivations, and features of the whole."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, Entity, Form, Relation, canonical, walk
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.names import Mention
from slu_stream.qa.graph.schema import DATE, NUMBER
from slu_stream.qa.lexicon.english import FUNCTION_TAGS, can_relate, is_ordinary
from slu_stream.qa.lexicon.links import Lexicon, Wording
from slu_stream.qa.lexicon.user_words import UserWords
from slu_stream.qa.syntax.parser import ChartParser, Parser
from slu_stream.qa.syntax.tokens import Token, expanded, segmentations
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.decoder import Beam, Decoder
from slu_stream.qa.transducer.features import Features, Scorer, Step
from slu_stream.qa.transducer.meanings import Algebra, Meaning
from slu_stream.qa.transducer.rules import RuleIndex, read_rule
from slu_stream.qa.transducer.terminals import Trace, Transducer
from slu_stream.words.normalise import plain_words
from slu_stream.words.vectors import WordVectors

MAX_WORDS = 40
"""A longer question is not read."""
TREES = (3, 2, 1)
"""How many trees each way of cutting a question into tokens gets, likeliest first."""
BEAM = Beam(size=8, margin=5.0)
MAX_EXECUTED = 4
EMPTY = ("empty",)

_QUESTION_WORDS = frozenset({"what", "which", "who", "whom", "whose", "where", "when", "how"})


class Analysis(NamedTuple):
    tokens: tuple[Token, ...]
    tree: Tree
    loss: float
    """How much less the parser likes it than its favourite."""
    rank: int
    """Of its tokens among the ways to cut the question."""


class Reading(NamedTuple):
    score: float
    form: Form
    meaning: Meaning
    analysis: Analysis
    trace: Trace


class Reader:
    """One grammar, bound to one graph."""

    def __init__(
        self,
        grammar: Grammar,
        graph: Graph,
        vectors: WordVectors,
        user_words: UserWords | None = None,
        parser: Parser | None = None,
        cache_size: int = 2048,  # small, so that a daemon's memory soon stops growing
    ) -> None:
        self.graph, self.parser = graph, parser or ChartParser(grammar.treebank)
        self._user_words = user_words or UserWords()
        wording = grammar.wording.plus(Wording(fillers=self._user_words.ignored))
        self.lexicon = Lexicon(graph, wording, vectors, self._user_words.terms)
        self.store_seconds = 0.0
        weights = {tuple(name.split("\t")): weight for name, weight in grammar.weights.items()}
        self.scorer = Scorer(graph, self.lexicon, weights, cache_size)
        rules = RuleIndex(map(read_rule, grammar.rules))
        self._transducer = Transducer(
            rules, graph, self.lexicon, Algebra(graph.schema, graph.catalogue, cache_size), self.scorer
        )

    def tokenise(self, words: Sequence[str]) -> list[tuple[Token, ...]]:
        words = expanded(words)
        mentions = [
            *self._user_words.mentions(words),
            *(m for m in self.graph.names.find(words) if self._is_a_name(m)),
        ]
        return segmentations(words, mentions, self.lexicon.is_expected, len(TREES)) if words else []

    def _is_a_name(self, mention: Mention) -> bool:
        """Part of a name will do for a person, or where the rest says little, as in "rovers fc"."""
        if mention.how != "part":
            return True
        if not FUNCTION_TAGS.keys().isdisjoint(mention.name):
            return False
        for thing in (thing for thing in mention.meanings if isinstance(thing, Entity)):
            classes = self.graph.schema.classes_of(self.graph.schema.types(thing))
            if not classes or any(iri in self.lexicon.links("who") for iri in classes):
                return not all(self.lexicon.strength(word) >= 0.8 for word in mention.name)
            rest = [
                word
                for word in plain_words(self.graph.catalogue.label(thing.iri))
                if word not in mention.name
            ]
            if all(len(word) <= 3 or self.lexicon.strength(word) >= 0.8 for word in rest):
                return not all(map(is_ordinary, mention.name)) or len(mention.name) > len(rest)
        return not any(map(is_ordinary, mention.name))

    def analyse(self, words: Sequence[str]) -> list[Analysis]:
        parses = [
            (tokens, parse, rank)
            for rank, tokens in enumerate(self.tokenise(words))
            for parse in self.parser.parse(tokens, TREES[rank])
        ]
        best = max((parse.score for _, parse, _ in parses), default=0.0)
        return [Analysis(tokens, parse.tree, best - parse.score, rank) for tokens, parse, rank in parses]

    def read(
        self,
        analyses: Sequence[Analysis],
        beam: Beam = BEAM,
        allows: Callable[[object], bool] | None = None,
    ) -> list[Reading]:
        """The k best readings, best first, each form once. None of them has been executed."""
        decoders: dict[tuple[Token, ...], Decoder] = {}
        closed: dict[Form, list[tuple[float, Meaning, Analysis, Trace]]] = defaultdict(list)
        for analysis in analyses:
            if analysis.tokens not in decoders:
                decoders[analysis.tokens] = Decoder(self._transducer, analysis.tokens, beam, allows)
            for score, meaning, trace in decoders[analysis.tokens].decode(analysis.tree):
                # No question is answered by the name that it has just said.
                if answer_kind(meaning) != "name" and (form := self._transducer.algebra.close(meaning)):
                    closed[form].append((score, meaning, analysis, trace))
        found = []
        for form, derivations in closed.items():
            wholes: dict[int, Step] = {}
            for score, meaning, analysis, trace in derivations:
                if analysis.rank not in wholes:
                    wholes[analysis.rank] = self.scorer.step(self._features(form, meaning, analysis))
                whole, parse = (
                    wholes[analysis.rank],
                    self.scorer.step([(("parse",), min(analysis.loss, 12.0) / 3)]),
                )
                found.append(
                    Reading(score + whole.score + parse.score, form, meaning, analysis, (trace, whole, parse))
                )
        best: dict[Form, Reading] = {}
        for reading in sorted(found, key=lambda reading: -reading.score):
            best.setdefault(reading.form, reading)
        return list(best.values())

    def executed(self, readings: Sequence[Reading]) -> Iterator[Reading]:
        """The readings in order again, once an empty result has counted against each. Runs few queries."""
        penalty = self.scorer.step([(EMPTY, 1.0)])
        waiting: list[Reading] = []
        for rank, reading in enumerate(readings):
            while waiting and (waiting[0].score >= reading.score or rank >= MAX_EXECUTED):
                yield waiting.pop(0)
            if rank < MAX_EXECUTED and self._is_empty(reading.form):
                score = reading.score + min(penalty.score, 0.0)
                waiting.append(reading._replace(score=score, trace=(reading.trace, penalty)))
            else:
                yield reading
        yield from waiting

    def unspoken_joins(self, form: Form, tokens: Sequence[Token]) -> int:
        """How many more joins the form has than the question has words, or compounds, to stand for."""
        words = [token.text for token in tokens if not token.tag and token.text not in FUNCTION_TAGS]
        joins = (part.relation.iri for part in walk(form) if isinstance(part, forms.Join))
        unnamed = sum(
            iri in self.graph.catalogue.predicates
            and not any(iri in self.lexicon.links(word) for word in words)
            for iri in joins
        )
        spare = sum(
            (text in FUNCTION_TAGS and (can_relate(text) or text in ("'s", "and")))
            or bool(tag and ({before, after} - FUNCTION_TAGS.keys() - {""} or text.endswith("s")))
            for before, (text, tag, _, _), after in _with_neighbours(tokens)
        )
        return max(unnamed - spare, 0)

    def _is_empty(self, form: Form) -> bool:
        if isinstance(form, forms.Exists):
            return False  # "no" is as good an answer as "yes"
        started, form = time.perf_counter(), canonical(form)
        try:
            return not (self.graph.holds(form) if isinstance(form, forms.Count) else self.graph.values(form))
        finally:
            self.store_seconds += time.perf_counter() - started

    def _features(self, form: Form, meaning: Meaning, analysis: Analysis) -> Features:
        words = [token.text for token in analysis.tokens if not token.tag]
        kind, asks = answer_kind(meaning), question_word(words)
        first = FUNCTION_TAGS.get(analysis.tokens[0].text, "")
        terms, parts = terms_of(form), list(walk(form))
        classes = self.graph.schema.classes_of(meaning.types) if kind == "thing" else ()
        features: Features = [
            (("asks", asks, kind), 1.0),
            (("opens", first, str(bool(asks)), str(kind == "yes or no")), 1.0),
            (("tokens", str(analysis.rank)), 1.0),
            (("restricted name",), sum(map(_is_restricted_name, parts)) * (kind != "yes or no")),
            (("unspoken joins",), self.unspoken_joins(form, analysis.tokens)),
            (("round trip",), sum(map(_is_round_trip, parts))),
            (("yes or no unasked",), kind == "yes or no" and not is_inverted(words)),
            *((("#asks", asks, iri), 1.0) for iri in classes),
        ]
        if asks in ("who", "where", "when"):
            links = self.lexicon.links(asks)
            features.append(
                (("answers", asks), max((links.get(iri, 0.0) for iri in (*classes, *terms)), default=0.0))
            )
            features.append(
                (("answers with class", asks), max((links.get(iri, 0.0) for iri in classes), default=0.0))
            )
        missed, wanted = 0.0, None
        for word in words:
            if word not in FUNCTION_TAGS and (links := self.lexicon.links(word)):
                missed += (
                    max(links.values()) ** 2 - max([links.get(iri, 0.0) for iri in terms], default=0.0) ** 2
                )
                if wanted is None and max(links.values()) >= 0.8:
                    wanted = [
                        iri for iri in links if links[iri] >= 0.8 and iri in self.graph.catalogue.classes
                    ]
        features.append((("missed",), missed))
        if wanted:
            fits = any(meaning.types & self.graph.schema.members(iri) for iri in wanted)
            features.append((("first class", asks, str(fits)), 1.0))
        return features


def question_word(words: Sequence[str]) -> str:
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _QUESTION_WORDS:
            return f"how {following}" if word == "how" and following in ("many", "much") else word
    return ""


def is_inverted(words: Sequence[str]) -> bool:
    """Whether an auxiliary or "whether" comes before any question word, as in a yes/no question."""
    for word in words:
        if word in _QUESTION_WORDS:
            return False
        if FUNCTION_TAGS.get(word) in ("BE", "DO", "HAVE", "MD") or word in ("if", "whether"):
            return words.index(word) < 3 or word in ("if", "whether")
    return False


def _with_neighbours(tokens: Sequence[Token]) -> Iterator[tuple[str, Token, str]]:
    texts = ["", *(token.text for token in tokens), ""]
    return zip(texts, tokens, texts[2:], strict=False)


def _is_restricted_name(part: object) -> bool:
    conjuncts = part.operands if isinstance(part, forms.And) else ()
    has_join = any(isinstance(conjunct, forms.Join) and conjunct.relation != TYPE for conjunct in conjuncts)
    return has_join and any(isinstance(conjunct, Entity) for conjunct in conjuncts)


def _is_round_trip(part: object) -> bool:
    return (
        isinstance(part, forms.Join)
        and isinstance(part.operand, forms.Join)
        and part.operand.relation == part.relation.inverse()
    )


def answer_kind(meaning: Meaning) -> str:
    if meaning.summary:
        return {"exists": "yes or no", "count": "count"}.get(meaning.summary.operator, "measure")
    if meaning.named:
        return "name"
    return "thing" if meaning.types & ~(NUMBER | DATE) else "measure"


def terms_of(form: Form) -> list[str]:
    """The classes and predicates that a form mentions."""
    found = []
    for part in walk(form):
        if isinstance(part, Relation):
            found += [part.iri] * (part != TYPE)
        elif isinstance(part, forms.Join) and part.relation == TYPE and isinstance(part.operand, Entity):
            found.append(part.operand.iri)
    return found
