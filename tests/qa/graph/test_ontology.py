import pytest

from slu_stream.qa.forms import Entity
from tests.qa.graph.cases import form
from tests.qa.graph.oracle import EX

ORCHARD = """
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
:orchard a owl:Ontology ; :editor [ a :Person ; rdfs:label "Ida" ] ; :authors ([ a :Person ; :age 50 ]) .
:Bush owl:deprecated true ; :replacedBy :Hedge .
:Tree a owl:Class, sh:NodeShape ; :keyword :woody, :fruit ; :gloss "a tall plant" ; :revision 3 ;
    sh:property [ sh:path :height ; sh:name "height" ; sh:maxCount 1 ] .
:PearTree a owl:Class ; rdfs:subClassOf :Tree ; :keyword :fruit, :pear ; :gloss "bears pears" ;
    owl:equivalentClass :Pyrus .
:Hedge a owl:Class ; :keyword :woody ; :gloss "a row of shrubs" .
:TallShape sh:targetNode :warden ; sh:in (:warden :bergamot) ; :gloss "tall ones" .
:height a owl:DatatypeProperty ; :unit :metre . :metre rdfs:label "metre" .
:near a owl:ObjectProperty, :Link . :under a owl:ObjectProperty, :Link . :beside a :Link ; :gloss "next to" .
:woody a :Keyword . :fruit a :Keyword ; :wider :woody . :pear a :Keyword . :unused a :Keyword .

:warden a :PearTree ; :height 9 . :bergamot a :Pyrus ; :height 4 .
"""


def contents(graph):
    """The things and strings that can be named, the classes and the predicates."""
    catalogue = graph.catalogue
    named = (each.iri if isinstance(each, Entity) else each.value for each, _ in catalogue.nameable(-1))
    groups = named, catalogue.classes, catalogue.predicates
    return [" ".join(sorted(iri.removeprefix(EX) for iri in group)) for group in groups]


def test_the_ontology_gives_no_things_and_no_predicates(open_turtle):
    graph = open_turtle(ORCHARD)
    assert contents(graph) == ["bergamot warden", "PearTree Pyrus Tree", "height"]
    assert [graph.values(form(f"(count (rdf:type :{name}))")) for name in ("Tree", "Pyrus")] == [[2], [2]]


def test_a_class_or_tag_that_a_fact_points_at_is_a_thing(open_turtle):
    graph = open_turtle(ORCHARD + ":warden :shades :Hedge ; :marked :pear . :Hedge :trimmedIn :June .")
    named, _, predicates = contents(graph)
    assert (named, predicates) == ("Hedge June bergamot pear warden", "height marked shades trimmedIn")


@pytest.mark.parametrize(
    ("turtle", "named"),
    [
        (":Dog :example :rex . :rex a :Dog ; :chases :tom . :tom :chases :rex .", "rex tom"),
        (":rex a :Dog . :Dog :from :Peru . :Peru a :Land ; :area 12 .", "Peru rex"),
        (":rex a :Dog . :Dog :definedBy :ann . :ann a :Vet ; :treats :rex .", "ann rex"),
        (":Lion a :Species ; rdfs:subClassOf :Cat ; :lifespan 14 .", "Lion"),
    ],
)
def test_things_that_a_class_mentions_stay_things(open_turtle, turtle, named):
    assert contents(open_turtle(turtle))[0] == named
