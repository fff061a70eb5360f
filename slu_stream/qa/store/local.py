"""A graph file, held in memory as an rdflib graph."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyoxigraph as ox
import rdflib
from oxrdflib import OxigraphStore
from rdflib.graph import DATASET_DEFAULT_GRAPH_ID

from slu_stream.errors import InputError, TooLargeError
from slu_stream.files import read_text
from slu_stream.qa.notation import is_iri
from slu_stream.qa.store.base import Literal, Node, Row, StoreUnavailableError, Triple, ask_result
from slu_stream.qa.store.vocabulary import BLANK, STRINGS

MAX_TRIPLES = 10_000_000

_FORMATS = {
    **dict.fromkeys((".ttl", ".turtle", ".n3"), ox.RdfFormat.TURTLE),
    **dict.fromkeys((".rdf", ".owl", ".xml"), ox.RdfFormat.RDF_XML),
    **dict.fromkeys((".jsonld", ".json"), ox.RdfFormat.JSON_LD),
    ".nt": ox.RdfFormat.N_TRIPLES,
    ".nq": ox.RdfFormat.N_QUADS,
    ".trig": ox.RdfFormat.TRIG,
}
GRAPH_SUFFIXES = tuple(_FORMATS)
_BASE = "file:///graph"
"""Relative IRIs must not depend on where the file lies, or a grammar would not survive a move."""
_PREFIX = re.compile(r"([A-Za-z][A-Za-z0-9_-]*)?")
_BATCH = 10_000

# Real graphs have literals that do not fit their datatypes, and rdflib logs a traceback at each sight of one.
logging.getLogger("rdflib.term").setLevel(logging.ERROR)


class LocalStore:
    def __init__(self, engine: str) -> None:
        self.prefixes: dict[str, str] = {}
        self._oxigraph = ox.Store() if engine == "oxigraph" else None
        store = "Memory" if self._oxigraph is None else OxigraphStore(store=self._oxigraph)
        self._graph = rdflib.Graph(store, DATASET_DEFAULT_GRAPH_ID, bind_namespaces="none")

    def load(self, path: Path) -> Iterator[Triple]:
        """Adds a file's triples, from all of its named graphs, and yields each as it goes."""
        blanks: dict[str, ox.NamedNode] = {}

        def named(term: Any) -> Any:
            if not isinstance(term, ox.BlankNode):
                return term
            return blanks.setdefault(term.value, ox.NamedNode(f"{BLANK}{len(blanks)}"))

        batch: list[ox.Quad] = []
        number = 0
        for number, quad in enumerate(self._parse(path), 1):
            if number > MAX_TRIPLES:
                raise TooLargeError(f"{path}: more than {MAX_TRIPLES:,} triples; serve it from an endpoint")
            subject, predicate, value, graph_name = quad
            if isinstance(value, ox.Triple):
                continue
            if ox.BlankNode in (type(subject), type(value)) or not isinstance(graph_name, ox.DefaultGraph):
                subject, value = named(subject), named(value)
                quad = ox.Quad(subject, predicate, value)
            batch.append(quad)
            yield subject.value, predicate.value, _from_oxigraph(value)
            if len(batch) == _BATCH:
                self._add(batch)
                batch = []
        self._add(batch)
        if not number:
            raise InputError(f"{path}: the graph has no triples")

    def query(self, sparql: str, timeout: float) -> list[Row]:
        """Neither engine can be interrupted: a runaway query ends with its process."""
        try:
            result = self._graph.query(sparql, initNs={})
            if result.type == "ASK":
                return ask_result(bool(result.askAnswer))
            variables = result.vars or []
            return [tuple(_from_rdflib(row.get(name)) for name in variables) for row in result.bindings]
        except (OSError, RuntimeError, TypeError) as error:
            raise StoreUnavailableError(f"the query engine failed: {type(error).__name__}") from error

    def close(self) -> None:
        """Memory is all that it holds."""

    def _parse(self, path: Path) -> Iterator[ox.Quad]:
        suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        if suffix not in _FORMATS:
            raise InputError(f"{path}: a graph file's name must end in one of {', '.join(_FORMATS)}")
        # Given text and no document loader, this parser cannot fetch anything.
        parser = ox.parse(read_text(path), _FORMATS[suffix], base_iri=_BASE)
        try:
            yield from parser
        except SyntaxError as error:
            cause = " ".join(str(error.msg).split())
            if "LoadDocumentCallback" in cause:
                cause = "its @context is a URL, and nothing is fetched; paste that context into the file"
            raise InputError(f"{path}: not valid {_FORMATS[suffix].name}: {cause[:300]}") from None
        self.prefixes = {
            name: iri for name, iri in parser.prefixes.items() if _PREFIX.fullmatch(name) and is_iri(iri)
        }

    def _add(self, quads: list[ox.Quad]) -> None:
        if self._oxigraph is not None:
            self._oxigraph.extend(quads)
            return
        for quad in quads:
            self._graph.add((_to_rdflib(quad.subject), _to_rdflib(quad.predicate), _to_rdflib(quad.object)))


def _from_oxigraph(term: ox.NamedNode | ox.Literal) -> Node:
    if isinstance(term, ox.NamedNode):
        return term.value
    datatype = term.datatype.value
    return Literal(term.value, "" if datatype in STRINGS else datatype, term.language or "")


def _to_rdflib(term: Any) -> rdflib.URIRef | rdflib.Literal:
    node = _from_oxigraph(term)
    if isinstance(node, str):
        return rdflib.URIRef(node)
    return rdflib.Literal(node.text, node.language or None, node.datatype or None)


def _from_rdflib(term: object) -> Node | None:
    if isinstance(term, rdflib.Literal):
        datatype = str(term.datatype or "")
        return Literal(str(term), "" if datatype in STRINGS else datatype, term.language or "")
    return None if term is None else str(term)
