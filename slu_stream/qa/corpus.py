"""Question corpora: JSON Lines of `question` and `ldcs`, with `answers` and `tree` where there are some."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from slu_stream.errors import InputError
from slu_stream.files import blamed_on, read_rows
from slu_stream.qa.forms import TYPE, Entity, Form, Join, Relation, walk
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.notation import read_form, write_form
from slu_stream.qa.reader import MAX_WORDS
from slu_stream.qa.syntax.trees import Tree, read_tree
from slu_stream.results import Value
from slu_stream.words.normalise import plain_words


class Example(NamedTuple):
    words: tuple[str, ...]
    form: Form
    answers: list[Value] | None = None
    tree: Tree | None = None


class _Row(msgspec.Struct):
    question: str
    ldcs: str
    answers: list[Value] | None = None
    tree: str | None = None


def read_examples(path: Path, graph: Graph) -> Iterator[Example]:
    for place, row in read_rows(path, _Row):
        with blamed_on(place):
            words = tuple(plain_words(row.question))
            if not 0 < len(words) <= MAX_WORDS:
                raise InputError(f"the question has {len(words)} words; it must have from 1 to {MAX_WORDS}")
            example = Example(
                words,
                read_known_form(row.ldcs, graph),
                row.answers,
                read_tree(row.tree) if row.tree else None,
            )
        yield example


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
