"""The frames in `frames/`: ways to say each action, over the phrases of things.yaml and amounts.yaml.

The notation is that of `tools.roles.grammar`, with tags for roles. A heading is an action with an optional
aspect, or `_name` for a rule of that file's own. An alternative is an imperative, unless it begins with `!`.
THING goes on the words that tell which device or place is meant, and on no others: not on articles, on the
quality that is changed, or on things in a reason. An aspect is given only where the words themselves say it.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

from slu_stream.home.parsing.labels import Action, Aspect, Mark, Tag
from tools.roles.grammar import Grammar

FOLDER = Path(__file__).parent
FILES = sorted((FOLDER / "frames").glob("*.yaml"))

_LABELS = [(tag, Mark.NONE) for tag in Tag] + [
    (Tag.THING, mark) for mark in (Mark.DEVICE, Mark.PLACE, Mark.ROUTINE)
]
_NUMBERS = {(mark or tag).name: number for number, (tag, mark) in enumerate(_LABELS, 1)}

# For each kind of device: how often its phrase is singular, plural and a bare name of its own.
_KINDS = {
    "light": (10, 10, 1),
    "appliance": (20, 0, 1),
    "fan": (20, 0, 0),
    "climate": (20, 0, 0),
    "player": (20, 0, 1),
    "cover": (7, 13, 0),
    "door": (17, 3, 0),
    "valve": (20, 0, 0),
    "vacuum": (15, 0, 5),
    "mower": (17, 0, 3),
    "humidifier": (20, 0, 0),
    "sensor": (20, 0, 0),
}
_NAMED = """
14* {THING <NOUN>} | 7* <bare_room> {THING <NOUN>} | 4* {DEVICE <room_name> <NOUN>}
6* {DEVICE <modifier> <NOUN>} | 2* <bare_room> {DEVICE <modifier> <NOUN>}
{DEVICE <NOUN> <small>} | {THING <word> <NOUN>}
{DEVICE (<modifier> <modifier> <NOUN>|<NOUN> <suffix>|<modifier> <word>)}
"""
_ONE = """
30* <the> <NAMED> | 9* <the> ({THING <NOUN>}|{THING <NOUN>}|{DEVICE <modifier> <NOUN>}) <after>
2* {DEVICE <owner> [25% <modifier>] <NOUN>} | the (<bare_room>|{THING <modifier>}) {AND and} [the] <NAMED>
(<the> <NAMED> {AND and} the <NAMED>|the <bare_room> <bare_room> {AND and} <bare_room> {THING <NOUN>})
"""
_MANY = """
6* <all> <NAMED> [10% <except>] | 3* <all> {THING <NOUN>} <where> [10% <except>]
<all> {THING <NOUN>} <except>
(<the_plural> {THING <NOUN>} (<everywhere>|<except>)|{ALL every} [20% single] {THING <SINGLE>} [<where>])
"""


class Word(NamedTuple):
    text: str
    tag: Tag | None = Tag.NONE  # None where it is not known
    mark: Mark = Mark.NONE


@dataclass
class Clause:
    words: list[Word]
    actions: Sequence[Action]  # one, or several of which any may be right
    aspect: Aspect | None = Aspect.NONE
    is_imperative: bool = field(default=False, kw_only=True)

    def has(self, tag: Tag) -> bool:
        return any(word.tag == tag for word in self.words)


class Frames:
    def __init__(
        self, chance: random.Random, open_words: Sequence[str], files: Iterable[Path] = FILES
    ) -> None:
        self._chance = chance
        self._grammar = Grammar(chance, FOLDER, _NUMBERS.__getitem__)
        self._grammar.add_phrases({"word": [[(word, 0)] for word in open_words]})
        self._grammar.add_phrases({"digits": [[(str(number), 0)] for number in range(10, 100)]})
        for kind, weights in _KINDS.items():
            self._define_phrases(kind, *weights)
        self.rules: dict[Action, list[tuple[str, Aspect, int]]] = {}
        for path in files:
            for heading, body in yaml.load(
                path.read_text(), yaml.BaseLoader
            ).items():  # `on` is no truth value
                self._define(path.stem, heading, body.replace("<_", f"<{path.stem}_"))

    def phrase(self, rule: str) -> list[Word]:
        return [Word(text, *_LABELS[number - 1]) for text, number in self._grammar.draw(rule)]

    def clause(self, action: Action) -> Clause:
        rules = self.rules[action]
        rule, aspect, _ = self._chance.choices(rules, [size**0.6 for _, _, size in rules])[0]
        drawn = self.phrase(rule)
        words = [word for word in drawn if word.text != "!"]
        return Clause(words, [action], aspect, is_imperative=words == drawn) if words else self.clause(action)

    def _define(self, file: str, heading: str, body: str) -> None:
        rule = file + heading.replace(" ", "_")
        try:
            self._grammar.define(rule, body)
        except (IndexError, KeyError, ValueError) as error:
            raise ValueError(f"{file}: {heading}: unbalanced, or an unknown tag: {error}") from error
        if not heading.startswith("_"):
            action, _, aspect = heading.partition(" ")
            self.rules.setdefault(Action(action), []).append((rule, Aspect(aspect or "none"), len(body)))

    def _define_phrases(self, kind: str, singular: int, plural: int, own_name: int) -> None:
        def define(rule: str, body: str, noun: str = "") -> None:
            filled = body.replace("NOUN", noun).replace("NAMED", f"named_{noun}")
            self._grammar.define(rule, filled.replace("SINGLE", f"{kind}_noun"))

        for noun in [f"{kind}_noun", f"{kind}_nouns"][: 1 + bool(plural)]:
            define(f"named_{noun}", _NAMED, noun)
            define(f"the_{noun}", _ONE.replace("<the>", "<the_plural>") if noun[-1] == "s" else _ONE, noun)
        if plural:
            define(f"all_{kind}", _MANY, f"{kind}_nouns")
        many = f"{plural * 3}* <the_{kind}_nouns> | {plural}* <all_{kind}>"
        names = f"{own_name * 4}* [the] <pet_name>"
        define(kind, f"{singular * 4}* <the_{kind}_noun> | {many} | {names} | 7* <pronoun>")
        define(f"bare_{kind}", f"{singular}* <named_{kind}_noun> | {plural}* <named_{kind}_nouns>")
