"""hassil's template syntax, parsed by hassil and turned into our tree."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, permutations, product

from hassil import expression, parse_sentence
from hassil.parser import ParseError

from slu_stream.errors import TooLargeError
from slu_stream.intent.data.flaws import MalformedError
from slu_stream.intent.data.templates import (
    Group,
    Template,
    check_depth,
    check_length,
    choice,
    sequence,
    shuffled,
)

MAX_PHRASES = 10_000  # that one list value may stand for

Reference = expression.RuleReference | expression.ListReference
Resolver = Callable[[Reference, int], Template | None]

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


def parse_template(text: str, resolve: Resolver, depth: int = 0) -> Template | None:
    """`resolve` gives the meaning of each `<rule>` and `{list}`, and is told how deep it lies."""
    check_length(text)
    _check_brackets(text)
    try:
        parsed = parse_sentence(text).expression
    except (ParseError, AssertionError) as error:
        raise MalformedError(f"cannot read the template {text[:80]!r}") from error
    return _convert(parsed, resolve, depth)


def _check_brackets(text: str) -> None:
    """hassil's own errors do not say which bracket is wrong."""
    opened: list[str] = []
    for mark in re.findall(r"\\.|[][(){}<>]", text):
        if mark in _CLOSERS:
            opened.append(mark)
            check_depth(len(opened))
        elif len(mark) == 1 and (not opened or _CLOSERS[opened.pop()] != mark):
            raise MalformedError(f"unexpected `{mark}` in {text[:80]!r}")
    if opened:
        raise MalformedError(f"`{opened[-1]}` is never closed in {text[:80]!r}")


def _convert(parsed: expression.Expression, resolve: Resolver, depth: int) -> Template | None:
    check_depth(depth // 2)  # hassil wraps each alternative in a sequence
    if isinstance(parsed, expression.TextChunk):
        return parsed.original_text
    if isinstance(parsed, expression.RuleReference | expression.ListReference):
        return resolve(parsed, depth + 1)
    assert isinstance(parsed, expression.Group)
    parts = [_convert(item, resolve, depth + 1) for item in parsed.items]
    if isinstance(parsed, expression.Alternative):
        return choice(parts)
    return shuffled(parts) if isinstance(parsed, expression.Permutation) else sequence(parts)


def all_phrases(template: Template | None) -> list[str]:
    """Everything that a list value such as "lamp[s]" stands for."""
    phrases = [] if template is None else _spell_out(template)
    return list(dict.fromkeys(" ".join(phrase.split()) for phrase in phrases))


def _spell_out(template: Template) -> list[str]:
    if not isinstance(template, Group):
        return [template if isinstance(template, str) else ""]
    phrases = list(islice(_combine(template), MAX_PHRASES + 1))
    if len(phrases) > MAX_PHRASES:
        raise TooLargeError(f"a list value stands for more than {MAX_PHRASES:,} phrases")
    return phrases


def _combine(group: Group) -> Iterator[str]:
    if group.kind == "choice":
        return (phrase for part in group.parts for phrase in _spell_out(part))
    parts = [_spell_out(part) for part in group.parts]
    orders = permutations(parts) if group.kind == "shuffled" else [tuple(parts)]
    return ("".join(pieces) for order in orders for pieces in product(*order))
