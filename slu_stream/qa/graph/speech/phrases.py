"""Logical forms as English noun phrases: "the cities in Peru whose population is above 1 million"."""

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, And, Entity, Form, Join, Relation
from slu_stream.qa.graph.catalogue import Catalogue
from slu_stream.qa.graph.english import PREPOSITIONS, agreeing, listed, looks_plural, plural, say_value
from slu_stream.qa.graph.schema import DATE, Schema
from slu_stream.qa.graph.speech.wording import Wording, lower, read_label
from slu_stream.results import Value

_COMPARISONS = {"gt": "above", "lt": "below", "ge": "at least", "le": "at most"}
_DATE_COMPARISONS = {"gt": "after", "lt": "before", "ge": "no earlier than", "le": "no later than"}
_EXTREMES = {
    **dict.fromkeys(("area", "size", "population", "capacity", "volume", "budget"), ("largest", "smallest")),
    **dict.fromkeys(("height", "length", "depth", "width", "distance"), ("greatest", "smallest")),
}


class NoWordsError(Exception):
    """The form has no plain description."""


class Phrases:
    def __init__(self, catalogue: Catalogue, schema: Schema) -> None:
        self._catalogue, self._schema = catalogue, schema

    def phrase(self, form: Form) -> str:
        """A whole noun phrase."""
        match form:
            case Entity(iri):
                return say_value(self._catalogue.spoken(iri))
            case forms.Number(value) | forms.Text(value):
                return say_value(value)
            case Join(relation, forms.Text(name)) if relation.iri not in self._catalogue.predicates:
                return name
            case forms.Or(operands):
                return listed([self.phrase(each) for each in operands], "or")
        return "the " * (not _class_of(form)) + self.nouns(form, not self.is_one(form))

    def is_one(self, form: Form) -> bool:
        """Whether to speak of the form in the singular."""
        if isinstance(form, Join):
            single = self._schema.is_single(form.relation.inverse())
            return single and not _class_of(form) and self.is_one(form.operand)
        if isinstance(form, And):
            return any(map(self.is_one, form.operands))
        return not isinstance(form, forms.Or | forms.Minus | forms.Compare)

    def nouns(self, form: Form, many: bool) -> str:
        """A noun phrase without its article."""
        match form:
            case forms.Count(operand):
                return f"number of {self.nouns(operand, True)}"
            case forms.Total(op, operand, relation):
                whole = "all " * bool(_class_of(operand)) + self.phrase(operand)
                return f"{'total' if op == 'sum' else 'average'} {self._noun(relation)} of {whole}"
            case forms.Extreme(op, operand):
                return f"{'highest' if op == 'max' else 'lowest'} {self.nouns(operand, False)}"
            case forms.Best() | forms.Most():
                return f"{self.nouns(form.operand, many)} {self.distinction(form, many)}"
            case forms.Minus(kept, Entity() as dropped):
                return f"{self.nouns(kept, many)} other than {self.phrase(dropped)}"
            case forms.Minus(kept, dropped):
                denied = [part for part in _conjuncts(dropped) if part not in _conjuncts(kept)]
                if len(denied) != 1:
                    raise NoWordsError
                return self._qualified(*self._head(kept), many, denied[0])
        return self._qualified(*self._head(form), many)

    def distinction(self, form: forms.Best | forms.Most, many: bool) -> str:
        """What singles a superlative out: "with the largest area"."""
        if isinstance(form, forms.Best):
            noun = self._noun(form.relation)
            ends = _EXTREMES.get(noun.rpartition(" ")[2], ("highest", "lowest"))
            ends = ("latest", "earliest") if self._is_time(form.relation) else ends
            return f"with the {ends[form.op == 'argmin']} {noun}"
        wording = self.wording(form.relation)
        is_any = form.counted == Join(form.relation.inverse(), form.operand)
        counted = (
            plural(self._common_noun(self._schema.types(form.counted)))
            if is_any
            else self.nouns(form.counted, True)
        )
        if wording.is_verb and self._reads_forwards(form.relation):
            return f"that {wording.verb(many)} the {form.op} {counted}"
        if (
            not wording.is_verb
            and not form.relation.reverse
            and (is_any or not self.is_qualified(form.counted))
        ):
            counted = plural(wording.words)
        return f"with the {form.op} {counted}"

    def is_qualified(self, form: Form) -> bool:
        return not all(map(_class_of, _conjuncts(form)))

    def wording(self, relation: Relation) -> Wording:
        return self._wordings(relation)[0]

    def preposition(self, relation: Relation) -> str:
        """An alias such as "in", if the predicate has one."""
        term = self._catalogue.predicates.get(relation.iri)
        names = map(" ".join, term.names if term else ())
        return next((name for name in names if name in PREPOSITIONS), "")

    def unit(self, relation: Relation, amount: Value) -> str:
        term = self._catalogue.predicates.get(relation.iri)
        return f" {agreeing(amount, term.unit)}" if term and term.unit else ""

    def _wordings(self, relation: Relation) -> list[Wording]:
        """By the label, then by each alias."""
        term = self._catalogue.predicates.get(relation.iri)
        labels = [term.label, *map(" ".join, term.names)] if term else [self._catalogue.label(relation.iri)]
        values = self._schema.range(Relation(relation.iri)) & self._schema.things
        return [read_label(label, plural(self._common_noun(values)) if values else None) for label in labels]

    def _noun(self, relation: Relation) -> str:
        for wording in self._wordings(relation):
            if not wording.is_verb:
                return wording.words
        raise NoWordsError

    def _is_time(self, relation: Relation) -> bool:
        return self._schema.range(relation) == DATE or self.wording(relation).words.endswith("year")

    def _reads_forwards(self, relation: Relation) -> bool:
        return not relation.reverse or self._schema.is_symmetric(relation)

    def _head(self, form: Form) -> tuple[Form | str, list[Form]]:
        """What gives a set its noun, and the conjuncts left to qualify it."""
        parts = _conjuncts(form)
        classes = [part for part in parts if _class_of(part) not in ("", *self._schema.flags)]
        rest = [part for part in parts if part not in classes]
        for part in rest:
            is_role = (
                isinstance(part, Join) and part.relation.reverse and not self.wording(part.relation).is_verb
            )
            if is_role or isinstance(part, forms.Best | forms.Most | forms.Minus):
                return part, [other for other in rest if other != part]
        if not classes:
            return self._common_noun(self._schema.types(form)), rest
        # A class that cuts across many others ("large") is the adjective.
        overlaps = {
            iri: self._schema.classes_of(self._schema.members(iri)) for iri in map(_class_of, classes)
        }
        return " ".join(map(self._class_label, sorted(overlaps, key=lambda iri: -len(overlaps[iri])))), rest

    def _qualified(self, head: Form | str, parts: list[Form], many: bool, denied: Form | None = None) -> str:
        if isinstance(head, str):
            noun = plural(head) if many else head
        elif isinstance(head, Join):
            noun = self._noun(head.relation)
            noun = f"{plural(noun) if many else noun} of {self.phrase(head.operand)}"
        else:
            noun = self.nouns(head, many)
        clauses = [self._clause(part, many) for part in parts]
        clauses += [self._clause(denied, many, denied=True)] if denied else []
        # "in Peru" comes before "that ..." and needs no "and" after it.
        relative = [clause for clause in clauses if clause.startswith(("that ", "whose "))]
        short = " and ".join(clause for clause in clauses if clause not in relative)
        return " ".join(filter(None, [noun, short, " and ".join(relative)]))

    def _common_noun(self, types: int) -> str:
        """The narrowest class that holds all of these types, or nearly all."""
        classes = [iri for iri in self._schema.classes_of(types) if iri not in self._schema.flags]
        covering = [iri for iri in classes if not types & ~self._schema.members(iri)]
        size = self._schema.sizes.__getitem__
        chosen = min(covering, key=size) if covering else max(classes, key=size, default="")
        is_fair = covering or 4 * size(chosen) > 3 * sum(map(size, classes))
        return self._class_label(chosen) if is_fair else "thing"

    def _class_label(self, iri: str) -> str:
        term = self._catalogue.classes.get(iri)
        return lower(term.label if term else self._catalogue.label(iri))

    def _clause(self, form: Form, many: bool, denied: bool = False) -> str:
        """What follows a noun to restrict it."""
        if class_iri := _class_of(form):
            label = self._class_label(class_iri)
            if class_iri not in self._schema.flags:
                label = plural(label) if many else _indefinite(label)
            return f"that {_be(many, denied)} {label}"
        if isinstance(form, forms.Compare):
            sign = (_DATE_COMPARISONS if self._is_time(form.relation) else _COMPARISONS)[form.op]
            bound = self.phrase(form.operand)
            if self._schema.types(form.operand) & self._schema.things:
                bound = f"that of {bound}"
            elif isinstance(form.operand, forms.Number):
                bound += self.unit(form.relation, form.operand.value)
            return f"whose {self._noun(form.relation)} {_be(False, denied)} {sign} {bound}"
        if not isinstance(form, Join):
            raise NoWordsError
        if form.relation.iri not in self._catalogue.predicates:
            return f"{'not ' * denied}called {self.phrase(form.operand)}"
        wording = self.wording(form.relation)
        if wording.is_verb:
            return self._verb_clause(form, wording, many, denied)
        return self._noun_clause(form, wording.words, many, denied)

    def _verb_clause(self, form: Join, wording: Wording, many: bool, denied: bool) -> str:
        other = self.phrase(form.operand)
        if denied and _is_anything(form):
            other = f"any {self._common_noun(self._schema.types(form.operand))}"
        if not self._reads_forwards(form.relation):
            if denied or " that " in other:  # One clause inside another is too much for the ear.
                raise NoWordsError
            return f"that {other} {wording.verb(not self.is_one(form.operand))}"
        first, _, rest = wording.words.partition(" ")
        if first in ("is", "was"):
            return f"{'not ' * denied}{rest} {other}"
        if denied and not looks_plural(first):
            raise NoWordsError
        verb = f"{'do' if many else 'does'} not {wording.verb(True)}" if denied else wording.verb(many)
        return f"that {verb} {other}"

    def _noun_clause(self, form: Join, noun: str, many: bool, denied: bool) -> str:
        other = self.phrase(form.operand)
        if form.relation.reverse:
            return f"that {_be(many, denied)} the {noun} of {other}"
        if _is_anything(form) and not self._schema.range(form.relation) & ~self._schema.types(form.operand):
            return f"with no {noun}" if denied else f"with {_indefinite(noun)}"
        if preposition := self.preposition(form.relation):
            return f"{'not ' * denied}{preposition} {other}"
        if self._schema.is_single(form.relation):
            return f"whose {noun} {_be(False, denied)} {'one of ' * (not self.is_one(form.operand))}{other}"
        return f"whose {plural(noun)} {'do not ' * denied}include {other}"


def _conjuncts(form: Form) -> list[Form]:
    return [part for each in form.operands for part in _conjuncts(each)] if isinstance(form, And) else [form]


def _class_of(form: Form) -> str:
    match form:
        case Join(relation, Entity(iri)) if relation == TYPE:
            return iri
    return ""


def _is_anything(join: Join) -> bool:
    """Whether any link will do: the operand is a class, or whatever a class links to."""
    operand = join.operand
    if isinstance(operand, Join) and operand.relation == join.relation.inverse():
        operand = operand.operand
    return bool(_class_of(operand))


def _be(many: bool, denied: bool) -> str:
    return ("are" if many else "is") + " not" * denied


def _indefinite(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeio' else 'a'} {noun}"
