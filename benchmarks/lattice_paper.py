"""The LatticeRNN paper's experiments on hwu64, for its network, the default one and two text classifiers.

    python -m benchmarks.lattice_paper DATA_FOLDER --keep FOLDER --plot docs/lattice-gains.svg

Each trained system's verdicts are kept in the --keep folder, so an interrupted run resumes.
"""

import argparse
import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import lattice_paper_report
from benchmarks.text_classifiers import train_minilm, train_svm
from slu_stream import starter
from slu_stream.intent.classifier import Classifier
from slu_stream.intent.data.corpus import Corpus
from slu_stream.intent.data.reading import read_held_out
from slu_stream.intent.network.probabilities import probabilities
from slu_stream.intent.training.recipes import DEFAULT, PAPER
from slu_stream.intent.training.trainer import train
from slu_stream.lattice import best_paths, from_nbest, from_text, from_words
from slu_stream.words.vectors import WordVectors

# As in the paper, a system sees one view of each example and nothing else: no simulated errors, no slots.
NETWORKS = {
    "paper": PAPER,
    "default": replace(
        DEFAULT,
        architecture=replace(DEFAULT.architecture, max_arcs=256, beam=7.0),
        pruning=None,
        epochs=4,
        cost_noise=0.0,
        agreement=0.0,
        transcripts=False,
        augment=False,
        slots=False,
    ),
}
TEXT_CLASSIFIERS = {"svm": train_svm, "minilm": train_minilm}
CONDITIONS = [("transcript", "weighted"), ("1-best", "weighted")] + [
    (view, pooling) for view in ("full", "5-best", "15-best") for pooling in ("weighted", "mean")
]


def seen_as(view, examples):
    """Examples whose lattice is their `transcript`, the `full` one, or its n best paths, as in `5-best`."""

    def lattice(example):
        if view == "transcript":
            return from_words(example.words)
        if view == "full":
            return example.lattice
        paths = best_paths(example.lattice, int(view.removesuffix("-best")))
        return from_nbest([(path.text, -path.cost) for path in paths])

    return [replace(example, lattice=lattice(example)) for example in examples]


def rescore(score_texts, examples, n):
    """Equation 9: each path's distribution over intents, weighted by the path's share of the n best."""
    lists = [best_paths(example.lattice, n) for example in examples]
    scores = iter(score_texts([path.text for paths in lists for path in paths]))
    return np.array([sum(np.exp(-path.cost) * next(scores) for path in paths) for paths in lists])


def text_verdicts(score_texts, intents, test, depths):
    scores = {"transcript": score_texts([" ".join(example.words) for example in test])}
    scores |= {f"{n}-best rescored" if n > 1 else "1-best": rescore(score_texts, test, n) for n in depths}
    return {view: [intents[best] for best in table.argmax(1)] for view, table in scores.items()}


def run_text_classifier(fit, splits):
    """Trained on transcripts and 1-best paths, which is the most that such a classifier can use."""
    examples = splits["train"]
    intents = sorted({example.intent for example in examples})
    texts = [" ".join(example.words) for example in examples]
    texts += [best_paths(example.lattice, 1)[0].text for example in examples]
    score_texts = fit(texts, 2 * [intents.index(example.intent) for example in examples])
    return text_verdicts(score_texts, intents, splits["test"], (1, 5))


def run_network(recipe, view, pooling, splits):
    recipe = replace(recipe, architecture=replace(recipe.architecture, pooling=pooling))
    corpus, dev = Corpus(seen_as(view, splits["train"])), seen_as(view, splits["dev"])
    model = train(corpus, WordVectors.load(starter.MODEL), recipe, dev=dev)
    classifier, intents = Classifier(model), model.schema.intents

    def score(lattices):
        return probabilities(classifier.encoder.class_scores(lattices), model.schema, model.temperature)[0]

    if view == "transcript":
        return text_verdicts(
            lambda texts: score(list(map(from_text, texts))), intents, splits["test"], (1, 5, 15)
        )
    scores = score([example.lattice for example in seen_as(view, splits["test"])])
    return {view: [intents[best] for best in scores.argmax(1)]}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, default=Path("build/lattice-paper"))
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    splits = {
        name: read_held_out(arguments.data / "hwu64" / f"{name}.jsonl.gz")
        for name in ("train", "dev", "test")
    }
    runs = {name: partial(run_text_classifier, fit) for name, fit in TEXT_CLASSIFIERS.items()}
    for network, recipe in NETWORKS.items():
        runs |= {
            f"{network}-{view}-{pool}": partial(run_network, recipe, view, pool) for view, pool in CONDITIONS
        }

    arguments.keep.mkdir(parents=True, exist_ok=True)
    verdicts = {}
    for name, run in runs.items():
        file = arguments.keep / f"{name}.json"
        if not file.exists():
            file.write_text(json.dumps(run(splits)))
        verdicts[name] = json.loads(file.read_text())
    lattice_paper_report.report(verdicts, splits["test"], arguments.plot)


if __name__ == "__main__":
    main()
