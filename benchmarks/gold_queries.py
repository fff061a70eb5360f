"""Runs the SPARQL written for every GeoQuery logical form, and compares its result with the gold answer.

python -m benchmarks.gold_queries DATA_FOLDER [--engine rdflib] [--endpoint URL]
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np

from slu_stream.files import read_rows
from slu_stream.qa.graph.graph import Graph
from slu_stream.qa.graph.values import same_answers
from slu_stream.qa.notation import read_form
from slu_stream.qa.store.base import StoreUnavailableError
from slu_stream.qa.store.options import StoreOptions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--engine", choices=["oxigraph", "rdflib"], default="oxigraph")
    parser.add_argument("--endpoint", help="a server that holds geoquery/kb.ttl")
    arguments = parser.parse_args()
    folder = arguments.data / "geoquery"
    graph = Graph.open(folder / "kb.ttl", StoreOptions(engine=arguments.engine))
    prefixes = graph.prefixes
    if arguments.endpoint:
        with tempfile.TemporaryDirectory() as cache:
            graph = Graph.open(arguments.endpoint, StoreOptions(deadline=10, cache_folder=cache))

    rows = [row for split in ("train", "test") for _, row in read_rows(folder / f"{split}.jsonl", dict)]
    forms = [read_form(row["ldcs"], prefixes) for row in rows]
    seconds, right = {}, 0
    for row, form in zip(rows, forms, strict=True):
        started = time.perf_counter()
        try:
            same = same_answers(graph.values(form), row["answers"])
        except StoreUnavailableError:
            same = False
        seconds.setdefault(form, time.perf_counter() - started)  # A repeat comes from the cache.
        right += same
        if not same:
            print("differs:", row["id"])
    graph.close()
    median, p99, longest = 1000 * np.percentile(list(seconds.values()), [50, 99, 100])
    typed = sum(bool(graph.schema.types(form)) for form in forms)
    print(f"{right} of {len(rows)} gold answers; {typed} forms are well typed")
    print(f"ms a query: median {median:.2f}, p99 {p99:.1f}, longest {longest:.1f}")


if __name__ == "__main__":
    main()
