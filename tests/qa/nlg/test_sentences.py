import pytest

from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.notation import read_form
from tests.qa.graph.cases import form

ON_COUNTRIES = {
    "(!w:capital w:France)": "The capital of France is Paris.",
    "(!w:population w:France)": "The population of France is about 67 million.",
    "(!w:area w:Netherlands)": "The area of the Netherlands is 41,526 square kilometres.",
    "(!w:currency w:Japan)": "The currency of Japan is the Japanese yen.",
    "(!w:continent w:Kenya)": "Kenya is in Africa.",
    "(!w:country w:London_GB)": "London is in the United Kingdom.",
    "(and (rdf:type w:Country) (w:borders w:Portugal))": "The country that borders Portugal is Spain.",
    "(and (rdf:type w:Country) (w:borders w:Iceland))": "There are no countries that border Iceland.",
    "(!w:borders w:United_States)": "The United States borders Canada and Mexico.",
    "(count (and (rdf:type w:Country) (w:borders w:Germany)))": "There are 9 countries that border Germany.",
    "(argmax (and (rdf:type w:City) (w:country w:Switzerland)) w:population)": (
        "The city in Switzerland with the largest population is Zürich."
    ),
    "(most (rdf:type w:Country) w:borders (rdf:type w:Country))": (
        "The countries that border the most countries are China and Russia."
    ),
    "(and (rdf:type w:Country) (w:continent w:continent_SA))": (
        "There are 12 countries in South America, such as Brazil, Colombia, Peru, Argentina and Bolivia."
    ),
    "(and (rdf:type w:Country) (gt w:population 1000000000))": (
        "The countries whose population is above 1 billion are China and India."
    ),
    "(count (minus (rdf:type w:Country) (w:borders (!w:borders (rdf:type w:Country)))))": (
        "There are 40 countries that do not border any country."
    ),
    "(exists (and w:Paris_FR (!w:capital w:Spain)))": "No, Paris is not the capital of Spain.",
}
ON_THE_LIBRARY = {
    "(!:writtenBy :moss)": "Moss & Lichen was written by Bram Whitlock and Odile Børgesén.",
    "(!:released :tides)": "The Long Tide was released on 2 March 1994.",
    "(!:height :route)": "I have no height of Route 66 on record.",
    "(!:pages :moss)": "Moss & Lichen has 96 pages.",
    "(count (:cites :route))": "There are no novels that cite Route 66.",
    "(count (and (rdf:type :Book) (rdf:type :isIllustrated)))": "There is 1 book that is illustrated.",
    "(minus (rdf:type :Book) (:cites :moss))": "The book that does not cite Moss & Lichen is Moss & Lichen.",
    "(avg (rdf:type :Book) :height)": "The average height of all books is 21.75 centimetres.",
    "(argmax (:cites :moss) :height)": (
        "Of the novels that cite Moss & Lichen, the one with the greatest height is The Long Tide."
    ),
    "(or :odile :Harrogate)": "The answers are Harrogate and Odile Børgesén.",
}


@pytest.mark.parametrize("text", ON_COUNTRIES)
def test_on_the_starter_graph(countries, text):
    assert Speaker(countries).answer(read_form(text, countries.prefixes)).speech == ON_COUNTRIES[text]


@pytest.mark.parametrize("text", ON_THE_LIBRARY)
def test_on_a_graph_with_few_labels(library, text):
    assert Speaker(library).answer(form(text)).speech == ON_THE_LIBRARY[text]


def test_a_code_is_not_rounded(open_turtle):
    answer = Speaker(open_turtle(":Ann :phoneNumber 5550123456 .")).answer(form("(!:phoneNumber :Ann)"))
    assert answer.speech == "The phone number of Ann is 5550123456."


@pytest.mark.parametrize(
    ("label", "verb"),
    [("lies in", "lie in"), ("fixes", "fix"), ("carries", "carry"), ("teaches", "teach"), ("uses", "use")],
)
def test_a_verb_agrees_with_several_subjects(open_turtle, label, verb):
    graph = open_turtle(f':p rdfs:label "{label}" . :Ann a :Crew ; :p :Kiel . :Bo a :Crew ; :p :Kiel .')
    assert Speaker(graph).answer(form("(count (:p :Kiel))")).speech == f"There are 2 crews that {verb} Kiel."


@pytest.mark.parametrize(
    ("label", "sentence"),
    [
        ("berths", "Tern has 1 berth."),
        ("fee (euros)", "The fee of Tern is 1 euro."),
        ("speed (miles per hour)", "The speed of Tern is 1 mile per hour."),
        ("draught (inches)", "The draught of Tern is 1 inch."),
        ("lag (ms)", "The lag of Tern is 1 ms."),
    ],
)
def test_one_is_followed_by_a_singular(open_turtle, label, sentence):
    graph = open_turtle(f':p rdfs:label "{label}" . :Tern :p 1 .')
    assert Speaker(graph).answer(form("(!:p :Tern)")).speech == sentence
