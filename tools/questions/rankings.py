"""The second largest, the top five, and the commonest value."""

from slu_stream.qa.forms import Most, Number, Rank, join
from tools.questions.conditions import Conditions
from tools.questions.inflection import be, have, leaves, noun
from tools.questions.phrases import THE, DeadEndError, Phrase, both
from tools.questions.wh_questions import Question
from tools.questions.worlds import Kind, Measure

ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "tenth": 10, "2nd": 2, "3rd": 3}


class Rankings(Conditions):
    def place(self) -> tuple[str, int]:
        word = self.pick([*["second"] * 6, *["third"] * 3, *ORDINALS])
        return f"(JJ {word})", ORDINALS[word]

    def few(self) -> tuple[str, int]:
        n = self.pick([2, 3, 3, 3, 4, 5, 5, 5, 6, 7, 10, 10, 20])
        return self.numeral(n), n

    def degree(self, kind: Kind) -> tuple[str, str, Measure, bool]:
        """ "highest", "price": with the measure, and whether more of it is asked for."""
        key, up = self.draw({"nouns": 4, "counts": 1}), self.chance(0.65)
        measure, word = self.measure(key, kind, ranked=True)
        words = ["highest", "highest", "largest", "greatest"] if up else ["lowest", "lowest", "smallest"]
        degree = self.pick(words) if key == "nouns" else "most" if up else "fewest"
        return f"(JJS {degree})", noun(word), measure, up

    def ranking(self, kind: Kind) -> Phrase:
        many = self.chance(0.55)
        head, (number, n) = self.common(kind, many), self.few() if many else self.place()
        shape, after = self.draw({"adjective": 6, "with": 2, "by": 2.5 * many}), ""
        if shape == "adjective":
            adjective, measure, up = self.graded_adjective(kind, superlative=True)
            orders = {
                f"{number} {adjective}": 6,
                f"(JJ top) {number} {adjective}": 2,
                f"{adjective} {number}": 1,
            }
            before = self.draw(orders) if many else f"(ADJP {number} {adjective})"
        elif shape == "by":
            (measure, word), up = self.measure("nouns", kind, ranked=True), self.chance(0.8)
            before = f"(JJ {'top' if up else 'bottom'}) {number}"
            after = self.pick([*["(PP (IN by) {})"] * 5, "(VP (VBN ranked) (PP (IN by) {}))"]).format(
                f"(NP {noun(word)})"
            )
        else:
            degree, word, measure, up = self.degree(kind)
            before = f"{'(JJ top)' * self.chance(0.2)} {number}" if many else ""
            after = f"(PP (IN with) (NP {THE} {degree if many else f'(ADJP {number} {degree})'} {word}))"
        tree, form = f"(NP {THE * self.chance(0.75 if many else 0.95)} {before} {head.tree})", head.form
        if self.chance(0.15 if after else 0.45):
            clause = self.link(kind, many, 0)
            tree, form = f"(NP {tree} {clause.modifier})", clause.restrict(form)
        operator = (("nthmin", "nthmax"), ("bottom", "top"))[many][up]
        tree = f"(NP {tree} {after})" if after else tree
        return Phrase(tree, Rank(operator, both(form), measure.relation, Number(n)), many)

    def ranked(self) -> Question:
        kind = self.pick(self.world.measures).kind
        if self.chance(0.75):
            phrase = self.ranking(kind)
            is_terse = not phrase.tree.replace("(NP ", "").startswith(THE) and self.chance(0.6)
            return phrase.tree if is_terse else self.requested(phrase, kind.is_person), phrase.form
        many = self.chance(0.4)
        head, (number, n) = self.common(kind, many), self.few() if many else self.place()
        if self.chance(0.6):
            verb, (degree, word, measure, up) = have(many), self.degree(kind)
        else:
            verb, word, (degree, measure, up) = be(many), "", self.graded_adjective(kind, superlative=True)
        front = f"(WHNP {leaves(self.pick(['which', 'which', 'what']))} {number * many} {head.tree})"
        held = f"(NP {THE} {degree if many else f'(ADJP {number} {degree})'} {word})"
        operator = (("nthmin", "nthmax"), ("bottom", "top"))[many][up]
        return f"(SBARQ {front} (SQ (VP {verb} {held})))", Rank(
            operator, both(head.form), measure.relation, Number(n)
        )

    def commonest(self) -> Question:
        frame, up = self.frame("noun"), self.chance(0.8)
        if frame.a.form is None or self.world.graph.schema.is_single(frame.relation):
            raise DeadEndError
        word = self.draw({"common": 6, "frequent": 2, "popular": 1, "widespread": 0.4})
        adjective = f"(ADJP (JJS {'most' if up else 'least'}) (JJ {word}))"
        if self.chance(0.08):
            adjective = "(JJS commonest)" if up else "(JJS rarest)"
        among, form = "", frame.a.form
        # Unsaid, the things counted must be the only ones that have such a value.
        rivals = (f for f in self.world.frames if f.style == "noun" and f.words == frame.words)
        if self.chance(0.6) or any(f.a is not frame.a for f in rivals):
            head = self.common(frame.a, many=True, modified=0.05)
            things, form = f"(NP {self.pick([THE, '', '(DT all)'])} {head.tree})", head.form
            if self.chance(0.3):
                clause = self.link(frame.a, True, 0)
                things, form = f"(NP {things} {clause.modifier})", clause.restrict(form)
            among = f"(PP (IN {self.pick(['of', 'of', 'among', 'among', 'for'])}) {things})"
        form = Most("most" if up else "fewest", join(frame.relation, form), frame.relation, form)
        if self.chance(0.25):
            said = self.pick([adjective, f"(NP {THE} {adjective})"])
            predicate = f"(VP {be(False)} {said} {among.replace('(IN of)', '(IN among)', 1)})"
            return f"(SBARQ (WHNP (WP which) {noun(frame.words)}) (SQ {predicate}))", form
        tree = f"(NP {THE} {adjective} {noun(frame.words)})"
        return self.requested(Phrase(f"(NP {tree} {among})" if among else tree, form)), form
