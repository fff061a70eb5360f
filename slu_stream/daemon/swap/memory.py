"""Giving an old model's memory back. Only glibc needs telling; elsewhere these do nothing."""

import ctypes

_LIBC = ctypes.CDLL(None)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 8 * 2**20  # above a batch's arrays, below a model's tables


def keep_large_blocks_apart() -> None:
    """Once one large block is freed, glibc would put the next in its heap, where each swap leaves holes."""
    if hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE)


def give_back() -> None:
    if hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)
