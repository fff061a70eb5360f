"""The user's lexicon file: more words for a graph's classes, predicates and things."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import yaml

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_text
from slu_stream.qa.english import FUNCTION_TAGS
from slu_stream.qa.forms import Entity, Text
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.linking.entities import EntityLinker, Mention
from slu_stream.qa.linking.lexicon import Name
from slu_stream.qa.notation import expand_setting
from slu_stream.words.normalise import plain_words

VERSION = 2
SPEAKER = "myself"
"""The word that stands in a question for the thing that `me:` names."""
_SECTIONS = "`version`, `words`, `define`, `me` or `ignore`"


@dataclass
class UserWords:
    terms: dict[str, list[Name]] = field(default_factory=dict)
    things: dict[Name, tuple[Entity | Text, ...]] = field(default_factory=dict)
    ignored: set[str] = field(default_factory=set)
    definitions: dict[str, list[str]] = field(default_factory=dict)
    """Words, and the logical forms that they stand for."""
    described: list[tuple[str, Name, str]] = field(default_factory=list)
    """(place, words, meaning) for each definition as it is written, in English or as a form."""

    def with_speaker(self, words: list[str]) -> list[str]:
        """ "My", "do I" and "to me" name the speaker, if the lexicon says who that is. "Tell me" does not."""
        if (SPEAKER,) not in self.things:
            return words
        return [_as_speaker(before, word) for before, word in pairwise(["", *words])]

    def mentions(self, words: Sequence[str]) -> Iterator[Mention]:
        for start in range(len(words) if self.things else 0):
            for end in range(start + 1, len(words) + 1):
                name = (*words[start : end - 1], words[end - 1].removesuffix("'s"))
                for spelling in {name, tuple(words[start:end])} & self.things.keys():
                    yield Mention(start, end, spelling, self.things[spelling], "label")


def read_user_words(path: Path, graph: Graph, linker: EntityLinker) -> UserWords:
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
                if value.value not in ("", *map(str, range(1, VERSION + 1))):
                    raise InputError(f"{place}: this slu-stream reads only lexicons up to version {VERSION}")
            case "me":
                with blamed_on(place):
                    _add(speaker := UserWords(), _text(value), [(SPEAKER,)], graph, linker)
                    if not speaker.things:
                        raise InputError("`me` must name a thing, not a class or a predicate")
                    found.things |= speaker.things
            case "define":
                for line, words, meaning in _entries(value, path, "`word: what it means`"):
                    with blamed_on(line):
                        found.described += [(line, name, _text(meaning)) for name in _split(words)]
            case "ignore":
                with blamed_on(place):
                    found.ignored.update(word for name in _names(value) for word in name)
            case "words":
                for line, term, names in _entries(value, path, "`term: [its words]`"):
                    with blamed_on(line):
                        _add(found, term, _names(names), graph, linker)
            case _:
                raise InputError(f"{place}: expected {_SECTIONS}, found {key!r}")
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
    return [name for item in items for name in _split(item.value)]


def _split(text: str) -> list[Name]:
    return [name for phrase in text.replace(";", ",").split(",") if (name := tuple(plain_words(phrase)))]


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise InputError("expected some words after the colon")
    return str(node.value).strip()


def _as_speaker(before: str, word: str) -> str:
    after = FUNCTION_TAGS.get(before)
    if word == "my":
        return SPEAKER + "'s"
    is_subject = word == "i" and after in ("DO", "BE", "HAVE", "WP")
    return SPEAKER if is_subject or (word == "me" and after in ("IN", "OF", "THAN")) else word


def _add(found: UserWords, key: str, names: list[Name], graph: Graph, linker: EntityLinker) -> None:
    """The key is an IRI, or else a label."""
    catalogue, label = graph.catalogue, tuple(plain_words(key))
    terms = {**catalogue.classes, **catalogue.predicates}
    iris = [iri for iri, term in terms.items() if label in term.names]
    things = [thing for m in linker.find(label) if m.end - m.start == len(label) for thing in m.meanings]
    if not iris and not things and ":" in key:
        iri = expand_setting(key, graph.prefixes)
        iris, things = [iri] * (iri in terms), [Entity(iri)] * catalogue.knows(iri)
    if not iris and not things:
        raise InputError(f"the graph has no class, predicate or thing called {key!r}")
    for iri in iris:
        found.terms.setdefault(iri, []).extend(names)
    for name in () if iris else names:
        found.things[name] = (*found.things.get(name, ()), *things)
