"""People's search queries from WebQuestions (Berant et al. 2013), with logical forms.

The corpus's paths were chosen automatically and are often beside the point. So on the starter's graph
the wording proposes a form, and the gold answers must bear it out.
"""

import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from slu_stream.qa.forms import Entity, Form, Join, Relation, intersect, members
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.linking.entities import EntityLinker, Mention, fold
from slu_stream.qa.notation import read_form
from slu_stream.results import Value
from slu_stream.words.normalise import plain_words

FREEBASE = "http://rdf.freebase.com/ns/"


class _Topic(NamedTuple):
    cue: str
    """A pattern that the question must have, with X for the name."""
    words: str
    """What else it may say. Any other word makes it doubtful."""
    forms: dict[str, str]
    """By the class of the named thing."""


def _of_countries(form: str) -> dict[str, str]:
    return {"Country": form, "Territory": form}


_COUNTRIES = "(and (rdf:type w:Country) {})"
_FILLER = """X a an the what what's which is are do does of in to for that there they you i we people their
    its it name names called now today current currently have has list all kind type sort"""
_BORDER = "border borders bordering bordered share shares land with by on next beside around near other"
_SPEAK = "language languages speak speaks spoken speaking official national main major primary use used using"
# The first topic that fits is taken.
_TOPICS = (
    _Topic("capital", "capital city modern day", _of_countries("(!w:capital X)")),
    _Topic(
        "currency|money",
        "currency money use uses used using take bring need accept should shall can best official system",
        _of_countries("(!w:currency X)"),
    ),
    _Topic(
        "countr", "country countries use uses as currency", {"Currency": _COUNTRIES.format("(w:currency X)")}
    ),
    _Topic(
        "countr.*(speak|spoken|language)|speaking countr",
        f"{_SPEAK} country countries as first world around where",
        {"Language": _COUNTRIES.format("(w:language X)")},
    ),
    _Topic("^where.*(speak|spoken|official)", f"{_SPEAK} where world", {"Language": "(w:language X)"}),
    _Topic("language|speak", f"{_SPEAK} from most common", _of_countries("(!w:language X)")),
    _Topic(
        r"countr.*\b(do|does|is) X.*(border|next)",
        f"{_BORDER} country countries",
        _of_countries(_COUNTRIES.format("(!w:borders X)")),
    ),
    _Topic(
        "countr.*(border|next|beside|around|near|surround|neighbo)",
        f"{_BORDER} country countries surround surrounds located neighbor neighboring",
        _of_countries(_COUNTRIES.format("(w:borders X)")),
    ),
    _Topic("neighbo|border", f"{_BORDER} who neighbors neighbours", _of_countries("(!w:borders X)")),
    _Topic(
        "continent|part of the world",
        "continent part world on located belong belongs found",
        dict.fromkeys(("Country", "Territory", "City"), "(!w:continent X)"),
    ),
    _Topic(
        "^where",
        "where located situated exactly on map world country nation city",
        {**_of_countries("(!w:continent X)"), "City": "(!w:country X)"},
    ),
    _Topic(
        "(what|which) country", "country located belong belongs come under part", {"City": "(!w:country X)"}
    ),
    _Topic(
        "(largest|biggest) (city|population)",
        "largest biggest city population",
        _of_countries("(argmax (and (rdf:type w:City) (w:country X)) w:population)"),
    ),
    _Topic("cities", "cities major main", _of_countries("(and (rdf:type w:City) (w:country X))")),
    _Topic(
        "population",
        "largest biggest country nation by population",
        {"Continent": f"(argmax {_COUNTRIES.format('(w:continent X)')} w:population)"},
    ),
    _Topic(
        "largest|biggest",
        "largest biggest country nation land area",
        {"Continent": f"(argmax {_COUNTRIES.format('(w:continent X)')} w:area)"},
    ),
    _Topic(
        "countries|nations",
        "countries nations included located part make up",
        {"Continent": _COUNTRIES.format("(w:continent X)")},
    ),
)
_LACKING = re.compile(
    r"\b(president\w*|minister|leaders?|rul(er|ed|es)|king|queen|dictator|governor|senators?|mayor|elect\w+"
    r"|govern\w+|politic\w+|parliament|in charge|religio\w+|export\w*|import(s|ed)?|trad(e|es|ing)"
    r"|time ?zones?"
    r"|(to|you|i|we) (do|see|visit|stay|eat|go)|attractions?|vacation|hotels?|airports?|airlines?|station"
    r"|zip|postcode|county|flag|anthem|newspapers?|sports?|teams?|wars?|ww\w+|invad\w+|invasion|independence"
    r"|battle|surrender|earthquakes?|rivers?|mountains?|landforms|season|food|organizations|famous"
    r"|history)\b"
    r"|^when\b|\bwhat year\b"
)
# Paths that start from a place, and not from a person or a team with a place's name.
_FROM_A_PLACE = re.compile(
    r"/(location|travel)/|/\w+/(governmental_jurisdiction|government_office|political_district|flag_ref"
    r"|military_combatant|organization_(member|scope)|\w+_(location|region|area)/)"
)
_GENERIC = {"language", "of", "the", "and", "republic", "united", "north", "south", "new", "city"}


def is_held_out(question: str) -> bool:
    return zlib.crc32(question.encode()) % 3 == 0


def rows(folder: Path, graph: Graph) -> Iterator[tuple[str, Form | None, list[Value]]]:
    """On the corpus's graph: the rows not held out whose path gives the gold from a thing they name."""
    linker = EntityLinker(graph)
    for row in _read(folder, held_out=False):
        mentions = _longest_first(linker.find(plain_words(row["question"]))) if row["path"] else []
        for form in (meaning for mention in mentions for meaning in mention.meanings):
            for step in row["path"]:
                form = Join(Relation(FREEBASE + step.strip("/").replace("/", "."), reverse=True), form)
            if same_answers(graph.values(form), row["answers"]):
                yield row["question"], form, row["answers"]
                break


def about_countries(folder: Path, graph: Graph, held_out: bool) -> Iterator[tuple[str, Form | None]]:
    """On the starter's graph: questions that it answers, and with None, those that ask for what it lacks."""
    linker = EntityLinker(graph)
    for row in _read(folder, held_out):
        words = plain_words(row["question"])
        mentions = _longest_first([mention for mention in linker.find(words) if mention.how != "part"])
        proposed = [form for mention in mentions for form in _proposals(graph, words, mention)]
        if proposed:
            if form := next(
                (each for each in proposed if _overlap(graph.values(each), row["answers"])), None
            ):
                yield row["question"], form
        elif (
            mentions and _LACKING.search(" ".join(words)) and _FROM_A_PLACE.match("".join(row["path"] or ()))
        ):
            yield row["question"], None


def _read(folder: Path, held_out: bool) -> Iterator[dict[str, Any]]:
    lines = (folder / "train.jsonl").read_text(encoding="utf-8").splitlines()
    return (row for row in map(json.loads, lines) if is_held_out(row["question"]) == held_out)


def _longest_first(mentions: list[Mention]) -> list[Mention]:
    return sorted(mentions, key=lambda mention: mention.start - mention.end)


def _proposals(graph: Graph, words: list[str], mention: Mention) -> Iterator[Form]:
    """For each thing of that name, the form of the first topic that accounts for all the other words."""
    rest = [*words[: mention.start], "X", *words[mention.end :]]
    fitting = [
        pair
        for topic in _TOPICS
        if re.search(topic.cue, " ".join(rest)) and set(rest) <= {*_FILLER.split(), *topic.words.split()}
        for pair in topic.forms.items()
    ]
    for thing in (meaning for meaning in mention.meanings if isinstance(meaning, Entity)):
        for kind, form in fitting:
            if graph.holds(intersect(thing, members(graph.prefixes["w"] + kind))):
                yield read_form(form.replace("X", f"<{thing.iri}>"), graph.prefixes)
                break


def _overlap(ours: list[Value], gold: list[Value]) -> bool:
    """By words, as the two graphs name things differently."""
    one, other = (
        {fold(word) for value in values for word in plain_words(str(value))} for values in (ours, gold)
    )
    return bool(one & other - _GENERIC)
