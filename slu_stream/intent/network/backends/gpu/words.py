"""A copy on the card of each word's input to the cell."""

from collections.abc import Callable, Sequence

import numpy as np
import torch

from slu_stream.arrays import Floats, Ints
from slu_stream.intent.network.word_table import WordTable
from slu_stream.lattice import Lattice, from_words


class CardWords:
    """A WordTable gives out the numbers. Only the rows of new words are sent."""

    def __init__(self, compute: Callable[[Sequence[str]], Floats], capacity: int, device: str) -> None:
        new: list[tuple[Sequence[str], Floats]] = []

        def set_aside(words: Sequence[str]) -> Floats:  # no method, so that no cycle holds on to the card
            new.append((words, compute(words)))
            return np.empty((len(words), 0), np.float32)

        self._new, self._numbers = new, WordTable(set_aside, capacity)
        self.rows = torch.zeros(capacity, new[0][1].shape[1], dtype=torch.float32, device=device)
        new.clear()  # epsilon's row has no effect

    def look_up(self, lattices: Sequence[Lattice]) -> Ints:
        """Rows change in the order of the stream, so a kernel that was launched before sees the old ones."""
        numbers = self._numbers.look_up(lattices)
        if (missing := len(self._numbers.rows) - len(self.rows)) > 0:
            self.rows = torch.nn.functional.pad(self.rows, (0, 0, 0, missing))
        while self._new:
            words, rows = self._new.pop()
            places = torch.from_numpy(self._numbers.look_up([from_words(words)]).astype(np.int64))
            self.rows[places.to(self.rows.device)] = torch.from_numpy(rows).to(self.rows.device)
        return numbers
