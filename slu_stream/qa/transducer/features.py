"""The features of rules. A derivation's score is the sum of their values times their weights.

Features whose name begins with # mention a constant of one graph. All others carry to any graph.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from slu_stream.qa.english import BOUNDS, FUNCTION_TAGS, NEVER_IDLE, is_ordinary, lemmas, likely_tags, ordinal
from slu_stream.qa.forms import Entity, Form, Number, Relation, Text
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import DATE, NUMBER
from slu_stream.qa.linking.lexicon import Lexicon, content, label_key
from slu_stream.qa.syntax.treebank import NAME, NUMERAL
from slu_stream.qa.transducer.rules import ANY, MARKERS, Rule

Feature: TypeAlias = tuple[str, ...]
Features: TypeAlias = list[tuple[Feature, float]]
Described: TypeAlias = tuple[Features, object]
Weights: TypeAlias = dict[Feature, float]

UPWARD = {"argmax": "up", "gt": "up", "ge": "up", "max": "up", "most": "up"}
POLARITIES = UPWARD | dict.fromkeys(("argmin", "lt", "le", "min", "fewest"), "down")
_CUE = 0.4  # a question has many cues, which would else outweigh its links
_PARSE_SCALE = 6
_SPARSE = 0.5  # a rule has many overlapping features, which would else outweigh the lexical evidence


class Step(NamedTuple):
    """One scored decision. `about` is the rule, or the words and the constant that they were read as."""

    score: float
    features: Features
    about: object = None


class Site(NamedTuple):
    """Where a relation meets its operand, which is what tells its direction."""

    order: str  # the predicate's words are "before" or "after" the operand's; or "whose", "any", "bridge"
    parent: str
    word: str  # the predicate's main word
    tag: str
    marker: str  # the function word that introduces the operand, if any

    @property
    def voice(self) -> str:
        if self.order != "whose" and (self.tag == "NN" or self.marker == "of"):
            return "noun"
        return "by" if self.marker == "by" else self.order


class Scorer:
    """Scores are kept from one question to the next, so the weights must not change."""

    def __init__(self, graph: Graph, lexicon: Lexicon, weights: Weights, cache_size: int) -> None:
        self._graph, self._lexicon, self.weights = graph, lexicon, weights

        def scored(describe: Callable[..., Described]) -> Callable[..., Step]:
            return lru_cache(cache_size)(lambda *key: self.step(*describe(*key)))

        self.rule, self.parsed = scored(self._rule), scored(self._parsed)
        self.dropped, self.word = scored(self._dropped), scored(self._word)
        self.phrase, self.asked = scored(self._phrase), scored(self._asked)
        self.name, self.number, self.defined = scored(self._name), scored(self._number), scored(self._defined)
        self.joined, self.chained, self.fit = scored(self._joined), scored(self._chained), scored(self._fit)
        self.bridge, self.last_step = scored(self._bridge), scored(self._last_step)
        self.polarity, self.met = scored(self._polarity), scored(self._met)
        self.cued = scored(self._cued)
        self._style = lru_cache(cache_size)(self._style_of)
        self._is_plain = lru_cache(cache_size)(self._is_plain_relation)

    def step(self, features: Features, about: object = None) -> Step:
        weight = self.weights.get
        return Step(sum([weight(feature, 0.0) * value for feature, value in features]), features, about)

    def _rule(self, rule: Rule, labels: tuple[str, ...], openers: tuple[str, ...]) -> Described:
        """`labels` are the node's and its children's; `openers` the function word that begins each child."""
        right = str(rule.right)
        names: list[Feature] = [("right", right), ("parent", right, labels[0]), ("labels", right, *labels)]
        names += [("child", right, str(side), label) for side, label in enumerate(labels[1:])]
        names += [("opener", right, str(side), word) for side, word in enumerate(openers) if word]
        names.append(("back-off",) if rule.left.label == ANY else ("rule", str(rule)))
        for operator in (node.label for _, node in rule.right.walk()):
            if operator in MARKERS or operator in ("than", "not", "or"):
                names += [("operator", operator, word) for word in rule.words()]
        return [(name, _SPARSE) for name in names], rule

    def _met(self, how: str, opener: str, first: str, second: str) -> Described:
        """Two meanings combine. `first` and `second` are their states, in the order of their words."""
        names: list[Feature] = [
            ("met", how, first, second),
            ("met first", how, first),
            ("met second", how, second),
        ]
        names += [("met places", how, one, other) for one in first.split() for other in second.split()]
        if opener:
            names.append(("met after", how, opener, second))
        return [(name, _SPARSE) for name in names], None

    def _cued(self, cues: tuple[str, ...], sign: str) -> Described:
        """`sign` is an operator of the form, or the kind of its answer."""
        return [(("cue", cue, sign), _CUE) for cue in cues], None

    def _parsed(self, loss: int) -> Described:
        return [(("parse",), loss / _PARSE_SCALE)], None

    def _number(self, role: str, text: str, value: Number) -> Described:
        return [(("number", role), 1.0), (("number", role, str(value.value == 1)), 1.0)], (text, value)

    def _defined(self, words: tuple[str, ...], form: Form) -> Described:
        return [(("defined",), len(words))], (" ".join(words), form)

    def _bridge(self, link: Relation, question: tuple[str, ...]) -> Described:
        """The steps of an unspoken link before its last, and the kinds of thing that they pass."""
        schema, features = self._graph.schema, []
        for step, following in pairwise(link.steps()):
            passed = schema.range(step) & schema.domain(following)
            terms = (step.iri, *schema.classes_of(passed))
            features += [
                (("unsaid step", "named" if passed & ~schema.unnamed else "junction"), 1.0),
                (
                    ("unsaid way", str(step.reverse), str(following.reverse), str(step.iri == following.iri)),
                    1.0,
                ),
                (("unsaid link",), max(self._evidence(iri, question) for iri in terms)),
                (("#unsaid", step.iri, following.iri), 1.0),
            ]
        return features, ("", link) if link.then else None

    def _last_step(self, relation: Relation, question: tuple[str, ...]) -> Described:
        schema = self._graph.schema
        yields = "thing" if schema.domain(relation) & schema.things else str(schema.domain(relation))
        return [
            (("last step",), 1.0),
            (("last step", yields), 1.0),
            (("last step to", self._head(relation.iri)), 1.0),
            (("last step link",), self._evidence(relation.iri, question)),
            (("#last step", relation.iri), 1.0),
        ], ("", relation)

    def _head(self, iri: str) -> str:
        """The last word of its label."""
        return label_key(self._lexicon.terms[iri]).rpartition(" ")[2] if iri in self._lexicon.terms else ""

    def _evidence(self, iri: str, question: tuple[str, ...]) -> float:
        links = [self._lexicon.links(word).get(iri, 0.0) for word in question if word not in FUNCTION_TAGS]
        return max(links, default=0.0)

    def _dropped(self, tag: str, word: str, how: str) -> Described:
        return list(self._dropping(tag, word, how)), word

    def _dropping(self, tag: str, word: str, how: str = "") -> Iterator[tuple[Feature, float]]:
        yield ("drop", tag, how), 1.0
        if tag in (NAME, NUMERAL):
            yield ("drop name",), 1.0
            return
        if word in NEVER_IDLE or word in BOUNDS or (ordinal(word) or 0) > 1:
            yield ("drop vital",), 1.0
        yield ("drop word", lemmas(word)[0]), 1.0
        yield ("drop link",), self._lexicon.strength(word) ** 2 * (word not in FUNCTION_TAGS)
        yield ("drop operator",), max(self._lexicon.operators(word).values(), default=0.0)

    def _word(self, role: str, tag: str, word: str, iri: str) -> Described:
        """One word of a phrase that is read as a class, a relation or a measure."""
        strength = self._lexicon.links(word).get(iri, 0.0)
        kind = "function" if word in FUNCTION_TAGS else "content"
        features: Features = [(("#word", role, lemmas(word)[0], iri), 1.0)]
        features.append((("near", role), self._lexicon.neighbours(word).get(iri, 0.0)))
        if strength:
            features += [
                (("link", kind), strength),
                (("link", role, kind, str(round(strength * 3))), 1.0),
                (("link tag", role, tag), 1.0),
                (("link lost", kind), self._lexicon.strength(word) - strength),
            ]
        else:
            features += self._dropping(tag, word)
        return features, None

    def _phrase(self, role: str, iri: str, words: tuple[str, ...]) -> Described:
        """What a phrase has beyond its words."""
        features: Features = [(("size",), 0.5), (("role", role), 1.0)]
        features.append((("spelt", role), self._lexicon.coverage(iri, words)))
        if not any(iri in self._lexicon.links(word) for word in words):
            features.append((("unlinked term", role, self._head(iri)), 1.0))
            kind = "function" if all(word in FUNCTION_TAGS for word in words) else "content"
            features.append((("unlinked", role, kind if words else "bridge"), 1.0))
        return features, (" ".join(words), Relation(iri))

    def _asked(self, role: str, iri: str, question: tuple[str, ...]) -> Described:
        """Evidence for a term anywhere in the question."""
        strongest = self._evidence(iri, question)
        covered = self._lexicon.coverage(iri, question) if strongest else 0.0
        return [(("asked", role), strongest), (("covered", role), covered)], None

    def _name(self, text: str, how: str, rank: int, thing: Entity | Text | None) -> Described:
        """`thing` is None for all the things that share the name."""
        is_plain = all(self._lexicon.strength(word) >= 0.8 or word in FUNCTION_TAGS for word in text.split())
        features: Features = [
            (("name", how, str(is_plain)), 1.0),
            (("name rank", str(min(rank, 2)) if thing else "all"), 1.0),
        ]
        if isinstance(thing, Entity):
            features.append((("prominence",), self._graph.catalogue.prominence(thing.iri)))
            features += [
                (("#name", iri), 1.0)
                for iri in self._graph.schema.classes_of(self._graph.schema.types(thing))
            ]
        elif thing:
            features.append((("name is text",), 1.0))
        as_terms = min(self._lexicon.strength(word) for word in text.split())
        features.append((("name could be a term", type(thing).__name__), as_terms**2))
        is_word = all(map(is_ordinary, text.split()))
        features.append((("name of", str(min(text.count(" "), 2)), str(is_word), type(thing).__name__), 1.0))
        return features, (text, thing)

    def _joined(self, relation: Relation, site: Site) -> Described:
        schema, lexicon = self._graph.schema, self._lexicon
        way = "!" if relation.reverse else "."
        yields = "measure" if schema.domain(relation) & (NUMBER | DATE) else "thing"
        features: Features = [
            (("#way", way, relation.iri, site.order, site.marker), 1.0),
            (("#relation", way, relation.iri, site.order), 1.0),
            (("yields", yields, site.order, site.parent), 1.0),
            (("marker link",), lexicon.links(site.marker).get(relation.iri, 0.0)),
            (("one each", site.order, str(schema.is_single(relation))), 1.0),
        ]
        if schema.domain(relation) & schema.range(relation) or site.order == "any":
            if not schema.is_symmetric(relation):
                style = self._style(relation.iri, site.word)
                voice = site.voice
                if lexicon.coverage(relation.iri, [site.word]) or site.word in FUNCTION_TAGS:
                    features.append((("way", way, style, voice), 2.0))
                else:
                    features.append((("way by another word", way, style, voice), 1.0))
                    features.append(
                        (
                            (
                                "way of word",
                                way,
                                lemmas(site.word)[0],
                                label_key(lexicon.terms[relation.iri]),
                                voice,
                            ),
                            1.0,
                        )
                    )
            features.append((("loops", site.order), 1.0))
        if self._is_plain(relation.iri):
            features.append((("plain relation", site.order, site.tag), 1.0))
        return features, None

    def reverses(self, relation: Relation, site: Site, question: tuple[str, ...]) -> bool:
        """Whether a label's own verb could be read backwards: "x leads a" as `a leads x`, or as a bridge."""
        schema, lexicon, iri = self._graph.schema, self._lexicon, relation.iri
        if not schema.domain(relation) & schema.range(relation) or schema.is_symmetric(relation):
            return False
        said = (word for word in question if lexicon.links(word).get(iri) and lexicon.coverage(iri, [word]))
        if not (verbs := [word for word in said if self._style(iri, word) == "verb"]):
            return False
        if site.word not in verbs:
            return site.order == "bridge" or site.word in FUNCTION_TAGS
        if site.order not in ("before", "after") or site.tag == "VBN" or site.marker in ("of", "by"):
            return False
        is_verb = site.tag != "NN" or site.marker == lexicon.names[iri][0][-1]
        return is_verb and relation.reverse == (site.order == "before")

    def _chained(self, is_weak: bool, tag: str, opener: str, operand: str) -> Described:
        """A join that no content word asks for is seldom meant over another join, or over a whole class."""
        names = [("weak", operand), ("weak", operand, tag), ("weak over", operand, opener)]
        return [(name, 1.0) for name in names if is_weak and operand], None

    def _fit(self, relation: Relation, order: str, operand_types: int, number: str) -> Described:
        """How common the relation is among those that link the same types."""
        schema = self._graph.schema
        types = schema.domain(relation)
        counts = [
            schema.links(rival, types, operand_types) for rival in schema.between(types, operand_types)[:1]
        ]
        share = schema.links(relation, types, operand_types) / max([1, *counts])
        is_time = str(relation.iri in self._lexicon.temporal)
        return [(("common relation", order), share), ((number, order, is_time), bool(number))], None

    def _is_plain_relation(self, iri: str) -> bool:
        """A predicate named after the class at its far end, as `country` is, says no more than "in"."""
        schema, label = self._graph.schema, next(iter(self._lexicon.names[iri]), ())
        far_end = schema.range(Relation(iri))
        return any(
            self._lexicon.coverage(kind, label) == 1 and not far_end & ~schema.members(kind)
            for kind in schema.classes_of(far_end)
        )

    def _polarity(self, operator: str, word: str, relation: Relation) -> Described:
        """Whether "oldest" is up or down depends on whether the measure is an age or a date."""
        scale = "time" if relation.iri in self._lexicon.temporal else "amount"
        polarity = POLARITIES.get(operator, operator)
        usual = self._lexicon.operators_of_lemma(word).items()
        agreeing, opposed = (
            max(
                [s for other, s in usual if other in POLARITIES and (POLARITIES[other] == polarity) == same],
                default=0.0,
            )
            for same in (True, False)
        )
        features: Features = [
            (("polarity", polarity, lemmas(word)[0], scale), 2.0),
            (("polarity", polarity), 1.0),
        ]
        return [*features, (("usual polarity",), agreeing - opposed)], None

    def _style_of(self, iri: str, word: str) -> str:
        """How the name reads: "parent" and "parent of" point opposite ways, as do "led" and "led by"."""
        names = self._lexicon.names[iri]
        name = next(
            (name for name in names if lemmas(word)[0] in (lemmas(part)[0] for part in name)), names[0]
        )
        main = content(name)
        tags = likely_tags(main[-1])
        is_noun = name[0] == "has" or tags.get("NN", 0) + 0.7 * tags.get("NNS", 0) >= 0.5
        if name[-1] in ("of", "by"):
            return name[-1]
        return "noun" if is_noun and name[-1] == main[-1] else "verb"
