"""The sentences of a Rhasspy profile, with their rules and slot files linked in. No program is ever run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_text
from slu_stream.intent.data.flaws import Flaws, MalformedError
from slu_stream.intent.data.material import Material
from slu_stream.intent.data.rhasspy_syntax import Item, parse_template
from slu_stream.intent.data.templates import check_depth
from slu_stream.words.languages import base_language

_BUILT_IN = {
    "rhasspy/days": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
    "rhasspy/months": "January|February|March|April|May|June|July|August|September|October|November|December",
}
_COMMENT = re.compile(r"^[#;]|\s[#;]\s")
_SECTION = re.compile(r"\[([^\[\]]+)\]")
_RULE = re.compile(r"([^\s=()\[\]{}<>|]+)\s*=(.*)")
_SHARED = "DEFAULT"  # the section of an ini file that every other inherits
_IMPOSSIBLE = Item("choice")


class Sentence(NamedTuple):
    intent: str
    item: Item
    place: str


def read_profile(paths: Sequence[Path], material: Material, flaws: Flaws) -> Iterator[Sentence]:
    """The files share their rules and slot files."""
    rules: dict[str, tuple[Item, str]] = {}
    sentences: list[Sentence] = []
    for path in paths:
        intent = ""
        for place, line in _entries(path):
            if section := _SECTION.fullmatch(line):
                if (intent := section[1].strip()) != _SHARED:
                    material.name_intent(intent, place, case_matters=True)
            elif not intent:
                raise InputError(f"{place}: expected an intent's name in brackets, such as [GetTime]")
            elif rule := _RULE.fullmatch(line):
                rules[f"{intent}.{rule[1]}"] = _parse(rule[2], place, flaws), place
            else:
                sentences.append(Sentence(intent, _parse(line, place, flaws), place))
    linker = _Linker(rules, [_slots_folder(path) for path in paths], material.language, flaws)
    for sentence in sentences:
        with blamed_on(sentence.place):
            item = linker.link(sentence.item, sentence.intent, sentence.place, ())
        yield sentence._replace(item=item)


def _slots_folder(path: Path) -> Path:
    """Files anywhere in a profile's `intents` folder use the `slots` folder beside that."""
    parents = path.absolute().parents
    for folder in parents:
        if folder.name == "intents" and (folder == parents[0] or (folder.parent / "slots").is_dir()):
            return folder.parent / "slots"
    return parents[0] / "slots"


def _lines(path: Path) -> Iterator[tuple[str, int, str]]:
    """The place, indent and text of each line that has any."""
    for number, whole in enumerate(read_text(path).split("\n"), 1):
        if line := _COMMENT.split(whole.strip())[0].strip():
            yield f"{path}:{number}", len(whole) - len(whole.lstrip()), line


def _entries(path: Path) -> list[tuple[str, str]]:
    """As in any ini file, a rule goes on in the lines that are indented further than it."""
    entries: list[tuple[str, str]] = []
    rule_indent = None
    for place, indent, line in _lines(path):
        if rule_indent is not None and indent > rule_indent:
            entries[-1] = entries[-1][0], f"{entries[-1][1]} {line}"
        else:
            entries.append((place, line))
            rule_indent = indent if _RULE.fullmatch(line) else None
    return entries


def _parse(text: str, place: str, flaws: Flaws) -> Item:
    with flaws.skipping("the line"), blamed_on(place):
        return parse_template(text)
    return _IMPOSSIBLE


class _Linker:
    """Gives each `<rule>` and `$list` its definition as its one part."""

    def __init__(
        self, rules: dict[str, tuple[Item, str]], folders: list[Path], language: str, flaws: Flaws
    ) -> None:
        self._rules, self._folders, self._language, self._flaws = rules, folders, language, flaws
        self._linked: dict[str, Item] = {}

    def link(self, item: Item, intent: str, place: str, within: tuple[str, ...]) -> Item:
        check_depth(len(within))
        if item.kind not in ("rule", "list"):
            parts = tuple(self.link(part, intent, place, (*within, "")) for part in item.parts)
            return replace(item, parts=parts)
        name = item.text if item.kind == "list" or "." in item.text else f"{intent}.{item.text}"
        key = f"${name}" if item.kind == "list" else f"<{name}>"
        if key in within:
            raise MalformedError(f"{key} refers to itself")
        if key not in self._linked:
            if item.kind == "list":
                body = self._read_list(name, place)
            else:
                intent, _, own_name = name.rpartition(".")
                rule = self._rules.get(name) or self._rules.get(f"{_SHARED}.{own_name}")
                if rule is None:
                    raise MalformedError(f"the rule <{item.text}> is not defined")
                body, place = rule
            self._linked[key] = self.link(body, intent, place, (*within, key))
        return replace(item, parts=(self._linked[key],))

    def _read_list(self, name: str, place: str) -> Item:
        if Path(name).is_absolute() or ".." in Path(name).parts or len(name) > 200:
            raise MalformedError(f"${name[:80]} is not a name within the slots folder")
        path = next((folder / name for folder in self._folders if (folder / name).is_file()), None)
        if path:
            return Item("choice", parts=tuple(_parse(text, at, self._flaws) for at, _, text in _lines(path)))
        if name in _BUILT_IN and base_language(self._language) == "en":
            return parse_template(_BUILT_IN[name])
        cause = f"${name} needs the file {self._folders[0] / name}; slot programs are not run"
        self._flaws.skip(InputError(f"{place}: {cause}"), "whatever needs it")
        return _IMPOSSIBLE
