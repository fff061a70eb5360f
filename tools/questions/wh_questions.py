"""Questions for things: "which ...", "who ...", "what is the ...", "list ..."."""

from slu_stream.qa.forms import Count, Form, join
from tools.questions.clauses import Clauses
from tools.questions.inflection import Verb, be, noun, state
from tools.questions.phrases import THE, DeadEndError, Phrase, both
from tools.questions.worlds import Kind

HOW_MANY = "(WRB how) (JJ many)"
THERE = "(ADVP (RB there))"
ME = "(NP (PRP me))"
REQUESTS = {
    f"(S (VP (VB tell) {ME} {{}}))": 3,
    f"(SQ (MD can) (NP (PRP you)) (VP (VB tell) {ME} {{}}))": 2,
    f"(SQ (MD could) (NP (PRP you)) (VP (VB please) (VP (VB tell) {ME} {{}})))": 0.5,
    "(SQ (VB do) (NP (PRP you)) (VP (VB know) {}))": 2,
    "(S (NP (PRP i)) (VP (VB want) (VP (TO to) (VP (VB know) {}))))": 1,
    "(S (NP (PRP i)) (VP (MD would) (VP (VB like) (VP (TO to) (VP (VB know) {})))))": 0.7,
    "(S (VP (VB find) (RP out) {}))": 0.3,
    "(S (VP (VB look) (RP up) {}))": 0.3,
    "(S (NP (PRP i)) (VP (VB wonder) {}))": 0.3,
}
COMMANDS = [
    *(f"(S (VP (VB {verb}) {{}}))" for verb in ("list", "list", "name", "name", "find", "show", "get")),
    *(f"(S (VP (VB {verb}) {ME} {{}}))" for verb in ("give", "show", "show")),
]

Question = tuple[str, Form]


class WhQuestions(Clauses):
    def kind(self) -> Kind:
        return self.pick([f.x for f in self.world.frames] + [m.kind for m in self.world.measures])

    def asked(self, front: str, auxiliary: str, subject: str, rest: str = "") -> str:
        """A question with its verb before its subject, or the same inside a request."""
        if "(BE" in auxiliary and self.chance(0.12):
            return self.draw(REQUESTS).format(f"(SBAR {front} (S {subject} (VP {auxiliary} {rest})))")
        return f"(SBARQ {front} (SQ {auxiliary} {subject} {rest}))"

    def which(self, kind: Kind, many: bool, counting: bool) -> Phrase:
        head = self.common(kind, many)
        if counting:
            return Phrase(f"(WHNP {HOW_MANY} {head.tree})", head.form)
        if self.chance(0.5 if kind.is_person else 0.03):
            return Phrase("(WHNP (WP who))", None)
        if self.chance(0.06):
            return Phrase("(WHNP (WP what))", None)
        return Phrase(f"(WHNP (WP {self.pick(['which', 'what'])}) {head.tree})", head.form)

    def subject(self) -> Question:
        kind, counting = self.kind(), self.chance(0.22)
        many = counting or self.chance(0.6)
        front = self.which(kind, many, counting)
        many = many and front.form is not None
        clause, form, tree = self.clause(kind, many, 1), front.form, front.tree
        if not clause.predicate or (counting and clause.singles_out):
            raise DeadEndError
        if form and self.chance(0.3 if clause.singles_out else 0.15):
            narrower = self.link(kind, many, 0)
            tree, form = f"(WHNP {tree} {narrower.modifier})", narrower.restrict(form)
        form = form or (kind.form if clause.singles_out else None)
        text = f"(SBARQ {tree} (SQ {clause.predicate}))"
        if self.chance(0.06):
            text = self.draw(REQUESTS).format(f"(SBAR {tree} (S {clause.predicate}))")
        return text, Count(clause.restrict(form)) if counting else clause.restrict(form)

    def gap(self) -> Question:
        frame = self.frame("verb", "state", "has")
        counting = frame.many and self.chance(0.35)
        many = counting or (frame.many and self.chance(0.7))
        front, subject = self.which(frame.a, many, counting), self.thing(frame.x)
        form = both(front.form, join(frame.relation.inverse(), subject.form))
        verb, tree = Verb(frame.words or "have"), front.tree
        preposition = frame.words.split()[-1] if frame.style == "state" else verb.preposition
        auxiliary, rest = verb.do(subject.many), f"(VP {verb.base} {verb.object()})"
        if frame.style == "state":
            auxiliary, rest = be(subject.many, past="born" in frame.words), state(frame.words)
        if frame.style == "state" and self.chance(0.08):
            return f"(S {subject.tree} (VP {auxiliary} {state(frame.words, tree)}))", Count(
                form
            ) if counting else form
        if f"(PP (IN {preposition}) )" in rest and self.chance(0.2):
            tree, rest = f"(WHPP (IN {preposition}) {tree})", rest.replace(f"(PP (IN {preposition}) )", "")
        return self.asked(tree, auxiliary, subject.tree, rest), Count(form) if counting else form

    def requested(self, phrase: Phrase, is_person: bool = False) -> str:
        word = "who" if self.chance(0.7 if is_person else 0.04) else self.draw({"what": 6, "which": 1})
        tree = phrase.tree
        if self.chance(0.03):
            tree = f"(NP (NP {THE} {noun('name', phrase.many)}) (PP (IN of) {tree}))"
        return self.draw(
            {
                self.asked(f"(WHNP (WP {word}))", be(phrase.many), tree): 13,
                self.pick(COMMANDS).format(tree): 5 if phrase.many or "(DT a)" in tree else 1,
                self.draw(REQUESTS).format(tree): 1.5,
                tree.replace(THE, "", 1) if tree.startswith(f"(NP (NP {THE} (") else tree: 1.5,
            }
        )

    def described(self) -> Question:
        kind = self.kind()
        if self.chance(0.08):
            head = self.common(kind, many=True, modified=0.5)
            phrase = Phrase(
                f"(NP {self.pick([THE, '(DT all)', '(DT all) (DT the)', '(DT some)'])} {head.tree})",
                both(head.form),
                True,
            )
        else:
            phrase = self.description(kind, 1)
        return self.requested(phrase, kind.is_person), phrase.form
