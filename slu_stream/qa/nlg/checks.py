"""Answers to yes-or-no and either-or questions, with the fact that was checked."""

from slu_stream.qa import forms
from slu_stream.qa.forms import Form, Join, conjuncts
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import Schema
from slu_stream.qa.nlg.clauses import Mood
from slu_stream.qa.nlg.lookups import look_up
from slu_stream.qa.nlg.phrases import Phrases
from slu_stream.qa.nlg.shapes import class_of, is_name, restrictions
from slu_stream.qa.nlg.terms import Terms


def named_part(phrases: Phrases, form: Form) -> tuple[Form, Form] | None:
    """Of a conjunction, the name that is asked about and what is asked of it."""
    parts = [] if phrases.is_taken(form) else conjuncts(form)
    for at, part in enumerate(parts if parts[1:] else ()):
        if is_name(part) or (isinstance(part, Join) and phrases.is_by_label(part)):
            return part, forms.intersect(*parts[:at], *parts[at + 1 :])
    return None


def without_known_classes(schema: Schema, subject: Form, claim: Form) -> Form:
    """A class that the subject is sure to have is not what was asked: France is a country anyway."""
    types = schema.types(subject)
    doubtful = [part for part in conjuncts(claim) if not class_of(part) or types & ~schema.types(part)]
    flags = [part for part in conjuncts(claim) if class_of(part) in schema.flags]
    return forms.intersect(*doubtful, *flags) if types and restrictions(claim) else claim


def fact(phrases: Phrases, subject: str, claim: Form, many: bool = False, denied: bool = False) -> str:
    """That the subject is a member of `claim`, or is not."""
    terms = phrases.terms
    match [part for part in conjuncts(claim) if class_of(part) in ("", *terms.schema.flags)]:
        # A class is said only where it could have decided the answer.
        case [only] if not class_of(only) and terms.schema.types(only) == terms.schema.types(claim):
            claim = only
    if isinstance(claim, Join) and claim.relation.reverse and not phrases.is_taken(claim):
        verb, is_one = terms.as_verb(claim.relation), phrases.is_one(claim.operand)
        if verb.is_verb and is_one:
            return f"{phrases.phrase(claim.operand, True)} {verb.verb(False, denied)} {subject}"
    return phrases.clauses.clause(claim, Mood(many, denied)).said_of(subject)


def missing_start(graph: Graph, terms: Terms, form: Form) -> Form | None:
    """The fact that a chain starts from, if the graph lacks it: then "there are none" would mislead."""
    match form:
        case Join(relation, forms.Entity()):
            is_fact = relation.reverse and terms.has_usually_one(relation.inverse())
            return form if is_fact and look_up(graph, forms.Exists(form)) == [False] else None
        case Join(_, inner) | forms.Minus(inner, _) | forms.Count(inner):
            return missing_start(graph, terms, inner)
        case forms.And() if len(parts := restrictions(form)) == 1:
            return missing_start(graph, terms, parts[0])
    return None


def missing_fact(graph: Graph, phrases: Phrases, subject: Form, claim: Form) -> Form | None:
    """The one fact that the claim rests on, if the graph lacks it: the claim is then not known false."""
    match restrictions(claim):
        case [forms.Compare(_, relation, _)]:
            needed: Form = forms.join(relation.inverse(), subject)
        case [Join(relation, owner) as needed] if relation.reverse and phrases.is_one(owner):
            if not graph.schema.is_single(relation.inverse()):
                return None
        case [Join(relation, _) as link] if graph.schema.is_single(relation) and not class_of(link):
            if relation.reverse or phrases.is_by_label(link):
                return None
            needed = Join(relation.inverse(), subject)
        case _:
            return None
    return needed if look_up(graph, forms.Exists(needed)) == [False] else None
