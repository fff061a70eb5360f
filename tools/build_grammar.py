"""Rebuilds the starter's question grammar: `python -m tools.build_grammar DATA_FOLDER`.

It learns from the training parts of Spider and WebQuestions, and from generated questions about the
countries, homes and made-up graphs.
"""

import os
import random
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from slu_stream import starter
from slu_stream.qa.corpus import Example
from slu_stream.qa.grammar import Grammar, save_grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.induction.course import Course
from slu_stream.qa.induction.training import Settings, Trainer
from slu_stream.qa.probes import with_probes
from slu_stream.qa.semantic_parser import MAX_WORDS
from slu_stream.qa.syntax.treebank import Treebank
from slu_stream.words.normalise import plain_words
from slu_stream.words.vectors import WordVectors
from tools import home_questions
from tools.people import spider, webquestions
from tools.questions.questions import examples
from tools.questions.treebank import treebank
from tools.questions.worlds import read_worlds

ABOUT_COUNTRIES, ABOUT_EACH_OTHER = 550, 150
GENERATED, SEARCHED = 0.5, 0.3  # the weights of our own questions, and of search queries with noisy gold
SEARCH_COURSES, SEARCHES_READ = 3, 450
WRITTEN_TREES = 5.0  # the weight of a tree in treebank.txt against a generated one
SETTINGS = Settings(rounds=4, penalty=1.0, jobs=os.cpu_count() or 1)
THRESHOLD = 0.45


def people(rows: Iterable[tuple]) -> list[Example]:
    found = (Example(tuple(plain_words(question)), *rest) for question, *rest in rows)
    return [example for example in found if len(example.words) <= MAX_WORDS]


def generated(data: Path, shuffler: random.Random) -> Iterator[Course]:
    with tempfile.TemporaryDirectory() as folder:
        worlds = read_worlds(Path(folder), shuffler)
    for world in worlds:
        if world.name != "countries":
            # The made-up facts are random, so their answers would reward wrong readings by chance.
            yield Course(world.graph, examples(world, ABOUT_EACH_OTHER, shuffler), False, True, GENERATED)
            continue
        asked = people(webquestions.about_countries(data / "webquestions", world.graph, held_out=False))
        answerable = [example for example in asked if example.form]
        lacking = [example.words for example in asked if not example.form]
        own = examples(world, ABOUT_COUNTRIES, shuffler)
        yield Course(world.graph, [*own, *answerable], False, False, 1.0, lacking)
    for (graph, own), (_, lacking) in zip(
        home_questions.examples(shuffler), home_questions.unanswerable(shuffler), strict=True
    ):
        yield Course(graph, own, False, False, GENERATED, lacking)


def public(data: Path, shuffler: random.Random) -> Iterator[Course]:
    for folder in sorted((data / "spider" / "train").iterdir()):
        graph = Graph.open(folder / "kb.ttl")
        yield Course(graph, people(spider.rows(folder, graph)), general=True)
    graph = Graph.open(data / "webquestions" / "kb.ttl")
    searches = shuffler.sample(people(webquestions.rows(data / "webquestions", graph)), SEARCHES_READ)
    for part in range(SEARCH_COURSES):  # each is read with the wording of the others
        yield Course(graph, searches[part::SEARCH_COURSES], general=True, weight=SEARCHED)


def trainer(data: Path, vectors: WordVectors) -> Trainer:
    shuffler = random.Random(0)
    courses = [*generated(data, shuffler), *public(data, shuffler)]
    return Trainer(courses, Grammar(treebank=Treebank().plus(treebank(), WRITTEN_TREES)), vectors)


def main() -> None:
    vectors = WordVectors.load(starter.MODEL)
    training = trainer(Path(sys.argv[1]), vectors)
    grammar = with_probes(training.train(SETTINGS), vectors)
    grammar.confidence.threshold = THRESHOLD
    save_grammar(grammar, starter.GRAMMAR)
    right = ", ".join(f"{share:.1%}" for share in training.report.accuracy_by_round)
    print(
        f"{grammar.examples} examples, {len(grammar.rules)} rules; right by round: {right}", file=sys.stderr
    )


if __name__ == "__main__":
    main()
