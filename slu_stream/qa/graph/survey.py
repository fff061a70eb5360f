"""One pass over a graph's triples that keeps what questions need: names, kinds and how kinds link."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable

import msgspec
import numpy as np
from numpy.typing import NDArray

from slu_stream.qa.forms import TYPE
from slu_stream.qa.graph import vocabulary
from slu_stream.qa.graph.store import Literal, Triple
from slu_stream.qa.graph.vocabulary import language_rank, local_name

# The first kinds are those of literals. Each later one is a set of classes, or a group of untyped things.
NUMBER_KIND, TEXT_KIND, DATE_KIND, BOOLEAN_KIND, FIRST_THING_KIND = range(5)
_LITERAL_KINDS = {
    **dict.fromkeys(vocabulary.NUMBERS, NUMBER_KIND),
    **dict.fromkeys(vocabulary.DATES, DATE_KIND),
    vocabulary.XSD + "boolean": BOOLEAN_KIND,
}
MAX_NAME_LENGTH = 120
MAX_NAMEABLE_TEXT = 60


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
        self.described: set[int] = set()
        # Subjects and objects in turn; a literal object is -1 less its kind.
        self.edges: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self.strings: dict[str, list[tuple[int, str, int]]] = defaultdict(list)
        self.spellings: dict[str, dict[tuple[str, str], int]] = defaultdict(dict)

    def node(self, iri: str) -> int:
        return self.ids.setdefault(iri, len(self.ids))

    def add(self, subject: str, predicate: str, value: str | Literal) -> None:
        node = self.node(subject)
        if isinstance(value, Literal):
            kind = _LITERAL_KINDS.get(value.datatype, TEXT_KIND)
            self.edges[predicate].extend((node, -1 - kind))
            if kind == TEXT_KIND and len(value.text) <= MAX_NAME_LENGTH:
                ranks, spelling = self.spellings[predicate], (value.datatype, value.language)
                if spelling not in ranks:
                    ranks[spelling] = language_rank(value.language, self.language)
                self.strings[predicate].append((node, value.text, ranks[spelling]))
        elif predicate == TYPE.iri:
            self.add_type(node, value)
        elif predicate == vocabulary.SUBCLASS_OF:
            if not value.startswith(("_:", vocabulary.BLANK, *vocabulary.SCHEMA_NAMESPACES)):
                self.parents[subject].append(value)
                self.described.add(self.node(value))
            self.described.add(node)
        else:
            self.edges[predicate].extend((node, self.node(value)))

    def add_type(self, node: int, class_iri: str) -> None:
        if not class_iri.startswith(vocabulary.SCHEMA_NAMESPACES):
            self.described.add(self.node(class_iri))
            self.classes[node] = (*self.classes.get(node, ()), class_iri)
        elif not class_iri.endswith(("#NamedIndividual", "#Thing", "#Resource")):
            self.described.add(node)

    def finish(self) -> Survey:
        self.described.update([self.node(predicate) for predicate in self.edges])
        labels, aliases = self.naming_predicates()
        edges = {
            predicate: _distinct(pairs)
            for predicate, pairs in self.edges.items()
            if predicate not in labels + aliases and not predicate.startswith(vocabulary.SCHEMA_NAMESPACES)
        }
        kinds, kind_classes = self.kinds(edges)
        ends = np.concatenate([np.zeros(0, np.int64), *(pairs.ravel() for pairs in edges.values())])
        pointed_at = np.zeros(len(self.ids), bool)
        for pairs in edges.values():
            pointed_at[pairs[pairs[:, 1] >= 0, 1]] = True
        names, labelled_by = self.names(labels, aliases)
        return Survey(
            iris=list(self.ids),
            kinds=kinds.tolist(),
            degrees=np.bincount(ends[ends >= 0], minlength=len(self.ids)).tolist(),
            names=names,
            labelled_by=labelled_by,
            label_predicates=labels,
            hidden=sorted(node for node in self.described if not pointed_at[node]),
            kind_classes=kind_classes,
            parents=dict(self.parents),
            usages={predicate: _usage(pairs, kinds) for predicate, pairs in sorted(edges.items())},
            texts={predicate: self.sayable(predicate) for predicate in edges if predicate in self.strings},
            spellings={predicate: sorted(ranks) for predicate, ranks in self.spellings.items()},
        )

    def naming_predicates(self) -> tuple[list[str], list[str]]:
        labels = [predicate for predicate in vocabulary.LABELS if predicate in self.strings]
        aliases = [predicate for predicate in vocabulary.ALIASES if predicate in self.strings]
        labelled = {node for predicate in labels for node, _, _ in self.strings[predicate]}
        # "name" before "title": a title is a label for a book, but not for a person who has a name.
        for predicate in sorted(
            self.strings.keys() - {*labels, *aliases}, key=lambda p: local_name(p).lower()
        ):
            if vocabulary.OWN_ALIAS.fullmatch(local_name(predicate)):
                aliases.append(predicate)
            elif vocabulary.OWN_LABEL.fullmatch(local_name(predicate)):
                subjects = {node for node, _, _ in self.strings[predicate]}
                if 2 * len(subjects - labelled) > len(subjects):
                    labels.append(predicate)
                    labelled |= subjects
        return labels, aliases

    def names(self, labels: list[str], aliases: list[str]) -> tuple[list[tuple[str, ...]], list[int]]:
        found: dict[int, list[tuple[bool, bool, int, int, str]]] = defaultdict(list)
        for order, predicate in enumerate(labels + aliases):
            for node, text, rank in self.strings[predicate]:
                if text.strip():
                    found[node].append((rank == 2, order >= len(labels), rank, order, text))
        names: list[tuple[str, ...]] = [()] * len(self.ids)
        labelled_by = [-1] * len(self.ids)
        iris = list(self.ids)
        for node, candidates in found.items():
            candidates.sort()
            _, only_aliases, _, order, label = candidates[0]
            # A name in another language serves only where there is no other.
            others = [text for foreign, *_, text in candidates if not foreign]
            if only_aliases and not candidates[0][0] and all(each[1] for each in candidates):
                label = local_name(iris[node])
            elif not only_aliases:
                labelled_by[node] = order
            names[node] = tuple(dict.fromkeys([label, *others]))
        return names, labelled_by

    def sayable(self, predicate: str) -> list[str]:
        strings = self.strings[predicate]
        worst = max(1, min(rank for _, _, rank in strings))
        return sorted(
            {
                text
                for _, text, rank in strings
                if rank <= worst and len(text) <= MAX_NAMEABLE_TEXT and "://" not in text
            }
        )

    def kinds(self, edges: dict[str, NDArray[np.int64]]) -> tuple[NDArray[np.int64], list[tuple[str, ...]]]:
        class_sets = {node: tuple(sorted(set(classes))) for node, classes in self.classes.items()}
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
        # Real data forgets a few of the mirror images.
        symmetric=bool(mirrored.sum() >= 0.9 * len(pairs)),
        links=sorted((*pair, count) for pair, count in links.items()),
    )
