"""The user's lexicon file: more words for a graph's classes, predicates and things."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_text
from slu_stream.qa.forms import Entity, Text
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.names import Mention
from slu_stream.qa.lexicon.links import Name
from slu_stream.qa.notation import expand_setting
from slu_stream.words.normalise import plain_words

VERSION = 1


@dataclass
class UserWords:
    terms: dict[str, list[Name]] = field(default_factory=dict)
    things: dict[Name, tuple[Entity | Text, ...]] = field(default_factory=dict)
    ignored: set[str] = field(default_factory=set)

    def mentions(self, words: Sequence[str]) -> Iterator[Mention]:
        for start in range(len(words) if self.things else 0):
            for end in range(start + 1, len(words) + 1):
                name = (*words[start : end - 1], words[end - 1].removesuffix("'s"))
                for spelling in {name, tuple(words[start:end])} & self.things.keys():
                    yield Mention(start, end, spelling, self.things[spelling], "label")


def read_user_words(path: Path, graph: Graph) -> UserWords:
    try:
        # Nodes, not values: they have line numbers, keep repeated keys, and leave "no" a word.
        root = yaml.compose(read_text(path).replace("\xa0", " "), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "not YAML"
        raise InputError(f"{path}:{mark.line + 1 if mark else 1}: {problem}") from error
    found = UserWords()
    sections = _entries(root, path, "`words:` or `ignore:`")
    for place, key, value in sorted(sections, key=lambda section: section[1].lower() != "version"):
        match key.lower():
            case "version":
                if value.value not in ("", str(VERSION)):
                    raise InputError(f"{place}: this slu-stream reads only lexicons of version {VERSION}")
            case "ignore":
                with blamed_on(place):
                    found.ignored.update(word for name in _names(value) for word in name)
            case "words":
                for line, term, names in _entries(value, path, "`term: [its words]`"):
                    with blamed_on(line):
                        _add(found, term, _names(names), graph)
            case _:
                raise InputError(f"{place}: expected `version`, `words` or `ignore`, found {key!r}")
    return found


def _entries(node: yaml.Node | None, path: Path, expected: str) -> list[tuple[str, str, yaml.Node]]:
    if node is None or node.value == "":
        return []
    if not isinstance(node, yaml.MappingNode) or not all(isinstance(key.value, str) for key, _ in node.value):
        raise InputError(f"{path}:{node.start_mark.line + 1}: expected {expected}")
    return [(f"{path}:{key.start_mark.line + 1}", key.value, value) for key, value in node.value]


def _names(node: yaml.Node) -> list[Name]:
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    if not all(isinstance(item, yaml.ScalarNode) for item in items):
        raise InputError("expected a list of words or phrases")
    phrases = (phrase for item in items for phrase in item.value.replace(";", ",").split(","))
    return [name for phrase in phrases if (name := tuple(plain_words(phrase)))]


def _add(found: UserWords, key: str, names: list[Name], graph: Graph) -> None:
    """The key is an IRI, or else a label."""
    catalogue, label = graph.catalogue, tuple(plain_words(key))
    terms = {**catalogue.classes, **catalogue.predicates}
    iris = [iri for iri, term in terms.items() if label in term.names]
    things = [thing for m in graph.names.find(label) if m.end - m.start == len(label) for thing in m.meanings]
    if not iris and not things and ":" in key:
        iri = expand_setting(key, graph.prefixes)
        iris, things = [iri] * (iri in terms), [Entity(iri)] * catalogue.knows(iri)
    if not iris and not things:
        raise InputError(f"the graph has no class, predicate or thing called {key!r}")
    for iri in iris:
        found.terms.setdefault(iri, []).extend(names)
    for name in () if iris else names:
        found.things[name] = (*found.things.get(name, ()), *things)
