"""The `lists:` and `required:` sections, of a sentence file or of a values file on its own."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from slu_stream.errors import InputError
from slu_stream.files import blamed_on
from slu_stream.intent.data.corpus import Entry, Kind, ValueList
from slu_stream.intent.data.documents import Node, read_document
from slu_stream.intent.data.fillers import Durations, Numbers
from slu_stream.intent.data.templates import Template
from slu_stream.results import Value
from slu_stream.words.names import ways_to_say
from slu_stream.words.normalise import UNKNOWN, normalise

VERSION = 1

_KINDS: dict[str, Kind] = {
    "number": "number",
    "temperature": "number",
    "percentage": "percentage",
    "duration": "duration",
}
_FRACTIONS = {"halves": 2, "tenths": 10}


@dataclass
class ListSource:
    """A list as its file defines it: enough to fill templates, which a `ValueList` is not."""

    shape: ValueList  # all but the values
    entries: list[Entry] = field(default_factory=list)
    amounts: Numbers | Durations | None = None

    @cached_property
    def context_keys(self) -> set[str]:
        return {key for entry in self.entries for key in entry.context}

    def value_list(self) -> ValueList:
        values: dict[str, Value] = {}
        for entry in self.entries:
            values.setdefault(entry.phrase, entry.value)
        has_contexts = any(entry.context for entry in self.entries)
        shape = replace(self.shape, values=values, entries=self.entries if has_contexts else [])
        if isinstance(self.amounts, Numbers):
            return replace(shape, step=self.amounts.step, parts=self.amounts.parts)
        return shape


class ValuesFile(NamedTuple):
    lists: dict[str, ValueList]
    required: dict[str, tuple[str, ...]]  # slots by intent


def read_value_lists(path: Path, language: str = "en") -> ValuesFile:
    """The lists and required slots of a values file, or of a hassil sentence file."""
    document = read_document(path)
    check_keys(document)
    if not {"lists", "required"} & document.mapping().keys():
        raise document.fault("expected `lists` or `required`")
    if document.get("language").content:
        language = read_language(document.get("language"))
    sources = read_lists([document], read_rules([document]), language)
    return ValuesFile(
        {name: source.value_list() for name, source in sources.items()}, read_required([document])
    )


def check_keys(document: Node) -> None:
    document.check_version(VERSION)
    document.only(
        *("version", "language", "intents", "lists", "required", "expansion_rules", "skip_words"),
        *("responses", "settings", "data"),  # hassil's and Home Assistant's, of no use here
    )


def read_language(node: Node) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*", node.text()):
        raise node.fault("expected a language code, such as en or pt-BR")
    return node.text()


def read_required(documents: Iterable[Node]) -> dict[str, tuple[str, ...]]:
    return {
        intent: tuple(slot.text() for slot in slots.items())
        for document in documents
        for intent, slots in document.get("required").mapping().items()
    }


def read_rules(documents: Iterable[Node]) -> dict[str, Node]:
    return {name: rule for each in documents for name, rule in each.get("expansion_rules").mapping().items()}


def read_lists(documents: Iterable[Node], rules: Mapping[str, Node], language: str) -> dict[str, ListSource]:
    """Lists of one name add up their values, so that a list may be split over files."""
    sources: dict[str, ListSource] = {}
    for document in documents:
        for name, node in document.get("lists").mapping().items():
            source = _read_list(node, rules, language)
            earlier = sources.setdefault(name, source)
            if earlier is source:
                continue
            if (earlier.amounts or source.amounts) and earlier.shape != source.shape:
                raise node.fault(f"the list `{name}` is defined differently in another file")
            earlier.entries += source.entries
            if not source.shape.closed:
                earlier.shape = source.shape
    return sources


def spoken_forms(text: str, language: str) -> list[str]:
    """The phrase normalised, and then as it may be said: "lamp 2" and "lamp two"."""
    words = normalise(text)
    return [" ".join(form) for form in ways_to_say(words, language) if form] if UNKNOWN not in words else []


def _read_list(node: Node, rules: Mapping[str, Node], language: str) -> ListSource:
    if isinstance(node.content, list):
        node = Node({"values": node}, node.place)
    node.only("values", "range", "wildcard", "type")
    if "range" in node.mapping() or "type" in node.mapping():
        return _read_amounts(node)
    free = node.get("wildcard").flag(False)
    if not free and "values" not in node.mapping():
        raise node.fault("a list needs `values`, `range`, `wildcard: true` or `type: duration`")
    ranked = [each for value in node.get("values").items() for each in _read_value(value, rules, language)]
    # A phrase belongs to the value that is written so, before one that may only be said so.
    written = {entry.phrase for entry, is_written in ranked if is_written}
    entries = [
        entry for entry, is_written in ranked if is_written or entry.context or entry.phrase not in written
    ]
    return ListSource(ValueList("text" if free else "values", closed=not free), entries)


def _read_amounts(node: Node) -> ListSource:
    node.only("range", "type")
    bounds = node.get("range")
    bounds.only("type", "from", "to", "step", "multiplier", "fractions", "digits", "words", "words_language")
    named = node.get("type") if node.get("type").content else bounds.get("type")
    kind = _KINDS.get(named.text().lower() if named.content else "number")
    if kind is None:
        raise named.fault(f"unknown type `{named.text()}`; expected one of {', '.join(_KINDS)}")
    if kind == "duration" and not bounds.content:
        return ListSource(ValueList(kind), amounts=Durations())
    low, high, step = bounds.need("from").number(), bounds.need("to").number(), bounds.get("step").number(1)
    if low > high or step < 1e-6:
        raise bounds.fault("`from` must not exceed `to`, and `step` must be positive")
    shape = ValueList(kind, low=low, high=high, multiplier=bounds.get("multiplier").number(1.0))
    if kind == "duration":
        return ListSource(shape, amounts=Durations(low, high))
    fractions = bounds.get("fractions")
    if fractions.content and fractions.text() not in _FRACTIONS:
        raise fractions.fault("`fractions` is halves or tenths")
    parts = _FRACTIONS[fractions.text()] if fractions.content else 1
    # Recognisers write digits or words as they please, whatever `digits` and `words` say.
    return ListSource(shape, amounts=Numbers(low, high, step, parts))


def _read_value(node: Node, rules: Mapping[str, Node], language: str) -> Iterator[tuple[Entry, bool]]:
    """Each entry, and whether the file has its very phrase."""
    heard, out, context = node, Node(None, node.place), {}
    if isinstance(node.content, dict):
        node.only("in", "out", "context", "metadata")
        heard = node.need("in")
        out = next(iter(node.get("out").items()), out)  # a slot has one value: of several, the first
        context = {
            key: (value.get("value") if isinstance(value.content, dict) else value).value()
            for key, value in node.get("context").mapping().items()
            if value.content is not None
        }
    text = heard.text()
    is_template = bool(set(text) & set("()[]<>{}|"))
    with blamed_on(heard.place):
        texts = _expand(text, rules) if is_template else [text]
    for each in texts:
        value = out.value() if out.content is not None else each if is_template else heard.value()
        for rank, phrase in enumerate(spoken_forms(each, language)):
            yield Entry(phrase, value, context), rank == 0


def _expand(text: str, rules: Mapping[str, Node]) -> list[str]:
    # Imported here: most values are plain, and a worker then starts without loading hassil.
    from hassil.expression import RuleReference

    from slu_stream.intent.data.hassil_syntax import Reference, all_phrases, parse_template

    known: dict[str, Template | None] = {}

    def resolve(reference: Reference, depth: int) -> Template | None:
        if not isinstance(reference, RuleReference):
            raise InputError("a list value cannot refer to a list")
        name = reference.rule_name
        if name not in rules:
            raise InputError(f"the rule <{name}> is not defined")
        if name not in known:
            known[name] = parse_template(rules[name].text(), resolve, depth)
        return known[name]

    return all_phrases(parse_template(text, resolve))
