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
COLOURS = [EX + "coat", EX + "collar"]
NUMBERS = [-1, 0, 1, 2, 2.0, 2.5, 10]
TEXTS = ["red", "tan", "grey"]
SIGNS = {"gt": operator.gt, "lt": operator.lt, "ge": operator.ge, "le": operator.le}
TALLIES = {
    "morethan": operator.gt,
    "fewerthan": operator.lt,
    "atleast": operator.ge,
    "atmost": operator.le,
    "exactly": operator.eq,
}


def _term(subject, value):
    if not isinstance(value, str):
        return value
    if value in TEXTS:  # one string is spelt with and without a language
        return f'"{value}"' + "@en" * (subject in THINGS[:2])
    return f"<{value}>"


def turtle(triples):
    lines = [f"<{s}> <{p}> {_term(s, o)} ." for s, p, o in triples]
    return "\n".join([*lines, f"<{EX}Cat> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <{EX}Pet> ."])


def answer(form, triples):
    """As `Graph.values` gives it: a thing's label is the end of its IRI."""
    implied = {(s, p, EX + "Pet") for s, p, o in triples if o == EX + "Cat"}
    return [x.removeprefix(EX) if isinstance(x, str) else x for x in denote(form, {*triples, *implied})]


def walks(relation, triples):
    """Each as its start, the node before its end, and its end."""
    step = {(o, s) if relation.reverse else (s, o) for s, p, o in triples if p == relation.iri}
    if not relation.then:
        return {(x, x, a) for x, a in step}
    return {(x, *rest) for x, a in step for start, *rest in walks(relation.then, triples) if start == a}


def denote(form, triples):
    head, arguments = forms.split(form)
    if not head:
        return {form.iri if isinstance(form, Entity) else form.value}
    sets = [denote(each, triples) for each in arguments if not isinstance(each, Relation)]
    links = next((walks(each, triples) for each in arguments if isinstance(each, Relation)), None)
    if head in ("sum", "avg"):
        values = [value for x, _, value in links if x in sets[0]]
        return {(sum if head == "sum" else fmean)(values)} if values else set()
    if links is not None:
        apply = tallied if head in TALLIES else ranked if isinstance(form, forms.Rank) else along
        return apply(head, {(x, a) for x, _, a in links}, *sets)
    return {
        "and": lambda: set.intersection(*sets),
        "or": lambda: set.union(*sets),
        "minus": lambda: sets[0] - sets[1],
        "count": lambda: {len(sets[0])},
        "exists": lambda: {bool(sets[0])},
        "about": lambda: sets[0],
        "min": lambda: set(sorted(sets[0])[:1]),
        "max": lambda: set(sorted(sets[0])[-1:]),
    }[head]()


def tallied(head, links, operand, counted, number):
    (n,) = number
    return {x for x in operand if TALLIES[head](sum((x, a) in links for a in counted), n)}


def ranked(head, links, operand, number):
    (n,), sign = number, 1 if head in ("top", "nthmax") else -1
    best = {x: max(sign * value for y, value in links if y == x) for x, _ in links if x in operand}
    if head in ("top", "bottom"):
        return {x for x in best if sum(other > best[x] for other in best.values()) < n}
    return {x for x in best if len({other for other in best.values() if other >= best[x]}) == n}


def along(head, links, operand, counted=None):
    if head == "join":
        return {x for x, a in links if a in operand}
    own = [(x, value) for x, value in links if x in operand]
    if head in SIGNS:
        bounds = [value for _, value in own] + [a for a in operand if not isinstance(a, str)]
        return {x for x, value in links if any(SIGNS[head](value, bound) for bound in bounds)}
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
    *(_triples([colour], TEXTS) for colour in COLOURS),
)
links = st.builds(Relation, st.sampled_from(LINKS), st.booleans())
measures = st.builds(Relation, st.sampled_from(MEASURES))
colours = st.builds(Relation, st.sampled_from(COLOURS))
link_paths = links | st.builds(forms.path, links, links)
measure_paths = measures | st.builds(forms.path, links, measures)
small = st.integers(0, 3).map(forms.Number)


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
        _apply("join", link_paths, inner),
        _apply("and or minus", inner, inner),
        _apply("argmax argmin", inner, measure_paths),
        _apply("top bottom nthmax nthmin", inner, measure_paths, small),
        _counting(inner, link_paths, things(0)),
        _counting(inner, measures, number) | _counting(inner, colours, texts(depth - 1)),
        _apply("gt lt ge le", measure_paths, inner | number),
        _apply("join", measures, number) | _apply("join", colours, texts(depth - 1)),
        leaves,
    )


def _counting(*arguments):
    return _apply("most fewest", *arguments) | _apply(" ".join(TALLIES), *arguments, small)


def _literals(relations, smaller, depth):
    backwards = relations.map(Relation.inverse)
    values = _apply("join", backwards, things(depth - 1))
    either = values | smaller
    return values | _apply("and or minus", either, either) | _counting(either, backwards, things(0))


@cache
def numbers(depth):
    if not depth:
        return st.sampled_from(NUMBERS).map(forms.Number)
    inner, values = things(depth - 1), _literals(measures, numbers(depth - 1), depth)
    counts = _apply("count", inner | values | texts(depth - 1))
    return counts | _apply("sum avg", inner, measure_paths) | _apply("min max", values) | values


@cache
def texts(depth):
    return _literals(colours, texts(depth - 1), depth) if depth else st.sampled_from(TEXTS).map(forms.Text)


def questions_of(depth):
    sets = things(depth) | numbers(depth) | texts(depth)
    return sets | _apply("exists about", things(depth))


questions = questions_of(1) | questions_of(2) | things(3) | numbers(3)
