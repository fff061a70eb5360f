"""An answer as a sentence. It says back what was understood, so that a listener can catch a mishearing."""

import re
from typing import NamedTuple

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, And, Entity, Form, Join, Relation
from slu_stream.qa.graph.catalogue import Catalogue, split_remark
from slu_stream.qa.graph.english import PREPOSITIONS, listed, looks_plural, plural, say_number, say_text
from slu_stream.qa.graph.schema import DATE, Schema
from slu_stream.results import Value

MAX_LISTED = 6
MAX_DESCRIPTION_WORDS = 22
MAX_VALUE_LENGTH = 300

_COMPARISONS = {"gt": "above", "lt": "below", "ge": "at least", "le": "at most"}
_DATE_COMPARISONS = {"gt": "after", "lt": "before", "ge": "no earlier than", "le": "no later than"}
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}


class _NoWordsError(Exception):
    """The form has no plain description; its values are then said alone."""


class _Wording(NamedTuple):
    """A predicate as a noun ("capital") or as a verb for one subject ("borders", "is located in")."""

    words: str
    is_verb: bool

    def verb(self, many: bool) -> str:
        first, space, rest = self.words.partition(" ")
        if many:
            first = _PLURAL_VERBS.get(first) or re.sub(
                r"(?<=ch|sh|ss|go)es$|s$", "", re.sub("ies$", "y", first)
            )
        return first + space + rest


class Speaker:
    def __init__(self, catalogue: Catalogue, schema: Schema, language: str = "en") -> None:
        self._catalogue, self._schema = catalogue, schema
        self._is_english = language.lower().partition("-")[0] == "en"

    def say(self, form: Form, values: list[Value], complete: bool = True) -> str:
        """`complete` is false when there are more values than these."""
        if not self._is_english:
            return ", ".join(map(str, values[:MAX_LISTED]))
        if len(values) == 1 and isinstance(values[0], bool):
            return "Yes." if values[0] else "No."
        try:
            sentence = self._sentence(form, values, complete)
        except _NoWordsError:
            verb = "answers are" if len(values) > 1 else "answer is"
            sentence = f"the {verb} {self._list(form, values, complete)}" if values else "there are none"
        return sentence[0].upper() + sentence[1:] + "." * (not sentence.endswith((".", "!", "?")))

    def _sentence(self, form: Form, values: list[Value], complete: bool) -> str:
        if isinstance(form, forms.Count):
            total = values[0] if values and isinstance(values[0], int) else 0
            things = _short(self._nouns(form.operand, total != 1))
            return f"there {'is' if total == 1 else 'are'} {say_number(total) if total else 'no'} {things}"
        if not values:
            if self._is_value_of(form):
                return f"I have no {_short(self._nouns(form, False))} on record"
            return f"there are no {_short(self._nouns(form, True))}"
        many, said = len(values) > 1, self._list(form, values, complete)
        if isinstance(form, Join) and form.relation.reverse and isinstance(form.operand, Entity):
            wording = self._wording(form.relation)
            if wording.is_verb:
                return f"{self._phrase(form.operand)} {wording.words} {said}"
        if len(values) > MAX_LISTED:
            total_said = f"more than {len(values):,}" if not complete else f"{len(values):,}"
            examples = listed([_say(value) for value in values[: MAX_LISTED - 1]])
            return f"there are {total_said} {_short(self._nouns(form, True))}, including {examples}"
        return f"the {_short(self._nouns(form, many))} {'are' if many else 'is'} {said}"

    def _list(self, form: Form, values: list[Value], complete: bool) -> str:
        said = [_say(value) for value in values[:MAX_LISTED]]
        if len(values) > MAX_LISTED:
            said[-1] = f"{len(values) - MAX_LISTED + 1:,} others" if complete else "many others"
        measure = form.operand if isinstance(form, forms.Extreme) else form
        if isinstance(measure, Join | forms.Total) and values and not isinstance(values[0], str):
            term = self._catalogue.predicates.get(measure.relation.iri)
            return f"{listed(said)} {term.unit if term else ''}".strip()
        return listed(said)

    def _is_value_of(self, form: Form) -> bool:
        """Whether the form asks for a single fact, whose absence is a gap and not "none"."""
        if isinstance(form, Join) and form.relation.reverse:
            return self._schema.is_single(form.relation.inverse())
        return isinstance(form, forms.Total | forms.Extreme)

    def _phrase(self, form: Form, many: bool | None = None) -> str:
        """A whole noun phrase."""
        match form:
            case Entity(iri):
                return _say(split_remark(self._catalogue.label(iri))[0])
            case forms.Number(value) | forms.Text(value):
                return _say(value)
            case Join(relation, forms.Text(name)) if relation.iri not in self._catalogue.predicates:
                return name
            case forms.Or(operands):
                return listed([self._phrase(each) for each in operands], "or")
            case Join(relation, Entity()) if relation == TYPE:
                return self._nouns(form, True)
        return f"the {self._nouns(form, not self._is_one(form) if many is None else many)}"

    def _is_one(self, form: Form) -> bool:
        if isinstance(form, Join):
            return (
                not _class_of(form)
                and self._schema.is_single(form.relation.inverse())
                and self._is_one(form.operand)
            )
        if isinstance(form, And):
            return any(map(self._is_one, form.operands))
        return not isinstance(form, forms.Or | forms.Minus | forms.Compare)

    def _nouns(self, form: Form, many: bool) -> str:
        """A noun phrase without its article."""
        match form:
            case forms.Count(operand):
                return f"number of {self._nouns(operand, True)}"
            case forms.Total(op, operand, relation):
                total = "total" if op == "sum" else "average"
                return f"{total} {self._noun(relation)} of {self._phrase(operand)}"
            case forms.Extreme(op, operand):
                return f"{'highest' if op == 'max' else 'lowest'} {self._nouns(operand, False)}"
            case forms.Best(op, operand, relation):
                ends = ("latest", "earliest") if self._is_dated(relation) else ("highest", "lowest")
                return f"{self._nouns(operand, many)} with the {ends[op == 'argmin']} {self._noun(relation)}"
            case forms.Most(op, operand, relation, counted):
                return f"{self._nouns(operand, many)} {self._most(op, relation, counted, many)}"
            case forms.Minus(kept, Entity() as dropped):
                return f"{self._nouns(kept, many)} other than {self._phrase(dropped)}"
            case forms.Minus(kept, dropped):
                head, own = self._head(kept)
                denied = [part for part in _conjuncts(dropped) if part not in _conjuncts(kept)]
                if len(denied) != 1:
                    raise _NoWordsError
                return self._modified(head, own, many, denied[0])
        return self._modified(*self._head(form), many)

    def _modified(self, head: Form | str, parts: list[Form], many: bool, denied: Form | None = None) -> str:
        if isinstance(head, str):
            noun = plural(head) if many else head
        elif isinstance(head, Join):
            noun = self._noun(head.relation)
            noun = f"{plural(noun) if many else noun} of {self._phrase(head.operand)}"
        else:
            noun = self._nouns(head, many)
        clauses = [self._clause(part, many) for part in parts]
        clauses += [self._clause(denied, many, denied=True)] if denied else []
        return f"{noun} {' and '.join(clauses)}".strip()

    def _head(self, form: Form) -> tuple[Form | str, list[Form]]:
        """What gives a set its noun, and the conjuncts left to qualify it."""
        parts = _conjuncts(form)
        classes = [part for part in parts if _class_of(part) and _class_of(part) not in self._schema.flags]
        rest = [part for part in parts if part not in classes]
        for part in rest:
            if isinstance(part, forms.Best | forms.Most | forms.Minus | forms.Total | forms.Extreme) or (
                isinstance(part, Join) and part.relation.reverse and self._names_its_values(part.relation)
            ):
                return part, [other for other in rest if other != part]
        if classes:
            # A class that cuts across many others ("large") is the adjective.
            overlaps = {
                iri: self._schema.classes_of(self._schema.members(iri)) for iri in map(_class_of, classes)
            }
            iris = sorted(overlaps, key=lambda iri: -len(overlaps[iri]))
            return " ".join(map(self._class_label, iris)), rest
        return self._common_noun(self._schema.types(form)), rest

    def _names_its_values(self, relation: Relation) -> bool:
        return not self._wording(relation).is_verb

    def _common_noun(self, types: int) -> str:
        covering = [iri for iri in self._schema.classes_of(types) if not types & ~self._schema.members(iri)]
        covering = [iri for iri in covering if iri not in self._schema.flags]
        return self._class_label(min(covering, key=self._schema.sizes.__getitem__)) if covering else "thing"

    def _class_label(self, iri: str) -> str:
        term = self._catalogue.classes.get(iri)
        return _lower(term.label if term else self._catalogue.label(iri))

    def _clause(self, form: Form, many: bool, denied: bool = False) -> str:
        """What follows a noun to restrict it."""
        be = ("are" if many else "is") + " not" * denied
        if class_iri := _class_of(form):
            label = self._class_label(class_iri)
            return f"that {be} {plural(label) if many and class_iri not in self._schema.flags else label}"
        if isinstance(form, forms.Compare):
            sign = (_DATE_COMPARISONS if self._is_dated(form.relation) else _COMPARISONS)[form.op]
            that_of = "that of " * bool(self._schema.types(form.operand) & self._schema.things)
            subject = f"whose {self._noun(form.relation)} is{' not' * denied}"
            return f"{subject} {sign} {that_of}{self._phrase(form.operand)}"
        if not isinstance(form, Join):
            raise _NoWordsError
        if form.relation.iri not in self._catalogue.predicates:
            return f"{'not ' * denied}called {self._phrase(form.operand)}"
        return self._join_clause(form, many, denied)

    def _join_clause(self, form: Join, many: bool, denied: bool) -> str:
        wording, other = self._wording(form.relation), self._phrase(form.operand)
        if not wording.is_verb:
            if form.relation.reverse:
                return f"that {'are' if many else 'is'}{' not' * denied} the {wording.words} of {other}"
            return self._noun_clause(form, wording.words, other, denied)
        if form.relation.reverse and not self._schema.is_symmetric(form.relation):
            if denied:
                raise _NoWordsError
            return f"that {other} {wording.verb(not self._is_one(form.operand))}"
        first, _, rest = wording.words.partition(" ")
        if first in ("is", "was"):
            return f"{'not ' * denied}{rest} {other}"
        if denied and not looks_plural(first):
            raise _NoWordsError
        verb = f"{'do' if many else 'does'} not {wording.verb(True)}" if denied else wording.verb(many)
        return f"that {verb} {other}"

    def _noun_clause(self, form: Join, noun: str, other: str, denied: bool) -> str:
        aliases = self._catalogue.predicates[form.relation.iri].names
        if prepositions := [name[0] for name in aliases if len(name) == 1 and name[0] in PREPOSITIONS]:
            return f"{'not ' * denied}{prepositions[0]} {other}"
        if _class_of(form.operand):
            return f"with no {noun}" if denied else f"with {'an' if noun[0] in 'aeiou' else 'a'} {noun}"
        if self._schema.is_single(form.relation):
            return f"whose {noun} is {'not ' * denied}{'one of ' * (not self._is_one(form.operand))}{other}"
        return f"whose {plural(noun)} {'do not ' * denied}include {other}"

    def _most(self, op: str, relation: Relation, counted: Form, many: bool) -> str:
        wording = self._wording(relation)
        if not relation.reverse and not wording.is_verb and _class_of(counted):
            return f"with the {op} {plural(wording.words)}"
        if wording.is_verb and (not relation.reverse or self._schema.is_symmetric(relation)):
            return f"that {wording.verb(many)} the {op} {self._nouns(counted, True)}"
        return f"with the {op} {self._nouns(counted, True)}"

    def _is_dated(self, relation: Relation) -> bool:
        return self._schema.range(relation) == DATE

    def _noun(self, relation: Relation) -> str:
        """The predicate as a noun, from an alias if its label is a verb."""
        term = self._catalogue.predicates.get(relation.iri)
        labels = (
            [self._catalogue.label(relation.iri)]
            if term is None
            else [term.label, *map(" ".join, term.names)]
        )
        for label in labels:
            if not (wording := self._word(label, relation)).is_verb:
                return wording.words
        raise _NoWordsError

    def _wording(self, relation: Relation) -> _Wording:
        term = self._catalogue.predicates.get(relation.iri)
        return self._word(term.label if term else self._catalogue.label(relation.iri), relation)

    def _word(self, label: str, relation: Relation) -> _Wording:
        words = _lower(label).split() or ["value"]
        first, last = words[0], words[-1]
        if first == "has" and words[1:] and last not in PREPOSITIONS:
            return _Wording(" ".join(words[1:]), False)
        # "borders" is a verb, but "pages" counts something, and so is a noun.
        acts = looks_plural(first) and (bool(words[1:]) or self._links_things(relation, first))
        if first in _PLURAL_VERBS or (
            acts
            and "of" not in words
            and (last in PREPOSITIONS or len(words) < 3 or words[1] in PREPOSITIONS)
        ):
            return _Wording(" ".join(words), "per" not in words)
        participle = first.endswith("ed") and not first.endswith("eed")
        if (
            last in PREPOSITIONS
            or first == "born"
            or (words[1:2] and participle and words[1] in PREPOSITIONS)
        ):
            tense = "was" if first == "born" or last == "by" or not self._links_things(relation) else "is"
            return _Wording(" ".join([tense, *words]), True)
        if participle and not words[1:]:
            return _Wording(first if self._links_things(relation) else f"was {first} in", True)
        return _Wording(" ".join(words), False)

    def _links_things(self, relation: Relation, word: str = "") -> bool:
        """Whether the predicate's values are things, of a class that the word is not just the plural of."""
        values = self._schema.range(Relation(relation.iri))
        return bool(values & self._schema.things) and plural(self._common_noun(values)) != word


def _conjuncts(form: Form) -> list[Form]:
    return [part for each in form.operands for part in _conjuncts(each)] if isinstance(form, And) else [form]


def _class_of(form: Form) -> str:
    is_class = isinstance(form, Join) and form.relation == TYPE
    return (
        form.operand.iri if is_class and isinstance(form, Join) and isinstance(form.operand, Entity) else ""
    )


def _lower(label: str) -> str:
    """Capitals that only start a word go; "ISBN" keeps its own."""
    return " ".join(word.lower() if word.istitle() else word for word in label.split())


def _short(description: str) -> str:
    if description.count(" ") >= MAX_DESCRIPTION_WORDS:
        raise _NoWordsError
    return description


def _say(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return say_text(value)[:MAX_VALUE_LENGTH] if isinstance(value, str) else say_number(value)
