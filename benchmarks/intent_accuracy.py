"""Train with a preset, as a user would, and measure on the test split.

    python -m benchmarks.intent_accuracy DATA_FOLDER {hwu64,hwu64-sentences,dstc2,off-topic} --keep FOLDER
    python -m benchmarks.intent_accuracy DATA_FOLDER hwu64 --preset large

A model already in the --keep folder is measured without training it again.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.intervals import Bootstrap
from slu_stream import Engine
from slu_stream.files import read_rows
from slu_stream.intent.data.reading import read_held_out
from slu_stream.pipeline import Interpreter


def command(*arguments):
    run = subprocess.run(
        [sys.executable, "-m", "slu_stream", *map(str, arguments)], check=True, stdout=subprocess.PIPE
    )
    return run.stdout


def timed_training(*arguments):
    began = time.monotonic()
    command("train", *arguments)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu, wall = used.ru_utime + used.ru_stime, time.monotonic() - began
    print(f"training: {wall:.0f} s, {cpu:.0f} CPU s, {used.ru_maxrss / 2**20:.2f} GB at most")


def without_lattices(source, target):
    rows = ({**row, "lattice": None} for _, row in read_rows(source, dict))
    target.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return target


def measure(data, name, preset, keep):
    train, dev, test = (
        data / name.partition("-")[0] / f"{split}.jsonl.gz" for split in ("train", "dev", "test")
    )
    model = keep / (f"{name}.model" if preset == "default" else f"{name}-{preset}.model")
    options = "--preset", preset, "--out", model
    if not model.exists():
        if name.endswith("-sentences"):
            timed_training(without_lattices(train, keep / "sentences.jsonl"), *options)
        else:
            timed_training(train, "--dev", dev, *options)
    for view in ("lattice", "1-best", "transcript"):
        scores = json.loads(command("eval", test, "--model", model, "--on", view, "--json"))
        accepted = next(row for row in scores["thresholds"] if row["threshold"] == 0.5)
        print(
            f"{view}: intent errors {scores['error_rate']:.2%}, ECE {scores['calibration_error']:.4f},"
            f" accepts {accepted['accepted']:.1%} with {accepted['error_rate']:.1%} wrong"
            + (f", slot F1 {scores['slots']['f1']:.3f}" if scores["slots"] else "")
        )
    examples = read_held_out(test)
    decisions = Interpreter(model).classifier.classify([example.lattice for example in examples])
    wrong = [
        each.alternatives[0].intent != example.intent
        for each, example in zip(decisions, examples, strict=True)
    ]
    print("95% interval on lattices: {1:.1f} to {2:.1f}".format(*Bootstrap(examples).rate(wrong)))


def off_topic(data):
    """How often the starter acts on people who are asking a restaurant guide for a kind of food."""
    engine = Engine()
    rows = [
        row for _, row in read_rows(data / "dstc2" / "test.jsonl.gz", dict) if row["intent"] == "inform_food"
    ]
    for key, field in (("lattice", "lattice"), ("text", "transcript")):
        results = engine.understand_all([{key: row[field]} for row in rows])
        acted = sum(
            each.status == "ok" and not (each.answer and each.answer.status == "unknown") for each in results
        )
        print(f"{field}: acted on {acted} of {len(rows)} ({acted / len(rows):.1%})")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("test", choices=["hwu64", "hwu64-sentences", "dstc2", "off-topic"])
    parser.add_argument("--preset", choices=["default", "large"], default="default")
    parser.add_argument("--keep", type=Path, default=Path("build/intent-accuracy"))
    arguments = parser.parse_args()
    arguments.keep.mkdir(parents=True, exist_ok=True)
    if arguments.test == "off-topic":
        off_topic(arguments.data)
    else:
        measure(arguments.data, arguments.test, arguments.preset, arguments.keep)


if __name__ == "__main__":
    main()
