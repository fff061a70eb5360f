"""Array types, and the one way in which loops over them are compiled."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from slu_stream.kernel_cache import keep_on_disk

Ints = NDArray[np.int32]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Flags = NDArray[np.bool_]
Records = NDArray[Any]  # of a structured type, whose fields compiled loops read as attributes

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile on first use, keep the code on disk, and run without the GIL."""
    return cast(Function, keep_on_disk(numba.njit(nogil=True, error_model="numpy")(function)))


def brief(function: Function) -> Function:
    """Like `compiled`, for a loop that takes less time than winning back the GIL may."""
    return cast(Function, keep_on_disk(numba.njit(error_model="numpy")(function)))


def vectorised(function: Function) -> Function:
    """Like `compiled`, free to reorder sums. Only for loops that meet no infinity or NaN."""
    return cast(Function, keep_on_disk(numba.njit(nogil=True, error_model="numpy", fastmath=True)(function)))


def inlined(function: Function) -> Function:
    """For a small helper of compiled loops: a call would count references to each array that it is given."""
    return cast(Function, numba.njit(inline="always")(function))


def joined(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """A flat copy of contiguous arrays of one type, in half the time of np.concatenate."""
    return np.frombuffer(bytearray().join(arrays), arrays[0].dtype)  # type: ignore[arg-type]
