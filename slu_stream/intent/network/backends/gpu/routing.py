"""Which batches go to the card, and what happens when it fails. Imports neither torch nor Triton."""

import logging
import math
import random
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import accumulate
from time import perf_counter

import numpy as np

from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.choice import Backend
from slu_stream.intent.network.backends.gpu.probes import (
    MismatchError,
    compare,
    made_up_lattices,
    probe_lattices,
)
from slu_stream.intent.network.backends.gpu.toolchain import missing_for_triton
from slu_stream.intent.network.backends.output import Output
from slu_stream.lattice import Lattice

log = logging.getLogger(__name__)

FALLBACKS = {"error": 0, "mismatch": 0}  # in this process, whatever the model

AUDIT_EVERY = 64  # batches on the card, for each that has one lattice scored again on the CPU
_SIZES = (1, 2, 4, 8, 16, 32, 64, 128, 256)


class Router:
    """Batches of at least `crossing` arcs go to the card, until it fails once."""

    def __init__(self, host: Backend, card: Backend, frames: int, crossing: float) -> None:
        self.device, self.crossing = card.device, crossing
        self.card: Backend | None = card
        self._host, self._frames, self._batches = host, frames, 0

    def run(self, lattices: Sequence[Lattice]) -> Output:
        if self.card is None or not _has_arcs(lattices, self.crossing):
            return self._host.run(lattices)
        try:
            return self._audited(self.card.run(lattices), lattices)
        except Exception as error:
            output = self._host.run(lattices)  # if this fails too, a request is at fault and the card stays
            self.card, self.device = None, self._host.device
            _report("the GPU failed; the CPU serves until a model is loaded again", error)
            return output

    def _audited(self, output: Output, lattices: Sequence[Lattice]) -> Output:
        if not np.isfinite(output.classes).all():
            raise MismatchError("class scores are not finite")
        self._batches += 1
        if self._batches % AUDIT_EVERY == 0:
            row = random.randrange(len(lattices))
            compare(output, row, self._host.run([lattices[row]]), 0, self._frames)
        return output


def open_card(model: Model, host: Backend, *, always: bool, device: str = "cuda") -> Backend:
    """The fastest form that agrees with `host` on the probes, or else `host` itself."""
    probes, frames = probe_lattices(), len(model.schema.frames)
    expected = host.run(probes)
    for name, opened in _forms(model, host, device).items():
        try:
            card = opened()
            found = card.run(probes)
            for row in range(len(probes)):
                compare(found, row, expected, row, frames)
            crossing = 0 if always else measure_crossing(host, card)
        except Exception as error:  # Triton and torch raise many kinds, from a missing C compiler onwards
            facts = {"backend": name, "cause": str(error)[:300]}
            if name == "triton" and (missing := missing_for_triton()):
                facts["remedy"] = "; ".join(missing)
            _report("a GPU backend failed its check; trying the next", error, **facts)
            continue
        if crossing == math.inf:
            log.info("the CPU is faster than the GPU at every batch size", extra={"backend": name})
            return host
        log.info("using the GPU", extra={"backend": name, "from_arcs": crossing})
        return Router(host, card, frames, crossing)
    return host


def measure_crossing(host: Backend, card: Backend) -> float:
    """The arcs in the smallest batch from which the card wins twice running, or else infinity.

    Arcs and not lattices, because a typed sentence is an eighth of a lattice's work.
    """
    lattices = made_up_lattices(32) * (_SIZES[-1] // 32)
    crossing = math.inf
    for size in _SIZES:
        batch = lattices[:size]
        if _seconds(card, batch) >= _seconds(host, batch):
            crossing = math.inf
        elif crossing == math.inf:
            crossing = sum(map(len, batch))
        else:
            break
    return crossing


def _forms(model: Model, host: Backend, device: str) -> dict[str, Callable[[], Backend]]:
    def fused() -> Backend:
        from slu_stream.intent.network.backends.gpu.backend import TritonBackend

        return TritonBackend(model, device, host)

    def depthwise() -> Backend:
        from slu_stream.intent.network.backends.depthwise import DepthwiseBackend

        return DepthwiseBackend(model, device)

    if model.architecture.cell == "gru" and find_spec("triton"):
        return {"triton": fused, "torch": depthwise}
    return {"torch": depthwise}


def _seconds(backend: Backend, batch: Sequence[Lattice]) -> float:
    """The least of a few, since the first allocates memory and others may share the machine."""
    times = []
    for _ in range(4):
        began = perf_counter()
        backend.run(batch)
        times.append(perf_counter() - began)
    return min(times)


def _has_arcs(lattices: Sequence[Lattice], count: float) -> bool:
    return any(total >= count for total in accumulate(map(len, lattices)))


def _report(event: str, error: Exception, **facts: str) -> None:
    reason = "mismatch" if isinstance(error, MismatchError) else "error"
    FALLBACKS[reason] += 1
    log.error(event, exc_info=error, extra={"reason": reason, **facts})
