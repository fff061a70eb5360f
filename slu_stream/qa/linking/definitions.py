"""Words that stand for a whole logical form, as "cheap" may for a price under 10."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from slu_stream.qa.english import is_graded, lemmas
from slu_stream.qa.forms import Form, Join, Text
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.notation import read_form

_TRUTH_VALUES = (("yes", "no"), ("y", "n"), ("true", "false"), ("t", "f"))


def definitions(graph: Graph, written: Mapping[str, Sequence[str]]) -> dict[tuple[str, ...], list[Form]]:
    """By `definition_key`. Those that were written for another graph are left out."""
    found: dict[tuple[str, ...], list[Form]] = defaultdict(list)
    given = (
        (tuple(words.split()), read_form(text, {})) for words, texts in written.items() for text in texts
    )
    for words, form in (*given, *_written_flags(graph)):
        if graph.schema.types(form):
            found[definition_key(words)].append(form)
    return dict(found)


def definition_key(words: Sequence[str]) -> tuple[str, ...]:
    """A plural is the same word, but "cheapest" still ranks where "cheap" is defined."""
    return tuple(word if is_graded(word) else lemmas(word)[0] for word in words)


def _written_flags(graph: Graph) -> Iterator[tuple[tuple[str, ...], Form]]:
    """A predicate whose values are "yes" and "no" names the things that have "yes"."""
    holders = graph.catalogue.holders
    for yes, no in _TRUTH_VALUES:
        for case in (str.lower, str.upper, str.title):
            for relation in set(holders(case(yes))) & set(holders(case(no))):
                for name in graph.catalogue.predicates[relation.iri].names:
                    if words := tuple(word for word in name if word not in ("is", "has", "if", "yn")):
                        yield words, Join(relation, Text(case(yes)))
