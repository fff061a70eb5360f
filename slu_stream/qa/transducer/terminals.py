"""Lexical back-off: the terminal rules for names, numbers, classes and predicates, made when needed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from slu_stream.qa.english import FUNCTION_TAGS, can_relate, ordinal
from slu_stream.qa.forms import And, Entity, Form, Number, Or, Relation, Text, path
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import NUMBER, TEXT
from slu_stream.qa.linking.lexicon import STRONG, Lexicon
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.syntax.treebank import NAME, NUMERAL
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.algebra import Algebra
from slu_stream.qa.transducer.bridges import Bridges
from slu_stream.qa.transducer.features import Scorer, Site, Step
from slu_stream.qa.transducer.meanings import EVERYTHING, Meaning, between, marker, named
from slu_stream.qa.transducer.rules import RuleIndex

MAX_PHRASE_WORDS = 4
MAX_PREDICATES = 40
"""Of a larger schema, only so many predicates are tried for one question."""
YEARS = range(1500, 2100)
_MAX_LOOSE_WORDS = 2
_MAX_NAMESAKES = 4
_MAX_BRIDGES, _MAX_INDIRECT = 5, 2
_MAX_LAST_STEPS = 4
_NEAR = 0.3  # the cosine at which a word with no link may still be tried as a class
_ALONE = 0.45  # the link that a word needs to stand for a predicate with no operand
_CLASS_LINK, _BELOW_BEST = 0.6, 0.25  # a class needs the first, or to be within the second of the best link
_NEIGHBOURING = 0.4  # evidence for a predicate of a thing or class that is mentioned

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
    bridges: Bridges
    scorer: Scorer


class Leaf(NamedTuple):
    tag: str
    word: str


class Ends(NamedTuple):
    """What a link into an operand must end in."""

    types: int
    only: frozenset[Relation] | None = None
    """For a value: the predicates that can have it."""
    number: str = ""  # "year" or "number", if it is one


class Terminals:
    """For the tokens of one question. A phrase of None is a bridge: a predicate that has no words."""

    def __init__(
        self, transducer: Transducer, tokens: Sequence[Token], allows: Callable[[object], bool]
    ) -> None:
        _, self._graph, self._lexicon, self._algebra, self._bridges, self._scorer = transducer
        self._allows, self._schema = allows, self._graph.schema
        self._tokens = {(token.tag, token.text): token for token in tokens if token.tag}
        self._words = tuple(dict.fromkeys(token.text for token in tokens if not token.tag))
        self._relations = dict.fromkeys(filter(allows, self._likely_relations()))
        self.leaves, self.words = cache(_leaves), cache(lambda node: tuple(node.words()))
        self.is_phrase, self.dropped = cache(self._is_phrase), cache(self._dropped)
        self.relations, self.bridges = cache(self._said_relations), cache(self._unsaid_relations)
        self.ends, self.measures = cache(self._ends), cache(self._measures)
        self._meant = cache(self._predicates_meant)
        self._read_as, self._into = cache(self._reading), cache(self._relations_into)

    def sets(self, node: Tree) -> Iterator[Hypothesis]:
        """What the phrase may be without any rule."""
        if node.label in (NAME, NUMERAL):
            yield from self.names(node)
            return
        words = self.words(node)
        for form in self._lexicon.definitions(words):
            step = self._scorer.defined(words, form)
            yield step.score, Meaning(self._schema.types(form), frozenset([form])), (step,)
        if not words[1:] and (place := ordinal(words[0])):
            step = self._scorer.number("place", words[0], Number(place))
            yield step.score, Meaning(place=place), (step,)
        if not self.is_phrase(node):
            return
        for iri in self._classes(words):
            score, trace = self._read_as("class", node, iri)
            yield score, self._algebra.of_class(iri), trace
        for iri in self._lexicon.spelt_by(words) if words[1:] else ():
            if self.gives_values(value := Relation(iri, True)) and self._allows(value):
                score, trace = self._read_as("value", node, iri)
                yield score, Meaning(self._schema.range(value), asked=value), trace
            elif iri in self._graph.catalogue.predicates and (
                every := self._algebra.join(value, marker("any"))
            ):
                score, trace = self._read_as("role", node, iri)
                yield score, every, trace
            if value.inverse() in self._schema.measures(EVERYTHING):
                score, trace = self._read_as("amount", node, iri)
                yield score, self._algebra.by(value.inverse()), trace

    def names(self, node: Tree) -> Iterator[Hypothesis]:
        token = self._tokens.get((node.label, node.children[0].label), Token(""))
        if token.number is not None and self._allows(number := Number(token.number)):
            if token.until is not None:
                step = self._scorer.number("range", token.text, number)
                yield step.score, between(number, Number(token.until)), (step,)
                return
            for role, meaning in (("value", named(number, NUMBER)), ("bound", Meaning(than=number))):
                step = self._scorer.number(role, token.text, number)
                yield step.score, meaning, (step,)
        hows = {thing: mention.how for mention in reversed(token.mentions) for thing in mention.meanings}
        rivals: Counter[int] = Counter()
        things = dict.fromkeys(thing for mention in token.mentions for thing in mention.meanings)
        for rank, thing in enumerate(things):
            types = self._schema.types(thing)
            rivals[types] += 1
            options: dict[Form, Step] = {thing: self._scorer.name(token.text, hows[thing], rank, thing)}
            if rivals[types] == 2 and isinstance(thing, Entity) and hows[thing] == "label":
                namesakes = self._graph.catalogue.namesakes(thing.iri)
                options.setdefault(namesakes, self._scorer.name(token.text, "label", 0, None))
            for form, step in options.items():
                if rivals[types] <= _MAX_NAMESAKES and self._allows(form):
                    yield step.score, named(form, types), (step,)

    def last_steps(self, hypotheses: list[Hypothesis]) -> Iterator[Hypothesis]:
        """A thing with no name is no answer, so one more step leads to its amount, or to its owner."""
        schema = self._schema
        for score, meaning, trace in hypotheses:
            if meaning.asked or meaning.summary or meaning.types & ~schema.unnamed:
                continue
            onward = []
            for relation in schema.between(~schema.unnamed, meaning.types):
                if relation.reverse and self._allows(relation):
                    step = self._scorer.last_step(relation, self._words)
                    onward.append((score + step.score, relation, (trace, step)))
            for total, relation, both in sorted(onward, key=SCORE, reverse=True)[:_MAX_LAST_STEPS]:
                if joined := self._algebra.join(relation, meaning):
                    yield total, joined, both

    def is_value(self, meaning: Meaning) -> bool:
        return meaning.types == TEXT

    def gives_values(self, relation: Relation) -> bool:
        return not self._schema.domain(relation) & self._schema.things

    def _is_phrase(self, node: Tree) -> bool:
        """Whether the subtree could be one class or predicate."""
        leaves = self.leaves(node)
        return (
            (len(leaves) <= MAX_PHRASE_WORDS or bool(self._lexicon.spelt_by(self.words(node))))
            and not any(tag in (NAME, NUMERAL) for tag, _ in leaves)
            and any(can_relate(word) for _, word in leaves)
        )

    def _dropped(self, node: Tree) -> tuple[float, list[Step]]:
        dropped = [
            self._scorer.dropped(tag, word, self._tokens[tag, word].mentions[0].how if tag == NAME else "")
            for tag, word in self.leaves(node)
        ]
        return sum(step.score for step in dropped), dropped

    def can_be_relation(self, phrase: Tree | None) -> bool:
        return self._meant(phrase) != set()

    def _predicates_meant(self, phrase: Tree | None) -> set[str] | None:
        """Those that its words point at. None is any, for a word or two that point nowhere, as "in"."""
        words = self.words(phrase) if phrase else ()
        content = [word for word in words if word not in FUNCTION_TAGS]
        if len(words) <= _MAX_LOOSE_WORDS and all(self._lexicon.strength(word) < STRONG for word in content):
            return None
        pointing = [word for word in content if self._lexicon.strength(word) >= STRONG] or content or words
        linked = {iri for word in pointing for iri in self._lexicon.links(word)}
        return linked & self._graph.catalogue.predicates.keys()

    def _ends(self, operand: Meaning) -> Ends:
        if operand.asked:
            return Ends(self._algebra.yields(operand), frozenset([operand.asked.inverse()]))
        form = next(iter(operand.parts), None) or next((each.operand for each in operand.filters), None)
        form = form.operands[0] if isinstance(form, And | Or) else form
        if isinstance(form, Text):
            return Ends(TEXT, frozenset(self._graph.catalogue.holders(form)))
        if isinstance(form, Number):
            return Ends(NUMBER, None, "year" if form.value in YEARS else "number")
        return Ends(operand.types)

    def _said_relations(self, phrase: Tree | None, site: Site, ends: Ends) -> list[Joiner]:
        """What the phrase may be, given its operand, best first."""
        found: list[Joiner] = []
        relations = self._into(ends)
        if site.order == "any":
            links = self._lexicon.links(site.word)
            relations = [each for each in relations if links.get(each.iri, 0.0) >= _ALONE]
        elif (meant := self._meant(phrase)) is not None:
            relations = [each for each in relations if each.iri in meant]
        for relation in relations:
            if self._scorer.reverses(relation, site, self._words):
                continue
            said, words = self._read_as("relation", phrase, relation.iri)
            place = self._scorer.joined(relation, site)
            fit = self._scorer.fit(relation, site.order, ends.types, ends.number)
            found.append((said + place.score + fit.score, relation, (words, place, fit)))
        if site.order != "any" and ends.types > 0 and not ends.types & ~self._schema.things:
            found += self._indirect(phrase, site, ends.types)
        return sorted(found, key=SCORE, reverse=True)

    def _indirect(self, phrase: Tree | None, site: Site, types: int) -> Iterator[Joiner]:
        """A predicate that is said but does not fit its operand may fit what that is linked to."""
        schema = self._schema
        for iri in sorted(self._meant(phrase) or ()):
            is_plain = self._lexicon.links(site.word).get(iri, 0.0) >= STRONG
            ways = [each for each in (Relation(iri, True), Relation(iri)) if each in self._relations]
            if not is_plain or any(schema.join(each, types) for each in ways):
                continue
            for relation in ways:
                for link in self._bridges.between(schema.range(relation) & schema.things, types)[
                    :_MAX_INDIRECT
                ]:
                    if all(map(self._allows, link.steps())):
                        said, words = self._read_as("relation", phrase, iri)
                        place, whole = self._scorer.joined(relation, site), path(relation, link)
                        way = self._scorer.bridge(whole, self._words)
                        yield said + place.score + way.score, whole, (words, place, way)

    def _unsaid_relations(self, site: Site, x_types: int, ends: Ends) -> list[Joiner]:
        found: list[Joiner] = []
        for link in self._links(x_types, ends):
            *before, last = link.steps()
            if all(map(self._allows, (*before, last))) and not self._scorer.reverses(last, site, self._words):
                said, words = self._read_as("relation", None, last.iri)
                place = self._scorer.joined(last, site)
                fit = self._scorer.fit(last, site.order, ends.types, ends.number)
                way = self._scorer.bridge(link, self._words)
                found.append((said + place.score + fit.score + way.score, link, (words, place, fit, way)))
        return sorted(found, key=SCORE, reverse=True)[:_MAX_BRIDGES]

    def _links(self, x_types: int, ends: Ends) -> Iterator[Relation]:
        if ends.types & self._schema.things:
            yield from self._bridges.between(
                x_types, ends.types & self._schema.things if ends.types > 0 else -1
            )
            return
        for last in self._into(ends):
            holders = self._schema.domain(last)
            if holders & x_types:
                yield last
            elif not ends.number or last.iri in self._lexicon.temporal:
                yield from (path(link, last) for link in self._bridges.between(x_types, holders))

    def _measures(self, phrase: Tree | None, operator: str | None) -> list[Hypothesis]:
        """`operator` is one that the same words express, as "oldest" does."""
        found: list[Hypothesis] = []
        for relation in self._lexicon.measures:
            if relation.steps()[0] in self._relations:
                score, trace = self._read_as("measure", phrase, relation.iri)
                if operator and phrase:
                    step = self._scorer.polarity(operator, self.words(phrase)[-1], relation)
                    score, trace = score + step.score, (trace, step)
                found.append((score, self._algebra.by(relation), trace))
        return sorted(found, key=SCORE, reverse=True)

    def _classes(self, words: Sequence[str]) -> Iterator[str]:
        first, last = self._lexicon.links(words[0]), self._lexicon.links(words[-1])
        near = [iri for iri, cosine in self._lexicon.neighbours(words[0]).items() if cosine >= _NEAR]
        least = min(_CLASS_LINK, self._lexicon.strength(words[-1]) - _BELOW_BEST)
        for iri in dict.fromkeys([*filter(first.__contains__, last), *(() if words[1:] else near)]):
            if iri in self._graph.catalogue.classes and last.get(iri, 0.0) >= least:
                yield iri

    def _reading(self, role: str, phrase: Tree | None, iri: str) -> tuple[float, Trace]:
        leaves = self.leaves(phrase) if phrase else []
        like = {"value": "relation", "role": "relation", "amount": "measure"}.get(role, role)
        trace = (
            *(self._scorer.word(like, tag, word, iri) for tag, word in leaves),
            self._scorer.phrase(role, iri, tuple(word for _, word in leaves)),
            self._scorer.asked(like, iri, self._words),
        )
        return sum([step.score for step in trace]), trace

    def _relations_into(self, ends: Ends) -> list[Relation]:
        if ends.only is not None:
            return sorted(filter(self._allows, ends.only), key=repr)
        return [each for each in self._relations if self._schema.join(each, ends.types)]

    def _likely_relations(self) -> Iterator[Relation]:
        predicates = self._graph.catalogue.predicates
        for iri in predicates if len(predicates) <= MAX_PREDICATES else self._likely_predicates():
            yield Relation(iri)
            if not self._schema.is_symmetric(Relation(iri)):
                yield Relation(iri, reverse=True)

    def _likely_predicates(self) -> list[str]:
        """Those that the words point at, and the commonest ones of the things and classes that they name."""
        schema, evidence = self._schema, {}
        mentioned = [
            schema.types(thing)
            for token in self._tokens.values()
            for mention in token.mentions
            for thing in mention.meanings[:_MAX_NAMESAKES]
        ]
        content = [word for word in self._words if word not in FUNCTION_TAGS]
        mentioned += [schema.members(iri) for word in content for iri in self._classes([word])]
        for types in mentioned:
            for relation in schema.between(EVERYTHING, types)[: MAX_PREDICATES // 2]:
                evidence[relation.iri] = _NEIGHBOURING
        for word in self._words:
            for iri, strength in self._lexicon.links(word).items():
                evidence[iri] = evidence.get(iri, 0.0) + strength**2
        known = [iri for iri in evidence if iri in self._graph.catalogue.predicates]
        return sorted(known, key=lambda iri: -evidence[iri])[:MAX_PREDICATES]


def _leaves(node: Tree) -> list[Leaf]:
    return [Leaf(leaf.label, leaf.children[0].label) for leaf in node.preterminals()]
