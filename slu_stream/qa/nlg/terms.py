"""The words for one graph's classes, predicates and measures."""

from functools import cache
from typing import Literal

from slu_stream.qa.english import agreeing, in_number
from slu_stream.qa.forms import Relation
from slu_stream.qa.graph.catalogue import Catalogue
from slu_stream.qa.graph.schema import DATE, NUMBER, Schema
from slu_stream.qa.nlg.wording import Usage, Wording, is_people, lower, quoted, read_flag, read_label
from slu_stream.results import Value

FAIR_SHARE = 0.75
"""A class with more than this share of some things may lend them all its noun."""
USUALLY_ONE = 2.0
"""With fewer values than this for each subject, a predicate is spoken of as having one."""

_PLACING = frozenset({"in", "on", "at", "by", "from", "about", "under"})
"""Aliases that can stand for a predicate. "Of" and "to" are as often meant the other way round."""
_VALUE_WORDS = frozenset({"amount", "value", "numeric value", "numerical value", "quantity amount"})
SIZES = ("area", "size", "population", "capacity", "volume")
_EXTREMES = {
    **dict.fromkeys((*SIZES, "budget"), ("largest", "smallest")),
    **dict.fromkeys(("height", "length", "depth", "width", "distance"), ("greatest", "smallest")),
}


class Terms:
    def __init__(self, catalogue: Catalogue, schema: Schema) -> None:
        self.catalogue, self.schema = catalogue, schema
        self._wording = cache(self._read)
        self.class_noun = cache(self._class_noun)

    def wording(self, relation: Relation) -> Wording:
        return self._wording(relation.iri)

    def preposition(self, relation: Relation) -> str:
        """An alias such as "in", if a predicate that is labelled as a noun has one."""
        term = self.catalogue.predicates.get(relation.iri)
        names = map(" ".join, term.names if term and not self.wording(relation).is_verb else ())
        return next((name for name in names if name in _PLACING), "")

    def as_verb(self, relation: Relation) -> Wording:
        """A verb wherever the predicate has one, even "is in"; else its noun."""
        preposition = self.preposition(relation)
        return Wording(f"is {preposition}", True) if preposition else self.wording(relation)

    def as_noun(self, relation: Relation) -> Wording:
        """The label or an alias that is a noun; failing those, the label in quotes."""
        if not self.wording(relation).is_verb:
            return self.wording(relation)
        term, usage = self.catalogue.predicates.get(relation.iri), self._usage(relation.iri)
        aliases = (read_label(" ".join(name), usage) for name in (term.names if term else ()))
        nouns = (alias for alias in aliases if not alias.is_verb and alias.of == "of")
        return next(nouns, quoted(self._label(relation.iri), usage))

    def flag(self, iri: str) -> Wording:
        return read_flag(lower(self.catalogue.classes[iri].label))

    def unit(self, relation: Relation, amount: Value) -> str:
        term = self.catalogue.predicates.get(relation.iri)
        return f" {agreeing(amount, term.unit)}" if term and term.unit else ""

    def common_noun(self, types: int) -> str:
        """The narrowest class that holds all of these types, or nearly all."""
        schema = self.schema
        if types and not types & schema.things:
            return "value"
        classes = [iri for iri in schema.classes_of(types) if iri not in schema.flags]
        covering = [iri for iri in classes if not types & ~schema.members(iri)]
        size = schema.sizes.__getitem__
        chosen = min(covering, key=size) if covering else max(classes, key=size, default="")
        is_fair = covering or size(chosen) > FAIR_SHARE * sum(map(size, classes))
        return self.class_noun(chosen) if is_fair else "thing"

    def names_its_values(self, relation: Relation) -> bool:
        """Whether the label only repeats the class of its values, and so gives them no role."""
        return self.wording(relation).words in self._usage(relation.iri).classes

    def has_usually_one(self, relation: Relation) -> bool:
        return self.schema.fan_out(relation.inverse()) < USUALLY_ONE

    def is_unnamed(self, types: int) -> bool:
        return bool(types) and not types & ~self.schema.unnamed

    def only_unwraps(self, link: Relation, value: Relation) -> bool:
        """Whether `link` leads to a node that is only there to hold `value`, as a price holds its amount."""
        node = self.schema.range(link)
        if link.reverse or value.reverse or link == value or not self.is_unnamed(node):
            return False
        if self.wording(value) == self.wording(link):
            return True
        # One link on is its unit. With more it is a thing in its own right, such as an order.
        onward = [each for each in self.schema.between(node, self.schema.things) if not each.reverse]
        return self.wording(value).words in _VALUE_WORDS and len(onward) <= 1

    def spoken_steps(self, relation: Relation) -> tuple[Relation, ...]:
        steps = relation.steps()
        return steps[:-1] if steps[1:] and self.only_unwraps(*steps[-2:]) else steps

    def measure(self, relation: Relation) -> str:
        """The noun for what things are ranked by: "area", "capital's population"."""
        *links, last = self.spoken_steps(relation)
        return f"{self.owner(links)}'s " * bool(links) + self.as_noun(last).words

    def owner(self, links: list[Relation]) -> str:
        """What a path has reached before its last step: "capital", "capital's mayor"."""
        return "'s ".join(map(self._far_end, links))

    def extreme(self, relation: Relation, least: bool) -> str:
        if self.is_time(relation):
            return "earliest" if least else "latest"
        noun = self.as_noun(self.spoken_steps(relation)[-1]).words
        return _EXTREMES.get(noun.rpartition(" ")[2], ("highest", "lowest"))[least]

    def is_time(self, relation: Relation) -> bool:
        last = self.spoken_steps(relation)[-1]
        is_year = "year" in self.wording(last).words.split(" ")
        return self.schema.range(relation) == DATE or is_year or bool(self.event(last))

    def event(self, relation: Relation) -> Wording | None:
        """The verb of a predicate that says when it happened: "was founded"."""
        words, is_verb, _ = self.wording(relation)
        is_dated = words.startswith(("was ", "died ")) and words.endswith((" in", " on"))
        return Wording(words[:-3], True) if is_verb and is_dated and not relation.then else None

    def _far_end(self, link: Relation) -> str:
        if link.reverse or self.wording(link).is_verb:
            return f"linked {self.common_noun(self.schema.range(link))}"
        return self.wording(link).words

    def _class_noun(self, iri: str) -> str:
        term = self.catalogue.classes.get(iri)
        label = lower(term.label if term else self.catalogue.label(iri)) or "thing"
        return label if iri in self.schema.flags else in_number(label, False)

    def _label(self, iri: str) -> str:
        term = self.catalogue.predicates.get(iri)
        return term.label if term else self.catalogue.label(iri)

    def _read(self, iri: str) -> Wording:
        return read_label(self._label(iri), self._usage(iri))

    def _usage(self, iri: str) -> Usage:
        relation, schema = Relation(iri), self.schema
        values = schema.range(relation)
        kind: Literal["things", "numbers", "dates", "texts"] = "things"
        if values and not values & schema.things:
            kind = "dates" if values & DATE else "numbers" if values & NUMBER else "texts"
        classes = frozenset(map(self.class_noun, schema.classes_of(values)))
        owners = list(map(self.class_noun, schema.classes_of(schema.domain(relation))))
        to_people = any(map(is_people, classes)) and bool(owners) and not any(map(is_people, owners))
        return Usage(kind, classes, to_people, schema.is_symmetric(relation))
