"""Rebuilds the starter's spoken lattices. Needs flite.

Speaks every sentence of spoken_sentences.csv in three voices, and picks those that show the starter model
at work: the selection is a showcase, not a sample.
"""

import argparse
import json
import random
from pathlib import Path

from slu_stream import starter
from slu_stream.cli.progress import tracked
from slu_stream.intent.data.reading import read_corpus
from slu_stream.lattice import best_paths, from_arcs, from_words
from slu_stream.messages import Request
from slu_stream.pipeline import Interpreter
from slu_stream.results import Result
from tools.recogniser import hear

SENTENCES = Path(__file__).with_name("spoken_sentences.csv")
VOICES = ("slt", "rms", "awb")
RESCUED, PLAIN = 4, 3  # commands to show
QUESTIONS = ("what is the capital of france", "how many people live in japan")


def speak_all() -> list[dict]:
    """Rows of a corpus, so that `slu-stream eval` can read them too."""
    rows = []
    for number, example in enumerate(
        tracked(read_corpus([SENTENCES], rng=random.Random(0)).examples, "speaking")
    ):
        text = " ".join(example.words)
        slots = [
            span._asdict() | {"value": " ".join(example.words[span.start : span.end])}
            for span in example.spans
        ]
        row = {"intent": example.intent, "transcript": text, "slots": slots}
        rows += [{"id": f"{number}-{voice}", **row, "lattice": hear(text, voice)} for voice in VOICES]
    return rows


def write_rows(path: Path, rows: list[dict]) -> None:
    path.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows))


def choose(rows: list[dict]) -> list[dict]:
    """Commands that only the lattice gets right, commands that are plain, and two questions."""
    interpreter = Interpreter()

    def is_right(row: dict, result: Result) -> bool:
        slots = {(slot["name"], slot["value"]) for slot in row["slots"]}
        return result.intent == row["intent"] and slots == {(s.name, s.raw) for s in result.slots if s.raw}

    rescued, plain, questions = [], [], []
    for row in rows:
        lattice = from_arcs(row["lattice"]["arcs"], row["lattice"]["finals"])
        guess = from_words(best_paths(lattice, 1)[0].words)
        whole, alone = interpreter.interpret([Request("", lattice), Request("", guess)])
        if not is_right(row, whole) or len(lattice) < 10:
            continue
        merit = (whole.text == row["transcript"], alone.status == "ok", whole.confidence)
        if row["transcript"] in QUESTIONS:
            questions.append((merit, row))
        elif row["intent"] != "question" and alone.alternatives[0].intent != row["intent"]:
            rescued.append((merit, row))
        elif row["slots"]:
            plain.append(((merit[0], not is_right(row, alone), whole.confidence), row))
    first = _best(rescued, "intent", RESCUED)
    if not first:
        raise SystemExit("the top guess is never wrong where the lattice is right: add sentences")
    plain = [pair for pair in plain if pair[1]["intent"] not in {row["intent"] for row in first}]
    return [*first, *_best(plain, "intent", PLAIN), *_best(questions, "transcript", len(QUESTIONS))]


def _best(scored: list[tuple[tuple, dict]], distinct: str, count: int) -> list[dict]:
    best: dict[str, dict] = {}
    for _, row in sorted(scored, key=lambda pair: pair[0], reverse=True):
        best.setdefault(row[distinct], row)
    return list(best.values())[:count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--pool", type=Path, help="keep every lattice here, and reuse them if the file exists"
    )
    pool = parser.parse_args().pool
    rows = [*map(json.loads, pool.read_text().splitlines())] if pool and pool.exists() else speak_all()
    if pool:
        write_rows(pool, rows)
    requests = [
        {
            "id": row["transcript"].replace(" ", "-"),
            "context": {"said": row["transcript"]},
            "lattice": row["lattice"],
        }
        for row in choose(rows)
    ]
    write_rows(starter.LATTICES, requests)


if __name__ == "__main__":
    main()
