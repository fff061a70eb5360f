"""Accuracy and speed of question answering, with question text or a lattice as the only input.

python -m benchmarks.questions DATA_FOLDER [--only PART]...
"""

import argparse
import gc
import json
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import numpy as np

from slu_stream import starter
from slu_stream.files import read_rows
from slu_stream.lattice import best_paths, from_text, from_words
from slu_stream.qa.answerer import Answerer
from slu_stream.qa.corpus import Case, Example, read_cases, read_examples
from slu_stream.qa.evaluation import evaluate
from slu_stream.qa.grammar import load_grammar, save_grammar
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.induction.course import Course
from slu_stream.qa.induction.training import Settings, Trainer
from slu_stream.words.vectors import WordVectors
from tools.people.webquestions import about_countries

UNSEEN = Path(__file__).with_name("unseen")


class Bench:
    def __init__(self, data: Path, scratch: Path) -> None:
        self.data, self.geo, self.wc, self.scratch = data, data / "geoquery", data / "wc2014", scratch

    def spider(self) -> None:
        """All the graphs together, at several thresholds, and how often each confidence proves right."""
        outcomes = []
        for folder in sorted((self.data / "spider" / "test").iterdir()):
            answerer = Answerer(kb=str(folder / "kb.ttl"))
            usual, answerer.threshold = answerer.threshold, 0.0
            gc.freeze()
            for lattice, expected in read_cases(folder / "questions.jsonl", answerer.graph):
                started = time.perf_counter()
                answer = answerer.answer(lattice).answer
                seconds, is_answered = time.perf_counter() - started, answer.status == "answered"
                is_right = is_answered and same_answers(answer.values, expected)
                outcomes.append((answer.confidence if is_answered else -1.0, is_right, 1000 * seconds))
        confidence, right, ms = map(np.array, zip(*outcomes, strict=True))
        print(f"Spider, no examples: {len(right)} questions, median {np.median(ms):.1f} ms")
        for threshold in sorted({0.0, 0.5, usual, 0.9, 0.95}):
            said = confidence >= threshold
            shares = f"right {(said & right).mean():.1%}, wrong {(said & ~right).mean():.1%}"
            print(f"  threshold {threshold}{' (the default)' * (threshold == usual)}: {shares}")
        for low, high in pairwise((0.0, 0.2, 0.5, 0.8, 0.95, 1.01)):
            if (band := (low <= confidence) & (confidence < high)).any():
                mean, true = confidence[band].mean(), right[band].mean()
                print(f"  confidence from {low}: {band.sum()} questions, mean {mean:.2f}, right {true:.2f}")

    def countries(self) -> None:
        graph = Graph.open(starter.GRAPH)
        rows = list(about_countries(self.data / "webquestions", graph, held_out=True))
        cases = [Case(from_text(question), graph.values(form)) for question, form in rows if form]
        report("Search queries on countries", None, starter.GRAPH, cases)
        lacking = [Case(from_text(question), ["no answer is right"]) for question, form in rows if not form]
        report("Search queries for what the graph lacks", None, starter.GRAPH, lacking)
        report("Everyday questions on countries", None, starter.GRAPH, UNSEEN / "countries.jsonl")

    def metaqa(self) -> None:
        folder = self.data / "metaqa"
        report("MetaQA, no examples", None, folder / "kb.ttl", folder / "test.jsonl")
        report("MetaQA in Wikidata's shape", None, folder / "kb-wikidata-shape.ttl", folder / "test.jsonl")
        self.from_answers("MetaQA", folder)

    def restaurants(self) -> None:
        self.from_answers("Restaurants", self.data / "restaurants")

    def from_answers(self, title: str, folder: Path) -> None:
        grammar = self.train(title, folder / "kb.ttl", self.examples(folder / "train.jsonl"))
        report(f"{title}, trained from answers", grammar, folder / "kb.ttl", folder / "test.jsonl")

    def geoquery(self) -> None:
        kb, test = self.geo / "kb.ttl", self.geo / "test.jsonl"
        grammar = self.train("GeoQuery", kb, self.examples(self.geo / "train.jsonl"))
        report("GeoQuery, trained", grammar, kb, test)
        report("GeoQuery, no examples", None, kb, test)
        spoken = list(read_cases(self.geo / "spoken-test.jsonl.gz", Graph.open(kb)))
        report("GeoQuery spoken, lattice", grammar, kb, spoken)
        tops = [case._replace(lattice=from_words(best_paths(case.lattice, 1)[0].words)) for case in spoken]
        report("GeoQuery spoken, 1-best", grammar, kb, tops)
        report("WC2014's questions to GeoQuery's graph, trained", grammar, kb, self.wc / "test.jsonl")
        report("WC2014's questions to GeoQuery's graph, starter", None, kb, self.wc / "test.jsonl")

    def splits(self) -> None:
        paths = [self.geo / "train.jsonl", self.geo / "test.jsonl"]
        ids = [row["id"] for path in paths for _, row in read_rows(path, dict)]
        examples = dict(zip(ids, [example for path in paths for example in self.examples(path)], strict=True))
        splits = json.loads((self.geo / "splits.json").read_text())
        for name in ("nqg_template_1", "nqg_tmcd_1"):
            train, test = ([examples[each] for each in splits[name][part]] for part in ("train", "test"))
            cases = [Case(from_words(example.words), example.answers) for example in test]
            report(
                f"GeoQuery, {name}", self.train(name, self.geo / "kb.ttl", train), self.geo / "kb.ttl", cases
            )

    def wc2014(self) -> None:
        kb, test = self.wc / "kb.ttl", self.wc / "test.jsonl"
        report("WC2014, no examples", None, kb, test)
        grammar = self.train("WC2014", kb, self.examples(self.wc / "train.jsonl"))
        report("WC2014, trained", grammar, kb, test)
        report("GeoQuery's questions to WC2014's graph, trained", grammar, kb, self.geo / "test.jsonl")
        report("GeoQuery's questions to WC2014's graph, starter", None, kb, self.geo / "test.jsonl")
        report("The same, spoken", None, kb, self.geo / "spoken-test.jsonl.gz")

    def unseen(self) -> None:
        for split in ("dev", "test"):
            report(
                f"A new graph, no examples, {split}", None, UNSEEN / f"{split}.ttl", UNSEEN / f"{split}.jsonl"
            )

    def examples(self, path: Path) -> list[Example]:
        return list(read_examples(path, Graph.open(path.with_name("kb.ttl"))))

    def train(self, title: str, kb: Path, examples: list[Example]) -> Path:
        """As `qa train` does."""
        started, cpu = time.perf_counter(), time.process_time()
        base, vectors = load_grammar(starter.GRAMMAR)[0], WordVectors.load(starter.MODEL)
        path = self.scratch / f"{title}.grammar"
        save_grammar(Trainer([Course(Graph.open(kb), examples)], base, vectors).train(Settings()), path)
        wall, cpu = time.perf_counter() - started, time.process_time() - cpu
        print(f"Training on {title}: {wall:.0f} s, {cpu:.0f} s of CPU")
        return path


def report(title: str, grammar: Path | None, kb: Path, cases: Path | list[Case]) -> None:
    answerer = Answerer(grammar, str(kb))
    cases = list(read_cases(cases, answerer.graph)) if isinstance(cases, Path) else cases
    gc.freeze()
    scores = evaluate(answerer, cases)
    print(
        f"{title}: {scores.questions} questions, right {scores.accuracy:.1%}, wrong {scores.wrong:.1%}, "
        f"unknown {scores.unknown:.1%}, coverage {scores.coverage:.1%}; "
        f"median {scores.median_ms} ms, p99 {scores.p99_ms} ms",
        flush=True,
    )


def main() -> None:
    parts = ["spider", "countries", "metaqa", "restaurants", "geoquery", "splits", "wc2014", "unseen"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=parts, action="append")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.data, Path(scratch))
        for part in arguments.only or parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
