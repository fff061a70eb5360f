"""Forms on library.ttl with their answers, which every engine and server must give."""

from functools import cache
from pathlib import Path

from slu_stream.qa.linking.entities import EntityLinker
from slu_stream.qa.notation import read_form
from slu_stream.qa.store.vocabulary import PREFIXES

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
    "(top (rdf:type :Book) :pages 1)": [ROUTE, TIDE],
    "(top (rdf:type :Book) :pages 0)": [],
    "(bottom (rdf:type :Book) :released 2)": [ROUTE, TIDE],
    "(nthmax (rdf:type :Book) :pages 2)": [MOSS],
    "(nthmin (rdf:type :Book) :pages 3)": [],
    "(argmin (rdf:type :Writer) (path !:writtenBy :released))": ["Odile Børgesén"],
    "(sum :moss (path !:cites :pages))": [640],
    "(morethan (rdf:type :Book) :writtenBy (rdf:type :Writer) 1)": [MOSS],
    "(atmost (rdf:type :Book) :cites (rdf:type :Book) 1)": [MOSS, TIDE],
    "(exactly (rdf:type :Book) :cites (rdf:type :Book) 0)": [MOSS],
    "(about :moss)": [MOSS],
    "(min (!:released (rdf:type :Book)))": ["1994-03-02"],
    "(minus (!:height (rdf:type :Book)) 24)": [19.5],
    '(minus (!:genre (or :moss :route)) "nature")': ["mystery"],
    "(:genre (!:genre :route))": [ROUTE, TIDE],
    '(:genre (or "nature" "mystery"))': [MOSS, ROUTE, TIDE],
    "(most (!:genre (rdf:type :Book)) !:genre (rdf:type :Book))": ["mystery"],
    '(exists (and "nature" (!:genre :moss)))': [True],
}


def form(text):
    return read_form(text, {**PREFIXES, "": "http://example.org/"})


linker_of = cache(EntityLinker)
