"""Noun phrases about a world, each with its tree and its meaning."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from slu_stream.qa.english import plural
from slu_stream.qa.forms import Best, Compare, Form, Number, Relation, Total, intersect, join
from tools.questions.inflection import graded, noun
from tools.questions.worlds import Frame, Kind, Measure, World

Item = TypeVar("Item")
Restriction = Callable[[Form | None], Form]
THE = "(DT the)"
IN_THE_WORLD = "(PP (IN in) (NP (DT the) (NN world)))"


class DeadEndError(Exception):
    """This world has no wording for the construction; another is drawn."""


class Phrase(NamedTuple):
    tree: str
    form: Form
    many: bool = False


class Clause(NamedTuple):
    """What is said of a noun: as a finite predicate, and in its shortest form after the noun."""

    predicate: str
    modifier: str
    restrict: Restriction
    singles_out: bool = False


def both(*forms: Form | None) -> Form:
    if not any(forms):
        raise DeadEndError
    return intersect(*filter(None, forms))


def beyond(operator: str, measure: Relation, standard: Form) -> Form:
    """A comparison. Through a value node, it is the nodes that are compared."""
    if not measure.then:
        return Compare(operator, measure, standard)
    node, amount = measure.steps()
    is_amount = isinstance(standard, Number | Total)
    return join(node, Compare(operator, amount, standard if is_amount else join(node.inverse(), standard)))


def meeting(form: Form) -> Restriction:
    return lambda kept: both(kept, form)


class Phrases(ABC):
    def __init__(self, world: World, shuffler: random.Random) -> None:
        self.world, self.random = world, shuffler

    def pick(self, options: Sequence[Item]) -> Item:
        if not options:
            raise DeadEndError
        return self.random.choice(options)

    def draw(self, weighted: dict[Item, float]) -> Item:
        return self.random.choices(list(weighted), list(weighted.values()))[0]

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def frame(self, *styles: str, x: Kind | None = None, a: Kind | None = None) -> Frame:
        return self.pick(
            [f for f in self.world.frames if f.style in styles and x in (None, f.x) and a in (None, f.a)]
        )

    def measure(self, key: str, kind: Kind | None = None, ranked: bool = False) -> tuple[Measure, str]:
        """A measure that has this sort of wording, and one such word."""
        usable = [
            m for m in self.world.measures if key in m.wording and not (ranked and "plain" in m.wording)
        ]
        measure = self.pick([m for m in usable if kind in (None, m.kind)])
        return measure, self.pick(measure.wording[key])

    def common(self, kind: Kind, many: bool, modified: float = 0.12) -> Phrase:
        """A class's noun, at times after an adjective or a name."""
        head = noun(self.pick(kind.nouns), many)
        if kind.sorts and self.chance(0.3):
            relation, sort = self.pick(kind.sorts)
            name, thing = self.pick(sort.names)
            return Phrase(leaves_of_name(plural(name) if many else name), join(relation, thing), many)
        roles = [
            f
            for f in self.world.frames
            if f.style == "noun" and f.x is kind and f.a.form and f.words not in kind.nouns
        ]
        if roles and self.chance(0.07):
            role = self.pick(roles)
            return Phrase(noun(role.words, many), join(role.relation, role.a.form), many)
        if kind.flags and self.chance(modified * 2):
            adjective, flag = self.pick(kind.flags)
            return Phrase(f"(JJ {adjective}) {head}", both(flag, kind.form), many)
        if any(f.style == "compound" and f.x is kind for f in self.world.frames) and self.chance(modified):
            frame = self.frame("compound", x=kind)
            name, thing = self.pick(frame.a.names)
            return Phrase(
                f"{leaves_of_name(name)} {head}", both(kind.form, join(frame.relation, thing)), many
            )
        return Phrase(head, kind.form, many)

    def name(self, kind: Kind) -> Phrase:
        name, thing = self.pick(kind.names)
        tagged = leaves_of_name(name)
        if kind.form and self.chance(0.14):
            head = noun(self.pick(kind.nouns))
            tree = self.draw(
                {
                    f"(NP {THE} {head} {tagged})": 3,
                    f"(NP {THE} {tagged} {head})": 3,
                    f"(NP {head} {tagged})": 1,
                    f"(NP {tagged} {head})": 1,
                    f"(NP (NP {THE} {head}) (PP (IN of) (NP {tagged})))": 1.5,
                    f"(NP (NP {THE} {head}) (VP (VBN {self.pick(['called', 'named'])}) (NP {tagged})))": 1,
                }
            )
            return Phrase(tree, both(kind.form, thing))
        if any(frame.style == "where" and frame.x is kind for frame in self.world.frames) and self.chance(
            0.08
        ):
            frame = self.frame("where", x=kind)
            place, there = self.pick(frame.a.names)
            return Phrase(
                f"(NP (NP {tagged}) (NP {leaves_of_name(place)}))", both(thing, join(frame.relation, there))
            )
        return Phrase(f"(NP {THE * self.chance(0.15)} {tagged})", thing)

    def thing(self, kind: Kind, depth: int = 1) -> Phrase:
        """Mostly a name; else a description."""
        if kind.sorts and self.chance(0.12):
            members = self.common(kind, many=True, modified=0)
            return members._replace(tree=f"(NP {self.pick([THE, ''])} {members.tree})")
        if depth <= 0 or kind.form is None or self.chance(0.76):
            return self.name(kind)
        return self.description(kind, depth - 1)

    def description(self, kind: Kind, depth: int) -> Phrase:
        return self.draw({self.role: 3, self.superlative: 3, self.restricted: 4})(kind, depth)

    def role(self, kind: Kind, depth: int) -> Phrase:
        frame = self.frame("noun", x=kind)
        many = frame.many and self.chance(0.6)
        owner = self.thing(frame.a, depth)
        return Phrase(self.owned(noun(frame.words, many), owner), join(frame.relation, owner.form), many)

    def owned(self, head: str, owner: Phrase) -> str:
        if owner.tree.count("(NP") == 1 and self.chance(0.27):
            return f"(NP (NP {owner.tree[4:-1]} (POS 's)) {head})"
        preposition = self.draw({"of": 12, "in": 1, "for": 1})
        return f"(NP (NP {THE * self.chance(0.93)} {head}) (PP (IN {preposition}) {owner.tree}))"

    def graded_adjective(self, kind: Kind, superlative: bool) -> tuple[str, Measure, bool]:
        """The adjective, its measure, and whether it asks for more of that."""
        key = self.pick(["up", "up", "down"])
        measure, adjective = self.measure(key, kind)
        less = "ADJP" in graded(adjective, superlative) and self.chance(0.3)
        return graded(adjective, superlative, less), measure, (key == "up") != less

    def superlative(self, kind: Kind, depth: int) -> Phrase:
        adjective, measure, up = self.graded_adjective(kind, superlative=True)
        head = self.common(kind, many=self.chance(0.08))
        tree, form = f"(NP {THE * self.chance(0.95)} {adjective} {head.tree})", head.form
        if self.chance(0.55):
            clause = self.link(kind, head.many, depth)
            tree, form = f"(NP {tree} {clause.modifier})", clause.restrict(form)
        elif self.chance(0.2):
            tree = f"(NP {tree} {self.pick([IN_THE_WORLD, '(PP (IN of) (NP (DT all)))'])})"
        if adjective.split()[-1][:-1] in ("biggest", "largest", "smallest") and self.chance(0.3):
            measure, word = self.measure("nouns", kind, ranked=True)
            tree = f"(NP {tree} (PP (IN {self.pick(['by', 'by', 'in'])}) (NP {noun(word)})))"
        return Phrase(tree, Best("argmax" if up else "argmin", both(form), measure.relation), head.many)

    def restricted(self, kind: Kind, depth: int) -> Phrase:
        many = self.chance(0.6)
        clause = self.clause(kind, many, depth)
        head = self.common(kind, many)
        article = self.pick([THE, THE, "", "(DT all) (DT the)", "(DT all)"] if many else [THE, THE, "(DT a)"])
        article = THE if clause.singles_out else article
        return Phrase(f"(NP (NP {article} {head.tree}) {clause.modifier})", clause.restrict(head.form), many)

    @abstractmethod
    def clause(self, kind: Kind, many: bool, depth: int) -> Clause:
        """Anything that may be said of this kind."""

    @abstractmethod
    def link(self, kind: Kind, many: bool, depth: int) -> Clause:
        """A relation to some other thing."""


def leaves_of_name(name: str) -> str:
    return " ".join(f"(NNP {word})" for word in name.split())
