"""The SPARQL of a corpus row, parsed before it is run so that it can only read the graph."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urljoin

import pyoxigraph as ox
from rdflib import URIRef
from rdflib.plugins.sparql.parser import expandUnicodeEscapes, parseQuery, parseUpdate
from rdflib.plugins.sparql.parserutils import CompValue

from slu_stream.errors import InputError

_ONLY_READS = "a query must be a SELECT or an ASK"
_REFUSED = {
    "ServiceGraphPattern": "SERVICE is refused: a query may read only the graph",
    "DatasetClause": "FROM is refused: a query may read only the graph",
    "ConstructQuery": f"CONSTRUCT is refused: {_ONLY_READS}",
    "DescribeQuery": f"DESCRIBE is refused: {_ONLY_READS}",
}


class Query(NamedTuple):
    text: str
    """With every prefix declared. This is the text that was checked, so run no other."""
    iris: frozenset[str]
    columns: int


def read_query(text: str, prefixes: Mapping[str, str]) -> Query:
    """`prefixes` serve where the query does not declare its own."""
    text, (prologue, body) = _parsed(text)
    parts = list(_walk(body))
    for part in parts:
        if isinstance(part, CompValue) and part.name in _REFUSED:
            raise InputError(_REFUSED[part.name])
    base, declared = "", {}
    for declaration in prologue:
        iri = urljoin(base, declaration.iri) if base and ":" not in declaration.iri else str(declaration.iri)
        if declaration.name == "Base":
            base = iri
        else:
            declared[declaration.prefix or ""] = iri
    names = {(part.prefix or "", part.localname or "") for part in parts if _is(part, "pname")}
    lacking = sorted({prefix for prefix, _ in names} - declared.keys())
    if unknown := [prefix for prefix in lacking if prefix not in prefixes]:
        raise InputError(f"neither the query nor the graph declares the prefix {unknown[0]}:")
    text = "".join(f"PREFIX {prefix}: <{prefixes[prefix]}> " for prefix in lacking) + text
    namespaces = {**prefixes, **declared}
    iris = {namespaces[prefix] + name.replace("\\", "") for prefix, name in names}
    iris |= {str(part) if ":" in part else urljoin(base, part) for part in parts if isinstance(part, URIRef)}
    return Query(text, frozenset(iris), _columns(text))


def _parsed(text: str) -> tuple[str, Any]:
    """Engines differ on escapes and on what ends a comment, so both are settled before any sees the text."""
    try:
        text = expandUnicodeEscapes(text).replace("\r", "\n")
        if expandUnicodeEscapes(text) != text:
            raise ValueError("an escape spells another escape")
        return text, parseQuery(text)
    except Exception as error:  # rdflib raises pyparsing's errors, and bare ones of its own
        is_update = False
        with suppress(Exception):
            is_update = bool(parseUpdate(text).request)
        if is_update:
            raise InputError(f"an update is refused: {_ONLY_READS}") from error
        raise _invalid(error) from error


def _columns(text: str) -> int:
    """By a run on an empty store, with SERVICE misspelt: Oxigraph's own parser must find no such keyword."""
    try:
        result = ox.Store().query(re.sub("(?i)(servi)(ce)", r"\1x\2", text))
    except (SyntaxError, OSError, RuntimeError) as error:
        raise _invalid(error) from error
    return len(result.variables) if isinstance(result, ox.QuerySolutions) else 1


def _invalid(error: Exception) -> InputError:
    return InputError(f"not valid SPARQL: {' '.join(str(error).split())[:200]}")


def _is(part: object, name: str) -> bool:
    return isinstance(part, CompValue) and part.name == name


def _walk(tree: Any) -> Iterator[Any]:
    waiting = [tree]
    while waiting:
        yield (part := waiting.pop())
        if isinstance(part, dict):
            waiting.extend(part.values())
        elif hasattr(part, "__iter__") and not isinstance(part, str):
            waiting.extend(part)
