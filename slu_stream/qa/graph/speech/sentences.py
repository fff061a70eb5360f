"""An answer as a sentence. It says back what was understood, so that a listener can catch a mishearing."""

import re

from slu_stream.qa import forms
from slu_stream.qa.forms import And, Form, Join
from slu_stream.qa.graph.catalogue import Catalogue
from slu_stream.qa.graph.english import agreeing, listed, looks_plural, say_number, say_value
from slu_stream.qa.graph.schema import Schema
from slu_stream.qa.graph.speech.phrases import NoWordsError, Phrases
from slu_stream.qa.graph.speech.wording import Wording
from slu_stream.results import Value

MAX_LISTED = 8
EXAMPLES = 5
MAX_DESCRIPTION_WORDS = 22

_CODE = re.compile(r"(code|\bnumber|\bid|identifier|isbn|phone)$", re.IGNORECASE)
"""Predicates whose numbers are not amounts, and must not be rounded."""
_DAY = re.compile(r"\d\d? [A-Z]")


class Speaker:
    def __init__(self, catalogue: Catalogue, schema: Schema, language: str) -> None:
        self._phrases, self._schema = Phrases(catalogue, schema), schema
        self._is_english = language.lower().partition("-")[0] == "en"

    def say(self, form: Form, values: list[Value], complete: bool = True) -> str:
        """Of many values the first few are said. `complete` is false when there are more than these."""
        if not self._is_english:
            return ", ".join(map(str, values[:MAX_LISTED])) + ", ..." * (len(values) > MAX_LISTED)
        if len(values) == 1 and isinstance(values[0], bool):
            return "Yes." if values[0] else "No."
        try:
            sentence = self._sentence(form, values, complete)
        except NoWordsError:
            verb = "answers are" if len(values) > 1 else "answer is"
            sentence = f"the {verb} {self._list(form, values, complete)}" if values else "there are none"
        return sentence[0].upper() + sentence[1:] + "." * (not sentence.endswith("."))

    def _sentence(self, form: Form, values: list[Value], complete: bool) -> str:
        if isinstance(form, forms.Count):
            total = values[0] if values and isinstance(values[0], int) else 0
            things = self._nouns(form.operand, total != 1)
            return f"there {'is' if total == 1 else 'are'} {say_number(total) if total else 'no'} {things}"
        if not values:
            if self._is_one_fact(form):
                return f"I have no {self._nouns(form, False)} on record"
            return f"there are no {self._nouns(form, True)}"
        many, said = len(values) > 1, self._list(form, values, complete)
        if (statement := self._statement(form)) is not None:
            # "Was founded in" suits a year, but not a day.
            is_day = statement.endswith(" in") and _DAY.match(said)
            return f"{statement[:-2]}on {said}" if is_day else f"{statement} {said}"
        if counted := self._counted(form, values):
            return counted
        if len(values) > MAX_LISTED:
            if not isinstance(values[0], str):
                raise NoWordsError  # "There are 197 populations" counts nothing that anyone asked about.
            examples = listed([say_value(value) for value in values[:EXAMPLES]])
            total_said = f"{len(values):,}" if complete else f"more than {len(values):,}"
            return f"there are {total_said} {self._nouns(form, True)}, such as {examples}"
        be = "are" if many else "is"
        if isinstance(form, forms.Best | forms.Most) and " that " in self._nouns(form.operand, True):
            winner = f"{'ones' if many else 'one'} {self._phrases.distinction(form, many)}"
            return f"of the {self._nouns(form.operand, True)}, the {winner} {be} {said}"
        return f"the {self._nouns(form, many)} {be} {said}"

    def _statement(self, form: Form) -> str | None:
        """The subject and verb, where the values are the verb's objects: "Peru borders"."""
        parts = form.operands if isinstance(form, And) else (form,)
        match [part for part in parts if self._phrases.is_qualified(part)]:
            case [Join(relation, subject)] if relation.reverse or self._schema.is_symmetric(relation):
                wording = self._phrases.wording(relation)
                # With a class, the values are only some of the objects, unless all of those are of it.
                is_all = self._schema.types(form) == self._schema.types(Join(relation, subject))
                if preposition := not wording.is_verb and self._phrases.preposition(relation):
                    wording = Wording(f"is {preposition}", is_verb=True)
                if wording.is_verb and is_all:
                    verb = wording.verb(not self._phrases.is_one(subject))
                    return f"{_short(self._phrases.phrase(subject))} {verb}"
        return None

    def _counted(self, form: Form, values: list[Value]) -> str:
        """A number whose predicate is a plural noun: "Dune has 412 pages"."""
        if isinstance(form, Join) and form.relation.reverse and len(values) == 1:
            noun, is_verb = self._phrases.wording(form.relation)
            if not is_verb and looks_plural(noun) and isinstance(values[0], int):
                has = "has" if self._phrases.is_one(form.operand) else "have"
                unit = self._phrases.unit(form.relation, values[0])
                said = say_number(values[0]) + (unit and f"{unit} of")
                things = noun if unit else agreeing(values[0], noun)
                return f"{_short(self._phrases.phrase(form.operand))} {has} {said} {things}"
        return ""

    def _nouns(self, form: Form, many: bool) -> str:
        return _short(self._phrases.nouns(form, many))

    def _list(self, form: Form, values: list[Value], complete: bool) -> str:
        is_code = isinstance(form, Join) and _CODE.search(self._phrases.wording(form.relation).words)
        said = [str(value) if is_code else say_value(value) for value in values[: MAX_LISTED + 1]]
        if len(values) > MAX_LISTED:
            said[EXAMPLES:] = [f"{len(values) - EXAMPLES:,} others" if complete else "many others"]
        measure = form.operand if isinstance(form, forms.Extreme) else form
        if isinstance(measure, Join | forms.Total) and values and not isinstance(values[0], str):
            return listed(said) + self._phrases.unit(measure.relation, values[-1])
        return listed(said)

    def _is_one_fact(self, form: Form) -> bool:
        """Whether the form asks for a single fact, whose absence is a gap and not "none"."""
        if isinstance(form, Join) and form.relation.reverse:
            return self._schema.is_single(form.relation.inverse())
        return isinstance(form, forms.Total | forms.Extreme)


def _short(description: str) -> str:
    if description.count(" ") >= MAX_DESCRIPTION_WORDS:
        raise NoWordsError
    return description
