"""Chains of relations, and things that have something in common with a named one.

The forms here are plain walks; `round_trips` then leaves the named thing out.
"""

from collections.abc import Callable
from typing import NamedTuple

from slu_stream.qa.forms import Exists, Relation, join
from tools.questions.inflection import Verb, be, have, leaves, noun, state
from tools.questions.phrases import THE, Clause, DeadEndError, Phrase, both, leaves_of_name, meeting
from tools.questions.rankings import Rankings
from tools.questions.wh_questions import Question
from tools.questions.worlds import Frame, Kind

OTHER = "(JJ other)"


class Step(NamedTuple):
    """`x relation a`, however it is worded."""

    x: Kind
    relation: Relation
    a: Kind

    def back(self) -> "Step":
        return Step(self.a, self.relation.inverse(), self.x)


class Chains(Rankings):
    given: tuple[Kind, Phrase] | None = None
    """What the next thing of that kind is to be."""

    def thing(self, kind: Kind, depth: int = 1) -> Phrase:
        if self.given and self.given[0] is kind:
            (_, phrase), self.given = self.given, None
            return phrase
        return super().thing(kind, depth)

    def around(self, kind: Kind, phrase: Phrase, makers: dict[Callable[[], Question], float]) -> Question:
        """A question by one of these makers that speaks of the phrase."""
        for _ in range(60):
            self.given = kind, phrase
            try:
                text, form = self.draw(makers)()
            except DeadEndError:
                continue
            finally:
                self.given = None
            if phrase.tree in text:
                return text, form
        raise DeadEndError

    def whose(self) -> Question:
        kind = self.kind()
        phrase = self.role(kind, 0)
        return self.requested(phrase, kind.is_person), phrase.form

    def bare(self, kind: Kind) -> Phrase:
        name, thing = self.pick(kind.names)
        return Phrase(f"(NP {leaves_of_name(name)})", thing)

    def steps(self, kind: Kind) -> list[Step]:
        steps = (Step(f.x, f.relation, f.a) for f in self.world.frames)
        return [each for step in steps for each in (step, step.back()) if each.x is kind]

    def shared_step(self, kind: Kind) -> Step:
        """A step to something that several of this kind may have."""
        schema = self.world.graph.schema
        step = self.pick([s for s in self.steps(kind) if not schema.is_symmetric(s.relation)])
        if schema.fan_out(step.relation) == 1 or kind.form is None:
            raise DeadEndError
        return step

    def wordings(self, step: Step, *styles: str) -> list[Frame]:
        frames = (f for f in self.world.frames if f.style in styles and f.relation == step.relation)
        return [f for f in frames if f.x is step.x and f.a is step.a]

    def is_only(self, step: Step) -> bool:
        """Whether nothing else links its two kinds."""
        return all(s.relation == step.relation for s in self.steps(step.x) if s.a is step.a)

    def related(self, step: Step, other: Phrase, many: bool) -> Clause:
        active = self.wordings(step, "verb", "state", "has")
        turned = self.wordings(step.back(), "verb", "state")
        frame = self.pick(active * 2 + turned)
        backwards = frame.relation != step.relation
        if backwards and (frame.style == "state" or " " in frame.words or self.chance(0.25)):
            return self.with_subject(frame, other)
        return Clause(
            *self.said(frame, backwards, other.tree, many), meeting(join(step.relation, other.form))
        )

    def reached(self, step: Step, other: Phrase, adjective: str = "") -> Phrase:
        """ "the director of dune", "the films by ada", "ada's films"."""
        form, roles = join(step.relation, other.form), self.wordings(step, "noun")
        many = other.many or self.world.graph.schema.fan_out(step.relation) > 1
        if roles and self.chance(0.75):
            return Phrase(self.owned(f"{adjective} {noun(self.pick(roles).words, many)}", other), form, many)
        head = f"{adjective} {noun(self.pick(step.x.nouns), many)}"
        if step.a.is_person and self.is_only(step) and other.tree.count("(NP") == 1 and self.chance(0.35):
            return Phrase(f"(NP (NP {other.tree[4:-1]} (POS 's)) {head})", both(step.x.form, form), many)
        clause = self.related(step, other, many)
        article = self.pick([THE, THE, ""]) if many else THE
        return Phrase(f"(NP (NP {article} {head}) {clause.modifier})", both(step.x.form, form), many)

    def chain(self, kind: Kind) -> Phrase:
        last = self.pick(self.steps(kind))
        first = self.pick(self.steps(last.a))
        return self.reached(last, self.reached(first, self.bare(first.a)))

    def round_trip(self, kind: Kind) -> Phrase:
        if self.chance(0.3):
            head, clause = noun(self.pick(kind.nouns), True), self.fellow(kind, True, 0)
            tree = f"(NP (NP {THE * self.chance(0.6)} {head}) {clause.modifier})"
            return Phrase(tree, clause.restrict(kind.form), True)
        step = self.shared_step(kind)
        return self.reached(step, self.reached(step.back(), self.bare(kind)), OTHER * self.chance(0.2))

    def shared_noun(self, step: Step) -> str:
        roles = [frame.words for frame in self.wordings(step.back(), "noun")]
        return self.pick(roles or (step.a.nouns if self.is_only(step) else []))

    def fellow(self, kind: Kind, many: bool, _depth: int) -> Clause:
        """What is said of the things that have something in common with a named one."""
        step, named = self.shared_step(kind), self.bare(kind)
        shape = self.draw({"has": 3, "same": 3, "share": 3, "walk": 4, "together": 4, "measure": 1})
        if shape == "measure":
            return self.equal(kind, many, named)
        middle = join(step.relation.inverse(), named.form)
        restrict = meeting(join(step.relation, middle))
        if shape == "has":
            return self.having(kind, many, same(noun(self.shared_noun(step)), named), restrict)
        if shape == "same":
            return self.related(step, Phrase(same(noun(self.pick(step.a.nouns)), named), middle), many)
        if shape == "walk":
            clause = self.related(step, self.reached(step.back(), named), many)
            if clause.predicate and self.chance(0.2):
                return clause._replace(predicate=f"(VP (ADVP (RB also)) {clause.predicate})")
            return clause
        verb, rest = Verb("share"), f"(PP (IN with) {named.tree})"
        if shape == "together":
            verb = Verb(self.pick(self.wordings(step, "together")).words)
            rest = self.draw(
                {rest: 4, f"(ADVP (RB together)) {rest}": 2, f"(PP (IN alongside) {named.tree})": 1}
            )
        else:
            article = self.pick(["(DT a)", "(DT a)", f"{THE} (JJ same)", leaves("their" if many else "its")])
            shared = f"(NP {article} {noun(self.shared_noun(step))})"
            if article == "(DT a)" and self.chance(0.25):
                predicate = f"(VP {have(many)} {shared} (PP (IN in) (NP (NN common))) {rest})"
                return Clause(predicate, self.relative(predicate, kind), restrict)
            rest = f"{shared} {rest}"
        predicate = f"(VP {verb.finite(many)} {rest})"
        modifier = f"(VP {verb.gerund} {rest})" if self.chance(0.25) else self.relative(predicate, kind)
        return Clause(predicate, modifier, restrict)

    def equal(self, kind: Kind, many: bool, named: Phrase) -> Clause:
        key = self.pick(["nouns", "events"])
        measure, word = self.measure(key, kind, ranked=True)
        restrict = meeting(join(measure.relation, join(measure.relation.inverse(), named.form)))
        if key == "events":
            return self.dated(Verb(word), kind, many, f"(PP (IN in) {same('(NN year)', named)})", restrict)
        return self.having(kind, many, same(noun(word), named), restrict)

    def fellows(self) -> Question:
        return self.asking(self.kind(), self.fellow, OTHER * self.chance(0.35))

    def what_else(self) -> Question:
        """ "what else did the director of dune make", "dune shares a director with which films"."""
        kind = self.kind()
        step, named = self.shared_step(kind), self.bare(kind)
        head, kept = noun(self.pick(kind.nouns), True), kind.form
        front = f"(WHNP {leaves(self.pick(['which', 'what']))} {OTHER * self.chance(0.6)} {head})"
        if self.chance(0.35):
            shared = f"(NP {self.pick(['(DT a)', f'{THE} (JJ same)'])} {noun(self.shared_noun(step))})"
            options = [
                f"(S {named.tree} (VP (VBZ shares) {shared} (PP (IN with) {front})))",
                self.asked(front, leaves("does"), named.tree, f"(VP (VB share) {shared} (PP (IN with)))"),
            ]
            return self.pick(options), both(
                kept, join(step.relation, join(step.relation.inverse(), named.form))
            )
        if self.chance(0.5):
            front, kept = f"(WHNP (WP {'who' if kind.is_person else 'what'}) (RB else))", None
        frame = self.pick(self.wordings(step.back(), "verb", "verb", "state"))
        subject, verb = self.reached(step.back(), named), Verb(frame.words)
        auxiliary, rest = verb.do(subject.many), f"(VP {verb.base} {verb.object()})"
        if frame.style == "state":
            auxiliary, rest = be(subject.many), state(frame.words)
        elif self.chance(0.25):
            auxiliary, rest = have(subject.many), f"(VP {verb.participle} {verb.object()})"
        rest = f"{'(ADVP (RB also))' * self.chance(0.15)} {rest}"
        return self.asked(front, auxiliary, subject.tree, rest), both(kept, join(step.relation, subject.form))

    def in_common(self) -> Question:
        """ "which languages do peru and chile share", "do they have the same currency"."""
        step = self.shared_step(self.kind())
        word, (names, one, two) = self.shared_noun(step), self.pair(step.x, "and")
        form = both(*(join(step.relation.inverse(), each) for each in (one, two)))
        if self.chance(0.45):
            verb = self.pick(["(HAVE have)", "(VB share)"])
            return f"(SQ (DO do) {names} (VP {verb} (NP {THE} (JJ same) {noun(word)})))", Exists(form)
        rest = self.pick(["(VP (VB share))", "(VP (HAVE have) (PP (IN in) (NP (NN common))))"])
        front = f"(WHNP {leaves(self.pick(['which', 'what']))} {noun(word, self.chance(0.6))})"
        return self.asked(front, leaves("do"), names, rest), form


def same(head: str, named: Phrase) -> str:
    return f"(NP (NP {THE} (JJ same) {head}) (PP (IN as) {named.tree}))"
