"""Telling when two logical forms say the same in one graph."""

from functools import reduce
from operator import and_

from slu_stream.qa import forms
from slu_stream.qa.forms import (
    TYPE,
    And,
    Entity,
    Form,
    Join,
    Minus,
    Relation,
    build,
    canonical,
    intersect,
    split,
)
from slu_stream.qa.graph.schema import Schema

_NEARLY_ALL = 0.75  # of a predicate's links: a class that has so many is as good as "anything"
_ANYTHING = Entity("")


def essence(form: Form, schema: Schema) -> Form:
    """Without classes that the other conjuncts imply, and with symmetric predicates read forwards."""
    if isinstance(form, forms.About) and not isinstance(form.operand, Entity):
        form = form.operand
    return canonical(_reduced(form, schema))


def signature(form: Form) -> frozenset[object]:
    """The predicates and constants of a form, and the operators that leave no trace in its answer's size."""
    found: set[object] = set()
    for part in forms.walk(form):
        if isinstance(part, Relation | Entity | forms.Number | forms.Text):
            found.add(part)
        elif isinstance(part, forms.About | forms.Exists | forms.Count):
            found.add(split(part)[0])
    return frozenset(found)


def _reduced(form: Form, schema: Schema) -> Form:
    head, arguments = split(form)
    if not head:
        return form
    parts = [
        (Relation(part.iri) if schema.is_symmetric(part) else part)
        if isinstance(part, Relation)
        else _reduced(part, schema)
        for part in arguments
    ]
    match form := build(head, parts):
        case forms.Compare(op, Relation(iri, reverse, Relation() as rest), forms.Number() as n):
            return Join(Relation(iri, reverse), _reduced(build(op, (rest, n)), schema))
        case Join(relation, operand) if relation != TYPE:
            return Join(relation, _beyond(relation, operand, schema))
        case Minus(kept, And(operands)):
            rest_of = [part for part in operands if part not in _conjuncts(kept)]
            return Minus(kept, intersect(*rest_of)) if rest_of else form
        case And(operands):
            return _conjunction(_conjuncts(intersect(*operands)), schema)
    return form


def _beyond(relation: Relation, operand: Form, schema: Schema) -> Form:
    """The operand of a join, less the classes that the predicate's values have anyway."""
    every = schema.links(relation, -1, -1)
    needed = [
        part
        for part in _conjuncts(operand)
        if not _is_class(part, schema) or schema.links(relation, -1, schema.types(part)) < _NEARLY_ALL * every
    ]
    return intersect(*needed) if needed else _ANYTHING


def _conjunction(operands: list[Form], schema: Schema) -> Form:
    if lessened := next((part for part in operands if isinstance(part, Minus)), None):
        kept = [part.kept if part is lessened else part for part in operands]
        return Minus(_conjunction(_conjuncts(intersect(*kept)), schema), lessened.dropped)
    size = len(operands)
    for part in sorted(operands, key=repr):
        others = [other for other in operands if other != part]
        if _is_class(part, schema) and others:
            implied = reduce(and_, (_types(other, schema) for other in others))
            is_named = size == 2 and any(isinstance(other, Entity) for other in others)
            if is_named or not implied & ~schema.types(part):
                operands = others
    return intersect(*operands)


def _types(form: Form, schema: Schema) -> int:
    is_open = isinstance(form, Join) and form.operand == _ANYTHING
    return schema.domain(form.relation) if is_open and isinstance(form, Join) else schema.types(form) or -1


def _conjuncts(form: Form) -> list[Form]:
    return list(form.operands) if isinstance(form, And) else [form]


def _is_class(form: Form, schema: Schema) -> bool:
    """Or a union of classes. A flag such as "open" is not one: types do not tell what it is true of."""
    if isinstance(form, forms.Or):
        return all(_is_class(operand, schema) for operand in form.operands)
    match form:
        case Join(relation, Entity(iri)):
            return relation == TYPE and iri not in schema.flags
    return False
