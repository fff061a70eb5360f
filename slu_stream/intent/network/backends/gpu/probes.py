"""Made-up lattices, and the comparison of a card's scores with the CPU's."""

import random
from itertools import pairwise

import numpy as np

from slu_stream.intent.network.backends.output import Output
from slu_stream.lattice import Lattice, from_arcs, from_text

# Scores are logarithms, so this is 2% of a probability: far above rounding, and below any fault of logic.
TOLERANCE = 0.02

_SENTENCE = "please turn the kitchen light on and set a timer for ten minutes then play some music"
_WORDS = _SENTENCE.split()


class MismatchError(Exception):
    """A card's scores are not the CPU's."""


def probe_lattices() -> list[Lattice]:
    """No words, one path, more arcs at a state than the kernels take at once, and a recogniser's tangle."""
    fan = [(0, 1, word, cost / 4) for cost, word in enumerate([*_WORDS, ""])]
    tangle = sorted(made_up_lattices(9), key=len)[4]
    return [from_text(""), from_text("light on"), from_arcs([*fan, (1, 2, "on", 0.0)]), tangle]


def made_up_lattices(count: int, words: list[str] = _WORDS) -> list[Lattice]:
    """Always the same ones, in size and shape like a recogniser's after pruning."""
    rng = random.Random(0)
    return [_tangle(rng, words) for _ in range(count)]


def _tangle(rng: random.Random, words: list[str]) -> Lattice:
    """Columns of states, each joined to a few in the next."""
    columns, branching = [range(1)], rng.choice([1, 2, 2, 3, 4, 6, 8])
    for width in [*(rng.randint(1, branching + 1) for _ in range(rng.randint(3, 11))), 1]:
        columns.append(range(columns[-1].stop, columns[-1].stop + width))
    ends = []
    for before, after in pairwise(columns):
        ends += [(state, rng.choice(after)) for state in before] + [
            (rng.choice(before), state) for state in after
        ]
    return from_arcs(
        [(*pair, "" if rng.random() < 0.05 else rng.choice(words), rng.uniform(0, 2)) for pair in ends]
    )


def compare(card: Output, row: int, host: Output, host_row: int, frames: int) -> None:
    """One lattice's class scores, and the tag scores of its best frame."""
    frame = int(card.classes[row, :frames].argmax())
    for name, found, expected in (
        ("class", card.classes[row], host.classes[host_row]),
        ("tag", card.tag_scores([(row, frame)])[0], host.tag_scores([(host_row, frame)])[0]),
    ):
        if not (error := np.abs(found - expected).max()) <= TOLERANCE:  # so that NaN fails
            raise MismatchError(f"{name} scores differ from the CPU's by {error:.3g}")
