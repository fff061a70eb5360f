"""Draws labelled sentences from the rules in `english/`.

A rule is `name: alternatives` or `name ROLE: alternatives`, parted by `|` or by lines.

    3* a            three times as likely as the others
    (a|b)           a choice
    [a]  [20% a]    there half the time, or as often as stated
    {THING a}       a role, or several as in THING/ACTION; the outermost wins, and a word with none is FILLER
    <name>          another rule
    <name+>         now and then two of them, with a <link> between
    <name@ing>      with its first word inflected; @told is the past tense as part of a report
"""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import yaml

from tools.roles.inflection import inflect
from tools.roles.labels import FILLER, Labelled, label

RULES = Path(__file__).with_name("english")

_TOKEN = re.compile(r"<[^>]+>|\{[A-Z/]+|\[\d+%|\d+\*|[()\[\]{}|]|[^\s()\[\]{}|<]+")
_SECOND_SHARE = 0.06
_REPORT = label("REPORT")

# Appends words to a sentence, under the label of what encloses them.
Writer = Callable[[list[Labelled], int], None]


class Grammar:
    def __init__(
        self, chance: random.Random, folder: Path = RULES, label: Callable[[str], int] = label
    ) -> None:
        self.words: set[str] = set()
        self._chance, self._label = chance, label
        self._rules: dict[str, Writer] = {}
        for path in sorted(folder.glob("*.yaml")):
            for heading, body in yaml.safe_load(path.read_text()).items():
                self.define(heading, body)

    def define(self, heading: str, body: str) -> None:
        name, _, roles = heading.partition(" ")
        tokens = _TOKEN.findall(" | ".join(body.strip().splitlines()) + " )")[::-1]
        writer = self._choice(tokens, ")")
        if tokens or name in self._rules:
            raise ValueError(f"{name} is unbalanced or defined twice")
        self._rules[name] = _labelling(writer, self._label(roles)) if roles else writer

    def add_phrases(self, rules: Mapping[str, Sequence[Sequence[Labelled]]]) -> None:
        """Define rules that draw from lists of ready phrases."""
        for name, phrases in rules.items():
            self._rules[name] = lambda out, outer, phrases=phrases: out.extend(
                (word, outer or own) for word, own in self._chance.choice(phrases)
            )

    def draw(self, rule: str) -> list[Labelled]:
        words: list[Labelled] = []
        self._rules[rule](words, 0)
        return [(word, roles or FILLER) for word, roles in words]

    def _choice(self, tokens: list[str], closing: str) -> Writer:
        """Parse alternatives up to `closing`, from the end of the reversed `tokens`."""
        options: list[list[Writer]] = []
        parts: list[Writer] = []
        weight, token = 1, ""
        while token != closing:
            token = tokens.pop()
            if token in ("|", closing):
                options += [parts] * weight
                parts, weight = [], 1
            elif token.endswith("*"):
                weight = int(token[:-1])
            else:
                parts.append(self._part(token, tokens))
        uniform = self._chance.random

        def write(out: list[Labelled], outer: int) -> None:
            for part in options[int(uniform() * len(options))]:
                part(out, outer)

        return write

    def _part(self, token: str, tokens: list[str]) -> Writer:
        match token[0]:
            case "(":
                return self._choice(tokens, ")")
            case "{":
                return _labelling(self._choice(tokens, "}"), self._label(token[1:]))
            case "[":
                share, inner = int(token[1:-1] or 50) / 100, self._choice(tokens, "]")
                return lambda out, outer: inner(out, outer) if self._chance.random() < share else None
            case "<":
                return self._reference(token[1:-1])
            case ")" | "]" | "}":
                raise ValueError(f"a stray {token} before {' '.join(tokens[:-9:-1])}")
        self.words.add(token)
        return lambda out, outer: out.append((token, outer))

    def _reference(self, reference: str) -> Writer:
        name, _, form = reference.rstrip("+").partition("@")
        rules = self._rules

        def write_one_or_two(out: list[Labelled], outer: int) -> None:
            rules[name](out, outer)
            if self._chance.random() < _SECOND_SHARE:
                rules["link"](out, outer)
                rules[name](out, outer)

        def write_inflected(out: list[Labelled], outer: int) -> None:
            first = len(out)
            rules[name](out, outer)
            word, roles = out[first]
            if form == "told":
                out[first] = inflect(word, "ed"), roles | _REPORT
            else:
                out[first] = inflect(word, form), roles

        if reference.endswith("+"):
            return write_one_or_two
        return write_inflected if form else lambda out, outer: rules[name](out, outer)


def _labelling(inner: Writer, roles: int) -> Writer:
    return lambda out, outer: inner(out, outer or roles)
