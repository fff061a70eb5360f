"""What a backend does, and which one a device gets."""

import ctypes
from collections.abc import Sequence
from typing import Protocol

from slu_stream.errors import InputError
from slu_stream.intent.backends.output import Output
from slu_stream.intent.model import Model
from slu_stream.lattice import Lattice


class Backend(Protocol):
    device: str

    def run(self, lattices: Sequence[Lattice]) -> Output: ...


def choose_device(device: str) -> str:
    """`cpu` or `cuda`. torch takes seconds to import, so it is asked only where there is a driver."""
    if device not in ("auto", "cpu", "cuda"):
        raise InputError(f"device: expected auto, cpu or cuda, not {device!r}")
    if device != "cpu" and _has_cuda_driver():
        import torch

        if torch.cuda.is_available():
            return "cuda"
    if device == "cuda":
        raise InputError("device cuda: there is no usable CUDA card, or torch was built without CUDA")
    return "cpu"


def _has_cuda_driver() -> bool:
    for library in ("libcuda.so.1", "nvcuda.dll"):
        try:
            return bool(ctypes.CDLL(library).cuInit(0) == 0)
        except OSError:
            continue
    return False


def open_backend(model: Model, device: str) -> Backend:
    if choose_device(device) == "cuda":
        from slu_stream.intent.backends.depthwise import DepthwiseBackend

        return DepthwiseBackend(model, "cuda")
    from slu_stream.intent.backends.fused import FusedBackend

    return FusedBackend(model)
