"""Forms on library.ttl with their answers, which every engine and server must give."""

from pathlib import Path

from slu_stream.qa.graph.vocabulary import PREFIXES
from slu_stream.qa.notation import read_form

LIBRARY = Path(__file__).with_name("library.ttl")
TIDE, MOSS, ROUTE = "The Long Tide", "Moss & Lichen", "Route 66 (novel)"

ANSWERS = {
    "(rdf:type :Book)": [MOSS, ROUTE, TIDE],
    "(!:birthPlace (!:writtenBy :tides))": ["St Ives"],
    "(and (:writtenBy :odile) (:writtenBy :bram))": [MOSS],
    "(or :moss (:cites :tides))": [MOSS, ROUTE],
    "(minus (rdf:type :Book) (:writtenBy :bram))": [TIDE],
    "(minus (rdf:type :Novel) :route)": [TIDE],
    "(minus (rdf:type :Book) (or :route :moss))": [TIDE],
    "(minus (:writtenBy :odile) (argmin :tides :height))": [MOSS],
    "(minus (:writtenBy :odile) (fewest (rdf:type :Book) :cites :tides))": [MOSS, TIDE],
    "(count (:writtenBy :odile))": [2],
    "(count (:writtenBy :moss))": [0],
    "(sum (rdf:type :Book) :pages)": [736],
    "(sum :route :height)": [],
    "(avg (:writtenBy :odile) :height)": [21.75],
    "(min (!:pages (rdf:type :Book)))": [96],
    "(max (!:height :route))": [],
    "(argmax (rdf:type :Book) :pages)": [ROUTE, TIDE],
    "(argmin (rdf:type :Book) :height)": [TIDE],
    "(argmax (rdf:type :Book) :released)": [MOSS],
    "(most (rdf:type :Book) !:cites (rdf:type :Book))": [MOSS],
    "(fewest (rdf:type :Book) :cites (rdf:type :Book))": [TIDE],
    "(gt :pages :moss)": [ROUTE, TIDE],
    "(ge :pages (!:pages (minus :tides :odile)))": [ROUTE, TIDE],
    "(le :pages 96)": [MOSS],
    "(gt :height :route)": [],
    "(gt :released 2003)": [MOSS],
    "(lt :released :route)": [TIDE],
    "(:released 1994)": [TIDE],
    "(:height 24)": [MOSS],
    "(!:released :tides)": ["1994-03-02"],
    '(:genre "mystery")': [ROUTE, TIDE],
    '(rdfs:label "The Long Tide")': [TIDE],
    "(!:genre :tides)": ["mystery"],
    "(rdf:type :isIllustrated)": [MOSS],
    "(exists (and :odile (!:writtenBy :tides)))": [True],
    "(exists (and :bram (!:writtenBy :tides)))": [False],
    "(exists (and 96.0 (!:pages :moss)))": [True],
    '(exists (and "nature" (!:genre :moss)))': [True],
}


def form(text):
    return read_form(text, {**PREFIXES, "": "http://example.org/"})
