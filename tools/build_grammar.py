"""Rebuilds the starter's question grammar from the worlds and phrases in tools/questions/."""

import random
import sys
import tempfile
from pathlib import Path

from slu_stream import starter
from slu_stream.qa.grammar import Grammar, save_grammar
from slu_stream.qa.induction.training import Course, Settings, Trainer
from slu_stream.qa.probes import with_probes
from slu_stream.words.vectors import WordVectors
from tools.questions.questions import examples
from tools.questions.worlds import read_worlds

ABOUT_COUNTRIES = 900
ABOUT_EACH_OTHER = 280


def courses(seed: int = 0) -> list[Course]:
    shuffler = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        worlds = read_worlds(Path(folder), shuffler)
    return [
        # The made-up facts are random, so their answers would reward wrong readings by chance.
        Course(
            world.graph,
            examples(world, ABOUT_COUNTRIES if world.name == "countries" else ABOUT_EACH_OTHER, shuffler),
            by_answers=False,
            general=world.name != "countries",
        )
        for world in worlds
    ]


def main() -> None:
    vectors = WordVectors.load(starter.MODEL)
    trainer = Trainer(courses(), Grammar(), vectors)
    grammar = with_probes(trainer.train(Settings(epochs=3, rate=0.12)), vectors)
    save_grammar(grammar, starter.GRAMMAR)
    right = ", ".join(f"{share:.1%}" for share in trainer.report.accuracy_by_epoch)
    print(
        f"{grammar.examples} examples, {len(grammar.rules)} rules; right by epoch: {right}", file=sys.stderr
    )


if __name__ == "__main__":
    main()
