import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slu_stream.qa import forms
from slu_stream.qa.forms import Relation
from slu_stream.qa.graph.schema import BOOLEAN, DATE, NUMBER, TEXT
from tests.qa.graph import oracle
from tests.qa.graph.cases import form
from tests.qa.graph.oracle import EX


@settings(max_examples=40)
@given(oracle.graphs, st.lists(oracle.things(2), min_size=4, max_size=4))
def test_a_form_with_members_has_a_type(open_turtle, triples, questions):
    graph = open_turtle(oracle.turtle(triples))
    for question in questions:
        parts = [part for part in forms.walk(question) if not isinstance(part, Relation)]
        # Idle parts are ill typed on purpose: taking cats from dogs, or a thing that the graph lacks.
        idle = any(
            isinstance(part, forms.Minus | forms.Or | forms.Count | forms.Tally)
            or (isinstance(part, forms.Entity) and not graph.catalogue.knows(part.iri))
            for part in parts
        )
        assert idle or graph.schema.types(question) or not oracle.answer(question, triples)


@pytest.mark.parametrize(
    "text",
    [
        "(!:pages :odile)",
        "(and (rdf:type :Book) (rdf:type :Writer))",
        "(argmax (rdf:type :Book) :genre)",
        "(sum (rdf:type :Book) :released)",
        "(gt :pages :odile)",
        "(most (rdf:type :Writer) :cites (rdf:type :Book))",
        "(minus (rdf:type :Book) :odile)",
        "(count (:cites :odile))",
        "(!:pages :stranger)",
    ],
)
def test_nonsense_has_no_type(library, text):
    assert library.schema.types(form(text)) == 0


def test_domains_and_ranges(library):
    schema, written_by = library.schema, Relation(EX + "writtenBy")
    books, writers = schema.members(EX + "Book"), schema.members(EX + "Writer")
    ranges = [schema.range(Relation(EX + name)) for name in ("pages", "genre", "released", "isIllustrated")]
    assert ranges == [NUMBER, TEXT, DATE, BOOLEAN]
    assert (schema.domain(written_by), schema.range(written_by)) == (books, writers)
    assert schema.between(writers, books) == (written_by.inverse(),)
    assert schema.links(written_by, books, writers) == 4
    assert [measure.iri for measure in schema.measures(books)] == [
        EX + "pages",
        EX + "released",
        EX + "height",
    ]
    assert schema.is_single(Relation(EX + "pages"))
    assert not schema.is_single(written_by)


def test_a_question_whose_answer_is_no_has_a_type(open_turtle):
    graph = open_turtle(":a a :City, :Capital . :b a :City, :Port . :c a :City . :land :capital :a .")
    assert graph.schema.types(form("(exists (and :b (!:capital :land)))")) == BOOLEAN


def test_untyped_things_are_told_apart_by_their_predicates(open_turtle):
    graph = open_turtle(":up :director :pete ; :year 2009 . :cars :year 2006 . :pete :age 57 .")
    assert graph.schema.types(form("(!:director :cars)")) == graph.schema.types(form(":pete")) != 0
    assert not graph.schema.types(form("(!:age :cars)"))


def test_symmetry(countries, library):
    assert countries.schema.is_symmetric(Relation("urn:slu-stream:world:borders"))
    assert not library.schema.is_symmetric(Relation(EX + "cites"))
