"""Telling when two logical forms say the same in one graph."""

from functools import reduce
from operator import and_

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, And, Form, Join, Relation, build, canonical, intersect, split
from slu_stream.qa.graph.schema import Schema


def essence(form: Form, schema: Schema) -> Form:
    """Without classes that the other conjuncts imply, and with symmetric predicates read forwards."""
    return canonical(_reduced(form, schema))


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
    form = build(head, parts)
    if isinstance(form, forms.Minus) and isinstance(form.dropped, And):
        kept = form.kept.operands if isinstance(form.kept, And) else (form.kept,)
        rest = [part for part in form.dropped.operands if part not in kept]
        return forms.Minus(form.kept, intersect(*rest)) if rest else form
    if not isinstance(form, And) or not isinstance(flat := intersect(*form.operands), And):
        return form
    operands = list(flat.operands)
    for part in sorted(operands, key=repr):
        others = [other for other in operands if other != part]
        if isinstance(part, Join) and part.relation == TYPE and others:
            implied = reduce(and_, map(schema.types, others))
            is_named = any(isinstance(other, forms.Entity) for other in others)
            if not implied & ~schema.types(part) or (is_named and len(flat.operands) == 2):
                operands = others
    return intersect(*operands)
