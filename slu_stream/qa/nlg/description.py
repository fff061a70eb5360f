"""What to say when asked about a thing: its class and a few of its facts."""

from slu_stream.qa import forms
from slu_stream.qa.english import in_number, indefinite
from slu_stream.qa.forms import TYPE, Form, Join, Relation
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.schema import BOOLEAN, TEXT
from slu_stream.qa.nlg.clauses import is_plural
from slu_stream.qa.nlg.lookups import look_up
from slu_stream.qa.nlg.terms import Terms
from slu_stream.qa.nlg.values import is_code, say_list, with_object
from slu_stream.qa.nlg.wording import is_people, lower
from slu_stream.results import Value

MAX_QUERIES = 10
MAX_FACTS = 5
MAX_WORDS = 60
MAX_VALUES_OF_A_FACT = 3


def describe(graph: Graph, terms: Terms, thing: Form, name: str) -> list[str]:
    classes = [
        in_number(lower(str(label)), False) for label in look_up(graph, Join(TYPE.inverse(), thing)) or ()
    ]
    common = terms.common_noun(terms.schema.types(thing))
    noun = common if common in classes else next(iter(classes), "")
    sentences = [f"{name} is {indefinite(noun)}"] if noun else []
    is_it, facts = bool(noun) and not any(map(is_people, classes)), 0
    for relation in _main_relations(terms, terms.schema.types(thing))[:MAX_QUERIES]:
        form = forms.join(relation.inverse(), thing)
        values = [value for value in look_up(graph, form) or () if value != name]
        if not values:
            continue
        sentence = _fact(terms, relation, form, values, "it" if is_it else name)
        if facts and " ".join([*sentences, sentence]).count(" ") >= MAX_WORDS:
            continue
        sentences.append(sentence)
        facts += 1
        if facts == MAX_FACTS:
            break
    return sentences or [f"I have nothing on record about {name}"]


def _main_relations(terms: Terms, types: int) -> list[Relation]:
    """Its own facts before others' links to it, single values before lists, and the commonest first."""
    schema, found = terms.schema, []
    for relation in schema.between(types, ~BOOLEAN):
        is_mirror = relation.reverse and schema.is_symmetric(relation)
        if relation.iri == TYPE.iri or is_mirror or is_code(terms, relation):
            continue
        ends = schema.range(relation)
        inner = [each for each in schema.measures(ends & schema.things) if terms.only_unwraps(relation, each)]
        if inner:
            found.append(forms.path(relation, inner[0]))
        # Unnamed nodes have nothing to be called by, unless the whole graph goes by its IRIs.
        elif not terms.is_unnamed(ends) or terms.is_unnamed(types):
            found.append(relation)
    return sorted(found, key=lambda r: (r.reverse, not terms.has_usually_one(r), schema.range(r) == TEXT))


def _fact(terms: Terms, relation: Relation, form: Form, values: list[Value], subject: str) -> str:
    said = say_list(terms, form, values, limit=MAX_VALUES_OF_A_FACT)
    wording, many = terms.as_verb(relation), len(values) > 1
    if wording.is_verb and relation.reverse:
        return f"{said} {wording.verb(many)} {subject}"
    if wording.is_verb:
        return with_object(f"{subject} {wording.verb(False)}", said)
    if relation.reverse:
        is_only = terms.schema.is_single(relation.inverse())
        role = f"the {wording.words}" if is_only else indefinite(wording.words)
        return f"{subject} is {role} {wording.of} {said}"
    noun = in_number(wording.words, True) if many else wording.words
    owner = "its" if subject == "it" else f"{subject}'s"
    return f"{owner} {noun} {'are' if many or is_plural(noun) else 'is'} {said}"
