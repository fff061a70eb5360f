import pytest

from slu_stream.qa import forms
from slu_stream.qa.nlg.description import MAX_QUERIES
from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.notation import read_form
from slu_stream.qa.store.base import StoreUnavailableError
from tests.qa.graph.cases import form

COUNTRY, CITY = "(rdf:type w:Country)", "(rdf:type w:City)"
TOP_THREE = f"(top (and {COUNTRY} (w:continent w:continent_AS)) w:population 3)"
ON_COUNTRIES = {
    TOP_THREE: "The three largest countries in Asia by population are China, India and Indonesia.",
    f"(top {COUNTRY} w:area 2)": "The two largest countries by area are Russia and Canada.",
    f"(nthmax {COUNTRY} w:population 2)": "The second largest country by population is India.",
    "(top (w:borders w:Portugal) w:area 3)": (
        "Of the countries that border Portugal, the three with the largest area come to only one: Spain."
    ),
    f"(argmax {COUNTRY} (path w:capital w:population))": (
        "The country whose capital has the largest population is China."
    ),
    f"(most (rdf:type w:Continent) (path !w:continent !w:country) {CITY})": (
        "The continent linked through countries to the most cities is Asia."
    ),
    f"(morethan {COUNTRY} w:borders {COUNTRY} 9)": (
        "The countries that border more than nine countries are China and Russia."
    ),
    f"(most (!w:currency {COUNTRY}) !w:currency {COUNTRY})": (
        "The most common currency among countries is the euro."
    ),
    "(minus (w:currency (!w:currency w:Switzerland)) w:Switzerland)": (
        "The other country with the same currency as Switzerland is Liechtenstein."
    ),
    "(and (or w:continent_AF w:continent_AS) (!w:continent w:Egypt))": "Egypt is in Africa.",
    "(and (or w:continent_EU w:continent_AS) (!w:continent w:Egypt))": "Neither. Egypt is in Africa.",
    "(and (or w:Chile w:Peru) (w:borders w:Spain))": "Neither Chile nor Peru borders Spain.",
    "(argmax (or w:Chile w:Peru) w:area)": "Of Chile and Peru, the one with the largest area is Peru.",
    "(exists (and w:Paris_FR (w:country w:France)))": "Yes, Paris is in France.",
    f"(exists (and w:France {COUNTRY} (w:borders w:Peru)))": "No, France does not border Peru.",
    "(exists (w:borders w:Iceland))": "No, there are no countries that border Iceland.",
    f"(!w:population (argmax (and {CITY} (w:country (argmax {COUNTRY} w:area))) w:population))": (
        "First I took the country with the largest area. "
        "The population of the city in this country with the largest population is about 10.4 million."
    ),
}

SHOP = """
:price rdfs:label "price (euros)" .
:lamp a :Product ; rdfs:label "Lamp" ; :price [ :amount 12 ] ; :madeBy :acme ; :weight 3 .
:desk a :Product ; rdfs:label "Desk" ; :price [ :amount 80 ] ; :madeBy :acme .
:rug a :Product ; rdfs:label "Rug" ; :price [ :amount 30 ] .
:acme a :Firm ; rdfs:label "Acme" ; :founded 1950 .
:ann a :Customer ; rdfs:label "Ann" .
[] a :Purchase ; :customer :ann ; :product :lamp .
"""
IN_THE_SHOP = {
    "(!:amount (!:price :lamp))": "The price of Lamp is 12 euros.",
    "(argmax (rdf:type :Product) (path :price :amount))": "The product with the highest price is Desk.",
    "(!:product (:customer :ann))": "The product linked to Ann is Lamp.",
    "(minus (:madeBy (!:madeBy :lamp)) :lamp)": "The other product made by the same firm as Lamp is Desk.",
    "(minus (:madeBy (!:madeBy :rug)) :rug)": (
        "I looked for the other products made by the same firm as Rug, "
        "but I have no record of which firm Rug was made by."
    ),
    "(exists (and :desk (gt :weight 1)))": "No, I have no weight of Desk on record.",
    "(lt :founded 2000)": "The firm founded before 2000 is Acme.",
    "(about :acme)": "Acme is a firm. It was founded in 1950. Lamp and Desk were made by it.",
    "(about :rug)": "Rug is a product. Its price is 30 euros.",
}


@pytest.mark.parametrize("text", ON_COUNTRIES)
def test_on_the_starter_graph(countries, text):
    assert Speaker(countries).answer(read_form(text, countries.prefixes)).speech == ON_COUNTRIES[text]


@pytest.mark.parametrize("text", IN_THE_SHOP)
def test_with_value_nodes_and_gaps(open_turtle, text):
    assert Speaker(open_turtle(SHOP)).answer(form(text)).speech == IN_THE_SHOP[text]


def test_a_step_through_a_thing_with_no_label_is_said(open_turtle):
    graph = open_turtle(":Bob :parents :Ann . :Ann :age 60 .")
    assert Speaker(graph).answer(form("(!:age (!:parents :Bob))")).speech == (
        "The age of the parent of Bob is 60."
    )


def test_a_description_is_bounded(open_turtle, monkeypatch):
    graph = open_turtle(":Ann a :Cat ." + "".join(f":Bo a :Cat ; :fact{n} {n} ." for n in range(50)))
    asked, spoken_values = [], graph.spoken_values
    monkeypatch.setattr(graph, "spoken_values", lambda each: asked.append(each) or spoken_values(each))
    answer = Speaker(graph).answer(form("(about :Ann)"))
    assert (answer.values, answer.speech) == (["Ann"], "Ann is a cat.")
    assert len(asked) <= MAX_QUERIES + 2


def test_a_ranking_stands_when_its_order_cannot_be_had(countries, monkeypatch):
    def unavailable(_):
        raise StoreUnavailableError("down")

    monkeypatch.setattr(countries, "spoken_values", unavailable)
    speech = Speaker(countries).say(read_form(TOP_THREE, countries.prefixes), ["A", "B", "C"])
    assert speech.endswith("are, in no special order, A, B and C.")


@pytest.mark.parametrize("values", [[], ["Peru"]])
def test_a_long_chain_is_said_in_steps(countries, values):
    chain = read_form("(w:borders " * 30 + "w:Chile" + ")" * 30, countries.prefixes)
    speech = Speaker(countries).say(chain, values)
    assert "Then I took the countries that border" in speech
    assert Speaker(countries).say(forms.Exists(chain), [False]).startswith("No. ")
