"""Logical forms evaluated by brute force on sets, and strategies that draw small graphs and forms."""

import operator
from functools import cache
from statistics import fmean

from hypothesis import strategies as st

from slu_stream.qa import forms
from slu_stream.qa.forms import TYPE, Entity, Relation, build

EX = "http://example.org/"
THINGS = [EX + name for name in "abcde"]
CLASSES = [EX + "Cat", EX + "Dog", EX + "Pet"]
LINKS = [EX + "likes", EX + "sees"]
MEASURES = [EX + "age", EX + "weight"]
NUMBERS = [-1, 0, 1, 2, 2.5, 10]
SIGNS = {"gt": operator.gt, "lt": operator.lt, "ge": operator.ge, "le": operator.le}


def turtle(triples):
    lines = [f"<{s}> <{p}> {f'<{o}>' if isinstance(o, str) else o} ." for s, p, o in triples]
    return "\n".join([*lines, f"<{EX}Cat> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <{EX}Pet> ."])


def answer(form, triples):
    """As `Graph.values` gives it: a thing's label is the end of its IRI."""
    implied = {(s, p, EX + "Pet") for s, p, o in triples if o == EX + "Cat"}
    return [x.removeprefix(EX) if isinstance(x, str) else x for x in denote(form, {*triples, *implied})]


def pairs(relation, triples):
    return {(o, s) if relation.reverse else (s, o) for s, p, o in triples if p == relation.iri}


def denote(form, triples):
    head, arguments = forms.split(form)
    if not head:
        return {form.iri if isinstance(form, Entity) else form.value}
    sets = [denote(each, triples) for each in arguments if not isinstance(each, Relation)]
    links = next((pairs(each, triples) for each in arguments if isinstance(each, Relation)), None)
    if links is not None:
        return along(head, links, *sets)
    return {
        "and": lambda: set.intersection(*sets),
        "or": lambda: set.union(*sets),
        "minus": lambda: sets[0] - sets[1],
        "count": lambda: {len(sets[0])},
        "exists": lambda: {bool(sets[0])},
        "min": lambda: set(sorted(sets[0])[:1]),
        "max": lambda: set(sorted(sets[0])[-1:]),
    }[head]()


def along(head, links, operand, counted=None):
    if head == "join":
        return {x for x, a in links if a in operand}
    own = [(x, value) for x, value in links if x in operand]
    if head in SIGNS:
        bounds = [value for _, value in own] + [a for a in operand if not isinstance(a, str)]
        return {x for x, value in links if any(SIGNS[head](value, bound) for bound in bounds)}
    if head in ("sum", "avg"):
        return {(sum if head == "sum" else fmean)([value for _, value in own])} if own else set()
    if counted is not None:
        linked = [x for x, a in own if a in counted]
        own = [(x, linked.count(x)) for x in linked]
    extreme = (max if head in ("argmax", "most") else min)((score for _, score in own), default=None)
    return {x for x, score in own if score == extreme}


def _triples(predicates, objects):
    triple = st.tuples(st.sampled_from(THINGS), st.sampled_from(predicates), st.sampled_from(objects))
    return st.lists(triple, min_size=len(predicates) * 3, max_size=len(predicates) * 8, unique=True)


graphs = st.builds(
    lambda *parts: [triple for part in parts for triple in part],
    _triples([TYPE.iri], CLASSES),
    _triples(LINKS, THINGS),
    *(_triples([measure], NUMBERS) for measure in MEASURES),
)
links = st.builds(Relation, st.sampled_from(LINKS), st.booleans())
measures = st.builds(Relation, st.sampled_from(MEASURES))


def _apply(heads, *arguments):
    @st.composite
    def applied(draw):
        return build(draw(st.sampled_from(heads.split())), [draw(argument) for argument in arguments])

    return applied()


@cache
def things(depth):
    leaves = st.sampled_from(CLASSES).map(forms.members) | st.sampled_from(THINGS).map(Entity)
    if not depth:
        return leaves
    inner, number = things(depth - 1), numbers(depth - 1)
    return st.one_of(
        _apply("join", links, inner),
        _apply("and or minus", inner, inner),
        _apply("argmax argmin", inner, measures),
        _apply("most fewest", inner, links, things(0)),
        _apply("gt lt ge le", measures, inner | number),
        _apply("join", measures, number),
        leaves,
    )


@cache
def numbers(depth):
    if not depth:
        return st.sampled_from(NUMBERS).map(forms.Number)
    inner = things(depth - 1)
    values = _apply("join", measures.map(Relation.inverse), inner)
    return _apply("count", inner) | _apply("sum avg", inner, measures) | _apply("min max", values) | values


questions = things(2) | things(3) | numbers(3) | things(2).map(forms.Exists)
