"""What speaks for and against a reading, as named numbers that mean the same on any graph."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from slu_stream.qa import forms
from slu_stream.qa.english import (
    BOUNDS,
    FUNCTION_TAGS,
    NEVER_IDLE,
    is_graded,
    is_ordinary,
    lemmas,
    likely_tags,
    subject,
)
from slu_stream.qa.forms import Relation
from slu_stream.qa.linking.lexicon import GOOD, LINKED, STRONG
from slu_stream.qa.readings import Reading
from slu_stream.qa.semantic_parser import SemanticParser
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.transducer.decoder import steps
from slu_stream.qa.transducer.rules import Rule
from slu_stream.results import Value
from slu_stream.words.normalise import plain_words

Evidence: TypeAlias = dict[str, float]

AGAINST = ("lost",)
"""How the names begin of evidence that can never speak for a reading."""

_HEADS = {
    "not": {"minus"},
    "no": {"minus"},
    "argmax": {"argmax", "top", "nthmax", "max", "most"},
    "argmin": {"argmin", "bottom", "nthmin", "min", "fewest"},
    **dict.fromkeys(("than", "gt", "lt", "ge", "le"), frozenset(forms.COMPARING)),
}
_DOWN = "argmin min fewest bottom nthmin lt le fewerthan atmost"
_UP = "argmax max most top nthmax gt ge morethan atleast"
_UPWARD = dict(zip(_DOWN.split(), _UP.split(), strict=True))  # "least" is as trustworthy as "most"
_PARTS_OF_SPEECH = {"NN": "noun", "NNS": "noun", "JJ": "adjective", "RB": "adverb"}
_CARRIED = (
    "unsaid step",
    "last step",
    "unlinked",
    "way by another word",
    "name",
    "weak",
    "parse",
    "defined",
    "drop link",
    "name could be a term",
    "rewrite",
)
"""Features of the derivation that are evidence too."""


class Account:
    """How one reading accounts for the words of its question."""

    def __init__(self, reading: Reading, parser: SemanticParser) -> None:
        self._reading, self._parser, self._lexicon = reading, parser, parser.lexicon
        self._question, self._outline = reading.question, parser.outliner.outline(reading.form)
        self._link, self._tokens = parser.outliner.link, reading.question.tokens
        self._used: set[str] = set()
        self._defined: list[str] = []  # the terms that a defined word speaks for
        self._carried: Evidence = defaultdict(float)
        for step in steps(reading.trace):
            if isinstance(step.about, Rule):
                self._used.update(step.about.words())
            elif isinstance(step.about, tuple) and not isinstance(step.about[1], Relation):
                self._used.update((step.about[0], *step.about[0].split()))
                if step.about[1] in self._lexicon.defined_forms:
                    self._defined += parser.outliner.outline(step.about[1]).implied
            for feature, value in step.features:
                if feature[0] in _CARRIED and value:
                    self._carried[" ".join(feature)] += value
        self.of_words = {at: found for at in range(len(self._tokens)) if (found := dict(self._word(at)))}
        """The evidence from each token that is not fully explained."""

    def is_complete(self) -> bool:
        """Whether no word is lost or unexplained."""
        return not any("lost" in found or "unexplained" in found for found in self.of_words.values())

    def evidence(self, values: list[Value], without: int | None = None) -> Evidence:
        """`without` is a token to leave out, to see what it cost."""
        found: Evidence = defaultdict(float, self._carried)
        for at, of_word in self.of_words.items():
            for name, value in of_word.items():
                found[name] += value * (at != without)
        for name, value in (*self._terms(), *self._answer(), *self._result(values)):
            found[name] += value
        return {name: value for name, value in found.items() if value}

    def _word(self, at: int) -> Iterator[tuple[str, float]]:
        token, lexicon, outline = self._tokens[at], self._lexicon, self._outline
        word = token.text
        if word in self._used:
            return
        if token.tag or word in FUNCTION_TAGS:
            if kind := self._lost_kind(at):
                yield from ((f"lost {kind}", 1.0), ("lost", 1.0))
            return
        link, strength = self._link(word, outline.implied), lexicon.strength(word)
        if is_graded(word) and not outline.operators and not self._is_in_a_label(word):
            yield from (("lost grade", 1.0), ("lost", 1.0))
        if link >= STRONG:
            yield from [("only implied", 1.0)] * (self._link(word, outline.terms) < GOOD)
            return
        if self._operates(word) and not is_graded(word):
            return
        kind = _part_of_speech(word)
        yield f"word {lemmas(word)[0]}", 1 - link
        if link >= LINKED:
            yield from (
                (f"weak {kind}", 1 - link),
                ("weak", 1 - link),
                ("stronger elsewhere", strength - link),
            )
            return
        if lexicon.is_filler(word):
            yield from (("filler", 1.0), ("filler elsewhere", strength))
            return
        near = lexicon.neighbours(word)
        distance = 1 - 2 * max([near.get(iri, 0.0) for iri in outline.implied], default=0.0)
        place = self._place(at)
        for name in ("unexplained", f"unexplained {kind}", f"unexplained {place}", f"{kind} {place}"):
            yield name, 1.0
        yield from ((f"far {kind}", distance), ("far", distance), (f"elsewhere {kind}", strength))
        yield "unused operator", max(lexicon.operators(word).values(), default=0.0)

    def _lost_kind(self, at: int) -> str:
        """Of a name, number or function word that the reading passes over, if that matters."""
        token = self._tokens[at]
        if token.mentions:
            is_common = all(map(is_ordinary, token.text.split()))
            return "part" if token.mentions[0].how == "part" else "common name" if is_common else "name"
        if token.tag:
            return "one" if token.text == "one" else "number"
        is_bound = token.text in BOUNDS and any(each.number is not None for each in self._tokens[at:])
        matters = token.text in NEVER_IDLE or is_bound
        is_idle = not matters or self._operates(token.text) or self._is_in_a_label(token.text)
        return "" if is_idle else FUNCTION_TAGS[token.text]

    def _place(self, at: int) -> str:
        before, after = self._tokens[at - 1] if at else Token(""), (*self._tokens, Token(""))[at + 1]
        if before.number is not None or before.text in ("square", "cubic"):
            return "in the graph's unit" if self._has_unit(self._tokens[at].text) else "in another unit"
        if after.tag:
            return "before a name"
        if after.text not in FUNCTION_TAGS and self._link(after.text, self._outline.implied) >= GOOD:
            return "before a term"
        if FUNCTION_TAGS.get(after.text) == "OF":
            return "before of"
        return "after " + (FUNCTION_TAGS.get(before.text) or before.tag or ("a word" if at else "nothing"))

    def _has_unit(self, word: str) -> bool:
        """Nothing converts units, so one that differs from the graph's own changes the question."""
        terms = self._lexicon.terms
        stated = [
            unit for iri in self._outline.terms if iri in terms for unit in plain_words(terms[iri].unit)
        ]
        if subject(lemmas(word)[0]) != "unit" and word not in ("square", "cubic"):
            return True
        return not stated or any(_unit_stem(word).startswith(_unit_stem(unit)) for unit in stated)

    def _terms(self) -> Iterator[tuple[str, float]]:
        """Classes and predicates that no word speaks for."""
        schema, lexicon, words = self._parser.graph.schema, self._lexicon, self._question.words
        for iri in dict.fromkeys(self._outline.terms):
            if iri in lexicon.terms and iri not in self._defined:
                ends = schema.range(Relation(iri))
                role = "class" if schema.members(iri) else "link" if ends & schema.things else "attribute"
                link = max([lexicon.links(word).get(iri, 0.0) for word in words], default=0.0)
                yield f"unsaid {role}", (1 - link) ** 2
                yield f"half said {role}", (1 - lexicon.coverage(iri, words)) * (link >= GOOD)
                yield "repeated", self._outline.terms.count(iri) - 1
        said = self._outline._replace(
            joins=tuple(iri for iri in self._outline.joins if iri not in self._defined)
        )
        yield "unspoken joins", self._parser.outliner.unspoken_joins(said, self._question)
        yield from ((f"has {name}", 1.0) for name in {_UPWARD.get(op, op) for op in self._outline.operators})
        yield "unmet", self._parser.outliner.unmet(self._question, self._outline)
        yield "joins", len(self._outline.joins) / 3
        yield "length", len(self._tokens) / 15
        yield "no name", not self._outline.names

    def _answer(self) -> Iterator[tuple[str, float]]:
        question, outline = self._question, self._outline
        yield f"asks {question.asks}: {outline.kind}", 1.0
        yield f"gives {outline.kind}", 1.0
        yield "yes or no mismatch", (outline.kind == "yes or no") != question.is_inverted
        yield (
            "all as any",
            outline.kind == "yes or no" and not {"all", "every", "both"}.isdisjoint(question.words),
        )
        yield (
            "unnamed answer",
            outline.kind == "thing" and not outline.answer_types & ~self._parser.graph.schema.unnamed,
        )
        yield "restricted name", outline.restricted_names * (outline.kind != "yes or no")
        said = max([self._link(word, outline.answer) for word in question.words], default=0.0)
        is_defined = not outline.answer.isdisjoint(self._defined)
        yield f"answer unsaid {outline.kind}", (1 - said) * (not is_defined)
        if question.focus:
            head = question.focus[-1]
            yield "focus missed", self._lexicon.strength(head) - self._link(head, outline.answer)
        else:
            yield "no focus", not is_defined

    def _result(self, values: list[Value]) -> Iterator[tuple[str, float]]:
        kind = self._outline.kind
        if values == [False] and kind == "yes or no":
            yield "no", 1.0
        elif is_empty(self._reading.form, values):
            yield from (("empty", 1.0), (f"empty {kind}", 1.0), ("empty chain", len(self._outline.joins) / 3))
        else:
            is_one = bool(self._question.focus) and not self._question.is_plural
            yield f"size, {'one' if is_one else 'many'} asked", math.log(len(values)) / 3

    def _is_in_a_label(self, word: str) -> bool:
        """As "owner" is, and "highest" in "high point"."""
        names = (name for iri in self._outline.terms for name in self._lexicon.names.get(iri, ()))
        return any(word in name or (name[1:] and lemmas(word)[0] in name) for name in names)

    def _operates(self, word: str) -> bool:
        operators = self._outline.operators
        return any(
            not _HEADS.get(name, {name}).isdisjoint(operators) for name in self._lexicon.operators(word)
        )


def is_empty(form: forms.Form, values: list[Value]) -> bool:
    return not values or (isinstance(form, forms.Count) and values == [0])


def _part_of_speech(word: str) -> str:
    if not is_ordinary(word, rare=True):
        return "strange"
    shares: Evidence = defaultdict(float)
    for tag, share in likely_tags(word).items():
        shares["graded" if tag in ("JJS", "JJR") else _PARTS_OF_SPEECH.get(tag, "verb")] += share
    return max(shares, key=shares.__getitem__)


def _unit_stem(unit: str) -> str:
    """Symbols go by their first letter, and "metre" as "meter"."""
    return unit[0] if len(unit) <= 3 else lemmas(unit)[0].replace("tre", "ter")
