"""A knowledge graph as questions see it: what it can name, and what a logical form denotes in it."""

import gc
import math
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, cast

from slu_stream.errors import InputError
from slu_stream.qa import forms
from slu_stream.qa.forms import Form
from slu_stream.qa.graph.catalogue import Catalogue
from slu_stream.qa.graph.schema import Schema
from slu_stream.qa.graph.sparql import to_select
from slu_stream.qa.graph.survey import Survey, survey
from slu_stream.qa.graph.values import in_order, literal_value
from slu_stream.qa.notation import expand_setting
from slu_stream.qa.store import vocabulary, wikidata
from slu_stream.qa.store.base import Literal, Node, Row, Store, StoreUnavailableError, ask_result
from slu_stream.qa.store.cache import RowCache
from slu_stream.qa.store.local import LocalStore
from slu_stream.qa.store.options import StoreOptions
from slu_stream.qa.store.paging import Pager, Select
from slu_stream.results import Value

if TYPE_CHECKING:
    from slu_stream.qa.store.remote import RemoteStore

MAX_VALUES = 1000
MAX_NAME_ROWS = 100 * MAX_VALUES
"""For the labels of one answer, in all their languages."""
CACHED_ROWS = 100_000
ENDPOINT_CACHE_SECONDS = 60.0


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading and decoding make a great many objects but no cycles, so the collector only slows them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Graph:
    """For one thread at a time."""

    def __init__(
        self,
        store: Store,
        surveyed: Survey,
        prefixes: Mapping[str, str],
        options: StoreOptions,
        remote: bool = False,
    ) -> None:
        ids = {iri: node for node, iri in enumerate(surveyed.iris)}
        self.prefixes = _with_standard(prefixes)
        self.schema = Schema(surveyed, ids)
        self.catalogue = Catalogue(surveyed, ids, self.schema)
        self.language, self.nameable = options.language, self._nameable_types(options)
        self._store, self._options = store, options
        self._remote = cast("RemoteStore", store) if remote else None
        self._pager = Pager(self._remote, self._rows) if self._remote else None
        self._label_predicates = sorted({*vocabulary.LABELS, *surveyed.label_predicates})
        self._cache = RowCache(CACHED_ROWS, ENDPOINT_CACHE_SECONDS if remote else math.inf)
        self._ends_at: float | None = None

    @classmethod
    @collector_paused()
    def open(cls, kb: str | Path, options: StoreOptions | None = None) -> Self:
        """An RDF file, or the http(s) URL of a SPARQL endpoint."""
        options = options or StoreOptions()
        if not str(kb).lower().startswith(("http://", "https://")):
            local = LocalStore(options.engine)
            surveyed = survey(local.load(Path(kb).expanduser()), options.language)
            return cls(local, surveyed, local.prefixes, _with_class_iris(options, local.prefixes))
        # Imported only for an endpoint: its HTTP client adds a fifth of a second to a start.
        from slu_stream.qa.graph import harvest
        from slu_stream.qa.store.remote import RemoteStore

        options = _with_class_iris(options, wikidata.PREFIXES)
        remote = RemoteStore(str(kb), options)
        try:
            surveyed = harvest.survey_endpoint(remote, harvest.lexicon_path(str(kb), options), options)
            prefixes = wikidata.PREFIXES if wikidata.INSTANCE_OF in surveyed.type_predicates else {}
            return cls(remote, surveyed, prefixes, options, remote=True)
        except BaseException:
            remote.close()
            raise

    def close(self) -> None:
        self._store.close()

    @property
    def problem(self) -> str | None:
        """Why the last request to the endpoint failed, until one succeeds."""
        return self._remote.problem if self._remote else None

    def resume(self) -> None:
        """Ends the pause that failures or a Retry-After began."""
        if self._remote:
            self._remote.breaker.reset()

    @contextmanager
    def question(self) -> Iterator[None]:
        """All the queries made inside share one deadline."""
        self._ends_at = time.monotonic() + self._options.deadline
        try:
            yield
        except StoreUnavailableError as error:
            if self._remote:
                self._remote.problem = self._remote.problem or str(error)
            raise
        finally:
            self._ends_at = None

    def sparql(self, form: Form) -> str:
        select = self._select(form)
        return select.ask() if isinstance(form, forms.Exists) else select.first(MAX_VALUES + 1)

    def _select(self, form: Form) -> Select:
        remote = self._remote
        subtracts = (isinstance(part, forms.Minus | forms.Tally | forms.Rank) for part in forms.walk(form))
        if remote and remote.is_virtuoso is None and any(subtracts):
            self._rows("ASK {}")  # any reply shows which server it is
        return to_select(form, self.schema, self.prefixes, bool(remote and remote.is_virtuoso))

    def holds(self, form: Form) -> bool:
        """Whether the form denotes anything; for a count or a yes/no question, whether its operand does."""
        if isinstance(form, forms.Count | forms.Exists):
            form = form.operand
        return self._rows(self.sparql(forms.Exists(form))) == ask_result(True)

    def values(self, form: Form) -> list[Value]:
        return in_order(self.spoken_values(form)[0])

    def few_values(self, form: Form, most: int) -> list[Value] | None:
        """None if it has more than `most` members, which is far quicker to tell than what they are."""
        if self._pager is not None or isinstance(form, forms.Exists) or most >= MAX_VALUES:
            return self.values(form)
        rows = self._rows(self._select(form).first(most + 1))
        return in_order(self._spoken(rows)[0]) if len(rows) <= most else None

    def query_values(self, sparql: str) -> list[Value]:
        """A query's first column, or its yes or no. Text from a user must pass `read_query` first."""
        return in_order(self._spoken(list(dict.fromkeys(self._rows(sparql))))[0])

    def _nameable_types(self, options: StoreOptions) -> int:
        types = 0
        for class_iri in options.classes:
            if not self.schema.members(class_iri):
                raise InputError(f"the graph has no member of the class <{class_iri}>")
            types |= self.schema.members(class_iri)
        return types or self.schema.things

    def spoken_values(self, form: Form) -> tuple[dict[Value, Value], bool]:
        """Each value with the way to say it, most prominent first, and whether they are all there are."""
        if self._pager is None or isinstance(form, forms.Exists):
            return self._spoken(self._rows(self.sparql(form)))
        select = self._select(form)
        rows = self._pager.rows(select, MAX_VALUES + 1)
        named = [row for row in rows if not (row and isinstance(row[0], str) and row[0].startswith("_:"))]
        if len(named) == len(rows):
            return self._spoken(rows)
        from slu_stream.qa.graph import harvest

        blanks = self._pager.rows(harvest.blank_naming_query(select, self._label_predicates), MAX_NAME_ROWS)
        rows = named + list(dict.fromkeys(row[:1] for row in blanks))
        return self._spoken(rows, self._names_in(blanks))

    def _spoken(self, rows: list[Row], found: Mapping[str, str] = {}) -> tuple[dict[Value, Value], bool]:
        nodes = [row[0] for row in rows[:MAX_VALUES] if row and row[0] is not None]
        nodes.sort(key=self._obscurity)
        labels = self._labels([node for node in nodes if isinstance(node, str)]) | dict(found)
        values: dict[Value, Value] = {}
        for node in self._in_one_language(nodes):
            value = literal_value(node) if isinstance(node, Literal) else labels[node]
            is_known = isinstance(node, str) and self.catalogue.is_labelled(node)
            values.setdefault(value, self.catalogue.spoken(str(node)) if is_known else value)
        return values, len(rows) <= MAX_VALUES

    def _obscurity(self, node: Node) -> tuple[bool, float, str]:
        if isinstance(node, Literal):
            return False, 0.0, node.text
        is_bare_id = not self.catalogue.is_labelled(node) and wikidata.is_id(node)
        return is_bare_id, -self.catalogue.prominence(node), node

    def _in_one_language(self, nodes: list[Node]) -> Iterable[Node]:
        """A text given in several languages is answered once."""

        def is_foreign(node: Node) -> bool:
            return (
                isinstance(node, Literal)
                and vocabulary.language_rank(node.language, self._options.language) == 2
            )

        return [node for node in nodes if not is_foreign(node)] or nodes

    def _labels(self, iris: list[str]) -> dict[str, str]:
        labels = {iri: self.catalogue.label(iri) for iri in iris}
        # An endpoint's lexicon lacks what is outside the chosen classes, or newer than itself.
        unknown = sorted(iri for iri in iris if not (self.catalogue.is_labelled(iri) or iri.startswith("_:")))
        if unknown and self._pager:
            from slu_stream.qa.graph import harvest

            query = harvest.naming_query(unknown, self._label_predicates)
            labels |= self._names_in(self._pager.rows(query, MAX_NAME_ROWS))
        return labels

    def _names_in(self, rows: list[Row]) -> dict[str, str]:
        from slu_stream.qa.graph import harvest

        found = survey(harvest.as_triples(rows), self._options.language)
        return {iri: names[0] for iri, names in zip(found.iris, found.names, strict=True) if names}

    def _rows(self, sparql: str) -> list[Row]:
        rows = self._cache.get(sparql)
        if rows is None:
            timeout = self._options.deadline if self._ends_at is None else self._ends_at - time.monotonic()
            if timeout <= 0:
                raise StoreUnavailableError(f"no answer within {self._options.deadline:g} s")
            rows = self._store.query(sparql, timeout)
            self._cache.put(sparql, rows)
        return rows


def _with_standard(prefixes: Mapping[str, str]) -> dict[str, str]:
    return {**vocabulary.PREFIXES, **prefixes}


def _with_class_iris(options: StoreOptions, prefixes: Mapping[str, str]) -> StoreOptions:
    known = _with_standard(prefixes)
    return replace(options, classes=tuple(expand_setting(name, known) for name in options.classes))
