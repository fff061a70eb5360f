from hypothesis import given

from slu_stream.qa import forms
from slu_stream.qa.forms import And, Count, Entity, Join, Or, Relation, Text
from tests.qa.graph import oracle

A, B, C = (Entity(f"urn:{name}") for name in "abc")


def test_forms_of_different_kinds_differ():
    assert len({Entity("urn:a"), Entity("urn:a"), Text("urn:a"), And((A, B)), Or((A, B))}) == 4


@given(oracle.graphs, oracle.questions)
def test_the_canonical_form_means_the_same(triples, form):
    canonical = forms.canonical(form)
    assert oracle.denote(canonical, set(triples)) == oracle.denote(form, set(triples))
    assert forms.canonical(canonical) == canonical


def test_order_and_grouping_do_not_count():
    assert forms.canonical(Count(And((A, And((B, C)))))) == forms.canonical(Count(And((And((C, A)), B, A))))
    assert forms.canonical(And((A, Or((B, C))))) != forms.canonical(And((A, B, C)))


def test_intersect_flattens():
    assert forms.intersect(And((A, B)), B, C) == And((A, B, C))
    assert forms.intersect(A, A) == A


def test_walk_goes_outermost_first():
    join = Join(Relation("urn:p"), A)
    assert list(forms.walk(Count(join))) == [Count(join), join, Relation("urn:p"), A]
