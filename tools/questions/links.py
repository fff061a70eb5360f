"""What is said of a noun by a relation: verbs, prepositions, passives and relative clauses."""

from slu_stream.qa.forms import join
from tools.questions.inflection import Verb, be, have, noun, state
from tools.questions.phrases import THE, Clause, Phrase, Phrases, both, leaves_of_name, meeting
from tools.questions.worlds import Frame, Kind


class Links(Phrases):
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
            return Clause(*wording, meeting(both(join(relation, one.form), join(relation, two.form))))
        predicate, modifier = self.said(frame, backwards, other.tree, many)
        if frame.words == "in" and self.chance(0.2):
            modifier = f"(PP (IN of) {other.tree})"
        return Clause(
            predicate,
            modifier,
            meeting(join(relation, other.form)),
        )

    def gapped(self, kind: Kind, many: bool, depth: int) -> Clause:
        """ "(the band) that ada sings in": a modifier only."""
        frame = self.frame("verb", "state", a=kind)
        return self.with_subject(frame, self.thing(frame.x, depth))

    def with_subject(self, frame: Frame, subject: Phrase) -> Clause:
        verb = Verb(frame.words)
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
            meeting(join(frame.relation.inverse(), subject.form)),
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
        return Clause(f"(VP {have(many)} {held})", modifier, meeting(join(frame.relation.inverse(), thing)))
