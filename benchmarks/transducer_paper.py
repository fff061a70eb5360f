"""Table 1 of the transducer paper: accuracy, coverage, rules and mapping time, by depth d and variables n.

python -m benchmarks.transducer_paper DATA_FOLDER [--corpus geoquery|free917] [--dev]

As in the paper, each grammar is induced from its corpus alone, has no back-off rules for structure, and
always answers: with the best of its first few readings that is not empty, or else with the first.
"""

import argparse
import statistics
from collections.abc import Callable
from itertools import chain
from pathlib import Path

from benchmarks import free917
from slu_stream import starter
from slu_stream.qa.abstain.evidence import is_empty
from slu_stream.qa.abstain.judge import MAX_EXECUTED
from slu_stream.qa.corpus import Example, read_examples
from slu_stream.qa.evaluation import COVERED_READINGS
from slu_stream.qa.grammar import Grammar
from slu_stream.qa.graph.graph import Graph, collector_paused
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.induction.course import Course
from slu_stream.qa.induction.mapping import Limits
from slu_stream.qa.induction.training import Settings, Trainer
from slu_stream.qa.readings import Reading
from slu_stream.qa.semantic_parser import SemanticParser
from slu_stream.words.vectors import WordVectors

LIMITS = [Limits(), *(Limits(depth=d) for d in range(1, 6)), *(Limits(variables=n) for n in range(1, 6))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--corpus", choices=["geoquery", "free917"], action="append")
    parser.add_argument("--dev", action="store_true", help="the first row only, on a quarter of train")
    arguments = parser.parse_args()
    for corpus in arguments.corpus or ["geoquery", "free917"]:
        folder = arguments.data / corpus
        if corpus == "geoquery":
            graph = Graph.open(folder / "kb.ttl")
            train, test = (
                list(read_examples(folder / f"{split}.jsonl", graph)) for split in ("train", "test")
            )
        else:
            graph = free917.open_graph(folder)
            train, test = (list(free917.read_split(folder / f"{split}.jsonl")) for split in ("train", "test"))
        if arguments.dev:
            train, test = [example for at, example in enumerate(train) if at % 4], train[::4]
        print(f"\n{corpus}\n")
        print("| d | n | Accuracy | Coverage | Rules | A pair | Mapping, ms: mean, median, max, sd |")
        print("|---|---|---|---|---|---|---|")
        table(graph, train, test, LIMITS[: 1 if arguments.dev else None], has_facts=corpus == "geoquery")


@collector_paused()
def table(
    graph: Graph, train: list[Example], test: list[Example], rows: list[Limits], has_facts: bool
) -> None:
    vectors = WordVectors.load(starter.MODEL)
    trees = None if has_facts else free917.SuppliedTrees(train + test)
    train = train if has_facts else [free917.with_bridges(example, graph) for example in train]
    trainer = Trainer([Course(graph, train, by_answers=has_facts)], Grammar(), vectors, trees)

    def is_right(reading: Reading, example: Example) -> bool:
        if has_facts:
            return same_answers(graph.values(reading.form), example.answers)
        return free917.matches(reading.form, example.form)

    scores: dict[tuple[str, ...], str] = {}  # limits that give the same rules give the same grammar
    for limits in rows:
        settings = Settings(limits, rounds=2, back_off=False, calibrate=False)
        rules = tuple(trainer.induce(settings))
        if rules not in scores:
            parser = SemanticParser(trainer.weighted(list(rules), settings), graph, vectors, parser=trees)
            scores[rules] = score(parser, test, is_right, has_facts)
        times = [1000 * seconds for seconds in trainer.report.mapping_seconds]
        spread = ", ".join(
            f"{f(times):.1f}" for f in (statistics.mean, statistics.median, max, statistics.stdev)
        )
        sizes = f"{len(rules)} | {statistics.mean(trainer.report.rules_per_pair):.1f}"
        print(
            f"| {limits.depth or '∞'} | {limits.variables or '∞'} | {scores[rules]} | {sizes} | {spread} |",
            flush=True,
        )


def score(
    parser: SemanticParser, test: list[Example], is_right: Callable[[Reading, Example], bool], has_facts: bool
) -> str:
    right = covered = 0
    for example in test:
        readings = parser.read(parser.analyse(example.words))
        tried = readings[:MAX_EXECUTED] if has_facts else []
        filled = (each for each in tried if not is_empty(each.form, parser.graph.values(each.form)))
        best = next(chain(filled, readings), None)
        right += best is not None and is_right(best, example)
        covered += any(is_right(reading, example) for reading in readings[:COVERED_READINGS])
    return f"{right / len(test):.2f} | {covered / len(test):.2f}"


if __name__ == "__main__":
    main()
