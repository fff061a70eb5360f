"""An answer as a sentence. It says back what was understood, so that a listener can catch a mishearing."""

from slu_stream.qa import forms
from slu_stream.qa.english import agreeing, listed, looks_plural
from slu_stream.qa.forms import Entity, Form, Join
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import in_order
from slu_stream.qa.nlg.checks import fact, missing_fact, missing_start, named_part, without_known_classes
from slu_stream.qa.nlg.clauses import Mood, is_plural
from slu_stream.qa.nlg.description import describe
from slu_stream.qa.nlg.lookups import MAX_RANKED, in_rank_order, look_up
from slu_stream.qa.nlg.numbers import say_count, say_number, say_value
from slu_stream.qa.nlg.phrases import Phrases, TangledError, has_clause
from slu_stream.qa.nlg.shapes import is_name, restrictions
from slu_stream.qa.nlg.steps import in_steps
from slu_stream.qa.nlg.terms import Terms
from slu_stream.qa.nlg.values import EXAMPLES, MAX_LISTED, say_list, with_object
from slu_stream.results import Answer, Value


class Speaker:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._terms = Terms(graph.catalogue, graph.schema)
        self._is_english = graph.language.lower().partition("-")[0] == "en"

    def answer(self, form: Form, confidence: float = 1.0) -> Answer:
        values, complete = self._graph.spoken_values(form)
        said = [values[value] for value in (values if len(values) > MAX_LISTED else in_order(values))]
        speech = self.say(form, said, complete)
        return Answer("answered", in_order(values), speech, self._graph.sparql(form), confidence)

    def say(self, form: Form, values: list[Value], complete: bool = True) -> str:
        """Of many values the first few are said. `complete` is false when there are more than these."""
        if not self._is_english:
            return ", ".join(map(str, values[:MAX_LISTED])) + ", ..." * (len(values) > MAX_LISTED)
        sentences = _Reply(self._graph, self._terms, complete).sentences(form, values)
        return " ".join(each[:1].upper() + each[1:] + "." * (not each.endswith(".")) for each in sentences)


class _Reply:
    """The wording of one answer."""

    def __init__(self, graph: Graph, terms: Terms, complete: bool) -> None:
        self._graph, self._terms, self._schema, self._complete = graph, terms, terms.schema, complete
        self._phrases = Phrases(terms)

    def sentences(self, form: Form, values: list[Value]) -> list[str]:
        if isinstance(form, forms.About):
            return self._about(form.operand, values)
        if len(values) == 1 and isinstance(holds := values[0], bool):
            verdict = "yes" if holds else "no"
            *steps, checked = in_steps(self._phrases, form, lambda: [self._checked(form, holds)])
            return [verdict, *steps, checked] if steps else [f"{verdict}, {checked}"]
        return in_steps(self._phrases, form, lambda: self._choice(form, values) or [self._told(form, values)])

    def _about(self, thing: Form, values: list[Value]) -> list[str]:
        if len(values) != 1 or not self._schema.types(thing) & self._schema.things:
            return self.sentences(thing, values)
        # The facts of namesakes would be mixed into those of one thing.
        count = [1] if isinstance(thing, Entity) else look_up(self._graph, forms.Count(thing))
        if count != [1]:
            return self.sentences(forms.Count(thing), list(count)) if count else self.sentences(thing, values)
        is_named = is_name(thing) or (isinstance(thing, Join) and self._phrases.is_by_label(thing))
        which = [] if is_named else self.sentences(thing, values)
        return [*which, *describe(self._graph, self._terms, thing, say_value(values[0]))]

    def _checked(self, form: Form, holds: bool) -> str:
        phrases = self._phrases
        if isinstance(form, Join) and form.relation.reverse and form.relation.iri in self._schema.flags:
            verb = self._terms.flag(form.relation.iri).verb(not phrases.is_one(form.operand), not holds)
            return f"{phrases.phrase(form.operand, True)} {verb}"
        if not isinstance(form, forms.Exists):
            return f"the {phrases.nouns(form, False)} is {'true' if holds else 'false'}"
        form = form.operand
        if named := named_part(phrases, form):
            subject, claim = named
            if not holds and (missing := missing_fact(self._graph, phrases, subject, claim)):
                return self._not_on_record(missing)
            if isinstance(subject, forms.Or) and not holds:
                return self._nothing(form)
            claim = without_known_classes(self._schema, subject, claim)
            return fact(phrases, phrases.phrase(subject), claim, denied=not holds)
        if not holds:
            return self._nothing(form)
        if is_name(form):
            return f"I know of {phrases.phrase(form)}"
        if phrases.is_one(form):
            return f"the {phrases.nouns(form, False)} is on record"
        return f"there is at least one {phrases.nouns(form, False)}"

    def _choice(self, form: Form, values: list[Value]) -> list[str]:
        """Either-or: which of the options it is."""
        options, claim = named_part(self._phrases, form) or (form, form)
        if claim == form or not isinstance(options, forms.Or):
            return []
        if values:
            return [fact(self._phrases, say_list(self._terms, claim, values), claim, len(values) > 1)]
        neither = "neither" if len(options.operands) == 2 else "none of those"
        if self._is_one_fact(claim) and (truth := look_up(self._graph, claim)) is not None:
            return [neither, self._told(claim, truth)] if truth else [self._not_on_record(claim)]
        names = [self._phrases.phrase(option) for option in options.operands]
        subject = f"neither {' nor '.join(names)}" if len(names) == 2 else f"none of {listed(names)}"
        return [fact(self._phrases, subject, claim)]

    def _told(self, form: Form, values: list[Value]) -> str:
        phrases = self._phrases
        wanted = form.operand if isinstance(form, forms.Count) and values == [0] else None if values else form
        missing = wanted and missing_start(self._graph, self._terms, wanted)
        if wanted and missing and missing not in restrictions(wanted) and not phrases.is_taken(missing):
            return f"I looked for {phrases.phrase(wanted)}, but {self._not_on_record(missing)}"
        if isinstance(form, forms.Count):
            total = values[0] if values and isinstance(values[0], int) else 0
            things = phrases.nouns(form.operand, total != 1)
            return f"there {'is' if total == 1 else 'are'} {say_number(total) if total else 'no'} {things}"
        if not values:
            return self._nothing(form)
        if isinstance(form, forms.Rank) and not phrases.is_one(form):
            return self._ranking(form, values)
        many, said = len(values) > 1, say_list(self._terms, form, values, self._complete)
        if is_name(form) or phrases.apposition(form):
            return f"the {'answers are' if many else 'answer is'} {said}"
        if statement := self._statement(phrases.unwrapped(form)):
            return with_object(statement, said)
        if counted := self._counted(form, values):
            return counted
        # "There are 197 populations" would count nothing that anyone asked about.
        if len(values) > MAX_LISTED and isinstance(values[0], str):
            examples = listed([say_value(value) for value in values[:EXAMPLES]])
            total_said = f"{len(values):,}" if self._complete else f"more than {len(values):,}"
            return f"there are {total_said} {phrases.nouns(form, True)}, such as {examples}"
        is_role = isinstance(form, Join) and phrases.is_role(form)
        noun = self._terms.wording(form.relation).words if is_role and isinstance(form, Join) else ""
        is_many = many or (is_role and is_plural(noun))
        return f"{self._subject(form, many)} {'are' if is_many else 'is'} {said}"

    def _subject(self, form: Form, many: bool) -> str:
        """A superlative's field comes first when it is more than a few words: "of the ..., the one with"."""
        phrases = self._phrases
        if not isinstance(form, forms.Best | forms.Most | forms.Rank) or phrases.is_commonest(form):
            return f"the {phrases.nouns(form, many)}"
        if isinstance(form.operand, forms.Or) and is_name(form.operand):
            field = listed([phrases.phrase(each) for each in form.operand.operands])
        else:
            is_taken = phrases.is_taken(form.operand)
            field = phrases.phrase(form.operand) if is_taken else f"the {phrases.nouns(form.operand, True)}"
            try:
                if not has_clause(field) and not is_taken:
                    return f"the {phrases.nouns(form, many)}"
            except TangledError as tangle:
                if isinstance(form, forms.Most) and tangle.part in forms.walk(form.counted):
                    raise
        ones = phrases.how_many(form) or ("ones " if many else "one ")
        return f"of {field}, the {ones}{phrases.clauses.distinction(form, Mood(many))}"

    def _ranking(self, form: forms.Rank, values: list[Value]) -> str:
        subject, ranked = self._subject(form, True), in_rank_order(self._graph, form, values)
        said = say_list(self._terms, form, ranked or values, self._complete, MAX_RANKED)
        if len(values) < form.n.value and self._complete:
            return f"{subject} come to only {say_count(len(values))}: {said}"
        remarks = ["with ties"] * (len(values) > form.n.value) + ["in no special order"] * (not ranked)
        return f"{subject} are, {listed(remarks)}, {said}" if remarks else f"{subject} are {said}"

    def _nothing(self, form: Form) -> str:
        if isinstance(form, forms.Best | forms.Rank):
            things, measure = self._phrases.nouns(form.operand, True), self._terms.measure(form.relation)
            if isinstance(form, forms.Best) or form.op in ("top", "bottom"):
                return f"I found no {things} to rank by {measure}"
            return f"I found too few {things} to give the {self._phrases.clauses.degree(form)} {measure}"
        if isinstance(form, forms.Most):
            return f"I found no {self._phrases.nouns(form, False)}"
        if self._is_one_fact(form):
            return self._not_on_record(form)
        return f"there are no {self._phrases.nouns(form, True)}"

    def _not_on_record(self, form: Form) -> str:
        if statement := self._statement(form):
            if isinstance(form, Join) and self._terms.event(form.relation):
                return f"I have no record of when {statement[:-3]}"
            if isinstance(form, Join) and self._terms.wording(form.relation).is_verb:
                noun = self._terms.common_noun(self._schema.range(form.relation.inverse()))
                which = "what" if noun in ("thing", "value") else f"which {noun}"
                return f"I have no record of {which} {statement}"
        return f"I have no {self._phrases.nouns(form, False)} on record"

    def _statement(self, form: Form) -> str:
        """The subject and verb, where the values are the verb's objects: "Peru borders"."""
        match restrictions(form):
            case [Join(relation, subject) as link] if relation.reverse or self._schema.is_symmetric(relation):
                wording = self._terms.as_verb(relation)
                # With a class, the values are only some of the objects, unless all of those are of it.
                is_all = self._schema.types(form) == self._schema.types(link)
                if wording.is_verb and is_all and not self._phrases.is_taken(link):
                    many = not self._phrases.is_one(subject) and not is_name(subject)
                    said = self._phrases.phrase(subject)
                    if has_clause(said) and not self._phrases.is_closed(subject):
                        raise TangledError(subject)  # Its clause would run into the verb.
                    return f"{said} {wording.verb(many)}"
        return ""

    def _counted(self, form: Form, values: list[Value]) -> str:
        """A number whose predicate is a plural noun: "Dune has 412 pages"."""
        if isinstance(form, Join) and self._phrases.is_role(form) and len(values) == 1:
            noun = self._terms.wording(form.relation).words
            if is_plural(noun) and looks_plural(noun) and isinstance(values[0], int):
                has = "has" if self._phrases.is_one(form.operand) else "have"
                unit = self._terms.unit(form.relation, values[0])
                said = say_number(values[0]) + (unit and f"{unit} of")
                things = noun if unit else agreeing(values[0], noun)
                return f"{self._phrases.phrase(form.operand)} {has} {said} {things}"
        return ""

    def _is_one_fact(self, form: Form) -> bool:
        """Whether the form asks for a single fact, whose absence is a gap and not "none"."""
        for part in restrictions(form):
            if isinstance(part, Join) and part.relation.reverse:
                is_literal = not self._schema.domain(part.relation) & self._schema.things
                is_whole = restrictions(form) == [part]
                if is_literal or (is_whole and self._terms.has_usually_one(part.relation.inverse())):
                    return True
        return isinstance(form, forms.Total | forms.Extreme)
