"""Logical forms as target trees: conjuncts, bracketed as their words are in the question's tree."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, Entity, Form, Join, Relation, Text, split, walk
from slu_stream.qa.store.vocabulary import LABELS
from slu_stream.qa.syntax.trees import Tree
from slu_stream.qa.transducer.meanings import TALLIES

NAME, CLASS, PREDICATE = "name", "class", "predicate"


@dataclass(eq=False)
class Piece:
    """One conjunct: a name, a class, an operator, or a `join` or `by` with its predicate."""

    label: str
    constant: Form | None = None
    term: str = ""
    operand: list["Piece"] = field(default_factory=list)
    anchors: dict[int, float] = field(default_factory=dict)
    """The positions of the tokens that express it, and how surely."""

    def walk(self) -> Iterator["Piece"]:
        yield self
        for piece in self.operand:
            yield from piece.walk()

    def positions(self) -> set[int]:
        return {at for piece in self.walk() for at in piece.anchors}


class Target(NamedTuple):
    tree: Tree
    anchors: list[dict[int, float]]
    """Of each node, parents first."""


def pieces_of(form: Form, defined: Container[Form] = ()) -> list[Piece]:
    """A form in `defined` has a word of its own, as a name has."""
    of = partial(pieces_of, defined=defined)
    match form:
        case Join(relation, Entity(iri)) if relation == TYPE:
            return [Piece(CLASS, term=iri)]
        case _ if form in defined or (
            isinstance(form, Join) and form.relation.iri in LABELS and _is_text(form)
        ):
            return [Piece(NAME, form)]
        case Join(relation, operand):
            return [_joined(relation, of(operand))]
        case forms.And(operands):
            return [piece for operand in operands for piece in of(operand)]
        case forms.Or((first, *rest)):
            others = forms.Or(tuple(rest)) if rest[1:] else rest[0]
            return [Piece("or", operand=[Piece("and", operand=of(side)) for side in (first, others)])]
        case forms.Minus(kept, Entity() as dropped) if dropped in walk(kept):
            return of(kept)  # the "other" is a rewrite
        case forms.Minus(kept, dropped):
            return [*of(kept), Piece("not", operand=_without(of(dropped), of(kept)))]
        case forms.About(operand):
            return of(operand)
        case forms.Exists(operand):
            return [Piece("exists", operand=of(operand))]
    return _operated(form, of)


def _operated(form: Form, of: Callable[[Form], list[Piece]]) -> list[Piece]:
    """An operator is a conjunct of what it applies to."""
    match form:
        case forms.Most(_, operand, relation, counted) | forms.Tally(_, operand, relation, counted):
            amount = [Piece(name) for name, tally in TALLIES.items() if name and tally == form.op]
            limit = Piece("than", operand=of(form.n)) if isinstance(form, forms.Tally) else Piece(form.op)
            things = [] if operand == Join(relation, counted) else of(operand)
            return [*things, _joined(relation, [*amount, limit, *of(counted)])]
        case forms.Compare(operator, relation, operand):
            return [Piece(operator), _by(relation), Piece("than", operand=of(operand))]
        case forms.Best(operator, operand, relation) | forms.Total(operator, operand, relation):
            return [Piece(operator), _by(relation), *of(operand)]
        case forms.Rank(operator, operand, relation, _):
            return [
                Piece("argmax" if operator in ("top", "nthmax") else "argmin"),
                _by(relation),
                *of(operand),
            ]
        case forms.Extreme(operator, Join(Relation(iri, True), operand)):
            return [Piece(operator), Piece("by", term=iri), *of(operand)]
        case forms.Extreme(_, operand) | forms.Count(operand):
            return [Piece(split(form)[0]), *of(operand)]
    return [Piece(NAME, form)]


def _joined(relation: Relation, operand: list[Piece]) -> Piece:
    return Piece("join", term=relation.steps()[-1].iri, operand=operand)


def _by(relation: Relation) -> Piece:
    return Piece("by", term=relation.steps()[-1].iri)


def _is_text(join: Join) -> bool:
    return isinstance(join.operand, Text)


def _without(pieces: list[Piece], others: list[Piece]) -> list[Piece]:
    """Less the classes that the others have."""
    known = {piece.term for piece in others if piece.label == CLASS}
    return [piece for piece in pieces if piece.label != CLASS or piece.term not in known] or pieces


def target_of(pieces: list[Piece], source: Tree) -> Target | None:
    """For pieces that have their anchors."""
    spans: dict[int, int] = {}
    anchors: dict[int, dict[int, float]] = {}
    kept: list[Tree] = []  # alive, so that their ids stay theirs

    def node(label: str, found: dict[int, float], *children: Tree) -> Tree:
        kept.append(Tree(label, children))
        anchors[id(kept[-1])] = found
        return kept[-1]

    def both(trees: list[Tree]) -> Tree:
        return trees[0] if len(trees) == 1 else node("and", {}, trees[0], both(trees[1:]))

    def single(piece: Piece) -> Tree:
        if piece.label == "or" and piece.operand[1:]:
            return node("or", piece.anchors, *(grouped(side.operand, source, 0) for side in piece.operand))
        operand = [grouped(piece.operand, source, 0)] if piece.operand else []
        if piece.label in ("and", "or"):
            return operand[0]
        if piece.label in ("join", "by"):
            return node(piece.label, {}, node(PREDICATE, piece.anchors), *operand)
        return node(piece.label, piece.anchors, *operand)

    def grouped(group: list[Piece], phrase: Tree, start: int) -> Tree:
        trees, rest = [], group
        for child in phrase.children if len(group) > 1 and not phrase.is_preterminal else ():
            end = start + spans.setdefault(id(child), len(child.words()))
            inside = [p for p in rest if (at := _places(p, group)) and start <= min(at) and max(at) < end]
            if inside:
                trees.append(grouped(inside, child, start))
            rest, start = [piece for piece in rest if piece not in inside], end
        return both([*map(single, rest), *([both(trees)] if trees else [])])

    pieces = _as_spoken(pieces, source.words())
    if not pieces:
        return None
    tree = grouped(pieces, source, 0)
    return Target(tree, [anchors[id(part)] for _, part in tree.walk()])


def _places(piece: Piece, group: list[Piece]) -> set[int]:
    if piece.label == "by" and not piece.anchors:
        return group[group.index(piece) - 1].positions()  # an unspoken measure stays with its operator
    return piece.positions()


def _as_spoken(pieces: list[Piece], words: list[str]) -> list[Piece]:
    """Leaves out classes that no word expresses, and puts "no" beside the noun that it stands before."""
    spoken = []
    for piece in pieces:
        is_determiner = piece.label == "not" and any(words[at] == "no" for at in piece.anchors)
        if is_determiner and [inner.label for inner in piece.operand] == ["join"]:
            piece.operand[0].operand.insert(0, Piece("no", anchors=piece.anchors))
            piece = piece.operand[0]
        had_operand, piece.operand = bool(piece.operand), _as_spoken(piece.operand, words)
        if piece.label == "join" and piece.anchors and not piece.operand:
            piece.operand = [Piece("any")]
        if (piece.label != CLASS or piece.anchors) and bool(piece.operand) == had_operand:
            spoken.append(piece)
    return spoken
