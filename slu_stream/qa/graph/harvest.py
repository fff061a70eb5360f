"""An endpoint's survey: read by paged queries, and kept on disk for the next start."""

import logging
import math
import os
import time
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from pathlib import Path

import msgspec

from slu_stream.errors import InputError, TooLargeError
from slu_stream.files import content_id, read_bytes, write_atomically
from slu_stream.qa.graph.survey import PARENT_PREDICATES, TYPE_PREDICATES, Survey, survey
from slu_stream.qa.graph.terms import iri_term, string_term
from slu_stream.qa.notation import is_iri
from slu_stream.qa.store import vocabulary, wikidata
from slu_stream.qa.store.base import Literal, Node, Row, StoreUnavailableError, Triple
from slu_stream.qa.store.options import StoreOptions
from slu_stream.qa.store.paging import Pager, Select
from slu_stream.qa.store.remote import RemoteStore

FORMAT = 2
MAX_TRIPLES = 2_000_000
PAGE_SECONDS = 60.0
LONGEST_WAIT = 60.0
"""A Retry-After up to this long is sat out; a longer one ends the attempt."""

_DESCRIBED_AT_ONCE = 100
_log = logging.getLogger(__name__)


class _Header(msgspec.Struct):
    format: int


class _Lexicon(_Header):
    read_at: float
    survey: Survey


def lexicon_path(url: str, options: StoreOptions) -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "slu-stream"
    key = msgspec.json.encode([url, options.username, sorted(options.classes), options.language])
    return Path(options.cache_folder or default).expanduser() / f"{content_id(key)}.lexicon"


def read_lexicon(path: Path) -> tuple[Survey, float] | None:
    """The survey and when it was made; None where the file is missing or damaged, as a cache may be."""
    try:
        data = read_bytes(path)
        version = msgspec.msgpack.decode(data, type=_Header).format
        lexicon = msgspec.msgpack.decode(data, type=_Lexicon) if version <= FORMAT else None
    except (ValueError, msgspec.DecodeError):
        return None
    if lexicon is None:
        raise InputError(f"{path}: format {version} is from a newer slu-stream; upgrade, or delete the file")
    # An earlier format lacks what this one knows, so it counts as old: it serves while the store is down.
    return lexicon.survey, lexicon.read_at if version == FORMAT else -math.inf


def survey_endpoint(store: RemoteStore, path: Path, options: StoreOptions) -> Survey:
    kept = read_lexicon(path)
    if kept and 0 <= time.time() - kept[1] < options.lexicon_max_age:
        return kept[0]
    try:
        surveyed = survey(_Harvester(store, options).triples(), options.language)
    except StoreUnavailableError as error:
        if not kept:
            raise
        _log.warning("using the lexicon from an earlier start: %s", error)
        return kept[0]
    try:
        write_atomically(path, msgspec.msgpack.encode(_Lexicon(FORMAT, time.time(), surveyed)))
    except InputError as error:
        _log.warning("the lexicon will have to be read again at the next start: %s", error)
    return surveyed


def naming_query(iris: list[str], predicates: list[str]) -> Select:
    """Asks for some facts about some nodes, as ?s ?p ?o."""
    nodes, names = (" ".join(map(iri_term, filter(is_iri, terms))) for terms in (iris, predicates))
    return Select("?s ?p ?o", f"VALUES ?s {{ {nodes} }} VALUES ?p {{ {names} }} ?s ?p ?o")


def blank_naming_query(members: Select, predicates: list[str]) -> Select:
    """Asks for a query's blank nodes together with their names, since no later query can point at them."""
    names = f"?x ?p ?o FILTER(?p IN ({', '.join(map(iri_term, predicates))}))"
    pattern = f"{{ {members.body()} }} OPTIONAL {{ {names} }} FILTER(isBlank(?x))"
    return Select("?x ?p ?o", pattern, members.prologue)


def as_triples(rows: Iterable[Row]) -> Iterator[Triple]:
    for row in rows:
        match row:
            case (str(subject), str(predicate), str() | Literal() as value):
                yield subject, predicate, value


def _blank_of(row: Row) -> Node | None:
    return row[0] if isinstance(row[0], str) and row[0].startswith("_:") else row[2]


class _Harvester:
    def __init__(self, store: RemoteStore, options: StoreOptions) -> None:
        self.store, self.pager = store, Pager(store, self.query)
        self.classes, self.language = options.classes, options.language.partition("-")[0]
        self.scope = ""
        if self.classes:
            members = " UNION ".join(
                f"{{ ?s {iri_term(predicate)} {iri_term(class_iri)} }}"
                for class_iri in self.classes
                for predicate in TYPE_PREDICATES
            )
            self.scope = f"{{ SELECT DISTINCT ?s WHERE {{ {members} }} }} "

    def triples(self) -> Iterator[Triple]:
        self.check_size()
        predicates = [
            iri
            for (iri,) in self.pages("?p", f"{self.scope}?s ?p ?o")
            if isinstance(iri, str) and is_iri(iri) and not iri.startswith(vocabulary.SERVER_NAMESPACES)
        ]
        facts = chain(*map(self.facts, filterfalse(wikidata.is_bookkeeping, predicates)), self.blank_facts())
        classes = set()
        for subject, predicate, value in facts:
            if not subject.startswith(vocabulary.SERVER_NAMESPACES):
                yield subject, predicate, value
                if predicate in TYPE_PREDICATES and isinstance(value, str):
                    classes.add(value)
        if self.classes:
            claims = list(self.claims(predicates))
            yield from claims
            yield from self.describe(sorted({*classes, *predicates, *(entity for entity, _, _ in claims)}))

    def facts(self, predicate: str) -> Iterator[Triple]:
        """The predicate's triples that have no blank node."""
        term = iri_term(predicate)
        pattern = f"{self.scope}?s {term} ?o FILTER(!isBlank(?s) && !isBlank(?o))"
        patterns = [pattern]
        if predicate in vocabulary.LABELS + vocabulary.ALIASES:
            # Of names in other languages, only those of things that have no other are read.
            others = f"?s {term} ?name FILTER({self.is_wanted('?name')})"
            patterns = [f"{pattern} FILTER({self.is_wanted('?o')})", f"{pattern} MINUS {{ {others} }}"]
        for each in patterns:
            yield from as_triples((s, predicate, o) for s, o in self.pages("?s ?o", each))

    def is_wanted(self, name: str) -> str:
        return f'LANGMATCHES(LANG({name}), {string_term(self.language)}) || LANG({name}) IN ("", "mul")'

    def blank_facts(self) -> Iterator[Triple]:
        """The triples with a blank node. Its label holds for one reply, so all of one node's come in one."""
        select = Select("?s ?p ?o", f"{self.scope}?s ?p ?o FILTER(isBlank(?s) || isBlank(?o))")
        for triple in as_triples(self.pager.every(select, "(IF(isBlank(?s), ?s, ?o))", _blank_of)):
            if is_iri(triple[1]) and not triple[1].startswith(vocabulary.SERVER_NAMESPACES):
                yield triple

    def check_size(self) -> None:
        # The inner limit keeps this cheap on a store of billions.
        inner = f"SELECT ?s WHERE {{ {self.scope}?s ?p ?o }} LIMIT {MAX_TRIPLES + 1}"
        size = self.pager.count(f"{{ {inner} }}")
        if size > MAX_TRIPLES:
            advice = "choose fewer classes" if self.classes else "restrict it to some classes"
            raise TooLargeError(f"{self.store.name}: more than {MAX_TRIPLES:,} triples to read; {advice}")
        if not size:
            cause = "those classes have no members" if self.classes else "the default graph has no triples"
            raise InputError(f"{self.store.name}: {cause}")

    def pages(self, variables: str, pattern: str) -> Iterator[Row]:
        return self.pager.every(Select(variables, pattern))

    def claims(self, predicates: list[str]) -> Iterator[Triple]:
        """The links to Wikidata's predicates from the entities that have their names."""
        direct = " ".join(iri_term(each) for each in predicates if each.startswith(wikidata.WDT))
        if direct:
            rows = self.pages("?s ?o", f"VALUES ?o {{ {direct} }} ?s {iri_term(wikidata.DIRECT_CLAIM)} ?o")
            yield from as_triples([(s, wikidata.DIRECT_CLAIM, o) for s, o in rows])

    def describe(self, terms: list[str]) -> Iterator[Triple]:
        """The names of classes and predicates, which are not members of the chosen classes."""
        facts = [*vocabulary.LABELS, *vocabulary.ALIASES, *PARENT_PREDICATES]
        for start in range(0, len(terms), _DESCRIBED_AT_ONCE):
            yield from as_triples(
                self.pager.every(naming_query(terms[start : start + _DESCRIBED_AT_ONCE], facts))
            )

    def query(self, sparql: str) -> list[Row]:
        try:
            return self.store.query(sparql, PAGE_SECONDS)
        except StoreUnavailableError:
            if not 0 < self.store.breaker.wait() <= LONGEST_WAIT:
                raise
        while wait := self.store.breaker.wait():
            time.sleep(wait)
        return self.store.query(sparql, PAGE_SECONDS)
