"""The graphs of worlds.yaml and more_worlds.yaml, and the wording that goes with each."""

import random
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from slu_stream import starter
from slu_stream.qa.forms import Entity, Form, Relation, Text, join, members, path
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.linking.entities import EntityLinker
from slu_stream.words.normalise import plain_words

SPECIFICATIONS = [Path(__file__).with_name(name) for name in ("worlds.yaml", "more_worlds.yaml")]
COUNTRIES = "urn:slu-stream:world:"
MEMBERS = 12
TAGGED = 0.5
IDLE_TAGS = ["list", "show", "the one", "name", "please", "what", "total", "the same", "top", "in the world"]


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
    for name, spec in yaml.safe_load("".join(file.read_text() for file in SPECIFICATIONS)).items():
        namespace = COUNTRIES if name == "countries" else f"urn:{name}:"
        file = starter.GRAPH if name == "countries" else folder / f"{name}.ttl"
        if name != "countries":
            file.write_text(turtle(spec, namespace, shuffler))
        worlds.append(world(name, spec, namespace, Graph.open(file)))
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
        lines += [f':{local(word)} rdfs:label "{word}" .' for word in relation.get("via", [label])]
        for x in things[relation["x"]]:
            for a in shuffler.sample(things[relation["a"]], 3 if relation.get("many") else 1):
                lines += linked(x, label, a, relation)
    for label, measure in spec["measures"].items():
        lines += [f':{local(word)} rdfs:label "{word}" .' for word in (label, *measure.get("node", [])[:2])]
        low, high = (1900, 2020) if "events" in measure else (1, 500)
        lines += [
            f"{x} :{local(label)} {held(shuffler.randint(low, high), measure)} ."
            for kind in measure["of"]
            for x in things[kind]
        ]
    if shuffler.random() < TAGGED:
        lines += tags(spec, next(iter(things.values())), shuffler)
    return "\n".join(lines)


def tags(spec: dict, things: list[str], shuffler: random.Random) -> list[str]:
    """Real graphs have things that are named like their classes and predicates. No question is on them."""
    nouns = [noun for nouns in spec["classes"].values() for noun in nouns[:2] if noun not in ("who", "text")]
    nouns += [noun for relation in spec["relations"].values() for noun in relation.get("nouns", ())]
    lines = [':Keyword rdfs:label "keyword" .', ':keyword rdfs:label "keyword" .']
    for number, noun in enumerate(sorted({*nouns, *shuffler.sample(IDLE_TAGS, 4)})):
        lines.append(f':keyword{number} a :Keyword ; rdfs:label "{noun}" .')
        lines += [f"{thing} :keyword :keyword{number} ." for thing in shuffler.sample(things, 3)]
    return lines


def linked(x: str, label: str, a: str, relation: dict) -> list[str]:
    if "via" in relation:
        junction, to_x, to_a = map(local, relation["via"])
        return [f":{junction}1_{x[1:]}_{a[1:]} a :{junction} ; :{to_x} {x} ; :{to_a} {a} ."]
    return [f"{x} :{local(label)} {a} .", *[f"{a} :{local(label)} {x} ."] * relation.get("symmetric", 0)]


def held(value: int, measure: dict) -> str:
    if "node" not in measure:
        return str(value)
    amount, unit, symbol = measure["node"]
    return f'[ :{local(amount)} {value} ; :{local(unit)} "{symbol}" ]'


def relation_of(label: str, wording: dict, namespace: str) -> Relation:
    """The predicate, or the path through its junction or value node."""
    if "via" in wording:
        _, to_x, to_a = (Relation(namespace + local(word)) for word in wording["via"])
        return path(to_x.inverse(), to_a)
    return path(*(Relation(namespace + local(word)) for word in (label, *wording.get("node", [])[:1])))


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
        relation, x, a = relation_of(label, wording, namespace), kinds[wording["x"]], kinds[wording["a"]]
        if a.form is None:
            a.names = [(text, Text(text)) for text in graph.values(join(relation.inverse(), x.form))]
        if wording["a"] in spec.get("sorts", {}):
            x.sorts.append((relation, a))
        forwards, backwards = (x, relation, a, wording.get("many", False)), (a, relation.inverse(), x, True)
        for key, style, ends in (
            *((style + "s", style, forwards) for style in ("verb", "state")),
            *((f"back_{style}s", style, backwards) for style in ("verb", "state")),
            ("nouns", "noun", (*backwards[:3], forwards[3])),
            ("back_nouns", "noun", (*forwards[:3], True)),
            ("locative", "locative", forwards),
            ("together", "together", forwards),
            ("back_together", "together", backwards),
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
        Measure(relation_of(label, wording, namespace), kinds[kind], wording)
        for label, wording in spec["measures"].items()
        for kind in wording["of"]
    ]
    return World(name, graph, list(kinds.values()), frames, measures)


def named_members(kind: Kind, graph: Graph) -> list[tuple[str, Form]]:
    """The most prominent members whose name means them first."""
    found, linker = [], EntityLinker(graph)
    for thing, names in graph.catalogue.nameable(graph.schema.types(kind.form)):
        words = plain_words(names[0])
        whole = [m for m in linker.find(words) if (m.start, m.end) == (0, len(words))]
        if isinstance(thing, Entity) and whole and whole[0].meanings[0] == thing:
            found.append((" ".join(words), thing))
    return found[:150]
