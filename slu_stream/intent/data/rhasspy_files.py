"""Rhasspy's sentences.ini and its slots folder, as templates. No slot program or converter is ever run."""

import logging
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from slu_stream.errors import InputError, TooLargeError
from slu_stream.files import blamed_on, read_text
from slu_stream.intent.data.corpus import Entry, ValueList
from slu_stream.intent.data.fillers import Numbers, Phrases
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.rhasspy_syntax import Item, bounds, parse_template
from slu_stream.intent.data.templates import Slot, Template, check_depth, choice, sequence
from slu_stream.intent.data.value_lists import ListSource, spoken_forms
from slu_stream.intent.grammar.automaton import Fixed, Gap
from slu_stream.results import Value
from slu_stream.words.languages import base_language

log = logging.getLogger(__name__)

MAX_PHRASES = 200_000  # that one tagged group may stand for

Reading = tuple[str, tuple[Value, ...]]  # what is heard, and what is put in its place

_CONVERTERS: dict[str, Callable[[Value], Value]] = {
    "int": int,
    "float": float,
    "bool": lambda value: value != 0 and str(value).lower() not in ("0", "false"),
    "lower": lambda value: str(value).lower(),
    "upper": lambda value: str(value).upper(),
}
_BUILT_IN = {
    "rhasspy/days": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
    "rhasspy/months": "January|February|March|April|May|June|July|August|September|October|November|December",
}
_COMMENT = re.compile(r"^[#;]|\s[#;]\s")
_SECTION = re.compile(r"\[([^\[\]]+)\]")
_RULE = re.compile(r"([^\s=()\[\]{}<>|]+)\s*=(.*)")


def add_rhasspy(paths: Sequence[Path], material: Material) -> None:
    """The files share their rules and slot files."""
    rules: dict[str, Item] = {}
    sentences: list[tuple[str, Item, str]] = []
    for path in paths:
        intent = ""
        for place, line in _lines(path):
            if section := _SECTION.fullmatch(line):
                intent = section[1].strip()
                material.name_intent(intent, place)
                continue
            with blamed_on(place):
                if not intent:
                    raise InputError("expected an intent's name in brackets, such as [GetTime]")
                if rule := _RULE.fullmatch(line):
                    rules[f"{intent}.{rule[1]}"] = parse_template(rule[2])
                else:
                    sentences.append((intent, parse_template(line), place))
    # Files in a profile's `intents` folder use the `slots` folder beside it.
    folders = [
        (p.parent.parent if p.parent.name == "intents" else p.parent) / "slots"
        for p in map(Path.absolute, paths)
    ]
    linker, builder = _Linker(rules, folders, material.language), _Builder(material)
    for intent, item, place in sentences:
        with blamed_on(place):
            material.add_template(intent, builder.template(linker.link(item, intent, ()), intent), place)


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, whole in enumerate(read_text(path).split("\n"), 1):
        if line := _COMMENT.split(whole.strip())[0].strip():
            yield f"{path}:{number}", line


class _Linker:
    """Gives each `<rule>` and `$list` its definition as its one part."""

    def __init__(self, rules: dict[str, Item], folders: list[Path], language: str) -> None:
        self._rules, self._folders, self._language = rules, folders, language
        self._linked: dict[str, Item] = {}

    def link(self, item: Item, intent: str, within: tuple[str, ...]) -> Item:
        check_depth(len(within))
        if item.kind not in ("rule", "list"):
            return replace(item, parts=tuple(self.link(part, intent, (*within, "")) for part in item.parts))
        name = item.text if item.kind == "list" or "." in item.text else f"{intent}.{item.text}"
        key = f"${name}" if item.kind == "list" else f"<{name}>"
        if key in within:
            raise InputError(f"{key} refers to itself")
        if key not in self._linked:
            if item.kind == "list":
                body = self._read_list(name)
            elif name in self._rules:
                body, intent = self._rules[name], name.rpartition(".")[0]
            else:
                raise InputError(f"the rule <{item.text}> is not defined")
            self._linked[key] = self.link(body, intent, (*within, key))
        return replace(item, parts=(self._linked[key],))

    def _read_list(self, name: str) -> Item:
        if Path(name).is_absolute() or ".." in Path(name).parts or len(name) > 200:
            raise InputError(f"${name[:80]} is not a name within the slots folder")
        path = next((folder / name for folder in self._folders if (folder / name).is_file()), None)
        if path is None and name in _BUILT_IN and base_language(self._language) == "en":
            return parse_template(_BUILT_IN[name])
        if path is None:
            raise InputError(f"${name} needs the file {self._folders[0] / name}; slot programs are not run")
        values = []
        for place, line in _lines(path):
            with blamed_on(place):
                values.append(parse_template(line))
        return Item("choice", parts=tuple(values))


class _Builder:
    """Templates from linked items. Whatever a tag covers becomes a value list."""

    def __init__(self, material: Material) -> None:
        self._material = material
        self._templates: dict[tuple[Item, str], Template | None] = {}
        self._readings: dict[Item, list[Reading]] = {}
        self._tagged: dict[Item, bool] = {}
        self._lists: dict[tuple[str, tuple[str, ...]], tuple[str, Phrases] | None] = {}
        self._groups: dict[str, dict[object, int]] = {}
        self._unknown_converters: set[str] = set()

    def template(self, item: Item, intent: str) -> Template | None:
        if (item, intent) not in self._templates:
            self._templates[item, intent] = self._build(item, intent)
        return self._templates[item, intent]

    def _build(self, item: Item, intent: str) -> Template | None:
        # Slots cannot overlap, so of tags within each other the inner ones count.
        if item.tag and not any(map(self._has_tag, item.parts)):
            return self._slot(replace(item, tag=None), item.tag, intent)
        if item.kind == "word":
            return choice(f" {form} " for form in spoken_forms(item.text, self._material.language)) or ""
        if item.kind == "range":
            return self._range(item, "")
        parts = [self.template(part, intent) for part in item.parts]
        return choice(parts) if item.kind == "choice" else sequence(parts)

    def _has_tag(self, item: Item) -> bool:
        if item not in self._tagged:
            self._tagged[item] = bool(item.tag) or any(map(self._has_tag, item.parts))
        return self._tagged[item]

    def _slot(self, item: Item, slot: str, intent: str) -> Template | None:
        """Ranges and `$lists` among the alternatives keep their identity. The rest are spelled out."""
        named: list[Template | None] = []
        readings: list[Reading] = []
        for option, applied in _alternatives(item, (), set()):
            if option.kind == "range" and option.output is None:
                named.append(self._range(option, slot))
            elif option.kind == "list" and option.output is None:
                named.append(self._listed(option, slot, applied))
            else:
                readings += [(heard, self._convert(out, applied)) for heard, out in self._spell_out(option)]
        if entries := self._entries(readings):
            named.append(self._inline(entries, slot, intent))
        unspoken = [Fixed(slot, _value(out)) if out else "" for heard, out in readings if not heard.strip()]
        return sequence([" ", choice([*named, *unspoken]), " "])

    def _range(self, item: Item, slot: str) -> Slot:
        low, high, step = bounds(item)
        numbers = Numbers(low, high, step)
        self._material.lists[item.text] = ListSource(ValueList("number", low=low, high=high), [], numbers)
        return Slot(Gap(slot, item.text), numbers)

    def _inline(self, entries: list[Entry], slot: str, intent: str) -> Slot:
        """A slot's tags share one list, in which a context tells each tag's phrases from the others'."""
        name = f"{intent}.{slot}"
        groups = self._groups.setdefault(name, {})
        readings = tuple(entry[:2] for entry in entries)
        if readings not in groups:
            context = {"group": groups.setdefault(readings, len(groups))}
            source = self._material.lists.setdefault(name, ListSource(ValueList("values")))
            source.entries += [entry._replace(context=context) for entry in entries]
        phrases = Phrases(list(dict.fromkeys(entry.phrase for entry in entries)))
        return Slot(Gap(slot, name, (("group", (groups[readings],)),)), phrases)

    def _listed(self, item: Item, slot: str, converters: tuple[str, ...]) -> Slot | None:
        key = item.text, item.converters + converters
        if key not in self._lists:
            entries = self._entries(
                [(heard, self._convert(out, converters)) for heard, out in self._spell_out(item)]
            )
            name = self._material.add_list(item.text, ListSource(ValueList("values"), entries))
            self._lists[key] = (name, Phrases([entry.phrase for entry in entries])) if entries else None
        found = self._lists[key]
        return found and Slot(Gap(slot, found[0]), found[1])

    def _entries(self, readings: list[Reading]) -> list[Entry]:
        language = self._material.language
        return [
            Entry(phrase, _value(out)) for heard, out in readings for phrase in spoken_forms(heard, language)
        ]

    def _spell_out(self, item: Item) -> list[Reading]:
        if item not in self._readings:
            if self._count(item) > MAX_PHRASES:
                raise TooLargeError(f"a tagged group has more than {MAX_PHRASES:,} phrases; tag its parts")
            readings = list(self._combine(item))
            if any(len(heard) > 1000 for heard, _ in readings):
                raise TooLargeError("a tagged group stands for a phrase of more than 1,000 characters")
            if item.output is not None:
                readings = [(heard, tuple(item.output.split())) for heard, _ in readings]
            self._readings[item] = [(heard, self._convert(out, item.converters)) for heard, out in readings]
        return self._readings[item]

    def _count(self, item: Item) -> int:
        if item.kind == "range":
            low, high, step = bounds(item)
            return (high - low) // step + 1
        counts = [len(self._spell_out(part)) for part in item.parts]
        return sum(counts) if item.kind == "choice" else math.prod(counts)

    def _combine(self, item: Item) -> Iterator[Reading]:
        if item.kind == "word":
            is_number = re.fullmatch(r"-?\d{1,15}", item.text)
            yield item.text, (int(item.text) if is_number else item.text,) if item.text else ()
        elif item.kind == "range":
            low, high, step = bounds(item)
            yield from ((str(number), (number,)) for number in range(low, high + 1, step))
        elif item.kind == "choice":
            yield from (reading for part in item.parts for reading in self._spell_out(part))
        else:
            for each in product(*map(self._spell_out, item.parts)):
                yield " ".join(heard for heard, _ in each), tuple(value for _, out in each for value in out)

    def _convert(self, values: tuple[Value, ...], converters: tuple[str, ...]) -> tuple[Value, ...]:
        for name in converters:
            if name in _CONVERTERS:
                try:
                    values = tuple(map(_CONVERTERS[name], values))
                except (ValueError, OverflowError) as error:
                    raise InputError(f"!{name} cannot convert {_value(values)!r}") from error
            elif name not in self._unknown_converters:
                self._unknown_converters.add(name)
                log.warning(
                    "the converter !%s is a program, and is not run: its values stay as they are", name
                )
        return values


def _alternatives(
    item: Item, converters: tuple[str, ...], seen: set[tuple[Item, tuple[str, ...]]]
) -> Iterator[tuple[Item, tuple[str, ...]]]:
    """Looks through brackets and rules, gathering the converters that apply to each alternative."""
    if item.kind not in ("choice", "rule") or item.output is not None:
        yield item, converters
    elif (item, converters) not in seen:
        seen.add((item, converters))
        for part in item.parts:
            yield from _alternatives(part, item.converters + converters, seen)


def _value(values: tuple[Value, ...]) -> Value:
    return values[0] if len(values) == 1 else " ".join(map(str, values))
