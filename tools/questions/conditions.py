"""Ranges, bounds, averages, tallies and alternatives, and the questions that hold one such condition."""

from collections.abc import Callable

from slu_stream.qa.forms import Count, Form, Number, Or, Tally, Total, join
from slu_stream.words.numbers import find_numbers, spell_number
from tools.questions.inflection import Verb, be, leaves, noun
from tools.questions.phrases import THE, Clause, DeadEndError, Phrase, beyond, both, meeting
from tools.questions.wh_questions import HOW_MANY, THERE, Question, WhQuestions
from tools.questions.worlds import Kind, Measure

ClauseMaker = Callable[[Kind, bool, int], Clause]

# Each wording's operator; {0} is the number and {1} the unit.
BOUNDS = {
    "(NP (QP {0} (CC or) (JJR more)) {1})": "ge",
    "(NP (NP {0} {1}) (CC or) (JJR more))": "ge",
    "(NP (NP {0} {1}) (CC or) (JJR higher))": "ge",
    "(NP (QP {0} (CC or) (JJR less)) {1})": "le",
    "(NP (NP {0} {1}) (CC or) (JJR less))": "le",
    "(NP (QP (DT no) (JJR more) (THAN than) {0}) {1})": "le",
    "(NP (QP (RB not) (JJR more) (THAN than) {0}) {1})": "le",
    "(NP (QP (DT no) (JJR less) (THAN than) {0}) {1})": "ge",
    "(NP (QP (IN up) (IN to) {0}) {1})": "le",
    "(NP (QP (IN at) (JJS least) {0}) {1})": "ge",
    "(NP (QP (IN at) (JJS most) {0}) {1})": "le",
    "(NP (QP (RB exactly) {0}) {1})": "",
    "(NP {0} {1})": "",
}
NOUN_BOUNDS = {
    "(VP (VBG exceeding) (NP {0} {1}))": "gt",
    "(VP (RB not) (VP (VBG exceeding) (NP {0} {1})))": "le",
    "(ADJP (JJ equal) (PP (IN to) (NP {0} {1})))": "",
    "(ADJP (DT no) (JJR higher) (PP (IN than) (NP {0} {1})))": "le",
    "(ADJP (DT no) (JJR lower) (PP (IN than) (NP {0} {1})))": "ge",
}
DATES = {
    "(PP (IN in) (NP {0}))": "",
    "(PP (IN in) (NP (DT the) (NN year) {0}))": "",
    "(PP (IN since) (NP {0}))": "ge",
    "(PP (IN in) (NP (NP {0}) (CC or) (JJR later)))": "ge",
    "(PP (IN in) (NP (NP {0}) (CC or) (JJR earlier)))": "le",
    "(ADVP (DT no) (JJR later) (PP (IN than) (NP {0})))": "le",
}
TALLIES = {
    "(QP (IN at) (JJS least) {})": ("atleast", 5),
    "(QP {} (CC or) (JJR more))": ("atleast", 2.5),
    "(QP (DT no) (JJR fewer) (THAN than) {})": ("atleast", 0.4),
    "(QP (JJR more) (THAN than) {})": ("morethan", 6),
    "(QP (IN over) {})": ("morethan", 1),
    "(QP (JJR fewer) (THAN than) {})": ("fewerthan", 2),
    "(QP (JJR less) (THAN than) {})": ("fewerthan", 1.5),
    "(QP (IN at) (JJS most) {})": ("atmost", 1.5),
    "(QP (DT no) (JJR more) (THAN than) {})": ("atmost", 1.2),
    "(QP {} (CC or) (JJR fewer))": ("atmost", 0.7),
    "(QP (RB exactly) {})": ("exactly", 2.5),
    "(QP (RB only) {})": ("exactly", 2),
    "(QP (RB just) {})": ("exactly", 0.6),
    "{}": ("exactly", 1.5),
}


def limit(operator: str, measure: Measure, value: Form) -> Form:
    """With no operator, equality."""
    return beyond(operator, measure.relation, value) if operator else join(measure.relation, value)


class Conditions(WhQuestions):
    def asking(self, kind: Kind, make: ClauseMaker, adjective: str = "") -> Question:
        """Asks which things, or how many, meet one clause."""
        shape = self.draw({"which": 5, "list": 3.5, "how many": 1.2, "there": 0.5})
        many = shape != "which" or self.chance(0.8)
        head = self.common(kind, many, modified=0.04)
        if make == self.against_average:  # the average is that of the whole class
            head = Phrase(noun(self.pick(kind.nouns), many), kind.form)
        tree = f"{adjective} {head.tree}"
        if shape == "which" and kind.is_person and self.chance(0.5):
            clause = make(kind, False, 0)
            front, form = f"(WHNP (WP who) {'(RB else)' * bool(adjective)})", clause.restrict(None)
        else:
            clause = make(kind, many, 0)
            word = HOW_MANY if shape == "how many" else leaves(self.pick(["which", "what"]))
            front, form = f"(WHNP {word} {tree})", clause.restrict(head.form)
        if shape == "list":
            article = self.pick([THE, THE, "", "(DT all)", "(DT all) (DT the)"])
            return self.requested(Phrase(f"(NP (NP {article} {tree}) {clause.modifier})", form, True)), form
        if shape == "there":
            return f"(SBARQ (WHNP {HOW_MANY} {tree}) (SQ (VP {be(True)} {THERE} {clause.modifier})))", Count(
                form
            )
        if not clause.predicate:
            raise DeadEndError
        return f"(SBARQ {front} (SQ {clause.predicate}))", Count(form) if shape == "how many" else form

    def clause(self, kind: Kind, many: bool, depth: int) -> Clause:
        if self.chance(0.05):
            return self.pick([self.bound, self.tally, self.two_names])(kind, many, depth)
        return super().clause(kind, many, depth)

    def bounded(self) -> Question:
        makers = {self.bound: 5, self.interval: 4, self.against_average: 3, self.two_bounds: 1.5}
        return self.asking(self.pick(self.world.measures).kind, self.draw(makers))

    def tallied(self) -> Question:
        return self.asking(self.kind(), self.tally)

    def alternative(self) -> Question:
        return self.asking(self.kind(), self.draw({self.two_names: 5, self.two_conditions: 2}))

    def numeral(self, value: int, spelt: float = 0.6) -> str:
        return " ".join(f"(CD {word})" for word in (spell_number(value) if self.chance(spelt) else [value]))

    def ends(self, measure: Measure) -> tuple[str, Number, str, Number]:
        """A lower and a higher number, in words that "and" does not run together."""
        if "events" in measure.wording:
            low, high = sorted(self.random.sample(range(1900, 2021), 2))
            return f"(CD {low})", Number(low), f"(CD {high})", Number(high)
        scale = self.pick([1, 1, 1, 10, 1000])
        low, high = (value * scale for value in sorted(self.random.sample(range(2, 100), 2)))
        heard = [value for *_, value in find_numbers([*spell_number(low), "and", *spell_number(high)])]
        spelt = heard == [low, high] and self.chance(0.5)
        return self.numeral(low, spelt), Number(low), self.numeral(high, spelt), Number(high)

    def scale(self, kind: Kind) -> tuple[str, Measure, str, str]:
        """A way to speak of a measure: its key, the measure, its word, and what follows a number."""
        key = self.draw({"nouns": 5, "counts": 3, "amounts": 2, "events": 3, "up": 1})
        measure, word = self.measure(key, kind, ranked=True)
        units = measure.wording.get("units", [])
        unit = noun(self.pick(units)) if key == "up" or (units and self.chance(0.5)) else ""
        if key == "up":
            word = measure.wording["up"][0]
        return key, measure, word, noun(word) if key == "counts" else unit

    def measuring(self, kind: Kind, many: bool, key: str, word: str, amount: str, form: Form) -> Clause:
        """ "has a height of AMOUNT", "costs AMOUNT", "is AMOUNT tall", "was built AMOUNT"."""
        restrict = meeting(form)
        if key == "events":
            return self.dated(Verb(word), kind, many, amount, restrict)
        if key == "up":
            return self.being(kind, many, f"(ADJP {amount} (JJ {word}))", restrict)
        if key == "counts":
            return self.having(kind, many, amount, restrict)
        if key == "amounts":
            predicate = f"(VP {Verb(word).finite(many)} {amount})"
            short = f"(VP {Verb(word).gerund} {amount})"
            return Clause(predicate, self.pick([short, self.relative(predicate, kind)]), restrict)
        after = f"(PP (IN of) {amount})" if amount.startswith("(NP") and self.chance(0.8) else amount
        clause = self.having(
            kind, many, f"(NP (NP {'(DT a)' * self.chance(0.7)} {noun(word)}) {after})", restrict
        )
        if self.chance(0.75) or amount.startswith("(VP (RB"):
            return clause
        said = amount.replace("(VBG exceeding)", "(VBZ exceeds)")
        said = said if said != amount else f"(VP {be(False)} {amount})"
        return clause._replace(modifier=f"(SBAR (WHNP (WP whose) {noun(word)}) (S {said}))")

    def bound(self, kind: Kind, many: bool, _depth: int) -> Clause:
        key, measure, word, unit = self.scale(kind)
        wordings = (
            DATES if key == "events" else NOUN_BOUNDS if key == "nouns" and self.chance(0.35) else BOUNDS
        )
        wording, (number, value) = self.pick(list(wordings)), self.number(measure)
        form = limit(wordings[wording], measure, value)
        return self.measuring(kind, many, key, word, wording.format(number, unit), form)

    def interval(self, kind: Kind, many: bool, _depth: int) -> Clause:
        key, measure, word, unit = self.scale(kind)
        one, low, two, high = self.ends(measure)
        opening, middle = self.draw({("between", "(CC and)"): 3, ("from", "(IN to)"): 1})
        amount = f"(NP (QP (IN {opening}) {one} {middle} {two}) {unit})"
        if key in ("nouns", "events") or not unit:
            amount = f"(PP (IN between) (NP (NP {one}) (CC and) (NP {two} {unit})))"
            if opening == "from":
                amount = f"(PP (PP (IN from) (NP {one})) (PP (IN to) (NP {two} {unit})))"
        form = both(limit("ge", measure, low), limit("le", measure, high))
        return self.measuring(kind, many, key, word, amount, form)

    def two_bounds(self, kind: Kind, many: bool, _depth: int) -> Clause:
        key, measure, word, unit = self.scale(kind)
        one, low, two, high = self.ends(measure)
        conjunction = self.draw({"and": 3, "but": 1, "or": 3})
        if conjunction == "or":
            one, low, two, high = two, high, one, low
        above, below = self.pick([("over", "under"), ("above", "below"), ("more than", "less than")])
        above, below = ("after", "before") if key == "events" else (above, below)
        sides = [(above, one, limit("gt", measure, low)), (below, two, limit("lt", measure, high))]
        if conjunction == "or" and self.chance(0.5):
            sides.reverse()
        first, second = (f"(QP {leaves(words)} {number})" for words, number, _ in sides)
        amount = f"(NP (QP {first} (CC {conjunction}) {second}) {unit})"
        if " " not in above and not unit:
            first, second = (f"(PP (IN {words}) (NP {number}))" for words, number, _ in sides)
            amount = f"(PP {first} (CC {conjunction}) {second})"
        forms = tuple(form for *_, form in sides)
        return self.measuring(
            kind, many, key, word, amount, Or(forms) if conjunction == "or" else both(*forms)
        )

    def against_average(self, kind: Kind, many: bool, _depth: int) -> Clause:
        key, up = self.draw({"adjective": 3, "nouns": 5, "counts": 1, "amounts": 1.5}), self.chance(0.6)
        if key == "adjective":
            word, measure, up = self.graded_adjective(kind, superlative=False)
        else:
            measure, word = self.measure(key, kind, ranked=True)
        form = limit("gt" if up else "lt", measure, Total("avg", both(kind.form), measure.relation))
        average = self.pick(["(NP (NN average))", f"(NP {THE} (NN average))"])
        if key == "nouns" and self.chance(0.3):
            average = f"(NP {THE} (JJ average) {noun(word)})"
        than, side = f"(PP (IN than) {average})", "(IN above)" if up else "(IN below)"
        if key == "adjective":
            return self.being(kind, many, f"(ADJP {word} {than})", meeting(form))
        if key == "counts":
            amount = f"(NP (NP (JJR {'more' if up else 'fewer'}) {noun(word)}) {than})"
        elif key == "amounts":
            amount = f"(ADJP (JJR {'more' if up else 'less'}) {than})"
        else:
            degree = f"(JJR {self.pick(['higher', 'greater', 'larger'] if up else ['lower', 'smaller'])})"
            if self.chance(0.15):
                phrase = f"(PP {side} (NP {THE} (JJ average) {noun(word)}))"
                return self.being(kind, many, phrase, meeting(form))
            if self.chance(0.3):
                held = [
                    f"(NP (ADJP {side} (NN average)) {noun(word)})",
                    f"(NP (NP (DT a) {degree} {noun(word)}) {than})",
                ]
                return self.having(kind, many, self.pick(held), meeting(form))
            amount = self.pick([f"(PP {side} {average})", f"(ADJP {degree} {than})"])
        return self.measuring(kind, many, key, word, amount, form)

    def tally(self, kind: Kind, many: bool, _depth: int) -> Clause:
        wording = self.draw({wording: weight for wording, (_, weight) in TALLIES.items()})
        operator, n = TALLIES[wording][0], self.pick([2, 2, 2, 3, 3, 4, 5, 10])
        if operator in ("morethan", "exactly") and self.chance(0.7 if "only" in wording else 0.3):
            n = 1
        amount = wording.format(self.numeral(n))
        if self.chance(0.3):
            frame = self.frame("noun", a=kind)
            relation, other = frame.relation.inverse(), frame.x
            clause = self.having(kind, many, f"(NP {amount} {noun(frame.words, n > 1)})", meeting(kind.form))
        else:
            frame, backwards = self.side(kind)
            relation, other = (frame.relation.inverse(), frame.x) if backwards else (frame.relation, frame.a)
            different = "(JJ different)" * (n > 1 and self.chance(0.08))
            phrase = f"(NP {amount} {different} {noun(self.pick(other.nouns), n > 1)})"
            clause = Clause(*self.said(frame, backwards, phrase, many), meeting(kind.form))
        if other.form is None or self.world.graph.schema.is_single(relation):
            raise DeadEndError
        return clause._replace(
            restrict=lambda kept: Tally(operator, both(kept or kind.form), relation, other.form, Number(n))
        )

    def pair(self, kind: Kind, conjunction: str, opening: str = "") -> tuple[str, Form, Form]:
        """ "(either) peru or chile"."""
        (one, first), (two, second) = self.random.sample(kind.names, 2)
        one, two = (" ".join(f"(NNP {word})" for word in name.split()) for name in (one, two))
        return f"(NP {opening} (NP {one}) (CC {conjunction}) (NP {two}))", first, second

    def two_names(self, kind: Kind, many: bool, _depth: int) -> Clause:
        frame, backwards = self.side(kind)
        relation, other = (frame.relation.inverse(), frame.x) if backwards else (frame.relation, frame.a)
        if not self.world.graph.schema.is_single(relation) and self.chance(0.55):
            names, one, two = self.pair(other, "and", "(DT both)")
            form = both(join(relation, one), join(relation, two))
        else:
            names, one, two = self.pair(other, "or", "(DT either)" * self.chance(0.35))
            form = join(relation, Or((one, two)))
        return Clause(*self.said(frame, backwards, names, many), meeting(form))

    def two_conditions(self, kind: Kind, many: bool, _depth: int) -> Clause:
        first, second = (self.draw({self.link: 3, self.comparison: 2})(kind, many, 0) for _ in range(2))
        if not (first.predicate and second.predicate):
            raise DeadEndError
        predicate = f"(VP {'(DT either)' * self.chance(0.2)} {first.predicate} (CC or) {second.predicate})"
        modifier = self.relative(predicate, kind)
        if first.modifier[:3] == second.modifier[:3] != "(SB":
            modifier = f"({first.modifier.split()[0][1:]} {first.modifier} (CC or) {second.modifier})"
        return Clause(predicate, modifier, meeting(Or((first.restrict(None), second.restrict(None)))))
