"""What a whole question may mean beyond the sum of its parts. Each rewrite is offered, and scored."""

from collections.abc import Callable, Iterator
from itertools import combinations

from slu_stream.qa import forms
from slu_stream.qa.forms import (
    TYPE,
    And,
    Compare,
    Entity,
    Form,
    Join,
    Minus,
    Number,
    Or,
    Relation,
    build,
    conjuncts,
)
from slu_stream.qa.graph.schema import Schema
from slu_stream.qa.transducer.meanings import is_name


def rewrites(form: Form, schema: Schema) -> Iterator[tuple[Form, tuple[str, ...]]]:
    """Each variant of the form, with the names of the rewrites that made it."""
    either = _settled(_distributed(form, schema, as_union=True))
    variants: dict[Form, tuple[str, ...]] = {either: ("either",) * (either != form)}
    if either != form and len(both := set(_distributed(form, schema, as_union=False))) == 1:
        variants.setdefault(both.pop(), ("both",))
    for variant, made in variants.items():
        if (choice := _choice(variant)) is not None:
            yield choice, (*made, "choice")
            continue
        if (other := _without_origin(variant)) != variant:
            yield other, (*made, "others")
            made = (*made, "with origin")
        if (never := _never(variant, schema)) is not None:
            yield never, (*made, "never")
        yield variant, made


def _mapped(form: Form, change: Callable[[Form], Form]) -> Form:
    head, arguments = forms.split(form)
    changed = tuple(part if isinstance(part, Relation) else change(part) for part in arguments)
    return form if changed == arguments else build(head, changed)


def _settled(pair: tuple[Form, Form]) -> Form:
    return pair[0] if pair[0] == pair[1] else Or(pair)


def _distributed(form: Form, schema: Schema, as_union: bool) -> tuple[Form, Form]:
    """Conditions that no one thing can meet, as in "peru and chile", are met by two.

    The two ways are carried outwards, to be intersected at the first link that can hold both.
    """
    if isinstance(form, And):
        parts = conjuncts(form)
        if as_union and all(map(is_name, parts)):
            return Or(tuple(parts)), Or(tuple(parts))
        clash = next((pair for pair in combinations(parts, 2) if _clash(*pair, schema)), ())
        ways = [_distributed(part, schema, as_union) for part in parts if part not in clash]
        if clash:
            ways.append((Or(clash), Or(clash)) if as_union else (clash[0], clash[1]))
        elif all(way == (part, part) for way, part in zip(ways, parts, strict=True)):
            return form, form
        return forms.intersect(*(way[0] for way in ways)), forms.intersect(*(way[1] for way in ways))
    if isinstance(form, Join):
        pair = _distributed(form.operand, schema, as_union)
        one, other = (Join(form.relation, way) for way in pair)
        is_value = not schema.domain(form.relation) & schema.things
        is_of_names = is_value and all(map(is_name, pair))  # "the area of peru and chile" is two values
        if one == other or is_of_names or (schema.is_single(form.relation) and not is_value):
            return one, other
        return And((one, other)), And((one, other))
    whole = _mapped(form, lambda part: _settled(_distributed(part, schema, as_union)))
    return whole, whole


def _clash(one: Form, other: Form, schema: Schema) -> bool:
    match one, other:
        case Join(relation, first), Join(second_relation, second) if relation == second_relation != TYPE:
            return schema.is_single(relation) and _clash(first, second, schema)
        case Compare(op, relation, Number(n)), Compare(other_op, second_relation, Number(other_n)):
            is_upward = op in ("gt", "ge")
            are_opposed = relation == second_relation and is_upward != (other_op in ("gt", "ge"))
            return are_opposed and (n > other_n if is_upward else n < other_n)
    return is_name(one) and is_name(other) and one != other


def _choice(form: Form) -> Form | None:
    """ "Is egypt in africa or asia" asks which, not whether."""
    if not isinstance(form, forms.Exists) or len(parts := conjuncts(form.operand)) < 2:
        return None

    def turned(part: Form, rest: Form) -> Form | None:
        if isinstance(part, Or) and all(map(is_name, part.operands)):
            return forms.intersect(part, rest)
        return turned(part.operand, Join(part.relation.inverse(), rest)) if isinstance(part, Join) else None

    if not any(isinstance(each, Entity) for each in parts) and not any(isinstance(p, Or) for p in parts):
        return None
    ways = (turned(part, forms.intersect(*(each for each in parts if each != part))) for part in parts)
    return next(filter(None, ways), None)


def _without_origin(form: Form) -> Form:
    """Whoever asks for the films by the director of one film means the others."""
    form = _mapped(form, _without_origin)
    if isinstance(form, Join) and form.relation != TYPE and (origin := _origin(form, ())):
        return Minus(form, origin)
    return form


def _origin(form: Form, outward: tuple[Relation, ...]) -> Form | None:
    """The named thing that the joins lead back to by the way that they left it."""
    for part in conjuncts(form):
        if isinstance(part, Join) and part.relation != TYPE:
            if not outward or part.relation != outward[-1].inverse():
                found = _origin(part.operand, (*outward, part.relation))
            elif outward[:-1]:
                found = None
            else:
                found = next((each for each in conjuncts(part.operand) if isinstance(each, Entity)), None)
            if found:
                return found
    return None


def _never(form: Form, schema: Schema) -> Form | None:
    """Of plain values: "makes that are not red" may mean that none of their cars is."""
    if isinstance(form, forms.Count):
        inner = _never(form.operand, schema)
        return inner and forms.Count(inner)
    match form:
        case Join(relation, Minus(kept, dropped)) if not schema.domain(relation) & schema.things:
            return Minus(Join(relation, kept), Join(relation, forms.intersect(kept, dropped)))
    return None
