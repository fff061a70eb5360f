from collections import defaultdict
from itertools import product

import pytest

from slu_stream.qa.induction.equivalence import essence
from slu_stream.qa.notation import read_form

HOUSE = """
:w1 a :Window ; :room :den ; :open true . :w2 a :Window ; :room :den ; :open false .
:w3 a :Window ; :room :loft ; :open false . :d1 a :Door ; :room :den ; :open true .
:d2 a :Door ; :room :hall ; :open false . :den a :Room . :loft a :Room . :hall a :Room .
"""


def test_forms_are_the_same_but_for_classes_that_the_rest_implies(countries):
    def reduced(text):
        return essence(read_form(text, countries.prefixes), countries.schema)

    assert reduced("(and (rdf:type w:City) (!w:capital w:Peru))") == reduced("(!w:capital w:Peru)")
    assert reduced("(!w:borders w:Peru)") == reduced("(w:borders w:Peru)")
    assert reduced("(and (rdf:type w:City) (w:continent w:continent_EU))") != reduced(
        "(w:continent w:continent_EU)"
    )


@pytest.mark.parametrize("outer", ["{}", "(count {})", "(exists {})", "(!:room {})"])
def test_forms_with_one_essence_have_the_same_values_where_a_flag_decides(open_turtle, outer):
    house = open_turtle(HOUSE)
    atoms = ["(rdf:type :open)", "(rdf:type :Window)", "(:room :den)", "(:room (rdf:type :Room))", ":w2"]
    pairs = [f"({op} {a} {b})" for op in ("and", "or", "minus") for a, b in product(atoms, atoms) if a != b]
    flagged = [f"({op} {pair} (rdf:type :open))" for op in ("and", "minus") for pair in pairs]
    alike = defaultdict(dict)
    for text in map(outer.format, [*atoms, *pairs, *flagged]):
        form = read_form(text, house.prefixes)
        alike[essence(form, house.schema)].setdefault(tuple(house.values(form)), text)
    assert house.values(read_form("(count (rdf:type :open))", house.prefixes)) == [2]
    assert [texts for texts in alike.values() if len(texts) > 1] == []
