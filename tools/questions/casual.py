"""Everyday turns: either/or, "my" and "our", "tell me about", and what is typed into a search box."""

from slu_stream.qa.forms import About, Best, Count, Exists, Or, join
from tools.questions.chains import Chains
from tools.questions.inflection import Verb, be, have, leaves, noun, state
from tools.questions.phrases import THE, DeadEndError, Phrase, both
from tools.questions.wh_questions import HOW_MANY, ME, Question

ABOUT = {
    f"(S (VP (VB tell) {ME} (PP (IN about) {{}})))": 5,
    f"(S (VP (VB tell) {ME} (NP (JJR more)) (PP (IN about) {{}})))": 0.7,
    f"(S (VP (VB tell) {ME} (NP (NN something)) (PP (IN about) {{}})))": 0.7,
    f"(SQ (MD can) (NP (PRP you)) (VP (VB tell) {ME} (PP (IN about) {{}})))": 1,
    f"(SBARQ (WHNP (WP what)) (SQ (MD can) (NP (PRP you)) (VP (VB tell) {ME} (PP (IN about) {{}}))))": 1,
    "(SBARQ (WHNP (WP what)) (SQ (DO do) (NP (PRP you)) (VP (VB know) (PP (IN about) {}))))": 2.5,
    "(S (VP (VB describe) {}))": 3,
    f"(S (VP (VB give) {ME} (NP (NP (NN information)) (PP (IN about) {{}}))))": 0.7,
    "(NP (NP (NN information)) (PP (IN on) {}))": 0.5,
}


class Casual(Chains):
    def about(self) -> Question:
        kind = self.kind()
        if kind.form is None:
            raise DeadEndError
        if self.chance(0.33):
            named, word = self.bare(kind), "who" if kind.is_person else "what"
            verb = be(False, past=kind.is_person and self.chance(0.3))
            return self.asked(f"(WHNP (WP {word}))", verb, named.tree), About(named.form)
        thing = (
            self.name(kind) if self.chance(0.88) else self.draw({self.role: 1, self.superlative: 1})(kind, 0)
        )
        return self.draw(ABOUT).format(thing.tree), About(thing.form)

    def either(self) -> Question:
        """ "is egypt in africa or asia", "is peru or chile bigger"."""
        if self.chance(0.3):
            kind = self.kind()
            adjective, measure, up = self.graded_adjective(kind, superlative=False)
            names, *choices = self.pair(kind, "or")
            form = Best("argmax" if up else "argmin", Or(tuple(choices)), measure.relation)
            return f"(SQ {be(False)} {names} (ADJP {adjective}))", form
        frame = self.frame("state", "verb", "noun")
        if frame.style == "noun":
            owner, (names, *choices) = self.bare(frame.a), self.pair(frame.x, "or")
            text = f"(SQ {be(False)} {self.owned(noun(frame.words), owner)} {names})"
            return text, both(Or(tuple(choices)), join(frame.relation, owner.form))
        subject, (names, *choices) = self.bare(frame.x), self.pair(frame.a, "or")
        verb = Verb(frame.words)
        text = f"(SQ {verb.do(False)} {subject.tree} (VP {verb.base} {verb.object(names)}))"
        if frame.style == "state":
            text = f"(SQ {be(False, past='born' in frame.words)} {subject.tree} {state(frame.words, names)})"
        return text, both(Or(tuple(choices)), join(frame.relation.inverse(), subject.form))

    def ours(self) -> Question:
        kind, (owner, we) = (
            self.kind(),
            self.pick([("(DT my)", "(NP (PRP i))"), ("(DT our)", "(NP (PRP we))")]),
        )
        shape = self.draw({"of": 3, "best": 2.5, "list": 2, "have": 3, "any": 1})
        head = self.common(kind, many=shape != "best")
        form = both(head.form)
        if shape == "best":
            adjective, measure, up = self.graded_adjective(kind, superlative=True)
            form = Best("argmax" if up else "argmin", form, measure.relation)
            return self.requested(Phrase(f"(NP {owner} {adjective} {head.tree})", form), kind.is_person), form
        clause = self.draw({self.link: 3, self.comparison: 1})(kind, True, 0)
        counting = self.chance(0.5)
        word = HOW_MANY if counting else "(WP which)"
        if shape == "of":
            if not clause.predicate:
                raise DeadEndError
            front = f"(WHNP (WHNP {word}) (PP (IN of) (NP {owner} {head.tree})))"
            form = clause.restrict(form)
            return f"(SBARQ {front} (SQ {clause.predicate}))", Count(form) if counting else form
        modifier, form = (clause.modifier, clause.restrict(form)) if self.chance(0.6) else ("", form)
        if shape == "list":
            tree = f"(NP (NP {'(DT all)' * self.chance(0.25)} {owner} {head.tree}) {modifier})"
            return self.requested(Phrase(tree, form, True)), form
        if shape == "any":
            return f"(SQ (DO do) {we} (VP {have(True)} (NP (NP (DT any) {head.tree}) {modifier})))", Exists(
                form
            )
        text = self.asked(f"(WHNP {word} {head.tree})", leaves("do"), we, f"(VP {have(True)} {modifier})")
        return text, Count(form) if counting else form

    def terse(self) -> Question:
        """No verb and no article."""
        shape, kind = self.draw({"role": 3, "amount": 3, "best": 2, "link": 3, "count": 0.7}), self.kind()
        if shape == "best":
            phrase = self.superlative(kind, 0)
            return phrase.tree.replace(THE, "", 1), phrase.form
        if shape in ("link", "count"):
            head, clause = (
                self.common(kind, many=True),
                self.draw({self.link: 4, self.comparison: 1})(kind, True, 0),
            )
            tree, form = f"(NP (NP {head.tree}) {clause.modifier})", clause.restrict(head.form)
            if clause.modifier.startswith("(SBAR"):
                raise DeadEndError
            return (
                (tree, form)
                if shape == "link"
                else (f"(NP (NP (NN number)) (PP (IN of) {tree}))", Count(form))
            )
        if shape == "role":
            frame = self.frame("noun")
            head, relation, named = noun(frame.words, frame.many), frame.relation, self.bare(frame.a)
        else:
            measure, word = self.measure("nouns")
            head, relation, named = noun(word), measure.relation.inverse(), self.bare(measure.kind)
        orders = {
            f"(NP (NP {head}) (PP (IN of) {named.tree}))": 3,
            f"(NP {named.tree[4:-1]} {head})": 3,
            f"(NP {head} {named.tree[4:-1]})": 0.7,
        }
        return self.draw(orders), join(relation, named.form)

    def what_kind(self) -> Question:
        """ "what kind of currency does peru use": the same as without "kind of"."""
        frame = self.frame("verb", "has", "noun")
        if frame.style == "noun":
            kept, word, subject, relation = None, frame.words, self.name(frame.a), frame.relation
            kind, verb = frame.x, Verb("have")
        else:
            kept, word, subject = frame.a.form, self.pick(frame.a.nouns), self.name(frame.x)
            kind, relation, verb = frame.a, frame.relation.inverse(), Verb(frame.words or "have")
        if kind.is_person or word in ("kind", "type"):
            raise DeadEndError
        sort = noun(self.draw({"kind": 4, "type": 4, "sort": 1}))
        things = noun(word, frame.many and self.chance(0.5))
        front = f"(WHNP (WHNP (WP what) {sort}) (PP (IN of) (NP {things})))"
        text = self.asked(front, verb.do(False), subject.tree, f"(VP {verb.base} {verb.object()})")
        return text, both(kept, join(relation, subject.form))
