"""The graphs of worlds.yaml, and the wording that goes with each."""

import random
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from slu_stream import starter
from slu_stream.qa.forms import Entity, Form, Join, Relation, Text, members
from slu_stream.qa.graph.graph import Graph
from slu_stream.words.normalise import plain_words

SPECIFICATIONS = Path(__file__).with_name("worlds.yaml")
COUNTRIES = "urn:slu-stream:world:"
MEMBERS = 12


@dataclass
class Kind:
    nouns: list[str]
    form: Form | None
    """Its members; None for plain strings."""
    is_person: bool
    names: list[tuple[str, Form]] = field(default_factory=list)
    flags: list[tuple[str, Form]] = field(default_factory=list)
    sorts: list[tuple[Relation, "Kind"]] = field(default_factory=list)


@dataclass
class Frame:
    """One way to say `x relation a`: "x VERB a", "x is STATE a", "x has a" or "x is the NOUN of a"."""

    style: str
    words: str
    x: Kind
    relation: Relation
    a: Kind
    many: bool
    """Whether one x has several a."""


@dataclass
class Measure:
    relation: Relation
    kind: Kind
    wording: dict[str, list[str]]


@dataclass
class World:
    name: str
    graph: Graph
    kinds: list[Kind]
    frames: list[Frame]
    measures: list[Measure]


def read_worlds(folder: Path, shuffler: random.Random) -> list[World]:
    """Writes each made-up graph into the folder."""
    worlds = []
    for name, spec in yaml.safe_load(SPECIFICATIONS.read_text()).items():
        namespace = COUNTRIES if name == "countries" else f"urn:{name}:"
        path = starter.GRAPH if name == "countries" else folder / f"{name}.ttl"
        if name != "countries":
            path.write_text(turtle(spec, namespace, shuffler))
        worlds.append(world(name, spec, namespace, Graph.open(path)))
    return worlds


def local(label: str) -> str:
    """What follows a slash only tells two wordings of one predicate apart."""
    return re.sub(r"\W", "_", label.partition("/")[0])


def turtle(spec: dict, namespace: str, shuffler: random.Random) -> str:
    lines = [f"@prefix : <{namespace}> .", "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> ."]
    things = {}
    for kind, nouns in spec["classes"].items():
        names = [
            "".join(shuffler.choice("bdgklmnptvz") + shuffler.choice("aiou") for _ in range(4))
            for _ in range(MEMBERS)
        ]
        names = spec.get("sorts", {}).get(kind, names)
        things[kind] = [f'"{name}"' if "text" in nouns else f":{name}" for name in names]
        if "text" not in nouns:
            lines.append(f':{kind} a rdfs:Class ; rdfs:label "{nouns[0]}" .')
            lines += [f':{name} a :{kind} ; rdfs:label "{name}" .' for name in names]
    for flag, kind in spec.get("flags", {}).items():
        lines.append(f':{flag} a rdfs:Class ; rdfs:label "{flag}" .')
        lines += [f"{thing} a :{flag} ." for thing in shuffler.sample(things[kind], MEMBERS // 2)]
    for label, relation in spec["relations"].items():
        lines.append(f':{local(label)} rdfs:label "{label}" .')
        for x in things[relation["x"]]:
            for a in shuffler.sample(things[relation["a"]], 3 if relation.get("many") else 1):
                lines += [
                    f"{x} :{local(label)} {a} .",
                    *[f"{a} :{local(label)} {x} ."] * relation.get("symmetric", 0),
                ]
    for label, measure in spec["measures"].items():
        lines.append(f':{local(label)} rdfs:label "{label}" .')
        low, high = (1900, 2020) if "events" in measure else (1, 500)
        lines += [
            f"{x} :{local(label)} {shuffler.randint(low, high)} ."
            for kind in measure["of"]
            for x in things[kind]
        ]
    return "\n".join(lines)


def world(name: str, spec: dict, namespace: str, graph: Graph) -> World:
    kinds = {
        label: Kind(
            [noun for noun in nouns if noun not in ("who", "text")],
            None if "text" in nouns else members(namespace + label),
            "who" in nouns,
        )
        for label, nouns in spec["classes"].items()
    }
    for flag, label in spec.get("flags", {}).items():
        kinds[label].flags.append((flag, members(namespace + flag)))
    frames = []
    for label, wording in spec["relations"].items():
        relation, x, a = Relation(namespace + local(label)), kinds[wording["x"]], kinds[wording["a"]]
        if a.form is None:
            a.names = [(text, Text(text)) for text in graph.values(Join(relation.inverse(), x.form))]
        if wording["a"] in spec.get("sorts", {}):
            x.sorts.append((relation, a))
        forwards, backwards = (x, relation, a, wording.get("many", False)), (a, relation.inverse(), x, True)
        for key, style, ends in (
            *((style + "s", style, forwards) for style in ("verb", "state")),
            *((f"back_{style}s", style, backwards) for style in ("verb", "state")),
            ("nouns", "noun", (*backwards[:3], forwards[3])),
            ("back_nouns", "noun", (*forwards[:3], True)),
            ("locative", "locative", forwards),
        ):
            frames += [Frame(style, words, *ends) for words in wording.get(key, ())]
        for key, ends in (
            ("has", forwards),
            ("back_has", backwards),
            ("compound", forwards),
            ("where", forwards),
        ):
            frames += [Frame(key.removeprefix("back_"), "", *ends)] * wording.get(key, 0)
    for kind in kinds.values():
        kind.names = kind.names or named_members(kind, graph)
    measures = [
        Measure(Relation(namespace + local(label)), kinds[kind], wording)
        for label, wording in spec["measures"].items()
        for kind in wording["of"]
    ]
    return World(name, graph, list(kinds.values()), frames, measures)


def named_members(kind: Kind, graph: Graph) -> list[tuple[str, Form]]:
    """The most prominent members whose name means them first."""
    found = []
    for thing, names in graph.catalogue.nameable(graph.schema.types(kind.form)):
        words = plain_words(names[0])
        whole = [m for m in graph.names.find(words) if (m.start, m.end) == (0, len(words))]
        if isinstance(thing, Entity) and whole and whole[0].meanings[0] == thing:
            found.append((" ".join(words), thing))
    return found[:150]
