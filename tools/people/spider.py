"""People's questions from Spider (Yu et al. 2018), with logical forms made from their SQL."""

import json
from collections.abc import Iterator
from pathlib import Path

from slu_stream.errors import InputError
from slu_stream.qa.forms import Form
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.results import Value
from tools.people.sql import readings
from tools.people.tables import Tables


def rows(folder: Path, graph: Graph) -> Iterator[tuple[str, Form | None, list[Value]]]:
    """Each question of one database, a form that gives its gold answers if there is one, and those."""
    tables = Tables(folder / "kb.ttl")
    for line in (folder / "questions.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        right = (form for form in readings(row["sql"], tables) if _gives(graph, form, row["answers"]))
        yield row["question"], next(right, None), row["answers"]


def _gives(graph: Graph, form: Form, answers: list[Value]) -> bool:
    try:
        return same_answers(graph.values(form), answers)
    except (InputError, StoreUnavailableError):  # too large or too slow
        return False
