"""Patterns in logical forms that have a wording of their own."""

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, Entity, Form, Join, conjuncts


def class_of(form: Form) -> str:
    match form:
        case Join(relation, Entity(iri)) if relation == TYPE:
            return iri
    return ""


def restrictions(form: Form) -> list[Form]:
    """The conjuncts other than classes."""
    return [part for part in conjuncts(form) if not class_of(part)]


def is_name(form: Form) -> bool:
    """Whether it is a thing or a value given outright, or a choice of those."""
    if isinstance(form, forms.Or):
        return all(map(is_name, form.operands))
    return isinstance(form, forms.Leaf)


def is_anything(join: Join) -> bool:
    """Whether any link will do: the operand is a class, or whatever a class links to."""
    return bool(class_of(shared_with(join) or join.operand))


def shared_with(form: Form) -> Form | None:
    """The X of `(p (!p X))`: the things with the same p as X."""
    match form:
        case Join(relation, Join(back, other)) if back == relation.inverse():
            return other
    return None


def is_commonest(form: forms.Most) -> bool:
    """`(most (!p A) !p A)`: the value of p that most of A have."""
    return form.relation.reverse and restrictions(form.operand) == [forms.join(form.relation, form.counted)]
