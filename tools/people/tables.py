"""A database's tables as they lie in its graph, and guesses at what an SQL name means there.

The graph spells names out (`fname` is `:first_name`), so a name has several readings, best first.
"""

import re
from collections import defaultdict
from pathlib import Path

from pyoxigraph import Literal, RdfFormat, parse
from rapidfuzz.fuzz import ratio

from slu_stream.qa.forms import TYPE, Relation
from slu_stream.qa.graph.values import literal_value
from slu_stream.qa.store.base import Literal as StoredLiteral
from slu_stream.results import Value

LABEL = Relation("http://www.w3.org/2000/01/rdf-schema#label")
_KEY = re.compile(r"(id|code|num|number|no|ssn)$")


def plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", re.split(r"[/#]", name)[-1].lower())


def likeness(name: str, iri: str) -> float:
    """From 0 to 1, which is the same name."""
    short, long = plain(name), plain(iri)
    letters = iter(long)
    abbreviates = all(letter in letters for letter in short)
    return 1.0 if short == long else 0.7 * ratio(short, long) / 100 + 0.25 * abbreviates


class Tables:
    def __init__(self, turtle: Path) -> None:
        self.cells: dict[str, dict[str, list[tuple[str, Value]]]] = defaultdict(lambda: defaultdict(list))
        """By class and predicate, each row's IRI and value."""
        self.links: dict[tuple[str, str], str] = {}
        """The class that a class's predicate leads to."""
        triples = [quad.triple for quad in parse(path=turtle, format=RdfFormat.TURTLE)]
        classes = {
            row.value: kind.value
            for row, predicate, kind in triples
            if predicate.value == TYPE.iri and "www.w3.org" not in kind.value
        }
        for row, predicate, cell in triples:
            if row.value not in classes or predicate.value == TYPE.iri:
                continue
            value: Value = cell.value
            if isinstance(cell, Literal):
                value = literal_value(StoredLiteral(cell.value, cell.datatype.value, cell.language or ""))
            elif value in classes:
                self.links[classes[row.value], predicate.value] = classes[value]
            self.cells[classes[row.value]][predicate.value].append((row.value, value))

    def table(self, name: str) -> list[str | tuple[str, str]]:
        """A class, or for a table of two foreign keys and nothing else, the link that it became."""
        scored = [(likeness(name, kind), kind) for kind in self.cells]
        scored += [(likeness(name, link[1]) - 0.01, link) for link in self.links]
        scored.sort(key=lambda pair: -pair[0])
        return [reading for _, reading in scored[: 1 if scored[0][0] == 1 else 2]]

    def column(self, kind: str, name: str) -> list[tuple[float, Relation | None]]:
        """Scored readings. None is the column that became the label, and so the thing itself."""
        scored: list[tuple[float, Relation | None]] = []
        for iri in self.cells[kind].keys() - {LABEL.iri}:
            score = likeness(name, iri)
            if (kind, iri) in self.links:
                stem = _KEY.sub("", plain(name))
                score = max(score, 0.97 * likeness(stem, iri), 0.8 * likeness(stem, self.links[kind, iri]))
            scored.append((score, Relation(iri)))
        if self.is_named(kind):
            is_name = re.search("name|title", name, re.IGNORECASE) or likeness(name, kind) > 0.8
            scored.append((0.8 if is_name else 0.6, None))
        return sorted(scored, key=lambda pair: (-pair[0], repr(pair[1])))

    def is_named(self, kind: str) -> bool:
        """A table with no name column has labels such as "match 6"."""
        labels = self.cells[kind][LABEL.iri]
        return not all(plain(str(label).replace("/", "")).startswith(plain(kind)) for _, label in labels)

    def is_unique(self, kind: str, iri: str) -> bool:
        values = [value for _, value in self.cells[kind][iri]]
        return len(set(values)) == len(values)

    def keys(self, kind: str) -> list[Relation]:
        """The columns that a foreign key may have held."""
        unique = [
            iri
            for iri in self.cells[kind]
            if iri != LABEL.iri and (kind, iri) not in self.links and self.is_unique(kind, iri)
        ]
        return [Relation(iri) for iri in [iri for iri in unique if _KEY.search(plain(iri))][:2] or unique[:1]]
