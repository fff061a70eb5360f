"""Check a file of frames, and print clauses drawn from it: `python -m tools.home_parser.show FILE`."""

import argparse
import random
from itertools import groupby
from pathlib import Path

from tools.home_parser.frames import Clause, Frames


def shown(clause: Clause) -> str:
    runs = groupby(clause.words, lambda word: word.tag)
    spans = [(tag, " ".join(word.text for word in words)) for tag, words in runs]
    text = " ".join(text if tag in (None, "none") else f"{{{tag.name} {text}}}" for tag, text in spans)
    return f"{'/'.join(clause.actions)} {clause.aspect}: {text}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.home_parser.show", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--count", type=int, default=12, help="for each action")
    options = parser.parse_args()
    frames = Frames(random.Random(), ["maple", "comet", "harbour"], [options.file])
    for action in frames.rules:
        drawn = [frames.clause(action) for _ in range(3000)]  # enough to meet a rule that is missing
        print(*map(shown, drawn[: options.count]), sep="\n")


if __name__ == "__main__":
    main()
