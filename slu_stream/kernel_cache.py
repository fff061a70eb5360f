"""Compiled kernels on disk. All that is used of numba's internals is in this file.

It replaces numba's own cache, which reads only from a folder that it can write, fails where there is none,
serves only the model of processor that filled it, and keeps a kernel whose helper in another file changed.
"""

import hashlib
import inspect
import logging
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import EnumMeta
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import llvmlite.binding
import numpy as np
from numba.core import config
from numba.core.caching import IndexDataCacheFile, NullCache
from numba.core.compiler import CompileResult
from numba.core.types import Type

log = logging.getLogger(__name__)

BESIDE_PACKAGE = Path(__file__).parent / "__pycache__" / "kernels"
_X86_64_V3 = ("avx", "avx2", "bmi", "bmi2", "cx16", "f16c", "fma", "lzcnt", "movbe", "popcnt", "sse4.2")


def keep_on_disk(kernel: Any) -> Any:
    kernel._cache = _Cache(kernel)
    return kernel


def writable_folder() -> Path | None:
    """Where new kernels go."""
    for folder in _folders():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    return None


def _folders() -> list[Path]:
    chosen = [Path(config.CACHE_DIR, "slu-stream")] if config.CACHE_DIR else []
    try:
        users = [Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "slu-stream", "kernels")]
    except RuntimeError:  # this user has no home
        users = []
    return [*chosen, BESIDE_PACKAGE, *users]


@cache
def portable_processor() -> str | None:
    """LLVM's name for what this processor shares with nearly all current ones, or None if it has less."""
    if llvmlite.binding.get_process_triple().startswith(("aarch64", "arm64")):
        return "generic"
    features = llvmlite.binding.get_host_cpu_features()
    return "x86-64-v3" if all(map(features.get, _X86_64_V3)) else None


def compile_portably() -> None:
    """Makes this process and its children compile for `portable_processor`. Call it before any kernel."""
    if processor := portable_processor():
        os.environ.update(NUMBA_CPU_NAME=processor, NUMBA_CPU_FEATURES="")
        config.reload_config()


class _Cache(NullCache):  # type: ignore[misc]
    """One entry for each signature and processor, so that processes which save at once share no index."""

    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        own = context.codegen().magic_tuple()
        portable = [(own[0], processor, "")] if (processor := portable_processor()) else []
        stamp = self._stamp(signature)
        for target in (own, *portable):
            for folder in _folders():
                # Whatever a missing, unreadable or damaged file raises, compiling again mends it.
                with suppress(Exception):
                    saved_stamp, code = self._entry(folder, signature, target, stamp).load(stamp)
                    if saved_stamp == stamp:  # the index is written first, and may be newer than the code
                        return CompileResult._rebuild(context, *code)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:
            log.warning("%s is compiled at every start: it holds an address or a large global", self._kernel)
            return
        if folder := writable_folder():
            stamp = self._stamp(signature)
            entry = self._entry(folder, signature, result.codegen.magic_tuple(), stamp)
            with suppress(OSError):  # the disk is full
                entry.flush()
                entry.save(stamp, (stamp, result._reduce()))
                return
        _warn_once()

    def _entry(self, folder: Path, signature: Any, target: tuple[str, ...], stamp: str) -> Any:
        variant = _digest([str(signature), *target, str(sys.implementation.cache_tag)])[:16]
        name = f"{self._kernel.__module__}.{self._kernel.__name__}-{variant}"
        return IndexDataCacheFile(str(folder), name, stamp)

    def _stamp(self, signature: Any) -> str:
        package = self._kernel.__module__.partition(".")[0]
        return _digest(_ingredients((self._kernel, tuple(signature)), package, set()))


@cache
def _warn_once() -> None:
    log.warning("compiled kernels cannot be kept, so every start is slow: set NUMBA_CACHE_DIR to a folder")


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def _ingredients(value: Any, package: str, seen: set[object]) -> Iterator[str]:
    """Everything that numba freezes into a kernel: its code, and the helpers and constants that it names."""
    if isinstance(value, np.ndarray):
        yield f"{value.dtype} {value.shape} {hashlib.sha256(value.tobytes()).hexdigest()}"
    elif isinstance(value, int | float | complex | str | bytes | np.generic | np.dtype):
        yield repr(value)
    elif isinstance(value, tuple | list | dict | set | frozenset | CodeType | type | Type):
        yield type(value).__name__
        for part in _parts(value):
            yield from _ingredients(part, package, seen)
    elif isinstance(function := inspect.unwrap(value), FunctionType) and _is_in(function.__module__, package):
        yield function.__qualname__
        if function not in seen:
            seen.add(function)
            cells = [cell.cell_contents for cell in function.__closure__ or ()]
            options, named = getattr(value, "targetoptions", {}), _named(function, package)
            whole = function.__code__, function.__defaults__, cells, options, named
            yield from _ingredients(whole, package, seen)
    else:
        yield getattr(value, "__name__", type(value).__name__)


def _parts(value: Any) -> list[object]:
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_varnames, value.co_consts]
    if isinstance(value, Type):  # the name of a named tuple's type leaves out its fields
        return [str(value), getattr(value, "fields", ()), getattr(value, "types", ())]
    if isinstance(value, EnumMeta):
        return [(name, member.value) for name, member in value.__members__.items()]  # type: ignore[var-annotated]
    if isinstance(value, type):
        return [value.__qualname__, getattr(value, "_fields", ())]
    if isinstance(value, dict):
        return [*sorted(value.items())]
    return sorted(value, key=repr) if isinstance(value, set | frozenset) else list(value)


def _named(function: FunctionType, package: str) -> list[object]:
    """The globals that a function uses, and what it takes from modules of its own package."""
    names = sorted(_names(function.__code__))
    used = [function.__globals__[name] for name in names if name in function.__globals__]
    modules = [each for each in used if isinstance(each, ModuleType) and _is_in(each.__name__, package)]
    return used + [vars(module)[name] for module in modules for name in names if name in vars(module)]


def _names(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names(each) for each in code.co_consts if isinstance(each, CodeType)))


def _is_in(module: str, package: str) -> bool:
    return module.partition(".")[0] == package
