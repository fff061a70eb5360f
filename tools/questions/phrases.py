"""Noun phrases and predicates about a world, each with its tree and its meaning."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from slu_stream.qa.forms import Best, Compare, Form, Join, Minus, Most, Number, intersect
from slu_stream.qa.graph.english import plural
from slu_stream.words.numbers import spell_number
from tools.questions.inflection import Verb, be, graded, have, leaves, noun, state
from tools.questions.worlds import Frame, Kind, Measure, World

Item = TypeVar("Item")
Restriction = Callable[[Form | None], Form]
THE = "(DT the)"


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


def meeting(form: Form) -> Restriction:
    return lambda kept: both(kept, form)


class Phrases:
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
            return Phrase(leaves_of_name(plural(name) if many else name), Join(relation, thing), many)
        if kind.flags and self.chance(modified * 2):
            adjective, flag = self.pick(kind.flags)
            return Phrase(f"(JJ {adjective}) {head}", both(flag, kind.form), many)
        if any(f.style == "compound" and f.x is kind for f in self.world.frames) and self.chance(modified):
            frame = self.frame("compound", x=kind)
            name, thing = self.pick(frame.a.names)
            return Phrase(
                f"{leaves_of_name(name)} {head}", both(kind.form, Join(frame.relation, thing)), many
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
                f"(NP (NP {tagged}) (NP {leaves_of_name(place)}))", both(thing, Join(frame.relation, there))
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
        return Phrase(self.owned(noun(frame.words, many), owner), Join(frame.relation, owner.form), many)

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
            tree = f"(NP {tree} {self.pick(['(PP (IN in) (NP (DT the) (NN world)))', '(PP (IN of) (NP (DT all)))'])})"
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

    def clause(self, kind: Kind, many: bool, depth: int) -> Clause:
        makers = {
            self.link: 10,
            self.extreme: 2.2,
            self.most: 1.6,
            self.comparison: 3,
            self.negation: 1.6,
            self.valued: 0.7,
            self.twofold: 1,
        }
        return self.draw(makers)(kind, many, depth)

    def relative(self, predicate: str, kind: Kind) -> str:
        word = self.pick(["that", "that", "who" if kind.is_person else "which"])
        return f"(SBAR (WHNP (WP {word})) (S {predicate}))"

    def said(
        self, frame: Frame, backwards: bool, other: str, many: bool, negated: bool = False
    ) -> tuple[str, str]:
        """The predicate and the modifier for a frame whose other end is `other`."""
        kind, negation = frame.a if backwards else frame.x, "(RB not)" * negated
        if frame.style == "state" or backwards:
            verb = Verb(frame.words)
            short = (
                f"(VP {verb.participle} {verb.object()} (PP (IN by) {other}))"
                if backwards
                else state(frame.words, other)
            )
            predicate = f"(VP {verb.be(many) if backwards else be(many)} {negation} {short})"
            return predicate, short if self.chance(0.75) and not negated else self.relative(predicate, kind)
        verb = Verb(frame.words or "have")
        finite = verb.finite(many) if frame.words else have(many)
        predicate = f"(VP {finite} {verb.object(other)})"
        short = f"(VP {verb.gerund} {verb.object(other)})" if frame.words else f"(PP (IN with) {other})"
        if negated:
            predicate = f"(VP {verb.do(many)} {negation} (VP {verb.base} {verb.object(other)}))"
            short = self.relative(predicate, kind) if frame.words else f"(PP (IN without) {other})"
        return predicate, short if self.chance(0.3 if frame.words else 0.7) else self.relative(
            predicate, kind
        )

    def side(self, kind: Kind) -> tuple[Frame, bool]:
        """A frame with this kind for its subject, or for the subject of its passive."""
        active = [
            (f, False) for f in self.world.frames if f.style in ("verb", "state", "has") and f.x is kind
        ]
        passive = [
            (f, True)
            for f in self.world.frames
            if f.style == "verb" and f.a is kind and (" " not in f.words or self.chance(0.15))
        ]
        # Only syntax tells the direction of a link between things of one kind, so it needs more examples.
        return self.pick([side for side in active * 2 + passive for _ in range(1 + (side[0].x is side[0].a))])

    def link(self, kind: Kind, many: bool, depth: int) -> Clause:
        if self.chance(0.2):
            return self.draw({self.gapped: 3, self.through_noun: 2})(kind, many, depth)
        frame, backwards = self.side(kind)
        other = self.thing(frame.x if backwards else frame.a, depth)
        relation = frame.relation.inverse() if backwards else frame.relation
        if (frame.many or backwards) and self.chance(0.08):
            one, two = (self.name(frame.x if backwards else frame.a) for _ in range(2))
            wording = self.said(frame, backwards, f"(NP {one.tree} (CC and) {two.tree})", many)
            return Clause(*wording, meeting(both(Join(relation, one.form), Join(relation, two.form))))
        predicate, modifier = self.said(frame, backwards, other.tree, many)
        if frame.words == "in" and self.chance(0.2):
            modifier = f"(PP (IN of) {other.tree})"
        return Clause(
            predicate,
            modifier,
            meeting(Join(relation, other.form)),
        )

    def gapped(self, kind: Kind, many: bool, depth: int) -> Clause:
        """ "(the band) that ada sings in": a modifier only."""
        frame = self.frame("verb", "state", a=kind)
        subject, verb = self.thing(frame.x, depth), Verb(frame.words)
        word, predicate = "(WHNP (WP that))", f"(VP {be(subject.many)} {state(frame.words)})"
        if frame.style == "verb":
            predicate = f"(VP {verb.finite(subject.many)} {verb.object()})"
            if verb.preposition and self.chance(0.3):
                word, predicate = (
                    f"(WHPP (IN {verb.preposition}) (WHNP (WP which)))",
                    f"(VP {verb.finite(subject.many)})",
                )
        word = self.draw({word: 4, "(WHNP (WP which))": 1, "": 1}) if "WHPP" not in word else word
        return Clause(
            "",
            f"(SBAR {word} (S {subject.tree} {predicate}))",
            meeting(Join(frame.relation.inverse(), subject.form)),
        )

    def through_noun(self, kind: Kind, many: bool, depth: int) -> Clause:
        """ "(which country) has the capital lima", "whose capital is lima", "is the capital of peru"."""
        if self.chance(0.4):
            role = self.role(kind, depth)
            predicate = f"(VP {be(many)} {role.tree})"
            return Clause(predicate, self.relative(predicate, kind), meeting(role.form))
        frame = self.frame("noun", a=kind)
        name, thing = self.pick(frame.x.names)
        head, name = noun(frame.words), leaves_of_name(name)
        held = self.pick([f"(NP {THE} {head} {name})", f"(NP (NP {name}) (PP (IN as) (NP (DT its) {head})))"])
        whose = f"(SBAR (WHNP (WP whose) {head}) (S (VP {be(False)} (NP {name}))))"
        modifier = self.pick([whose, f"(PP (IN with) {held})"])
        return Clause(f"(VP {have(many)} {held})", modifier, meeting(Join(frame.relation.inverse(), thing)))

    def having(
        self, kind: Kind, many: bool, phrase: str, restrict: Restriction, singles_out: bool = False
    ) -> Clause:
        predicate = f"(VP {have(many)} {phrase})"
        modifier = f"(PP (IN with) {phrase})" if self.chance(0.75) else self.relative(predicate, kind)
        return Clause(predicate, modifier, restrict, singles_out)

    def being(
        self, kind: Kind, many: bool, phrase: str, restrict: Restriction, singles_out: bool = False
    ) -> Clause:
        predicate = f"(VP {be(many)} {phrase})"
        modifier = phrase if self.chance(0.4) and not singles_out else self.relative(predicate, kind)
        return Clause(predicate, modifier, restrict, singles_out)

    def extreme(self, kind: Kind, many: bool, _depth: int) -> Clause:
        key, up = self.draw({"nouns": 4, "counts": 2, "adjective": 2}), self.chance(0.6)
        if key == "adjective":
            adjective, measure, up = self.graded_adjective(kind, superlative=True)
            make, phrase = self.being, f"(NP {THE * self.chance(0.8)} {adjective})"
        else:
            measure, word = self.measure(key, kind, ranked=True)
            words = (
                ["highest", "largest", "biggest", "greatest", "most"]
                if up
                else ["lowest", "smallest", "least"]
            )
            degree = leaves(self.pick(words), "JJS") if key == "nouns" else self.most_or_fewest(up)
            make, phrase = self.having, counted(degree, noun(word))
        return make(
            kind,
            many,
            phrase,
            lambda kept: Best("argmax" if up else "argmin", both(kept), measure.relation),
            True,
        )

    def most_or_fewest(self, up: bool) -> str:
        if self.chance(0.15):
            return (
                leaves(
                    self.pick(["highest", "largest", "greatest"] if up else ["lowest", "smallest", "least"]),
                    "JJS",
                )
                + " (NN number)"
            )
        return leaves("most" if up else self.pick(["fewest", "fewest", "least"]))

    def most(self, kind: Kind, many: bool, _depth: int) -> Clause:
        up = self.chance(0.7)
        operator, degree = "most" if up else "fewest", self.most_or_fewest(up)
        if self.chance(0.25):
            frame = self.frame("noun", a=kind)
            relation, other = frame.relation.inverse(), frame.x
            clause = self.having(kind, many, counted(degree, noun(frame.words, True)), meeting(kind.form))
        else:
            frame, backwards = self.side(kind)
            relation, other = (frame.relation.inverse(), frame.x) if backwards else (frame.relation, frame.a)
            phrase = counted(degree, noun(self.pick(other.nouns), True))
            clause = Clause(*self.said(frame, backwards, phrase, many), meeting(kind.form))
        if other.form is None or self.world.graph.schema.is_single(relation):
            raise DeadEndError
        return clause._replace(
            restrict=lambda kept: Most(operator, both(kept), relation, other.form), singles_out=True
        )

    def number(self, measure: Measure) -> tuple[str, Form]:
        if "events" in measure.wording:
            value = self.random.randint(1900, 2020)
            return f"(CD {value})", Number(value)
        value = self.random.randint(2, 99) * self.pick([1, 1, 10, 1000, 10**6])
        words = spell_number(value) if self.chance(0.6) else [str(value)]
        return " ".join(f"(CD {word})" for word in words), Number(value)

    def quantity(self, measure: Measure, head: str = "") -> tuple[str, Form]:
        """ "over five (metres)"."""
        number, value = self.number(measure)
        operator, words = self.draw(
            {
                **{("gt", words): 3 for words in ("over", "more than")},
                **{("gt", words): 1 for words in ("above", "greater than")},
                **{("lt", words): 1.5 for words in ("under", "less than", "fewer than", "below")},
                ("ge", "at least"): 1.5,
                ("le", "at most"): 1,
            }
        )
        unit = head or (
            noun(self.pick(measure.wording["units"]))
            if "units" in measure.wording and self.chance(0.6)
            else ""
        )
        return f"(NP (QP {leaves(words, 'JJR')} {number}) {unit})", Compare(operator, measure.relation, value)

    def standard(self, measure: Measure, depth: int) -> tuple[str, Form]:
        """ "than peru", "than five metres"."""
        if self.chance(0.6):
            other = self.thing(measure.kind, depth)
            return f"(PP (IN than) {other.tree})", other.form
        number, value = self.number(measure)
        unit = noun(self.pick(measure.wording["units"])) if "units" in measure.wording else ""
        return f"(PP (IN than) (NP {number} {unit}))", value

    def comparison(self, kind: Kind, many: bool, depth: int) -> Clause:
        key, up = (
            self.draw({"adjective": 4, "nouns": 4, "counts": 3, "amounts": 1.5, "events": 2}),
            self.chance(0.6),
        )
        if key == "adjective":
            adjective, measure, up = self.graded_adjective(kind, superlative=False)
        else:
            measure, word = self.measure(key, kind, ranked=True)
        than, other = self.standard(measure, depth)
        compared = meeting(Compare("gt" if up else "lt", measure.relation, other))
        if key == "adjective" and "units" in measure.wording and self.chance(0.3):
            amount, by_number = self.quantity(measure, noun(self.pick(measure.wording["units"])))
            return self.being(
                kind, many, f"(ADJP {amount} (JJ {measure.wording['up'][0]}))", meeting(by_number)
            )
        if key == "adjective":
            return self.being(kind, many, f"(ADJP {adjective} {than})", compared)
        if key == "events":
            phrase = f"(PP (IN {'after' if up else 'before'}) {than[14:-1]})"
            return self.dated(Verb(word), kind, many, phrase, compared)
        amount, by_number = self.quantity(measure, noun(word) if key == "counts" else "")
        if key == "amounts":
            predicate = f"(VP {Verb(word).finite(many)} {amount})"
            if self.chance(0.4):
                predicate, by_number = (
                    f"(VP {Verb(word).finite(many)} (ADJP {leaves('more' if up else 'less')} {than}))",
                    compared(None),
                )
            return Clause(predicate, self.relative(predicate, kind), meeting(by_number))
        degree = leaves(
            self.pick(["higher", "larger", "bigger", "greater"] if up else ["lower", "smaller"]), "JJR"
        )
        options = {
            f"(NP (NP {leaves('more' if up else self.pick(['fewer', 'less']))} {noun(word)}) {than})": (
                compared,
                1,
            ),
            amount: (meeting(by_number), 2),
        }
        if key == "nouns":
            options = {
                f"(NP (NP (DT a) {degree} {noun(word)}) {than})": (compared, 2),
                f"(NP (NP (DT a) {noun(word)}) (ADJP {degree} {than}))": (compared, 2),
                f"(NP (NP (DT a) {noun(word)}) (PP (IN of) {amount}))": (meeting(by_number), 2),
                f"(NP (NP (DT a) {noun(word)}) {amount})": (meeting(by_number), 3),
            }
        phrase = self.draw({phrase: weight for phrase, (_, weight) in options.items()})
        return self.having(kind, many, phrase, options[phrase][0])

    def dated(self, verb: Verb, kind: Kind, many: bool, when: str, restrict: Restriction) -> Clause:
        short = f"(VP {verb.participle} {when})"
        predicate = f"(VP {verb.be(many)} {short})"
        return Clause(predicate, self.pick([short, short, self.relative(predicate, kind)]), restrict)

    def valued(self, kind: Kind, many: bool, _depth: int) -> Clause:
        key = self.pick(["events", "events", "nouns", "counts"])
        measure, word = self.measure(key, kind)
        number, value = self.number(measure)
        restrict = meeting(Join(measure.relation, value))
        if key == "events":
            return self.dated(Verb(word), kind, many, f"(PP (IN in) (NP {number}))", restrict)
        by_noun = [f"(NP {noun(word)} {number})", f"(NP (NP (DT a) {noun(word)}) (PP (IN of) (NP {number})))"]
        return self.having(
            kind, many, self.pick(by_noun) if key == "nouns" else f"(NP {number} {noun(word)})", restrict
        )

    def negation(self, kind: Kind, many: bool, _depth: int) -> Clause:
        if self.chance(0.15):
            frame = self.frame("noun", a=kind)
            dropped = Join(frame.relation.inverse(), both(frame.x.form))
            return self.having(
                kind, many, f"(NP (DT no) {noun(frame.words, True)})", lambda kept: Minus(both(kept), dropped)
            )
        frame, backwards = self.side(kind)
        relation, other = (frame.relation.inverse(), frame.x) if backwards else (frame.relation, frame.a)
        article = self.draw({"": 5, "no": 2, "any": 1})
        phrase = (
            Phrase(f"(NP (DT {article}) {noun(self.pick(other.nouns), True)})", both(other.form))
            if article
            else self.name(other)
        )
        wording = self.said(frame, backwards, phrase.tree, many, negated=article != "no")
        return Clause(*wording, lambda kept: Minus(both(kept), Join(relation, phrase.form)))

    def twofold(self, kind: Kind, many: bool, _depth: int) -> Clause:
        first, second = (
            self.link(kind, many, 0),
            self.draw({self.link: 3, self.comparison: 1, self.negation: 1})(kind, many, 0),
        )
        if not (first.predicate and second.predicate):
            raise DeadEndError
        predicate = f"(VP {first.predicate} (CC and) {second.predicate})"
        if second.modifier.startswith("(PP") and self.chance(0.5):
            predicate = f"(VP {first.predicate} {second.modifier})"
        return Clause(
            predicate, self.relative(predicate, kind), lambda kept: second.restrict(first.restrict(kept))
        )


def leaves_of_name(name: str) -> str:
    return " ".join(f"(NNP {word})" for word in name.split())


def counted(degree: str, head: str) -> str:
    if degree.endswith("(NN number)"):
        return f"(NP (NP {THE} {degree}) (PP (IN of) (NP {head})))"
    return f"(NP {THE} {degree} {head})"
