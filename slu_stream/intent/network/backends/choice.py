"""What a backend does, and which one a device gets."""

import ctypes
from collections.abc import Sequence
from functools import cache
from typing import Protocol

from slu_stream.errors import InputError
from slu_stream.intent.model import Model
from slu_stream.intent.network.backends.fused import FusedBackend
from slu_stream.intent.network.backends.output import Output
from slu_stream.lattice import Lattice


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
    return "cpu" if obstacle else "cuda"


@cache  # if the card dies later, a new model falls back to the CPU instead of being refused
def _obstacle_to_cuda() -> str | None:
    """torch takes seconds to import, so it is asked only where there is a driver."""
    if not has_cuda_driver():
        return "no driver was found, or it sees no card"
    import torch

    try:
        torch.ones(1, device="cuda").item()  # a card may be listed, and yet be taken, full or too old
    except (AssertionError, RuntimeError) as error:  # the first is from a torch built without CUDA
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return None


def has_cuda_driver() -> bool:
    for library in ("libcuda.so.1", "nvcuda.dll"):
        try:
            return bool(ctypes.CDLL(library).cuInit(0) == 0)
        except OSError:
            continue
    return False
