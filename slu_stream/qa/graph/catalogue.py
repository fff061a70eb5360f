"""What a graph's classes, predicates and things are called."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from slu_stream.qa.forms import Entity, Form, Join, Relation, Text
from slu_stream.qa.graph.schema import Schema
from slu_stream.qa.graph.survey import Survey
from slu_stream.qa.store import wikidata
from slu_stream.qa.store.vocabulary import is_blank, local_name
from slu_stream.words.normalise import plain_words

_REMARK = re.compile(r"(.+?)\s*\(([^()]*)\)\s*", re.DOTALL)


@dataclass(frozen=True)
class Term:
    """A class or a predicate."""

    iri: str
    label: str
    names: tuple[tuple[str, ...], ...]
    """The normalised words of the label, then of each alias."""
    count: int
    """Members of a class, triples of a predicate."""
    unit: str = ""
    """What the label has in brackets: "height (metres)"."""


class Catalogue:
    def __init__(self, surveyed: Survey, ids: dict[str, int], schema: Schema) -> None:
        self._survey, self._ids = surveyed, ids
        self._scale = math.log(2 + max(surveyed.degrees, default=0))
        self.classes = {iri: self._term(iri, size) for iri, size in sorted(schema.sizes.items())}
        for flag in schema.flags:
            self.classes[flag] = _as_adjective(self.classes[flag])
        self.predicates = {iri: self._term(iri, usage.triples) for iri, usage in surveyed.usages.items()}
        self._holders: dict[str, tuple[Relation, ...]] = defaultdict(tuple)
        for iri, texts in sorted(surveyed.texts.items()):
            relation = (Relation(iri),)
            for text in texts:
                self._holders[text] += relation

    def knows(self, iri: str) -> bool:
        return iri in self._ids

    def is_labelled(self, iri: str) -> bool:
        return iri in self._ids and bool(self._survey.names[self._ids[iri]])

    def names(self, iri: str) -> tuple[str, ...]:
        """The label, then the aliases; the end of the IRI where there are none; nothing for a blank node."""
        stated = self._survey.names[self._ids[iri]] if iri in self._ids else ()
        return stated or (() if is_blank(iri) else (local_name(iri) or iri,))

    def label(self, iri: str) -> str:
        return next(iter(self.names(iri)), "something unnamed")

    def spoken(self, iri: str) -> str:
        """The label as a sentence has it: without a remark, and with "the" if an alias has that."""
        label = split_remark(self.label(iri))[0]
        return "the " * (f"the {label}" in self.names(iri)) + label

    def prominence(self, iri: str) -> float:
        """From 0 to 1, by the logarithm of the number of facts that it takes part in."""
        return math.log1p(self._survey.degrees[self._ids[iri]]) / self._scale if iri in self._ids else 0.0

    def holders(self, text: str | Text) -> tuple[Relation, ...]:
        """The predicates that have this string for a value."""
        return self._holders.get(text if isinstance(text, str) else text.value, ())

    def namesakes(self, iri: str) -> Form:
        """Everything that has this thing's label."""
        source = self._survey.labelled_by[self._ids[iri]] if iri in self._ids else -1
        if source < 0:
            return Entity(iri)
        return Join(Relation(self._survey.label_predicates[source]), Text(self.label(iri)))

    def nameable(self, types: int) -> Iterator[tuple[Entity | Text, tuple[str, ...]]]:
        """The names of each thing of these types, most prominent first, then the short string values."""
        surveyed = self._survey
        hidden = set(surveyed.hidden)
        for node in sorted(range(len(surveyed.iris)), key=lambda n: (-surveyed.degrees[n], surveyed.iris[n])):
            iri = surveyed.iris[node]
            # An unlabelled node with no fact is the far end of a link such as owl:sameAs.
            known = (
                surveyed.names[node] or surveyed.degrees[node] or surveyed.kind_classes[surveyed.kinds[node]]
            )
            if (
                known
                and types >> surveyed.kinds[node] & 1
                and node not in hidden
                and not iri.startswith("_:")
                and (surveyed.names[node] or not wikidata.is_id(iri))
            ):
                yield Entity(iri), self.names(iri)
        for text in self._holders:
            yield Text(text), (text,)

    def _term(self, iri: str, count: int) -> Term:
        names = self.names(iri) if self.is_labelled(iri) else (local_name(iri).lower(),)
        label, unit = split_remark(names[0])
        words = (tuple(plain_words(_split_camel_case(split_remark(name)[0]))) for name in names)
        return Term(iri, _split_camel_case(label), tuple(dict.fromkeys(filter(None, words))), count, unit)


def split_remark(name: str) -> tuple[str, str]:
    """A name, and what follows it in brackets."""
    remark = _REMARK.fullmatch(name) if "(" in name else None
    return (remark[1], remark[2]) if remark else (name, "")


def _split_camel_case(label: str) -> str:
    """Many vocabularies give "birthPlace" as the label of birthPlace."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", label)


def _as_adjective(flag: Term) -> Term:
    names = tuple(name[1:] if name[0] == "is" and name[1:] else name for name in flag.names)
    return Term(flag.iri, flag.label.removeprefix("is "), names, flag.count)
