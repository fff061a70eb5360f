"""A knowledge graph as questions see it: what it can name, and what a logical form denotes in it."""

import gc
import math
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Self

from slu_stream.errors import InputError
from slu_stream.qa import forms
from slu_stream.qa.forms import Form
from slu_stream.qa.graph import vocabulary
from slu_stream.qa.graph.cache import RowCache
from slu_stream.qa.graph.catalogue import Catalogue
from slu_stream.qa.graph.local import LocalStore
from slu_stream.qa.graph.names import Names
from slu_stream.qa.graph.options import StoreOptions
from slu_stream.qa.graph.schema import Schema
from slu_stream.qa.graph.sparql import to_sparql
from slu_stream.qa.graph.speech.sentences import MAX_LISTED, Speaker
from slu_stream.qa.graph.store import Literal, Node, Row, Store, StoreUnavailableError, ask_result
from slu_stream.qa.graph.survey import Survey, survey
from slu_stream.qa.graph.values import in_order, literal_value
from slu_stream.qa.notation import expand_setting
from slu_stream.results import Answer, Value

MAX_VALUES = 1000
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
        self.names = Names(self.catalogue, options.language, self._nameable_types(options))
        self._speaker = Speaker(self.catalogue, self.schema, options.language)
        self._store, self._options = store, options
        self._is_remote = remote
        self._label_predicates = sorted({*vocabulary.LABELS, *surveyed.label_predicates})
        self._cache = RowCache(CACHED_ROWS, ENDPOINT_CACHE_SECONDS if self._is_remote else math.inf)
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
        from slu_stream.qa.graph.endpoint import lexicon
        from slu_stream.qa.graph.endpoint.client import RemoteStore

        options = _with_class_iris(options, {})
        remote = RemoteStore(str(kb), options)
        try:
            surveyed = lexicon.survey_endpoint(remote, lexicon.lexicon_path(str(kb), options), options)
            return cls(remote, surveyed, {}, options, remote=True)
        except BaseException:
            remote.close()
            raise

    def close(self) -> None:
        self._store.close()

    @contextmanager
    def question(self) -> Iterator[None]:
        """All the queries made inside share one deadline."""
        self._ends_at = time.monotonic() + self._options.deadline
        try:
            yield
        finally:
            self._ends_at = None

    def sparql(self, form: Form) -> str:
        return to_sparql(form, self.schema, self.prefixes, MAX_VALUES + 1, self._is_remote)

    def holds(self, form: Form) -> bool:
        """Whether the form denotes anything; for a count or a yes/no question, whether its operand does."""
        if isinstance(form, forms.Count | forms.Exists):
            form = form.operand
        return self._rows(self.sparql(forms.Exists(form))) == ask_result(True)

    def values(self, form: Form) -> list[Value]:
        return in_order(self._values(self.sparql(form))[0])

    def answer(self, form: Form) -> Answer:
        sparql = self.sparql(form)
        values, complete = self._values(sparql)
        said = [values[value] for value in (values if len(values) > MAX_LISTED else in_order(values))]
        return Answer("answered", in_order(values), self._speaker.say(form, said, complete), sparql)

    def _nameable_types(self, options: StoreOptions) -> int:
        types = 0
        for class_iri in options.classes:
            if not self.schema.members(class_iri):
                raise InputError(f"the graph has no member of the class <{class_iri}>")
            types |= self.schema.members(class_iri)
        return types or self.schema.things

    def _values(self, sparql: str) -> tuple[dict[Value, Value], bool]:
        """Each value with the way to say it, most prominent first, and whether they are all there are."""
        rows = self._rows(sparql)
        nodes = [row[0] for row in rows[:MAX_VALUES] if row and row[0] is not None]
        nodes.sort(key=self._obscurity)
        labels = self._labels([node for node in nodes if isinstance(node, str)])
        values: dict[Value, Value] = {}
        for node in self._in_one_language(nodes):
            value = literal_value(node) if isinstance(node, Literal) else labels[node]
            is_known = isinstance(node, str) and self.catalogue.is_labelled(node)
            values.setdefault(value, self.catalogue.spoken(str(node)) if is_known else value)
        return values, len(rows) <= MAX_VALUES

    def _obscurity(self, node: Node) -> tuple[float, str]:
        return (0.0, node.text) if isinstance(node, Literal) else (-self.catalogue.prominence(node), node)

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
        unknown = sorted(iri for iri in iris if self._is_remote and not self.catalogue.is_labelled(iri))
        if unknown:
            from slu_stream.qa.graph.endpoint import lexicon

            rows = self._rows(lexicon.naming_query(unknown, self._label_predicates))
            found = survey(lexicon.as_triples(rows), self._options.language)
            labels.update(
                (iri, names[0]) for iri, names in zip(found.iris, found.names, strict=True) if names
            )
        return labels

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
