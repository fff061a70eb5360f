"""What else is said of a noun: extremes, comparisons, numbers, negations and conjunctions."""

from slu_stream.qa.forms import Best, Form, Minus, Most, Number, join
from slu_stream.words.numbers import spell_number
from tools.questions.inflection import Verb, be, have, leaves, noun
from tools.questions.links import Links
from tools.questions.phrases import THE, Clause, DeadEndError, Phrase, Restriction, beyond, both, meeting
from tools.questions.worlds import Kind, Measure


class Clauses(Links):
    def clause(self, kind: Kind, many: bool, depth: int) -> Clause:
        makers = {
            self.link: 10,
            self.extreme: 2.2,
            self.most: 1.6,
            self.comparison: 4,
            self.negation: 1.6,
            self.valued: 0.7,
            self.twofold: 1,
        }
        return self.draw(makers)(kind, many, depth)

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
        if self.chance(0.25):
            words = ["highest", "largest", "greatest", "most"] if up else ["lowest", "smallest", "least"]
            return leaves(self.pick(words), "JJS") + " (NN number)"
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
        if not unit and " " not in words and self.chance(0.5):
            return f"(PP (IN {words}) (NP {number}))", beyond(operator, measure.relation, value)
        return f"(NP (QP {leaves(words, 'JJR')} {number}) {unit})", beyond(operator, measure.relation, value)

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
            self.draw({"adjective": 4, "nouns": 4, "counts": 3, "amounts": 2.5, "events": 7}),
            self.chance(0.6),
        )
        if key == "adjective":
            adjective, measure, up = self.graded_adjective(kind, superlative=False)
        else:
            measure, word = self.measure(key, kind, ranked=True)
        than, other = self.standard(measure, depth)
        compared = meeting(beyond("gt" if up else "lt", measure.relation, other))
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
        restrict = meeting(join(measure.relation, value))
        if key == "events":
            return self.dated(Verb(word), kind, many, f"(PP (IN in) (NP {number}))", restrict)
        by_noun = [f"(NP {noun(word)} {number})", f"(NP (NP (DT a) {noun(word)}) (PP (IN of) (NP {number})))"]
        return self.having(
            kind, many, self.pick(by_noun) if key == "nouns" else f"(NP {number} {noun(word)})", restrict
        )

    def negation(self, kind: Kind, many: bool, _depth: int) -> Clause:
        if self.chance(0.15):
            frame = self.frame("noun", a=kind)
            dropped = join(frame.relation.inverse(), both(frame.x.form))
            return self.having(
                kind, many, f"(NP (DT no) {noun(frame.words, True)})", lambda kept: Minus(both(kept), dropped)
            )
        frame, backwards = self.side(kind)
        relation, other = (frame.relation.inverse(), frame.x) if backwards else (frame.relation, frame.a)
        if backwards and other.form and self.chance(0.3):
            predicate = f"(VP {be(many)} (RB not) (VP {Verb(frame.words).participle}))"
            dropped = join(relation, other.form)
            return Clause(predicate, self.relative(predicate, kind), lambda kept: Minus(both(kept), dropped))
        article = self.draw({"": 5, "no": 2, "any": 1})
        phrase = (
            Phrase(f"(NP (DT {article}) {noun(self.pick(other.nouns), True)})", both(other.form))
            if article
            else self.name(other)
        )
        wording = self.said(frame, backwards, phrase.tree, many, negated=article != "no")
        return Clause(*wording, lambda kept: Minus(both(kept), join(relation, phrase.form)))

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


def counted(degree: str, head: str) -> str:
    if degree.endswith("(NN number)"):
        return f"(NP (NP {THE} {degree}) (PP (IN of) (NP {head})))"
    return f"(NP {THE} {degree} {head})"
