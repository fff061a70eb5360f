"""The sample sentences of skills, in Padatious's syntax, as hassil templates."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from slu_stream import InputError

ANY_WORDS = "_any"  # the list behind `:0` and `*`, which match words that fill no slot
MAX_CHARACTERS = 1_000
MAX_DEPTH = 10

_TOKEN = re.compile(
    r"\{\{[^{}]*\}\}|\{[^{}]*\}|<[^<>]*>|(?<!\w):0\b|#+|[][(){}|*]|[^][(){}|*#<:]+|.", re.DOTALL
)
_TYPES = frozenset({"int", "float", "word", "letters"})  # Padacioso's `{name:type}`; else it is `{type:name}`
_CLOSERS = {"(": ")", "[": "]"}


class Template(NamedTuple):
    text: str
    slots: frozenset[str] = frozenset()
    anchored: bool = False  # each of its sentences has a word outside the slots
    sentences: int = 1  # how many it stands for


def read_sample(sample: str) -> Template:
    """Raises InputError for one that training would refuse, so that it cannot spoil the other skills'."""
    if len(sample) > MAX_CHARACTERS:
        raise InputError(f"longer than {MAX_CHARACTERS:,} characters")
    template = _read_choice(iter(_TOKEN.findall(sample.lower())), None, 0)
    return template._replace(text=" ".join(template.text.split()))


def _read_choice(tokens: Iterator[str], closer: str | None, depth: int) -> Template:
    if depth > MAX_DEPTH:
        raise InputError(f"more than {MAX_DEPTH} brackets within each other")
    options: list[list[Template]] = [[]]
    for token in tokens:
        if token == closer:
            return _choice(options, optional=closer == "]")
        if token == "|":
            options.append([])
        elif token in _CLOSERS:
            options[-1].append(_read_choice(tokens, _CLOSERS[token], depth + 1))
        else:
            options[-1].append(_read_token(token))
    if closer:
        raise InputError(f"`{closer}` is missing")
    return _choice(options, optional=False)


def _choice(sequences: list[list[Template]], *, optional: bool) -> Template:
    text = "|".join("".join(part.text for part in parts) for parts in sequences)
    return Template(
        f"[{text}]" if optional else f"({text})" if sequences[1:] else text,
        frozenset(slot for parts in sequences for part in parts for slot in part.slots),
        not optional and all(any(part.anchored for part in parts) for parts in sequences),
        optional + sum(math.prod(part.sentences for part in parts) for parts in sequences),
    )


def _read_token(token: str) -> Template:
    if token in (")", "]", "{", "}"):
        raise InputError(f"unexpected `{token}`")
    if token in (":0", "*"):
        return Template(f" {{{ANY_WORDS}:@{ANY_WORDS}}} ", frozenset({ANY_WORDS}))
    if token[0] == "#":  # any digits; a few numbers stand for them all
        numbers = [(digits * len(token))[: len(token)] for digits in ("10", "25", "3", "40", "79")]
        return Template(f"({'|'.join(numbers)})", anchored=True, sentences=len(numbers))
    if token[0] == "{":
        before, _, after = (part.strip() for part in token.strip("{}").rpartition(":"))
        name = before if before and after in _TYPES else after
        if not re.fullmatch(r"\w[\w-]*", name):
            raise InputError(f"{token} is not a slot")
        return Template(f" {{{name}}} ", frozenset({name}))
    if token[0] == "<" and token[1:]:
        raise InputError(f"the vocabulary {token} was not filled in")
    words = "".join(each if each.isprintable() and each not in "<>;\\" else " " for each in token)
    return Template(words, anchored=any(each.isalnum() for each in words))
