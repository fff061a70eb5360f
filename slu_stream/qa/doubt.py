"""Knowing when not to answer: a reading is trusted only if it accounts for every word that matters."""

from collections.abc import Iterable

from slu_stream.qa.forms import Count, Entity, Relation, Text, split, walk
from slu_stream.qa.graph.schema import DATE, NUMBER
from slu_stream.qa.lexicon.english import (
    BOUNDS,
    FUNCTION_TAGS,
    NEVER_IDLE,
    can_relate,
    is_graded,
    is_ordinary,
    lemmas,
    likely_tags,
    subject,
)
from slu_stream.qa.reader import Reader, Reading, answer_kind, is_inverted, question_word, terms_of
from slu_stream.qa.transducer.decoder import steps
from slu_stream.qa.transducer.rules import Rule
from slu_stream.words.normalise import plain_words

EXPLAINED = 0.45
"""The least link to a term of the reading that accounts for a word."""
ON_TOPIC = 0.17
"""The least cosine with a term of the graph for a noun that only describes another: "*office* number"."""

_LIGHT_VERBS = frozenset({"go", "come", "lie", "sit", "stand", "run", "find"})
_KINDS = {
    "where": ("thing",),
    "who": ("thing",),
    "how many": ("count", "measure"),
    "how much": ("count", "measure"),
}
_HEADS = {"than": {"gt", "lt", "ge", "le"}, "not": {"minus"}}


def unexplained(reading: Reading, reader: Reader) -> list[str]:
    """The words that the reading ignores, or gives a meaning for which there is no evidence."""
    account = _Account(reading, reader)
    tokens = reading.analysis.tokens
    known = [account.explains(at) for at in range(len(tokens))]
    for at in reversed(range(len(tokens) - 1)):
        known[at] = known[at] or (known[at + 1] and account.only_describes(at))
    left = [token.text for token, is_known in zip(tokens, known, strict=True) if not is_known]
    unspoken = reader.unspoken_joins(reading.form, tokens)
    is_sound = account.is_what_was_asked() and unspoken <= _complements(reading)
    return left or ([] if is_sound else [account.asks or tokens[0].text])


def _complements(reading: Reading) -> int:
    """How many string values stand alone after "be". "Are purple" needs no word for colour."""
    tokens, parts = reading.analysis.tokens, set(walk(reading.form))
    tags = [token.tag or FUNCTION_TAGS.get(token.text) for token in tokens]
    return sum(
        (tags[at - 1 : at] == ["BE"] or tags[at - 2 : at] == ["BE", "NOT"])
        and all(each.text in FUNCTION_TAGS for each in tokens[at + 1 : at + 2])
        and any(
            isinstance(value, Text) and value in parts for name in token.mentions for value in name.meanings
        )
        for at, token in enumerate(tokens)
    )


class _Account:
    def __init__(self, reading: Reading, reader: Reader) -> None:
        self._reading, self._lexicon = reading, reader.lexicon
        self._schema, self._tokens = reader.graph.schema, reading.analysis.tokens
        self._words = [token.text for token in self._tokens if not token.tag]
        self.asks = question_word(self._words)
        self._terms = [iri for iri in terms_of(reading.form) if iri in self._lexicon.terms]
        parts = [part for part in walk(reading.form) if not isinstance(part, Relation)]
        self._operators = {split(part)[0] for part in parts} - {"", "and", "join", "exists"}
        types = reading.meaning.types
        for part in parts:
            types |= self._schema.types(part) if isinstance(part, Entity) else 0
        self._classes = [*self._schema.classes_of(types), *filter(self._schema.members, self._terms)]
        self._used: set[str] = set()
        self._said_classes: list[str] = []
        for step in steps(reading.trace):
            if isinstance(step.about, Rule):
                self._used.update(step.about.words())
            elif isinstance(step.about, tuple) and not isinstance(step.about[1], Relation):
                self._used.add(step.about[0])
            elif isinstance(step.about, tuple) and self._schema.members(step.about[1].iri):
                self._said_classes.append(step.about[1].iri)

    def explains(self, at: int) -> bool:
        word = self._tokens[at].text
        if word in self._used or self._tokens[at].tag:
            is_all = at > 0 and self._tokens[at - 1].text == "all" and self._tokens[at].number is not None
            return word in self._used or is_all  # "all twelve months"
        if word == "and" and at and self._tokens[at - 1].mentions and self._is_before_a_name(at):
            # As in "borders peru and chile".
            twice = [iri for iri in self._terms if self._terms.count(iri) > 1]
            return any(self._link(other, twice) >= EXPLAINED for other in self._words)
        if word in FUNCTION_TAGS:
            is_bound = word in BOUNDS and any(token.number is not None for token in self._tokens[at:])
            matters = word in NEVER_IDLE or is_bound
            return not matters or self._operates(word) or bool(self._link(word, self._terms))
        is_linked = self._link(word, [*self._terms, *self._classes]) >= EXPLAINED
        if is_linked and is_graded(word) and likely_tags(word).get("NN", 0) < 0.2:
            # Its measure is only half of a superlative, unless the graph has a "highest point" ready made.
            ready_made = [iri for iri in self._terms if any(name[1:] for name in self._lexicon.names[iri])]
            return bool(self._operators) or self._link(word, ready_made) >= 0.8
        if at and self._is_unit(at):
            return self._has_unit(word)
        return is_linked or self._operates(word) or self._lexicon.is_filler(word)

    def only_describes(self, at: int) -> bool:
        """Whether an unknown word before a known noun can be passed over without changing the answer."""
        token, following = self._tokens[at], self._tokens[at + 1]
        if f"{token.text} {following.text}" in self._lexicon.wording.fillers:
            return True
        if lemmas(token.text)[0] in _LIGHT_VERBS and self._link(following.text, self._terms):
            return True  # "go through": the preposition says it all
        if token.tag or following.tag or {token.text, following.text} & FUNCTION_TAGS.keys():
            return False
        tags, next_tags = likely_tags(token.text), likely_tags(following.text)
        if self._lexicon.strength(token.text) >= 0.8 or not ("NN" in next_tags or "NNS" in next_tags):
            return False
        run = range(at + 1, len(self._tokens))
        end = next((i for i in run if self._tokens[i].tag or self._tokens[i].text in FUNCTION_TAGS), at)
        if self._tokens[end].mentions and self._link(self._tokens[end - 1].text, self._classes):
            # In "the famous novel dune", the name says which.
            return tags.get("NN", 0) + tags.get("JJ", 0) >= 0.5
        nearest = max(self._lexicon.neighbours(token.text).values(), default=0.0)
        is_noun = (
            tags.get("NN", 0) >= 0.5 and "JJ" not in tags and not self._lexicon.is_filler(following.text)
        )
        return is_noun and nearest >= ON_TOPIC

    def is_what_was_asked(self) -> bool:
        """Whether the answer is of the kind that the question word wants, and some word says what it is."""
        meaning, kind = self._reading.meaning, answer_kind(self._reading.meaning)
        hints = [word for word in self._words if can_relate(word)]
        measures = [iri for iri in self._terms if self._schema.range(Relation(iri)) & (NUMBER | DATE)]
        for iri in (*measures, *self._said_classes):
            is_dated = iri in self._lexicon.temporal and {"when", "year", "before", "after", "in"} & {
                *self._words
            }
            if not is_dated and not any(self._link(word, [iri]) for word in hints):
                return False
        if kind == "yes or no":
            return is_inverted(self._words)
        if kind not in _KINDS.get(self.asks, (kind,)):
            return False
        if (
            isinstance(self._reading.form, Count)
            and meaning.named
            and not {"named", "called"} & {*self._words}
        ):
            return False
        if self.asks == "when":
            return not self._lexicon.temporal.isdisjoint(measures)
        sorts = [token.text.rpartition(" ")[2] for token in self._tokens if token.mentions]
        if any(word.endswith("s") and is_ordinary(word, rare=True) for word in sorts):
            return True  # "list the comedies"
        hints = [
            word
            for word in hints
            if word not in FUNCTION_TAGS or word == self.asks or word == "much" or self._is_in_a_label(word)
        ]
        return any(self._link(word, [*self._terms, *self._classes * (word == self.asks)]) for word in hints)

    def _is_in_a_label(self, word: str) -> bool:
        return any(word in name for iri in self._terms for name in self._lexicon.names[iri])

    def _is_before_a_name(self, at: int) -> bool:
        rest = [token for token in self._tokens[at + 1 : at + 3] if token.text != "the"]
        return bool(rest and rest[0].mentions)

    def _is_unit(self, at: int) -> bool:
        """Whether the word is part of a unit that follows a number, as in "nine square metres"."""
        start = at - (self._tokens[at - 1].text in ("square", "cubic"))
        word = self._tokens[at].text
        is_unit = subject(lemmas(word)[0]) == "unit" or word in ("square", "cubic")
        return is_unit and start > 0 and self._tokens[start - 1].number is not None

    def _has_unit(self, word: str) -> bool:
        """Nothing converts units, so one that differs from the graph's own cannot be passed over."""
        stated = [unit for iri in self._terms for unit in plain_words(self._lexicon.terms[iri].unit)]
        said = _spelt_one_way(word)
        is_stated = any(
            _spelt_one_way(unit) == said or (len(unit) <= 3 and unit[0] == said[0]) for unit in stated
        )
        return is_stated or not stated or self._link(word, self._terms) >= 0.8

    def _link(self, word: str, terms: Iterable[str]) -> float:
        links = self._lexicon.links(word)
        return max((links.get(iri, 0.0) for iri in terms), default=0.0)

    def _operates(self, word: str) -> bool:
        return any(self._operators & _HEADS.get(name, {name}) for name in self._lexicon.operators(word))


def _spelt_one_way(unit: str) -> str:
    return lemmas(unit)[0].replace("tre", "ter")
