"""Logical forms as text: `(count (and (rdf:type ex:City) (ex:in ex:Peru)))`."""

import json
import math
import re
from collections.abc import Mapping
from typing import TypeAlias

from slu_stream.errors import InputError, TooLargeError
from slu_stream.qa.forms import SIGNATURES, Entity, Form, Number, Part, Relation, Text, build, path, split

MAX_DEPTH = 32
MAX_LENGTH = 20_000
MAX_COUNT = 100_000
"""Of a rank or a tally."""

_TOKEN = re.compile(r'[()]|"(?:[^"\\]|\\.)*"|!?<[^<>\s]*>|[^\s()"]+|"')
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_IRI = re.compile(r'[A-Za-z][A-Za-z0-9+.-]*:[^\x00-\x20<>"{}|^`\\]*')
_LOCAL_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_-]*")

_ROLES = str.maketrans({"F": " SET", "R": " PREDICATE", "N": " NUMBER", "+": " ..."})

_Expression: TypeAlias = "str | list[_Expression]"


def read_form(text: str, prefixes: Mapping[str, str]) -> Form:
    if len(text) > MAX_LENGTH:
        raise TooLargeError(f"the logical form is longer than {MAX_LENGTH:,} characters")
    return _form(_nest(_TOKEN.findall(text)), prefixes, outermost=True)


def write_form(form: Part, prefixes: Mapping[str, str]) -> str:
    match form:
        case Relation(then=Relation()):
            return f"(path {' '.join(write_form(step, prefixes) for step in form.steps())})"
        case Relation(iri, reverse):
            return "!" * reverse + shorten(iri, prefixes)
        case Entity(iri):
            return shorten(iri, prefixes)
        case Number(value):
            return repr(value)
        case Text(value):
            return json.dumps(value, ensure_ascii=False)
    head, arguments = split(form)
    written = [write_form(argument, prefixes) for argument in arguments]
    return "(" + " ".join(written if head == "join" else [head, *written]) + ")"


def shorten(iri: str, prefixes: Mapping[str, str]) -> str:
    """`prefix:name` where a prefix fits and the name needs no escape, else `<iri>`."""
    for prefix, namespace in prefixes.items():
        if iri.startswith(namespace) and _LOCAL_NAME.fullmatch(iri, len(namespace)):
            return f"{prefix}:{iri[len(namespace) :]}"
    return f"<{iri}>"


def expand(name: str, prefixes: Mapping[str, str]) -> str:
    """The IRI written as `prefix:name` or `<iri>`."""
    prefix, colon, local = name.partition(":")
    if name.startswith("<") and name.endswith(">"):
        iri = name[1:-1]
    elif not colon:
        raise InputError(f"{name!r} is not an operator, a number, a quoted string, prefix:name or <IRI>")
    elif prefix not in prefixes:
        raise InputError(f"the graph declares no prefix '{prefix}:'; write the whole IRI as <...>")
    else:
        iri = prefixes[prefix] + local
    if not is_iri(iri):
        raise InputError(f"{name!r} is not a valid absolute IRI")
    return iri


def expand_setting(name: str, prefixes: Mapping[str, str]) -> str:
    """Outside a logical form, an IRI may also be written bare."""
    return expand(f"<{name}>" if name.startswith(("http://", "https://", "urn:")) else name, prefixes)


def is_iri(text: str) -> bool:
    """Whether the text is absolute and can stand between angle brackets in a query."""
    return _IRI.fullmatch(text) is not None


def _nest(tokens: list[str]) -> _Expression:
    stack: list[list[_Expression]] = [[]]
    for token in tokens:
        if token == "(":
            if len(stack) > MAX_DEPTH:
                raise TooLargeError(f"the logical form is nested more than {MAX_DEPTH} deep")
            stack.append([])
        elif token == ")":
            if len(stack) == 1:
                raise InputError("the logical form has a ')' that closes nothing")
            closed = stack.pop()
            stack[-1].append(closed)
        elif token == '"':
            raise InputError("the logical form has a string with no closing quote")
        else:
            stack[-1].append(token)
    if len(stack) > 1:
        raise InputError("the logical form lacks a closing ')'")
    if len(stack[0]) != 1:
        raise InputError(f"expected one logical form, found {len(stack[0])}")
    return stack[0][0]


def _form(expression: _Expression, prefixes: Mapping[str, str], outermost: bool = False) -> Form:
    if isinstance(expression, str):
        return _leaf(expression, prefixes)
    if not expression or not isinstance(expression[0], str):
        raise InputError("a '(' must be followed by an operator or a predicate")
    name = expression[0]
    head, arguments = (name.lower(), expression[1:]) if name.lower() in SIGNATURES else ("join", expression)
    if head in ("exists", "about") and not outermost:
        raise InputError(f"'{head}' must be the outermost operator")
    signature = SIGNATURES[head].replace("+", "F" * (len(arguments) - 2))
    if len(arguments) != len(signature):
        shape = SIGNATURES[head].translate(_ROLES)
        raise InputError(f"'{name}' is written ({shape.strip() if head == 'join' else head + shape})")
    parts = [
        _relation(argument, prefixes) if role == "R" else _form(argument, prefixes)
        for role, argument in zip(signature, arguments, strict=True)
    ]
    if "N" in signature and not (isinstance(n := parts[-1], Number) and n.value in range(MAX_COUNT + 1)):
        raise InputError(f"'{name}' ends in a whole number from 0 to {MAX_COUNT:,}")
    return build(head, parts)


def _relation(expression: _Expression, prefixes: Mapping[str, str]) -> Relation:
    if not isinstance(expression, str):
        if (
            expression[:1] == ["path"]
            and 0 < len(expression[1:]) <= MAX_DEPTH
            and all(map(_is_word, expression))
        ):
            return path(*(_relation(step, prefixes) for step in expression[1:]))
        raise InputError("expected a predicate or a (path ...), found a form in brackets")
    return Relation(expand(expression.removeprefix("!"), prefixes), expression.startswith("!"))


def _is_word(expression: _Expression) -> bool:
    return isinstance(expression, str)


def _leaf(token: str, prefixes: Mapping[str, str]) -> Form:
    if token.startswith('"'):
        try:
            return Text(json.loads(token, strict=False))
        except ValueError:
            raise InputError(f"the string {token} has a bad escape") from None
    if _NUMBER.fullmatch(token):
        if not math.isfinite(float(token)):
            raise InputError(f"the number {token[:20]} is too large")
        return Number(int(token) if token.lstrip("+-").isdigit() else float(token))
    if token.startswith("!"):
        raise InputError(f"expected a set, found the reversed predicate {token}")
    return Entity(expand(token, prefixes))
