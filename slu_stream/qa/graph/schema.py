"""Types of logical forms, from the domains and ranges that the data really has.

A type is a set of kinds, held as the bits of an integer: `a & b` intersects, and 0 can denote nothing.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import and_, or_

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, Entity, Form, Relation
from slu_stream.qa.graph import survey
from slu_stream.qa.graph.survey import Survey
from slu_stream.qa.store.vocabulary import BLANK, local_name

NUMBER = 1 << survey.NUMBER_KIND
TEXT = 1 << survey.TEXT_KIND
DATE = 1 << survey.DATE_KIND
BOOLEAN = 1 << survey.BOOLEAN_KIND
_CACHE = 2048


class Schema:
    def __init__(self, surveyed: Survey, ids: dict[str, int]) -> None:
        self._survey, self._ids = surveyed, ids
        self.type_predicates, self.has_far_years = surveyed.type_predicates, surveyed.has_far_years
        self.things = (1 << len(surveyed.kind_classes)) - (1 << survey.FIRST_THING_KIND)
        self._links: dict[Relation, list[tuple[int, int, int]]] = {}
        bits = [1 << kind for kind in range(len(surveyed.kind_classes))]
        for iri, usage in surveyed.usages.items():
            self._links[Relation(iri)] = [(bits[x], bits[a], count) for x, a, count in usage.links]
            self._links[Relation(iri, True)] = [(bits[a], bits[x], count) for x, a, count in usage.links]

        self._members: dict[str, int] = defaultdict(int)
        self._asserted: dict[str, set[str]] = defaultdict(set)
        self.sizes: Counter[str] = Counter()
        """The members of each class."""
        population = Counter(surveyed.kinds)
        for kind, classes in enumerate(surveyed.kind_classes):
            for asserted in classes:
                for ancestor in self._ancestors([asserted]):
                    self._asserted[ancestor].add(asserted)
            for ancestor in self._ancestors(classes):
                self._members[ancestor] |= 1 << kind
                self.sizes[ancestor] += population[kind]

        labelled = Counter(kind for node, kind in enumerate(surveyed.kinds) if self._has_a_name(node))
        self.unnamed = sum(1 << kind for kind, size in population.items() if 2 * labelled[kind] < size)
        """Kinds whose members mostly have no name, as the node between a price and its amount has none."""

        self.flags = [iri for iri in surveyed.usages if self._ends(Relation(iri, True)) == BOOLEAN]
        """Predicates with true or false for values. Each also serves as the class of what it is true of."""
        for flag in self.flags:
            self._members[flag] = self._ends(Relation(flag))
            self.sizes[flag] = surveyed.usages[flag].subjects

        self._spans = [(each, self._ends(each), self._ends(each.inverse())) for each in self._links]
        self._touching = lru_cache(_CACHE)(lambda types, end: [s for s in self._spans if s[end] & types])
        self.types = lru_cache(_CACHE)(self._types)
        self.domain = lru_cache(_CACHE)(self._ends)
        self.join = lru_cache(_CACHE)(self._join)
        self.between = lru_cache(_CACHE)(self._between)
        self.classes_of = lru_cache(_CACHE)(self._classes_of)
        self._alike = lru_cache(_CACHE)(self._kinds_alike)

    def members(self, class_iri: str) -> int:
        return self._members.get(class_iri, 0)

    def subclasses(self, class_iri: str) -> list[str]:
        """The classes, itself among them, that its members are stated to have."""
        return sorted(self._asserted.get(class_iri, [class_iri]))

    def range(self, relation: Relation) -> int:
        return self.domain(relation.inverse())

    def links(self, relation: Relation, x_types: int, a_types: int) -> int:
        """How many triples `x relation a` there are between these types."""
        return sum(count for x, a, count in self._links.get(relation, ()) if x & x_types and a & a_types)

    def measures(self, types: int) -> tuple[Relation, ...]:
        return self.between(types, NUMBER | DATE)

    def is_single(self, relation: Relation) -> bool:
        """Whether each x has at most one a in `x relation a`."""
        return self.fan_out(relation.inverse()) == 1

    def is_symmetric(self, relation: Relation) -> bool:
        usage = self._survey.usages.get(relation.iri)
        return bool(usage and usage.symmetric and not relation.then)

    def fan_out(self, relation: Relation) -> float:
        """The mean number of x for each a in `x relation a`."""
        if relation.then:
            return math.prod(map(self.fan_out, relation.steps()))
        usage = self._survey.usages.get(relation.iri)
        if usage is None:
            return 1.0
        return usage.triples / (usage.subjects if relation.reverse else usage.objects)

    def spellings(self, relation: Relation) -> list[tuple[str, str]]:
        """The (datatype, language) pairs that the predicate's strings have."""
        return self._survey.spellings.get(relation.iri, [("", "")])

    def _has_a_name(self, node: int) -> bool:
        """A label that is more than its class and a number ("orders 12"), or an IRI that ends in words."""
        surveyed = self._survey
        if not surveyed.names[node]:
            iri = surveyed.iris[node]
            return not iri.startswith(("_:", BLANK)) and not any(map(str.isdigit, local_name(iri)))
        stem, _, number = surveyed.names[node][0].rpartition(" ")
        classes = surveyed.kind_classes[surveyed.kinds[node]] if number.isdigit() else ()
        return not any(surveyed.names[self._ids[iri]][:1] == (stem,) for iri in classes if iri in self._ids)

    def _ancestors(self, classes: Iterable[str]) -> Iterator[str]:
        waiting, seen = list(classes), set()
        while waiting:
            if (class_iri := waiting.pop()) not in seen:
                seen.add(class_iri)
                waiting += self._survey.parents.get(class_iri, ())
                yield class_iri

    def _ends(self, relation: Relation) -> int:
        return self._join(relation, -1)

    def _join(self, relation: Relation, operand: int) -> int:
        if relation.then:
            return self.join(relation.steps()[0], self.join(relation.then, operand))
        if relation.iri in self._survey.label_predicates:
            source, target = (self.things, TEXT) if relation.reverse else (TEXT, self.things)
            return target if operand & source else 0
        links = self._links.get(relation, ())
        if operand & NUMBER and not relation.reverse:
            operand |= DATE  # A number names a year.
        return reduce(or_, (x for x, a, _ in links if a & operand), 0)

    def _between(self, x_types: int, a_types: int) -> tuple[Relation, ...]:
        spans = min(self._touching(x_types, 1), self._touching(a_types, 2), key=len)
        possible = (relation for relation, x, a in spans if x & x_types and a & a_types)
        counts = {relation: self.links(relation, x_types, a_types) for relation in possible}
        return tuple(sorted(filter(counts.__getitem__, counts), key=lambda relation: -counts[relation]))

    def _classes_of(self, types: int) -> tuple[str, ...]:
        return tuple(sorted(iri for iri, members in self._members.items() if members & types))

    def _kinds_alike(self, kind: int) -> int:
        """A city that is no capital may still be asked about as one, so an entity's type is a little wide."""
        kinds = [set(classes) for classes in self._survey.kind_classes]
        plainer = [classes for classes in kinds if classes and classes <= kinds[kind]]
        alike = (other for other, classes in enumerate(kinds) if any(plain <= classes for plain in plainer))
        return reduce(or_, (1 << other for other in alike), 1 << kind)

    def _types(self, form: Form) -> int:
        match form:
            case Entity(iri):
                return self._alike(self._survey.kinds[self._ids[iri]]) if iri in self._ids else 0
            case forms.Number() | forms.Text():
                return NUMBER if isinstance(form, forms.Number) else TEXT
            case forms.Join(relation, Entity(iri)) if relation == TYPE:
                return self.members(iri)
            case forms.Join(relation, operand):
                return self.join(relation, self.types(operand))
            case forms.And(operands):
                return reduce(and_, map(self.types, operands))
            case forms.Or(operands):
                return reduce(or_, map(self.types, operands)) if all(map(self.types, operands)) else 0
            case forms.Minus(kept, dropped):
                return self.types(kept) if self.types(kept) & self.types(dropped) else 0
            case forms.Count(operand) | forms.Exists(operand):
                return (NUMBER if isinstance(form, forms.Count) else BOOLEAN) if self.types(operand) else 0
            case forms.About(operand):
                return self.types(operand)
            case forms.Extreme(_, operand):
                return self.types(operand) & (NUMBER | DATE)
        return self._measured_types(form)

    def _measured_types(
        self, form: forms.Total | forms.Best | forms.Most | forms.Rank | forms.Tally | forms.Compare
    ) -> int:
        operand = self.types(form.operand)
        if isinstance(form, forms.Most):
            return operand & self.join(form.relation, self.types(form.counted))
        if isinstance(form, forms.Tally):
            return operand if operand & self.join(form.relation, self.types(form.counted)) else 0
        if isinstance(form, forms.Total):
            return self.join(form.relation.inverse(), operand) & NUMBER
        measured = self.join(form.relation, NUMBER | DATE)
        if isinstance(form, forms.Best | forms.Rank):
            return operand & measured
        return measured if operand & (measured | NUMBER | self.range(form.relation)) else 0
