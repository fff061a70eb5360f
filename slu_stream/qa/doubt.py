"""Knowing when not to answer: a reading is trusted only if it accounts for every word that matters."""

from slu_stream.qa.forms import Entity, Relation, split, walk
from slu_stream.qa.lexicon.english import FUNCTION_TAGS, likely_tags
from slu_stream.qa.reader import Reader, Reading, answer_kind, question_word, terms_of
from slu_stream.qa.syntax.tokens import Token
from slu_stream.qa.transducer.decoder import steps
from slu_stream.qa.transducer.rules import Rule

EXPLAINED = 0.45
"""The least link to a term of the reading that accounts for a word."""
ON_TOPIC = 0.17
"""The least cosine with a term of the graph for a noun that only describes another: "*jersey* number"."""

_NEVER_IDLE = frozenset({"no", "or", "but", "without", "between", "before", "after", "outside", "since"})
_KINDS = {
    "when": ("measure", "thing"),
    "where": ("thing",),
    "who": ("thing",),
    "how many": ("count", "measure"),
    "how much": ("count", "measure"),
}


def unexplained(reading: Reading, reader: Reader) -> list[str]:
    """The words that the reading ignores or gives a meaning for which there is no evidence."""
    account = _Account(reading, reader)
    tokens = reading.analysis.tokens
    known = [account.explains(token) for token in tokens]
    for at in reversed(range(len(tokens) - 1)):
        known[at] = known[at] or account.only_describes(at, known)
    left = [token.text for token, is_known in zip(tokens, known, strict=True) if not is_known]
    return left or account.mismatch()


class _Account:
    def __init__(self, reading: Reading, reader: Reader) -> None:
        self._reading, self._lexicon, self._scorer = reading, reader.lexicon, reader.scorer
        self._schema, self._tokens = reader.graph.schema, reading.analysis.tokens
        self._terms = terms_of(reading.form)
        parts = [part for part in walk(reading.form) if not isinstance(part, Relation)]
        self._operators = {split(part)[0] for part in parts}
        types = reading.meaning.types
        for part in parts:
            types |= self._schema.types(part) if isinstance(part, Entity) else 0
        self._about = {*self._terms, *self._schema.classes_of(types)}
        self._used: set[str] = set()
        for step in steps(reading.trace):
            if isinstance(step.about, Rule):
                self._used.update(step.about.words())
            elif isinstance(step.about, tuple) and not isinstance(step.about[1], Relation):
                self._used.add(step.about[0])

    def explains(self, token: Token) -> bool:
        word = token.text
        if word in self._used:
            return True
        if token.tag:
            return False
        if word in FUNCTION_TAGS:
            return not (
                word in _NEVER_IDLE or FUNCTION_TAGS[word] in ("NOT", "JJS", "JJR", "THAN")
            ) or self._operates(word)
        is_linked = self._link(word, self._about) >= EXPLAINED
        tags = likely_tags(word)
        if tags.get("JJS", 0) + tags.get("JJR", 0) > 0.8 and is_linked:
            # Its measure alone is half of a superlative, unless the graph has a "highest point" ready made.
            ready_made = [
                iri
                for iri in self._terms
                if len(self._lexicon.names[iri][0]) > 1
                if iri in self._lexicon.names
            ]
            return bool(self._operators - {"", "and", "join"}) or self._link(word, ready_made) >= 0.8
        return is_linked or self._operates(word) or self._lexicon.is_filler(word)

    def only_describes(self, at: int, known: list[bool]) -> bool:
        """Whether an unknown word before a known noun can be passed over without changing the answer."""
        token, following = self._tokens[at], self._tokens[at + 1]
        if (
            token.tag
            or following.tag
            or not known[at + 1]
            or {token.text, following.text} & FUNCTION_TAGS.keys()
        ):
            return False
        tags = likely_tags(token.text)
        if self._lexicon.strength(token.text) >= 0.8 or tags.get("NN", 0) + tags.get("JJ", 0) < 0.5:
            return False
        run = range(at + 1, len(self._tokens))
        end = next((i for i in run if self._tokens[i].tag or self._tokens[i].text in FUNCTION_TAGS), None)
        if (
            end is not None
            and self._tokens[end].mentions
            and self._link(self._tokens[end - 1].text, self._classes())
        ):
            return True  # "the famous novel dune": the name says which
        nearest = max(self._lexicon.neighbours(token.text).values(), default=0.0)
        return tags.get("NN", 0) >= 0.5 and nearest >= ON_TOPIC

    def mismatch(self) -> list[str]:
        """The question word, if the answer is not what it asks for or nothing says what is wanted."""
        words = [token.text for token in self._tokens if not token.tag]
        asks, kind = question_word(words), answer_kind(self._reading.meaning)
        if kind == "yes or no":
            return []
        fits = kind != "name" and kind in _KINDS.get(asks, (kind,))
        if asks == "when":
            fits = fits and any(self._scorer.is_temporal(iri) for iri in self._terms)
        hints = [word for word in words if word not in FUNCTION_TAGS or word in ("who", "where", "when")]
        is_said = any(self._link(word, self._about if word == asks else self._terms) for word in hints)
        return [] if fits and is_said else [asks or self._tokens[0].text]

    def _classes(self) -> list[str]:
        return [iri for iri in self._about if self._schema.members(iri)]

    def _link(self, word: str, terms: set[str] | list[str]) -> float:
        links = self._lexicon.links(word)
        return max((links.get(iri, 0.0) for iri in terms), default=0.0)

    def _operates(self, word: str) -> bool:
        heads = {"than": {"gt", "lt", "ge", "le"}, "not": {"minus"}}
        return any(
            strength >= 0.2 and self._operators & heads.get(operator, {operator})
            for operator, strength in self._lexicon.operators(word).items()
        )
