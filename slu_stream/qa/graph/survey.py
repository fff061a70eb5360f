"""One pass over a graph's triples that keeps what questions need: names, kinds and how kinds link."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from slu_stream.qa.forms import TYPE
from slu_stream.qa.graph.naming import choose_names, naming_predicates
from slu_stream.qa.graph.ontology import Mask, Ontology
from slu_stream.qa.store import vocabulary, wikidata
from slu_stream.qa.store.base import Literal, Triple
from slu_stream.qa.store.vocabulary import is_blank, language_rank

# The first kinds are those of literals. Each later one is a set of classes, or a group of untyped things.
NUMBER_KIND, TEXT_KIND, DATE_KIND, BOOLEAN_KIND, FIRST_THING_KIND = range(5)
_LITERAL_KINDS = {
    **dict.fromkeys(vocabulary.NUMBERS, NUMBER_KIND),
    **dict.fromkeys(vocabulary.DATES, DATE_KIND),
    vocabulary.XSD + "boolean": BOOLEAN_KIND,
}
MAX_NAME_LENGTH = 120
MAX_NAMEABLE_TEXT = 60
MIRRORED_SHARE = 0.9
"""Of a symmetric predicate's triples. Real data forgets a few of the mirror images."""
TYPE_PREDICATES = (TYPE.iri, wikidata.INSTANCE_OF)
PARENT_PREDICATES = (vocabulary.SUBCLASS_OF, vocabulary.EQUIVALENT_CLASS, wikidata.SUBCLASS_OF)
_ABOUT = "http://schema.org/about"
_PLAIN_YEAR = re.compile(r"[0-9]{4}(?![0-9])")


class Usage(msgspec.Struct, array_like=True):
    """How one predicate is used."""

    triples: int
    subjects: int
    objects: int
    symmetric: bool
    links: list[tuple[int, int, int]]
    """(subject's kind, object's kind, triples)"""


class Survey(msgspec.Struct):
    iris: list[str]
    """Every node; the next four lists run parallel to it."""
    kinds: list[int]
    degrees: list[int]
    names: list[tuple[str, ...]]
    """The label first, then the aliases."""
    labelled_by: list[int]
    """An index into `label_predicates`, or -1 for a node with no label."""
    label_predicates: list[str]
    hidden: list[int]
    """Nodes that are not things: classes, predicates and the like."""
    kind_classes: list[tuple[str, ...]]
    parents: dict[str, list[str]]
    usages: dict[str, Usage]
    texts: dict[str, list[str]]
    """For each predicate, its string values that are short enough to be said."""
    spellings: dict[str, list[tuple[str, str]]]
    """For each predicate, the (datatype, language) pairs of its strings."""
    type_predicates: tuple[str, ...] = (TYPE.iri,)
    """What the graph says that a thing is of a class with."""
    has_far_years: bool = False
    """Whether some date is before the common era or after 9999, so that dates do not sort as text."""


def survey(triples: Iterable[Triple], language: str) -> Survey:
    surveyor = _Surveyor(language)
    for subject, predicate, value in triples:
        surveyor.add(subject, predicate, value)
    return surveyor.finish()


class _Surveyor:
    def __init__(self, language: str) -> None:
        self.language = language
        self.ids: dict[str, int] = {}
        self.classes: dict[int, tuple[str, ...]] = {}
        self.parents: dict[str, list[str]] = defaultdict(list)
        self.terms: set[int] = set()
        """Nodes declared to be classes, properties or shapes."""
        self.used_as_classes: set[int] = set()
        self.items: set[int] = set()
        """Wikidata's classes, which are things with facts too."""
        self.claims: dict[int, int] = {}
        """A Wikidata predicate's property entity."""
        self.typed_by: dict[str, list[int]] = defaultdict(list)
        self.has_far_years = False
        self.is_bookkeeping = cache(wikidata.is_bookkeeping)
        # Subjects and objects in turn; a literal object is -1 less its kind.
        self.edges: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self.strings: dict[str, list[tuple[int, str, int]]] = defaultdict(list)
        self.spellings: dict[str, dict[tuple[str, str], int]] = defaultdict(dict)

    def node(self, iri: str) -> int:
        return self.ids.setdefault(iri, len(self.ids))

    def add(self, subject: str, predicate: str, value: str | Literal) -> None:
        if (
            self.is_bookkeeping(predicate)
            or wikidata.is_record(subject)
            or wikidata.is_about_the_page(subject, predicate)
        ):
            return
        node = self.node(subject)
        if isinstance(value, Literal):
            kind = _LITERAL_KINDS.get(value.datatype, TEXT_KIND)
            self.edges[predicate].extend((node, -1 - kind))
            if kind == TEXT_KIND and len(value.text) <= MAX_NAME_LENGTH:
                ranks, spelling = self.spellings[predicate], (value.datatype, value.language)
                if spelling not in ranks:
                    ranks[spelling] = language_rank(value.language, self.language)
                self.strings[predicate].append((node, value.text, ranks[spelling]))
            elif kind == DATE_KIND and not _PLAIN_YEAR.match(value.text):
                self.has_far_years = True
        elif predicate in TYPE_PREDICATES:
            self.add_type(node, predicate, value)
        elif predicate in PARENT_PREDICATES:
            self.add_parent(subject, predicate, value)
        elif predicate == wikidata.DIRECT_CLAIM:
            self.terms.update((node, self.node(value)))
            self.claims[self.node(value)] = node
        else:
            self.edges[predicate].extend((node, self.node(value)))
            if predicate == _ABOUT and wikidata.is_sitelink(subject, value):
                self.terms.add(node)

    def add_type(self, node: int, predicate: str, class_iri: str) -> None:
        if wikidata.is_record(class_iri):
            if class_iri.startswith(wikidata.WIKIBASE) and class_iri != wikidata.WIKIBASE + "Item":
                self.terms.add(node)
        elif class_iri.startswith(vocabulary.SCHEMA_NAMESPACES):
            if class_iri not in vocabulary.ANY_THING:
                self.terms.add(node)
        elif not is_blank(class_iri):
            (self.used_as_classes if predicate == TYPE.iri else self.items).add(self.node(class_iri))
            self.classes[node] = (*self.classes.get(node, ()), class_iri)
            self.typed_by[predicate].append(node)

    def add_parent(self, child: str, predicate: str, parent: str) -> None:
        classes = self.items if predicate == wikidata.SUBCLASS_OF else self.used_as_classes
        classes.add(self.node(child))
        if not is_blank(parent) and not parent.startswith(vocabulary.SCHEMA_NAMESPACES):
            classes.add(self.node(parent))
            self.parents[child].append(parent)
            if predicate == vocabulary.EQUIVALENT_CLASS and not is_blank(child):
                self.parents[parent].append(child)

    def finish(self) -> Survey:
        self.terms.update([self.node(predicate) for predicate in self.edges])
        iris = list(self.ids)
        labels, aliases = naming_predicates(self.strings)
        hidden, edges = self.facts(labels + aliases)
        kinds, kind_classes = self.kinds(edges, hidden)
        ends = np.concatenate([np.zeros(0, np.int64), *(pairs.ravel() for pairs in edges.values())])
        names, labelled_by = choose_names(iris, self.strings, labels, aliases)
        for predicate, entity in self.claims.items():
            names[predicate] = tuple(dict.fromkeys(names[predicate] + names[entity]))
        in_use = [predicate for predicate, nodes in sorted(self.typed_by.items()) if not hidden[nodes].all()]
        return Survey(
            iris=iris,
            kinds=kinds.tolist(),
            degrees=np.bincount(ends[ends >= 0], minlength=len(iris)).tolist(),
            names=names,
            labelled_by=labelled_by,
            label_predicates=labels,
            hidden=np.flatnonzero(hidden | self.mere_classes(edges)).tolist(),
            kind_classes=kind_classes,
            parents=dict(self.parents),
            usages={predicate: _usage(pairs, kinds) for predicate, pairs in sorted(edges.items())},
            texts={each: self.sayable(each, hidden) for each in edges if each in self.strings},
            spellings={predicate: sorted(ranks) for predicate, ranks in self.spellings.items()},
            type_predicates=tuple(in_use) or (TYPE.iri,),
            has_far_years=self.has_far_years,
        )

    def mask(self, nodes: Iterable[int] | NDArray[np.int64]) -> Mask:
        mask = np.zeros(len(self.ids), bool)
        mask[nodes if isinstance(nodes, np.ndarray) else list(nodes)] = True
        return mask

    def facts(self, naming: list[str]) -> tuple[Mask, dict[str, NDArray[np.int64]]]:
        """The nodes that are only ontology, and each predicate's edges without the ontology's."""
        # A class of the graph's own that is also a member of one, as a species may be, is a thing.
        terms = self.mask(self.terms | self.used_as_classes - self.classes.keys())
        edges, measured = {}, self.mask(())
        for predicate, pairs in self.edges.items():
            if predicate.startswith(vocabulary.SHACL) or predicate in vocabulary.DEFINING:
                terms[pairs[::2]] = True
            elif predicate not in naming and not predicate.startswith(vocabulary.SCHEMA_NAMESPACES):
                rows = edges[predicate] = _distinct(pairs)
                measured[rows[np.isin(-1 - rows[:, 1], (NUMBER_KIND, DATE_KIND)), 0]] = True
        numbers: dict[tuple[str, ...], int] = {}
        numbered = {each: numbers.setdefault(_class_set(each), len(numbers)) for each in self.class_lists()}
        sorts = np.full(len(self.ids), -1, np.int64)
        sorts[list(self.classes)] = [numbered[classes] for classes in self.classes.values()]
        own_members = {(self.ids[iri], sort) for classes, sort in numbers.items() for iri in classes}
        blank = np.fromiter(map(is_blank, self.ids), bool, len(self.ids))
        terms |= blank & self.listed_by(terms, edges)
        return Ontology(edges, sorts, blank, measured).separate(terms, own_members)

    def listed_by(self, owners: Mask, edges: dict[str, NDArray[np.int64]]) -> Mask:
        """The members of the RDF lists that these nodes have for values."""
        first, rest = (
            dict(zip(pairs[::2], pairs[1::2], strict=True))
            for pairs in (self.edges.get(vocabulary.RDF + name, array("i")) for name in ("first", "rest"))
        )
        members = []
        for rows in edges.values() if first else ():
            for cell in rows[owners[rows[:, 0]], 1].tolist():
                while cell in first:
                    members.append(first.pop(cell))
                    cell = rest.get(cell)
        return self.mask([node for node in members if node >= 0])

    def class_lists(self) -> set[tuple[str, ...]]:
        return set(self.classes.values())

    def mere_classes(self, edges: dict[str, NDArray[np.int64]]) -> Mask:
        """Classes that are the value of no fact, and that have members or no facts of their own."""
        rows = np.concatenate([np.zeros((0, 2), np.int64), *edges.values()])
        populated = self.mask({self.ids[iri] for classes in self.class_lists() for iri in classes})
        idle = self.mask(self.used_as_classes | self.items) & ~self.mask(rows[:, 0])
        return (populated | idle) & ~self.mask(rows[rows[:, 1] >= 0, 1])

    def sayable(self, predicate: str, hidden: Mask) -> list[str]:
        strings = self.strings[predicate]
        worst = max(1, min(rank for _, _, rank in strings))
        return sorted(
            {
                text
                for node, text, rank in strings
                if rank <= worst and len(text) <= MAX_NAMEABLE_TEXT and "://" not in text and not hidden[node]
            }
        )

    def kinds(
        self, edges: dict[str, NDArray[np.int64]], hidden: Mask
    ) -> tuple[NDArray[np.int64], list[tuple[str, ...]]]:
        class_sets = {node: _class_set(classes) for node, classes in self.classes.items() if not hidden[node]}
        kind_classes: list[tuple[str, ...]] = [()] * FIRST_THING_KIND + sorted(set(class_sets.values()))
        numbers = {classes: kind for kind, classes in enumerate(kind_classes)}
        kinds = np.full(len(self.ids), -1, np.int64)
        kinds[list(class_sets)] = [numbers[classes] for classes in class_sets.values()]

        # Untyped things are of one kind when they stand on the same side of some predicate.
        untyped = kinds < 0
        groups = np.full(len(self.ids), -1, np.int64)
        sides = [pairs[:, side] for _, pairs in sorted(edges.items()) for side in (0, 1)]
        merged_into = np.arange(len(sides) + 1)
        for group, nodes in enumerate(sides):
            nodes = nodes[nodes >= 0]
            nodes = nodes[untyped[nodes]]
            earlier = np.unique(groups[nodes])
            merged_into[np.isin(merged_into, merged_into[earlier[earlier >= 0]])] = group
            groups[nodes] = group
        distinct, numbered = np.unique(merged_into[groups[untyped]], return_inverse=True)
        kinds[untyped] = len(kind_classes) + numbered
        return kinds, kind_classes + [()] * len(distinct)


def _class_set(classes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(set(classes)))


def _distinct(pairs: "array[int]") -> NDArray[np.int64]:
    """A predicate's (subject, object) rows; repeated links between things count once."""
    rows = np.array(pairs, np.int64).reshape(-1, 2)
    things = rows[:, 1] >= 0
    packed = np.unique(rows[things, 0] << 32 | rows[things, 1])
    return np.concatenate([np.stack([packed >> 32, packed & 0xFFFFFFFF], axis=1), rows[~things]])


def _usage(pairs: NDArray[np.int64], kinds: NDArray[np.int64]) -> Usage:
    subjects, objects = pairs[:, 0], pairs[:, 1]
    things = objects >= 0
    object_kinds = np.where(things, kinds[np.maximum(objects, 0)], -1 - objects)
    links = Counter(zip(kinds[subjects].tolist(), object_kinds.tolist(), strict=True))
    mirrored = np.isin(objects[things] << 32 | subjects[things], subjects[things] << 32 | objects[things])
    return Usage(
        triples=len(pairs),
        subjects=len(np.unique(subjects)),
        objects=len(np.unique(objects[things])) + int((~things).sum()),
        symmetric=bool(mirrored.sum() >= MIRRORED_SHARE * len(pairs)),
        links=sorted((*pair, count) for pair, count in links.items()),
    )
