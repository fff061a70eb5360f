"""Question corpora, as JSON Lines or spreadsheets: each question with its answers, SPARQL or logical form."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, format_suffix, read_rows
from slu_stream.lattice import Lattice, from_text
from slu_stream.lattice.wire import WireLattice, WireNbest, build_nbest
from slu_stream.qa import spreadsheets
from slu_stream.qa.forms import TYPE, Entity, Form, Join, Relation, walk
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.notation import read_form, write_form
from slu_stream.qa.queries import Query, read_query
from slu_stream.qa.semantic_parser import MAX_WORDS
from slu_stream.qa.store import vocabulary
from slu_stream.qa.syntax.trees import Tree, read_tree
from slu_stream.results import Value
from slu_stream.words.normalise import plain_words

log = logging.getLogger(__name__)

_NOT_TERMS = (*vocabulary.SCHEMA_NAMESPACES, vocabulary.XSD)
_NAMING = frozenset([*vocabulary.LABELS, *vocabulary.ALIASES])


class Example(NamedTuple):
    words: tuple[str, ...]
    form: Form | None
    answers: list[Value] | None = None
    tree: Tree | None = None
    terms: frozenset[str] = frozenset()
    """The IRIs of the graph's classes, predicates and things that the row's SPARQL mentions."""


class Case(NamedTuple):
    """A question to evaluate on."""

    lattice: Lattice
    answers: list[Value]


class _Row(msgspec.Struct):
    question: str | None = None
    answers: list[Value] | None = None
    sparql: str | None = None
    ldcs: str | None = None


class _ExampleRow(_Row):
    tree: str | None = None


class _CaseRow(_Row):
    text: str | None = None
    lattice: WireLattice | None = None
    nbest: WireNbest | None = None


Row = TypeVar("Row", bound=_Row)


def read_examples(path: Path, graph: Graph) -> Iterator[Example]:
    for place, row in _rows(path, _ExampleRow, graph):
        with blamed_on(place):
            if row.question is None:
                raise InputError("a row needs a `question`")
            words = tuple(plain_words(row.question))
            if not 0 < len(words) <= MAX_WORDS:
                raise InputError(f"the question has {len(words)} words; it must have from 1 to {MAX_WORDS}")
            query = read_query(row.sparql, graph.prefixes) if row.sparql else None
            example = Example(
                words,
                read_known_form(row.ldcs, graph) if row.ldcs else None,
                _run(query, graph, place) if query and row.answers is None else row.answers,
                read_tree(row.tree) if row.tree else None,
                frozenset(filter(graph.catalogue.knows, _mentioned(query))) if query else frozenset(),
            )
        yield example


def read_cases(path: Path, graph: Graph) -> Iterator[Case]:
    """A row that has a lattice is asked by its lattice alone."""
    for place, row in _rows(path, _CaseRow, graph):
        with blamed_on(place):
            case = Case(_utterance(row), _expected(row, graph, place))
        yield case


def read_known_form(text: str, graph: Graph) -> Form:
    """A form whose classes and predicates the graph has. A thing that it lacks denotes nothing."""
    form = read_form(text, graph.prefixes)
    for part in walk(form):
        if isinstance(part, Relation) and part.iri != TYPE.iri and not graph.schema.domain(part):
            raise InputError(f"the graph has no predicate {write_form(Relation(part.iri), graph.prefixes)}")
        is_class = isinstance(part, Join) and part.relation == TYPE and isinstance(part.operand, Entity)
        if is_class and isinstance(part, Join) and not graph.schema.types(part):
            raise InputError(f"the graph has no class {write_form(part.operand, graph.prefixes)}")
    return form


def _rows(path: Path, row_type: type[Row], graph: Graph) -> Iterator[tuple[str, Row]]:
    if format_suffix(path) in spreadsheets.WORKBOOKS:
        raise InputError(f"{path}: a workbook cannot be read; save the sheet as CSV (UTF-8)")
    if format_suffix(path) in spreadsheets.SUFFIXES:
        for place, question, answers, sparql, ldcs in spreadsheets.read_sheet(path, graph):
            yield place, row_type(question, answers, sparql, ldcs)
        return
    for place, row in read_rows(path, row_type):
        if row.answers is None and not row.sparql and not row.ldcs:
            raise InputError(f"{place}: a row needs `answers`, `sparql` or `ldcs`")
        yield place, row


def _utterance(row: _CaseRow) -> Lattice:
    if row.lattice is not None:
        return row.lattice.build()
    if row.nbest is not None:
        return build_nbest(row.nbest)
    if (text := row.question or row.text) is None:
        raise InputError("a row needs a `question`, a `lattice` or an `nbest`")
    return from_text(text)


def _expected(row: _Row, graph: Graph, place: str) -> list[Value]:
    if row.answers is not None:
        return row.answers
    if row.sparql:
        return _run(read_query(row.sparql, graph.prefixes), graph, place)
    return graph.values(read_known_form(row.ldcs or "", graph))


def _run(query: Query, graph: Graph, place: str) -> list[Value]:
    if query.columns != 1:
        raise InputError(f"the query selects {query.columns} columns; select one, or give `answers`")
    try:
        values = graph.query_values(query.text)
    except InputError:
        raise
    except Exception as error:  # rdflib's engine raises bare exceptions for some valid queries
        raise InputError(f"the query could not be run: {error}") from error
    # A misspelt name would otherwise teach that the answer is "none", 0 or "no".
    if not any(values) and (unknown := [iri for iri in _mentioned(query) if not graph.catalogue.knows(iri)]):
        log.warning("%s: the query finds nothing, and the graph does not have <%s>", place, min(unknown))
    return values


def _mentioned(query: Query) -> list[str]:
    """Its IRIs, less the standard ones for types, labels and datatypes."""
    return [iri for iri in query.iris - _NAMING if not iri.startswith(_NOT_TERMS)]
