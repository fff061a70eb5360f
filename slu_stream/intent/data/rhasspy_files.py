"""The sentences of a Rhasspy profile as templates and value lists."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from slu_stream.errors import InputError
from slu_stream.files import blamed_on
from slu_stream.intent.data.corpus import Entry, ValueList
from slu_stream.intent.data.fillers import Numbers, Phrases
from slu_stream.intent.data.flaws import Flaws
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.rhasspy_expansion import Expander, Reading, joined
from slu_stream.intent.data.rhasspy_profile import Sentence, read_profile
from slu_stream.intent.data.rhasspy_syntax import Item, bounds
from slu_stream.intent.data.templates import Slot, Template, choice, draw, has_words, sequence
from slu_stream.intent.data.value_lists import ListSource, spoken_forms
from slu_stream.intent.grammar.automaton import Fixed, Gap


def add_rhasspy(paths: Sequence[Path], material: Material, flaws: Flaws) -> None:
    builder = _Builder(material, flaws)
    for sentence in read_profile(paths, material, flaws):
        with flaws.skipping("the sentence"), blamed_on(sentence.place):
            template = builder.sentence(sentence)
            if template is not None and not has_words(template):
                raise InputError("the template has no words")
            material.add_template(sentence.intent, template, sentence.place)


@dataclass(frozen=True)
class _Drawn:
    """Fills a slot with a sentence of a template."""

    template: Template

    def say(self, rng: random.Random, language: str) -> str:
        return " ".join(draw("", self.template, rng, language).words)


class _Builder:
    """Templates from linked items. Whatever a tag covers becomes a value list."""

    def __init__(self, material: Material, flaws: Flaws) -> None:
        self._material, self._flaws = material, flaws
        self._expander, self._place = Expander(), ""
        self._templates: dict[tuple[Item, str], Template | None] = {}
        self._tagged: dict[Item, bool] = {}
        self._lists: dict[tuple[str, tuple[str, ...]], tuple[str, Phrases] | None] = {}
        self._groups: dict[str, dict[object, int]] = {}

    def sentence(self, sentence: Sentence) -> Template | None:
        self._place, known = sentence.place, set(self._expander.programs)
        template = self.template(sentence.item, sentence.intent)
        for name in sorted(self._expander.programs - known):
            cause = f"the converter !{name} is a program, and is not run: its values stay as they are"
            self._flaws.warn(sentence.place, cause)
        return template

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
            elif self._expander.is_too_large(option):
                named.append(self._open(option, slot, intent, applied))
            elif option.kind == "list" and option.output is None:
                named.append(self._listed(option, slot, applied))
            else:
                readings += self._expander.readings(option, applied)
        if entries := self._entries(readings):
            named.append(self._inline(entries, slot, intent))
        unspoken = [Fixed(slot, joined(out)) if out else "" for heard, out in readings if not heard.strip()]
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
            entries = self._entries(self._expander.readings(item, converters))
            name = self._material.add_list(item.text, ListSource(ValueList("values"), entries))
            self._lists[key] = (name, Phrases([entry.phrase for entry in entries])) if entries else None
        found = self._lists[key]
        return found and Slot(Gap(slot, found[0]), found[1])

    def _open(self, item: Item, slot: str, intent: str, converters: tuple[str, ...]) -> Template | None:
        """For more phrases than a list can hold: the likeliest are listed, and the slot takes others too."""
        template = self.template(item, intent)
        if template is None:
            return None
        if item.output is not None:  # every phrase has this one value
            ((_, value),) = self._expander.readings(replace(item, kind="sequence", parts=()), converters)
            return sequence([template, Fixed(slot, joined(value)) if value else ""])
        entries = self._entries(self._expander.likeliest(item, converters))
        source = ListSource(ValueList("values", closed=False), entries)
        self._flaws.warn(
            self._place,
            f"{{{slot}}} covers {self._expander.count(item):,} phrases, too many to list: it takes any words,"
            " and gives most as they were said; tag its parts to have them checked",
        )
        return Slot(Gap(slot, self._material.add_list(f"{intent}.{slot}.any", source)), _Drawn(template))

    def _entries(self, readings: list[Reading]) -> list[Entry]:
        language = self._material.language
        return [
            Entry(phrase, joined(out)) for heard, out in readings for phrase in spoken_forms(heard, language)
        ]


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
