"""What a backend does, and which one a device gets."""

import ctypes
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Protocol

from slu_stream.errors import InputError
from slu_stream.extensions import how_to_install
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.backends.output import Output
from slu_stream.lattice import Lattice

log = logging.getLogger(__name__)

_NO_CARD = "no driver was found, or it sees no card"
_NO_DEVICE = 100  # CUDA_ERROR_NO_DEVICE


class Backend(Protocol):
    device: str

    def run(self, lattices: Sequence[Lattice]) -> Output: ...


def open_backend(model: Model, device: str) -> Backend:
    if choose_device(device) == "cpu":
        return FusedBackend(model)
    from slu_stream.intent.network.backends.gpu.routing import open_card

    return open_card(model, FusedBackend(model), always=device == "cuda")


def choose_device(device: str) -> str:
    """`cpu` or `cuda`."""
    if device not in ("auto", "cpu", "cuda"):
        raise InputError(f"device: expected auto, cpu or cuda, not {device!r}")
    if device == "cpu":
        return "cpu"
    obstacle = _obstacle_to_cuda()
    if obstacle and device == "cuda":
        raise InputError(f"device cuda: there is no usable CUDA card: {obstacle}")
    if obstacle and obstacle != _NO_CARD:
        _warn_once(obstacle)
    return "cpu" if obstacle else "cuda"


@cache
def _warn_once(obstacle: str) -> None:
    log.warning("using the CPU, since the CUDA card cannot be used: %s", obstacle)


@cache  # if the card dies later, a new model falls back to the CPU instead of being refused
def _obstacle_to_cuda() -> str | None:
    """torch takes seconds to import, so it is asked only where there is a driver."""
    if (status := start_driver()) in (None, _NO_DEVICE):
        return _NO_CARD
    if status:
        return f"its driver fails to start, with CUDA error {status}; see what nvidia-smi says"
    if not find_spec("torch"):
        return f"torch is not installed; run: {how_to_install('slu-stream', ['gpu', 'train'])}"
    import torch

    try:
        torch.ones(1, device="cuda").item()  # a card may be listed, and yet be taken, full or too old
    except (AssertionError, RuntimeError) as error:  # the first is from a torch built without CUDA
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return None


def start_driver() -> int | None:
    """The driver's status, of which 0 is success, or None if there is no driver."""
    for library in ("libcuda.so.1", "nvcuda.dll"):
        with suppress(OSError):
            return int(ctypes.CDLL(library).cuInit(0))
    return None
