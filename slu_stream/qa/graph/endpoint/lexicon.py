"""An endpoint's survey: read by paged queries, and kept on disk for the next start."""

import logging
import os
import time
from collections.abc import Iterator
from pathlib import Path

import msgspec

from slu_stream.errors import InputError, TooLargeError
from slu_stream.files import content_id, read_bytes, write_atomically
from slu_stream.qa.forms import TYPE
from slu_stream.qa.graph import vocabulary
from slu_stream.qa.graph.endpoint.client import RemoteStore, RowCapError
from slu_stream.qa.graph.options import StoreOptions
from slu_stream.qa.graph.sparql import iri_term, string_term
from slu_stream.qa.graph.store import Literal, Row, StoreUnavailableError, Triple
from slu_stream.qa.graph.survey import Survey, survey
from slu_stream.qa.notation import is_iri

FORMAT = 1
MAX_TRIPLES = 2_000_000
PAGE_ROWS = 50_000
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
    return lexicon.survey, lexicon.read_at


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


def naming_query(iris: list[str], predicates: list[str]) -> str:
    """Asks for some facts about some nodes, as ?s ?p ?o."""
    nodes, names = (" ".join(map(iri_term, filter(is_iri, terms))) for terms in (iris, predicates))
    return f"SELECT ?s ?p ?o WHERE {{ VALUES ?s {{ {nodes} }} VALUES ?p {{ {names} }} ?s ?p ?o }}"


def as_triples(rows: list[Row]) -> Iterator[Triple]:
    for row in rows:
        match row:
            case (str(subject), str(predicate), str() | Literal() as value):
                yield subject, predicate, value


class _Harvester:
    def __init__(self, store: RemoteStore, options: StoreOptions) -> None:
        self.store, self.page_rows = store, PAGE_ROWS
        self.classes, self.language = options.classes, options.language.partition("-")[0]
        self.scope = ""
        if self.classes:
            members = f"VALUES ?c {{ {' '.join(map(iri_term, self.classes))} }} ?s a ?c"
            self.scope = f"{{ SELECT DISTINCT ?s WHERE {{ {members} }} }} "

    def triples(self) -> Iterator[Triple]:
        self.check_size()
        predicates = [
            iri
            for (iri,) in self.pages("?p", f"{self.scope}?s ?p ?o")
            if isinstance(iri, str) and is_iri(iri) and not iri.startswith(vocabulary.SERVER_NAMESPACES)
        ]
        classes = set()
        for predicate in predicates:
            pattern = f"{self.scope}?s {iri_term(predicate)} ?o"
            if predicate in vocabulary.LABELS + vocabulary.ALIASES:
                wanted = f'LANGMATCHES(LANG(?o), {string_term(self.language)}) || LANG(?o) IN ("", "mul")'
                pattern += f" FILTER({wanted})"
            for triple in as_triples([(s, predicate, o) for s, o in self.pages("?s ?o", pattern)]):
                if not triple[0].startswith(vocabulary.SERVER_NAMESPACES):
                    yield triple
                    if predicate == TYPE.iri and isinstance(triple[2], str):
                        classes.add(triple[2])
        if self.classes:
            yield from self.describe(sorted({*classes, *predicates}))

    def check_size(self) -> None:
        # The inner limit keeps this cheap on a store of billions.
        inner = f"SELECT ?s WHERE {{ {self.scope}?s ?p ?o }} LIMIT {MAX_TRIPLES + 1}"
        size = self.count(f"{{ {inner} }}")
        if size > MAX_TRIPLES:
            advice = "choose fewer classes" if self.classes else "restrict it to some classes"
            raise TooLargeError(f"{self.store.name}: more than {MAX_TRIPLES:,} triples to read; {advice}")
        if not size:
            cause = "those classes have no members" if self.classes else "the default graph has no triples"
            raise InputError(f"{self.store.name}: {cause}")

    def count(self, pattern: str) -> int:
        match self.query(f"SELECT (COUNT(*) AS ?n) WHERE {{ {pattern} }}"):
            case [(Literal(text),)] if text.isdecimal():
                return int(text)
        raise StoreUnavailableError(f"{self.store.name}: the server did not return a count")

    def pages(self, variables: str, pattern: str) -> Iterator[Row]:
        """Reads until the counted rows have come, since some servers cap a page without saying so."""
        select = f"SELECT DISTINCT {variables} WHERE {{ {pattern} }}"
        total, offset = self.count(f"{{ {select} }}"), 0
        while offset < total:
            # Virtuoso refuses to sort deep into a result unless the ordering is in a subquery.
            page = f"SELECT {variables} WHERE {{ {{ {select} ORDER BY {variables} }} }}"
            try:
                rows = self.query(f"{page} LIMIT {self.page_rows} OFFSET {offset}")
            except RowCapError:
                if self.page_rows == 1:
                    raise
                self.page_rows = max(min(self.page_rows, total) // 3, 1)
                continue
            if not rows or any(len(row) != variables.count("?") for row in rows):
                raise StoreUnavailableError(f"{self.store.name}: sent {offset:,} of {total:,} rows")
            offset += len(rows)
            yield from rows

    def describe(self, terms: list[str]) -> Iterator[Triple]:
        """The names of classes and predicates, which are not members of the chosen classes."""
        facts = [*vocabulary.LABELS, *vocabulary.ALIASES, vocabulary.SUBCLASS_OF]
        for start in range(0, len(terms), _DESCRIBED_AT_ONCE):
            pattern = f"{{ {naming_query(terms[start : start + _DESCRIBED_AT_ONCE], facts)} }}"
            yield from as_triples(list(self.pages("?s ?p ?o", pattern)))

    def query(self, sparql: str) -> list[Row]:
        try:
            return self.store.query(sparql, PAGE_SECONDS)
        except StoreUnavailableError:
            if not 0 < self.store.breaker.wait() <= LONGEST_WAIT:
                raise
        while wait := self.store.breaker.wait():
            time.sleep(wait)
        return self.store.query(sparql, PAGE_SECONDS)
