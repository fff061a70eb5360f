"""The host's side of the Triton kernels. Each part of a batch costs two copies and two launches."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from slu_stream.arrays import Doubles, Floats, Ints
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.choice import Backend
from slu_stream.intent.network.backends.fused import cell_inputs
from slu_stream.intent.network.backends.gpu import kernels, pinned
from slu_stream.intent.network.backends.gpu.plan import Plan, parts
from slu_stream.intent.network.backends.gpu.words import CardWords
from slu_stream.intent.network.batch import pack, pooling_weights
from slu_stream.lattice import Lattice

# A full batch of typical lattices is two parts. The bound also keeps the kernels' offsets within 32 bits.
PART_ARCS = 8_192


class _Part(NamedTuple):
    """One pinned buffer holds the plan, and after it the room for the results."""

    buffer: torch.Tensor
    plan: Plan
    first_arc: Ints
    result_cells: int

    def results(self) -> torch.Tensor:
        return self.buffer[self.plan.size : self.plan.size + self.result_cells].view(torch.float32)


class CardOutput(NamedTuple):
    """The card scores the tags of each lattice's best frame. Arc states stay there and are dropped."""

    classes: Floats
    frames: list[int]
    tags: list[Floats]  # for each lattice, padded to the most tags that any frame has
    tag_counts: list[int]
    lattices: Sequence[Lattice]
    host: Backend

    def tag_scores(self, wanted: Sequence[tuple[int, int]]) -> list[Doubles]:
        # Another frame is rare, and the host cannot meet a CUDA error.
        others = [(row, frame) for row, frame in wanted if frame != self.frames[row]]
        again = {}
        if others:
            output = self.host.run([self.lattices[row] for row, _ in others])
            scores = output.tag_scores([(place, frame) for place, (_, frame) in enumerate(others)])
            again = dict(zip(others, scores, strict=True))
        return [
            self.tags[row][:, : self.tag_counts[frame]].astype(np.float64, "C")
            if frame == self.frames[row]
            else again[row, frame]
            for row, frame in wanted
        ]


class TritonBackend:
    """For GRU models. The device is `cuda`, or `cpu` under Triton's interpreter.

    All work goes to the current stream, whose order is what makes torch's reuse of card memory safe.
    """

    def __init__(
        self, model: Model, device: str, host: Backend, *, part_arcs: int = PART_ARCS, capacity: int = 32_768
    ) -> None:
        self.device, self._host, self._part_arcs = device, host, part_arcs
        self._pooling, self._units = model.architecture.pooling, model.architecture.units
        self._block = 1 << (self._units - 1).bit_length()
        self._words = CardWords(cell_inputs(model), capacity, device)
        self._tag_counts = [len(tags) for tags in model.schema.frame_tags]
        self._classes, self._tags = len(model.weights["classes.bias"]), max(self._tag_counts)
        self._sweep_weights, self._read_out_weights = (
            [torch.tensor(np.ascontiguousarray(array), device=device) for array in arrays]
            for arrays in (_sweep_weights(model), _read_out_weights(model))
        )

    def run(self, lattices: Sequence[Lattice]) -> CardOutput:
        heads, tags = [], list[Floats]()
        borrowed: list[_Part] = []  # the part on the card, then the one that is being prepared

        def collect() -> None:
            part = borrowed[0]
            results, count = part.results().numpy().copy(), len(part.first_arc) - 1
            pinned.give_back(borrowed.pop(0).buffer)
            split = count * (self._classes + 1)
            heads.append(results[:split].reshape(count, -1))
            scores = results[split:].reshape(-1, self._tags)
            tags.extend(scores[begin:end] for begin, end in pairwise(part.first_arc.tolist()))

        try:
            for each in parts(lattices, self._part_arcs):
                borrowed.append(self._prepare(each))
                if len(borrowed) > 1:
                    self._wait()
                self._launch(borrowed[-1])
                if len(borrowed) > 1:
                    collect()
            self._wait()
            collect()
        finally:
            if borrowed:  # a copy may be under way. If this wait fails too, they are never used again
                self._wait()
                for part in borrowed:
                    pinned.give_back(part.buffer)
        head = np.concatenate(heads)
        classes, frames = np.ascontiguousarray(head[:, :-1]), head[:, -1].astype(int).tolist()
        return CardOutput(classes, frames, tags, self._tag_counts, lattices, self._host)

    def _prepare(self, lattices: Sequence[Lattice]) -> _Part:
        batch = pack(lattices, self._words.look_up(lattices))
        plan, weights = Plan.of(batch), pooling_weights(batch, self._pooling)
        result_cells = len(lattices) * (self._classes + 1) + len(batch.words) * self._tags
        buffer = pinned.borrow(plan.size + result_cells, self.device)
        plan.write(batch, weights, buffer.numpy())
        return _Part(buffer, plan, batch.first_arc, result_cells)

    def _launch(self, part: _Part) -> None:
        count, arcs, units = len(part.first_arc) - 1, int(part.first_arc[-1]), self._units
        reals = partial(torch.empty, dtype=torch.float32, device=self.device)
        scratch, hidden, results = (
            reals(count, 2, self._block),
            reals(arcs, 2, units),
            reals(part.result_cells),
        )
        cells = part.buffer[: part.plan.size].to(self.device, non_blocking=True, copy=True)
        plan = cells, part.plan.states_at, part.plan.arcs_at
        kernels.sweep[count, 2](
            *(*plan, self._words.rows, *self._sweep_weights, scratch, hidden, units, self._block),
            num_warps=kernels.WARPS,
        )
        sizes = self._classes, len(self._tag_counts), self._tags, 2 * units, 2 * self._block
        kernels.read_out[(count,)](
            *plan, hidden, *self._read_out_weights, results, *sizes, num_warps=kernels.WARPS
        )
        part.results().copy_(results, non_blocking=True)

    def _wait(self) -> None:
        if self.device == "cuda":
            torch.cuda.current_stream().synchronize()


def _sweep_weights(model: Model) -> list[Floats]:
    matrices, biases = (
        np.stack([model.weights[f"recurrent.{way}.{name}"].T for way in range(2)])
        for name in ("weight", "bias")
    )
    return [model.weights["doubt"], matrices, biases]


def _read_out_weights(model: Model) -> list[NDArray[Any]]:
    weights, frame_tags = model.weights, model.schema.frame_tags
    counts = np.array([len(tags) for tags in frame_tags], np.int32)
    padded = np.array([np.resize(tags, counts.max()) for tags in frame_tags])
    return [
        np.concatenate([weights["attention.weight"][0], weights["attention_trust"], weights["tagger.trust"]]),
        weights["classes.weight"],
        weights["classes.bias"],
        (weights["tagger.tags"][padded] + weights["tagger.paths"][:, None]).swapaxes(1, 2),
        np.take_along_axis(weights["tagger.biases"], padded, 1),
        counts,
    ]
