import pytest

from slu_stream.qa.nlg.sentences import Speaker
from tests.qa.graph.cases import form

# Each is the triple `:Bob :p :Ann`, under that label.
BETWEEN_THINGS = {
    "parents": "The parent of Bob is Ann.",
    "children": "The child of Bob is Ann.",
    "has children": "The child of Bob is Ann.",
    "starred actors": "The starred actor of Bob is Ann.",
    "cast member": "The cast member of Bob is Ann.",
    "country of citizenship": "The country of citizenship of Bob is Ann.",
    "head of government": "The head of government of Bob is Ann.",
    "genre is": "The genre of Bob is Ann.",
    "instance of": "Bob is an instance of Ann.",
    "owner of": "Bob is an owner of Ann.",
    "parents of": "Bob is a parent of Ann.",
    "part of": "Bob is part of Ann.",
    "consists of": "Bob consists of Ann.",
    "member of sports team": "Bob is a member of Ann.",
    "followed by": "Bob is followed by Ann.",
    "music by": "Bob has music by Ann.",
    "different from": "Bob is different from Ann.",
    "reports to": "Bob reports to Ann.",
    "belong to": "Bob belongs to Ann.",
    "likes": "Bob likes Ann.",
    "has won": "Bob has won Ann.",
}
OF_NUMBERS = {
    "founded": "Bob was founded in 1990.",
    "killed": 'The "killed" figure for Bob is 1990.',
    "costs": "Bob costs 1990.",
    "likes": "Bob has 1990 likes.",
    "number of pages": "The number of pages of Bob is 1990.",
}


@pytest.fixture
def said(open_turtle):
    def speech(label, triples, text="(!:p :Bob)"):
        return Speaker(open_turtle(f':p rdfs:label "{label}" . {triples}')).answer(form(text)).speech

    return speech


@pytest.mark.parametrize("label", BETWEEN_THINGS)
def test_a_label_keeps_its_direction(said, label):
    assert said(label, ":Bob :p :Ann .") == BETWEEN_THINGS[label]


@pytest.mark.parametrize("label", OF_NUMBERS)
def test_a_label_of_a_number(said, label):
    assert said(label, ":Bob :p 1990 .") == OF_NUMBERS[label]


@pytest.mark.parametrize("label", ["reports", "stars", "supplies", "hosts", "traverse", "written", "zorks"])
def test_a_label_that_could_point_either_way_is_quoted(said, label):
    assert said(label, ":Bob :p :Ann .") == f'The "{label}" entry for Bob is Ann.'


@pytest.mark.parametrize(
    ("label", "triples", "sentence"),
    [
        ("hosts", ":Bob a :Show . :Ann a :Person .", "The host of Bob is Ann."),
        ("reports", ":Ann a :Report .", "The report of Bob is Ann."),
        ("borders", ":Ann :p :Bob .", "Bob borders Ann."),
        ("in language", ":Ann a :Language .", "Bob is in Ann."),
    ],
)
def test_the_data_settles_a_label(said, label, triples, sentence):
    assert said(label, f":Bob :p :Ann . {triples}") == sentence


@pytest.mark.parametrize(
    ("label", "kind", "sentence"),
    [
        ("subclass of", "Addresses", "There are 2 addresses that are subclasses of Ann."),
        ("part of", "People", "There are 2 people that are part of Ann."),
    ],
)
def test_plurals(said, label, kind, sentence):
    assert (
        said(label, f":Bob a :{kind} ; :p :Ann . :Cy a :{kind} ; :p :Ann .", "(count (:p :Ann))") == sentence
    )


def test_a_plural_class_label_has_a_singular(said):
    speech = said("owner", ":Bob a :Addresses ; :p :Ann .", "(count (:p :Ann))")
    assert speech == "There is 1 address whose owner is Ann."


def test_a_flag_that_is_a_verb(said):
    assert said("has garden", ":Bob :p false .") == "No, Bob does not have garden."
