"""Page-locked buffers, which a card reads and writes while the host goes on."""

import ctypes
from collections import defaultdict

import torch

_SMALLEST = 1 << 16
_spare: defaultdict[int, list[torch.Tensor]] = defaultdict(list)  # by size; shared by all models and threads


def borrow(cells: int, device: str) -> torch.Tensor:
    """At least so many 32-bit cells, for the caller alone."""
    size = max(_SMALLEST, 1 << (cells - 1).bit_length())
    try:
        return _spare[size].pop()
    except IndexError:
        buffer = torch.empty(size, dtype=torch.int32, device="cpu", pin_memory=device == "cuda")
        # Never freed, even at exit: torch records an event when it frees one, which after a CUDA error
        # throws in a destructor and aborts the process.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(buffer))
        return buffer


def give_back(buffer: torch.Tensor) -> None:
    """Only once the card has finished with it."""
    _spare[len(buffer)].append(buffer)
