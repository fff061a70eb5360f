"""An answer's values as a spoken list, with their unit."""

import re

from slu_stream.qa import forms
from slu_stream.qa.english import listed
from slu_stream.qa.forms import Form, Join, Relation
from slu_stream.qa.nlg.numbers import say_value
from slu_stream.qa.nlg.terms import Terms
from slu_stream.results import Value

MAX_LISTED = 8
EXAMPLES = 5

_CODE = re.compile(r"(code|\bnumber|\bid|identifier|isbn|phone|ssn|zip)$", re.IGNORECASE)
_DAY = re.compile(r"\d\d? [A-Z]")


def is_code(terms: Terms, relation: Relation) -> bool:
    """Whether the predicate's numbers are not amounts, and must not be rounded."""
    return bool(_CODE.search(terms.wording(relation).words))


def say_list(
    terms: Terms, form: Form, values: list[Value], complete: bool = True, limit: int = MAX_LISTED
) -> str:
    """`complete` is false when there are more values than these."""
    is_exact = isinstance(form, Join) and is_code(terms, form.relation)
    said = [say_value(str(value) if is_exact else value) for value in values[: limit + 1]]
    if len(values) > limit:
        kept = min(EXAMPLES, limit - 1)
        said[kept:] = [f"{len(values) - kept:,} others" if complete else "many others"]
    if isinstance(values[0], str):
        return listed(said)
    units = (terms.unit(relation, values[-1]) for relation in _measures(terms, form))
    return listed(said) + next(filter(None, units), "")


def with_object(words: str, said: str) -> str:
    """A verb and its object. "Was founded in" suits a year, but not a day."""
    return f"{words[:-2]}on {said}" if words.endswith(" in") and _DAY.match(said) else f"{words} {said}"


def _measures(terms: Terms, form: Form) -> list[Relation]:
    """The predicates that may carry the unit: the last step, and the one to its value node."""
    match form:
        case forms.Extreme(_, operand):
            return _measures(terms, operand)
        case forms.Total(_, _, relation):
            return [relation.steps()[-1], terms.spoken_steps(relation)[-1]]
        case Join(value, Join(link, _)) if terms.only_unwraps(link.inverse(), value.inverse()):
            return [value, link]
        case Join(relation, _):
            return [relation]
    return []
