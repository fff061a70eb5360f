"""What a form says of its members, both after a noun ("that border Peru") and as a sentence."""

from typing import TYPE_CHECKING, NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.english import in_number, indefinite, share
from slu_stream.qa.forms import Form, Join
from slu_stream.qa.graph.schema import NUMBER
from slu_stream.qa.nlg.numbers import say_count, say_ordinal
from slu_stream.qa.nlg.shapes import class_of, is_anything, is_name, restrictions, shared_with
from slu_stream.qa.nlg.terms import Terms
from slu_stream.qa.nlg.wording import EVEN, Wording

if TYPE_CHECKING:
    from slu_stream.qa.nlg.phrases import Phrases

_COMPARISONS = {"gt": "above", "lt": "below", "ge": "at least", "le": "at most"}
_DATE_COMPARISONS = {"gt": "after", "lt": "before", "ge": "no earlier than", "le": "no later than"}
_TALLIES = {
    "morethan": "more than",
    "fewerthan": "fewer than",
    "atleast": "at least",
    "atmost": "at most",
    "exactly": "exactly",
}
_BE = Wording("is", True)
_HAVE = Wording("has", True)


class Clause(NamedTuple):
    attached: str
    """As it follows a noun."""
    before: str
    after: str
    """The words on either side of its subject in a sentence."""

    def said_of(self, subject: str) -> str:
        return " ".join(filter(None, [self.before, subject, self.after]))


class Mood(NamedTuple):
    many: bool
    denied: bool = False
    followed: bool = False
    """Whether more words come after the clause."""


class Clauses:
    def __init__(self, terms: Terms, phrases: "Phrases") -> None:
        self._terms, self._schema, self._phrases = terms, terms.schema, phrases

    def clause(self, form: Form, mood: Mood) -> Clause:
        if not self._phrases.is_taken(form):
            if iri := class_of(form):
                if iri in self._schema.flags:
                    return _doing(self._terms.flag(iri), "", mood)
                noun = self._terms.class_noun(iri)
                return _doing(_BE, in_number(noun, True) if mood.many else indefinite(noun), mood)
            match form:
                case Join():
                    return self._link(form, mood)
                case forms.Compare():
                    return self._comparison(form, mood)
                case forms.Tally() if not restrictions(form.operand):
                    return self.tally(form, mood)
                case forms.Or(operands) if not mood.denied and not is_name(form):
                    last = len(operands) - 1
                    moods = [mood._replace(followed=mood.followed or at < last) for at in range(last + 1)]
                    return _either([self.clause(*pair) for pair in zip(operands, moods, strict=True)], mood)
        among = "among " * (not self._phrases.is_one(form) and not is_name(form))
        return _doing(_BE, among + self._phrases.phrase(form, mood.followed), mood)

    def distinction(self, form: forms.Best | forms.Most | forms.Rank, mood: Mood) -> str:
        """What singles a superlative out: "with the largest area"."""
        if isinstance(form, forms.Most):
            return self._counting(form, f"the {form.op}", True, mood).attached
        degree = self.degree(form)
        if event := self._terms.event(form.relation):
            return f"that {event.verb(mood.many)} {degree}"
        *links, last = self._terms.spoken_steps(form.relation)
        noun = self._terms.as_noun(last).words
        if is_plural(noun) and self._schema.range(form.relation) == NUMBER and not self._terms.unit(last, 0):
            noun = f"number of {noun}"
        if links:
            return f"whose {self._terms.owner(links)} has the {degree} {noun}"
        return f"with the {degree} {noun}"

    def degree(self, form: forms.Best | forms.Rank) -> str:
        """Such as "highest" or "second largest"."""
        extreme = self._terms.extreme(form.relation, form.op in ("argmin", "bottom", "nthmin"))
        if isinstance(form, forms.Rank) and form.op in ("nthmax", "nthmin") and form.n.value != 1:
            return f"{say_ordinal(int(form.n.value))} {extreme}"
        return extreme

    def tally(self, form: forms.Tally, mood: Mood) -> Clause:
        is_none = form.n.value == 0 and form.op in ("exactly", "atmost")
        amount = "no" if is_none else f"{_TALLIES[form.op]} {say_count(form.n.value)}"
        return self._counting(form, amount, form.n.value != 1, mood)

    def _counting(self, form: forms.Most | forms.Tally, amount: str, several: bool, mood: Mood) -> Clause:
        terms, relation = self._terms, form.relation
        wording = terms.wording(relation)
        is_any = form.counted == forms.join(relation.inverse(), form.operand)
        is_turned = wording.is_verb and not self._reads_forwards(relation)
        if is_any:
            counted = in_number(terms.common_noun(self._schema.types(form.counted)), several)
        else:
            counted = self._phrases.nouns(form.counted, several, mood.followed or is_turned)
        if relation.then:
            between = self._schema.range(relation.steps()[0]) & self._schema.domain(relation.then)
            if terms.is_unnamed(between):
                return _having(f"{amount} {counted}", mood)
            through = in_number(terms.common_noun(between), True)
            return _doing(Wording("is linked", True), f"through {through} to {amount} {counted}", mood)
        if is_turned:
            return _turned(f"{amount} {counted}", wording.verb(several, mood.denied))
        if wording.is_verb:
            return _doing(wording, f"{amount} {counted}", mood)
        if not relation.reverse:
            roles = in_number(wording.words, several)
            if is_any or self._holds_all_values(relation, form.counted):
                return _having(f"{amount} {roles}", mood)
            return _having(f"{amount} {roles} among the {in_number(counted, True)}", mood)
        if terms.preposition(relation) or terms.names_its_values(relation):
            return _having(f"{amount} {counted}", mood)
        return _doing(_BE, f"the {wording.words} {wording.of} {amount} {counted}", mood)

    def _comparison(self, form: forms.Compare, mood: Mood) -> Clause:
        terms, relation = self._terms, form.relation
        sign = (_DATE_COMPARISONS if terms.is_time(relation) else _COMPARISONS)[form.op]
        bound = self._phrases.phrase(form.operand, mood.followed)
        if event := terms.event(relation):
            return _doing(event, f"{sign} {bound}", mood)
        if self._schema.types(form.operand) & self._schema.things:
            bound = f"that of {bound}"
        elif isinstance(form.operand, forms.Number):
            amount = form.operand.value
            bound += terms.unit(relation.steps()[-1], amount) or terms.unit(relation, amount)
        noun = terms.measure(relation)
        return _owning(Wording(noun), f"{_BE.verb(is_plural(noun), mood.denied)} {sign} {bound}")

    def _link(self, form: Join, mood: Mood) -> Clause:
        terms, relation = self._terms, form.relation
        if self._phrases.is_by_label(form):
            return _doing(Wording("is called", True), self._phrases.phrase(form.operand), mood)
        if not self._phrases.is_taken(form.operand) and (same := self._same(form, mood)):
            return same
        wording = terms.as_verb(relation)
        if not wording.is_verb or (relation.reverse and terms.preposition(relation)):
            return self._noun_link(form, terms.wording(relation), mood)
        is_forwards = self._reads_forwards(relation)
        noun = terms.common_noun(self._schema.types(form.operand))
        if is_anything(form) and self._is_whole_class(shared_with(form) or form.operand):
            if is_forwards:
                return _doing(wording, f"any {noun}" if mood.denied else indefinite(noun), mood)
            return _turned(f"no {noun}" if mood.denied else indefinite(noun), wording.verb(False))
        other = self._phrases.phrase(form.operand, mood.followed or not is_forwards)
        if is_forwards:
            return _doing(wording, other, mood)
        many = not self._phrases.is_one(form.operand) and not is_name(form.operand)
        return _turned(other, wording.verb(many, mood.denied))

    def _noun_link(self, form: Join, wording: Wording, mood: Mood) -> Clause:
        relation, noun = form.relation, wording.words
        if not relation.reverse and self._holds_all_values(relation, form.operand):
            return _having(f"no {noun}" if mood.denied else indefinite(noun), mood._replace(denied=False))
        other = self._phrases.phrase(form.operand, mood.followed)
        if relation.reverse:
            is_only = self._schema.is_single(relation.inverse()) and self._phrases.is_one(form.operand)
            role = in_number(noun, True) if mood.many else f"the {noun}" if is_only else indefinite(noun)
            return _doing(_BE, f"{role} {wording.of} {other}", mood)
        is_several = not self._phrases.is_one(form.operand) and not is_name(form.operand)
        if is_several:
            other = f"{'any' if mood.denied else 'one'} of {'the ' * bool(class_of(form.operand))}{other}"
        if self._schema.is_single(relation):
            return _owning(wording, f"{_BE.verb(is_plural(noun), mood.denied)} {other}")
        nouns = wording._replace(words=in_number(noun, True))
        return _owning(nouns, f"{'do not ' * mood.denied}include {other}")

    def _same(self, form: Join, mood: Mood) -> Clause | None:
        """`(p (!p X))` is "with the same director as X"."""
        other, relation = shared_with(form), form.relation
        if other is None or relation.reverse or not self._phrases.is_one(other):
            return None
        wording, is_one = self._terms.wording(relation), self._terms.has_usually_one(relation)
        values = self._schema.range(relation)
        if wording.is_verb and not (is_one and values & self._schema.things):
            return None
        name = self._phrases.phrase(other, mood.followed)
        if wording.is_verb:
            return _doing(wording, f"the same {self._terms.common_noun(values)} as {name}", mood)
        if is_one:
            return _having(f"the same {wording.words} as {name}", mood)
        return _doing(Wording("shares", True), f"{indefinite(wording.words)} with {name}", mood)

    def _holds_all_values(self, relation: forms.Relation, operand: Form) -> bool:
        """Whether the operand is only there to say that the predicate has some value."""
        whole = shared_with(Join(relation, operand)) or operand
        if class_of(whole) and whole != operand:
            return self._is_whole_class(whole)
        return self._is_whole_class(whole) and not self._schema.range(relation) & ~self._schema.types(operand)

    def _is_whole_class(self, form: Form) -> bool:
        """Whether it is a class that the common noun of its members stands for, as "major" is not."""
        iri = class_of(form)
        return bool(iri) and self._terms.common_noun(self._schema.members(iri)) == self._terms.class_noun(iri)

    def _reads_forwards(self, relation: forms.Relation) -> bool:
        return not relation.reverse or self._schema.is_symmetric(relation)


def is_plural(noun: str) -> bool:
    return in_number(noun, False) != noun


def _doing(verb: Wording, rest: str, mood: Mood) -> Clause:
    stated = f"{verb.verb(mood.many, mood.denied)} {rest}".rstrip()
    first, _, reduced = verb.words.partition(" ")
    # "That is in Peru" is "in Peru"; "that is a member of" stays whole.
    is_noun = share(reduced.partition(" ")[0], "DT", "NN") > EVEN
    if first in ("is", "was") and reduced and rest and not is_noun:
        return Clause(f"{'not ' * mood.denied}{reduced} {rest}", "", stated)
    return Clause(f"that {stated}", "", stated)


def _either(clauses: list[Clause], mood: Mood) -> Clause:
    if not any(clause.before for clause in clauses):
        stated = "either " + " or ".join(clause.after for clause in clauses)
        return Clause(f"that {stated}", "", stated)
    attached = " or ".join(clause.attached for clause in clauses)
    return Clause(attached, "", f"{'are ones' if mood.many else 'is one'} {attached}")


def _having(what: str, mood: Mood) -> Clause:
    stated = f"{_HAVE.verb(mood.many, mood.denied)} {what}"
    return Clause(f"that {stated}" if mood.denied else f"with {what}", "", stated)


def _turned(subject: str, verb: str) -> Clause:
    """The members are the verb's objects: "that Peru exports"."""
    return Clause(f"that {subject} {verb}", f"{subject} {verb}", "")


def _owning(noun: Wording, rest: str) -> Clause:
    return Clause(f"whose {noun.words} {rest}", f"the {noun.words} {noun.of}", rest)
