"""Logical forms in lambda-DCS (Liang 2013): closed, immutable trees that each denote a set."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeAlias

import msgspec


class _Node(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    pass


class Relation(_Node, frozen=True):
    """A predicate, read forwards (`p`) or backwards (`!p`)."""

    iri: str
    reverse: bool = False

    def inverse(self) -> "Relation":
        return Relation(self.iri, not self.reverse)


class Entity(_Node, frozen=True):
    iri: str


class Number(_Node, frozen=True):
    value: int | float


class Text(_Node, frozen=True):
    """A string, with whatever language tag the graph gives it."""

    value: str


class Join(_Node, frozen=True):
    """The x with `x relation a` for some a in the operand."""

    relation: Relation
    operand: "Form"


class And(_Node, frozen=True):
    operands: tuple["Form", ...]


class Or(_Node, frozen=True):
    operands: tuple["Form", ...]


class Minus(_Node, frozen=True):
    kept: "Form"
    dropped: "Form"


class Count(_Node, frozen=True):
    operand: "Form"


class Extreme(_Node, frozen=True):
    """The least or greatest of a set of numbers."""

    op: Literal["min", "max"]
    operand: "Form"


class Total(_Node, frozen=True):
    """The sum or mean of a measure over a set; nothing when no member has that measure."""

    op: Literal["sum", "avg"]
    operand: "Form"
    relation: Relation


class Best(_Node, frozen=True):
    """The members with the extreme measure, all ties."""

    op: Literal["argmax", "argmin"]
    operand: "Form"
    relation: Relation


class Most(_Node, frozen=True):
    """The members with the most or fewest links into `counted`, among those that have one."""

    op: Literal["most", "fewest"]
    operand: "Form"
    relation: Relation
    counted: "Form"


class Compare(_Node, frozen=True):
    """Things whose measure is beyond that of some member of the operand; a number is its own measure."""

    op: Literal["gt", "lt", "ge", "le"]
    relation: Relation
    operand: "Form"


class Exists(_Node, frozen=True):
    """Yes or no: whether the operand has a member. Only ever the outermost form."""

    operand: "Form"


Leaf: TypeAlias = Entity | Number | Text
Form: TypeAlias = Leaf | Join | And | Or | Minus | Count | Extreme | Total | Best | Most | Compare | Exists
Part: TypeAlias = Form | Relation

TYPE = Relation("http://www.w3.org/1999/02/22-rdf-syntax-ns#type")

# Each operator's node and arguments: F a form, R a relation, + more forms.
_OPERATORS: dict[str, tuple[Any, str]] = {
    "join": (Join, "RF"),
    "and": (And, "FF+"),
    "or": (Or, "FF+"),
    "minus": (Minus, "FF"),
    "count": (Count, "F"),
    "exists": (Exists, "F"),
    **dict.fromkeys(("min", "max"), (Extreme, "F")),
    **dict.fromkeys(("sum", "avg"), (Total, "FR")),
    **dict.fromkeys(("argmax", "argmin"), (Best, "FR")),
    **dict.fromkeys(("most", "fewest"), (Most, "FRF")),
    **dict.fromkeys(("gt", "lt", "ge", "le"), (Compare, "RF")),
}
SIGNATURES = {head: signature for head, (_, signature) in _OPERATORS.items()}
_HEADS = {Join: "join", Minus: "minus", Count: "count", Exists: "exists"}


def members(class_iri: str) -> Join:
    return Join(TYPE, Entity(class_iri))


def split(form: Form) -> tuple[str, tuple[Part, ...]]:
    """A form's operator and its arguments in written order; a leaf has neither."""
    if isinstance(form, Entity | Number | Text):
        return "", ()
    if isinstance(form, And | Or):
        return "and" if isinstance(form, And) else "or", form.operands
    fields = msgspec.structs.astuple(form)
    head = _HEADS.get(type(form))
    return (head, fields) if head else (fields[0], fields[1:])


def build(head: str, arguments: Sequence[Part]) -> Form:
    """The inverse of `split`. The arguments must fit `SIGNATURES[head]`."""
    node = _OPERATORS[head][0]
    fields = (
        (tuple(arguments),) if head in ("and", "or") else arguments if node in _HEADS else (head, *arguments)
    )
    form: Form = node(*fields)
    return form


def walk(form: Part) -> Iterator[Part]:
    """Every sub-form and relation, outermost first."""
    yield form
    if not isinstance(form, Relation):
        for argument in split(form)[1]:
            yield from walk(argument)


def intersect(*forms: Form) -> Form:
    """The intersection, without nested or repeated operands."""
    flat = dict.fromkeys(
        part for form in forms for part in (form.operands if isinstance(form, And) else (form,))
    )
    return And(tuple(flat)) if len(flat) > 1 else next(iter(flat))


def canonical(form: Form) -> Form:
    """One spelling for forms that differ only in the order and grouping of `and` and `or`."""
    head, arguments = split(form)
    if not head:
        return form
    parts = [part if isinstance(part, Relation) else canonical(part) for part in arguments]
    if head not in ("and", "or"):
        return build(head, parts)
    flat: set[Any] = set()
    for part in parts:
        flat.update(part.operands if isinstance(part, And | Or) and type(part) is type(form) else (part,))
    return build(head, sorted(flat, key=repr)) if len(flat) > 1 else flat.pop()
