"""Logical forms as target trees: conjuncts, bracketed as their words are in the question's tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, Entity, Form, Join, Relation, Text, split
from slu_stream.qa.graph.vocabulary import LABELS
from slu_stream.qa.syntax.trees import Tree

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


def pieces_of(form: Form) -> list[Piece]:
    match form:
        case Join(relation, Entity(iri)) if relation == TYPE:
            return [Piece(CLASS, term=iri)]
        case Join(relation, Text()) if relation.iri in LABELS:
            return [Piece(NAME, form)]
        case Join(relation, operand):
            return [Piece("join", term=relation.iri, operand=pieces_of(operand))]
        case forms.And(operands):
            return [piece for operand in operands for piece in pieces_of(operand)]
        case forms.Or((first, *rest)):
            others = forms.Or(tuple(rest)) if rest[1:] else rest[0]
            return [Piece("or", operand=[Piece("and", operand=pieces_of(side)) for side in (first, others)])]
        case forms.Minus(kept, dropped):
            return [*pieces_of(kept), Piece("not", operand=pieces_of(dropped))]
        case forms.Most(operator, operand, relation, counted):
            return [
                *pieces_of(operand),
                Piece("join", term=relation.iri, operand=[Piece(operator), *pieces_of(counted)]),
            ]
        case forms.Compare(operator, relation, operand):
            return [
                Piece(operator),
                Piece("by", term=relation.iri),
                Piece("than", operand=pieces_of(operand)),
            ]
        case forms.Best(operator, operand, relation) | forms.Total(operator, operand, relation):
            return [Piece(operator), Piece("by", term=relation.iri), *pieces_of(operand)]
        case forms.Extreme(operator, Join(Relation(iri, True), operand)):
            return [Piece(operator), Piece("by", term=iri), *pieces_of(operand)]
    head, arguments = split(form)
    inner = [piece for part in arguments if not isinstance(part, Relation) for piece in pieces_of(part)]
    return (
        [Piece(head, operand=inner)]
        if head == "exists"
        else [Piece(head or NAME, None if head else form), *inner]
    )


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
