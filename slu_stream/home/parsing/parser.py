"""From words to clauses: each with an action, an aspect and a tag for each word."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from slu_stream.arrays import Floats, vectorised
from slu_stream.home.parsing.clause import Clause
from slu_stream.home.parsing.encoder import BUILT_IN, OUTPUTS, Encoder
from slu_stream.home.parsing.labels import Action, Aspect, Mark, Tag
from slu_stream.intent.layers import softmax

_ACTIONS, _ASPECTS, _TAGS = list(Action), list(Aspect), list(Tag)
_COLUMNS = list(pairwise(accumulate(OUTPUTS, initial=0)))
# In nats. To pass over a word that matters is the costly error, above all if it is a name of the home's.
_UNTAGGED_COST, _UNTAGGED_NAME_COST = 0.7, 2.3
_RUNNER_UP = 0.05  # the least probability of a label that is worth a parse of its own
_MOST_LABELS, _MOST_PARSES = 3, 10

Choice = list[tuple[int, float]]  # labels by their numbers, likeliest first, with their probabilities


class Parse(NamedTuple):
    clauses: tuple[Clause, ...]
    probability: float


class Parser:
    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder

    def parse(self, words: Sequence[str], marks: Sequence[Mark]) -> list[Parse]:
        """The likeliest parses, best first. They differ in labels, and not in where the clauses begin."""
        logits = self.encoder.logits(words, marks)
        begins, tags, aspects, actions = (logits[:, start:end].copy() for start, end in _COLUMNS)
        tags[:, _TAGS.index(Tag.NONE)] -= [_UNTAGGED_NAME_COST if mark else _UNTAGGED_COST for mark in marks]
        starts = [0, *(at for at in range(1, len(words)) if begins[at, 1] > begins[at, 0])]
        bounds = list(pairwise([*starts, len(words)]))
        runs = list(_runs(tags))
        choices = [_choice(output[start:end]) for start, end in bounds for output in (actions, aspects)]
        parses = []
        for labels, probability in best_combinations(
            [*choices, *(_choice(run) for run in runs)], _MOST_PARSES
        ):
            own = [_TAGS[tag] for tag, run in zip(labels[len(choices) :], runs, strict=True) for _ in run]
            tagged = tuple(zip(words, own, strict=True))
            clauses = (
                Clause(_ACTIONS[labels[2 * number]], _ASPECTS[labels[2 * number + 1]], tagged[start:end])
                for number, (start, end) in enumerate(bounds)
            )
            parses.append(Parse(tuple(clauses), probability))
        return parses


@cache
def english_parser() -> Parser:
    parser = Parser(Encoder(load_file(BUILT_IN)))
    parser.parse(["warm"], [Mark.NONE])  # so that no request waits for the compiled loops
    return parser


def best_combinations(choices: Sequence[Choice], most: int) -> list[tuple[tuple[int, ...], float]]:
    """A label from each of several independent choices."""
    beam: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    for choice in choices:
        longer = [((*labels, label), so_far * share) for labels, so_far in beam for label, share in choice]
        beam = sorted(longer, key=itemgetter(1), reverse=True)[:most]
    return beam


def _runs(logits: Floats) -> Iterator[Floats]:
    """Neighbours that hesitate between the same tags stand or fall together, as the words of a phrase do."""
    start = 0
    for _, run in groupby((_shares(logits) > _RUNNER_UP).tolist()):
        end = start + len(list(run))
        yield logits[start:end]
        start = end


def _choice(logits: Floats) -> Choice:
    """One label for all the rows."""
    shares = _joint_shares(logits).tolist()
    least = min(_RUNNER_UP, max(shares))
    likely = [pair for pair in enumerate(shares) if pair[1] >= least]
    return sorted(likely, key=itemgetter(1), reverse=True)[:_MOST_LABELS]


@vectorised
def _shares(logits: Floats) -> Floats:
    shares = logits.copy()
    for row in range(len(shares)):
        softmax(shares[row])
    return shares


@vectorised
def _joint_shares(logits: Floats) -> Floats:
    """The softmax of the mean row."""
    mean = np.zeros(logits.shape[1], np.float32)
    for row in range(len(logits)):
        for at in range(len(mean)):
            mean[at] += logits[row, at] / len(logits)
    return softmax(mean)
