"""Logical forms in lambda-DCS (Liang 2013): closed, immutable trees that each denote a set."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeAlias

import msgspec


class _Node(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    pass


class Relation(_Node, frozen=True):
    """A predicate, read forwards (`p`) or backwards (`!p`). With `then`, the first step of a path."""

    iri: str
    reverse: bool = False
    then: "Relation | None" = None

    def steps(self) -> "tuple[Relation, ...]":
        return (Relation(self.iri, self.reverse), *self.then.steps()) if self.then else (self,)

    def inverse(self) -> "Relation":
        if self.then:
            return path(self.then.inverse(), Relation(self.iri, not self.reverse))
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


class Rank(_Node, frozen=True):
    """The first n by a measure, with ties (`top`, `bottom`), or those with its nth value."""

    op: Literal["top", "bottom", "nthmax", "nthmin"]
    operand: "Form"
    relation: Relation
    n: Number


class Tally(_Node, frozen=True):
    """The members with so many links into `counted`. A member with no link has 0."""

    op: Literal["morethan", "fewerthan", "atleast", "atmost", "exactly"]
    operand: "Form"
    relation: Relation
    counted: "Form"
    n: Number


class Compare(_Node, frozen=True):
    """Things whose measure is beyond that of some member of the operand; a number is its own measure."""

    op: Literal["gt", "lt", "ge", "le"]
    relation: Relation
    operand: "Form"


class Exists(_Node, frozen=True):
    """Yes or no: whether the operand has a member. Only ever the outermost form."""

    operand: "Form"


class About(_Node, frozen=True):
    """The operand's members, to be described and not only named. Only ever the outermost form."""

    operand: "Form"


Leaf: TypeAlias = Entity | Number | Text
Summary: TypeAlias = Count | Extreme | Total | Exists | About
Form: TypeAlias = Leaf | Join | And | Or | Minus | Best | Most | Rank | Tally | Compare | Summary
Part: TypeAlias = Form | Relation

TYPE = Relation("http://www.w3.org/1999/02/22-rdf-syntax-ns#type")

COMPARING = ("gt", "lt", "ge", "le", "morethan", "fewerthan", "atleast", "atmost")

# Each operator's node and arguments: F a form, R a relation, N a whole number, + more forms.
_OPERATORS: dict[str, tuple[Any, str]] = {
    "join": (Join, "RF"),
    "and": (And, "FF+"),
    "or": (Or, "FF+"),
    "minus": (Minus, "FF"),
    "count": (Count, "F"),
    "exists": (Exists, "F"),
    "about": (About, "F"),
    **dict.fromkeys(("top", "bottom", "nthmax", "nthmin"), (Rank, "FRN")),
    **dict.fromkeys(("morethan", "fewerthan", "atleast", "atmost", "exactly"), (Tally, "FRFN")),
    **dict.fromkeys(("min", "max"), (Extreme, "F")),
    **dict.fromkeys(("sum", "avg"), (Total, "FR")),
    **dict.fromkeys(("argmax", "argmin"), (Best, "FR")),
    **dict.fromkeys(("most", "fewest"), (Most, "FRF")),
    **dict.fromkeys(("gt", "lt", "ge", "le"), (Compare, "RF")),
}
SIGNATURES = {head: signature for head, (_, signature) in _OPERATORS.items()}
_HEADS = {Join: "join", Minus: "minus", Count: "count", Exists: "exists", About: "about"}


def members(class_iri: str) -> Join:
    return Join(TYPE, Entity(class_iri))


def path(first: Relation, *rest: Relation) -> Relation:
    """The relation between the two ends of a walk along these, in turn."""
    if not rest:
        return first
    return Relation(first.iri, first.reverse, path(first.then, *rest) if first.then else path(*rest))


def join(relation: Relation, operand: Form) -> Join:
    """A `Join` takes one step, so a path becomes several."""
    if relation.then:
        return Join(Relation(relation.iri, relation.reverse), join(relation.then, operand))
    return Join(relation, operand)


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
    node: Any = join if head == "join" else _OPERATORS[head][0]
    fields = (
        (tuple(arguments),)
        if head in ("and", "or")
        else arguments
        if head in _HEADS.values()
        else (head, *arguments)
    )
    form: Form = node(*fields)
    return form


def walk(form: Part) -> Iterator[Part]:
    """Every sub-form and step of a relation, outermost first."""
    if isinstance(form, Relation):
        yield from form.steps()
    else:
        yield form
        for argument in split(form)[1]:
            yield from walk(argument)


def conjuncts(form: Form) -> list[Form]:
    return [part for each in form.operands for part in conjuncts(each)] if isinstance(form, And) else [form]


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
