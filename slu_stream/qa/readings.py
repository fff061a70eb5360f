"""A reading of a question, and the features of its logical form as a whole."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.english import FUNCTION_TAGS, can_relate, lemmas
from slu_stream.qa.forms import TYPE, Entity, Form, Join, Relation, conjuncts, split, walk
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import DATE, NUMBER
from slu_stream.qa.linking.lexicon import STRONG, Lexicon
from slu_stream.qa.question import Question
from slu_stream.qa.store.vocabulary import LABELS
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.features import Features
from slu_stream.qa.transducer.terminals import Trace

_PLAIN_HEADS = frozenset({"", "and", "join"})
_SMALL = 15  # a tally or a rank is seldom larger


class Reading(NamedTuple):
    score: float
    form: Form
    question: Question
    tree: Tree
    """The parser's favourite. The derivation may bracket some phrases otherwise."""
    trace: Trace
    """The derivation, then the steps that score the whole."""


class Outline(NamedTuple):
    """What a form has, whatever question it came from."""

    kind: str
    """"thing", "text", "measure", "count", "about" or "yes or no"."""
    terms: tuple[str, ...]
    """The classes and predicates that it mentions, as often as it does."""
    implied: frozenset[str]
    """Those, and the classes of all that it names or passes through."""
    answer: frozenset[str]
    """The terms that say what the answer is."""
    answer_types: int
    operators: tuple[str, ...]
    joins: tuple[str, ...]
    restricted_names: int
    round_trips: int
    names: int


class Outliner:
    """Describes the forms of one graph."""

    def __init__(self, graph: Graph, lexicon: Lexicon, cache_size: int) -> None:
        self._schema, self._catalogue, self._lexicon = graph.schema, graph.catalogue, lexicon
        self.outline = lru_cache(cache_size)(self._outline)
        self._classes_around = lru_cache(cache_size)(self._classes_at_ends)

    def link(self, word: str, terms: Iterable[str]) -> float:
        links = self._lexicon.links(word)
        return max([links.get(iri, 0.0) for iri in terms], default=0.0) if links else 0.0

    def features(self, question: Question, form: Form, rewrites: tuple[str, ...]) -> Features:
        outline, asks = self.outline(form), question.asks
        kind, is_yes_or_no = outline.kind, outline.kind == "yes or no"
        classes = self._schema.classes_of(outline.answer_types) if kind == "thing" else ()
        is_one = str(not {"argmax", "argmin", "most", "fewest"}.isdisjoint(outline.operators))
        features: Features = [
            (("asks", asks, kind), 1.0),
            (("opens", question.opening, str(bool(asks)), str(is_yes_or_no)), 1.0),
            (("restricted name",), outline.restricted_names * (not is_yes_or_no)),
            (("unspoken joins",), self.unspoken_joins(outline, question)),
            (("round trip",), outline.round_trips),
            (("yes or no unasked",), is_yes_or_no and not question.is_inverted),
            (("unnamed answer",), kind == "thing" and not outline.answer_types & ~self._schema.unnamed),
            (("no name", kind), not outline.names),
            (("plural", str(question.is_plural), is_one), 1.0),
            *((("#asks", asks, iri), 1.0) for iri in classes),
            *((("form has", operator), 1.0) for operator in outline.operators),
            *((("cue", _lemma(word), each), 1.0) for each in rewrites for word in question.words),
            *(((mark + "rewrite", each), 1.0) for each in rewrites for mark in ("", "#")),
        ]
        if asks in ("who", "where", "when"):
            features.append((("answers", asks), self.link(asks, (*classes, *outline.terms))))
            features.append((("answers with class", asks), self.link(asks, classes)))
            features.append((("answer is", asks), self.link(asks, outline.answer)))
        return features + self._word_features(question, outline)

    def unspoken_joins(self, outline: Outline, question: Question) -> int:
        """How many more joins the form has than the question has words, or compounds, to stand for."""
        links = [self._lexicon.links(word) for word in question.content]
        unnamed = sum(not any(iri in each for each in links) for iri in outline.joins)
        if not unnamed:
            return 0
        texts = ["", *(token.text for token in question.tokens), ""]
        spare = sum(
            (text in FUNCTION_TAGS and (can_relate(text) or text in ("'s", "and")))
            or bool(token.tag and ({before, after} - FUNCTION_TAGS.keys() - {""} or text.endswith("s")))
            for before, text, after, token in zip(texts, texts[1:], texts[2:], question.tokens, strict=False)
        )
        return max(unnamed - spare, 0)

    def unmet(self, question: Question, outline: Outline) -> float:
        """How much of the words' links is left over when each use of a term may answer for one phrase."""
        spare, left, last = [*outline.terms, *(outline.implied - {*outline.terms})], 0.0, ""
        for token in question.tokens:
            word = token.text
            links = {} if token.tag or word in FUNCTION_TAGS else self._lexicon.links(word)
            if not links or self._lexicon.is_filler(word):
                last = last if word == "of" else ""
                continue
            best = max(spare, key=lambda iri: links.get(iri, 0.0), default="")
            if links.get(last, 0.0) < links.get(best, 0.0):
                spare.remove(last := best)
            left += self._lexicon.strength(word) ** 2 - links.get(last, 0.0) ** 2
        return left

    def _word_features(self, question: Question, outline: Outline) -> Features:
        lexicon, asks, focus = self._lexicon, question.asks, question.focus
        missed = unimplied = 0.0
        wanted = None
        for word in question.content:
            if strength := lexicon.strength(word):
                missed += strength**2 - self.link(word, outline.terms) ** 2
                unimplied += (strength**2 - self.link(word, outline.implied) ** 2) * (
                    not lexicon.is_filler(word)
                )
                if wanted is None and strength >= STRONG:
                    links = lexicon.links(word)
                    wanted = [iri for iri in links if links[iri] >= STRONG and iri in self._catalogue.classes]
        features: Features = [(("missed",), missed), (("missed even by types",), unimplied)]
        features.append((("said more often",), self.unmet(question, outline)))
        if wanted:
            fits = any(outline.answer_types & self._schema.members(iri) for iri in wanted)
            features.append((("first class", asks, str(fits)), 1.0))
        if focus:
            head = self.link(focus[-1], outline.answer)
            covered = max([lexicon.coverage(iri, focus) for iri in outline.answer], default=0.0)
            features += [
                (("focus", asks), head),
                (("focus",), head),
                (("focus missed", outline.kind), lexicon.strength(focus[-1]) - head),
                (("focus covered",), covered),
                (("last word",), self.link(question.content[-1], outline.answer)),
            ]
        if "name" in map(_lemma, question.content):
            features.append((("named by", outline.kind), self.link("name", outline.answer)))
        return features

    def _outline(self, form: Form) -> Outline:
        parts, terms, joins = list(walk(form)), [], []
        implied: set[str] = set()
        for part in parts:
            if isinstance(part, Relation) and part != TYPE:
                terms.append(part.iri)
                implied |= self._classes_around(part.iri)
            elif isinstance(part, Join) and part.relation == TYPE and isinstance(part.operand, Entity):
                terms.append(part.operand.iri)
            elif isinstance(part, Join) and part.relation.iri in self._catalogue.predicates:
                joins.append(part.relation.iri)
            elif isinstance(part, Entity):
                implied.update(self._schema.classes_of(self._schema.types(part)))
        kind, answer, types = self._answer(form)
        heads = (split(part)[0] for part in parts if not isinstance(part, Relation))
        large = ["large n" for p in parts if isinstance(p, forms.Tally | forms.Rank) and p.n.value > _SMALL]
        constants = sum(isinstance(part, Entity | forms.Text | forms.Number) for part in parts)
        return Outline(
            kind,
            tuple(terms),
            frozenset(implied.union(terms)),
            frozenset(answer),
            types,
            (*(head for head in heads if head not in _PLAIN_HEADS), *large),
            tuple(joins),
            sum(map(_is_restricted_name, parts)),
            sum(map(_is_round_trip, parts)),
            constants - parts.count(TYPE),
        )

    def _answer(self, form: Form) -> tuple[str, list[str], int]:
        match form:
            case forms.Count(operand) | forms.Exists(operand) | forms.About(operand):
                kind = {forms.Count: "count", forms.Exists: "yes or no", forms.About: "about"}[type(form)]
                inner, terms, types = self._answer(operand)
                return kind + " of numbers" * (kind == "count" and inner == "measure"), terms, types
            case forms.Total(_, _, relation):
                return "measure", [step.iri for step in relation.steps()], NUMBER
            case forms.Extreme(_, operand):
                return self._answer(operand)
        types = self._schema.types(form)
        kind = "thing" if types & self._schema.things else "measure" if types & (NUMBER | DATE) else "text"
        return kind, [*self._schema.classes_of(types), *self._roles(form)], types

    def _roles(self, form: Form) -> list[str]:
        """The predicates whose values the members are."""
        match form:
            case Join(relation, operand) if relation.reverse or self._schema.is_symmetric(relation):
                is_value_node = not self._schema.range(relation) & ~self._schema.unnamed
                is_through = is_value_node and isinstance(operand, Join)
                return [relation.iri, *(self._roles(operand) if is_through else ())]
            case forms.And(operands) | forms.Or(operands):
                return [iri for operand in operands for iri in self._roles(operand)]
            case forms.Minus(inner) | forms.Best(_, inner) | forms.Most(_, inner) | forms.Tally(_, inner):
                return self._roles(inner)
        return []

    def _classes_at_ends(self, iri: str) -> set[str]:
        ends = self._schema.domain(Relation(iri)) | self._schema.range(Relation(iri))
        return set(self._schema.classes_of(ends)).difference(self._schema.flags)


def _lemma(word: str) -> str:
    return lemmas(word)[0]


def _is_restricted_name(part: object) -> bool:
    if not isinstance(part, forms.And):
        return False
    has_join = any(
        isinstance(each, Join) and each.relation.iri not in (TYPE.iri, *LABELS) for each in conjuncts(part)
    )
    return has_join and any(
        isinstance(each, Entity) or (isinstance(each, Join) and each.relation.iri in LABELS)
        for each in part.operands
    )


def _is_round_trip(part: object) -> bool:
    return (
        isinstance(part, Join)
        and isinstance(part.operand, Join)
        and part.operand.relation == part.relation.inverse()
    )
