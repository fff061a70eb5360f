"""Lexical back-off: the terminal rules for names, numbers, classes and predicates, made when needed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from slu_stream.qa.forms import Entity, Form, Number, Relation
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import NUMBER
from slu_stream.qa.lexicon.english import can_relate
from slu_stream.qa.lexicon.links import Lexicon
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.treebank import NAME, NUMERAL
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.features import Scorer, Site, Step
from slu_stream.qa.transducer.meanings import EVERYTHING, Algebra, Meaning, named
from slu_stream.qa.transducer.rules import RuleIndex

MAX_PHRASE_WORDS = 4
MAX_PREDICATES = 40
"""Of a larger schema, only so many predicates are tried for one question."""
_MAX_NAMESAKES = 4
_NEAR = 0.3  # the cosine at which a word with no link may still be tried as a class

Trace: TypeAlias = "tuple[Step | Trace, ...]"
Hypothesis: TypeAlias = tuple[float, Meaning, Trace]
Joiner: TypeAlias = tuple[float, Relation, Trace]
SCORE = itemgetter(0)


class Transducer(NamedTuple):
    """Rules and weights, bound to one graph."""

    rules: RuleIndex
    graph: Graph
    lexicon: Lexicon
    algebra: Algebra
    scorer: Scorer


class Leaf(NamedTuple):
    tag: str
    word: str


class Terminals:
    """For the tokens of one question. A phrase of None is a bridge: a predicate that has no words."""

    def __init__(
        self, transducer: Transducer, tokens: Sequence[Token], allows: Callable[[object], bool]
    ) -> None:
        _, self._graph, self._lexicon, self._algebra, self._scorer = transducer
        self._allows = allows
        self._tokens = {(token.tag, token.text): token for token in tokens if token.tag}
        self._words = tuple(dict.fromkeys(token.text for token in tokens if not token.tag))
        self._relations = [relation for relation in self._likely_relations() if allows(relation)]
        self._leaves: dict[Tree, list[Leaf]] = {}
        self._are_phrases: dict[Tree, bool] = {}
        self._readings: dict[tuple[str, Tree | None, str], tuple[float, Trace]] = {}
        self._joiners: dict[tuple[Tree | None, Site, int], list[Joiner]] = {}
        self._fitting: dict[int, list[Relation]] = {}

    def leaves(self, node: Tree) -> list[Leaf]:
        if node not in self._leaves:
            self._leaves[node] = [Leaf(leaf.label, leaf.children[0].label) for leaf in node.preterminals()]
        return self._leaves[node]

    def is_phrase(self, node: Tree) -> bool:
        """Whether the subtree could be one class or predicate."""
        if node not in self._are_phrases:
            leaves = self.leaves(node)
            self._are_phrases[node] = (
                len(leaves) <= MAX_PHRASE_WORDS
                and not any(tag in (NAME, NUMERAL) for tag, _ in leaves)
                and any(can_relate(word) for _, word in leaves)
            )
        return self._are_phrases[node]

    def dropped(self, node: Tree) -> Iterator[Step]:
        for tag, word in self.leaves(node):
            yield self._scorer.dropped(
                tag, word, self._tokens[tag, word].mentions[0].how if tag == NAME else ""
            )

    def sets(self, node: Tree) -> Iterator[Hypothesis]:
        if node.label in (NAME, NUMERAL):
            yield from self._names(self._tokens[node.label, node.children[0].label])
        elif self.is_phrase(node):
            for iri in self._classes([word for _, word in self.leaves(node)]):
                score, trace = self._read_as("class", node, iri)
                yield score, self._algebra.of_class(iri), trace

    def relations(self, phrase: Tree | None, site: Site, operand_types: int) -> list[Joiner]:
        """What the phrase may be, given the types of its operand, best first."""
        if (key := (phrase, site, operand_types)) not in self._joiners:
            found: list[Joiner] = []
            for relation in self._relations_into(operand_types):
                said, words = self._read_as("relation", phrase, relation.iri)
                place = self._scorer.joined(relation, site)
                fit = self._scorer.fit(relation, site.order, operand_types)
                found.append((said + place.score + fit.score, relation, (words, place, fit)))
            self._joiners[key] = sorted(found, key=SCORE, reverse=True)
        return self._joiners[key]

    def measures(self, phrase: Tree | None, operator: str | None) -> list[Hypothesis]:
        """`operator` is one that the same words express, as "oldest" does."""
        found: list[Hypothesis] = []
        for relation in self._graph.schema.measures(EVERYTHING):
            if not relation.reverse and relation in self._relations:
                score, trace = self._read_as("measure", phrase, relation.iri)
                if operator and phrase:
                    step = self._scorer.polarity(operator, self.leaves(phrase)[-1].word, relation)
                    score, trace = score + step.score, (trace, step)
                found.append((score, self._algebra.by(relation), trace))
        return sorted(found, key=SCORE, reverse=True)

    def _classes(self, words: list[str]) -> Iterator[str]:
        first, last = self._lexicon.links(words[0]), self._lexicon.links(words[-1])
        near = [iri for iri, cosine in self._lexicon.neighbours(words[0]).items() if cosine >= _NEAR]
        least = min(0.6, self._lexicon.strength(words[-1]) - 0.25)
        for iri in dict.fromkeys([*filter(first.__contains__, last), *(() if words[1:] else near)]):
            if iri in self._graph.catalogue.classes and last.get(iri, 0.0) >= least:
                yield iri

    def _names(self, token: Token) -> Iterator[Hypothesis]:
        if token.number is not None and self._allows(number := Number(token.number)):
            yield 0.0, named(number, NUMBER), (Step(0.0, [], (token.text, number)),)
        hows = {thing: mention.how for mention in reversed(token.mentions) for thing in mention.meanings}
        rivals: Counter[int] = Counter()
        for rank, thing in enumerate(
            dict.fromkeys(t for mention in token.mentions for t in mention.meanings)
        ):
            types = self._graph.schema.types(thing)
            rivals[types] += 1
            options: dict[Form, Step] = {thing: self._scorer.name(token.text, hows[thing], rank, thing)}
            if rivals[types] == 2 and isinstance(thing, Entity) and hows[thing] == "label":
                namesakes = self._graph.catalogue.namesakes(thing.iri)
                options.setdefault(namesakes, self._scorer.name(token.text, "label", 0, None))
            for form, step in options.items():
                if rivals[types] <= _MAX_NAMESAKES and self._allows(form):
                    yield step.score, named(form, types), (step,)

    def _read_as(self, role: str, phrase: Tree | None, iri: str) -> tuple[float, Trace]:
        if (key := (role, phrase, iri)) not in self._readings:
            leaves = self.leaves(phrase) if phrase else []
            trace = (
                *(self._scorer.word(role, tag, word, iri) for tag, word in leaves),
                self._scorer.phrase(role, iri, tuple(word for _, word in leaves)),
                self._scorer.asked(role, iri, self._words),
            )
            self._readings[key] = sum([step.score for step in trace]), trace
        return self._readings[key]

    def _relations_into(self, types: int) -> list[Relation]:
        if types not in self._fitting:
            self._fitting[types] = [each for each in self._relations if self._graph.schema.join(each, types)]
        return self._fitting[types]

    def _likely_relations(self) -> Iterator[Relation]:
        predicates = self._graph.catalogue.predicates
        for iri in predicates if len(predicates) <= MAX_PREDICATES else self._likely_predicates():
            yield Relation(iri)
            if not self._graph.schema.is_symmetric(Relation(iri)):
                yield Relation(iri, reverse=True)

    def _likely_predicates(self) -> list[str]:
        """Those that the words point at, and the commonest ones of the things that are named."""
        schema, evidence = self._graph.schema, {}
        for mention in (mention for token in self._tokens.values() for mention in token.mentions):
            for thing in mention.meanings[:_MAX_NAMESAKES]:
                near = schema.between(schema.things, schema.types(thing))[: MAX_PREDICATES // 2]
                evidence.update({relation.iri: 0.4 for relation in near})
        for word in self._words:
            for iri, strength in self._lexicon.links(word).items():
                evidence[iri] = evidence.get(iri, 0.0) + strength**2
        known = [iri for iri in evidence if iri in self._graph.catalogue.predicates]
        return sorted(known, key=lambda iri: -evidence[iri])[:MAX_PREDICATES]
