"""Logical forms as English noun phrases: "the cities in Peru whose population is above 1 million"."""

from slu_stream.qa import forms
from slu_stream.qa.english import in_number, listed
from slu_stream.qa.forms import And, Entity, Form, Join, conjuncts
from slu_stream.qa.nlg.clauses import Clauses, Mood, is_plural
from slu_stream.qa.nlg.numbers import say_count, say_ordinal, say_value
from slu_stream.qa.nlg.shapes import class_of, is_commonest, is_name, restrictions, shared_with
from slu_stream.qa.nlg.terms import SIZES, Terms

_SELECTIONS = (forms.Best, forms.Most, forms.Rank, forms.Tally, forms.Minus)


class TangledError(Exception):
    """The words after this part would be heard as belonging to it, so it needs a sentence of its own."""

    def __init__(self, part: Form) -> None:
        self.part = part


class Phrases:
    """For one answer. `followed`, wherever it is asked for, says that more words come after the phrase."""

    def __init__(self, terms: Terms) -> None:
        self.terms, self._schema = terms, terms.schema
        self.clauses = Clauses(terms, self)
        self.taken: dict[Form, int] = {}
        """The parts that earlier sentences have described, with the number of each sentence."""

    def is_taken(self, form: Form) -> bool:
        return form in self.taken

    def phrase(self, form: Form, followed: bool = False) -> str:
        """A whole noun phrase."""
        many = not self.is_one(form)
        if self.taken.get(form) == len(self.taken):
            return f"{'these' if many else 'this'} {in_number(self._noun_for(form), many)}"
        match form:
            case Entity(iri):
                return say_value(self.terms.catalogue.spoken(iri))
            case forms.Number(value) | forms.Text(value):
                return say_value(value)
            case Join(_, forms.Text(name)) if self.is_by_label(form):
                return say_value(name)
            case forms.Or(operands) if is_name(form) and not self.is_taken(form):
                return listed([self.phrase(each) for each in operands], "or")
        if thing := self.apposition(form):
            return f"the {self.terms.class_noun(max(map(class_of, conjuncts(form))))} {self.phrase(thing)}"
        if followed and not self.is_closed(form):
            raise TangledError(form)
        return "the " * (not class_of(form)) + self.nouns(form, many)

    def nouns(self, form: Form, many: bool, followed: bool = False) -> str:
        """A noun phrase without its article."""
        if step := self.taken.get(form):
            source = "among these" if step == len(self.taken) else f"from the {say_ordinal(step)} step"
            return f"{in_number(self._noun_for(form), many)} {source}"
        match form:
            case forms.Count(operand):
                return f"number of {self.nouns(operand, True, followed)}"
            case forms.Exists(operand) | forms.About(operand):
                return self.nouns(operand, many, followed)
            case forms.Total():
                return self._total(form, followed)
            case forms.Extreme(op, operand):
                is_time = isinstance(operand, Join) and self.terms.is_time(operand.relation.inverse())
                ends = ("latest", "earliest") if is_time else ("highest", "lowest")
                return f"{ends[op == 'min']} {self.nouns(operand, False, followed)}"
            case forms.Most() if self.is_commonest(form):
                noun = in_number(self.terms.wording(form.relation).words, many)
                degree = "most" if form.op == "most" else "least"
                return f"{degree} common {noun} among {self.phrase(form.counted, followed)}"
            case forms.Best() | forms.Most() | forms.Rank():
                return self._superlative(form, many, followed)
            case forms.Tally():
                clause = self.clauses.tally(form, Mood(many, False, followed)).attached
                return _extended(self.nouns(form.operand, many, True), clause)
            case forms.Minus():
                return self._difference(form, many, followed)
        if is_name(form):
            names = [self.phrase(each) for each in forms.split(form)[1] if isinstance(each, forms.Leaf)]
            noun = in_number(self._noun_for(form), many)
            is_flat = isinstance(form, forms.Or) and len(names) == len(form.operands)
            return f"{noun} among {listed(names)}" if is_flat else f"{noun} matching {self.phrase(form)}"
        return self._qualified(form, many, followed)

    def is_one(self, form: Form) -> bool:
        """Whether to speak of the form in the singular."""
        match form:
            case Join(_, forms.Text()) if self.is_by_label(form):
                return True
            case Join(relation, operand):
                single = self._schema.is_single(relation.inverse())
                return single and not class_of(form) and self.is_one(operand)
            case And(operands):
                return any(map(self.is_one, operands))
            case forms.Rank(op, _, _, n):
                return op in ("nthmax", "nthmin") or n.value == 1
        return not isinstance(form, forms.Or | forms.Minus | forms.Compare | forms.Tally)

    def is_closed(self, form: Form) -> bool:
        """Whether its phrase is a name, a class or "the capital of" one, which no later words would join."""
        if is_name(form) or self.is_taken(form) or not restrictions(form) or self.apposition(form):
            return True
        match restrictions(form):
            case [Join() as link] if self.is_role(link) or self.is_by_label(link):
                return self.is_closed(link.operand)
        return False

    def apposition(self, form: Form) -> Entity | None:
        """The thing, if the form is only that and its class: "the city Lima"."""
        match restrictions(form):
            case [Entity() as name] if len(conjuncts(form)) == 2 and not self.is_taken(form):
                is_flag = any(class_of(part) in self._schema.flags for part in conjuncts(form))
                return None if is_flag else name
        return None

    def is_role(self, form: Form) -> bool:
        """Whether its predicate gives it a noun: "capital of Peru"."""
        return (
            isinstance(form, Join) and form.relation.reverse and not self.terms.wording(form.relation).is_verb
        )

    def is_by_label(self, form: Join) -> bool:
        is_predicate = form.relation.iri in self.terms.catalogue.predicates
        return not is_predicate and not form.relation.reverse and isinstance(form.operand, forms.Text)

    def is_commonest(self, form: Form) -> bool:
        if not isinstance(form, forms.Most) or form.relation.then:
            return False
        return is_commonest(form) and not self.terms.wording(form.relation).is_verb

    def unwrapped(self, form: Form) -> Form:
        """Without a last step that only reads a value node: the amount of a price is the price."""
        match form:
            case Join(value, Join(link, _) as node) if not self.is_taken(node):
                return node if self.terms.only_unwraps(link.inverse(), value.inverse()) else form
        return form

    def how_many(self, form: Form) -> str:
        """The "three " of a top three."""
        return f"{say_count(form.n.value)} " if isinstance(form, forms.Rank) and not self.is_one(form) else ""

    def _noun_for(self, form: Form) -> str:
        noun = self.terms.common_noun(self._schema.types(form))
        if noun in ("thing", "value") and isinstance(form, Join) and self.is_role(form):
            return self.terms.wording(form.relation).words
        return noun

    def _total(self, form: forms.Total, followed: bool) -> str:
        *links, last = self.terms.spoken_steps(form.relation)
        owners = form.operand
        for link in links:
            owners = Join(link.inverse(), owners)
        noun, _, of = self.terms.as_noun(last)
        whole = "all " * bool(class_of(owners)) + self.phrase(owners, followed)
        if isinstance(owners, forms.Or) and is_name(owners):
            whole = listed([self.phrase(each) for each in owners.operands])
        amount = "number of " * (is_plural(noun) and not self.terms.unit(last, 0))
        return f"{'total' if form.op == 'sum' else 'average'} {amount}{noun} {of} {whole}"

    def _superlative(self, form: forms.Best | forms.Most | forms.Rank, many: bool, followed: bool) -> str:
        parts = self._conjuncts(form.operand)
        if any(isinstance(part, _SELECTIONS) and not self.is_taken(part) for part in parts):
            raise TangledError(form.operand)
        things, count = self.nouns(form.operand, many, True), self.how_many(form) * many
        if isinstance(form, forms.Rank) and (measure := self.terms.measure(form.relation)) in SIZES:
            return f"{count}{self.clauses.degree(form)} {things} by {measure}"
        return f"{count}{things} {self.clauses.distinction(form, Mood(many, False, followed))}"

    def _difference(self, form: forms.Minus, many: bool, followed: bool) -> str:
        kept, dropped = form.kept, form.dropped
        if not self.is_taken(kept) and dropped in map(shared_with, conjuncts(kept)):
            return f"other {self.nouns(kept, many, followed)}"
        if is_name(dropped) or (isinstance(dropped, Join) and self.is_by_label(dropped)):
            return f"{self.nouns(kept, many, followed)} other than {self.phrase(dropped)}"
        denied = [part for part in conjuncts(dropped) if part not in conjuncts(kept)]
        is_whole = len(denied) != 1 or self.is_taken(dropped)
        clause = self.clauses.clause(dropped if is_whole else denied[0], Mood(many, True, followed))
        return _extended(self.nouns(kept, many, True), clause.attached)

    def _qualified(self, form: Form, many: bool, followed: bool) -> str:
        head, parts = self._head(form)
        if isinstance(head, str):
            noun = in_number(head, many)
        elif isinstance(head, Join) and not self.is_taken(head):
            noun = self._role(head, many, followed or bool(parts))
        elif parts and isinstance(head, forms.Best | forms.Most | forms.Rank) and not self.is_taken(head):
            raise TangledError(head)  # The rest would be heard as narrowing the field, not the winner.
        else:
            noun = self.nouns(head, many, followed or bool(parts))
        # "In Peru" comes before "that ...". Only the last clause can end in a phrase that is left open.
        parts.sort(key=lambda part: not (isinstance(part, Join) and self.is_closed(part.operand)))
        moods = [Mood(many, False, followed or at + 1 < len(parts)) for at in range(len(parts))]
        clauses = [self.clauses.clause(*pair).attached for pair in zip(parts, moods, strict=True)]
        if clauses and isinstance(parts[-1], Join) and not self.is_closed(parts[-1].operand):
            *clauses, last = clauses
            clauses = [*sorted(clauses, key=_is_relative), last]
        else:
            clauses.sort(key=_is_relative)
        for at, clause in enumerate(clauses):
            needs_and = at and (_is_relative(clauses[at - 1]) or not _is_relative(clause))
            noun += f" and {clause}" if needs_and else f" {clause}"
        return noun

    def _role(self, form: Join, many: bool, followed: bool) -> str:
        link = self.unwrapped(form)
        form = link if isinstance(link, Join) and self.is_role(link) else form
        noun, _, of = self.terms.wording(form.relation)
        noun = in_number(noun, True) if many else noun
        match form.operand:
            case Join(relation, other) if self._is_junction(form.operand) and relation != form.relation:
                if self._schema.types(form) & self._schema.things and self.terms.names_its_values(relation):
                    return f"{noun} linked to {self.phrase(other, followed)}"
        return f"{noun} {of} {self.phrase(form.operand, followed)}"

    def _is_junction(self, form: Join) -> bool:
        """Whether its members are unnamed rows that point to the operand, as enrolments do to a student."""
        is_row = self.terms.is_unnamed(self._schema.types(form)) and not self.is_taken(form)
        return is_row and not form.relation.reverse and not class_of(form)

    def _head(self, form: Form) -> tuple[Form | str, list[Form]]:
        """What gives a set its noun, and the conjuncts left to qualify it."""
        parts = self._conjuncts(form)
        classes = [part for part in parts if class_of(part) not in ("", *self._schema.flags)]
        rest = [part for part in parts if part not in classes]
        for part in rest:
            if self.is_role(part) or isinstance(part, _SELECTIONS) or self.is_taken(part):
                # A class is said too, where it leaves some of the head's members out.
                types = self._schema.types(part)
                narrowing = [each for each in classes if self._narrows(each, types)]
                return part, [*narrowing, *(other for other in rest if other != part)]
        if not classes:
            return self.terms.common_noun(self._schema.types(form)), rest
        # A class that cuts across many others ("large") is the adjective.
        overlaps = {iri: self._schema.classes_of(self._schema.members(iri)) for iri in map(class_of, classes)}
        return " ".join(
            map(self.terms.class_noun, sorted(overlaps, key=lambda iri: -len(overlaps[iri])))
        ), rest

    def _narrows(self, members: Form, types: int) -> bool:
        is_implied = self.terms.common_noun(types) == self.terms.class_noun(class_of(members))
        return not is_implied and bool(types & ~self._schema.types(members))

    def _conjuncts(self, form: Form) -> list[Form]:
        if isinstance(form, And) and not self.is_taken(form):
            return [part for each in form.operands for part in self._conjuncts(each)]
        return [form]


def _is_relative(clause: str) -> bool:
    return clause.startswith(("that ", "whose "))


def has_clause(phrase: str) -> bool:
    return " that " in phrase or " whose " in phrase


def _extended(nouns: str, clause: str) -> str:
    return f"{nouns} {'and ' * has_clause(nouns)}{clause}"
