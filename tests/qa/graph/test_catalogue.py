import pytest

from slu_stream.qa.forms import Entity, Relation
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.store.options import StoreOptions
from tests.qa.graph.cases import LIBRARY, form, linker_of
from tests.qa.graph.oracle import EX


def test_classes_and_predicates_have_their_words(library):
    classes, predicates = library.catalogue.classes, library.catalogue.predicates
    assert {term.names: term.count for term in classes.values()} == {
        (("book",), ("volume",)): 3,
        (("novel",),): 2,
        (("writer",),): 2,
        (("illustrated",),): 2,
    }
    assert predicates[EX + "birthPlace"].names == (("birth", "place"),)
    assert predicates[EX + "writtenBy"].names == (("written", "by"), ("author",))
    assert (predicates[EX + "height"].label, predicates[EX + "height"].unit) == ("height", "centimetres")
    assert all(iri.startswith(EX) for iri in predicates)


@pytest.mark.parametrize(
    ("facts", "names"),
    [
        ('rdfs:label "Any", "English"@en-US, "Deutsch"@de', ("English", "Any")),
        ('rdfs:label "Deutsch"@de', ("Deutsch",)),
        ('rdfs:label "Label" ; skos:prefLabel "Preferred"', ("Preferred", "Label")),
        ('<https://schema.org/name> "Name" ; <http://xmlns.com/foaf/0.1/nick> "Nick"', ("Name", "Nick")),
        (':name "Name" ; :title "Doctor" ; :alsoKnownAs "Alias"', ("Name", "Alias")),
        (':title "Title"', ("Title",)),
        ('skos:altLabel "Alias"', ("Big Ben", "Alias")),
        ('rdfs:label " "', ("Big Ben",)),
        (":height 96", ("Big Ben",)),
    ],
)
def test_which_names_a_thing_gets(open_turtle, facts, names):
    assert open_turtle(f":Big_Ben {facts} .").catalogue.names(EX + "Big_Ben") == names


def test_another_language():
    graph = Graph.open(LIBRARY, StoreOptions(language="de"))
    assert graph.catalogue.classes[EX + "Book"].label == "Buch"
    assert Speaker(graph).answer(form("(!:genre :tides)")).speech == "Krimi"


def test_a_string_value_leads_to_its_predicates(library):
    assert library.catalogue.holders("mystery") == (Relation(EX + "genre"),)
    assert not library.catalogue.holders("Krimi")


def test_namesakes_and_prominence(open_turtle):
    graph = open_turtle(':a rdfs:label "Newport" ; :size 1 . :b rdfs:label "Newport" ; :size 2 ; :near :c .')
    assert linker_of(graph).find(["newport"])[0].meanings == (Entity(EX + "b"), Entity(EX + "a"))
    assert graph.catalogue.namesakes(EX + "a") == form('(rdfs:label "Newport")')
    assert 0 < graph.catalogue.prominence(EX + "a") < graph.catalogue.prominence(EX + "b") <= 1


def test_a_cycle_of_subclasses_ends(open_turtle):
    graph = open_turtle(":A rdfs:subClassOf :B . :B rdfs:subClassOf :A . :a a :A . :b a :B .")
    assert graph.values(form("(rdf:type :A)")) == ["a", "b"]
