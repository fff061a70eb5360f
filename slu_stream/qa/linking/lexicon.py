"""How strongly each word points at each class and predicate of one graph."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

import msgspec
import numpy as np

from slu_stream.arrays import Floats
from slu_stream.qa.english import FUNCTION_TAGS, is_ordinary, lemmas, likely_tags, stand_ins, subject
from slu_stream.qa.forms import Form, Relation, path
from slu_stream.qa.graph.catalogue import Term
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import DATE, NUMBER, Schema
from slu_stream.qa.linking.aliases import name_key, other_words
from slu_stream.qa.linking.definitions import definition_key, definitions
from slu_stream.words.vectors import WordVectors

Name: TypeAlias = tuple[str, ...]
Strengths: TypeAlias = dict[str, float]

LINKED = 0.3
"""The least strength that counts as evidence."""
GOOD, STRONG = 0.5, 0.8
"""The strengths of a fair synonym, and of a word of the term's own name."""

_PART_OF_A_NAME = 0.85
_PREPOSITION_OF_A_NAME = 0.35
_BORROWED = 0.8  # wording learnt for a label that is only like this one
_QUESTION_WORDS = {"person": ("who", "whom"), "place": ("where",)}
_CLOSE = 0.7
_LOOSE = 0.45
_NEAREST = 8


class Wording(msgspec.Struct):
    """What training found words to stand for. Terms go by their labels, so it carries to other graphs."""

    terms: dict[str, Strengths] = {}  # label key -> lemma -> strength
    operators: dict[str, Strengths] = {}  # word -> operator -> strength
    fillers: set[str] = set()  # words that stood for nothing, or for all sorts of things
    definitions: dict[str, list[str]] = {}  # words -> the logical forms that they stand for

    def plus(self, *others: "Wording") -> "Wording":
        every = (self, *others)
        return Wording(
            _strongest(*(each.terms for each in every)),
            _strongest(*(each.operators for each in every)),
            set().union(*(each.fillers for each in every)),
            {words: texts for each in every for words, texts in each.definitions.items()},
        )


def _strongest(*tables: dict[str, Strengths]) -> dict[str, Strengths]:
    merged: dict[str, Strengths] = {}
    for table in tables:
        for key, strengths in table.items():
            _raise(merged.setdefault(key, {}), strengths.items())
    return merged


def _raise(strengths: Strengths, found: Iterable[tuple[str, float]]) -> None:
    for key, strength in found:
        strengths[key] = max(strengths.get(key, 0.0), strength)


def content(name: Sequence[str]) -> Name:
    return tuple(word for word in name if word not in FUNCTION_TAGS) or tuple(name)


def _is_temporal(name: Name, values: int) -> bool:
    """Dates, and numbers that are labelled as years: "birth year", "founded"."""
    words = content(name)
    is_event = likely_tags(words[0]).get("VBN", 0) > 0.5
    return bool(values & DATE or (values & NUMBER and (is_event or {"year", "date"} & {*words})))


def _measures(schema: Schema) -> list[Relation]:
    """The predicates of numbers and dates, and those that reach one through a value node."""
    direct = [each for each in schema.measures(-1) if not each.reverse]
    to_nodes = [each for each in schema.between(-1, schema.unnamed) if not each.reverse]
    return direct + [
        path(each, amount)
        for each in to_nodes
        if not schema.range(each) & ~schema.unnamed
        and len(amounts := schema.measures(schema.range(each))) == 1
        for amount in amounts
    ]


def label_key(term: Term) -> str:
    return " ".join(lemmas(word)[0] for word in content(term.names[0])) if term.names else term.iri


class Lexicon:
    """Links come from a term's names, from the thesaurus, from training and from word vectors."""

    def __init__(
        self, graph: Graph, wording: Wording, vectors: WordVectors, extra: Mapping[str, Sequence[Name]]
    ) -> None:
        self.wording, self._vectors = wording, vectors
        self.terms = {**graph.catalogue.predicates, **graph.catalogue.classes}
        self.names = {iri: (*term.names, *extra.get(iri, ())) or (("",),) for iri, term in self.terms.items()}
        self.temporal = {
            iri
            for iri, names in self.names.items()
            if _is_temporal(names[0], graph.schema.range(Relation(iri)))
        }
        self._lemmas = {
            iri: [[*map(lemmas, content(name))] for name in names] for iri, names in self.names.items()
        }
        self._by_head: dict[str, Strengths] = defaultdict(dict)
        for key, words in wording.terms.items():
            _raise(self._by_head[key.rpartition(" ")[2]], words.items())
        self._index: dict[str, Strengths] = defaultdict(dict)
        for iri, names in self.names.items():
            is_measure = graph.schema.range(Relation(iri)) & (NUMBER | DATE)
            for name in names:
                for lemma, strength in self._stand_ins(name, bool(is_measure)):
                    _raise(self._index[lemma], [(iri, strength)])
        for iri in self.temporal:
            for lemma, strength in {
                **self._by_head.get("year", {}),
                "year": 1.0,
                "date": 1.0,
                "when": 1.0,
            }.items():
                if likely_tags(lemma).get("VB", 0) < 0.3:  # "newest" suits any date, "born" does not
                    _raise(self._index[lemma], [(iri, 0.7 * strength)])
        self._index["much"] = {iri: 0.6 for iri, strength in self._index["price"].items() if strength >= 0.6}
        self._named: dict[str, set[str]] = defaultdict(set)
        for iri, spelt in self._lemmas.items():
            for lemma in (lemma for name in spelt for word in name for lemma in word):
                self._named[lemma].add(iri)
        self._polarities: dict[str, Strengths] = defaultdict(dict)
        for word, operators in wording.operators.items():
            _raise(self._polarities[lemmas(word)[0]], operators.items())
        pairs = [(iri, word) for iri, names in self.names.items() for name in names for word in content(name)]
        self._owners = [iri for iri, _ in pairs]
        self._directions = self._unit([word for _, word in pairs])
        self._definitions = definitions(graph, wording.definitions)
        self.defined_forms = {form for each in self._definitions.values() for form in each}
        self.measures = _measures(graph.schema)
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for iri, name in ((iri, name) for iri, names in self.names.items() for name in names):
            self._spellings[name_key(content(name))].append(iri)
        self.spelt_by = lru_cache(2048)(self._spelt_by)
        self.strength = lru_cache(2048)(self._strength)
        self.links = lru_cache(2048)(self._links)
        self.neighbours = lru_cache(2048)(self._neighbours)

    def _strength(self, word: str) -> float:
        """Of the word's strongest link."""
        return max(self.links(word).values(), default=0.0)

    def definitions(self, words: Name) -> list[Form]:
        return self._definitions.get(definition_key(words), []) if self._definitions else []

    def is_term_word(self, word: str) -> bool:
        """Whether it has a plain use here that comes before its use as a name."""
        return self.is_schema_word(word) or (self.strength(word) >= _CLOSE and is_ordinary(word))

    def is_schema_word(self, word: str) -> bool:
        """Whether it is a function word, a filler, or part of the name of a class or a predicate."""
        return word in FUNCTION_TAGS or lemmas(word)[0] in self._named or self.is_filler(word)

    def _spelt_by(self, words: Name) -> list[str]:
        """The terms that have a name of just these content words."""
        is_trimmed = words[0] not in FUNCTION_TAGS and words[-1] not in FUNCTION_TAGS
        return self._spellings.get(name_key(content(words)), []) if is_trimmed else []

    def operators(self, word: str) -> Strengths:
        return self.wording.operators.get(word, {})

    def operators_of_lemma(self, word: str) -> Strengths:
        """What "cheapest" meant says something of "cheaper"."""
        return self._polarities.get(lemmas(word)[0], {})

    def is_filler(self, word: str) -> bool:
        return word in self.wording.fillers

    def is_expected(self, word: str) -> bool:
        """Whether the word has a use in questions to this graph, other than as part of a name."""
        return (
            word in FUNCTION_TAGS
            or self.strength(word) >= GOOD
            or self.is_filler(word)
            or bool(self.operators(word) or self.definitions((word,)))
        )

    def coverage(self, iri: str, words: Iterable[str]) -> float:
        """The largest share of any of the term's names that is among these words."""
        said = {lemma for word in words for lemma in lemmas(word)}
        shares = (sum(not said.isdisjoint(word) for word in name) / len(name) for name in self._lemmas[iri])
        return max(shares, default=0.0)

    def _is_taught(self, word: str, iri: str) -> bool:
        return lemmas(word)[0] in self.wording.terms.get(label_key(self.terms[iri]), {})

    def _stand_ins(self, name: Name, is_measure: bool) -> Iterator[tuple[str, float]]:
        words = content(name)
        share = 1.0 if len(words) == 1 else _PART_OF_A_NAME
        for word, strength in self.wording.terms.get(" ".join(lemmas(word)[0] for word in words), {}).items():
            yield word, strength
            if strength >= 0.75:  # once "border" is known for this label, so is what is known for "border"
                yield from (
                    (other, s * strength * _BORROWED) for other, s in self._by_head.get(word, {}).items()
                )
        yield from other_words(words).items()
        yield from ((word, _PREPOSITION_OF_A_NAME) for word in name if FUNCTION_TAGS.get(word) == "IN")
        yield from ((word, 0.6) for word in _QUESTION_WORDS.get(subject(lemmas(words[-1])[0]), ()))
        if name[-1] in ("in", "on", "at"):
            yield "where", 0.45
        for lemma in (lemma for word in words for lemma in lemmas(word)):
            yield lemma, share
            for other, likeness in {**stand_ins(lemma), lemma: 1.0}.items():
                if other not in FUNCTION_TAGS:
                    yield other, share * likeness
                if likeness >= 0.65:
                    borrowed = self._by_head.get(other, {}).items()
                    yield from (
                        (word, strength * share * likeness * _BORROWED)
                        for word, strength in borrowed
                        if is_measure or likely_tags(word).get("JJ", 0) < 0.5
                    )

    def _links(self, word: str) -> Strengths:
        found: Strengths = {}
        for lemma in (word, *lemmas(word)):
            _raise(found, self._index.get(lemma, {}).items())
        if (named := self._named.get(lemmas(word)[0])) is not None:
            # A word that is in some term's name is seldom a loose word for another.
            found = {
                iri: s if iri in named or iri in self.temporal or self._is_taught(word, iri) else _LOOSE * s
                for iri, s in found.items()
            }
        # Vectors find "cities" near "mayor" too, so only a very near one is believed.
        _raise(
            found, ((iri, cosine - 0.05) for iri, cosine in self.neighbours(word).items() if cosine >= 0.55)
        )
        return {iri: strength for iri, strength in found.items() if strength >= LINKED}

    def _neighbours(self, word: str) -> Strengths:
        """The terms whose names are nearest in meaning, with their cosines."""
        found: Strengths = {}
        if word not in FUNCTION_TAGS:
            cosines = self._directions @ self._unit([word])[0]
            nearest = np.argsort(-cosines)[: 3 * _NEAREST].tolist()
            _raise(
                found,
                ((self._owners[at], round(float(cosines[at]), 3)) for at in nearest if cosines[at] > 0.1),
            )
        return found

    def _unit(self, words: Sequence[str]) -> Floats:
        vectors = self._vectors.embed([lemmas(word)[0] for word in words])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
        return vectors
