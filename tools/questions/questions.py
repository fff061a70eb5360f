"""Whole questions about a world, over the whole notation, with their trees."""

import random
import re

from slu_stream.qa.corpus import Example
from slu_stream.qa.forms import Best, Count, Exists, Extreme, Or, Total, join
from slu_stream.qa.syntax.trees import read_tree
from tools.questions.casual import Casual
from tools.questions.inflection import Verb, be, have, leaves, noun
from tools.questions.phrases import IN_THE_WORLD, THE, DeadEndError, Phrase, both, leaves_of_name
from tools.questions.round_trips import without_starts
from tools.questions.wh_questions import HOW_MANY, REQUESTS, THERE, Question
from tools.questions.worlds import World

LONGEST = 17
ASIDES = [
    "please",
    "please",
    "hey",
    "ok",
    "okay",
    "so",
    "now",
    "again",
    "exactly",
    "roughly",
    "currently",
    "today",
]


class Questions(Casual):
    def example(self) -> Example:
        makers = {
            self.subject: 20, self.gap: 11, self.described: 22, self.amount: 9, self.how: 7, self.when: 2.5,
            self.where: 4, self.there: 4, self.total: 5, self.yes_or_no: 9, self.locative: 2,
            self.what_noun: 4, self.choice: 1.5,
            self.bounded: 8, self.tallied: 4.5, self.alternative: 4, self.ranked: 6, self.commonest: 2,
            self.fellows: 6, self.what_else: 2.5, self.in_common: 0.8, self.followed: 7, self.either: 2,
            self.ours: 2.5, self.about: 3.9, self.terse: 4, self.what_kind: 1.3,
        }  # fmt: skip
        maker = self.draw(makers)
        for attempt in range(10_000):
            try:
                text, form = (maker if attempt < 30 else self.subject)()
                form = without_starts(form, self.world)
            except DeadEndError:
                continue
            if self.chance(0.04):
                aside = f"(ADVP (RB {self.pick(ASIDES)}))"
                text = self.pick([f"(S {aside} {text})", f"(S {text} {aside})"])
            tree = read_tree(re.sub(r"\(DT a\)(?=\s+\(\w+ [aeio])", "(DT an)", text))
            if len(tree.words()) <= LONGEST and self.world.graph.schema.types(form):
                return Example(tuple(" ".join(tree.words()).replace(" 's", "'s").split()), form, tree=tree)
        raise DeadEndError

    def followed(self) -> Question:
        """Any simple question, about the end of a chain or a rank in place of a name."""
        kind = self.kind()
        phrase = self.draw({self.round_trip: 6, self.chain: 3, self.ranking: 1})(kind)
        makers = {
            self.gap: 4, self.amount: 2, self.when: 2, self.where: 1, self.how: 0.5,
            lambda: self.asking(self.kind(), self.link): 4, self.whose: 3,
        }  # fmt: skip
        return self.around(kind, phrase, makers)

    def amount(self) -> Question:
        measure, word = self.measure("nouns")
        owner = self.thing(measure.kind)
        tree = self.owned(noun(word, owner.many and self.chance(0.5)), owner)
        if self.chance(0.06):
            front = f"(WHNP (WP what) {noun(word)})"
            return self.asked(front, leaves("does"), owner.tree, f"(VP {have(True)})"), join(
                measure.relation.inverse(), owner.form
            )
        if self.chance(0.05):
            name, thing = self.pick(measure.kind.names)
            tree, owner = f"(NP {leaves_of_name(name)} {noun(word)})", Phrase("", thing)
        return self.requested(Phrase(tree, owner.form)), join(measure.relation.inverse(), owner.form)

    def how(self) -> Question:
        key = self.draw({"up": 5, "counts": 5, "amounts": 4})
        measure, word = self.measure(key)
        if "events" in measure.wording:
            raise DeadEndError
        thing = self.thing(measure.kind)
        form, do = join(measure.relation.inverse(), thing.form), leaves("do" if thing.many else "does")
        if key == "up":
            unit = (
                f"(PP (IN in) (NP {noun(self.pick(measure.wording['units']))}))"
                if "units" in measure.wording and self.chance(0.1)
                else ""
            )
            return self.asked(f"(WHADJP (WRB how) (JJ {word}))", be(thing.many), thing.tree, unit), form
        if key == "amounts":
            front = (
                "(WHADJP (WRB how) (JJ long))"
                if word in ("last", "take")
                else self.pick(["(WHADJP (WRB how) (JJ much))"] * 3 + ["(WHNP (WP what))"])
            )
            if word == "cost" and self.chance(0.4):
                return self.asked("(WHADJP (WRB how) (JJ much))", be(thing.many), thing.tree), form
            if self.chance(0.35):
                front = f"(WHNP (WP what) {noun(self.pick(measure.wording['nouns']))})"
            return self.asked(front, do, thing.tree, f"(VP (VB {word}))"), form
        front, inside = f"(WHNP {HOW_MANY} {noun(word, word != 'people')})", f"(PP (IN in) {thing.tree})"
        options = {
            self.asked(front, do, thing.tree, f"(VP {have(True)})"): 3,
            f"(SBARQ {front} (SQ (VP {be(True)} {THERE * self.chance(0.6)} {inside})))": 2,
            self.requested(
                Phrase(f"(NP (NP {THE} (NN number)) (PP (IN of) (NP (NP {noun(word)}) {inside})))", form)
            ): 1,
        }
        if "dwell" in measure.wording:
            verb = Verb(self.pick(measure.wording["dwell"]))
            options[f"(SBARQ {front} (SQ (VP {verb.base} {verb.object(thing.tree)})))"] = 5
        return self.draw(options), form

    def when(self) -> Question:
        measure, word = self.measure("events")
        thing, verb = self.thing(measure.kind), Verb(word)
        year = f"(WHNP (WP {self.pick(['what', 'which'])}) (NN year))"
        if self.chance(0.15):
            rest = f"(VP {verb.participle} (PP (IN in)))"
            return self.asked(year, verb.be(thing.many), thing.tree, rest), join(
                measure.relation.inverse(), thing.form
            )
        front = self.draw({"(WHADVP (WRB when))": 4, year: 1, f"(WHPP (IN in) {year})": 1})
        return self.asked(front, verb.be(thing.many), thing.tree, f"(VP {verb.participle})"), join(
            measure.relation.inverse(), thing.form
        )

    def where(self) -> Question:
        place = self.frame("where")
        frame = self.pick(
            [
                f
                for f in self.world.frames
                if f.relation == place.relation and f.x is place.x and f.style in ("state", "verb")
            ]
        )
        thing, first = self.thing(frame.x), frame.words.split()[0]
        auxiliary, rest = be(thing.many, past=first == "born"), "(PP (IN from))" if first == "from" else ""
        if frame.style == "verb" and first != "belong":
            verb = Verb(frame.words)
            auxiliary, rest = (
                verb.do(thing.many),
                f"(VP {verb.base} {verb.object() * (verb.preposition == 'from')})",
            )
        elif first.endswith(("ed", "born", "held")):
            rest = f"(VP (VBN {first}))"
        return self.asked("(WHADVP (WRB where))", auxiliary, thing.tree, rest), join(
            frame.relation.inverse(), thing.form
        )

    def locative(self) -> Question:
        """ "what language do they speak in peru", "where is quechua spoken"."""
        frame = self.frame("locative")
        verb, place, many = Verb(frame.words), self.thing(frame.x), frame.many and self.chance(0.5)
        if self.chance(0.2):
            thing = self.name(frame.a)
            return self.asked("(WHADVP (WRB where))", be(False), thing.tree, f"(VP {verb.participle})"), join(
                frame.relation, thing.form
            )
        front, inside = self.which(frame.a, many, False), f"(PP (IN in) {place.tree})"
        anyone = f"(NP {self.pick(['(PRP they)', '(PRP they)', '(PRP you)', '(NNS people)'])})"
        options = [
            self.asked(front.tree, leaves("do"), anyone, f"(VP {verb.base} {inside})"),
            f"(SBARQ {front.tree} (SQ (VP {be(many)} (VP {verb.participle} {inside}))))",
        ]
        return self.pick(options), both(front.form, join(frame.relation.inverse(), place.form))

    def what_noun(self) -> Question:
        """ "what genre is dune", "how many neighbours does peru have", "whose capital is lima"."""
        frame = self.frame("noun")
        owner = self.thing(frame.a)
        form = join(frame.relation, owner.form)
        if self.chance(0.22):
            front, thing = self.which(frame.a, False, False), self.name(frame.x)
            rest = f"(NP (NP {THE} {noun(frame.words)}) (PP (IN of) {{}}))"
            in_place = f"(S {thing.tree} (VP {be(False)} {rest.format(front.tree)}))"
            text = self.pick(
                [in_place, *[self.asked(front.tree, be(False), thing.tree, rest.format(""))] * 2]
            )
            return text, both(front.form, join(frame.relation.inverse(), thing.form))
        if self.chance(0.12):
            thing = self.name(frame.x)
            return self.asked(f"(WHNP (WP whose) {noun(frame.words)})", be(False), thing.tree), join(
                frame.relation.inverse(), thing.form
            )
        if frame.many and self.chance(0.7):
            front = f"(WHNP {HOW_MANY} {noun(frame.words, True)})"
            return self.asked(front, leaves("does"), owner.tree, f"(VP {have(True)})"), Count(form)
        front = f"(WHNP (WP what) {noun(frame.words, frame.many)})"
        if frame.many or self.chance(0.4):
            return self.asked(front, leaves("does"), owner.tree, f"(VP {have(True)})"), form
        return self.asked(front, be(False), owner.tree), form

    def there(self) -> Question:
        kind = self.kind()
        head, modifier = self.common(kind, many=True, modified=0.2), ""
        form = both(head.form)
        if self.chance(0.7):
            clause = self.draw({self.link: 4, self.comparison: 1})(kind, True, 1)
            modifier, form = clause.modifier, clause.restrict(form)
        elif self.chance(0.4):
            modifier = self.pick([IN_THE_WORLD, "(PP (IN in) (NP (NN total)))"])
        things = f"(NP (NP {head.tree}) {modifier})"
        options = {
            f"(SBARQ (WHNP {HOW_MANY} {head.tree}) (SQ (VP {be(True)} {THERE} {modifier})))": 6,
            self.requested(Phrase(f"(NP (NP {THE} (NN number)) (PP (IN of) {things}))", form)): 2,
            f"(S (VP (VB count) (NP (NP {THE} {head.tree}) {modifier})))": 1.5,
            f"(SBARQ (WHNP {HOW_MANY} {head.tree}) (SQ (VB do) (NP (PRP we)) (VP (VB have) {modifier})))": 1,
        }
        if self.chance(0.12):
            return f"(SBARQ (WHNP (WP what) {head.tree}) (SQ (VP {be(True)} {THERE} {modifier})))", form
        return self.draw(options), Count(form)

    def total(self) -> Question:
        measure, word = self.measure("nouns", ranked=True)
        head = self.common(measure.kind, many=True)
        things, form = f"(NP {self.pick([THE, '', '(DT all)', '(DT all) (DT the)'])} {head.tree})", head.form
        if self.chance(0.7):
            clause = self.link(measure.kind, True, 0)
            things, form = f"(NP {things} {clause.modifier})", clause.restrict(form)
        operator, adjective = self.draw(
            {
                ("sum", "total"): 5, ("sum", "combined"): 2, ("sum", "overall"): 0.5, ("avg", "average"): 4,
                ("avg", "mean"): 0.5, ("min", "minimum"): 1, ("max", "maximum"): 1,
            }
        )  # fmt: skip
        tree = f"(NP (NP {THE} (JJ {adjective}) {noun(word)}) (PP (IN of) {things}))"
        if operator == "sum" and self.chance(0.25):
            amounts = f"(NP (NP {THE} {noun(word, True)}) (PP (IN of) {things}))"
            aside = self.pick(["(VP (VBN combined))", "(ADVP (RB together))", "(ADVP (RB altogether))"])
            tree = self.pick(
                [
                    f"(NP (NP (NP {THE} {noun(word)}) (PP (IN of) {things})) {aside})",
                    f"(NP (NP {THE} (NN sum)) (PP (IN of) {amounts}))",
                ]
            )
        if operator == "sum" and "amounts" in measure.wording and self.chance(0.5):
            aside = self.pick(
                ["(PP (IN in) (NP (NN total)))", "(ADVP (RB together))", "(ADVP (RB altogether))"]
            )
            rest = f"(VP (VB {self.pick(measure.wording['amounts'])}) {aside})"
            return self.asked("(WHADJP (WRB how) (JJ much))", leaves("do"), things, rest), Total(
                operator, form, measure.relation
            )
        if operator in ("min", "max"):
            return self.requested(Phrase(tree, form)), Extreme(
                operator, join(measure.relation.inverse(), form)
            )
        return self.requested(Phrase(tree, form)), Total(operator, form, measure.relation)

    def choice(self) -> Question:
        """ "which is bigger peru or chile"."""
        kind = self.kind()
        adjective, measure, up = self.graded_adjective(kind, superlative=False)
        predicate = f"(VP {be(False)} (ADJP {adjective}))"
        if self.chance(0.25):
            (measure, word), up = self.measure("counts", kind), True
            predicate = f"(VP {have(False)} (NP (JJR more) {noun(word)}))"
        (one, first), (other, second) = self.random.sample(kind.names, 2)
        names = f"(NP (NP {leaves_of_name(one)}) (CC or) (NP {leaves_of_name(other)}))"
        front = self.pick([Phrase("(WHNP (WP which))", None)] * 2 + [self.which(kind, False, False)])
        form = Best("argmax" if up else "argmin", both(front.form, Or((first, second))), measure.relation)
        return f"(SBARQ {front.tree} (SQ {predicate} {names}))", form

    def yes_or_no(self) -> Question:
        kind = self.kind()
        if self.chance(0.12):
            many = self.chance(0.6)
            head, clause = (
                self.common(kind, many),
                self.draw({self.link: 3, self.comparison: 1})(kind, many, 0),
            )
            things = f"(NP (NP (DT {'any' if many else 'a'}) {head.tree}) {clause.modifier})"
            return f"(SQ {be(many)} {THERE} {things})", Exists(clause.restrict(head.form))
        subject = self.name(kind)
        if self.chance(0.2):
            other = self.draw({self.role: 3, self.superlative: 1})(kind, 0)
            return f"(SQ {be(False)} {subject.tree} {other.tree})", Exists(both(subject.form, other.form))
        # The plural predicate has the bare verb that follows "does".
        clause = self.draw({self.link: 5, self.comparison: 2, self.valued: 0.3})(kind, True, 0)
        if not clause.predicate or "(VBD" in clause.predicate[:9]:
            raise DeadEndError
        form = Exists(both(subject.form, clause.restrict(None)))
        if "(BE" in clause.predicate[:9] and self.chance(0.12):
            whether = f"(SBAR (IN {self.pick(['if', 'whether'])}) (S {subject.tree} {clause.predicate}))"
            return self.draw(REQUESTS).format(whether.replace("(BE are)", "(BE is)", 1)), form
        verb, *rest = read_tree(clause.predicate).children
        if verb.label == "BE":
            return (
                f"(SQ {be(False, past=verb.words() == ['were'])} {subject.tree} {' '.join(map(str, rest))})",
                form,
            )
        return (
            f"(SQ {leaves(self.pick(['does', 'does', 'does', 'did']))} {subject.tree} {clause.predicate})",
            form,
        )


def examples(world: World, count: int, shuffler: random.Random) -> list[Example]:
    questions = Questions(world, shuffler)
    return [questions.example() for _ in range(count)]
