import pytest

from slu_stream.qa.notation import read_form
from slu_stream.qa.transducer.rewrites import rewrites

FILMS = """
:fog a :Film ; :director :ann ; :studio :north ; :year 1990 ; :genre "crime" ; :actor :cy, :di .
:rain a :Film ; :director :ann ; :studio :south ; :year 2000 ; :genre "comedy" ; :actor :cy .
:snow a :Film ; :director :bob ; :studio :north ; :year 2010 ; :genre "crime" ; :actor :di .
:hail a :Film ; :director :bob ; :studio :west ; :year 2020 ; :genre "horror" ; :actor :di .
:ann a :Person . :bob a :Person . :cy a :Person . :di a :Person .
:north a :Studio . :south a :Studio . :west a :Studio .
"""


@pytest.fixture(scope="module")
def films(open_turtle):
    return open_turtle(FILMS)


@pytest.mark.parametrize(
    ("ldcs", "expected"),
    [
        ("(:director :ann)", {"": "fog rain"}),
        ("(and (:actor :cy) (:actor :di))", {"": "fog"}),
        ("(and (gt :year 1995) (lt :year 2015))", {"": "rain snow"}),
        ("(and (lt :year 1995) (gt :year 2015))", {"either": "fog hail"}),
        (
            "(!:studio (and (:director :ann) (:director :bob)))",
            {"either": "north south west", "both": "north"},
        ),
        ("(!:studio (:director (and :ann :bob)))", {"either": "north south west", "both": "north"}),
        ("(count (!:studio (and (:year 1990) (:year 2020))))", {"either": "2", "both": "0"}),
        ("(exists (and :rain (:studio (or :north :south))))", {"choice": "south"}),
        ("(exists (and :hail (:studio (or :north :south))))", {"choice": ""}),
        ("(exists (and (or :rain :snow) (:director :bob)))", {"choice": "snow"}),
        ("(exists (:studio (or :north :south)))", {"": "true"}),
        ("(:director (!:director :fog))", {"others": "rain", "with origin": "fog rain"}),
        ("(count (:director (!:director :fog)))", {"others": "1", "with origin": "2"}),
        ("(:studio (!:studio (:director :ann)))", {"": "fog rain snow"}),
        ("(!:genre (minus (rdf:type :Film) (:director :ann)))", {"never": "horror", "": "crime horror"}),
        ("(count (!:genre (minus (rdf:type :Film) (:director :ann))))", {"never": "1", "": "2"}),
    ],
)
def test_each_rewrite_gives_the_values_that_it_stands_for(films, ldcs, expected):
    variants = rewrites(read_form(ldcs, films.prefixes), films.schema)
    found = {" ".join(made): " ".join(map(str, films.values(form))).lower() for form, made in variants}
    assert found == expected
