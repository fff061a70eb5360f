"""k-best decoding: each subtree keeps its best few meanings, and types prune the rest."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from slu_stream.qa.forms import Entity, Form, Number, Relation
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import NUMBER
from slu_stream.qa.lexicon.english import FUNCTION_TAGS, can_relate, is_graded, is_ordinary
from slu_stream.qa.lexicon.links import Lexicon
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.treebank import NAME
from slu_stream.qa.syntax.treebank import NUMBER as NUMERAL
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.features import POLARITIES, Scorer, Site, Step
from slu_stream.qa.transducer.meanings import EVERYTHING, Algebra, Meaning, marker, named
from slu_stream.qa.transducer.rules import BRIDGE, Bindings, Rule, RuleIndex, index_of, is_variable

MAX_PHRASE_WORDS = 4
MAX_PREDICATES = 40
"""Of a larger schema, only so many predicates are tried for one question."""
_MAX_NAMESAKES = 4

Trace: TypeAlias = "tuple[Step | Trace, ...]"
Hypothesis: TypeAlias = tuple[float, Meaning, Trace]
_SCORE = itemgetter(0)


class Beam(NamedTuple):
    size: int = 8
    margin: float = 5.0


class Transducer(NamedTuple):
    """Rules and weights, bound to one graph."""

    rules: RuleIndex
    graph: Graph
    lexicon: Lexicon
    algebra: Algebra
    scorer: Scorer


def steps(trace: Trace) -> Iterator[Step]:
    for part in trace:
        if isinstance(part, Step):
            yield part
        else:
            yield from steps(part)


class Decoder:
    """Decodes the trees of one question. A subtree that several trees share is decoded once.

    `allows` limits the constants and operators, which is how training finds the gold derivation.
    """

    def __init__(
        self,
        transducer: Transducer,
        tokens: Sequence[Token],
        beam: Beam,
        allows: Callable[[object], bool] | None = None,
    ) -> None:
        self._rules, self._graph, self._lexicon, self._algebra, self._scorer = transducer
        self._beam, self._allows = beam, allows or (lambda _: True)
        self._tokens = {(token.tag, token.text): token for token in tokens if token.tag}
        self._words = tuple(dict.fromkeys(token.text for token in tokens if not token.tag))
        self._relations = [relation for relation in self._likely_relations() if self._allows(relation)]
        self._chart: dict[Tree, list[Hypothesis]] = {}
        self._leaves: dict[Tree, list[Tree]] = {}
        self._phrases: dict[tuple[str, Tree | None, str], tuple[float, Trace]] = {}
        self._operators = sum(self._can_operate(token.text) for token in tokens)
        self._joiners: dict[tuple[Tree | None, Site, int], list[tuple[float, Relation, Trace]]] = {}
        self._are_phrases: dict[Tree, bool] = {}
        self._fitting: dict[int, list[Relation]] = {}

    def decode(self, node: Tree) -> list[Hypothesis]:
        """The best meanings of a subtree in the state `set`, best first."""
        if node not in self._chart:
            found = list(self._terminals(node))
            words = [leaf.children[0].label for leaf in self._preterminals(node)]
            for rule, bindings in self._rules.matches(node, words):
                if produced := self._produce(rule.right, _Application(rule, node, bindings)):
                    score, trace = self._applied(rule, node, bindings)
                    found += [(score + more, meaning, (trace, below)) for more, meaning, below in produced]
            if sum(map(self._can_operate, words)) == self._operators:
                found = [
                    hypothesis
                    for hypothesis in found
                    if hypothesis[1].operator or not hypothesis[1].is_waiting
                ]
            found.sort(key=_SCORE, reverse=True)
            self._chart[node] = self._best(found)
        return self._chart[node]

    def _best(self, ranked: Iterable[tuple[float, Meaning | None, Trace]]) -> list[Hypothesis]:
        """Meanings that wait for an argument may never get it, so they do not compete with the rest."""
        kept: dict[Meaning, Hypothesis] = {}
        alike: Counter[object] = Counter()
        room, floors = [self._beam.size] * 2, [-math.inf] * 2
        for score, meaning, trace in islice(ranked, 8 * self._beam.size):
            if score < floors[False]:
                break
            if meaning is None or meaning in kept:
                continue
            is_waiting = meaning.is_waiting
            shape = (meaning.types, meaning.operator, meaning.by is None, meaning.than is None)
            if score >= floors[is_waiting] and room[is_waiting] and alike[shape] < self._beam.size // 2:
                kept[meaning] = (score, meaning, trace)
                alike[shape] += 1
                room[is_waiting] -= 1
                floors[is_waiting] = max(floors[is_waiting], score - self._beam.margin)
                if not room[False]:
                    break
        return list(kept.values())

    def _can_operate(self, word: str) -> bool:
        return is_graded(word) or any(operator != "count" for operator in self._lexicon.operators(word))

    def _applied(self, rule: Rule, node: Tree, bindings: Bindings) -> tuple[float, Trace]:
        """The score of the rule itself and of the words that it deletes."""
        phrases = [child for child in node.children if child.children]
        labels = (node.label, *(child.label for child in phrases))
        trace = [self._scorer.rule(rule, labels, tuple(map(self._opener, phrases)))]
        for index in rule.deleted():
            for leaf in self._preterminals(bindings[index]):
                word = leaf.children[0].label
                how = self._tokens[NAME, word].mentions[0].how if leaf.label == NAME else ""
                trace.append(self._scorer.dropped(leaf.label, word, how))
        return sum([step.score for step in trace]), tuple(trace)

    def _produce(self, right: Tree, at: "_Application") -> list[Hypothesis]:
        label = right.label
        if is_variable(label):
            bound = at.bindings[index_of(label)]
            return self._bare_word(bound) if bound is at.node else self.decode(bound)
        if label == "join":
            return self._joins(right, at)
        if label == "by":
            return self._measures(right.children[0], at) if self._operators else []
        if label != "and" and not self._allows(label):
            return []
        if label in ("and", "or"):
            return self._combined(right, at)
        if not right.children:
            return [(0.0, marker(label), ())]
        applied = ((s, self._algebra.apply(label, m), t) for s, m, t in self._produce(right.children[0], at))
        return [(score, meaning, trace) for score, meaning, trace in applied if meaning]

    def _combined(self, right: Tree, at: "_Application") -> list[Hypothesis]:
        combine = self._algebra.intersect if right.label == "and" else self._algebra.unite
        firsts = self._produce(right.children[0], at)
        pairs = [
            (first[0] + second[0], first, second)
            for second in (self._produce(right.children[1], at) if firsts else ())
            for first in firsts
            if first[1].types & second[1].types
        ]
        pairs.sort(key=_SCORE, reverse=True)
        return self._best(
            (score, combine(one[1], other[1]), (one[2], other[2])) for score, one, other in pairs
        )

    def _joins(self, right: Tree, at: "_Application") -> list[Hypothesis]:
        predicate, operand = right.children
        phrase = at.phrase(predicate)
        if phrase is not None and not self._is_phrase(phrase):
            return []
        site, options = self._site(phrase, operand, at), []
        is_weak = phrase is None or all(word in FUNCTION_TAGS for word in phrase.words())
        for score, meaning, trace in self._produce(operand, at):
            if self._algebra.can_join(meaning):
                chain = self._scorer.chained(
                    is_weak, site.tag, FUNCTION_TAGS.get(site.marker, ""), meaning.is_bare_join
                )
                options += [
                    (score + more + chain.score, relation, meaning, (words, chain, trace))
                    for more, relation, words in self._best_joiners(phrase, site, meaning.types)
                ]
        options.sort(key=_SCORE, reverse=True)
        return self._best(
            (score, self._algebra.join(relation, meaning), trace)
            for score, relation, meaning, trace in options
        )

    def _best_joiners(
        self, phrase: Tree | None, site: Site, types: int
    ) -> list[tuple[float, Relation, Trace]]:
        """The relations that the phrase may be, given the types of their operand."""
        if (key := (phrase, site, types)) in self._joiners:
            return self._joiners[key]
        found = []
        for relation in self._relations_into(types):
            said, words = self._read_as("relation", phrase, relation.iri)
            place, fit = self._scorer.joined(relation, site), self._scorer.fit(relation, site.order, types)
            found.append((said + place.score + fit.score, relation, (words, place, fit)))
        found.sort(key=_SCORE, reverse=True)
        self._joiners[key] = [
            option for option in found[: self._beam.size] if option[0] >= found[0][0] - self._beam.margin
        ]
        return self._joiners[key]

    def _measures(self, predicate: Tree, at: "_Application") -> list[Hypothesis]:
        phrase = at.phrase(predicate)
        if phrase is not None and not self._is_phrase(phrase):
            return []
        operator = next((word for word in at.rule.right.words() if word in POLARITIES), None)
        adjective = self._preterminals(phrase)[-1].children[0].label if phrase else ""
        found: list[Hypothesis] = []
        for relation in self._graph.schema.measures(EVERYTHING):
            if relation in self._relations_into(EVERYTHING) and not relation.reverse:
                score, trace = self._read_as("measure", phrase, relation.iri)
                if operator and adjective:
                    step = self._scorer.polarity(operator, adjective, relation)
                    score, trace = score + step.score, (trace, step)
                found.append((score, self._algebra.by(relation), trace))
        return sorted(found, key=_SCORE, reverse=True)[: self._beam.size]

    def _terminals(self, node: Tree) -> Iterator[Hypothesis]:
        """Lexical back-off: the rules for names, numbers and classes are made on the spot."""
        if node.label in (NAME, NUMERAL):
            yield from self._names(self._tokens[node.label, node.children[0].label])
        elif self._is_phrase(node):
            words = [leaf.children[0].label for leaf in self._preterminals(node)]
            linked = [iri for iri in self._lexicon.links(words[-1]) if iri in self._lexicon.links(words[0])]
            near = [
                iri
                for iri, cosine in self._lexicon.neighbours(words[0]).items()
                if cosine >= 0.3 and not words[1:]
            ]
            for iri in dict.fromkeys(linked + near):
                if iri in self._graph.catalogue.classes:
                    score, trace = self._read_as("class", node, iri)
                    yield score, self._algebra.of_class(iri), trace

    def _bare_word(self, node: Tree) -> list[Hypothesis]:
        """A name that is a common noun too may stand for its members, as "comedies" does."""
        is_common = node.label == NAME and is_ordinary(node.children[0].label.rpartition(" ")[2], rare=True)
        return list(self._terminals(node)) if is_common else []

    def _names(self, token: Token) -> Iterator[Hypothesis]:
        if token.number is not None and self._allows(number := Number(token.number)):
            yield 0.0, named(number, NUMBER), (Step(0.0, [], (token.text, number)),)
        types_of = self._graph.schema.types
        things = {thing: mention.how for mention in reversed(token.mentions) for thing in mention.meanings}
        ranked = dict.fromkeys(thing for mention in token.mentions for thing in mention.meanings)
        rivals: Counter[int] = Counter()
        for rank, thing in enumerate(ranked):
            types = types_of(thing)
            rivals[types] += 1
            options: list[tuple[Form, Step]] = [
                (thing, self._scorer.name(token.text, things[thing], rank, thing))
            ]
            if rivals[types] == 2 and isinstance(thing, Entity) and things[thing] == "label":
                options.append(
                    (
                        self._graph.catalogue.namesakes(thing.iri),
                        self._scorer.name(token.text, "label", 0, None),
                    )
                )
            for form, step in options[: 2 * (rivals[types] <= _MAX_NAMESAKES)]:
                if self._allows(form):
                    yield step.score, named(form, types), (step,)

    def _read_as(self, role: str, phrase: Tree | None, iri: str) -> tuple[float, Trace]:
        """The terminal rule from a phrase, or from no words, to a class or a predicate."""
        key = (role, phrase, iri)
        if key not in self._phrases:
            leaves = self._preterminals(phrase) if phrase else []
            trace = [self._scorer.word(role, leaf.label, leaf.children[0].label, iri) for leaf in leaves]
            trace.append(self._scorer.phrase(role, iri, tuple(leaf.children[0].label for leaf in leaves)))
            trace.append(self._scorer.asked(role, iri, self._words))
            self._phrases[key] = sum([step.score for step in trace]), tuple(trace)
        return self._phrases[key]

    def _site(self, phrase: Tree | None, operand: Tree, at: "_Application") -> Site:
        indices = [index_of(word) for word in operand.words() if is_variable(word)]
        word = self._opener(at.bindings[indices[0]]) if indices else ""
        if FUNCTION_TAGS.get(word) not in ("IN", "OF", "DO", "BE", "HAVE"):
            word = ""
        if phrase is None:
            return Site("bridge", at.node.label, "", "", word)
        leaves = self._preterminals(phrase)
        main = next(
            (leaf for leaf in reversed(leaves) if leaf.children[0].label not in FUNCTION_TAGS), leaves[-1]
        )
        is_first = not indices or at.bindings.index(phrase) < indices[0]
        return Site(
            "before" if is_first else "after", at.node.label, main.children[0].label, main.label, word
        )

    def _opener(self, node: Tree) -> str:
        word = self._preterminals(node)[0].children[0].label
        return word if word in FUNCTION_TAGS else ""

    def _is_phrase(self, node: Tree) -> bool:
        """Whether the subtree could be one class or predicate."""
        if node not in self._are_phrases:
            leaves = self._preterminals(node)
            self._are_phrases[node] = (
                len(leaves) <= MAX_PHRASE_WORDS
                and not any(leaf.label in (NAME, NUMERAL) for leaf in leaves)
                and any(can_relate(leaf.children[0].label) for leaf in leaves)
            )
        return self._are_phrases[node]

    def _preterminals(self, node: Tree) -> list[Tree]:
        if node not in self._leaves:
            self._leaves[node] = node.preterminals()
        return self._leaves[node]

    def _relations_into(self, types: int) -> list[Relation]:
        if types not in self._fitting:
            self._fitting[types] = [r for r in self._relations if self._graph.schema.join(r, types)]
        return self._fitting[types]

    def _likely_relations(self) -> Iterator[Relation]:
        schema, predicates = self._graph.schema, list(self._graph.catalogue.predicates)
        if len(predicates) > MAX_PREDICATES:
            evidence: dict[str, float] = {}
            for token in self._tokens.values():
                for thing in (
                    thing for mention in token.mentions for thing in mention.meanings[:_MAX_NAMESAKES]
                ):
                    near = schema.between(schema.things, schema.types(thing))[: MAX_PREDICATES // 2]
                    evidence |= {relation.iri: 0.4 for relation in near}
            for word in self._words:
                for iri, strength in self._lexicon.links(word).items():
                    evidence[iri] = evidence.get(iri, 0.0) + strength**2
            known = self._graph.catalogue.predicates
            predicates = sorted(filter(known.__contains__, evidence), key=lambda iri: -evidence[iri])[
                :MAX_PREDICATES
            ]
        for iri in predicates:
            yield Relation(iri)
            if not schema.is_symmetric(Relation(iri)):
                yield Relation(iri, reverse=True)


class _Application(NamedTuple):
    rule: Rule
    node: Tree
    bindings: Bindings

    def phrase(self, predicate: Tree) -> Tree | None:
        return None if predicate.label == BRIDGE else self.bindings[index_of(predicate.label)]
