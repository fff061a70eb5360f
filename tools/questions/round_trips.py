"""A walk out from a named thing and back by the same predicate leaves that thing out."""

from collections.abc import Iterator

from slu_stream.qa.forms import (
    TYPE,
    And,
    Entity,
    Form,
    Join,
    Minus,
    Relation,
    Text,
    build,
    intersect,
    join,
    split,
)
from tools.questions.phrases import DeadEndError
from tools.questions.worlds import World


def without_starts(form: Form, world: World) -> Form:
    """Each `(p (!p X))` as `(minus (p (!p X)) X)`, with its classes inside."""
    parts = conjuncts(form)
    for trip in parts:
        if start := start_of(trip, world):
            inside = [part for part in parts if part == trip or is_class(part, world)]
            outside = [without_starts(part, world) for part in parts if part not in inside]
            return intersect(Minus(intersect(*inside), start), *outside)
    head, arguments = split(form)
    if not head:
        return form
    return build(
        head, [part if isinstance(part, Relation) else without_starts(part, world) for part in arguments]
    )


def conjuncts(form: Form) -> tuple[Form, ...]:
    return form.operands if isinstance(form, And) else (form,)


def is_class(form: Form, world: World) -> bool:
    """A class, or a sort that stands for one: "the comedies"."""
    sorts = (
        join(relation, thing) for k in world.kinds for relation, sort in k.sorts for _, thing in sort.names
    )
    return isinstance(form, Join) and (form.relation == TYPE or form in sorts)


def start_of(form: Form, world: World) -> Form | None:
    if not isinstance(form, Join):
        return None
    schema = world.graph.schema
    known = dict.fromkeys(each.relation for each in (*world.frames, *world.measures))
    for relation in (each for one in known for each in (one, one.inverse())):
        for start in beyond_steps(form, (*relation.steps(), *relation.inverse().steps())):
            is_named = any(isinstance(part, Entity | Text) for part in conjuncts(start))
            if is_named and not schema.is_symmetric(relation):
                if relation.reverse and schema.fan_out(relation) == 1:
                    raise DeadEndError  # "the capital of the country whose capital is lima"
                return start
    return None


def beyond_steps(form: Form, steps: tuple[Relation, ...]) -> Iterator[Form]:
    """What is left under these joins, whatever else restricts the things between them."""
    if not steps:
        yield form
        return
    for part in conjuncts(form):
        if isinstance(part, Join) and part.relation == steps[0]:
            yield from beyond_steps(part.operand, steps[1:])
