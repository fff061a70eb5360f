"""New lattices for a sentence, spliced from what the corpus's recogniser made of its words elsewhere.

A corpus has one lattice for each sentence, and the network soon knows it by heart. Cut into stretches, the
same lattices show each of the recogniser's mistakes in every sentence where it could have happened.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from slu_stream.intent.data.corpus import Example
from slu_stream.intent.training.alignment import closest_path
from slu_stream.lattice import Lattice, best_paths, from_words, posteriors
from slu_stream.lattice.structure import connect_and_sort
from slu_stream.lattice.weights import pushed_costs
from slu_stream.words.languages import Words

_CUT_SHARE = 0.9  # of a lattice's weight that must pass through a state for it to be cut there
_LONGEST = 6  # words in a stretch; a longer one would fit no other sentence
_MISTAKE_WEIGHT = 2  # cutting loses the worst stretches, so those with a wrong top guess are drawn more often


class RecordedErrors:
    def __init__(self, examples: Iterable[Example]) -> None:
        self._heard: dict[Words, list[Lattice]] = defaultdict(list)
        self._times_said: Counter[Words] = Counter()
        for example in examples:
            if example.lattice and example.words:
                for start in range(len(example.words)):
                    self._times_said.update(_beginnings(example.words[start:]))
                for said, heard in stretches(example.lattice, example.words):
                    is_right = tuple(best_paths(heard, 1)[0].words) == said
                    self._heard[said] += [heard] * (1 if is_right else _MISTAKE_WEIGHT)

    def mishear(self, words: Words, rng: random.Random) -> Lattice:
        """A run of words is heard as one stretch about as often as it was in the corpus."""
        parts = []
        while words:
            runs = [run for run in _beginnings(words) if run in self._heard]
            if runs:
                (run,) = rng.choices(runs, [len(self._heard[run]) / self._times_said[run] for run in runs])
                parts.append(rng.choice(self._heard[run]))
            else:
                parts.append(from_words(run := words[:1]))
            words = words[len(run) :]
        return _concatenate(parts)


def stretches(lattice: Lattice, words: Words) -> Iterator[tuple[Words, Lattice]]:
    """Runs of the words that were said, each with its part of the lattice. Arcs across a cut are lost."""
    shares = np.bincount(lattice.targets, posteriors(lattice))
    path = [
        step for step in closest_path(lattice, words) if step[0] < 0 or step[1] >= 0 or lattice.words[step[0]]
    ]
    is_right = [min(arc, place) >= 0 and lattice.words[arc] == words[place] for arc, place in path]
    cuts = [(0, 0)]  # a state, and how many words were said before it
    for step, ((arc, place), (_, next_place)) in enumerate(pairwise(path)):
        # Among wrong words the alignment is a guess, and an added word may be part of either neighbour.
        is_clean = min(arc, place, next_place) >= 0 and (is_right[step] or is_right[step + 1])
        if is_clean and shares[state := lattice.targets[arc]] >= _CUT_SHARE and state < len(shares) - 1:
            cuts.append((int(state), place + 1))
    costs = pushed_costs(lattice)
    for (first, start), (last, end) in pairwise([*cuts, (len(shares) - 1, len(words))]):
        arcs = np.flatnonzero((lattice.sources >= first) & (lattice.targets <= last))
        labels = [lattice.words[arc] for arc in arcs.tolist()]
        heard = connect_and_sort(
            lattice.sources[arcs], lattice.targets[arcs], labels, costs[arcs], first, last
        )
        yield words[start:end], heard


def _beginnings(words: Words) -> list[Words]:
    return [words[:length] for length in range(1, min(len(words), _LONGEST) + 1)]


def _concatenate(parts: Sequence[Lattice]) -> Lattice:
    firsts = np.cumsum([0, *(part.state_count - 1 for part in parts)], dtype=np.int32)
    shifts = np.repeat(firsts[:-1], [len(part) for part in parts])
    return Lattice(
        np.concatenate([part.sources for part in parts]) + shifts,
        np.concatenate([part.targets for part in parts]) + shifts,
        [word for part in parts for word in part.words],
        np.concatenate([part.costs for part in parts]),
        int(firsts[-1]) + 1,
    )
