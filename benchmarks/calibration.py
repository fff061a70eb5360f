"""Fits the default calibrations of intent/training/defaults.py on development data, and prints them.

    python -m benchmarks.calibration DATA_FOLDER --keep FOLDER

FOLDER is that of benchmarks.assistants, after its dev runs for both assistants. It also holds `hwu64.model`
from benchmarks.intent_accuracy. The awkward sentences are spoken and recognised on the first run.
"""

import argparse
import json
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from benchmarks.assistants import corpus
from benchmarks.assistants.__main__ import load
from benchmarks.assistants.assistant import Match
from benchmarks.assistants.scoring import Outcome, judge
from benchmarks.awkward.__main__ import HERE, awkward_rows, fits
from slu_stream import starter
from slu_stream.intent.data.reading import read_held_out
from slu_stream.intent.evaluation import commands_right
from slu_stream.intent.hypothesis import Situation
from slu_stream.intent.training.calibration import fit_logistic
from slu_stream.lattice import from_text
from slu_stream.lattice.wire import WireLattice
from slu_stream.pipeline import Interpreter

STRENGTH = 3.0
GENERAL = ("bias", "share", "network_support")  # one corpus cannot show how the others carry over
THINNING = {"spoken": 4, "whisper": 1}  # PocketSphinx often loses the qualifier, which no weight can mend
CLEAN = 200  # of the clean commands, which teach little


def decide(interpreter, rows):
    lattices = [
        WireLattice(**row["lattice"]).build() if "lattice" in row else from_text(row["transcript"])
        for row in rows
    ]
    return interpreter.classifier.classify(lattices, [Situation(None, row.get("implied")) for row in rows])


def from_assistant(name, data, keep):
    """Pairs of a decision and whether it is right."""
    assistant, interpreter = load(name), Interpreter(keep / f"{name}.model")
    rows = corpus.off_topic(assistant, data, "dev") + corpus.own_words(assistant, "dev")
    for path in sorted(keep.glob(f"{name}-dev-*.jsonl")):
        rows += [*map(json.loads, path.read_text().splitlines())][: CLEAN if "clean" in path.name else None]
    for row, decision in zip(rows, decide(interpreter, rows), strict=True):
        action = Match(decision.hypothesis.intent, {slot.name: slot.value for slot in decision.slots})
        yield decision, judge(assistant, row, action) == Outcome.RIGHT


def heard_awkward(name, vocabulary, data, keep):
    """Each sentence as typed, and as each recogniser hears it."""
    typed = [
        {"id": text, "transcript": text, "wanted": wanted, "implied": {"area": "Office"}}
        for _, text, wanted in awkward_rows(HERE / f"{name}-dev.tsv")
    ]
    rows = list(typed)
    for part, finish in (("spoken", corpus.spoken), ("whisper", corpus.whispered(data, vocabulary))):
        make = partial(lambda finish, number: finish(typed[number]), finish)
        rows += corpus.cached(keep / f"awkward-{name}-{part}.jsonl", len(typed), make)[:: THINNING[part]]
    return rows


def from_awkward(name, model, data, keep):
    interpreter = Interpreter(model)
    rows = heard_awkward(name, interpreter.vocabulary, data, keep)
    for row, decision in zip(rows, decide(interpreter, rows), strict=True):
        result = SimpleNamespace(intent=decision.hypothesis.intent, slots=decision.slots)
        yield decision, any(fits(result, each) for each in row["wanted"] if each != "none")


def from_corpus(data, keep):
    classifier, dev = (
        Interpreter(keep / "hwu64.model").classifier,
        read_held_out(data / "hwu64" / "dev.jsonl.gz"),
    )
    for lattices in ([each.lattice for each in dev], [from_text(" ".join(each.words)) for each in dev]):
        decisions = classifier.classify(lattices)
        yield from zip(decisions, commands_right(classifier, dev, decisions), strict=True)


def fit(pairs, names=None):
    """A question is no command, and these sets do not label which are meant for the graph."""
    pairs = [
        (decision.scores, right) for decision, right in pairs if decision.hypothesis.intent != "question"
    ]
    pairs = [({name: scores[name] for name in names or scores}, right) for scores, right in pairs]
    return fit_logistic(*zip(*pairs, strict=True), {}, STRENGTH)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, required=True)
    options = parser.parse_args()
    places = options.data, options.keep
    pairs = [
        *from_assistant("home-assistant", *places),
        *from_assistant("rhasspy", *places),
        *from_awkward("home", options.keep / "home-assistant.model", *places),
        *from_awkward("starter", starter.MODEL, *places),
    ]
    print("With templates:", fit(pairs))
    print("The network alone:", fit(from_corpus(*places), GENERAL))


if __name__ == "__main__":
    main()
