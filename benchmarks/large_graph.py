"""Start-up, memory and time for a question on generated graphs of 100,000 and a million triples.

python -m benchmarks.large_graph [--triples N ...] [--forms]

Each size runs in a process of its own. Questions go through the Answerer with the starter grammar; with
--forms their logical forms go straight to the graph, which times the store alone.
"""

import argparse
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from slu_stream.lattice import from_text
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.nlg.sentences import Speaker
from slu_stream.qa.notation import read_form
from slu_stream.qa.store.options import StoreOptions

PEOPLE_PER_COMPANY, PEOPLE_PER_CITY = 20, 100
TRIPLES_PER_PERSON = 6.25
ROUNDS = 20
SYLLABLES = [
    onset + vowel + coda for onset in "bdfgklmnprstvz" for vowel in "aeiou" for coda in ("", "n", "r")
]
HEADER = "@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"

# {P}, {C} and {T} are a person, a company and a city: a name in the question, an IRI in the form.
STAFF = "(and (rdf:type :Person) (:worksFor {C}))"
QUESTIONS = {
    "what is the age of {P}": "(!:age {P})",
    "which company does {P} work for": "(!:worksFor {P})",
    "what is the population of the birthplace of {P}": "(!:population (!:birthplace {P}))",
    "which people work for {C}": STAFF,
    "how many people work for {C}": f"(count {STAFF})",
    "who is the oldest person that works for {C}": f"(argmax {STAFF} :age)",
    "what is the total salary of the people who work for {C}": f"(sum {STAFF} :salary)",
    "which companies are located in {T}": "(and (rdf:type :Company) (:locatedIn {T}))",
    "does {P} work for {C}": "(exists (and {P} (:worksFor {C})))",
    "which people work for a company located in {T}": (
        "(and (rdf:type :Person) (:worksFor (and (rdf:type :Company) (:locatedIn {T}))))"
    ),
}
# These must read a whole class, so their time grows with the graph. Each is asked once.
SCANS = {
    "how many people are there": "(count (rdf:type :Person))",
    "which person has the highest salary": "(argmax (rdf:type :Person) :salary)",
}


def name(key: str) -> str:
    draw = random.Random(key)
    return " ".join("".join(draw.choices(SYLLABLES, k=length)).title() for length in (2, 3))


def sizes(triples: int) -> dict[str, int]:
    people = round(triples / TRIPLES_PER_PERSON)
    return {"P": people, "C": people // PEOPLE_PER_COMPANY, "T": people // PEOPLE_PER_CITY}


def turtle(triples: int) -> Iterator[str]:
    count, draw = sizes(triples), random.Random(0).randrange
    yield HEADER
    for n in range(count["T"]):
        yield f':T{n} a :City ; rdfs:label "{name(f"T{n}")}" ; :population {draw(10**6)} .\n'
    for n in range(count["C"]):
        facts = f":locatedIn :T{draw(count['T'])} ; :revenue {draw(10**8)}"
        yield f':C{n} a :Company ; rdfs:label "{name(f"C{n}")}" ; {facts} .\n'
    for n in range(count["P"]):
        links = f":worksFor :C{draw(count['C'])} ; :birthplace :T{draw(count['T'])}"
        facts = f":age {draw(18, 70)} ; :salary {draw(20_000, 200_000)} ; {links}"
        yield f':P{n} a :Person ; rdfs:label "{name(f"P{n}")}" ; {facts} .\n'


def questions(triples: int) -> Iterator[tuple[str, str]]:
    draw = random.Random(1).randrange
    for question, form in list(QUESTIONS.items()) * ROUNDS:
        keys = {kind: f"{kind}{draw(count)}" for kind, count in sizes(triples).items()}
        names, iris = ({kind: spell(key) for kind, key in keys.items()} for spell in (name, ":{}".format))
        yield question.format(**names), form.format(**iris)


def measure(path: Path, triples: int, forms_only: bool) -> None:
    started = time.perf_counter()
    ask: Callable[[str, str], list]
    if forms_only:
        graph = Graph.open(path)
        ask = lambda _, form: Speaker(graph).answer(read_form(form, graph.prefixes)).values  # noqa: E731
    else:
        from slu_stream.qa.answerer import Answerer

        answerer = Answerer(None, str(path), lexicon=None, store=StoreOptions())
        graph = answerer.graph
        ask = lambda question, _: answerer.answer(from_text(question)).answer.values  # noqa: E731
    ready = time.perf_counter() - started
    print(f"{triples:,} triples: ready in {ready:.1f} s ({time.process_time():.1f} s CPU)")

    asked = [*questions(triples), *SCANS.items()]
    wall, cpu, right = [], [], 0
    for question, form in asked:
        started, cpu_started = time.perf_counter(), time.process_time()
        values = ask(question, form)
        wall.append(1000 * (time.perf_counter() - started))
        cpu.append(1000 * (time.process_time() - cpu_started))
        right += same_answers(values, graph.values(read_form(form, graph.prefixes)))
    for place, question in enumerate(QUESTIONS):
        print(f"  {np.median(cpu[place : -len(SCANS) : len(QUESTIONS)]):8.2f} ms CPU  {question}")
    for question, spent in zip(SCANS, cpu[-len(SCANS) :], strict=True):
        print(f"  {spent:8.2f} ms CPU  {question}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"  median {np.median(wall):.2f} ms ({np.median(cpu):.2f} CPU); peak {peak:.0f} MB", end="")
    print("" if forms_only else f"; {right} of {len(asked)} right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--triples", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--forms", action="store_true")
    parser.add_argument("--graph", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.graph:
        measure(arguments.graph, arguments.triples[0], arguments.forms)
        return
    with tempfile.TemporaryDirectory() as folder:
        for triples in arguments.triples:
            path = Path(folder) / "graph.ttl"
            path.write_text("".join(turtle(triples)))
            options = ["--graph", str(path), "--triples", str(triples), *["--forms"] * arguments.forms]
            subprocess.run([sys.executable, "-m", "benchmarks.large_graph", *options], check=True)


if __name__ == "__main__":
    main()
