"""Further queries that make an answer fuller. The answer stands without them, so none may fail it."""

from contextlib import suppress

from slu_stream.errors import TooLargeError
from slu_stream.qa import forms
from slu_stream.qa.forms import Form
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.results import Value

MAX_RANKED = 10
MAX_RANKED_FACTS = 5000
"""Ordering a top n ranks the field n - 1 times more, which is cheap only when it is this small."""


def look_up(graph: Graph, form: Form) -> list[Value] | None:
    """The values as they are said, most prominent first; None if the store could not tell."""
    with suppress(StoreUnavailableError, TooLargeError):
        return list(graph.spoken_values(form)[0].values())
    return None


def in_rank_order(graph: Graph, form: forms.Rank, values: list[Value]) -> list[Value] | None:
    schema = graph.schema
    field = schema.links(form.relation.steps()[0], schema.types(form.operand), -1)
    if len(values) > MAX_RANKED or form.n.value > MAX_RANKED or field > MAX_RANKED_FACTS:
        return None
    ranked: list[Value] = []
    for n in range(1, min(int(form.n.value), len(values))):
        leaders = look_up(graph, forms.Rank(form.op, form.operand, form.relation, forms.Number(n)))
        if leaders is None:
            return None
        ranked += [leader for leader in leaders if leader in values]
    return list(dict.fromkeys([*ranked, *values]))
